"""What a user sees while waiting: the time that is left, and the bar."""

import io
import sys

import pytest
import scripted_bench
from rich.text import Text

from benchtrack.models.download_progress import reporting_bar
from benchtrack.runner.progress import StderrProgress, TimeLeft


def compiles_once(at, **arguments):
    return 120_000 if at.round == 1 else 300


@pytest.mark.parametrize("set_up", [scripted_bench.instantly, compiles_once])
@pytest.mark.parametrize(
    ("words", "is_one_figure"),
    [
        (("--rounds", 6, "--set", "ms=2000"), True),
        (("--rounds", 4, "--set", "ms=100,110"), True),  # most of its time is the long round
        (("--rounds", 2, "--budget", 200, "--set", "ms=500"), True),
        (("--set", "ms=3000"), True),
        (("--set", "ms=300"), False),
        (("--set", "ms=100,150"), False),
        (("--set", "wobble=0,0.2"), False),
    ],
)
def test_the_time_left_is_right_from_the_second_round_on(cli, monkeypatch, set_up, words, is_one_figure):
    clock = scripted_bench.install(monkeypatch, set_up=set_up).clock
    steps = []
    monkeypatch.setattr(
        StderrProgress, "step", lambda _, text, done, total, left=None: steps.append((text, clock.monotonic(), left))
    )
    cli.measure("custom", "--target", "t.py", *words)
    estimates = [(text, clock.monotonic() - at_s, left) for text, at_s, left in steps if "round 1 " not in text]
    assert estimates
    for text, true_s, left in estimates:
        assert left.least_s / 1.4 <= true_s <= 1.4 * left.most_s, text
        if is_one_figure and "round 2 " not in text and left.least_s > 10:
            assert str(left).startswith("about"), text


def test_a_wide_range_is_not_told_as_one_figure():
    told = [str(TimeLeft(*ends)) for ends in ((40, 40), (20, 45), (0, 600))]
    assert told == ["about 40 s left", "20 s to 45 s left", "at most 10 min left"]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("columns", [40, 100])
def test_the_bar_keeps_to_one_line_and_keeps_its_estimate(monkeypatch, columns):
    monkeypatch.setattr(sys, "stderr", Terminal())
    for name, value in {"COLUMNS": str(columns), "TERM": "xterm", "NO_COLOR": "1"}.items():
        monkeypatch.setenv(name, value)
    progress = StderrProgress()
    progress.step("round 2 of 4: [red]a case with a long name", 1, 2, TimeLeft(30, 30))
    line = Text.from_ansi(sys.stderr.getvalue().removeprefix("\r\x1b[K")).plain
    assert len(line) < columns and line.endswith(", about 30 s left") and "\n" not in sys.stderr.getvalue()
    assert line.count("━") + line.count("-") == {40: 4, 100: 12}[columns]
    assert ("[red]a case with a long name" in line) == (columns == 100)
    progress.close()
    assert sys.stderr.getvalue().endswith("\r\x1b[K")


def test_a_download_reports_its_bytes_and_not_its_files():
    reported = []
    bar = reporting_bar(lambda *counts: reported.append(counts))
    received, written, files = (bar(total=100, unit=unit, mininterval=0) for unit in ("B", "B", "it"))
    for one, count in ((files, 90), (received, 40), (written, 10), (written, 90)):
        one.update(count)
    assert reported == [(40, 100), (100, 100)]
