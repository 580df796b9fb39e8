"""A function that copies a stored result is told from one that computes it, without any time."""

import copy
import functools
from pathlib import Path

import numpy
import pandas
import pytest
import torch
from support import write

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
    "equal numbers": copying(lambda: [3, 3], list),
    "rows": copying(VALUES.tolist, copy.deepcopy),
    "a dict": copying(lambda: {"mean": 0.5, "count": 7}, dict),
    "a table": copying(lambda: pandas.DataFrame(VALUES + 2), pandas.DataFrame.copy),
    "a global": in_a_global,
    "a module": Memoizing(),
}


def with_a_buffer():
    buffer = numpy.empty_like(VALUES)
    return lambda: numpy.exp(VALUES, out=buffer).copy()


def with_fixed_edges():
    buffer = numpy.zeros(30)
    return lambda: (numpy.add(VALUES[0, :-2], VALUES[0, 2:], out=buffer[1:-1]), buffer)[1]


def in_place():
    rising = numpy.arange(9)
    return lambda: numpy.maximum.accumulate(rising, out=rising)


def beside(held, function):
    return lambda: function(held)


HONEST = {
    "new values": lambda: VALUES * 3,
    "a buffer that is filled anew": with_a_buffer(),
    "a buffer whose edges are not filled": with_fixed_edges(),
    "work in place": in_place(),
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


@pytest.mark.parametrize("view", [numpy.asanyarray, numpy.asarray, torch.from_numpy])
def test_a_mapped_file_is_never_altered(tmp_path, view):
    mapped = view(numpy.memmap(tmp_path / "data", float, "w+", shape=(9,)))
    mapped[3] = 6
    seen = set()
    is_found(lambda: seen.add((tmp_path / "data").read_bytes()) or mapped * 1)
    assert len(seen) == 1


def test_rows_that_a_function_changes_in_place_are_put_back():
    rows = [[number, 20, number + 1] for number in range(9)]

    def function():
        for row in rows:
            row[2] = row[0] + 1
        return rows

    assert not is_found(function)


def test_the_names_of_files_are_never_swapped():
    paths = {"input": "precious", "scratch": "temporary"}
    removed = set()
    is_found(lambda: removed.add(paths["scratch"]) or dict(paths))
    assert removed == {"temporary"}


def test_what_a_function_derives_from_an_altered_object_is_renewed():
    held = [1.0, 2.0, 3.0]
    state = {}

    def function():
        state["first"] = held[0]
        return list(held)

    assert is_stored_copy(function(), function, function) and state == {"first": 1.0}


def test_a_function_that_writes_never_sees_altered_data(cli):
    target = write(
        "t.py",
        """
        def build():
            rows = [1, 2, 3]
            def run():
                with open("saved", "a") as file: print(rows, file=file)
                return list(rows)
            return run
    """,
    )
    cli("run", "custom", "--target", target, "--device=cpu", "--rounds=1", "--samples=1", "--warmup=0", "--no-track")
    assert set(Path("saved").read_text().splitlines()) == {"[1, 2, 3]"}


def test_the_search_does_not_get_lost_in_a_modules_loader(monkeypatch):
    monkeypatch.setitem(globals(), "__loader__", [[[] for _ in range(1000)] for _ in range(60)])
    assert is_found(CACHES["a table"])
