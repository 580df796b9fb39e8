"""Every format draws the whole of one report, and the analysis behind it is typed and done once."""

import html
import re
import sys
from dataclasses import replace
from unittest import mock
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from report.test_ranking import failing, variant
from report.test_reports import HOSTILE
from support import made_up, shell, together

from benchtrack.analysis import comparison
from benchtrack.analysis.answer import analyze, judge_runs
from benchtrack.analysis.comparison import Advice
from benchtrack.analysis.history import History
from benchtrack.analysis.reasons import Reason, ReasonKind
from benchtrack.analysis.series import find_series
from benchtrack.report.answer import answer_report
from benchtrack.report.descriptions import describe, description
from benchtrack.report.history import history_report
from benchtrack.report.options import ReportOptions
from benchtrack.report.pictures import as_svg
from benchtrack.report.reasons import reason_text
from benchtrack.report.render import notebook_html, render
from benchtrack.report.run_page import show_report
from benchtrack.report.wording import said_once
from benchtrack.results.result import TuningRecord
from benchtrack.results.result_file import ResultFile
from benchtrack.results.row import LimitCheck, Row
from benchtrack.results.tuning_limits import TuningLimits
from benchtrack.spec.gate import Gate, Limit
from benchtrack.spec.metric import PEAK_MEMORY, Metric
from benchtrack.text.document import Fact
from benchtrack.text.safe_text import printable
from benchtrack.workloads.registry import find_workload


def without_spaces(text):
    """Formats wrap and fold their lines, and MLflow's has invisible characters."""
    return re.sub(r"[\s\u200b\u2060]|\\\n", "", text)


def visible(page):
    return html.unescape(re.sub(r"(?s)<style.*?</style>|<[^>]+>", "", page))


def from_markdown(text):
    return visible(MarkdownIt("commonmark").enable("table").render(text))


FORMATS = {
    "terminal": lambda report: render(report, "table"),
    "markdown": lambda report: from_markdown(render(report, "markdown")),
    "description": lambda report: from_markdown(description(report)),
    "page": lambda report: visible(render(report, "html")),
    "notebook": lambda report: visible(notebook_html(report)),
}


def texts_of(report):
    for section in report.sections:
        yield section.title
        yield from (text for fact in (*section.facts, *section.notes) for text in (fact.label, fact.text))
        for table in section.tables:
            yield from (table.title, *table.header, *(cell for row in table.rows for cell in row))
        yield from (line for code in section.code for line in (code.caption, *code.text.splitlines()))
    yield from (location.text for location in report.locations)


def gated_answer():
    runs = together(variant("old", 100, noise=0.1), variant("new", 100, noise=0.1), failing(variant("big", 1), "oom"))
    answer = judge_runs(runs, Gate(fail_on_regression=True))
    answer.comparisons[0] = replace(answer.comparisons[0], advice=Advice("to settle it:", "benchtrack run custom"))
    answer.notes = [Reason(ReasonKind.OWN_VARIANTS_COMPARED)]
    return answer


def tuned_answer():
    runs = together(
        variant("plain", 100), variant("quick", 50), variant("slow", 80, rounds=1), variant("rough", 9, 0.5)
    )
    outcomes = [("behind", "2.00x slower"), ("best", ""), ("behind", "1.60x slower"), ("ruled out", "too rough")]
    for run, (outcome, reason) in zip(runs, outcomes, strict=True):
        run.tuned = TuningRecord(
            "latency_ms", TuningLimits([Limit.parse("accuracy>=0.8")]), outcome, reason, is_confirmed=outcome == "best"
        )
        run.invocation = replace(run.invocation, command="benchtrack run custom --set=name=plain,quick")
    answer = judge_runs(runs)
    answer.loading_code = "import torch\nflags = 1 | 2\n"
    return answer


def history():
    runs = [made_up("nightly", ms, run_id=f"{night:032}") for night, ms in enumerate([10] * 4 + [13] * 4)]
    latency = find_workload("custom").main_speed
    return History("custom", latency, "default", find_series(runs, latency, ["default"], 0.02), {}, [], ["other"])


REPORTS = {
    "compare": lambda: answer_report(gated_answer(), ReportOptions(), [Fact("in MLflow", "http://127.0.0.1:1/#/a")]),
    "tune": lambda: answer_report(tuned_answer(), ReportOptions()),
    "lone run": lambda: answer_report(judge_runs([made_up()], Gate.parse(limit="latency_ms<=5")), ReportOptions()),
    "show": lambda: show_report([made_up(command="benchtrack run custom")]),
    "history": lambda: history_report(history()),
}


@pytest.mark.parametrize("command", REPORTS)
def test_every_format_has_all_the_text_of_a_report(command):
    report = REPORTS[command]()
    for section in report.sections:
        section.pictures = []
    report.appendix = list
    expected = [without_spaces(text) for text in texts_of(report) if text]
    assert len(expected) > 10
    for name, draw in FORMATS.items():
        shown = without_spaces(draw(report))
        assert [text for text in expected if text not in shown] == [], name


def test_the_page_of_tune_says_why_the_others_lost_and_asks_for_no_more_rounds():
    answer = tuned_answer()
    page = render(answer_report(answer, ReportOptions()), "html")
    for text in (visible(page), describe(answer)[answer.runs[0].invocation.id]):
        assert "Why the others lost" in text and "too rough" in text and "flags = 1 | 2" in text
        assert "accuracy>=0.8" in text and text.count("benchtrack run custom") == 1
        assert "more rounds" not in text and "not settled" not in text
    assert "slow against plain: behind after 1 round of the race" in page


def test_pictures_have_axes_and_keep_users_text_as_text():
    runs = together(variant("$a$ <b>&", 100, 0.9), variant(HOSTILE, 50, 0.8))
    report = answer_report(judge_runs(runs, Gate.parse(limit="accuracy>=0.7")), ReportOptions())
    pictures = [picture for section in (*report.sections, *report.appendix()) for picture in section.pictures]
    drawn = [ElementTree.fromstring(as_svg(picture)) for picture in pictures]
    trade_off, intervals, samples = ({text.text for text in one.iterfind(".//{*}text")} for one in drawn)
    assert {"$a$ <b>&", "gain in latency_ms", "accuracy, where higher is better", "accuracy>=0.7", "2x"} <= trade_off
    assert {"latency_ms", "accuracy", "1x", "2x"} <= intervals
    assert {"$a$ <b>&", "latency_ms", "60", "100"} <= samples
    assert all(one.find(".//{*}img") is None for one in drawn)
    assert printable(HOSTILE) in visible(page := render(report, "html")) and "<img" not in page


def test_a_report_without_pictures_imports_no_matplotlib(tmp_path):
    ResultFile(tmp_path / "r.json", together(variant("a", 100), variant("b", 50, 0.8))).save()
    code = """
import io, sys, benchtrack
for form in ("table", "markdown", "json"):
    benchtrack.compare("r.json").write(io.StringIO(), form)
print("matplotlib" in sys.modules)
"""
    assert shell(sys.executable, "-c", code).out == "False\n"


@pytest.mark.parametrize("gate", [Gate(), Gate.parse(limit="latency_ms<=200"), Gate(fail_on_regression=True)])
def test_a_pair_is_compared_once_for_its_speedups_gate_ranking_and_descriptions(gate):
    with mock.patch.object(comparison, "differences_of", wraps=comparison.differences_of) as each_comparison:
        answer = analyze(together(made_up("a", 100), made_up("b", 50)), gate)
        descriptions = describe(answer)
    assert each_comparison.call_count == 1 and len(descriptions) == 3
    assert answer.runs[1].speedups["latency_ms"].ratio == answer.best.goal.ratio == pytest.approx(2, rel=0.01)


@pytest.mark.parametrize("kind", ReasonKind)
def test_every_kind_of_reason_has_words(kind):
    check = LimitCheck(Limit.parse("peak_memory_mib=5%"), 120, 105, looks_beyond=True, is_unclear=False)
    row = Row("a", PEAK_MEMORY, 100, 120, "worse", 1 / 1.2, limit_check=check)
    text = reason_text(Reason(kind, "a {message}", ("name",), "oom", 2, 1, row))
    assert text and "{" not in text.replace("{message}", "")


def test_a_metric_named_like_a_part_of_the_gate_is_still_named():
    runs = together(made_up("a"), made_up("b"))
    for run, value in zip(runs, (1, 5), strict=True):
        run.definitions.append(Metric("run", "quality", exact=True))
        run.cases[0].metrics["run"] = value
    report = answer_report(judge_runs(runs, Gate(fail_on_regression=True, metric=["run"])), ReportOptions())
    assert "b: default run is worse" in render(report, "table")


def test_a_note_is_left_out_only_if_the_gate_gives_that_very_reason():
    runs = together(made_up("a"), failing(made_up("b"), "oom"), made_up("c"))
    runs[2].notes.append("its cache was cold: b")
    text = render(answer_report(judge_runs(runs, Gate(fail_on_regression=True)), ReportOptions()), "table")
    assert text.count("the reason") == 1 and "its cache was cold: b" in text


def test_a_failure_that_the_gate_does_not_give_is_noted_though_another_has_the_same_words():
    runs = together(made_up("a", cases="xy"), made_up("b", cases="xy"), made_up("c", cases="xy"))
    for case in (runs[0].cases[0], runs[1].cases[1]):
        case.status, case.reason, case.metrics = "oom", "the reason", {}
    text = render(answer_report(judge_runs(runs, Gate(fail_on_regression=True)), ReportOptions()), "table")
    assert "b: y broke (oom: the reason)" in text and "a: x: oom: the reason" in text and text.count("the reason") == 2


def test_equal_messages_are_said_once():
    named = [("a", "x"), ("b", "y"), ("b", "x"), ("a", "x"), (None, "z")]
    assert said_once(named) == ["a, b: x", "b: y", "z"]
    assert said_once(named, everyone=2) == ["x", "b: y", "z"]
    assert said_once(named, most_names=1)[0] == "a and 1 more: x"
