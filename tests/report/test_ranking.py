"""The sentence, the table and JSON's ranking, for runs whose true order is known."""

import html
import re
import shlex
import subprocess
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest
import scripted_bench
from hypothesis import given
from hypothesis import strategies as st
from support import all_runs, made_up, together, upload

import benchtrack
from benchtrack.analysis.answer import judge, judge_runs
from benchtrack.analysis.comparison import Advice
from benchtrack.analysis.pairing import with_references
from benchtrack.commands.comparisons import Comparisons
from benchtrack.report import wording
from benchtrack.report.answer import answer_report
from benchtrack.report.descriptions import describe
from benchtrack.report.headline import headline
from benchtrack.report.options import ReportOptions
from benchtrack.report.ranking import verdict_cell
from benchtrack.results.result_file import ResultFile
from benchtrack.results.row import Row
from benchtrack.spec.errors import unknown
from benchtrack.spec.gate import Gate
from benchtrack.spec.metric import PEAK_MEMORY, Metric
from benchtrack.text.document import Fact
from benchtrack.text.numerals import percent_change, plus_minus, speed_change
from benchtrack.text.shell import command_lines

ACCURACY = Metric("accuracy", "quality", "higher", headline=True, exact=True, unit="")


def variant(name, ms, accuracy=0.9, noise=0.002, **fields):
    run = made_up(name, ms, noise, **fields)
    run.definitions.append(ACCURACY)
    for case in run.cases:
        case.metrics["accuracy"], case.samples["accuracy"] = accuracy, [[accuracy]]
    return run


def failing(run, status, cases=None):
    for case in run.cases[:cases]:
        case.status, case.reason, case.metrics = status, "the reason", {}
    return run


def slowed(run, case, factor):
    held = run.cases[case]
    held.samples["latency_ms"] = [[value * factor for value in samples] for samples in held.samples["latency_ms"]]
    held.metrics["latency_ms"] *= factor
    return run


def answer_of(*runs, **gate):
    answer = judge(Gate.parse(**gate), with_references(together(*runs)))
    return headline(answer), answer.best and answer.best.label, [entry.label for entry in answer.entries]


def test_the_fastest_within_the_limits_is_named():
    runs = variant("none", 140, noise=0), variant("rough", 50, 0.5, noise=0), variant("fine", 100, noise=0)
    assert answer_of(*runs, limit=["accuracy>=0.8"]) == (
        "fine is the fastest within your limits: 1.40x faster than none, accuracy unchanged",
        "fine",
        ["fine", "none", "rough"],
    )
    assert answer_of(*runs)[:2] == ("rough is the fastest: 2.80x faster than none, accuracy -44%", "rough")
    assert answer_of(*runs, limit=["accuracy>=0.95"])[:2] == ("No variant is within your limits", None)
    assert answer_of(*runs, limit=["latency_ms<=120", "accuracy=1%"])[1] == "fine"


def test_a_baseline_beyond_a_limit_is_not_the_best_and_a_limit_that_nothing_has_is_not_met():
    assert answer_of(variant("a", 50, 0.5), variant("b", 100), limit=["accuracy>=0.8"])[1] == "b"
    assert answer_of(variant("a", 50), variant("b", 100), limit=["items_per_s>=1"])[1] is None


def test_variants_that_cannot_be_told_apart_tie():
    text, best, _ = answer_of(variant("old", 200), variant("a", 100), variant("b", 100.5), variant("c", 150))
    assert text.startswith("a and b tie as the fastest: 2.0") and best == "a"
    text, best, order = answer_of(variant("old", 100), variant("new", 99.5))
    assert (text, best, order) == ("old and new tie: new is as fast, accuracy unchanged", "old", ["old", "new"])
    text, best, _ = answer_of(variant("old", 100, rounds=1), variant("new", 50, rounds=1))
    assert re.fullmatch(r"new against old: .*; speed not settled \(\S+ faster in a single round\)", text)
    assert best is None


@pytest.mark.parametrize(
    ("spoil", "objection"),
    [
        (lambda run: failing(run, "oom", 1), "runs out of memory in a"),
        (lambda run: failing(run, "unsupported"), "cannot run here"),
        (lambda run: run.cases[0].metrics.update(non_finite_outputs=3), "gives wrong output"),
        (lambda run: setattr(run, "state", "interrupted"), "did not finish"),
    ],
)
def test_a_fast_variant_without_a_whole_and_right_result_is_never_the_best(spoil, objection):
    spoil(quick := variant("quick", 10, cases="ab"))
    text, best, _ = answer_of(variant("old", 100, cases="ab"), quick)
    assert (text, best) == (f"old is the only choice: quick {objection}", "old")


def test_without_a_baseline_that_runs_the_others_are_ranked_among_themselves():
    text, best, order = answer_of(failing(variant("none", 1), "oom"), variant("a", 100), variant("b", 50))
    assert text.startswith("b is the fastest: 2.0") and "than a" in text and (best, order) == ("b", ["b", "a", "none"])


def test_a_case_that_the_baseline_fails_still_counts_among_the_others():
    base, uneven = failing(variant("base", 100, cases="ab"), "oom", 1), slowed(variant("x", 50, cases="ab"), 0, 20)
    text, best, order = answer_of(base, uneven, variant("y", 60, 0.45, cases="ab"))
    assert (best, order) == ("y", ["y", "x", "base"]) and text.endswith("than x, slower in 1 case, accuracy -50%")


def test_what_the_gate_fails_is_not_the_best():
    runs = variant("base", 100), variant("lossy", 50, 0.3), variant("good", 80)
    text, best, _ = answer_of(*runs, fail_on_regression=["true"], metric=["accuracy"])
    assert text.startswith("good is the fastest to pass the gate: 1.25x") and best == "good"
    text, best, _ = answer_of(variant("old", 100), variant("new", 150), fail_on_regression=["true"])
    assert text.startswith("old is the fastest: new is 1.50x slower") and best == "old"


def test_a_noisy_variant_hides_no_proven_result():
    def noisy(*rounds):
        run = variant("noisy", 1)
        run.cases[0].samples["latency_ms"] = [[ms] * 3 for ms in rounds]
        return run

    text, best, _ = answer_of(variant("base", 100), variant("solid", 70), noisy(20, 150, 40, 120, 50))
    assert text == "solid is 1.43x faster than base, accuracy unchanged; noisy may be as fast" and best == "solid"
    text, best, _ = answer_of(variant("base", 100), variant("slow", 150), noisy(40, 200, 60, 160, 90))
    assert text.startswith("noisy against base: accuracy unchanged; speed not settled (") and best is None


def test_candidates_with_baselines_of_their_own_have_no_best():
    runs = together(variant("a1", 100), variant("a2", 130, noise=0), variant("b1", 10), variant("b2", 10))
    runs[2].reference = runs[3].reference = 2
    answer = judge(Gate(), with_references(runs))
    assert headline(answer).startswith("Against their own baselines: 1 slower, 1 the same; a2 is 1.30x slower")
    assert answer.best is None and len(answer.entries) == 4


def test_a_regression_leads_among_stored_variants_and_each_has_one_row(cli, store):
    old = [variant(f"c{index}", 100, tag="base") for index in range(7)]
    upload(cli, *together(*old, failing(variant("bad", 1, tag="base"), "failed")))
    new = [variant(f"c{index}", 300 if index == 4 else 100) for index in range(7)]
    upload(cli, *together(*new, variant("new", 50), failing(variant("bad", 1), "failed")))
    lines = cli("compare", "--baseline", "base").out.splitlines()
    assert lines[0].startswith("Against their own baselines: 1 slower, 1 faster, 6 the same, 1 not measured; c4 is 3.0")
    assert len(lines) <= 25 and len([line for line in lines if re.match(r"(c\d|new|bad)  .*  old ", line)]) == 9


def test_wrong_output_has_no_verdict_of_speed_and_comes_last():
    (wrong := variant("nan", 10)).cases[0].metrics["non_finite_outputs"] = 3
    runs = together(variant("base", 100), wrong, variant("b", 50))
    answer = judge(Gate.parse(limit=["latency_ms<=1"]), with_references(runs))
    verdicts = [(entry.label, verdict_cell(entry)) for entry in answer.entries]
    assert verdicts == [
        ("b", "better"),
        ("base", ""),
        ("nan", "wrong"),
    ]
    assert headline(answer) == "No variant is within your limits"


@given(st.lists(st.floats(10, 1000), min_size=2, max_size=6), st.floats(10, 1000))
def test_the_ranking_is_by_speed_within_the_limit(times, most):
    runs = together(*(variant(f"v{index}", ms, noise=0) for index, ms in enumerate(times)))
    answer = judge(Gate.parse(limit=[f"latency_ms<={most}"]), with_references(runs))
    within = [entry.run.cases[0].metrics["latency_ms"] for entry in answer.entries if not entry.disqualification]
    assert sorted(within) == sorted(ms for ms in times if ms <= most) and len(headline(answer)) <= 100
    assert bool(answer.best) == bool(within)
    assert not within or answer.best.run.cases[0].metrics["latency_ms"] <= min(within) * 1.0201


SPOILS = {
    "nothing": lambda run: None,
    "a case": lambda run: failing(run, "oom", 1),
    "all cases": lambda run: failing(run, "failed"),
    "the output": lambda run: run.cases[1].metrics.update(non_finite_outputs=1),
    "the end": lambda run: setattr(run, "state", "interrupted"),
    "the other case": lambda run: run.cases.pop(),
}


@given(
    st.lists(
        st.tuples(st.sampled_from([50, 100]), st.sampled_from(list(SPOILS)), st.booleans()), min_size=2, max_size=8
    ),
    st.sampled_from([{}, {"limit": ["latency_ms<=70"]}, {"limit": ["accuracy=1%"], "fail_on_regression": ["true"]}]),
)
def test_any_mix_of_results_fits_a_screen_and_names_only_a_sound_best(described, gate):
    runs = together(*(variant(f"v{index}", ms, cases="ab") for index, (ms, _, _) in enumerate(described)))
    for run, (_, spoil, is_apart) in zip(runs, described, strict=True):
        SPOILS[spoil](run)
        run.reference = 2 if is_apart and run.position > 2 and described[2][2] else 0
    answer = judge(Gate.parse(**gate), with_references(runs))
    comparisons = Comparisons(answer, ReportOptions(), [Fact("in MLflow", "a link")])
    if len(answer.rankings) == 1 and len(runs) > 4:
        lines = repr(comparisons).splitlines()
        assert len(lines) <= 25 and max(map(len, lines)) <= 100
    with mock.patch("benchtrack.report.render.as_svg", return_value=""):  # drawing them all would take minutes
        assert headline(answer) in html.unescape(comparisons._repr_html_()) and describe(judge_runs(runs))
    if best := answer.best:
        assert best.run.complete and best.run.measured and comparisons.to_dict()["ranking"][0]["within_limits"]


@pytest.fixture
def eight():
    runs = [variant(f"c{index}", 100 - 9 * index, 0.9 - 0.02 * index, cases="ab") for index in range(7)]
    runs.append(failing(variant("c7", 1, cases="ab"), "unsupported"))
    slowed(runs[4], 0, 1.9)
    for run in runs:
        run.notes += ["the same note for all, which is long " * 5, f"a note of {run.name} alone"]
    ResultFile(Path("eight.json"), together(*runs)).save()
    return ["eight.json"]


@pytest.mark.parametrize("gate", [(), ("--limit", "accuracy>=0.83", "--fail-on-regression")])
def test_eight_variants_take_one_screen(cli, eight, gate):
    text = cli("compare", *eight, *gate, code=1 if gate else 0).out
    lines = text.splitlines()
    assert len(lines) <= 25 and max(map(len, lines)) <= 100
    names = [line.split()[0] for line in lines if re.match(r"c\d  ", line)]
    assert names == ("c3 c2 c1 c0 c6 c5 c4 c7" if gate else "c6 c5 c3 c2 c4 c1 c0 c7").split()
    assert lines[0].startswith(f"{names[0]} is the fastest") and names[0] == ("c3" if gate else "c6")
    assert "c4: a is 1.2" in text and "cannot run here" in text and "broke" not in text
    assert text.count("the same note") <= 5
    everything = " ".join(cli("compare", *eight, *gate, "--all", code=1 if gate else 0).out.split())
    assert everything.count("the same note for all") == 5 and "a note of c6 alone" in everything


def test_one_sentence_heads_every_format(cli, store, monkeypatch):
    scripted_bench.install(monkeypatch)
    options = {"target": "t.py", "set": {"ms": [40, 5, 20]}, "limit": "latency_ms>=15", "rounds": 3, "samples": 3}
    results = benchtrack.run("custom", device="cpu", quiet=True, **options)
    document = results.comparisons.to_dict()
    said = document["summary"]
    assert document["best"] == "ms=20"
    assert [(one["name"], one["within_limits"]) for one in document["ranking"]] == [
        ("ms=20", True),
        ("ms=40", True),
        ("ms=5", False),
    ]
    assert {one["run_id"] for one in document["ranking"]} == set(results.run_ids)
    (parent,) = (run for run in all_runs(store) if run.data.tags["benchtrack.role"] == "parent")
    again = "compare", parent.info.run_id, "--limit", "latency_ms>=15", "--format"
    texts = [repr(results), results._repr_html_(), results.comparisons._repr_html_()]
    texts += [
        parent.data.tags["mlflow.note.content"],
        *(cli(*again, form, code=1).out for form in ("table", "markdown")),
    ]
    for text in texts:
        shown = html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]+>|^### ", "", text))
        assert shown.strip().splitlines()[0] == said

    script = parent.data.tags["mlflow.note.content"].split("```")[-2]
    assert max(map(len, script.splitlines())) <= 64
    words = shlex.split(script.replace("\\\n", ""))
    assert "--limit=latency_ms>=15" in words
    cli(*words[1:], "--no-track", "--output", "again.json", code=1)
    assert Path("again.json").read_text().count('"name": "ms=') == 3


def test_numbers_read_as_people_say_them():
    assert speed_change(1 / 1.2, 0.8, 1 / 1.15) == "1.20x slower [1.15, 1.25]"
    assert speed_change(1.001, 0.99, 1.01) == "1.00x [0.99, 1.01]" and speed_change(2500) == "2,500x faster"
    assert speed_change(2, 0.001, 4000) == "2.00x faster [very wide]"
    assert [percent_change(one) for one in (0.9999, 1.005, 1.2, 0.42, 31)] == ["0%", "+0.5%", "+20%", "-58%", "31x"]
    assert [plus_minus(one) for one in (0.0001, 0.03, 5.43)] == ["±0.1%", "±3%", "(very noisy)"]
    assert wording.difference("k", None, "avx") == "k: avx, in the candidate only"
    tiny, real = Row("a", PEAK_MEMORY, 0.25, 0.75, "worse", 1 / 3), Row("a", PEAK_MEMORY, 100, 120, "worse", 1 / 1.2)
    assert [(wording.change(row), wording.verdict(row)) for row in (tiny, real)] == [("", ""), ("+20%", "worse")]


def test_only_a_near_miss_is_suggested(cli):
    assert cli.refusal("run", "train_fit", "--zero-stage", "3").endswith("--help lists the options")
    assert unknown("recipe", "int4", ["int8wo", "none"]).endswith("choose from int8wo, none")


@given(st.lists(st.text("ab '\"$\\;é=-", max_size=90), min_size=1, max_size=5))
def test_a_shell_reads_a_folded_command_as_the_whole_one(words):
    lines = command_lines(shlex.join(["printf", "%s|", *words]), 40)
    assert max(map(len, lines)) <= 40
    assert subprocess.check_output(["sh", "-c", "\n".join(lines)], text=True) == "".join(f"{word}|" for word in words)


def test_no_more_rounds_are_advised_for_a_variant_beyond_the_limits():
    runs = together(variant("old", 100, noise=0.1), variant("rough", 100, 0.5, noise=0.1))

    def labels(**gate):
        answer = judge(Gate.parse(**gate), with_references(runs))
        answer.comparisons[0] = replace(answer.comparisons[0], advice=Advice("measure for longer"))
        return [fact.label for section in answer_report(answer, ReportOptions()).sections for fact in section.facts]

    assert "next" in labels() and "next" not in labels(limit=["accuracy>=0.8"])
