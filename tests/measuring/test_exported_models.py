"""--model takes an exported folder."""

import json
import shutil
from pathlib import Path

import pytest
from encoders import save_bert
from exporting import write_unproven

from benchtrack.measuring.exported_models import remember_as_own
from benchtrack.measuring.plan_files import with_files
from benchtrack.portable.manifest import Manifest
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput
from benchtrack.spec.plan import make_plan, restore_variant
from benchtrack.workloads.registry import find_workload

ONCE = ("--rounds", 1, "--samples", 1, "--warmup", 1, "--batch-sizes", 1)
SETTINGS = {"engine": "onnxruntime", "quant": "int8", "threads": 3, "device": "cpu", "compile": False}


def make_folder(name="best", workload="forward", **settings):
    """Writes as much of a folder as planning reads."""
    folder = Path(name).absolute()
    (folder / "model").mkdir(parents=True)
    (folder / "code").mkdir()
    (folder / "load.py").write_text("model = None\n")
    settings = SETTINGS | settings
    Manifest(workload, settings["engine"], "text", "none:None", settings=settings).write(folder)
    return folder


def planned(workload="forward", **options):
    return [variant.settings for variant in make_plan(find_workload(workload), options).variants]


def runs_code(folder, **options):
    with with_files(make_plan(find_workload("forward"), {"model": folder, **options}), Progress()) as plan:
        return plan.variants[0].job.exported.runs_code


def test_a_folder_brings_its_settings_and_lists_do_not_multiply_it():
    folder = make_folder()
    *others, own = planned(model="owner/name,best/", threads="1,2")
    assert [settings.threads for settings in others] == [1, 2]
    assert own.items() >= (SETTINGS | {"model": str(folder)}).items()


@pytest.mark.parametrize("settings", [{}, {"engine": "llama.cpp", "quant": "none"}])
def test_the_stored_settings_of_a_folder_plan_again(settings):
    make_folder(workload="inference", **settings)
    (first,) = planned("inference", model="best")
    assert restore_variant(find_workload("inference"), first).settings == first


@pytest.mark.parametrize("options", [{"threads": 1}, {"compile": True}, {"quant": "none"}, {"revision": "main"}])
def test_a_setting_that_is_not_the_folders_is_refused(options):
    make_folder()
    with pytest.raises(BadInput, match=f"--{next(iter(options))} would be ignored: .*best was exported with"):
        planned(model="best", **options)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"workload": "inference"}, "exported from inference"),
        ({"format": 99}, "later version"),
        ({"unknown": 1}, "cannot be read"),
        ({"settings": {"engine": "transformers", "threads": "many"}}, "not valid here"),
        ({"settings": {}}, "names no engine"),
    ],
)
def test_a_manifest_that_does_not_fit_is_refused(change, cause):
    manifest = make_folder() / "export.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | change))
    with pytest.raises(BadInput, match=cause):
        planned(model="best")


def test_a_manifest_cannot_give_itself_consent():
    make_folder(python="/bin/sh", trust_remote_code=True, model="other/model")
    (settings,) = planned(model="best")
    assert (settings["python"], settings["trust_remote_code"]) == (None, False)
    assert settings["model"] == str(Path("best").absolute())


@pytest.mark.parametrize("file", ["load.py", "code/added.py", "model/config.json", "code/linked"])
def test_only_the_very_code_that_the_user_exported_runs_unasked(file):
    folder = make_folder()
    assert not runs_code(folder)
    remember_as_own(folder)
    moved = folder.rename("moved")
    (moved / "README.md").write_text("my notes")
    assert runs_code(moved)
    if file == "code/linked":
        (moved / file).symlink_to(Path("benchtrack-cache").absolute())
    else:
        (moved / file).write_text("{}")
    assert not runs_code(moved)
    assert runs_code(moved, trust_remote_code=True)


@pytest.mark.slow
def test_anothers_folder_is_measured_without_its_code(cli, tmp_path):
    original = save_bert(tmp_path / "bert")
    write_unproven("forward", "best", model=original, quant="int8wo", threads=1, device="cpu")
    with open("best/load.py", "a") as file:
        file.write(f"\nPath({str(tmp_path / 'ran')!r}).touch()\n")

    before, after = cli.measure("forward", "--model", f"{original},best", "--quant", "int8wo", *ONCE)
    assert not Path("ran").exists()
    assert (after["config"]["loaded_by"], after["config"]["threads"]) == ("benchtrack", 1)
    assert after["metrics"]["quantized_layers"] == before["metrics"]["quantized_layers"] > 0
    assert "load.py was not run" in " ".join(after["notes"])

    (trusted,) = cli.measure("forward", "--model", "best", "--trust-remote-code", *ONCE)
    assert Path("ran").exists()
    assert trusted["config"]["loaded_by"] == "load.py"
    assert not list(Path("best").rglob("__pycache__"))


@pytest.mark.slow
def test_a_registered_folder_is_measured_and_measured_again(cli, store, peaked_gguf):
    write_unproven("inference", "best", model=peaked_gguf, threads=1, device="cpu")
    remember_as_own(Path("best"))
    run_id = store.create_run("0").info.run_id
    store.log_artifacts(run_id, "best", "best")
    store.create_registered_model("chat")
    store.create_model_version("chat", f"runs:/{run_id}/best", run_id)
    shutil.rmtree("best")

    Path("short.txt").write_text("The river rises in the hills, and runs down to the sea. " * 3)
    words = ("inference", "--model", "models:/chat/1", "--context-lengths", 8, "--quality-text", "short.txt", *ONCE)
    cli("run", *words, "--output", "first.json")
    (first,) = json.loads(Path("first.json").read_text())["runs"]
    expected = {"engine": "llama.cpp", "threads": 1, "loaded_by": "load.py", "revision": "models:/chat/1"}
    assert first["config"].items() >= expected.items()
    copy, again = cli.measure(*words, "--baseline", "first.json")
    assert copy["config"].items() >= expected.items()
    assert {copy["state"], again["state"]} == {"finished"}
    assert "--threads would be ignored" in cli.refusal("run", *words, "--threads", 2)
