import os
import sys

import pytest
from support import (
    SLEEPER,
    all_runs,
    free_port,
    made_up,
    shell,
    together,
    upload,
    write,
)

import benchtrack


@pytest.mark.slow
def test_run_and_compare_inside_the_users_own_run(cli, store):
    import mlflow

    mlflow.set_tracking_uri(store.tracking_uri)
    with mlflow.start_run(experiment_id=store.create_experiment("theirs")) as own:
        before = dict(os.environ)
        results = benchtrack.run(
            "custom", target=write("t.py", SLEEPER), set={"ms": [12, 90]}, rounds=2, samples=1, quiet=True
        )
        assert dict(os.environ) == before and mlflow.active_run().info.run_id == own.info.run_id
        assert store.get_run(own.info.run_id).info.status == "RUNNING"
    parent = store.get_run(results.to_dict()["runs"][0]["parent_run_id"])
    assert (parent.data.tags["mlflow.parentRunId"], parent.info.experiment_id) == (
        own.info.run_id,
        own.info.experiment_id,
    )
    assert not any(key.startswith("benchtrack") for key in store.get_run(own.info.run_id).data.tags)

    twin = upload(
        cli, *together(*(made_up(run["name"], settings_id=run["settings_id"]) for run in results.to_dict()["runs"]))
    )
    matched = benchtrack.compare(*twin, baseline=results).to_dict()["comparisons"]
    assert [one["baseline"]["run_id"] for one in matched] == results.run_ids

    frame = results.to_dataframe()
    assert list(frame["config.set.ms"]) == [12, 90] and list(frame["run_id"]) == results.run_ids
    comparisons = benchtrack.compare(results, limit={"latency_ms": 50})
    assert comparisons.exit_code == 1 and comparisons.to_dataframe()["ratio"][0] < 1
    assert all("latency_ms" in text for one in (results, comparisons) for text in (repr(one), one._repr_html_()))


@pytest.mark.parametrize("chosen_by", ["the variable", "the option", "the option over a URI set in code"])
def test_a_server_does_not_stay_mlflows_store(cli, monkeypatch, chosen_by):
    import mlflow

    dead = f"http://127.0.0.1:{free_port()}"
    monkeypatch.setenv("MLFLOW_TRACKING_URI", dead if chosen_by == "the variable" else "sqlite:///first.db")
    if "in code" in chosen_by:
        mlflow.set_tracking_uri("sqlite:///in-code.db")
    before = dict(os.environ)
    cli("runs", *([] if chosen_by == "the variable" else ["--tracking-uri", dead]), code=3)
    assert dict(os.environ) == before
    monkeypatch.setenv("MLFLOW_TRACKING_URI", "sqlite:///next.db")
    assert mlflow.get_tracking_uri() == ("sqlite:///in-code.db" if "in code" in chosen_by else "sqlite:///next.db")


def test_errors():
    with pytest.raises(benchtrack.BadInput, match="did you mean 'rounds'"):
        benchtrack.run("custom", round=3)
    with pytest.raises(benchtrack.BadInput, match="unknown option 'batch_size'; did you mean 'batch_sizes'"):
        benchtrack.tune("inference", batch_size=2)
    with pytest.raises(TypeError, match="did you mean 'limit'"):
        benchtrack.compare(limits="accuracy=1%")
    with pytest.raises(TypeError, match="did you mean 'register'"):
        benchtrack.export("a-run", "folder", register_as="model")
    with pytest.raises(benchtrack.WorkFailed, match="nothing was measured"):
        benchtrack.run("custom", target=write("t.py", "def build(): 1 / 0"), no_track=True)


def test_a_script_needs_no_main_guard():
    write("t.py", SLEEPER)
    script = write(
        "script.py",
        """
        import benchtrack
        print("started")
        print(benchtrack.run("custom", target="t.py", rounds=1, samples=1, no_track=True))
    """,
    )
    out = shell(sys.executable, script).out
    assert out.count("started") == 1 and "latency_ms" in out


def test_own_runs_are_tagged_only_when_the_user_opts_in(store, monkeypatch):
    import mlflow

    mlflow.set_tracking_uri(store.tracking_uri)
    for opted in ("", "true"):
        monkeypatch.setenv("BENCHTRACK_TAG_RUNS", opted)
        with mlflow.start_run():
            pass
    plain, tagged = all_runs(store)
    assert plain.info.experiment_id == tagged.info.experiment_id == "0"
    assert not any(key.startswith("benchtrack") for key in plain.data.tags)
    assert {"benchtrack.env.torch", "benchtrack.env.cpu_model"} <= set(tagged.data.tags)
