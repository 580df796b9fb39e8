"""The lines on the bound, the roofline and the page of one run, for runs whose work and ceilings are made up."""

import csv
import json
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
import scripted_bench
from matplotlib.figure import Figure
from report.test_document import from_markdown, visible, without_spaces
from report.test_ranking import failing
from report.test_reports import HOSTILE
from support import ONCE, PROJECT, made_up, together, upload, write

from benchtrack.analysis.answer import judge, judge_runs
from benchtrack.analysis.diagnosis import Absence
from benchtrack.report.answer import answer_report
from benchtrack.report.descriptions import describe
from benchtrack.report.diagnosis import absence_text, ceilings_section, comparison_diagnosis, diagnosis_section
from benchtrack.report.options import ReportOptions
from benchtrack.report.pictures import as_svg
from benchtrack.report.render import render
from benchtrack.report.roofline_plot import roofline_pictures
from benchtrack.report.run_plots import time_pictures
from benchtrack.results.result import Operator, Profile
from benchtrack.results.result_file import ResultFile
from benchtrack.results.roofline import Ceilings, Suggestion, Work
from benchtrack.spec.gate import Gate
from benchtrack.text.document import Report
from benchtrack.text.safe_text import printable

CEILINGS = Ceilings(25.0, {"float32": 200.0, "bfloat16": 20.0}, ["bfloat16"], 32.0)
COMMAND = "benchtrack run inference --dtype=bfloat16,float32"


def work(gb, gflop, overhead=0.0, dtype="float32", **fields):
    return Work("latency_ms", dtype, gflop * 1e9, gb * 1e9, gb * 1e9, overhead, **fields)


def working(name="run", ms=100.0, cases=("default",), ceilings=CEILINGS, **phases):
    """In 100 ms the ceilings allow 2.5 GB and 20 GFLOP."""
    run = made_up(name, ms, noise=0, cases=cases)
    run.ceilings = ceilings
    for case in run.cases:
        case.work = {phase.replace("whole", ""): one for phase, one in phases.items()}
    return run


def quantized_pair(name="4bit", **fields):
    prefill = work(0.1, 1.8, dtype="bfloat16")
    plain = working("none", decode=work(0.7, 0.7, 0.1), prefill=prefill, **fields)
    plain.suggestion = Suggestion(plain.cases[0].name, "prefill", "kernels", {"dtype": "float32"}, COMMAND)
    return together(plain, working(name, 240, decode=work(0.3, 0.7, 0.1), prefill=prefill, **fields))


def profiled(run):
    operators = [Operator(f"aten::op{index}", 12.0 - index, 1) for index in range(12)]
    run.cases[0].profile = Profile("cpu", 1, 100, "latency_ms", operators, {"mlp": 58.5, HOSTILE: 19.5})
    return run


def lines_of(section):
    return render(Report([section]), "table").splitlines()


def drawn(picture):
    picture.draw(figure := Figure())
    return figure.axes


def texts_in(picture):
    return {text.text for text in ElementTree.fromstring(as_svg(picture)).iterfind(".//{*}text")}


def test_a_comparison_says_in_three_lines_why_quantizing_did_not_help():
    assert lines_of(comparison_diagnosis(judge_runs(quantized_pair()))) == [
        "decode   4bit reads 57% fewer bytes, but reaches 5% of 25 GB/s (none: 28%): bound by kernels",
        "prefill  4bit reaches 4% of 200 GFLOP/s (none: 9%): this CPU emulates bfloat16",
        f"try      {COMMAND}",
    ]


def test_a_comparison_explains_a_candidate_whose_bound_is_known():
    uncounted = working("uncounted", 150, whole=Work("latency_ms", "", uncounted="it uses NumPy"))
    runs = together(working("baseline", whole=work(2, 2)), uncounted, working("slow", 200, whole=work(0.5, 1)))
    (line,) = lines_of(comparison_diagnosis(judge_runs(runs)))
    assert line.startswith("speed  slow ") and "bound by kernels" in line


@pytest.mark.parametrize(
    ("needs", "line"),
    [
        (work(2, 2), "reaches 80% of 25 GB/s: bound by memory; the same work can run at most 1.3x as fast"),
        (work(0.1, 18), "reaches 90% of 200 GFLOP/s: bound by compute; the same work can run at most 1.2x as fast"),
        (work(0.25, 1), "reaches 10% of 25 GB/s: bound by kernels; fixing only that gains at most 10x"),
        (work(0.25, 1, 0.6), "reaches 10% of 25 GB/s: bound by overhead; fixing only that gains at most 2.5x"),
        (work(2.8, 1), "bound by memory; no mbu: the rate is above the ceiling that was measured"),
        (work(0.25, 1, None), "reaches 10% of 25 GB/s; no bound: its overhead could not be measured"),
        (Work("latency_ms", "float32", uncounted="it has a scan"), "no mbu, mfu or bound: it has a scan"),
    ],
)
def test_a_lone_run_names_its_bound_or_why_it_has_none(needs, line):
    assert lines_of(diagnosis_section(working(whole=needs))) == [f"speed  {line}"]


def test_a_share_that_is_absent_is_never_shown():
    (cached,) = diagnosis_section(working(whole=work(0.01, 0.01, 0.9))).facts
    assert "GB/s" not in cached.text and "no mbu: the weights fit in the cache" in cached.text
    impossible = working(whole=work(5, 1))
    (above,) = diagnosis_section(impossible).facts
    assert "200%" not in above.text and "above the ceiling" in above.text
    assert roofline_pictures([("run", impossible)]) == []


def test_disturbed_ceilings_are_shown_nowhere():
    run = working(ceilings=replace(CEILINGS, was_disturbed=True), whole=work(2, 2))
    (line,) = lines_of(diagnosis_section(run))
    assert line == "speed  no mbu, mfu or bound: the machine was busy while its ceilings were measured"
    assert roofline_pictures([("run", run)]) == []
    table = "".join(lines_of(ceilings_section([("run", run)])))
    assert "GB/s" not in table and "perfect fix" not in table


def test_no_benchmark_of_several_speaks_for_the_others():
    pairs = [(working(name, whole=work(2, 2)), working(name, whole=work(2, 2))) for name in "ab"]
    assert comparison_diagnosis(judge(Gate(), pairs[:1])).facts
    assert not comparison_diagnosis(judge(Gate(), pairs)).has_text


@pytest.mark.parametrize("absence", Absence)
def test_every_absence_has_words(absence):
    assert absence_text(work(1, 1), absence)


def test_runs_without_work_or_an_end_get_no_line():
    interrupted = replace(working(whole=work(2, 2)), state="interrupted")
    for run in (made_up(), interrupted, failing(working(whole=work(2, 2)), "oom")):
        assert not diagnosis_section(run).has_text and roofline_pictures([("run", run)]) == []


def test_one_case_of_several_is_named_and_is_that_of_the_suggestion():
    run = working(cases=("short", "long"), whole=work(2, 2))
    run.cases[1].metrics["latency_ms"] = 400
    assert diagnosis_section(run).facts[0].text.startswith("long: reaches 20%")
    run.suggestion = Suggestion("short", "", "memory", {"quant": "int8wo"}, COMMAND)
    assert diagnosis_section(run).facts[0].text.startswith("short: reaches 80%")


def test_a_baselines_other_ceiling_and_bound_are_said():
    slow = working("one", ceilings=replace(CEILINGS, gb_per_s=12.5), whole=work(1, 1))
    (fact,) = comparison_diagnosis(judge_runs(together(slow, working("two", whole=work(1, 1))))).facts
    assert fact.text.startswith("two reaches 40% of 25 GB/s (one: 80% of 12, memory): bound by kernels")
    runs = together(working("none", decode=work(0.7, 0.7, 0.6)), working("4bit", 240, decode=work(0.3, 0.7)))
    (fact,) = comparison_diagnosis(judge_runs(runs)).facts
    assert fact.text == "4bit reads 57% fewer bytes at 5% of 25 GB/s (none: 28%, overhead): bound by kernels"


def test_a_long_command_stays_on_one_line_and_is_in_every_format():
    runs = quantized_pair()
    command = f"{COMMAND} --model={'a-long-folder/' * 12}model"
    runs[0].suggestion = replace(runs[0].suggestion, command=command)
    answer = judge_runs(runs)
    report = answer_report(answer, ReportOptions())
    assert f"try      {command}" in render(report, "table").splitlines()
    texts = describe(answer)
    markdowns = [render(report, "markdown"), texts[runs[0].key], texts[runs[0].invocation.id]]
    for text in (visible(render(report, "html")), *map(from_markdown, markdowns)):
        assert without_spaces(command) in without_spaces(text) and "emulates bfloat16" in text


@pytest.mark.parametrize("gate", [Gate(), Gate(fail_on_regression=True)])
def test_many_variants_still_fit_one_screen(gate):
    runs = [*quantized_pair(), *(working(f"v{index}", 250 + index, decode=work(1, 1)) for index in range(6))]
    text = render(answer_report(judge_runs(together(*runs), gate), ReportOptions()), "table")
    assert len(text.splitlines()) <= 25 and max(map(len, text.splitlines())) <= 100
    assert ("bound by kernels" in text) != gate.is_set


def test_the_roofline_has_every_variant_at_its_place_below_the_measured_roof():
    (picture,) = roofline_pictures([(run.name, run) for run in quantized_pair()])
    (axes,) = drawn(picture)
    places = {name.get_text(): name.xy for name in axes.texts}
    assert places == {
        "none, decode": pytest.approx((1, 7)),
        "none, prefill": pytest.approx((18, 18)),
        "4bit, decode": pytest.approx((7 / 3, 7 / 2.4)),
        "4bit, prefill": pytest.approx((18, 7.5)),
    }
    lines = {line.get_label(): line.get_xydata().tolist() for line in axes.lines}
    (left, low), ridge, (_, high) = lines["25 GB/s, 200 GFLOP/s in float32"]
    assert (low / left, ridge, high) == (pytest.approx(25), [8, 200], 200)
    assert lines["20 GFLOP/s in bfloat16, emulated"][0] == [0.8, 20]


def test_variants_with_other_ceilings_get_a_roof_of_their_own():
    two = working("two", whole=work(1, 1))
    one = working("one", ceilings=Ceilings(12, {"float32": 100}), whole=work(1, 1))
    (picture,) = roofline_pictures([("one", one), ("two", two)])
    assert {"12 GB/s, 100 GFLOP/s in float32: one", "25 GB/s, 200 GFLOP/s in float32: two"} <= texts_in(picture)


def test_a_crowded_roofline_keeps_every_variant_and_says_what_it_lacks():
    runs = [(f"v{index}", working(cases="abcdefgh", whole=work(1, 1))) for index in range(10)]
    (picture,) = roofline_pictures(runs)
    assert {name.get_text().split(",")[0] for name in drawn(picture)[0].texts} == {name for name, _ in runs}
    assert "60 of 80 phases" in picture.caption


def test_the_bars_of_a_profile_add_up_to_its_time():
    (picture,) = time_pictures(profiled(made_up()))
    by_module, by_operator = drawn(picture)
    assert [sum(bar.get_width() for bar in axes.patches) for axes in (by_module, by_operator)] == [78, 78]
    assert {"58.5 (75%)", "aten::op0", "(2 more)"} <= texts_in(picture)


def test_the_page_of_one_run_has_its_parts_in_order(cli, store):
    run = profiled(quantized_pair()[0])
    run.name = HOSTILE
    (run_id,) = upload(cli, run)
    assert cli("show", run_id, "--output", "why.html").out == ""
    page = Path("why.html").read_text()
    text = visible(page[page.index("<h1>") :])
    parts = ("latency_ms 100", "emulates", COMMAND, "Roofline", "ms by module", "aten::op11", "Memory", "Measured on")
    order = [text.index(part) for part in parts]
    assert order == sorted(order) and printable(HOSTILE) in text and "<img" not in page


@pytest.mark.parametrize("ending", ["html", "md", "txt", "json", "csv"])
def test_a_lone_run_and_show_write_every_format_and_can_do_so_again(cli, monkeypatch, ending):
    scripted_bench.install(monkeypatch)
    for _ in range(2):
        cli("run", "custom", "--target", "t.py", *ONCE, "--no-track", "--output", "r.json", "--report", f"a.{ending}")
        cli("show", "r.json", "--output", f"b.{ending}")
    (case,) = json.loads(Path("r.json").read_text())["runs"][0]["cases"]
    for text in (Path(f"a.{ending}").read_text(), Path(f"b.{ending}").read_text()):
        if ending == "json":
            document = json.loads(text)
            assert document["summary"].startswith("latency_ms ")
            assert document["cases"][0]["latency_ms"] == case["metrics"]["latency_ms"]
        elif ending == "csv":
            (record,) = csv.DictReader(text.splitlines())
            assert float(record["latency_ms"]) == case["metrics"]["latency_ms"]
        else:
            assert "latency_ms" in text and "benchtrack upload" not in text


@pytest.mark.parametrize(
    ("output", "cause"),
    [("r.json", "an input of show"), ("notes.md", "is no report"), ("why.png", "no report has the format")],
)
def test_show_overwrites_nothing_but_a_report(cli, output, cause):
    ResultFile(Path("r.json"), [made_up()]).save()
    before = Path("r.json").read_text(), Path(write("notes.md", "mine")).read_text()
    assert cause in cli.refusal("show", "r.json", "--output", output)
    assert (Path("r.json").read_text(), Path("notes.md").read_text()) == before


@pytest.mark.parametrize("workload", ["train_fit", "profile", "microbench", "duplex"])
def test_runs_of_the_last_release_get_a_page_without_a_roofline(cli, workload):
    page = cli("show", PROJECT / f"tests/stored/6cfb2d2/{workload}.json", "--format", "html").out
    assert "All figures" in page and "Roofline" not in page
