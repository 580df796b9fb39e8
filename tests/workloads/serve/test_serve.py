"""The options of `serve`, and whole runs against the double and a real llama-server."""

import json
import os
import signal
import subprocess
import time

import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from server_double import Behaviour, serving
from support import BIN, cases_of, free_port, write

from benchtrack.spec.errors import BadInput
from benchtrack.spec.plan import make_plan, restore_variant
from benchtrack.workloads.serve import WORKLOAD, planning
from benchtrack.workloads.serve.objective import LATENCIES, Objective, parse_slo
from benchtrack.workloads.serve.options import ServeSettings, case_names

URL = "http://127.0.0.1:1/v1"  # only planned, and never asked
SHORT = ("--context-length", 20, "--max-new-tokens", 3, "--samples", 20)


def slow_double(**how):
    """Its first token takes so long that the client's lateness is harmless on a busy machine too."""
    return Behaviour(first_ms=250, token_ms=5, **how)


def loaded_prompts(how):
    """Returns the prompts of the requests for several tokens, which are the load."""
    return [body.get("prompt") or body["messages"][0]["content"] for body in how.requests if body["max_tokens"] > 1]


@given(st.dictionaries(st.sampled_from(LATENCIES), st.integers(1, 10**9).map(lambda n: n / 1000), min_size=1))
def test_an_objective_has_one_spelling_which_gives_its_bounds_back(bounds):
    text = parse_slo(" , ".join(f"{name} <= {bound}" for name, bound in bounds.items()))
    assert Objective.of({"slo": text, "attainment": 0.9}) == Objective(bounds, 0.9)
    assert parse_slo(",".join(reversed(text.split(",")))) == text


def test_a_request_must_meet_every_bound():
    objective = Objective({"ttft_ms": 500, "tpot_ms": 50})
    assert objective.is_met_by({"ttft_ms": 500, "tpot_ms": 50})
    assert not objective.is_met_by({"ttft_ms": 1, "tpot_ms": 51})
    assert not objective.is_met_by({"ttft_ms": 501, "tpot_ms": 1})
    assert not Objective().is_met_by(None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"model": None}, "serve needs --model"),
        ({"model": "org/name"}, "a server's URL, such as"),
        ({"model": "folder/lost.gguf"}, "no file"),
        ({"slo": "ttft_ms"}, "a shell needs quotes"),
        ({"slo": "ttft_ms>=5"}, "expected upper bounds"),
        ({"slo": "ttft<=5"}, "ttft_ms"),
        ({"slo": "ttft_ms<=nan"}, "a number from"),
        ({"slo": "ttft_ms<=0"}, "a number from"),
        ({"slo": "ttft_ms<=5,ttft_ms<=6"}, "two bounds"),
        ({"slo": "tpot_ms<=5", "max_new_tokens": 1}, "one token has no tpot_ms"),
        ({"slo": "ttft_ms<=5", "attainment": "100%"}, "from 50% to 99.9%"),
        ({"attainment": "90%"}, "must meet --slo"),
        ({"rates": "0"}, "--rates"),
        ({"rates": range(1, 60)}, "the limit is 50"),
        ({"price_per_hour": -1}, "--price-per-hour"),
        ({"samples": 5}, "from 20"),
        ({"slots": 2}, "needs a GGUF file"),
        ({"enable_profiler": True}, "cannot see into a server"),
        ({"precision": "2%"}, "a larger --budget"),
        ({"text_column": "a"}, "--prompts"),
    ],
)
def test_bad_input_is_refused_with_its_cause(options, cause):
    with pytest.raises(BadInput) as refusal:
        make_plan(WORKLOAD, {"model": URL} | options)
    assert cause in str(refusal.value)


def test_a_limit_on_a_figure_that_the_run_cannot_have_is_refused(cli):
    assert "capacity_per_s needs --slo" in cli.refusal("run", "serve", "--model", URL, "--limit", "capacity_per_s>=1")


def test_slots_make_variants_only_of_a_file_and_each_variant_can_be_planned_again():
    plan = make_plan(WORKLOAD, {"model": [URL, str(write("a.gguf", ""))], "slots": "1,2", "slo": "ttft_ms<=5"})
    assert [variant.settings.slots for variant in plan.variants[1:]] == [1, 2]
    for variant in plan.variants:
        assert restore_variant(WORKLOAD, variant.settings).settings == variant.settings


def test_another_objective_is_another_case():
    def names(**options):
        return list(case_names(ServeSettings(make_plan(WORKLOAD, {"model": URL} | options).variants[0].settings)))

    assert names(slo="tpot_ms<=50,ttft_ms<=500") == ["ctx128-ttft500-tpot50"]
    assert names(slo="ttft_ms<=500", attainment="99.9%") == ["ctx128-ttft500-at99.9"]
    assert names(rates="2,0.5") == ["rate0.5-ctx128", "rate2-ctx128"]


def test_two_servers_take_turns_on_the_same_prompts_and_none_is_repeated(cli):
    write("prompts.jsonl", "\n".join(json.dumps({"prompt": f"question {number}"}) for number in range(7)))
    one, other = slow_double(), slow_double()
    words = ("--prompts", "prompts.jsonl", "--max-new-tokens", 3, "--samples", 20, "--rates", 40, "--rounds", 2)
    with serving(one) as first, serving(other) as second:
        runs = cli.measure("serve", "--model", f"{first},{second}", *words, "--warmup", 0, "--price-per-hour", 1)
    sent, sent_to_other = loaded_prompts(one), loaded_prompts(other)
    assert len(set(sent + sent_to_other)) == len(sent + sent_to_other)
    if len(sent) == len(sent_to_other) == 40:  # on a busy machine a probe may have been repeated
        assert sorted(text.split("\n")[1] for text in sent) == sorted(text.split("\n")[1] for text in sent_to_other)
    assert 40 <= len(sent) <= 120
    for run in runs:
        figures = cases_of(run)["rate40-prompts"]["metrics"]
        assert figures["ttft_p50_ms"] >= 250
        assert "ttft_p95_ms" not in figures
        assert figures["cost_per_million_tokens"] == pytest.approx(1e6 / 3600 / figures["output_tokens_per_s"])
        assert (figures["failed_share"], figures["new_tokens"]) == (0, 3)
        assert not cases_of(run)["rate40-prompts"].get("disturbed")


@pytest.mark.slow
def test_a_capacity_is_found_within_the_bound_of_the_dry_run(cli):
    how = slow_double(slots=2)
    words = (*SHORT, "--slo", "ttft_ms<=30000", "--rounds", 1)
    with serving(how) as url:
        cli("run", "serve", "--model", url, *words, "--dry-run")
        assert not how.keys and not how.requests
        (run,) = cli.measure("serve", "--model", url, *words, "--budget", 90, "--limit", "capacity_per_s>=1", code=3)
    assert run["budget_s"] == 90
    figures = cases_of(run)["ctx20-ttft30000"]["metrics"]
    assert figures["capacity_per_s"] == figures["saturated_per_s"] == pytest.approx(how.saturated_per_s(3), rel=0.3)
    assert figures["needed_requests"] > figures["requests_per_probe"] == 20
    plan = make_plan(WORKLOAD, {"model": url, "samples": 20, "slo": "ttft_ms<=30000", "rounds": 1})
    assert len(how.requests) <= planning.traffic_bound(plan, ServeSettings(plan.variants[0].settings)).requests


def test_a_failing_or_absent_server_costs_only_its_own_variant(cli):
    failing = Behaviour(fails_after=5)
    with serving(slow_double()) as sound_url, serving(failing) as failing_url:
        models = f"{sound_url},{failing_url},http://127.0.0.1:{free_port()}/v1"
        words = ("--max-new-tokens", 3, "--samples", 60, "--rates", "100,200", "--rounds", 1)
        sound, failed, absent = cli.measure("serve", "--model", models, *words, code=(0, 1))
    assert sound["cases"][0]["status"] == "ok"
    assert [case["status"] for case in failed["cases"]] == ["failed", "failed"]
    assert "sustained errors" in failed["cases"][0]["reason"]
    assert len(loaded_prompts(failing)) <= 62
    assert "cannot reach" in absent["cases"][0]["reason"]


@pytest.mark.slow
def test_ctrl_c_cancels_what_is_in_flight():
    how = Behaviour(token_ms=50)
    with serving(how) as url:
        words = ["--rates", "20", "--max-new-tokens", "2000", "--warmup", "0", "--no-track"]
        with subprocess.Popen([BIN / "benchtrack", "run", "serve", "--model", url, *words]) as process:
            while how.most_at_once < 5 and process.poll() is None:
                time.sleep(0.05)
            os.kill(process.pid, signal.SIGINT)
            assert process.wait(60) == 130
        deadline = time.monotonic() + 30
        while how.abandoned < len(loaded_prompts(how)) and time.monotonic() < deadline:
            time.sleep(0.05)
    assert how.abandoned == len(loaded_prompts(how)) >= 5


@pytest.mark.slow
def test_a_gguf_file_starts_its_own_server_with_slots(cli, peaked_gguf):
    # The requests queue for so long that the client's lateness is harmless on a busy machine too.
    words = ("--context-length", 30, "--max-new-tokens", 200, "--samples", 20, "--rates", 500, "--rounds", 2)
    runs = cli.measure("serve", "--model", peaked_gguf, "--slots", "1,2", "--threads", 1, *words)
    for run in runs:
        (case,) = run["cases"]
        figures = case["metrics"]
        assert (figures["prompt_tokens"], figures["new_tokens"], figures["failed_share"]) == (30, 200, 0)
        assert run["metrics"]["weights_mib"] > 0
    assert not [child for child in psutil.Process().children(recursive=True) if child.name() == "llama-server"]
