"""An exported folder works after it was moved, with only its own requirements, and through `mlflow models serve`.

One environment serves all tests, since an install takes a minute. Before each folder is loaded, pip installs that
folder's requirements, and removes everything that they do not need.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import psutil
import pytest
from encoders import save_tone, save_vit, save_wav2vec2
from exporting import write_unproven
from support import SMOL_LM, free_port, have_ended, need, wait_for, write

pytestmark = [pytest.mark.services, pytest.mark.slow]

MINI_LM = "sentence-transformers/all-MiniLM-L6-v2"
QUESTION = "What is the capital of France?"
SHORT = {"max_new_tokens": 8}
TEXTS = ["Why does it rain?", "The river rises in the hills. " * 60]  # the second is beyond the model's 256 tokens
GENERATING = {"context_lengths": 8, "batch_sizes": 1, "threads": 1, "device": "cpu"}
ENCODING = {"batch_sizes": 1, "threads": 1, "device": "cpu"}

# It prints the installed distributions that a file of requirements does not need, directly or through others.
UNNEEDED = """
import sys
from importlib import metadata
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

seen = set()
waiting = [Requirement(line) for line in ["pip", *open(sys.argv[1]).read().splitlines()]]
while waiting:
    requirement = waiting.pop()
    for extra in ("", *requirement.extras):
        if (key := (canonicalize_name(requirement.name), extra)) not in seen:
            seen.add(key)
            needed = map(Requirement, metadata.requires(requirement.name) or [])
            waiting += [one for one in needed if not one.marker or one.marker.evaluate({"extra": extra})]
print(*{canonicalize_name(one.name) for one in metadata.distributions()} - {name for name, _ in seen})
"""
PREDICT = """
import importlib.util, json, sys
import mlflow.pyfunc

assert not importlib.util.find_spec("benchtrack")
model = mlflow.pyfunc.load_model(sys.argv[1])
inputs, params = json.loads(sys.argv[2])
outputs = model.predict(inputs or model.input_example, params)
print(json.dumps(outputs))
"""


class Environment:
    def __init__(self, folder):
        subprocess.run([sys.executable, "-m", "venv", folder], check=True)
        self._programs = folder / "bin"

    @property
    def variables(self):
        """Returns the variables of a user who has neither benchtrack's cache nor the Hub's."""
        kept = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "BENCHTRACK"))}
        path = f"{self._programs}{os.pathsep}{os.environ['PATH']}"
        return kept | {"PATH": path, "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(Path("no-hub").absolute())}

    def python(self, *arguments):
        """Returns the last line that it prints."""
        command = [self._programs / "python", *arguments]
        done = subprocess.run(command, env=self.variables, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr[-3000:]
        return done.stdout.strip().rpartition("\n")[2]

    def receive(self, folder):
        """Moves the folder away from its cache, and leaves exactly its requirements installed. Returns its path."""
        moved = Path(folder).rename(Path("moved to here").absolute())
        shutil.rmtree(os.environ["BENCHTRACK_CACHE_DIR"], ignore_errors=True)
        requirements = moved / "requirements.txt"
        self.python("-m", "pip", "install", "--quiet", "--no-compile", "--requirement", requirements)
        if unneeded := self.python("-c", UNNEEDED, requirements).split():
            self.python("-m", "pip", "uninstall", "--quiet", "--yes", *unneeded)
        return moved

    def predict(self, folder, inputs=None, params=None):
        """Without inputs, it takes the folder's input example."""
        return json.loads(self.python("-c", PREDICT, folder, json.dumps([inputs, params])))


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fresh")
    yield Environment(folder)
    shutil.rmtree(folder)  # it has gigabytes


def predicted_here(folder, inputs=None, params=None):
    import mlflow.pyfunc

    model = mlflow.pyfunc.load_model(folder)
    return model.predict(inputs or model.input_example, params)


def ask(url, body=None):
    request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as response:
        return response.read()


# The folders that need no torch come first, so that it is installed only once.


def test_a_gguf_file_is_served_and_its_server_ends_with_mlflows(fresh):
    need(shutil.which("llama-server"), "llama.cpp")
    from gguf_files import save_gguf
    from huggingface_hub import snapshot_download

    checkpoint = snapshot_download(SMOL_LM, allow_patterns=["*.json", "*.txt", "model.safetensors"])
    file = Path(save_gguf(checkpoint, "smol.gguf", "Q8_0"))
    chats = write("chats.jsonl", json.dumps({"messages": [{"role": "user", "content": QUESTION}]}))
    write_unproven("inference", "best", model=file, prompts=chats, batch_sizes=1, threads=1, device="cpu")
    file.unlink()
    folder = fresh.receive("best")

    url = f"http://127.0.0.1:{(port := free_port())}"
    command = ["mlflow", "models", "serve", "-m", folder, "--env-manager", "local", "-h", "127.0.0.1", "-p", str(port)]
    with Path("serve.log").open("wb") as log:
        server = subprocess.Popen(command, env=fresh.variables, stdout=log, stderr=log, start_new_session=True)

    def is_ready():
        assert server.poll() is None, Path("serve.log").read_text()
        try:
            return ask(f"{url}/ping")
        except OSError:
            return False

    try:
        wait_for(is_ready)
        example = json.loads((folder / "serving_input_example.json").read_text())
        (reply,) = json.loads(ask(f"{url}/invocations", json.dumps(example | {"params": SHORT}).encode()))[
            "predictions"
        ]
        assert "Paris" in reply
        with pytest.raises(urllib.error.HTTPError) as refusal:
            ask(f"{url}/invocations", json.dumps(example | {"params": {"top_p": 2.0}}).encode())
        assert b"top_p should be" in refusal.value.read()
        children = psutil.Process(server.pid).children(recursive=True)
        assert [child.name() for child in children].count("llama-server") == 1
    finally:
        os.killpg(server.pid, signal.SIGKILL)  # llama-server is in another group
        server.wait()
    assert have_ended(children)


def test_a_language_model_in_onnx_runtime(fresh):
    write_unproven("inference", "best", model=SMOL_LM, engine="onnxruntime", quant="int8", **GENERATING)
    folder = fresh.receive("best")
    (reply,) = fresh.predict(folder, [QUESTION], SHORT)
    assert "Paris" in reply
    own = "import sys, onnxruntime_genai as og; print(len(og.Tokenizer(og.Model(sys.argv[1])).encode('The water')))"
    assert fresh.python("-c", own, folder / "model") == "2"


@pytest.mark.parametrize("engine", ["onnxruntime", "transformers"])
def test_an_encoder_gives_the_embeddings_of_sentence_transformers(fresh, engine):
    import numpy as np
    from sentence_transformers import SentenceTransformer

    texts = write("texts.txt", "\n".join(TEXTS))
    write_unproven("forward", "best", model=MINI_LM, engine=engine, inputs=texts, **ENCODING)
    embeddings = fresh.predict(fresh.receive("best"), TEXTS)
    np.testing.assert_allclose(embeddings, SentenceTransformer(MINI_LM, device="cpu").encode(TEXTS), atol=1e-4)


@pytest.mark.parametrize("kind", ["image", "audio"])
@pytest.mark.parametrize("engine", ["onnxruntime", "transformers"])
def test_a_classifier_of_files(fresh, kind, engine):
    import transformers
    from PIL import Image

    Path("files").mkdir()
    if kind == "image":
        save_vit("model")
        Image.radial_gradient("L").save("files/a.png")
    else:
        config = transformers.AutoConfig.from_pretrained(save_wav2vec2("model"))
        transformers.Wav2Vec2ForSequenceClassification(config).save_pretrained("model")
        save_tone("files/a.wav", 1)
    write_unproven("forward", "best", model="model", engine=engine, inputs="files", **ENCODING)
    (expected,) = predicted_here("best")
    shutil.rmtree("model")
    (labels,) = fresh.predict(fresh.receive("best"))
    assert [one["label"] for one in labels] == [one["label"] for one in expected]
    assert [one["score"] for one in labels] == pytest.approx([one["score"] for one in expected], abs=1e-4)


@pytest.mark.parametrize("recipe", ["none", "int8wo", "4bit"])  # one for each library that quantizes
def test_a_language_model_in_transformers(fresh, recipe):
    write_unproven("inference", "best", model=SMOL_LM, quant=recipe, dtype="float32", **GENERATING)
    expected = predicted_here("best", [QUESTION], SHORT)
    assert fresh.predict(fresh.receive("best"), [QUESTION], SHORT) == expected and "France" in expected[0]


def test_an_adapter(fresh, peaked_model):
    import peft
    import transformers

    base = shutil.copytree(peaked_model, Path("base").absolute())
    config = peft.LoraConfig(r=4, init_lora_weights=False, task_type="CAUSAL_LM")
    peft.get_peft_model(transformers.AutoModelForCausalLM.from_pretrained(base), config).save_pretrained("adapter")
    write_unproven("inference", "best", model="adapter", dtype="float32", **GENERATING)
    expected = predicted_here("best", [QUESTION], SHORT)
    for source in (base, "adapter"):
        shutil.rmtree(source)
    assert fresh.predict(fresh.receive("best"), [QUESTION], SHORT) == expected
