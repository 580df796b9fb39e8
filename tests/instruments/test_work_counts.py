"""The bytes and FLOPs that `count_work` finds for a step, against arithmetic."""

import functools
import importlib.util

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

from benchtrack.instruments.roofline.counting import count_work

FLOAT = 4  # bytes


def work_of(step, model=None):
    work = count_work(step, model, time_metric="step_ms")
    assert not work.uncounted
    return work


@pytest.mark.parametrize("mode", [torch.no_grad, torch.inference_mode])
def test_weights_inputs_and_outputs_count_once_and_what_lies_between_does_not(mode):
    layer = nn.Linear(32, 32, bias=False)
    model = nn.Sequential(layer, nn.ReLU(), layer)
    inputs = torch.ones(2, 4, 32)
    work = work_of(mode()(lambda: model(inputs)), model)
    assert (work.flops, work.dtype, work.weight_bytes) == (2 * 2 * 8 * 32 * 32, "float32", 32 * 32 * FLOAT)
    assert work.moved_bytes == (32 * 32 + 2 * 8 * 32) * FLOAT


def test_a_training_step_writes_gradients_and_weights():
    model = nn.Linear(32, 16, bias=False)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    inputs = torch.ones(8, 32)

    def step():
        model(inputs).sum().backward()
        optimizer.step()

    work = work_of(step, model)
    assert (work.flops, work.moved_bytes) == (2 * 2 * 8 * 32 * 16, (3 * 32 * 16 + 8 * 32) * FLOAT)


@pytest.mark.parametrize("use_reentrant", [False, True])
def test_what_checkpointing_computes_again_is_counted_apart(use_reentrant):
    model = nn.Sequential(nn.Linear(32, 32, bias=False), nn.ReLU())
    inputs = torch.ones(8, 32, requires_grad=True)
    product = 2 * 8 * 32 * 32
    work = work_of(lambda: checkpoint(model, inputs, use_reentrant=use_reentrant).sum().backward(), model)
    assert (work.flops, work.recomputed_flops) == (3 * product, product)


def test_a_gradient_of_a_gradient_is_no_recomputation():
    model = nn.Linear(32, 32, bias=False)
    inputs = torch.ones(8, 32, requires_grad=True)

    def step():
        (gradient,) = torch.autograd.grad(model(inputs).sum(), inputs, create_graph=True)
        gradient.square().sum().backward()

    assert work_of(step, model).recomputed_flops == 0


TABLE = torch.ones(100, 8)
ROWS = torch.tensor([3, 5, 3])
INDEX_BYTES = 3 * 8
ROW_BYTES = 8 * FLOAT


@pytest.mark.parametrize(
    ("step", "moved_bytes"),
    [
        (lambda: functional.embedding(ROWS, TABLE), 2 * ROW_BYTES + INDEX_BYTES),
        (lambda: TABLE[ROWS], 2 * ROW_BYTES + INDEX_BYTES),
        (lambda: TABLE.index_select(0, ROWS), 2 * ROW_BYTES + INDEX_BYTES),
        (lambda: functional.embedding(ROWS, TABLE) @ TABLE.T, 100 * ROW_BYTES + INDEX_BYTES),  # tied
        (lambda: TABLE[7].expand(50, 8).sum(), ROW_BYTES),
        (lambda: TABLE[:, :2] * TABLE[:, 2:4], 100 * 4 * FLOAT),
        (lambda: TABLE.T.unsqueeze(0), 0),
        (lambda: torch.zeros_like(TABLE).sum(), 0),
        (lambda: TABLE.mul_(1), 2 * 100 * ROW_BYTES),
        (lambda: TABLE[:10].copy_(TABLE[10:20]), 20 * ROW_BYTES),
        (lambda: torch.abs(TABLE[:10], out=TABLE[10:20]), 20 * ROW_BYTES),
        (lambda: TABLE.index_copy_(0, ROWS[:1], torch.ones(1, 8)), ROW_BYTES + 8),
    ],
)
def test_only_the_touched_part_of_a_tensor_counts(step, moved_bytes):
    assert work_of(lambda: step() is None).moved_bytes == moved_bytes


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 99), st.integers(1, 40)), min_size=1, max_size=6))
def test_overlapping_slices_count_as_their_union(slices):
    rows = {row for start, length in slices for row in range(100)[start : start + length]}
    work = work_of(lambda: sum(TABLE[start : start + length].sum() for start, length in slices).item())
    assert work.moved_bytes == len(rows) * ROW_BYTES


def test_experts_without_a_token_are_not_read():
    experts = torch.ones(4, 16, 8)
    ends = torch.tensor([0, 2, 2, 3], dtype=torch.int32)
    work = work_of(lambda: torch._grouped_mm(torch.ones(3, 16), experts, ends) is None)
    assert (work.flops, work.moved_bytes) == (2 * 3 * 16 * 8, 2 * 16 * 8 * FLOAT + 4 * 4)


@pytest.mark.parametrize(("is_causal", "scores"), [(False, 16 * 16), (True, 16 * 17 // 2)])
def test_causal_attention_needs_a_triangle(is_causal, scores):
    heads = torch.ones(1, 2, 16, 8)
    work = work_of(lambda: functional.scaled_dot_product_attention(heads, heads, heads, is_causal=is_causal))
    assert work.flops == 2 * 2 * 2 * scores * 8


def test_flash_attention_counts_what_its_queries_see():
    """The package needs a GPU, so this operator has only its name and arguments."""
    if importlib.util.find_spec("flash_attn"):
        pytest.skip("the real operator has this name")
    with torch.library._scoped_library("flash_attn", "FRAGMENT") as library:
        arguments = "Tensor q, Tensor k, Tensor v, float dropout_p, float scale, bool causal, int window_size_left"
        library.define(f"_flash_attn_forward({arguments}) -> Tensor")
        library.impl("_flash_attn_forward", lambda q, *others: q.clone(), "CPU")
        keys = torch.ones(1, 16, 2, 8)
        for queries, window, scores in ((16, -1, 136), (1, -1, 16), (16, 3, 1 + 2 + 3 + 13 * 4), (1, 3, 4)):
            given = torch.ones(1, queries, 4, 8), keys, keys, 0.0, 1.0, True, window
            work = work_of(functools.partial(torch.ops.flash_attn._flash_attn_forward, *given))
            assert work.flops == 2 * 2 * 4 * 8 * scores


def test_counting_gives_up_on_an_endless_pass(monkeypatch):
    monkeypatch.setattr("benchtrack.instruments.roofline.counting._MAX_OPERATOR_CALLS", 10)
    assert "over 10 operators" in count_work(lambda: sum(TABLE), time_metric="step_ms").uncounted


@pytest.mark.filterwarnings("ignore")  # torch.ao is deprecated
def test_the_dtype_is_the_one_that_products_compute_in():
    model = nn.Sequential(nn.Linear(64, 64, bias=False))
    inputs = torch.ones(2, 64)
    assert work_of(torch.autocast("cpu", torch.bfloat16)(lambda: model(inputs))).dtype == "bfloat16"
    assert work_of(lambda: torch.ones(4, dtype=torch.float16) + 1).dtype == "float16"
    packed = torch.ao.quantization.quantize_dynamic(model)
    work = work_of(lambda: packed(inputs + 1), packed)
    assert (work.dtype, work.weight_bytes) == ("int8", 64 * 64)


class OutsideTorch(nn.Linear):
    def forward(self, inputs):
        return torch.from_numpy(inputs.numpy() @ self.weight.detach().numpy().T)


def test_a_part_is_never_given_as_the_whole():
    model = nn.Sequential(nn.Linear(8, 8), OutsideTorch(8, 8)).requires_grad_(False)
    for step, reason in (
        (lambda: model(TABLE), "how OutsideTorch reads its weights"),
        (lambda: torch.fft.fft(TABLE), "no formula for aten::_fft"),
        (lambda: np.sort(TABLE.repeat(2, 1)), "exchanges tensors with NumPy"),
        (lambda: torch.from_numpy(np.ones((64, 8)) @ np.ones((8, 64))).sum(), "exchanges tensors with NumPy"),
        (lambda: 1 / 0, "counting failed: ZeroDivisionError"),
    ):
        work = count_work(step, model, time_metric="step_ms")
        assert reason in work.uncounted and work.flops is work.moved_bytes is None
    assert not any(layer._forward_pre_hooks for layer in model)
    assert work_of(lambda: TABLE.sum().numpy()).moved_bytes and "numpy" not in vars(torch.Tensor)
