"""MLflow loads an exported folder, and hands `predict` each kind of input. The predictor only echoes it."""

import base64
import json
import shutil
import sys
from pathlib import Path

import mlflow
import pytest
from support import write

from benchtrack.measuring.exporting.folder import _copy_package
from benchtrack.portable.manifest import Manifest
from benchtrack.tracking.model_folder import save_pyfunc

FILE = b"\xff\x00 no text"
AS_JSON = base64.b64encode(FILE).decode()
CHAT = {"messages": [{"role": "user", "content": "Why?"}]}
ECHO = """
    from .predictor import Predictor

    class Echo(Predictor):
        def answer(self, inputs, params):
            return [(self.loaded["model"], one, params) for one in inputs]
"""


@pytest.fixture(autouse=True)
def without_earlier_copies(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("benchtrack.measuring.exporting.folder._DIGEST_LENGTH", 11)  # a name that no real export has
    before = set(sys.modules)
    yield
    for name in set(sys.modules) - before:
        if name.startswith("exported_"):
            del sys.modules[name]


def save(name, kind, example, module="echo"):
    (sources := Path(f"{name}-sources").absolute()).mkdir()
    write((package := _copy_package(sources)) / f"{module}.py", ECHO)
    folder = write(f"{name}/load.py", f"model = {name!r}").parent
    manifest = Manifest("forward", "transformers", kind, f"{module}:Echo", params={"top_k": 5})
    manifest.write(folder)
    save_pyfunc(folder, package, manifest, example, [0.0], {"torch": "2.13.0+cpu"})
    return name


@pytest.mark.parametrize(
    ("kind", "as_json", "one"),
    [
        ("text", "rain", "rain"),
        ("pair", {"text": "a", "text_pair": "b"}, {"text": "a", "text_pair": "b"}),
        ("chat", CHAT, CHAT),
        ("image", AS_JSON, FILE),
        ("image_and_text", {"image": AS_JSON, "text": "What?"}, {"image": FILE, "text": "What?"}),
    ],
)
def test_each_kind_of_input_arrives_from_python_and_from_a_request(kind, as_json, one):
    from mlflow.pyfunc.scoring_server import invocations

    model = mlflow.pyfunc.load_model(save("best", kind, as_json))
    echo = ("best", one, {"top_k": 5})
    assert model.predict([one, one]) == model.predict([as_json, as_json]) == [echo, echo]
    assert model.predict(model.input_example) == [echo]
    assert model.predict(one, params={"top_k": 1}) == [("best", one, {"top_k": 1})]

    served = []
    answer = model._model_impl.answer
    model._model_impl.answer = lambda inputs, params: served.extend(answer(inputs, params)) or [0.5]
    request = Path("best/serving_input_example.json").read_text()
    response = invocations(request, "application/json", model, model.metadata.get_input_schema())
    assert (served, json.loads(response.response)) == ([echo], {"predictions": [0.5]})


def test_a_table_whose_first_column_is_not_the_text_is_refused():
    model = mlflow.pyfunc.load_model(save("best", "text", "rain"))
    assert model.predict([{"text": "rain", "id": "a1"}]) == model.predict(["rain"])
    with pytest.raises(ValueError, match="first column is 'id'"):
        model.predict([{"id": "a1", "text": "rain"}])


def test_its_requirements_are_its_own_and_install_from_an_index():
    write("pyproject.toml", '[project]\nname = "mine"\nversion = "1"\n')
    write("uv.lock", "version = 1\n")
    folder = Path(save("best", "text", "rain"))
    assert (folder / "requirements.txt").read_text().split() == [f"mlflow=={mlflow.__version__}", "torch==2.13.0"]
    assert not (folder / "uv.lock").exists()


def test_a_second_folder_loads_after_the_first_is_gone():
    first = mlflow.pyfunc.load_model(save("first", "text", "rain"))
    shutil.rmtree("first")
    second = mlflow.pyfunc.load_model(save("second", "text", "rain", module="not_yet_imported"))
    assert (first.predict("a")[0][0], second.predict("a")[0][0]) == ("first", "second")
