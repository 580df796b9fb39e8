"""No file that a command writes replaces an input, or has a name that promises another format."""

import gzip
import os
from pathlib import Path
from unittest import mock

import pytest
import scripted_bench
from support import ONCE, PROJECT, SLEEPER, made_up, together, upload, write

from benchtrack.analysis.answer import judge_runs
from benchtrack.commands.comparisons import Comparisons, write_report
from benchtrack.measuring.destinations import Destination, Kind, check_destinations
from benchtrack.report.options import ReportOptions
from benchtrack.results.result_file import ResultFile, read_result_file
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import Gate

RUN = "run custom --target bench.py --no-track --set ms=1,2"
REFUSALS = {
    f"{RUN} --output bench.py": "an input of --target",
    f"{RUN} --report bench.py --format json": "an input of --target",
    f"{RUN} --report linked.txt": "an input of --target",
    f"{RUN} --report hard.txt": "an input of --target",
    f"{RUN} --report mentioned.csv": "is no report of benchtrack's",
    f"{RUN} --report prompt.md": "is no report",
    f"{RUN} --set rows=rows.txt --report rows.txt": "an input of --set",
    f"{RUN} --set rows=data --report data/labels.csv --dry-run": "is no report",
    f"{RUN} --report library.py": "no report has the format of library.py",
    f"{RUN} --output config.json": "is no result file",
    f"{RUN} --output empty.json": "is no result file",
    f"{RUN} --output Makefile": "is no result file",
    f"{RUN} --report config.json": "is no report",
    f"{RUN} --report old.json": "is no report",
    f"{RUN} --output new.json --report ./new.json": "name the same file",
    f"{RUN} --output why.html": "for a report use --report why.html",
    f"{RUN} --report why.png": "end it in one of",
    f"{RUN} --baseline old.json --output old.json": "an input of --baseline",
    "run custom --target bench.py --tracking-uri sqlite:///store --output store": "the MLflow store",
    "run inference --prompts rows.txt --quant none,4bit --report rows.txt": "an input of --prompts",
    "run profile --target bench.py --export-trace bench.py": "an input of --target",
    "run profile --export-trace old.json": "is no trace",
    "run profile --export-trace prompts.gz": "is no trace",
    "run profile --export-trace t.json": "t-1-default.json",
    "compare old.json --output notes.md": "is no report",
    "compare old.json --output notes.txt": "is no report",
    "compare old.json --output commented.json": "is no report",
    "history --output cat.png": "is no plot",
    "run microbench --output-dir out --report out/results.csv": "name the same file",
    "tune custom --target bench.py --set ms=1,2 --report bench.py": "an input of --target",
    "tune custom --target bench.py --set ms=1,2 --output why.md": "--report why.md",
    "suite suite.yaml --output suite.yaml": "an input of the suite",
    "suite suite.yaml --output bench.py --dry-run": "an input of --target",
    "suite suite.yaml --output why.html": "benchtrack compare",
    "compare old.json --output old.json": "is no report",
    "compare old.json --rerun --output rows.txt": "an input of --set",
}


def contents():
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


@pytest.mark.parametrize(("command", "cause"), REFUSALS.items())
def test_it_is_refused_before_anything_is_measured_or_written(cli, command, cause):
    write("bench.py", "def build(**unused): return open('mentioned.csv').read")
    write("suite.yaml", "benchmarks: [{workload: custom, target: bench.py}]")
    write("config.json", '{"size": 1}')
    for name in ("library.py", "mentioned.csv", "rows.txt", "data/labels.csv", "Makefile", "cat.png"):
        write(name, "precious")
    write("empty.json", "{}")
    write("t-1-default.json", '{"mine": 1}')
    write("notes.md", "### Notes\n\n| a |\n|---|\n")
    write("notes.txt", "Notes\n─────\n")
    write("commented.json", "// mine\n{}")
    Path("prompts.gz").write_bytes(gzip.compress(b"precious"))
    write("prompt.md", "### Instruction:\nSay hello.\n")
    os.symlink("bench.py", "linked.txt")
    os.link("bench.py", "hard.txt")
    ResultFile(Path("old.json"), together(made_up("a"), made_up("b", settings={"set.rows": "rows.txt"}))).save()
    before = contents()
    assert cause in cli.refusal(*command.split()) and contents() == before


def test_the_same_command_writes_its_files_again(cli, monkeypatch):
    scripted_bench.install(monkeypatch)
    write("bench.py", SLEEPER.replace("ms=12", "ms, rows"))
    write("data/rows.txt", "")
    for _ in range(2):
        cli(*RUN.split(), *ONCE, "--set", "rows=data", "--output", "data/out.json", "--report", "data/r.md")
        assert "ms=2" in Path("data/r.md").read_text()


def may_be_replaced(report):
    """Raises BadInput if benchtrack does not recognize the file as a report of its own."""
    check_destinations([Destination("--report", report, Kind.REPORT)], {})
    return Path(report).stat().st_size > 0


@pytest.mark.parametrize("report", ["r.json", "r.html", "r.md", "r.csv", "r.txt"])
def test_the_report_of_a_lone_runs_gate_can_be_written_again(cli, monkeypatch, report):
    monkeypatch.setenv("FORCE_COLOR", "1")
    scripted_bench.install(monkeypatch)
    cli("run", "custom", "--target", "t.py", *ONCE, "--no-track", "--limit=latency_ms<=1e6", "--report", report)
    assert may_be_replaced(report)


@pytest.mark.parametrize("report", ["r.md", "r.txt"])
def test_a_lone_runs_report_with_its_workloads_own_table_can_be_written_again(cli, report):
    run = read_result_file(PROJECT / "tests/stored/6cfb2d2/microbench.json")[0]
    gate = Gate.parse(limit="eager_ms<=1e6")
    write_report(Comparisons(judge_runs([run], gate), ReportOptions.of(gate)), report, None)
    assert "shape" in Path(report).read_text() and may_be_replaced(report)


@pytest.mark.parametrize("report", ["summary", "r.md", "r.htm", "r.csv", "r.json"])
@pytest.mark.parametrize("name", ["inference", "inference-predicted", "microbench", "duplex", "tune", "train_fit"])
def test_every_kind_of_report_can_be_written_again(cli, name, report):
    cli("compare", PROJECT / f"tests/stored/6cfb2d2/{name}.json", "--output", report)
    assert may_be_replaced(report)


@pytest.mark.parametrize("report", ["r.md", "r.txt"])
def test_a_report_is_known_by_its_mark_whatever_its_words_and_length(cli, report):
    answer = judge_runs([made_up()], Gate.parse(limit="latency_ms<=5"))
    with mock.patch("benchtrack.report.gate.gate_summary", return_value="other words"):
        write_report(Comparisons(answer, ReportOptions()), report, None)
    mark = Path(report).read_text().splitlines()[-1]
    assert may_be_replaced(report)
    write(report, f"### {'x' * 3_000_000}\n{mark}\n")
    assert may_be_replaced(report)
    write(report, f"### A report\n{mark}\nMy own thoughts on it.\n")
    with pytest.raises(BadInput, match="is no report"):
        may_be_replaced(report)


@pytest.mark.parametrize(
    "start",
    [
        "b is the fastest: 2.00x faster than a\n\ncustom on cpu\nvariant  speed\n──────────────\n",
        "### b is the fastest: 2.00x faster than a\n\ncustom on cpu\n\n| variant | speed |\n|---|---|\n",
        "gate passed: of 1 item, 1 passed, 0 unclear\n",
        "### the gate could not judge everything: of 1 item, 0 passed, 0 unclear, 1 not judged\n",
    ],
)
def test_a_report_of_the_release_has_no_mark_and_can_be_written_again(cli, start):
    write("report", start)
    assert may_be_replaced("report")


@pytest.mark.parametrize("picture", ["h.png", "h.svg", "h.pdf"])
def test_a_historys_plot_is_drawn_again(cli, store, picture):
    upload(cli, made_up())
    for _ in range(2):
        assert "wrote" in cli("history", "--output", picture).err
