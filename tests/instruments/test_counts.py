"""Parameters, bytes and FLOPs, however the tensors are stored."""

import pytest
import torch
from torch import nn

from benchtrack.instruments.memory.tensor_tally import TensorTally
from benchtrack.instruments.profiling.flops import count_flops
from benchtrack.instruments.tensors import size_mib
from benchtrack.models import quantize, weights
from benchtrack.spec.errors import Unsupported

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]
MIB = 2**20


def mlp():
    return nn.Sequential(nn.Linear(128, 256), nn.ReLU(), nn.Linear(256, 64)).eval()


def packed(recipe):
    if recipe == "torch.ao":
        return torch.ao.quantization.quantize_dynamic(mlp())
    quantize.apply_recipe(model := mlp().bfloat16(), recipe, "none", "cpu", torch.bfloat16)
    return model


@pytest.mark.parametrize("recipe", ["4bit", "8bit", "int8wo", "int8dq", "int4wo-32", "float8wo", "torch.ao"])
@pytest.mark.parametrize("rows", [1, 32])
def test_a_quantized_model_has_the_parameters_and_flops_of_its_original(recipe, rows):
    model, values = packed(recipe), 128 * 256 + 256 * 64
    inputs = torch.randn(rows, 128, dtype=torch.float32 if recipe == "torch.ao" else torch.bfloat16)
    with torch.no_grad():
        assert count_flops(lambda: model(inputs), model) == 2 * rows * values
    assert weights.count_parameters(model) == values + 256 + 64
    assert 1 <= weights.weights_mib(model) * MIB / (values / 2 if "4" in recipe else values) < 1.35


@pytest.mark.parametrize("layer", [nn.Conv1d, nn.Conv2d, nn.ConvTranspose2d])
@pytest.mark.parametrize("groups", [1, 4, 16])
def test_each_gradient_of_a_convolution_costs_as_much_as_its_forward_pass(layer, groups):
    axes = 1 if layer is nn.Conv1d else 2
    model, inputs = layer(16, 32, 3, padding=1, groups=groups), torch.randn(2, 16, *[8] * axes)
    forward = 2 * 2 * 8**axes * 3**axes * 16 * 32 // groups
    assert count_flops(lambda: model(inputs)) == forward
    assert count_flops(lambda: model(inputs).sum().backward()) == 2 * forward
    assert count_flops(lambda: model(inputs.requires_grad_()).sum().backward()) == 3 * forward


A, B, V = torch.ones(6, 8), torch.ones(8, 5), torch.ones(8)


@pytest.mark.parametrize(
    ("work", "products"),
    [
        (lambda: A @ V, 48),
        (lambda: V @ V, 8),
        (lambda: V @ B, 40),
        (lambda: A.cfloat() @ B.cfloat(), 4 * 240),
        (lambda: torch.zeros(6, 5).addmm_(A, B), 240),
        (lambda: torch.addbmm(torch.zeros(6, 5), A.expand(3, 6, 8), B.expand(3, 8, 5)), 720),
        (lambda: torch.einsum("ij,jk->ik", A, B), 240),
        (lambda: torch.linalg.solve_triangular(torch.eye(8), B, upper=True), 160),
        (lambda: torch._int_mm(A.char(), B.char()), 240),
        (lambda: torch.sparse.mm(torch.eye(8).to_sparse(), B), 40),
        (lambda: torch.eye(8).to_sparse_csr() @ B, 40),
        (lambda: torch.compile(torch.mm, backend="eager")(A, B), 240),
        (lambda: torch.inference_mode()(nn.functional.linear)(A[None], B.T), 240),
        (lambda: nn.functional.interpolate(A[None, None], scale_factor=2, mode="bilinear").lgamma().cummax(0), 0),
    ],
    ids=range(14),
)
def test_products_of_every_kind(work, products):
    assert count_flops(work) == 2 * products


@pytest.mark.parametrize(
    ("work", "name"),
    [(lambda: torch.fft.fft(A), "fft"), (lambda: nn.Bilinear(8, 8, 2)(A, A), "trilinear"), (lambda: A.svd(), "svd")],
)
def test_work_that_cannot_be_counted_gives_no_total(work, name):
    with pytest.raises(Unsupported, match=name):
        count_flops(lambda: (A @ B, work()))


def test_another_librarys_operator_gives_no_total():
    @torch.library.custom_op("mine::mix", mutates_args=())
    def mix(rows: torch.Tensor) -> torch.Tensor:
        return rows @ B

    with pytest.raises(Unsupported, match="mine::mix"):
        count_flops(lambda: mix(A))


def test_sparse_tensors_have_the_bytes_of_their_values_and_indices():
    eye = torch.eye(100)
    forms = eye.to_sparse(), eye.to_sparse_csr(), eye.to_sparse_csc(), eye.to_sparse_bsr((2, 2)), eye.to_mkldnn()
    assert [size_mib([form]) * MIB for form in forms] == [2000, 2008, 2008, 800 + 101 * 8, 40_000]
    table = nn.Embedding(10_000, 64, sparse=True)
    with TensorTally("cpu") as tally:
        table(torch.arange(10)).square().sum().backward()
        tally.count([table.weight.grad], "gradients")
    assert tally.peak_of_mib("gradients") * MIB == 10 * (64 * 4 + 8)


def test_quantized_layers_that_are_scripted_or_in_float16():
    values, quantize_dynamic = 128 * 256 + 256 * 64, torch.ao.quantization.quantize_dynamic
    scripted, halved = torch.jit.script(packed("torch.ao")), quantize_dynamic(mlp(), dtype=torch.float16)
    halved.state = torch.ones(10**6)
    assert [weights.count_parameters(model) for model in (scripted, halved)] == [values + 320] * 2
    assert [weights.weights_mib(model) * MIB for model in (scripted, halved)] == [values + 1280, 2 * values + 1280]
    recurrent = quantize_dynamic(nn.ModuleList([nn.LSTM(4, 4), nn.LayerNorm(4)]))
    assert (weights.count_parameters(recurrent), weights.count_parameters(torch.jit.script(recurrent))) == (168, None)


@pytest.mark.parametrize("model_type", ["mixtral", "gpt_oss", "llama4_text"])
def test_the_widths_of_experts_have_the_input_first_however_they_are_stacked(model_type):
    from transformers import AutoConfig, AutoModel

    sizes = {"hidden_size": 64, "intermediate_size": 48, "num_attention_heads": 4, "num_key_value_heads": 4}
    with torch.device("meta"):
        model = AutoModel.from_config(AutoConfig.for_model(model_type, num_hidden_layers=1, **sizes))
    experts = next(layer for layer in model.modules() if type(layer).__name__.endswith("Experts"))
    assert weights.layer_widths(experts) == [(64, 2 * 48), (48, 64)]
