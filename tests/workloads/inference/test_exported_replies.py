"""An exported transformers model holds what was measured, wherever it is moved, and gives the measured replies."""

import shutil
from pathlib import Path

import pytest
import torch
import transformers
from exporting import write_unproven

import benchtrack
from benchtrack.models.weights import layer_coverage
from benchtrack.portable.predictor import load_predictor
from benchtrack.workloads.inference import replies

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]

PROMPTS = ["The rain fell on the town and the river", "Rain and snow"]
OPTIONS = {"device": "cpu", "threads": 1, "dtype": "float32", "max_new_tokens": 6, "prompts": "prompts.txt"}
SHORT = {"max_new_tokens": 6}


@pytest.fixture(autouse=True)
def prompts_and_threads(in_own_folder):
    Path("prompts.txt").write_text("\n".join(PROMPTS))
    threads = torch.get_num_threads()
    yield
    torch.set_num_threads(threads)  # which loading a folder sets


def measured_replies(**options):
    once = {"samples": 1, "warmup": 0, "rounds": 1, "no_track": True, "quiet": True}
    (run,) = benchtrack.run("inference", **OPTIONS | once | options).runs
    return [reply.text for reply in replies.decode(run.outputs[replies.NAME])]


def export(**options):
    """Returns the predictor of a folder that was moved after it was written."""
    write_unproven("inference", "written", **OPTIONS | options)
    shutil.move("written", "moved")
    for file in Path("moved").rglob("*"):
        assert not file.is_symlink() and file.suffix not in (".bin", ".pt", ".pkl")
        assert file.is_dir() or b"/pytest-" not in file.read_bytes(), file
    return load_predictor(Path("moved"))


@pytest.mark.parametrize(
    ("recipe", "applied_on_loading"),
    [
        ("int8wo", []),
        ("int8dq", []),
        ("float8wo", []),
        ("int8_dynamic_activation_intx_weight-4-32-false", []),
        ("4bit", []),
        ("8bit", []),
        ("int4wo-32", ["quant"]),  # torchao has no safetensors for its layout on a CPU
    ],
)
def test_a_recipe_is_saved_or_else_applied_on_loading(peaked_model, recipe, applied_on_loading):
    predictor = export(model=peaked_model, quant=recipe)
    assert predictor.manifest.applied_on_loading == applied_on_loading
    assert layer_coverage(predictor.model) == (14, 14)
    assert predictor.predict(PROMPTS, SHORT) == measured_replies(model=peaked_model, quant=recipe)
    by_itself = transformers.AutoModelForCausalLM.from_pretrained("moved/model")
    assert layer_coverage(by_itself).quantized == (0 if applied_on_loading else 14)
