"""Calls that skip their work are noticed, and honest warm-up is not taken for that."""

import asyncio
import concurrent.futures
import dataclasses
import functools
import io
import random
import threading

import pytest
from returned_outputs import compared, returning
from support import ONCE, made_up, together, write

from benchtrack.analysis.comparison import compare_runs
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.results.output_reasons import DoubtKind
from benchtrack.results.result import CaseResult
from benchtrack.workloads.custom import metrics
from benchtrack.workloads.custom.doubts import doubts_of
from benchtrack.workloads.custom.skipped_work import count_held_code, count_lazy, has_code_to_read, reading_ms

ONCE_ONLY = [DoubtKind.WORKS_ONLY_ONCE]
LAZY = [DoubtKind.LAZY_RESULT]
STORED = [DoubtKind.STORED_RESULT]
ON_A_GPU = metrics.MAY_HAVE_COMPILED, metrics.HELD_CODE


def run(first, later, *signs, reading=None):
    result = made_up(f"{first} {later}", ms=later, noise=0)
    series = {metrics.FIRST_CALL: first, metrics.READING: reading} | dict.fromkeys(signs, 1)
    result.cases[0].samples |= {name: [[value]] for name, value in series.items() if value}
    return result


SITUATIONS = {
    "a cache": (run(21, 20), run(100, 0.55), ONCE_ONLY),
    "a cache with a slow key": (run(21, 20), run(21, 0.6), ONCE_ONLY),
    "a cache of short work": (run(5.2, 5), run(5.3, 0.029), ONCE_ONLY),
    "a cached tensor": (run(23, 20), run(23, 0.002, metrics.USES_TORCH, metrics.SAME_ARRAY), ONCE_ONLY),
    "a cache where both start cold": (run(220, 100), run(220, 1.2), ONCE_ONLY),
    "a cached object": (run(3, 3), run(3, 0.4, metrics.SAME_OBJECT), ONCE_ONLY),
    "a cache beside a JIT": (run(21, 20), run(21, 1e-4, metrics.MAY_HAVE_COMPILED), ONCE_ONLY),
    "slower work behind a cache": (run(20, 1e-4), run(100, 1e-4), ONCE_ONLY),
    "work done in build": (run(21, 20), run(0.01, 0.01, metrics.SAME_OBJECT), [DoubtKind.STORED_RESULT]),
    "laziness on both sides": (run(1, 1, metrics.LAZY_RESULTS), run(1, 1, metrics.LAZY_RESULTS), LAZY),
    "work moved into a property": (run(21, 20, reading=0.1), run(11, 10, reading=9), LAZY),
    "copies on a GPU": (run(300, 20, *ON_A_GPU), run(300, 0.1, *ON_A_GPU, metrics.STORED_COPY), STORED),
    "a faster way to copy": (
        run(21, 20, *ON_A_GPU, metrics.STORED_COPY),
        run(2, 2, *ON_A_GPU, metrics.STORED_COPY),
        [],
    ),
    "copies beside an older baseline": (run(21, 20), run(2, 2, *ON_A_GPU, metrics.STORED_COPY), []),
    "a JIT": (run(21, 20), run(900, 0.1, metrics.MAY_HAVE_COMPILED), []),
    "a model that loads late": (run(21, 20), run(5000, 20), []),
    "a warm-up with a modest gain": (run(21, 20), run(300, 10), []),
    "a library's first call": (run(21, 20), run(6, 0.02), []),
    "a first call beyond the baseline's": (run(2.2, 2), run(5, 0.01, metrics.USES_TORCH), []),
    "torch's first call": (run(21, 20), run(15, 0.1, metrics.USES_TORCH), []),
    "the same warm-up on both sides": (run(320, 20), run(310, 2), []),
    "a buffer that is filled anew": (run(31, 30), run(30, 4, metrics.SAME_ARRAY), []),
    "one model on both sides": (run(9, 8, metrics.SAME_OBJECT), run(8, 1, metrics.SAME_OBJECT), []),
    "the same property on both sides": (run(2, 2, reading=50), run(1, 1, reading=55), []),
}


@pytest.mark.parametrize("situation", SITUATIONS)
def test_skipped_work_is_told_from_warm_up(situation):
    old, new, expected = SITUATIONS[situation]
    assert compare_runs(*together(old, new)).outputs.doubts == expected


@pytest.mark.parametrize(("output", "ms", "expected"), [(print, 0.001, LAZY), (print, 0.1, []), ([1.0], 0.001, [])])
def test_an_unknown_object_that_comes_at_once_may_be_lazy(output, ms, expected):
    assert compared(returning("old", output, ms=20), returning("new", output, ms=ms)).outputs.doubts == expected


def test_real_caches_and_lazy_results_do_not_pass_a_gate(cli):
    write("heavy.py", "import time\ntime.sleep(0.3)")
    write(
        "t.py",
        """
        import functools, time
        def work(): return time.sleep(0.1) or [1.0]
        class Rows(list):
            @functools.cached_property
            def _rows(self): return work()
            def __iter__(self): return iter(self._rows)
        def honest(): return work
        def imports(): return lambda: __import__("heavy") and [1.0]
        def cached(): return functools.cache(work)
        def copied():
            once = functools.cache(work)
            return lambda: time.sleep(0.0005) or list(once())
        def stored():
            result = work()
            return lambda: result
        def lazy(): return Rows
    """,
    )
    names = "honest", "imports", "cached", "copied", "stored", "lazy"
    words = "--target", ",".join(f"t.py:{name}" for name in names), *ONCE[:4], "--warmup", 1, "--no-track"
    report = cli("run", "custom", *words, "--fail-on-regression", "--format", "json", code=3).json()
    doubted = [item for item in report["gate"]["items"] if item["subject"] == "work"]
    assert [item["candidate"] for item in doubted] == ["cached", "copied", "stored", "lazy"]
    notes = [" ".join(comparison["notes"]) for comparison in report["comparisons"]]
    assert "times quicker" in notes[2] and "very same object" in notes[3] and "reading its result" in notes[4]


def test_copies_beside_a_compiler_and_unknown_lazy_results_do_not_pass_a_gate(cli):
    write("numba.py", "")  # any first call may now be a compilation
    write(
        "t.py",
        """
        import functools, time, numba
        def work(ms=60): return time.sleep(ms / 1000) or [1.0, 2.0]
        class Box:
            def __init__(self, held): self._held = held
        def honest(): return lambda: Box(work())
        def compiles():
            once = functools.cache(lambda: time.sleep(0.3))
            return lambda: once() or Box(work(2))
        def proxy(): return lambda: work(2) and Box(work)
        def plain(): return work
        def copied():
            once = functools.cache(work)
            return lambda: work(2) and list(once())
    """,
    )

    def doubted(*names):
        words = "--target", ",".join(f"t.py:{name}" for name in names), *ONCE[:4], "--warmup", 1, "--no-track"
        report = cli("run", "custom", *words, "--fail-on-regression", "--format", "json", code=3).json()
        return [item["candidate"] for item in report["gate"]["items"] if item["subject"] == "work"]

    assert doubted("honest", "compiles", "proxy") == ["proxy"] and doubted("plain", "copied") == ["copied"]


@dataclasses.dataclass
class Page:
    rows: object


def test_lazy_objects_are_found_at_any_depth():
    done = concurrent.futures.Future()
    done.set_result(1)
    release = threading.Event()
    (thread := threading.Thread(target=release.wait)).start()
    coroutine = asyncio.sleep(0)
    lazy = [map(str, [1]), (row for row in [1]), concurrent.futures.Future(), coroutine, thread]
    counts = [count_lazy({"pages": [Page((1, value))]}) for value in lazy]
    release.set()
    coroutine.close()
    assert counts == [1] * len(lazy)
    (circle := []).append(circle)
    assert count_lazy([done, iter([1]), io.StringIO(), range(9), Page, circle]) == 0


class Scripted(Runtime):
    ms = 0.0

    def now(self):
        return self.ms


@pytest.mark.parametrize("name", ["total", "cached", "__array__", "__iter__", "__getitem__", "compute", "get_rows"])
def test_each_way_to_read_an_object_of_the_users_is_timed(name):
    clock = Scripted()

    def read(self, *index):
        clock.ms += 7
        return [][0] if index else iter([])

    member = {"total": property(read), "cached": functools.cached_property(read)}.get(name, read)
    kind = type("Deferred", (), {name: member})
    assert has_code_to_read([kind()]) and reading_ms(lambda: {"result": kind()}, clock) == 7
    assert not has_code_to_read([Page(1), io.StringIO()])


def test_the_objects_of_libraries_are_read_too_and_no_other_code_is_called():
    clock = Scripted()

    def read(*given):
        clock.ms += 7

    of_a_library = type("Deferred", (), {"__module__": "pytest", "__array__": read, "delete": read})
    assert reading_ms(of_a_library, clock) == 7
    own = type("Own", (), dict.fromkeys(["delete", "to_csv", "__call__"], read))
    assert not has_code_to_read([read, functools.partial(read, 1), own()])


def test_the_code_that_a_result_holds_is_counted():
    assert count_held_code(Page([lambda: 1, map(str, [1])])) == 2
    assert count_held_code([Page([1.0]), Page(io.StringIO()), Page]) == 0
    assert count_held_code({"rows": functools.partial(sorted, [1])}) == 1


def test_slowing_is_told_from_noise():
    def notes(rounds):
        return [doubt.kind for doubt in doubts_of(CaseResult("c", "ok", None, samples={"latency_ms": rounds}))]

    generator = random.Random(0)

    def trial(growth):
        return [[(10 + growth * call) * generator.lognormvariate(0, 0.05) for call in range(10)] for _ in range(5)]

    assert [notes(trial(1)) for _ in range(50)] == [[DoubtKind.SLOWS_DOWN]] * 50
    assert [notes(trial(0)) for _ in range(200)] == [[]] * 200
