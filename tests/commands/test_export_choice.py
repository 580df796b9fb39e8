"""Which variant `export` takes for RUN, and when it refuses. The runs are made up, and nothing is loaded."""

import json
import os
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest
from support import made_up, together, upload, write

import benchtrack
from benchtrack.measuring.exporting import restoring
from benchtrack.measuring.exporting.winner import find_winner, winner_among
from benchtrack.results.result_file import ResultFile, read_result_file
from benchtrack.spec.gate import Gate
from benchtrack.spec.plan import make_plan
from benchtrack.tracking.lookup import Lookup
from benchtrack.tracking.store import Store
from benchtrack.workloads.hub_models import downloading
from benchtrack.workloads.registry import find_workload

SERVER = "http://127.0.0.1:9/v1"  # it is refused before anything is sent


def variant(name, ms=100.0, mib=500.0, workload="forward", **options):
    declared = find_workload(workload)
    run = made_up(name, ms, definitions=list(declared.metrics))
    run.workload = workload
    run.settings = dict(make_plan(declared, options).variants[-1].settings)
    run.cases[0].samples["peak_memory_mib"] = [[mib]] * run.rounds
    run.cases[0].metrics["peak_memory_mib"] = mib
    return run


def saved(*runs, gate=None, command=""):
    for run in together(*runs):
        run.invocation = replace(run.invocation, gate=gate, command=command)
    ResultFile(Path("runs.json"), runs).save()
    return read_result_file("runs.json")


def three():
    return variant("plain"), variant("quick", 70), variant("quickest", 50, mib=900)


def test_a_parent_stands_for_its_best_and_a_variant_for_itself(cli, store):
    plain, quick, quickest = upload(cli, *together(*three()))
    parent = store.get_run(plain).data.tags["mlflow.parentRunId"]

    def found(named):
        return find_winner(Lookup(Store(None), None), named)

    assert (found(parent).run.run_id, found(plain[:8]).run.name) == (quickest, "plain")
    assert found(quick).comparison.main_row.ratio == pytest.approx(100 / 70, rel=0.01)
    assert found(plain).comparison is None
    store.delete_run(plain)
    assert "its baseline or all other variants are deleted" in cli.refusal("export", parent, "best")
    assert found(quick).comparison is None


def test_the_best_is_within_the_limits_that_its_command_had():
    assert winner_among(saved(*three())).run.name == "quickest"
    assert winner_among(saved(*three(), gate=Gate.parse(limit="peak_memory_mib<=600"))).run.name == "quick"


def test_a_measurement_stores_its_gate(monkeypatch):
    import scripted_bench

    scripted_bench.install(monkeypatch)
    options = {"target": "t.py", "set": {"ms": [100, 50]}, "device": "cpu", "rounds": 2, "limit": "latency_ms<=70"}
    benchtrack.run("custom", no_track=True, output="out.json", margin="5%", **options)
    gate = read_result_file("out.json")[0].invocation.gate
    assert (list(gate.limit), gate.margin) == (Gate.parse(limit="latency_ms<=70").limit, 0.05)


def test_an_unsettled_speed_is_refused_with_the_variants_to_choose_from(cli, store):
    noisy = variant("other", 85)
    noisy.cases[0].samples["latency_ms"] = [[ms] * 3 for ms in (60, 120, 85, 70, 110)]
    plain, other = upload(cli, *together(variant("plain"), noisy))
    refusal = cli.refusal("export", store.get_run(plain).data.tags["mlflow.parentRunId"], "best")
    assert "has no best variant to export: " in refusal and "speed not settled" in refusal
    assert f"{other[:8]} (other)" in refusal
    assert not Path("best").exists()


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ({"gate": Gate.parse(limit="peak_memory_mib<=100")}, "No variant is within your limits"),
        ({"command": "benchtrack run forward --limit accuracy=1%"}, "its limits were not stored"),
    ],
)
def test_without_a_variant_that_is_known_to_keep_the_limits(cli, stored, cause):
    saved(*three(), **stored)
    assert cause in cli.refusal("export", "runs.json", "best")


def failed():
    run = variant("broken")
    run.cases[0] = replace(run.cases[0], status="oom", reason="out of memory", metrics={}, samples={})
    return run


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: [made_up("mine")], "only inference and forward have a model to export"),
        (lambda: [variant("remote", workload="inference", model=SERVER)], "a server has nothing to export"),
        (lambda: [variant(name, workload="inference", model=SERVER) for name in "ab"], "a server has nothing"),
        (lambda: [variant("guess", workload="inference", predict=True)], "a prediction has loaded no weights"),
        (lambda: [failed()], "was not measured, so there is nothing to export: out of memory"),
        (lambda: [variant("own code", trust_remote_code=True)], "add --trust-stored-code"),
    ],
)
def test_what_cannot_be_exported(cli, make, cause):
    saved(*make())
    assert cause in cli.refusal("export", "runs.json", "best")
    assert os.listdir() == ["runs.json"]


def test_bad_arguments(cli):
    write("full/notes.txt", "mine")
    assert "full is not empty" in cli.refusal("export", "any", "full")
    assert "there is no file gone.json" in cli.refusal("export", "gone.json", "best")
    for run, folder in [(None, "best"), ("any", ""), ("any", 3)]:
        with pytest.raises(benchtrack.BadInput, match="expected"):
            benchtrack.export(run, folder)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["forward", "--export", "full"], "full is not empty"),
        (["forward", "--export", "best", "--report", "best/why.html"], "must stay empty, and --report writes into it"),
        (["inference", "--export", "best", "--model", SERVER], "a server has nothing to export"),
    ],
)
def test_tune_refuses_before_its_search(cli, words, cause):
    write("full/notes.txt", "mine")
    refusal = cli.refusal("tune", *words)
    assert refusal.startswith("error: --export: ") and cause in refusal
    assert os.listdir() == ["full"]


def test_a_stored_variant_is_planned_at_its_revision_with_the_files_of_this_clone():
    run = variant("plain", inputs=write("old/data/queries.csv", "query\nrain\n"), text_column="query")
    run.config.revision = "0123abcd" * 5
    run.settings["python"] = str(Path("old/venv/python").absolute())
    Path("old").rename("new")

    lost = restoring.restore(run, None)
    settings = lost.plan.variants[0].settings
    assert (settings["inputs"], settings["text_column"], settings["python"]) == (None, None, None)
    assert (settings["revision"], lost.missing_files) == (run.config.revision, [run.settings["inputs"]])

    os.chdir("new")
    write("queries.csv", "another file of that name")
    found = restoring.restore(run, None)
    assert (found.plan.variants[0].settings["inputs"], found.missing_files) == (os.path.abspath("data/queries.csv"), [])


def test_a_local_model_that_is_gone(cli):
    run = variant("plain")
    run.settings["model"] = str(Path("elsewhere/mine").absolute())
    saved(run)
    assert "which is not here; put mine there or into the working directory" in cli.refusal("export", "runs.json", "x")


def test_an_adapter_of_mlflow_is_refused_once_its_base_has_changed():
    base = write("base/config.json", "{}").absolute().parent
    write("adapter/adapter_config.json", json.dumps({"base_model_name_or_path": str(base)}))
    fetched = SimpleNamespace(location=os.path.abspath("adapter"), hub_revision=None, uri="models:/ranker/1")

    def resolved_with(weights):
        write("base/model.safetensors", weights)
        run = variant("plain")
        session = SimpleNamespace(job=SimpleNamespace(fetched_model=fetched), findings=run, untimed=None)
        run.config.revision = downloading.find_model(session, weights=False).revision
        return run

    stored = resolved_with("old")
    restoring.check_same_model(stored, stored)
    now = resolved_with("trained again")
    with pytest.raises(benchtrack.BadInput, match="the adapter's base model has changed"):
        restoring.check_same_model(stored, now)
    del stored.config["base_revision"]  # as in a run from before it was recorded
    restoring.check_same_model(stored, now)
