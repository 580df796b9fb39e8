"""What `custom` keeps of an output, and when two outputs count as the same."""

import collections
import dataclasses
import json
import math
import shlex
from pathlib import Path

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from returned_outputs import compared, exit_code, figures, returning
from support import ONCE, TWICE, cases_of, made_up, write

from benchtrack.instruments.outputs.sketch import SKETCH_WIDTH, Sketch, error_and_cosine
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.looping import TimingLoop
from benchtrack.report import wording
from benchtrack.report.notes import comparison_notes

GATE = ("--fail-on-regression", "--margin", "100000000%", "--no-track", "--format", "json")
NAN, INF = math.nan, math.inf


def sketched(values):
    (sketch := Sketch()).add(values)
    return sketch


@given(st.lists(st.tuples(st.floats(-1e6, 1e6), st.floats(-1e6, 1e6)), min_size=1, max_size=50))
def test_a_small_output_gives_the_exact_error_and_cosine(pairs):
    old, new = numpy.array([(1.0, 2.0), *pairs]).T
    error, cosine = error_and_cosine(sketched(old).sums(SKETCH_WIDTH), sketched(new.tolist()).sums(SKETCH_WIDTH))
    assert error == pytest.approx(numpy.linalg.norm(new - old) / numpy.linalg.norm(old))
    assert cosine == pytest.approx(old @ new / numpy.linalg.norm(old) / numpy.linalg.norm(new), abs=1e-9)


@pytest.mark.parametrize("kind", ["noise", "constant", "periodic", "one value"])
def test_a_large_output_is_bounded_and_its_error_is_right_to_a_few_percent(kind):
    generator = numpy.random.default_rng(0)
    old = {"constant": numpy.ones(2**21), "periodic": numpy.tile(generator.normal(size=SKETCH_WIDTH), 512)}.get(kind)
    old = generator.normal(size=2**21) if old is None else old
    new = old + 0.05 * generator.normal(size=old.size)
    if kind == "one value":
        (new := old.copy())[1_234_567] += 3
    comparison = compared(old, new)
    assert sum(len(part.values) for part in comparison.candidate.cases[0].returned[0].parts) == SKETCH_WIDTH
    true_error = numpy.linalg.norm(new - old) / numpy.linalg.norm(old)
    assert figures(comparison)["output_error"] == pytest.approx(true_error, rel=0.06) and comparison.is_wrong


def test_lists_and_arrays_fold_alike_in_any_pieces():
    values = numpy.random.default_rng(1).normal(size=3 * SKETCH_WIDTH + 5)
    values[[7, SKETCH_WIDTH + 1, -1]] = NAN, INF, -INF
    whole, pieces = sketched(values), Sketch()
    for start in range(0, len(values), 1000):
        pieces.add(values[start : start + 1000].tolist())
    assert pieces.sums(64) == pytest.approx(whole.sums(64))
    assert (pieces.nans, pieces.infinities, pieces.non_finite_places) == (1, 2, whole.non_finite_places)
    # Stored runs hold these sums, so the signs can never change.
    assert sketched([1.0] * (2 * SKETCH_WIDTH)).sums(4) == [-16, 2, 44, 34]


@dataclasses.dataclass
class Pair:
    mean: float
    name: str


MATRIX = numpy.arange(1.0, 40_001).reshape(2, 20_000)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ([[1.0, 2.0], [3.0, 4.0]], numpy.array([[1, 2], [3, 4]], "float32")),
        ((0.5, 2), [numpy.float64(0.5), numpy.int64(2)]),
        (MATRIX, numpy.asfortranarray(MATRIX)),
        (MATRIX, list(MATRIX)),
        ({"mean": 0.1 + 0.2, "name": "a"}, Pair(0.3, "a")),
        ({"a": 1, "b": None}, collections.OrderedDict(b=None, a=1)),
        ({"x", "y", "z"}, ["x", "y", "z"]),
        ([0.0, -INF], [0.0, -INF]),
        ([], ()),
        (10**400, 10**400),
        (numpy.array([1 + 2j]), numpy.array([1 + 2j], "complex64")),
        (numpy.array([1.0, 2.0], "float32"), numpy.array([1.001, 2.001], "float16")),
        (numpy.array([1e308, -1e308] * SKETCH_WIDTH),) * 2,
    ],
    ids=range(13),
)
def test_the_same_output_in_another_form_agrees(old, new):
    comparison = compared(old, new)
    assert comparison.outputs.agree == ["default"] and exit_code(comparison) == 0


RECORDS = [{"id": 10**9 + index, "score": 0.5, "label": "cat"} for index in range(500)]


@pytest.mark.parametrize(
    ("old", "new", "lead"),
    [
        ([3.0, 4.0], [3.0, 3.0], "error 0.200, cosine 0.990"),
        (numpy.ones(9, "float32"), numpy.ones(9, "float32") * 1.001, "error 0.00100"),
        (list(range(10**5)), [1, *range(1, 10**5)], "error"),
        ((0.5, 1e9), (0.6, 1e9), "error 0.200"),
        (RECORDS, [*RECORDS[:-1], RECORDS[-1] | {"score": 0.6}], "error"),
        (RECORDS, [*RECORDS[:-1], RECORDS[-1] | {"label": "dog"}], "another text"),
        (["ab", "c"], ["a", "bc"], "another text"),
        (2**80, 2**80 + 1, "another text"),
        ([0.0, 0.0], [0.0, 1e-3], "error 1"),
        ([1.0, -INF], [1.0, 5.0], "error 5"),
        ([1.0, -INF], [1.0, 0.0], "error 1"),
        (numpy.array([1.0, 2.0, -3.4e38], "float32"), numpy.array([0.0, 0.0, -3.4e38], "float32"), "error 1"),
        ([3.0, 4.0, -1e9], numpy.array([3.0, 3.0, -1e9]), "error 0.200"),
        ([1, 2, 3], [1, 2], "another shape"),
        (numpy.ones((2, 3)), numpy.ones((3, 2)), "another shape"),
        ({"a": 1}, {"b": 1}, "another shape"),
        ([1.0], None, "another shape"),
        ([1.0, 2.0], [1.0, NAN], "not finite"),
        ([-INF, 1.0], [1.0, -INF], "not finite"),
        ([-INF, 1.0], [NAN, 1.0], "not finite"),
    ],
    ids=range(20),
)
def test_wrong_output_leads_the_headline_and_fails_the_gate(old, new, lead):
    comparison = compared(returning("old", old), returning("new", new, ms=50))
    assert wording.summary(comparison).startswith(f"wrong output ({lead}") and exit_code(comparison) == 1


def test_a_tolerance_overrides_the_dtypes_and_never_allows_nan():
    close = compared([3.0, 4.0], [3.0, 4.05])
    assert [exit_code(close, tolerance=word) for word in ("0.005", "2%", "5")] == [1, 0, 0]
    assert exit_code(compared([3.0], [3.0 + 1e-9]), tolerance="0") == 1
    assert exit_code(compared([1.0], [NAN]), tolerance="1000") == 1


def test_where_settings_differ_the_output_is_shown_and_a_limit_bounds_it():
    def with_settings(old, new):
        return compared(
            returning("old", old, settings={"set.q": 0}), returning("new", new, ms=50, settings={"set.q": 1})
        )

    comparison = with_settings([3.0, 4.0], [3.0, 3.0])
    assert wording.summary(comparison) == "output differs (error 0.200, cosine 0.990), 2.00x faster"
    limits = (
        "output_cosine>=0.98",
        "output_cosine>=0.995",
        "output_error=25%",
        "output_error<=10%",
        "output_error=0.1",
    )
    assert [exit_code(comparison), *(exit_code(comparison, limit=limit) for limit in limits)] == [0, 0, 1, 0, 1, 1]
    assert exit_code(with_settings([1.0], [NAN])) == exit_code(with_settings([1.0], [NAN]), limit="latency_ms=9%") == 1
    masks = with_settings([0.0, -INF], [0.0, -INF, -INF])
    assert "shapes differ with the settings" in comparison_notes(masks)[0]
    assert (exit_code(masks), exit_code(masks, limit="output_error<=1")) == (0, 3)


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        (None, None, "the function returns None"),
        (None, [1.0], "the baseline returns None"),
        (object(), object(), "returns an object of type object"),
        (returning("old", [1.0], another_round=[2.0]), [3.0], "random by itself"),
        (returning("old", [1.0], draws="some"), returning("new", [3.0], draws="others"), "random by itself"),
        (returning("old", [1.0], last=[2.0], rounds=1), [3.0], "one round cannot tell"),
        (returning("old", [1.0], settings={"seed": 1}), [3.0], "different seeds"),
        (returning("old", [1.0], settings={"check_output": False}), [3.0], "--check-output false"),
        (made_up("old"), [3.0], "the baseline has kept no outputs"),
        ([NAN], [3.0], "baseline's output holds NaN"),
        ([NAN], [NAN], "baseline's output holds NaN"),
    ],
    ids=range(11),
)
def test_what_was_not_checked_is_said_with_its_reason(old, new, why):
    comparison = compared(old, new)
    note = comparison_notes(comparison)[0]
    assert note.startswith("the output was not checked") and why in note
    assert figures(comparison) == {} and not comparison.is_wrong


def test_only_what_the_baseline_repeats_is_held_against_the_candidate():
    timed = returning("old", {"sum": 5, "seconds": 0.1}, another_round={"sum": 5, "seconds": 0.2})
    assert not compared(timed, {"sum": 5, "seconds": 0.7}).is_wrong
    assert compared(timed, {"sum": 6, "seconds": 0.1}).is_wrong
    learning = returning("old", 2.0, last=1.0)
    assert not compared(learning, returning("new", 2.0, last=0.5)).is_wrong
    assert compared(learning, returning("new", 3.0, last=1.0)).is_wrong
    assert compared([1, 2], returning("new", [1, 2], last=[])).is_wrong
    assert compared([1, 2], returning("new", [1, 2], another_round=[1, 3])).is_wrong
    assert compared([1.0], returning("new", [2.0], draws="dropout that was left on")).is_wrong
    assert compared(returning("old", [1.0], draws="its input"), [0.0]).is_wrong
    assert compared(returning("old", [1.0], draws="its input"), returning("new", None, draws="others")).is_wrong


def test_against_a_baseline_that_kept_no_output_a_mask_is_no_fault():
    def code(value, **fields):
        old = made_up("old")
        old.definitions = [metric for metric in old.definitions if metric.name != "non_finite_outputs"]
        return exit_code(compared(old, returning("new", value, **fields)))

    assert [code([1.0, -INF]), code([NAN]), code([NAN], settings_id=made_up("old").identity.settings_id)] == [0, 1, 0]


@pytest.mark.slow
def test_attention_that_is_right_wrong_and_nan_against_a_stored_baseline(cli, store):
    write(
        "t.py",
        """
        import torch
        from torch.nn.functional import scaled_dot_product_attention as attend
        def inputs(): return torch.randn(3, 4, 128, 64)
        def plain():
            q, k, v = inputs()
            return lambda: {"out": (q @ k.mT / 8).softmax(-1) @ v, "noise": torch.randn(5)}
        def fused(dtype=torch.float32, keys=128):
            q, k, v = inputs().to(dtype)
            torch.rand(7)
            return lambda: {"out": attend(q, k[:, :keys], v[:, :keys]), "noise": torch.randn(5)}
        def rounded(): return fused(torch.bfloat16)
        def half(): return fused(keys=64)
        def nan(): return lambda: {"out": torch.full((4, 128, 64), torch.nan), "noise": torch.randn(5)}
    """,
    )
    cli("run", "custom", "--target", "t.py:plain", "--tag", "base", *TWICE)
    cli("run", "custom", "--target", "t.py:fused,t.py:rounded,t.py:half,t.py:nan", "--output", "o.json", *ONCE)
    report = cli("compare", "--baseline", "base", *GATE[:3], "--format", "json", code=1).json()
    assert [item["status"] for item in report["gate"]["items"] if item["subject"] == "output"] == [
        "passed",
        "passed",
        "failed",
        "failed",
    ]
    errors = [next(row for row in one["rows"] if row["metric"] == "output_error") for one in report["comparisons"]]
    assert errors[0]["candidate"] < 1e-5 < 1e-3 < errors[1]["candidate"] < 0.02 < 0.5 < errors[2]["candidate"]
    assert report["comparisons"][3]["summary"].startswith("wrong output (not finite)")
    assert Path("o.json").stat().st_size < 700_000


@pytest.mark.slow
def test_every_kind_of_tensor_is_read():
    import torch

    dense = torch.tensor([[0.0, 1.5], [2.0, 0.0]])
    forms = [dense.to_sparse(), dense.to_sparse_csr(), dense.clone().requires_grad_() * 1, dense.T.contiguous().T]
    forms += [dense.to(dtype) for dtype in (torch.bfloat16, torch.float8_e4m3fn)]
    forms += [torch.quantize_per_tensor(dense, 0.5, 0, torch.qint8), [*dense], tuple(map(tuple, dense))]
    assert [figures(compared(dense.numpy(), form))["output_error"] for form in forms] == [0] * len(forms)
    assert compared((dense * 1j).conj(), dense * -1j).outputs.agree and compared(dense > 0, dense > 1.7).is_wrong
    assert "of type Tensor" in comparison_notes(compared(dense.to("meta"), dense.to("meta")))[0]


@pytest.mark.slow
def test_real_functions_that_are_spent_random_or_unreadable(cli):
    write(
        "t.py",
        """
        import os, random
        def steady(): return lambda: list(range(3))
        def spent():
            rows = iter(range(3))
            return lambda: list(rows)
        def endless():
            (cycle := []).append(cycle)
            return lambda: cycle
        def unseeded(): return lambda: os.urandom(8)
        def seeded(): return random.random
        def thirsty(): return lambda: random.random() * random.random()
    """,
    )

    def outputs(*names, code, options=()):
        targets = ",".join(f"t.py:{name}" for name in names)
        gate = cli("run", "custom", "--target", targets, *GATE, *TWICE, *options, code=code).json()["gate"]
        return [f"{item['status']} {item['reason']}" for item in gate["items"] if item["subject"] == "output"]

    spent, endless = outputs("steady", "spent", "endless", code=1)
    assert (
        "later returns the shape 0, and the baseline the shape 3" in spent
        and "could not be read: RecursionError" in endless
    )
    assert "--check-output false" in outputs("steady", "spent", code=0, options=("--check-output", "false"))[0]
    assert "random by itself" in outputs("unseeded", "unseeded", code=0)[0]
    same, other = outputs("seeded", "seeded", "thirsty", code=0)
    assert same == "passed None" and "random by itself" in other


class Scripted(Runtime):
    """A clock that only the timed function moves."""

    ms = 0.0

    def now(self):
        return self.ms


@pytest.mark.parametrize(("instant", "most_slow_calls"), [(1, 6), (3, 20)])
def test_instant_first_calls_do_not_set_a_long_loop_of_slow_ones(instant, most_slow_calls):
    clock, calls = Scripted(), []

    def function():
        calls.append(None)
        clock.ms += 0.001 if len(calls) <= instant else 100

    loop = TimingLoop(function, clock)
    assert [loop.call_ms() for _ in range(3)] == pytest.approx([100] * 3)
    assert len(calls) - instant <= most_slow_calls and loop.calls == 1


@pytest.mark.slow
def test_a_dict_gives_setup_items_and_the_users_own_metrics(cli, store):
    write(
        "t.py",
        """
        import time
        def build(good):
            def setup():
                time.sleep(0.2)
                return iter([3, 1, 2])
            def evaluate(output):
                return {"F1": 0.9 if good else 0.6, "nll": (1.0 if good else 0.5, "lower"), "loss": 2, "n": len(output)}
            return {"run": lambda rows: sorted(rows), "setup": setup, "items": 3, "evaluate": evaluate}
    """,
    )
    options = "--target", "t.py", "--set", "good=true,false", "--output", "o.json", *ONCE
    done = cli("run", "custom", *options, "--limit", "F1=5%,nll=5%", "--format", "json", code=1)
    metrics = json.loads(Path("o.json").read_text())["runs"][0]["cases"][0]["metrics"]
    assert metrics["latency_ms"] < 100 and metrics["items_per_s"] == pytest.approx(3000 / metrics["latency_ms"])
    (comparison,) = done.json()["comparisons"]
    verdicts = {row["metric"]: row["verdict"] for row in comparison["rows"]}
    assert [verdicts[name] for name in ("F1", "nll", "n", "output_error")] == ["worse", "better", "same", "same"]
    assert metrics["n"] == 3 and "loss has no verdict" in " ".join(comparison["notes"])
    assert [item["status"] for item in done.json()["gate"]["items"]] == ["failed", "passed"]
    assert store.get_run(comparison["candidate"]["run_id"]).data.metrics["F1/default"] == 0.6
    for metric, code in (("F1", 1), ("nll", 0), ("loss", 3), ("latency_ms", 0)):
        report = cli("compare", "o.json", "--metric", metric, "--format", "json", code=code).json()
        assert bool(report.get("gate")) == (metric != "latency_ms")


@pytest.mark.parametrize(
    ("built", "cause"),
    [
        ("{'run': int, 'set_up': int}", "did you mean 'setup'"),
        ("{'setup': int}", "without 'run'"),
        ("{'run': int, 'items': 0}", "'items' should be how many"),
        ("{'run': 3}", "'run' should be a function"),
    ],
    ids=range(4),
)
def test_a_bad_dict_is_refused_with_its_cause(built, cause):
    from benchtrack.extend import BadInput
    from benchtrack.workloads.custom.built import Built

    with pytest.raises(BadInput, match=cause):
        Built.from_returned(eval(built), "t.py")


@pytest.mark.slow
def test_cases_let_old_and_new_code_meet_at_each_input(cli, store):
    code = "import random\ndef build(n, shape=0):\n    data = [random.random() for _ in range(n)]\n    return lambda: "
    write("old.py", code + "sorted(data)")
    write("new.py", code + "sorted(data[:100])")
    both = "--target", "old.py,new.py", *ONCE
    for option in ("--cases", "--set"):
        report = cli("run", "custom", *both, option, "n=64,512", *GATE, code=1).json()
        outputs = [item for item in report["gate"]["items"] if item["subject"] == "output"]
        assert [item["status"] for item in outputs] == ["passed", "failed"]
        pairs = 1 if option == "--cases" else 2
        assert [list(one["differences"])[:1] for one in report["comparisons"]] == [["config.target"]] * pairs
        assert [item["case"] for item in outputs] == (["n64", "n512"] if option == "--cases" else ["default"] * 2)

    cli(
        "run",
        "custom",
        "--target",
        "old.py",
        "--cases",
        'shape="[1,2]",x;n=3',
        "--tag",
        "a",
        "--output",
        "o.json",
        *ONCE,
    )
    (run,) = json.loads(Path("o.json").read_text())["runs"]
    assert list(cases_of(run)) == ["n3-shape_[1,2]", "n3-shape_x"] and "build_s" in run["cases"][0]["metrics"]
    (again,) = cli.measure(*shlex.split(run["command"])[2:])
    assert again["settings_id"] == run["settings_id"]
    assert "both --set and --cases" in cli.refusal("run", "custom", *both, "--set", "n=1", "--cases", "n=2")
    assert "--cases: " in cli.refusal("run", "custom", *both, "--cases", "m=2", "--no-track")
