# benchtrack run microbench --config examples/microbench.yml --device cpu
benchmark_mode: inference
quantization_config_recipe_names: [int8wo, int4wo-32, float8dq-row]
output_dir: .benchtrack/microbench
model_params:
  - name: decode_to_prefill
    model_type: linear
    high_precision_dtype: torch.bfloat16
    torch_compile_mode: default
    device: cuda
    matrix_shapes:
      - name: custom
        shapes: [[1, 1024, 1024], [16, 1024, 1024]]
      - name: pow2
        min_power: 8
        max_power: 8
