"""What a release stored still opens, and what its docs show still works. `write_stored.py` makes the folders.

Add a folder for each release, and never change one.
"""

import hashlib
import inspect
import json
import os
import pkgutil
import re
import shutil
import sqlite3
import sys
from pathlib import Path

import pytest
import yaml
from support import BENCHTRACK, ONCE, PROJECT, all_runs, runs_in, shell
from write_stored import flags

from benchtrack.spec.identity import without_implied
from benchtrack.spec.options import FROM_THE_START
from benchtrack.workloads.registry import find_workload

STORED = Path(__file__).parent / "stored"
RELEASES = ("074bc61", "0.2.0", "6cfb2d2")
OPTIONS = {release: json.loads((STORED / release / "options.json").read_text()) for release in RELEASES}
PUBLIC = {release: json.loads((STORED / release / "public.json").read_text()) for release in RELEASES}
RUNS = [(release, name) for release in RELEASES for name in OPTIONS[release]]
# A later release's run of the same name has the same options, so measuring it again would show nothing new.
FIRST_RUNS = [(release, name) for name, release in {name: release for release, name in reversed(RUNS)}.items()]
UNDOCUMENTED_FLAGS = {"--quantization"}
# What docs/extending.md and the guides show: the arguments in their order, and after a star those that are only named.
DOCUMENTED = {
    "benchtrack:run": "workload * check quiet any_option",
    "benchtrack:tune": "workload * quiet any_option",
    "benchtrack:compare": "* baseline margin metric all explain fail_on_regression fail_on_unclear tolerance limit "
    "rerun rounds precision budget trust_stored_code log experiment tracking_uri quiet",
    "benchtrack:Results.write": "self file",
    "benchtrack:Comparisons.write": "self file format",
    "benchtrack:Tuning.write": "self file format",
    "benchtrack:BadInput": "",
    "benchtrack:WorkFailed": "",
    "benchtrack:BenchtrackError": "",
    "benchtrack.extend:Workload": "name summary own_options own_metrics session samples warmup rounds "
    "* schedule series",
    "benchtrack.extend:Option": "name role help parse default metavar split * switch runs_code implied",
    "benchtrack.extend:Metric": "name kind better * headline exact unit secondary",
    "benchtrack.extend:WorkerSpec": "session runtime preload context",
    "benchtrack.extend:Resolution": "cases",
    "benchtrack.extend:Sample": "case values",
    "benchtrack.extend:Table": "header numeric rows title",
    "benchtrack.extend:Chart": "file title kind x_label y_label x series",
    "benchtrack.extend:Training": "model loader loss optimizer",
    "benchtrack.extend:Unit": "index audio frame scheduled",
    "benchtrack.extend:Reply": "decision text audio sample_rate heard context_tokens",
    "benchtrack.extend:Stages.add": "self name milliseconds",
    "benchtrack.extend:Backend.feed": "self unit stages",
    "benchtrack.extend:Backend.respond": "self stages",
    "benchtrack.extend:Session.prepare": "self case",
    "benchtrack.extend:Session.finish_round": "self first",
    "benchtrack.extend:Session.finish_stream": "self case",
    "benchtrack.extend:Engine.convert": "self checkpoint folder",
    "benchtrack.extend:Engine.load": "self model sequences length",
    "benchtrack.extend:Engine.generate": "self prompts new_tokens on_tokens",
    "benchtrack.extend:Engine.logits": "self tokens start",
    "benchtrack.extend:Engine.loading_code": "self model",
    "benchtrack.extend:split_words": "text",
    "benchtrack.extend:PEAK_MEMORY": "",
    "benchtrack.extend:BadInput": "",
    "benchtrack.extend:Unsupported": "",
}
DOCUMENTED_MEMBERS = {
    "benchtrack:Results": "run_ids to_dict to_dataframe",
    "benchtrack:Comparisons": "exit_code to_dict to_dataframe assert_passed",
    "benchtrack:Tuning": "exit_code to_dict to_dataframe",
    "benchtrack.extend:Session": "resolve setup sample can_split finish_case",
    "benchtrack.extend:Workload": "variants product references title subject worker next_case add_figures "
    "tables charts",
    "benchtrack.extend:Engine": "recipes devices can_sample dtype suffixes positions lists_likeliest findings version "
    "tokenizer close",
}
FOR_PEOPLE = ("summary", "notes", "reason", "failures", "gaps", "warnings", "advice")  # text that may be reworded

# 074bc61 judged these wrongly: agreement without an interval, and any two figures below zero as the same.
CORRECTED_VERDICTS = ("top1_agreement", "growth_ms_per_unit", "growth_ms_per_1k_tokens")
CORRECTED_DIRECTIONS = dict.fromkeys(("fits", "predicted_fits", "max_batch_size", "predicted_max_batch_size"), "higher")


def released_hash(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def workload_of(name):
    return name.partition("-")[0]


def moved_hashes(release, folder):
    """The release hashed absolute paths. These are the hashes that it would have made in `folder`."""
    then, moved = str(Path(*json.loads((STORED / release / "folder.json").read_text()))), {}
    hashed = ["{folder}/waiting.yaml"]
    for run in (run for name in OPTIONS[release] for run in runs_in(STORED / release / f"{name}.json")):
        settings = without_implied(workload := find_workload(run["workload"]), run["settings"])
        roles = {key: workload.option_of(key).role for key in settings}
        for wanted in (["variant"], ["variant", "case"]):
            hashed.append({key: one for key, one in settings.items() if one is not None and roles[key] in wanted})
    for value in hashed:
        old, new = (json.loads(json.dumps(value).replace("{folder}", place)) for place in (then, str(folder)))
        moved[released_hash(old)] = released_hash(new)
    return moved


def unpack(source, folder, replacements):
    def filled(text):
        for old, new in {"{folder}": str(folder), **replacements}.items():
            text = text.replace(old, new)
        return text

    for file in source.rglob("*"):
        if file.is_file() and "__pycache__" not in file.parts:
            (copy := folder / filled(str(file.relative_to(source)))).parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(filled(file.read_text()))


def open_store(monkeypatch):
    import mlflow
    import sqlalchemy
    from mlflow.store.db.utils import _get_latest_schema_revision, _upgrade_db

    with sqlite3.connect("mlflow.db") as database:
        database.execute("PRAGMA synchronous=OFF")
        database.executescript(Path("store.sql").read_text())
        (revision,) = database.execute("SELECT version_num FROM alembic_version").fetchone()
    uri = f"sqlite:///{Path('mlflow.db').absolute()}"
    if revision != _get_latest_schema_revision():
        _upgrade_db(sqlalchemy.create_engine(uri))  # `mlflow db upgrade`, without its seconds of importing
    monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
    return mlflow.MlflowClient(uri)


@pytest.fixture
def files(release, tmp_path, monkeypatch):
    unpack(STORED / release, tmp_path, moved_hashes(release, tmp_path))
    monkeypatch.setenv("LOGNAME", runs_in("custom.json")[0]["user"])


@pytest.fixture
def released(files, monkeypatch, quick_stores):
    """A client of the release's store."""
    return open_store(monkeypatch)


def assert_holds(now, then, place="it"):
    """Keys may be added, and nothing else may change."""
    if isinstance(then, dict):
        for key in then:
            assert key in now, f"{place} lacks {key}"
            if key not in FOR_PEOPLE:
                assert_holds(now[key], then[key], f"{place}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), place
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_holds(*pair, f"{place}[{index}]")
    else:
        assert now == (pytest.approx(then, rel=1e-9) if isinstance(then, float) else then), place


def without(value, keys):
    if isinstance(value, dict):
        return {key: without(inner, keys) for key, inner in value.items() if key not in keys}
    return [without(inner, keys) for inner in value] if isinstance(value, list) else value


def doubt_what_looks_worse(report):
    """The releases passed a speed that was too noisy to call, with a warning. Returns whether there is one."""
    gate = report["gate"]
    if not any("too noisy to call" in warning for warning in gate["warnings"]):
        return False
    for item in gate.get("items", ()):
        if any(
            f"{item['candidate']}: {item['case']} {item['subject']} looks " in warning for warning in gate["warnings"]
        ):
            item["status"] = "unjudged"
            gate["unclear"] -= 1
    gate["passed"] = False
    return True


def test_the_first_store(cli, tmp_path, monkeypatch):
    unpack(STORED / "0.1.0", tmp_path, {})
    open_store(monkeypatch)
    reference, variant = runs_in("result.json")
    done = cli("compare", variant["run_id"], "--baseline", "baseline", "--explain", "--format", "json")
    (comparison,) = done.json()["comparisons"]
    row = comparison["rows"][0]
    assert [row["baseline"], row["candidate"]] == [
        run["cases"][0]["metrics"]["latency_ms"] for run in (reference, variant)
    ]
    assert (comparison["method"], row["verdict"]) == ("turns", "worse")
    assert comparison["explanations"][0]["changes"][0]["operator"] == "aten::addmm"
    assert variant["run_id"] in cli("upload", "result.json").out
    assert "2 variants" in cli("suite", "suite.yaml", "--dry-run").out


@pytest.mark.parametrize(("release", "tag"), RUNS)
def test_stored_runs_show_and_compare_to_the_same_figures(cli, released, release, tag):
    then = json.loads(Path("comparisons.json").read_text())[tag]
    is_doubted = doubt_what_looks_worse(then)
    code = 1 if then["gate"]["failures"] else 3 if then["gate"]["gaps"] or is_doubted else 0
    compare = "compare", *(one["candidate"]["run_id"] for one in then["comparisons"]), "--baseline", tag
    now = cli(*compare, "--explain", "--fail-on-regression", "--format", "json", code=code).json()
    for new, old in zip(now["comparisons"], then["comparisons"], strict=True):  # untrimmed means came later
        known = {row["metric"] for row in old["rows"]}
        new["rows"] = [row for row in new["rows"] if row["metric"] in known or "_mean_" not in row["metric"]]
    for row in then["comparisons"][0]["rows"]:
        if release == "074bc61" and row["metric"] in CORRECTED_VERDICTS:
            del row["verdict"], row["low"], row["high"]
    if (release, tag) == ("074bc61", "duplex"):  # its gate now corrects for its main speeds apart
        assert now["gate"]["rows_tested"] == 3 < then["gate"]["rows_tested"]
        then = without(then, {"confidence", "low", "high", "verdict", "rounds_to_settle", "rows_tested", "unclear"})
    assert_holds(now, then)
    speeds = [re.findall(r"[\d.]+x (?:faster|slower)", one["comparisons"][0]["summary"])[:1] for one in (now, then)]
    assert speeds[0] == speeds[1] or "speed unclear" in then["comparisons"][0]["summary"]  # which is now a range

    for run in runs_in(f"{tag}.json"):
        for shown in (cli("show", run["run_id"]).out, cli("show", f"{tag}.json").out):
            figures = (*run["cases"][0]["metrics"], *(name for name in run["metrics"] if "_speedup" not in name))
            assert [name for name in figures if name not in shown] == []
            assert "edited" not in shown and "differ from" not in shown
    series = "--workload", run["workload"], "--case", run["cases"][0]["name"]
    series += ("predicted_peak_mib",) if "predicted" in tag else ()
    assert run["run_id"][:8] in cli("history", *series).out
    assert cli(*compare, "--format", "markdown").out.startswith("### ")
    if release == RELEASES[-1]:  # drawing its plots is most of this test's time
        assert "<h1>" in cli(*compare, "--format", "html").out


@pytest.mark.parametrize("release", RELEASES[1:])
def test_stored_searches_give_the_same_answers(cli, released):
    tuned = json.loads(Path("tune.answer.json").read_text())
    for named in ("tune.json", runs_in("tune.json")[0]["parent_run_id"]):
        assert_holds(cli("compare", named, "--format", "json").json(), {key: tuned[key] for key in ("best", "ranking")})

    (found,) = json.loads(Path("bisect.answer.json").read_text())["commits"]
    steps = [run for run in all_runs(released) if "benchtrack.bisection" in run.data.tags]
    variants = [run for run in steps if run.data.tags["benchtrack.role"] == "variant"]
    assert found["commit"] in {run.data.params["env.git_commit"] for run in variants}
    for run in variants:
        assert "latency_ms" in cli("show", run.info.run_id).out


@pytest.mark.parametrize(
    ("release", "name"), [*RUNS, *((one, "nightly") for one in RELEASES), *((one, "tune") for one in RELEASES[1:])]
)
def test_stored_files_upload_as_they_were_recorded(cli, released, empty_database, name):
    import mlflow

    shutil.copy(empty_database, "new.db")
    new = mlflow.MlflowClient(uri := f"sqlite:///{Path('new.db').absolute()}")
    cli("upload", f"{name}.json", "--tracking-uri", uri)
    uploaded = {run.data.tags["benchtrack.key"]: run for run in all_runs(new)}
    for run in runs_in(f"{name}.json"):
        now, then = uploaded[f"{run['invocation']}-{run['position']}"], released.get_run(run["run_id"])
        assert (now.info.run_name, now.data.params) == (then.info.run_name, then.data.params)
        compared = {"output_differs", *(metric.name for metric in find_workload(run["workload"]).compared_metrics)}
        own = {key: value for key, value in now.data.metrics.items() if key.partition("/")[0] not in compared}
        assert own == pytest.approx(then.data.metrics)
        assert then.data.tags.keys() - now.data.tags.keys() <= {"mlflow.loggedArtifacts"}
        (again,) = runs_in(new.download_artifacts(now.info.run_id, "result.json"))
        assert_holds(again, {key: value for key, value in run.items() if not key.endswith("run_id")})
        assert again["notes"] == run["notes"]


@pytest.mark.parametrize("release", RELEASES)
def test_an_interrupted_run_opens_with_its_journal(cli, released):
    (run,) = runs_in("interrupted.json")
    journal = [json.loads(line)["case"] for line in Path("interrupted.json.journal").read_text().splitlines()]
    assert len(journal) >= 5 and not any(case["metrics"] for case in run["cases"])
    assert "its figures are partial" in cli("show", "interrupted.json").out
    assert f"{run['run_id']} (partial)" in cli("upload", "interrupted.json").out
    stored = released.get_run(run["run_id"])
    times = {key: value for key, value in stored.data.metrics.items() if key.startswith("eager_ms/")}
    assert times == {f"eager_ms/{case['name']}": case["metrics"]["eager_ms"] for case in journal}
    assert stored.info.status == "KILLED"


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_a_waiting_suite_resumes_with_what_it_had_measured(cli, released):
    (done,) = Path(".benchtrack").glob("suites/*/*/*.done")
    kept = runs_in(done.with_suffix(".json"))
    assert "1 of 2 benchmarks to measure" in cli("suite", "waiting.yaml", "--resume", "--output", "o.json").err
    *again, new = runs_in("o.json")
    assert_holds([run["cases"] for run in again], [run["cases"] for run in kept])
    assert (new["suite"], new["state"]) == (kept[0]["suite"], "finished")
    of_the_suite = [run for run in all_runs(released) if run.data.tags.get("benchtrack.suite") == new["suite"]]
    assert [run.info.status for run in of_the_suite] == ["FINISHED"] * 5


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES)
def test_a_new_suite_meets_the_stored_one_variant_by_variant(cli, released):
    Path("nightly.yaml").write_text(Path("nightly.yaml").read_text().replace("tag: nightly", ""))
    cli("suite", "nightly.yaml")
    found = cli("compare", "--baseline", "nightly", "--format", "json").json()["comparisons"]
    assert [one["baseline"]["run_id"] for one in found] == [run["run_id"] for run in runs_in("nightly.json")]


@pytest.mark.slow
@pytest.mark.parametrize(("release", "tag"), FIRST_RUNS)
def test_a_new_run_pairs_with_the_stored_variant_of_its_settings(cli, released, release, tag):
    """It is the second variant, so falling back on the first would fail. The released examples are its targets."""
    flag, values, *rest = OPTIONS[release][tag].split()
    key, equals, listed = values.rpartition("=")
    cli("run", workload_of(tag), flag, key + equals + listed.split(",")[-1], *rest, "--output", "new.json")
    now, then = runs_in("new.json")[-1], runs_in(f"{tag}.json")[-1]
    assert [now[key] for key in ("variant_id", "settings_id")] == [then[key] for key in ("variant_id", "settings_id")]
    (comparison,) = cli("compare", now["run_id"], "--baseline", tag, "--format", "json").json()["comparisons"]
    assert comparison["baseline"]["run_id"] == then["run_id"]
    lost = {row["metric"] for row in comparison["rows"] if row["candidate"] is None}
    assert {name for name in lost if not name.startswith("growth_")} == set()  # too few units support no growth

    assert then.keys() <= now.keys() and then["config"].keys() <= now["config"].keys()
    assert then["samples"].keys() <= now["samples"].keys()
    for new_case, old_case in zip(now["cases"], then["cases"], strict=True):
        assert new_case["name"] == old_case["name"] and old_case.keys() <= new_case.keys()
        assert old_case["samples"].keys() - lost <= new_case["samples"].keys()
    assert_holds(now, {key: then[key] for key in ("decisions", "subject", "rounds")})
    assert (now["predictions"] or {}).get("text_sha256") == (then["predictions"] or {}).get("text_sha256")


@pytest.mark.parametrize(("release", "name"), RUNS)
def test_every_released_metric_is_still_declared_alike(release, name):
    declared = {metric.name: vars(metric) for metric in find_workload(workload_of(name)).metrics}
    then = runs_in(STORED / release / f"{name}.json")[0]["definitions"]
    for metric in then:
        better = CORRECTED_DIRECTIONS.get(metric["name"], metric["better"])
        assert_holds(declared, {metric["name"]: {"kind": metric["kind"], "better": better}})


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_documented_name_takes_its_documented_arguments(name):
    thing = pkgutil.resolve_name(name)
    by_position, _, by_name = DOCUMENTED[name].partition("*")
    if by_position or by_name:
        signature = inspect.signature(thing)
        signature.bind(*by_position.split(), **dict.fromkeys(by_name.split()))
        assert list(signature.parameters)[: len(by_position.split())] == by_position.split()


@pytest.mark.parametrize("name", DOCUMENTED_MEMBERS)
def test_a_documented_member_exists(name):
    thing = pkgutil.resolve_name(name)
    members = {*dir(thing), *(key for kind in thing.__mro__ for key in getattr(kind, "__annotations__", ()))}
    assert set(DOCUMENTED_MEMBERS[name].split()) <= members


@pytest.mark.parametrize(("release", "workload"), [(release, name) for release, name in RUNS if "-" not in name])
def test_an_option_that_the_release_lacked_says_what_its_runs_implied(release, workload):
    released_flags = PUBLIC[release]["flags"][f"run {workload}"]
    later = [one for one in find_workload(workload).options if one.flag not in released_flags]
    assert [one.name for one in later if one.role != "record" and one.implied is FROM_THE_START] == []


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_flag_and_entry_point_exists(cli, release):
    for command, then in PUBLIC[release]["flags"].items():
        assert set(then) - UNDOCUMENTED_FLAGS <= set(flags(cli(*command.split(), "--help").out)), command
    assert (
        PUBLIC[release]["MLproject"].keys()
        <= yaml.safe_load((PROJECT / "MLproject").read_text())["entry_points"].keys()
    )


@pytest.mark.slow
@pytest.mark.parametrize("release", RELEASES[-1:])  # they all have the same
def test_the_released_plugin_runs_unchanged(files):
    shell(sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "-t", "site", "examples/plugin")
    options = "--stable", "false,true", "--lengths", "10,1000", "--no-track", "--output", "o.json", *ONCE
    shell(*BENCHTRACK, "run", "sort", *options, env=os.environ | {"PYTHONPATH": str(Path("site").absolute())})
    plain, stable = runs_in("o.json")
    assert [set(case["metrics"]) for case in plain["cases"]] == [{"sort_ms", "peak_memory_mib"}] * 2
    assert [case["name"] for case in stable["cases"] if case["metrics"]["sort_speedup"]] == ["n10", "n1000"]


@pytest.mark.slow
@pytest.mark.parametrize("release", ["074bc61", "6cfb2d2"])  # 0.2.0 has the same as 6cfb2d2
def test_the_other_released_examples_run_unchanged(cli, files, release):
    if release != "074bc61":
        shell(sys.executable, "-m", "pytest", "examples/test_speed.py")
    runs = cli.measure("custom", "--target", "examples/bench.py", "--set", "size=1,2", *ONCE)
    runs += cli.measure("microbench", "--config", "examples/microbench.yml", "--compile", "false", *ONCE)
    assert [run["cases"][0]["status"] for run in runs] == ["ok"] * 5 + ["unsupported"]  # float8dq needs a card
    assert "4 benchmarks" in cli("suite", "examples/nightly.yaml", "--dry-run").out
