"""A quantized checkpoint is measured only while it stays quantized, and predicted as transformers holds it."""

import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import torch
import transformers
from models.quantized_checkpoints import FORMATS, FP8, change_config, save
from safetensors.torch import load_file, save_file
from support import ONCE, write
from workloads.train_fit.in_process import predict

from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.models import from_pretrained, lora, skeletons, weights
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.loading import ModelFolder
from benchtrack.models.prepare import prepare_model
from benchtrack.models.stored_quantization import StoredQuantization
from benchtrack.protocol import RunMetadata
from benchtrack.spec.errors import BadInput, Unsupported
from benchtrack.spec.settings import Settings
from benchtrack.workloads.prediction.fake_tensors import new_mode

pytestmark = pytest.mark.slow
CPU = Runtime()
META = Runtime(skeletons.META)
BFLOAT16 = LoadConfig("bfloat16")


@pytest.fixture(autouse=True)
def without_kernels(monkeypatch):
    """With Triton, transformers would fetch MXFP4's kernels. Only a worker should have its warnings taken over."""
    monkeypatch.setattr("transformers.quantizers.quantizer_mxfp4.is_triton_available", lambda version: False)
    monkeypatch.setattr("benchtrack.instruments.runtimes.library_warnings.collect", lambda: None)


def load():
    return prepare_model(ModelFolder("model", False), BFLOAT16, CPU)


def predicted(config=BFLOAT16):
    findings = RunMetadata()
    prepared = prepare_model(ModelFolder("model", False), config, META, findings)
    skeletons.make_fake(prepared.model, new_mode())
    return SimpleNamespace(mib=weights.weights_mib(prepared.model), coverage=prepared.coverage, findings=findings)


@pytest.mark.parametrize(
    ("name", "model_type", "reason"),
    [
        ("fp8", "llama", "not run this fp8 checkpoint quantized: its kernels need a GPU"),
        ("mxfp4", "gpt_oss", "not run this mxfp4 checkpoint quantized: its kernels need the packages triton"),
        ("compressed-tensors", "llama", "decompressed in the first forward pass"),
        ("modelopt", "llama", r"it ignores model\..*\.weight_scale, so the weights would be wrong"),
    ],
)
def test_a_checkpoint_that_would_not_run_as_it_is_quantized_is_refused(name, model_type, reason):
    save("model", name, model_type)
    with pytest.raises(Unsupported, match=reason):
        load()


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"quant_method": "exl2", "bits": 4.25}, r"does not know the checkpoint's quantization \(exl2\)"),
        ({"group_size": 64, "bits": 4}, r"does not know the checkpoint's quantization \(unnamed-4bit\)"),  # MLX's
        (FP8 | {"dequantize": True}, "its config asks for that"),
        ({"quant_method": "nvfp4"}, "cannot load this nvfp4 checkpoint here"),
        # These two store unquantized weights.
        ({"quant_method": "bitsandbytes", "load_in_4bit": True}, "none of its layers is quantized"),
        ({"quant_method": "bitnet", "linear_class": "autobitlinear", "quantization_mode": "online"}, "none of its"),
    ],
)
def test_a_config_does_not_make_a_model_quantized(tiny_model, options, reason):
    shutil.copytree(tiny_model, "model")
    change_config("model", quantization_config=options)
    with pytest.raises(Unsupported, match=reason):
        load()


def test_modelopts_own_file_counts_also_in_a_prediction():
    transformers.LlamaConfig().save_pretrained("model")
    write("model/hf_quant_config.json", '{"quantization": {"quant_algo": "FP8"}}')
    with pytest.raises(Unsupported, match=r"does not know the checkpoint's quantization \(modelopt\)"):
        predicted()


def test_the_quantization_of_a_text_config_counts():
    config = transformers.LlavaConfig(architectures=["LlavaForConditionalGeneration"])
    config.text_config.quantization_config = FP8
    config.save_pretrained("model")
    with pytest.raises(Unsupported, match="this fp8 checkpoint"):
        load()


@pytest.mark.parametrize(
    "options",
    [("inference",), ("profile", "--mode", "inference"), ("train_fit", "--lora", 4)],
    ids=lambda options: options[0],
)
def test_a_workload_refuses_before_it_needs_the_weights(cli, tiny_model, options):
    shutil.copytree(tiny_model, "model", ignore=shutil.ignore_patterns("*.safetensors"))
    change_config("model", quantization_config=FP8)
    (run,) = cli.measure(*options, "--model", "model", *ONCE, code=3)
    assert {case["status"] for case in run["cases"]} == {"unsupported"}
    assert "would not run this fp8 checkpoint quantized" in run["cases"][0]["reason"]
    assert not any("already quantized" in note for note in run["notes"])


def test_kernels_without_a_backward_pass_are_not_profiled_as_training(monkeypatch):
    monkeypatch.setattr("transformers.quantizers.quantizer_mxfp4.is_triton_available", lambda version: True)
    save("model", "mxfp4", "gpt_oss")
    source = ModelFolder("model", False)
    source.check_loadable(LoadConfig.from_settings(Settings(mode="inference")), "cpu")
    with pytest.raises(Unsupported, match="no backward pass; use --mode inference"):
        source.check_loadable(LoadConfig.from_settings(Settings(mode="train")), "cpu")


def test_the_fp8_kernels_of_compressed_tensors_are_not_trained(monkeypatch):
    """transformers' own quantizer decides. Its library is not installed, and the GPU is a double."""
    from transformers.quantizers import quantizer_compressed_tensors as module

    def quantizer(stored):
        found = object.__new__(module.CompressedTensorsHfQuantizer)
        found.quantization_config = SimpleNamespace(**stored.options)
        return found

    transformers.LlamaConfig().save_pretrained("model")
    change_config("model", quantization_config={"quant_method": "compressed-tensors", "use_optimized_inference": True})
    source = ModelFolder("model", False)
    monkeypatch.setattr(StoredQuantization, "quantizer", quantizer)
    monkeypatch.setattr(module, "is_compressed_tensors_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "get_device_capability", lambda: (9, 0))
    source.check_loadable(LoadConfig(), "cuda")
    with pytest.raises(Unsupported, match="no backward pass; train its base model"):
        source.check_loadable(LoadConfig(trains_adapter=True), "cuda")


def test_packed_weights_are_not_trained_without_an_adapter(cli):
    save("model", "gptq")
    (run,) = cli.measure("train_fit", "--model", "model", "--predict", code=3)
    assert "cannot be trained; add --lora" in run["cases"][0]["reason"]


@pytest.fixture
def int8_checkpoint(tiny_model):
    from torchao.quantization import Int8WeightOnlyConfig

    packing = transformers.TorchAoConfig(Int8WeightOnlyConfig(version=2))
    transformers.AutoModelForCausalLM.from_pretrained(tiny_model, quantization_config=packing).save_pretrained("model")


def test_quantization_has_to_outlast_the_first_pass(int8_checkpoint):
    prepared = load()
    prepared.model(torch.ones(1, 2, dtype=torch.long))
    assert prepared.coverage_after_first_pass() == (14, 14)

    def unpack(layer, inputs):
        layer.weight = torch.nn.Parameter(layer.weight.dequantize().to(inputs[0].dtype))

    prepared.model.model.layers[0].mlp.up_proj.register_forward_pre_hook(unpack)
    prepared.model(torch.ones(1, 2, dtype=torch.long))
    with pytest.raises(Unsupported, match="the first pass has dequantized 1 of its layers"):
        prepared.coverage_after_first_pass()


def test_the_scales_of_a_part_that_the_model_leaves_out_do_no_harm(tiny_model):
    """DeepSeek's checkpoints have such a layer, for predicting several tokens."""
    shutil.copytree(tiny_model, "model")
    file = Path("model/model.safetensors")
    further = {name: torch.ones(1) for name in ("model.layers.2.mlp.up_proj.weight_scale", "mtp.fc.weight_scale")}
    save_file(load_file(file) | further, file, metadata={"format": "pt"})
    assert load().coverage == (0, 14)


def test_the_dtype_that_a_quantizer_forces_is_recorded():
    findings = RunMetadata()
    model = SimpleNamespace(config=SimpleNamespace(dtype=torch.float16))
    from_pretrained.record_forced_dtype(model, torch.float16, findings)
    assert not findings.config
    from_pretrained.record_forced_dtype(model, torch.bfloat16, findings)
    assert findings.config == {"dtype": "float16"}


def test_the_experts_of_fp8_and_mxfp4_count_where_their_kernels_run():
    """transformers' own layers hold them. Triton's tensors are doubles, since that cannot run here."""
    from transformers.integrations import finegrained_fp8, mxfp4

    config = transformers.GptOssConfig(hidden_size=128, intermediate_size=128, num_local_experts=2)
    assert weights.layer_coverage(finegrained_fp8.FP8Experts(config, block_size=(128, 128))) == (2, 2)

    def wrapped(tensor):
        return SimpleNamespace(storage=SimpleNamespace(data=tensor))

    kernels = SimpleNamespace(
        tensor=SimpleNamespace(
            FP4=None, wrap_torch_tensor=lambda tensor, **_: wrapped(tensor), convert_layout=lambda tensor, _: tensor
        ),
        tensor_details=SimpleNamespace(
            layout=SimpleNamespace(StridedLayout=None, make_default_matmul_mxfp4_w_layout=lambda **_: (None, {}))
        ),
        matmul_ogs=SimpleNamespace(PrecisionConfig=SimpleNamespace, FlexCtx=dict, InFlexData=dict),
    )
    experts = mxfp4.Mxfp4GptOssExperts(config)
    for name, outputs in (("gate_up_proj", 256), ("down_proj", 128)):
        blocks = torch.zeros(2, outputs, 4, 16, dtype=torch.uint8)
        mxfp4.swizzle_mxfp4_convertops(blocks, blocks[..., 0], experts, name, blocks.device, kernels)
    values, biases = 2 * 384 * 128, 2 * 384
    assert weights.layer_coverage(experts) == (2, 2) and weights.count_parameters(experts) == values + biases
    assert weights.weights_mib(experts) * 2**20 == values * 17 / 32 + 4 * biases


def test_integers_make_only_a_linear_layer_quantized():
    codebook = torch.nn.Module()  # as AQLM's
    codebook.codes = torch.nn.Parameter(torch.zeros(8, 2, 1, dtype=torch.int16), requires_grad=False)
    positions = torch.nn.Module()  # as Swin's
    positions.register_buffer("index", torch.zeros(8, 8, dtype=torch.long))

    class Unfrozen(torch.nn.Linear):  # as quanto's
        qweight = property(lambda self: self.weight.to(torch.int8))

    assert weights.layer_coverage(torch.nn.ModuleList([codebook, positions, Unfrozen(8, 8)])) == (1, 2)


@pytest.mark.parametrize(
    ("name", "model_type", "coverage"),
    [
        ("gptq", "llama", (7, 7)),
        ("awq", "llama", (7, 7)),
        ("fp8", "llama", (7, 7)),
        ("fp8", "qwen3_moe", (6, 6)),
        ("mxfp4", "gpt_oss", (2, 6)),
    ],
)
def test_a_prediction_for_a_gpu_has_the_size_of_the_checkpoint(name, model_type, coverage):
    stored_mib = save("model", name, model_type)
    Path("model/model.safetensors").unlink()
    found = predicted()
    assert (found.mib, found.coverage) == (pytest.approx(stored_mib, rel=0.02), coverage)


@pytest.mark.parametrize(("name", "model_type"), [("fp8", "llama"), ("mxfp4", "gpt_oss")])
def test_a_prediction_for_a_machine_without_the_kernels_has_what_transformers_loads(name, model_type):
    save("model", name, model_type)
    found = predicted(LoadConfig("bfloat16", predicted_device="cpu"))
    loaded = transformers.AutoModelForCausalLM.from_pretrained("model", dtype=torch.bfloat16, device_map="cpu")
    assert found.mib == weights.weights_mib(loaded)
    assert found.findings.config["quant"] == f"checkpoint:{name}, dequantized"


def test_compressed_tensors_are_predicted_decompressed_and_a_note_has_their_stored_size():
    stored_mib = save("model", "compressed-tensors")
    found = predicted()
    matrices = 4 * 128 * 128 + 3 * 128 * 256
    assert found.mib * 2**20 == 2 * (matrices + matrices // 64 + 2 * 128 * 128 + 3 * 128)
    (noted_mib,) = re.findall(r"with ([\d.]+) MiB of weights", found.findings.notes[0])
    assert float(noted_mib) == pytest.approx(stored_mib, rel=0.02)


@pytest.mark.parametrize(
    ("name", "changes", "quantized"),
    [
        ("awq", {"modules_to_not_convert": ["mlp"]}, 4),
        ("gptq", {"modules_in_block_to_quantize": [["self_attn.q_proj"], ["mlp.up_proj"]]}, 2),
        ("gptq", {"dynamic": {"-:.*attn.*": {}}}, 3),
        ("fp8", {"modules_to_not_convert": ["lm_head", "model.layers.0.mlp.down_proj"]}, 6),
    ],
)
def test_a_prediction_leaves_whole_what_the_config_does(name, changes, quantized):
    transformers.LlamaConfig(num_hidden_layers=1).save_pretrained("model")
    change_config("model", quantization_config=FORMATS[name][0] | changes)
    assert predicted().coverage == (quantized, 7)


@pytest.mark.parametrize("name", ["gptq", "awq"])
def test_packed_experts_that_transformers_ignores_are_not_predicted_and_the_reason_has_their_size(name):
    stored_mib = save("model", name, "qwen3_moe")
    with pytest.raises(Unsupported, match="does not load the quantized experts") as refusal:
        predicted()
    (named_mib,) = re.findall(r"holds ([\d.]+) MiB of weights", str(refusal.value))
    assert float(named_mib) == pytest.approx(stored_mib, rel=0.02)


def test_gptq_lists_experts_by_their_names_in_the_checkpoint():
    transformers.MixtralConfig(num_hidden_layers=1).save_pretrained("model")

    def quantize_only(*layers):
        change_config("model", quantization_config=FORMATS["gptq"][0] | {"modules_in_block_to_quantize": [layers]})

    quantize_only("self_attn.q_proj")
    assert predicted().coverage == (1, 6)
    quantize_only("self_attn.q_proj", "block_sparse_moe.experts.0.w1")
    with pytest.raises(Unsupported, match="quantized experts"):
        predicted()


def test_a_malformed_config_is_named():
    transformers.LlamaConfig(num_hidden_layers=1).save_pretrained("model")
    change_config("model", quantization_config={"quant_method": "gptq", "bits": 4, "group_size": "large"})
    with pytest.raises(BadInput, match="cannot read its quantization_config"):
        predicted()


def test_gpt_oss_20b_has_its_published_size():
    transformers.GptOssConfig(num_hidden_layers=24, num_local_experts=32).save_pretrained("model")
    change_config("model", quantization_config=FORMATS["mxfp4"][0])
    assert predicted().mib == pytest.approx(13.76e9 / 2**20, rel=0.001)


def test_a_generation_is_predicted_on_packed_experts(cli):
    stored_mib = save("model", "mxfp4", "gpt_oss")
    options = "--predict", "--capacity", "16GiB", "--context-lengths", 64, "--batch-sizes", 1, "--max-new-tokens", 1
    (run,) = cli.measure("inference", "--model", "model", "--dtype", "bfloat16", *options)
    metrics = run["cases"][0]["metrics"]
    assert metrics["predicted_weights_mib"] == pytest.approx(stored_mib, rel=0.02)
    assert (metrics["predicted_fits"], run["config"]["quant"]) == (1, "checkpoint:mxfp4")


@pytest.mark.parametrize(
    ("name", "model_type", "stays_packed"),
    [("awq", "llama", True), ("fp8", "qwen3_moe", True), ("mxfp4", "gpt_oss", False)],
)
def test_a_lora_on_packed_weights_saves_just_their_memory(name, model_type, stays_packed):
    stored_mib = save("model", name, model_type)
    options = {"model": "model", "lora": 4, "lora_modules": "q_proj", "dtype": "bfloat16", "capacity": "24GiB"}
    packed = predict(**options).metrics
    change_config("model", quantization_config=None)
    whole = predict(**options).metrics
    assert packed["parameters"] == whole["parameters"]
    assert packed["predicted_activations_mib"] == pytest.approx(whole["predicted_activations_mib"], rel=0.001)
    expected_mib = stored_mib if stays_packed else whole["predicted_weights_mib"]
    assert packed["predicted_weights_mib"] == pytest.approx(expected_mib, rel=0.05)


def test_training_gptq_keeps_a_dequantized_copy_of_each_layer_that_passes_a_gradient_on():
    save("model", "gptq")
    options = {"model": "model", "lora": 4, "dtype": "bfloat16", "capacity": "24GiB"}
    packed = predict(**options).metrics["predicted_activations_mib"]
    change_config("model", quantization_config=None)
    whole = predict(**options).metrics["predicted_activations_mib"]
    after_attention = 128 * 128 + 3 * 128 * 256
    assert 0 < (packed - whole) * 2**20 <= 2 * after_attention


def test_gptqmodel_is_asked_for_kernels_that_train():
    for name in ("awq", "gptq"):
        config = StoredQuantization(FORMATS[name][0]).config_for_training()
        assert config.get_loading_attributes()["backend"] == "auto_trainable"


def test_all_linear_finds_packed_layers_that_are_no_linear():
    class Packed(torch.nn.Module):  # as gptqmodel's, for which peft has a LoRA
        in_features = out_features = 8

        def __init__(self):
            super().__init__()
            self.register_buffer("qweight", torch.zeros(1, 8, dtype=torch.int32))

    model = torch.nn.ModuleDict({"packed": Packed(), "whole": torch.nn.Linear(8, 8), "norm": torch.nn.LayerNorm(8)})
    assert lora._targets(model, "all-linear") == {"target_modules": ["packed", "whole"]}
