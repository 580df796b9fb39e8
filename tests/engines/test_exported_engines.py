"""A folder that was exported for ONNX Runtime GenAI or llama.cpp replies as the original model does."""

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import psutil
import pytest
from ending_model import MAX_TOKENS, QUESTIONS, save_ending_model
from exporting import write_unproven
from support import have_ended, need, write

from benchtrack.portable.llama_client import LlamaClient, completion_body
from benchtrack.portable.predictor import load_predictor
from benchtrack.spec.errors import WorkFailed

pytestmark = pytest.mark.slow

SHORT = {"max_new_tokens": MAX_TOKENS}
OPTIONS = {"context_lengths": 8, "batch_sizes": 1, "threads": 1, "device": "cpu"}


@pytest.fixture(scope="module")
def ending(peaked_model, tmp_path_factory):
    return save_ending_model(peaked_model, tmp_path_factory.mktemp("ending") / "ending")


@pytest.fixture(scope="module")
def ending_gguf(ending, peaked_gguf):
    from gguf_files import save_gguf

    return save_gguf(ending.folder, ending.folder.with_suffix(".gguf"))


@pytest.fixture(scope="module")
def folders():
    """Each engine's folder is written once."""
    return {}


@pytest.fixture
def folder_of(folders, ending, request, tmp_path_factory):
    def folder(engine):
        if engine not in folders:
            model = request.getfixturevalue("ending_gguf") if engine == "llama.cpp" else ending.folder
            place = tmp_path_factory.mktemp("exported")
            write_unproven("inference", place / "written", model=model, engine=engine, **OPTIONS)
            shutil.rmtree("benchtrack-cache", ignore_errors=True)
            folders[engine] = (place / "written").rename(place / "it's moved")
        return folders[engine]

    return folder


@contextlib.contextmanager
def loaded(folder):
    predictor = load_predictor(Path(folder))
    try:
        yield predictor
    finally:
        if predictor.manifest.engine == "llama.cpp":
            predictor.loaded["model"].stop()


def stripped(replies):
    return [reply.strip() for reply in replies]


@pytest.mark.parametrize("engine", ["onnxruntime", "llama.cpp"])
def test_the_replies_are_those_of_transformers_and_end_by_themselves(folder_of, ending, engine):
    with loaded(folder_of(engine)) as predictor:
        assert stripped(predictor.predict(QUESTIONS, SHORT)) == ending.replies
        assert stripped(predictor.predict(QUESTIONS, SHORT | {"batch_size": 3})) == ending.replies

        def sampled(seed):
            return predictor.predict(QUESTIONS[2], SHORT | {"temperature": 5.0, "seed": seed})

        assert sampled(1) == sampled(1) != sampled(2) and sampled(-1) != sampled(-1)


@pytest.mark.parametrize("engine", ["onnxruntime", "llama.cpp"])
def test_a_reply_stops_at_the_models_limit_and_a_longer_prompt_is_refused(folder_of, engine):
    with loaded(folder_of(engine)) as predictor:
        (reply,) = predictor.predict(" a" * 215, {"max_new_tokens": 1000})
        assert 0 < len(reply.split()) < 40
        with pytest.raises(ValueError, match="leaves no room"):
            predictor.predict(" a" * 256)


@pytest.mark.parametrize("engine", ["onnxruntime", "llama.cpp"])
def test_the_folder_has_no_link_no_path_of_this_machine_and_no_need_of_torch(folder_of, tmp_path_factory, engine):
    folder = folder_of(engine)
    for file in folder.rglob("*"):
        assert not file.is_symlink()
        if file.is_file() and file.suffix != ".pyc":  # loading has written those
            assert str(tmp_path_factory.getbasetemp()).encode() not in file.read_bytes(), file
    assert "torch" not in (folder / "requirements.txt").read_text()


def test_a_folder_of_genais_builder_is_exported_without_its_other_files(folder_of, ending):
    own = shutil.copytree(folder_of("onnxruntime") / "model", Path("own").absolute())
    names = sorted(os.listdir(own))
    write("own/prompts.txt", "A secret question")
    config = json.loads((own / "genai_config.json").read_text())
    config["search"] |= {"do_sample": True, "repetition_penalty": 3.0}  # the measurement ignores these too
    write("own/genai_config.json", json.dumps(config))
    write_unproven("inference", "best", model=own, **OPTIONS)
    assert sorted(os.listdir("best/model")) == names
    assert stripped(load_predictor(Path("best")).predict(QUESTIONS, SHORT)) == ending.replies


def test_the_server_gets_the_measured_threads_and_variables_and_all_parts_of_the_file(ending_gguf, monkeypatch):
    split = need(shutil.which("llama-gguf-split"), "llama.cpp")
    subprocess.run([split, "--split-max-tensors", "12", ending_gguf, "part"], check=True, capture_output=True)
    template = write("mine.jinja", "{% for message in messages %}Q: {{ message.content }}{% endfor %} A:")
    with monkeypatch.context() as patch:
        patch.setenv("LLAMA_ARG_CACHE_TYPE_K", "f32")
        patch.setenv("LLAMA_ARG_CHAT_TEMPLATE_FILE", str(template))
        patch.setenv("LLAMA_ARG_PORT", "8080")
        options = OPTIONS | {"threads": 2, "batch_sizes": 2}
        written = write_unproven("inference", "best", model="part-00001-of-00002.gguf", **options)
    for file in (template, *Path().glob("part-*")):
        file.unlink()
    assert list(written.exported.saved.programs) == ["llama-server"]
    with loaded("best") as predictor:
        process = psutil.Process(predictor.loaded["model"].process.pid)
        assert "--threads 2 --threads-batch 2" in (command := " ".join(process.cmdline())) and "--parallel 2" in command
        assert process.environ()["LLAMA_ARG_CACHE_TYPE_K"] == "f32" and "LLAMA_ARG_PORT" not in process.environ()
        assert predictor.tokenizer.apply_chat_template([{"role": "user", "content": "Rain?"}], None) == "Q: Rain? A:"


def test_a_variable_that_names_another_file_is_refused(peaked_gguf, monkeypatch):
    monkeypatch.setenv("LLAMA_ARG_UI_CONFIG_FILE", str(write("ui.json", "{}")))
    with pytest.raises(WorkFailed, match=r"LLAMA_ARG_UI_CONFIG_FILE names .*ui.json, which the folder would lack"):
        write_unproven("inference", "best", model=peaked_gguf, **OPTIONS)


def test_the_server_grows_for_a_long_prompt_and_comes_back_after_a_crash(ending, peaked_gguf):
    from gguf_files import save_gguf

    config = json.loads((shutil.copytree(ending.folder, Path("long")) / "config.json").read_text())
    write("long/config.json", json.dumps(config | {"max_position_embeddings": 100_000}))
    write_unproven("inference", "best", model=save_gguf("long", "long.gguf"), **OPTIONS)
    with loaded("best") as predictor:
        server = predictor.loaded["model"]
        assert server.ask("/props")["default_generation_settings"]["n_ctx"] < 2000
        assert predictor.predict(" a" * 3000, SHORT) != [""] and server.length == 4096
        server.process.kill()
        server.process.wait()
        assert stripped(predictor.predict(QUESTIONS, SHORT)) == ending.replies


def test_the_server_outlasts_the_thread_that_loaded_it_but_not_its_model(folder_of):
    folder = folder_of("llama.cpp")
    servers = []
    thread = threading.Thread(target=lambda: servers.append(load_predictor(folder).loaded["model"]))
    thread.start()
    thread.join()
    assert servers[0].ask("/health") == {"status": "ok"}
    process = psutil.Process(servers[0].process.pid)
    servers.clear()
    assert not process.is_running()


HOLDER = """
    import os, runpy, sys
    model = runpy.run_path(sys.argv[1])["model"]
    if not os.fork():
        sys.exit()
    os.wait()
    try:
        print(model.ask("/health")["status"], flush=True)
        input()
    except KeyboardInterrupt:
        print(model.ask("/health")["status"], flush=True)
        input()
"""


@pytest.mark.parametrize("is_killed", [False, True])
def test_the_server_outlasts_a_fork_and_ctrl_c_and_ends_with_the_process(folder_of, is_killed):
    command = [sys.executable, "-B", write("holder.py", HOLDER), folder_of("llama.cpp") / "load.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as holder:
        assert holder.stdout.readline() == "ok\n"
        children = psutil.Process(holder.pid).children()
        assert "llama-server" in [child.name() for child in children]
        os.killpg(holder.pid, signal.SIGINT)
        assert holder.stdout.readline() == "ok\n"
        if is_killed:
            holder.kill()
        else:
            holder.communicate("\n")
    assert have_ended(children)


def test_loading_says_what_is_wrong(folder_of, monkeypatch):
    folder = shutil.copytree(folder_of("llama.cpp"), "damaged")
    next(Path(folder, "model").glob("*.gguf")).write_bytes(b"GGUF")
    with pytest.raises(RuntimeError, match=r"llama-server ended with exit code 1: .*failed"):
        load_predictor(Path(folder))
    monkeypatch.setenv("PATH", "")
    with pytest.raises(RuntimeError, match=r"llama-server is not on PATH; install llama\.cpp"):
        load_predictor(Path(folder))


@pytest.mark.parametrize("seed", [-1, 7])
def test_a_sampled_reply_that_is_no_utf8_is_drawn_again(seed):
    seeds = []

    def ask(path, body):
        if path == "/props":
            return {"default_generation_settings": {"n_ctx": 16}}
        seeds.append(body["seed"])
        if len(seeds) < 3:
            raise RuntimeError("Failed to parse input")
        return {"tokens": [5]}

    assert LlamaClient(ask).reply(completion_body([1], 4, 1.0, 1.0, seed), draws=3) == [5]
    assert seeds[0] == seed and len(set(seeds)) == (1 if seed == -1 else 3)
