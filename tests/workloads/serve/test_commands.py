"""The other commands take runs of `serve` as they take any workload's. These tests use the double and a real store."""

import json
import re
import shlex
from pathlib import Path

import pytest
from server_double import Behaviour, serving
from simulated_serving import SimulatedServer, simulate
from support import all_runs

from benchtrack.results.result import Identity, Invocation
from benchtrack.results.result_file import ResultFile

pytestmark = pytest.mark.slow

SHORT = ("--context-length", 20, "--max-new-tokens", 2, "--samples", 20, "--warmup", 0)


def double(first_ms):
    """Its requests take so long that the client's lateness is harmless on a busy machine too."""
    return Behaviour(slots=32, first_ms=first_ms, token_ms=5)


def test_a_run_in_mlflow_and_as_a_baseline(cli, store):
    how = double(250)
    words = (*SHORT, "--slo", "ttft_ms<=30000", "--rates", 40, "--rounds", 2, "--price-per-hour", 2)
    with serving(how) as url:
        cli("run", "serve", "--model", url, *words, "--tag", "before", "--limit", "ttft_p50_ms<=700")
        (before,) = all_runs(store)
        how.first_ms = 750
        repeating = cli("show", before.info.run_id).out.partition("To repeat it:")[2]
        cli(*shlex.split(repeating)[1:], "--limit", "ttft_p50_ms<=700", code=1)
        compared = cli("compare", "--baseline", "before", "--limit", "ttft_p50_ms=50%", code=1)
        assert re.search(r"ttft_p50_ms +\d+\.\d +\d+\.\d +[\d.]+x slower", compared.out)
        cli("compare", "--baseline", "before", "--output", "a.html")
        rerun = cli("compare", "--baseline", "before", "--rerun", "--trust-stored-code", "--rounds", 1)
        assert "taking turns" in rerun.out

    names = {key.partition("/")[0] for key in before.data.metrics}
    assert {"ttft_p50_ms", "goodput_per_s", "slo_share", "output_tokens_per_s", "cost_per_million_tokens"} <= names
    assert "may meet your objective at every given rate" in before.data.tags["mlflow.note.content"]
    artifacts = Path(store.download_artifacts(before.info.run_id, ""))
    assert (artifacts / "latency.png").stat().st_size > 0
    table = json.loads((artifacts / "latency.table.json").read_text())
    (row,) = (dict(zip(table["columns"], row, strict=True)) for row in table["data"])
    assert (row["rate_per_s"], row["slo_share"]) == (40, 1) and row["ttft_p50_ms"] >= 250
    assert "Latency against load" in Path("a.html").read_text()
    assert "serve: ttft_p50_ms/" in cli("history").out


def test_tune_finds_the_quicker_of_the_listed_servers(cli, store):
    with serving(double(750)) as slow, serving(double(250)) as quick:
        words = (*SHORT, "--rates", 40, "--budget", "5min", "--margin", "20%")
        printed = cli("tune", "serve", "--model", f"{slow},{quick}", *words).out
    assert printed.startswith(f"port {quick.split(':')[2].removesuffix('/v1')} is the fastest")
    assert re.search(r"^picture:? +\S+latency\.png$", printed, re.M)


def upload_as_of(cli, day, answer):
    (run,) = answer.runs
    run.invocation = Invocation(f"day{day}")
    run.started_ms = run.updated_ms = (day + 1) * 86_400_000
    run.identity = Identity("variant", "settings")
    ResultFile(Path("run.json"), [run]).save()
    cli("upload", "run.json")


@pytest.mark.parametrize(("first_ms", "code"), [(20, 1), (12, 0)])
def test_a_history_fails_when_the_capacity_falls_and_not_when_it_rises(cli, store, first_ms, code):
    for day in range(6):
        server = SimulatedServer(first_ms=16 if day < 3 else first_ms)
        upload_as_of(cli, day, simulate(server, slo="ttft_ms<=30", samples=400, rounds=3))
    printed = cli("history", "--fail-on-regression", code=code).out
    assert "capacity_per_s" in printed and ("slower" if code else "faster") in printed


def test_a_history_marks_upper_bounds_passes_none_and_takes_another_budget_for_no_change(cli, store):
    for day in range(9):
        upload_as_of(cli, day, simulate(SimulatedServer(), slo="ttft_ms<=100", budget=5 if day < 3 else 60))
    printed = " ".join(cli("history", "--fail-on-regression", code=3).out.split())
    assert "no lasting change" in printed and printed.count("≤") == 9
    assert "only bounds" in printed and "--budget, --samples or --rounds changed" in printed
    points = json.loads(cli("history", "--format", "json").out)["points"]
    assert all(point["is_bound"] for point in points)
    assert points[0]["value"] > 1.04 * points[-1]["value"]  # within one series, this would be a step
