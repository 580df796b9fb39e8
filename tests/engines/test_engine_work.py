"""The counts of llama.cpp and ONNX Runtime agree with arithmetic on the models' sizes."""

import sys
from types import SimpleNamespace

import gguf
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchtrack.engines import onnx_work
from benchtrack.engines.decoder_work import AttentionLayer, Decoder, Overhead, Weight, count_generations
from benchtrack.engines.generation import Generation, Step
from benchtrack.engines.gguf_header import read_gguf_header
from benchtrack.engines.gguf_work import describe_gguf
from benchtrack.engines.llama_cpp import LlamaCpp
from benchtrack.engines.onnx_genai import OnnxGenAi
from benchtrack.spec.errors import Unsupported

WIDTH = 128
INNER = 256
LAYERS = 2
HEADS = 4
CACHED_HEADS = 2
HEAD_SIZE = 32
VOCABULARY = 512
EXPERTS = 4
CHOSEN = 2

ATTENTION_VALUES = 2 * WIDTH * (HEADS + CACHED_HEADS) * HEAD_SIZE
MLP_VALUES = 3 * WIDTH * INNER
HEAD_VALUES = WIDTH * VOCABULARY
CACHED_VALUES = LAYERS * 2 * CACHED_HEADS * HEAD_SIZE  # of one position
PAIR_FLOPS = LAYERS * 4 * HEADS * HEAD_SIZE  # of one query and one position
NORM_BYTES = (2 * LAYERS + 1) * WIDTH * 4


def generation(prompts=(40,), new_tokens=4):
    return Generation([[Step(10.0 * (step + 1)) for step in range(new_tokens)] for _ in prompts], prompts)


def write_gguf(path, kind="F32", tied=False, experts=False, architecture="llama", extra=(), metadata=(), **splitting):
    writer = gguf.GGUFWriter(path, architecture, **splitting)
    writer.add_block_count(LAYERS)
    writer.add_embedding_length(WIDTH)
    writer.add_head_count(HEADS)
    writer.add_head_count_kv(CACHED_HEADS)
    writer.add_token_list(["é", "b"])
    writer.add_token_scores([0.5, 1.5])
    for key, value in dict(metadata).items():
        writer.add_key_value(f"{architecture}.{key}", value, gguf.GGUFValueType.get_type(value))
    mlp = {"ffn_gate": (INNER, WIDTH), "ffn_up": (INNER, WIDTH), "ffn_down": (WIDTH, INNER)}
    if experts:
        writer.add_expert_count(EXPERTS)
        writer.add_expert_used_count(CHOSEN)
        mlp = {f"{name}_exps": (EXPERTS, *shape) for name, shape in mlp.items()} | {"ffn_gate_inp": (EXPERTS, WIDTH)}
    layer = mlp | dict(extra) | dict.fromkeys(("attn_norm", "ffn_norm"), (WIDTH,))
    layer |= dict.fromkeys(("attn_q", "attn_output"), (WIDTH, WIDTH))
    layer |= dict.fromkeys(("attn_k", "attn_v"), (CACHED_HEADS * HEAD_SIZE, WIDTH))
    shapes = {"token_embd": (VOCABULARY, WIDTH), "output_norm": (WIDTH,)}
    if not tied:
        shapes["output"] = (VOCABULARY, WIDTH)
    shapes |= {f"blk.{number}.{name}": shape for number in range(LAYERS) for name, shape in layer.items()}
    for name, shape in shapes.items():
        stored_as = gguf.GGMLQuantizationType[kind if len(shape) > 1 else "F32"]
        writer.add_tensor(f"{name}.weight", gguf.quantize(np.ones(shape, np.float32), stored_as), raw_dtype=stored_as)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def count_gguf(path, generated=None, device="mps"):
    """Counts through the engine. Only on a CPU does that start a server."""
    generated = generated or generation()
    session = SimpleNamespace(device=SimpleNamespace(kind=device), model=SimpleNamespace(path=str(path)))
    return LlamaCpp({"max_new_tokens": len(generated.steps[0])}, session).count_case_work([], [generated])


@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize(
    ("kind", "value_bytes", "dtype"), [("F32", 4, "float32"), ("F16", 2, "float16"), ("Q4_0", 18 / 32, "int8")]
)
def test_a_dense_gguf_reads_its_layers_and_head_and_no_table_of_embeddings(tmp_path, tied, kind, value_bytes, dtype):
    work = count_gguf(write_gguf(tmp_path / "m.gguf", kind, tied), device="cuda")
    values = LAYERS * (ATTENTION_VALUES + MLP_VALUES) + HEAD_VALUES
    weight_bytes = values * value_bytes + NORM_BYTES
    decode = work["decode"]
    assert (decode.time_metric, decode.dtype, decode.weight_bytes) == ("decode_ms", dtype, weight_bytes)
    assert decode.moved_bytes == 3 * weight_bytes + (41 + 42 + 43) * CACHED_VALUES * 2
    assert decode.flops == 3 * 2 * values + (41 + 42 + 43) * PAIR_FLOPS
    once = HEAD_VALUES + MLP_VALUES  # for the prompt's last token alone
    assert work["prefill"].flops == 2 * (40 * (values - once) + once) + sum(range(41)) * PAIR_FLOPS
    assert work["prefill"].moved_bytes == weight_bytes + 40 * CACHED_VALUES * 2


def test_only_chosen_experts_count_and_those_of_several_tokens_are_not_guessed(tmp_path):
    path = write_gguf(tmp_path / "m.gguf", experts=True)
    values = LAYERS * (ATTENTION_VALUES + CHOSEN * MLP_VALUES + EXPERTS * WIDTH) + HEAD_VALUES
    alone = count_gguf(path)
    assert alone["decode"].weight_bytes == 4 * values + NORM_BYTES
    assert alone["decode"].flops == 3 * 2 * values + (41 + 42 + 43) * PAIR_FLOPS
    together = count_gguf(path, generation((40, 40)))["decode"]
    assert together.flops == 2 * alone["decode"].flops
    for work in (alone["prefill"], together):
        assert work.moved_bytes is None and "which experts" in work.uncounted


def test_the_kv_cache_has_the_types_that_the_server_is_given(tmp_path, monkeypatch):
    monkeypatch.setenv("LLAMA_ARG_CACHE_TYPE_K", "q8_0")
    monkeypatch.setenv("LLAMA_ARG_CACHE_TYPE_V", "f32")
    prefill = count_gguf(write_gguf(tmp_path / "m.gguf"))["prefill"]
    assert prefill.moved_bytes - prefill.weight_bytes == 40 * CACHED_VALUES / 2 * (34 / 32 + 4)


@pytest.mark.parametrize(
    ("architecture", "pattern", "longest", "windows"),
    [("gemma2", None, 99, [16, None]), ("new", [False, True], 99, [None, 16]), ("new", None, 16, [None, None])],
)
def test_sliding_windows_come_from_the_file_or_its_architecture(tmp_path, architecture, pattern, longest, windows):
    metadata = {"attention.sliding_window": 16} | ({"attention.sliding_window_pattern": pattern} if pattern else {})
    header = read_gguf_header(write_gguf(tmp_path / "m.gguf", architecture=architecture, metadata=metadata))
    decoder = describe_gguf(header, {"float32": "float32"}, ("f16", "f16"), longest)
    assert [layer.window for layer in decoder.attention] == windows


@pytest.mark.parametrize(
    ("written", "variables", "reason"),
    [
        ({"extra": {"ssm_in": (32, 32)}}, {}, "no formula for ssm_in.weight"),
        ({"metadata": {"attention.sliding_window": 16}}, {}, "which layers keep to its sliding window"),
        ({"metadata": {"attention.shared_kv_layers": 1}}, {}, "no formula for the layers"),
        ({}, {"LLAMA_ARG_CACHE_TYPE_K": "q3_x"}, "KV cache in q3_x"),
        ({}, {"LLAMA_ARG_SPEC_TYPE": "ngram-simple"}, "one pass for each token"),
        ({}, {"LLAMA_ARG_N_CPU_MOE": "1"}, "several devices"),
    ],
)
def test_a_part_of_the_work_is_never_given_as_the_whole(tmp_path, monkeypatch, written, variables, reason):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(Unsupported, match=reason):
        count_gguf(write_gguf(tmp_path / "m.gguf", **written))


def test_the_header_is_that_of_ggufs_own_reader_also_for_a_split_model(tmp_path):
    whole = write_gguf(tmp_path / "whole.gguf", "Q8_0", experts=True)
    write_gguf(tmp_path / "split.gguf", "Q8_0", experts=True, split_max_tensors=12)
    expected = [(tensor.name, tuple(tensor.shape), tensor.n_bytes) for tensor in gguf.GGUFReader(whole).tensors]
    for path in (whole, tmp_path / "split-00001-of-00002.gguf"):
        assert [(one.name, one.shape, one.stored_bytes) for one in read_gguf_header(path).tensors] == expected


def test_a_file_that_is_cut_within_its_header_is_named(tmp_path):
    whole = write_gguf(tmp_path / "whole.gguf").read_bytes()
    for length in range(0, 2000, 37):
        (tmp_path / "cut.gguf").write_bytes(whole[:length])
        with pytest.raises(Unsupported, match=r"cut\.gguf cannot be listed"):
            read_gguf_header(tmp_path / "cut.gguf")


@settings(derandomize=True, max_examples=40)
@given(st.integers(1, 50), st.none() | st.integers(1, 50))
def test_a_prompt_sees_what_its_tokens_would_see_one_by_one(tokens, window):
    layer = AttentionLayer(1, 1, window)
    assert layer.seen_in_prompt(tokens) == sum(map(layer.seen, range(1, tokens + 1)))


def test_decoding_counts_only_the_tokens_that_it_times():
    """The first sequence has three of its tokens before the second has one."""
    early = [Step(ms) for ms in (10, 20, 30, 50)]
    late = [Step(ms) for ms in (40, 50, 60, 70)]
    decoder = Decoder([Weight(1000, 100)], [AttentionLayer(0, cache_bytes=1)])
    work = count_generations(decoder, [Generation([early, late], [5, 20])], Overhead(prefill_ms=4, step_ms=2))
    assert (work["decode"].flops, work["decode"].moved_bytes) == (4 * 200, 3 * 1000 + 8 + 21 + 22 + 23)
    assert (work["prefill"].overhead_share, work["decode"].overhead_share) == (4 / 40, 3 * 2 / 30)


def convert_for_genai(folder, recipe, monkeypatch, family="Llama", **config):
    import transformers
    from support import small_tokenizer

    sizes = {"hidden_size": WIDTH, "intermediate_size": INNER, "num_hidden_layers": LAYERS, "vocab_size": VOCABULARY}
    heads = {"num_attention_heads": HEADS, "num_key_value_heads": CACHED_HEADS, "head_dim": HEAD_SIZE}
    config = getattr(transformers, f"{family}Config")(**sizes, **heads, **config)
    transformers.AutoModelForCausalLM.from_config(config).save_pretrained(folder / "checkpoint")
    small_tokenizer(VOCABULARY).save_pretrained(folder / "checkpoint")
    monkeypatch.setattr(sys, "argv", sys.argv)  # the conversion sets it
    OnnxGenAi({"quant": recipe, "trust_remote_code": False}, None).convert(str(folder / "checkpoint"), folder / "onnx")
    return onnx_work.GenAiGraph(folder / "onnx" / "model.onnx", HEAD_SIZE).describe()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("recipe", "tied", "value_bytes"),
    [("none", True, 4), ("int8", False, 1 + 4 / 32), ("int4", True, 0.5 + 4 / 32)],  # a block of 32 has a scale
)
def test_a_graph_of_genai_agrees_with_arithmetic(tmp_path, monkeypatch, recipe, tied, value_bytes):
    decoder = convert_for_genai(tmp_path, recipe, monkeypatch, tie_word_embeddings=tied)
    work = count_generations(decoder, [generation((40, 40))])
    in_layers = LAYERS * (ATTENTION_VALUES + MLP_VALUES)
    weight_bytes = (in_layers + HEAD_VALUES) * value_bytes + NORM_BYTES
    assert work["decode"].moved_bytes == pytest.approx(3 * weight_bytes + 2 * 126 * CACHED_VALUES * 4, rel=0.001)
    assert work["prefill"].flops == 2 * (2 * (40 * in_layers + HEAD_VALUES) + sum(range(41)) * PAIR_FLOPS)


GPT_OSS = {"family": "GptOss", "num_local_experts": EXPERTS, "sliding_window": 16}
LFM2 = {
    "family": "Lfm2Moe",
    "num_experts": EXPERTS,
    "moe_intermediate_size": INNER,
    "num_dense_layers": 0,
    "layer_types": ["full_attention"] * LAYERS,
}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("config", "recipe", "value_bytes", "windows"),
    [(GPT_OSS, "none", 4, [16, None]), (LFM2, "int4", 0.5 + 4 / 32, [None, None])],
)
def test_a_graph_of_genai_has_its_chosen_experts(tmp_path, monkeypatch, config, recipe, value_bytes, windows):
    decoder = convert_for_genai(tmp_path, recipe, monkeypatch, num_experts_per_tok=CHOSEN, **config)
    values = LAYERS * (ATTENTION_VALUES + CHOSEN * MLP_VALUES + EXPERTS * WIDTH) + HEAD_VALUES
    assert decoder.weight_flops(1, 1) == 2 * values
    # The builder gives every expert biases, and leaves the router in float32.
    unquantized = LAYERS * (4 * CHOSEN * (2 * INNER + WIDTH) + (4 - value_bytes) * EXPERTS * WIDTH) + NORM_BYTES
    assert decoder.token_weight_bytes == pytest.approx(values * value_bytes + unquantized, rel=0.005)
    assert [layer.window for layer in decoder.attention] == windows


@pytest.mark.slow
def test_an_exported_operator_without_a_formula_leaves_the_count_out(tmp_path):
    import onnx

    text = """
        <ir_version: 8, opset_import: ["" : 17]>
        square (float[2, 2] x) => (float[2, 2] y) { y = Einsum <equation = "ij,jk->ik"> (x, x) }
    """
    onnx.save(onnx.parser.parse_model(text), tmp_path / "model.onnx")
    with pytest.raises(Unsupported, match="no formula for Einsum"):
        onnx_work.trace_passes(tmp_path / "model.onnx", [{"x": np.ones((2, 2), np.float32)}], threads=1)
