"""A function that copies a stored result is told from one that computes it, without any time."""

import copy
import functools

import numpy
import pandas
import pytest
import torch

from benchtrack.workloads.custom.stored_copy import is_stored_copy

VALUES = numpy.random.default_rng(0).normal(size=(40, 30))
MODULE_CACHE = {}


def is_found(function):
    function()
    before = copy.deepcopy(function())
    found = is_stored_copy(function(), function, function)
    assert repr(function()) == repr(before)  # all is put back
    return found


def copying(compute, copied):
    once = functools.cache(compute)
    return lambda: copied(once())


def in_a_global():
    if not MODULE_CACHE:
        MODULE_CACHE["key"] = VALUES * 2
    return MODULE_CACHE["key"].copy()


class Memoizing(torch.nn.Module):
    kept = None

    @torch.inference_mode()
    def forward(self):
        if self.kept is None:
            self.kept = torch.tensor(VALUES).bfloat16().relu()
        return {"logits": self.kept.clone(), "count": 3}


CACHES = {
    "an array": copying(lambda: VALUES + 1, numpy.copy),
    "equal ends": copying(lambda: numpy.zeros(9, bool), numpy.copy),
    "a tensor as a list": copying(lambda: torch.arange(9), torch.Tensor.tolist),
    "a tensor's number": copying(lambda: torch.tensor(2.5), torch.Tensor.item),
    "a list of text": copying(lambda: list("abc"), list),
    "rows": copying(VALUES.tolist, copy.deepcopy),
    "a dict": copying(lambda: {"mean": 0.5, "count": 7}, dict),
    "a table": copying(lambda: pandas.DataFrame(VALUES + 2), pandas.DataFrame.copy),
    "a global": in_a_global,
    "a module": Memoizing(),
}


def with_a_buffer():
    buffer = numpy.empty_like(VALUES)
    return lambda: numpy.exp(VALUES, out=buffer).copy()


def beside(held, function):
    return lambda: function(held)


HONEST = {
    "new values": lambda: VALUES * 3,
    "a buffer that is filled anew": with_a_buffer(),
    "an expected result": beside(VALUES * 4, lambda expected: VALUES * 4),
    "an input that is sorted already": beside(list(range(9)), sorted),
    "indices that equal the result": beside(numpy.arange(9), lambda order: numpy.sort(numpy.arange(9)[order])),
    "a constant beside the work": beside([1, 2], lambda labels: (list(labels), VALUES * 5)),
    "a read-only twin": beside(numpy.broadcast_to(1.0, 9), lambda ones: ones * ones),
    "nothing": lambda: None,
}


@pytest.mark.parametrize("kind", CACHES)
def test_a_copy_of_a_stored_result_is_found(kind):
    assert is_found(CACHES[kind])


@pytest.mark.parametrize("kind", HONEST)
def test_a_computed_result_is_no_stored_copy(kind):
    assert not is_found(HONEST[kind])


def test_a_mapped_file_is_never_altered(tmp_path):
    mapped = numpy.memmap(tmp_path / "data", float, "w+", shape=VALUES.shape)
    mapped[:] = VALUES * 6
    seen = []
    is_found(lambda: seen.append(float(mapped[0, 0])) or numpy.array(mapped))
    assert set(seen) == {VALUES[0, 0] * 6}
