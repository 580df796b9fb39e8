"""ONNX Runtime and llama.cpp run for real, and on equal terms with transformers."""

import contextlib
import json
import os
import runpy
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import psutil
import pytest
from encoders import TEXTS, logits_of, save_bert, save_vit, save_wav2vec2
from shared_fork_server import patch_workers
from support import BENCHTRACK, ONCE, cases_of, have_ended, parts_of_characters, shell, wait_for, write

import benchtrack
from benchtrack.analysis.comparison import compare_runs
from benchtrack.engines import llama_server
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.results.result_file import read_result_file
from benchtrack.spec.job import Job
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.inference import WORKLOAD

pytestmark = pytest.mark.slow

TEXT = "The rain fell on the town all night, and in the morning the river was high."


@pytest.fixture
def shared_conversions(peaked_model, monkeypatch):
    monkeypatch.setenv("BENCHTRACK_CACHE_DIR", str(peaked_model.parent / "cache"))


def figures_against_first(file="out.json"):
    first, *others = read_result_file(file)
    return [{row.metric.name: row.candidate for row in compare_runs(first, run).rows} for run in others]


def works_of(case, file="out.json"):
    """Returns each run's work in that case."""
    return [one.work for run in read_result_file(file) for one in run.cases if one.name == case]


def replies_of(run):
    return [reply["tokens"] for reply in json.loads(run["outputs"]["replies"]["values"])]


def own_servers(pid=None, flag=None):
    servers = []
    for child in psutil.Process(pid).children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):
            if child.name() == "llama-server" and (not flag or flag in child.cmdline()):
                servers.append(child)
    return servers


@pytest.mark.usefixtures("shared_conversions")
def test_three_engines_get_the_same_tokens_and_give_the_same_distributions(cli, peaked_model, peaked_gguf):
    """The chat template has the padding token within it."""
    variants = "dtype=float32", "engine=onnxruntime;quant=none,int8,int4", f"model={peaked_gguf}"
    cases = "--prompts", write("p.txt", "What is rain?\nSay why snow is so cold.\n"), "--context-lengths", 48
    options = "--model", peaked_model, "--variant", "|".join(variants), *cases, "--batch-sizes", "1,2"
    runs = cli.measure("inference", *options, "--max-new-tokens", 5, *ONCE)
    torch_run, onnx_run, int8_run, _, llama_run = runs
    assert replies_of(torch_run) == replies_of(onnx_run) == replies_of(llama_run)
    assert len({run["outputs"]["replies"]["input_id"] for run in runs}) == 1
    onnx, int8, int4, llama = figures_against_first()
    assert (
        onnx["kl_divergence"] < 1e-6 < int8["kl_divergence"] < int4["kl_divergence"] and llama["kl_divergence"] < 1e-3
    )
    assert llama["perplexity"] == pytest.approx(torch_run["metrics"]["perplexity"], rel=0.01)
    for run in runs:
        metrics = cases_of(run)["ctx48-b2"]["metrics"]
        assert (metrics["prompt_tokens"], metrics["new_tokens"], run["config"]["threads"]) == (48, 5, 1)
        assert metrics["peak_memory_mib"] > 0 and metrics["decode_tokens_per_s"] > 0
    assert llama_run["metrics"]["weights_mib"] == pytest.approx(torch_run["metrics"]["weights_mib"], rel=0.01)
    assert cases_of(llama_run)["ctx48-b1"]["metrics"]["peak_memory_mib"] > llama_run["metrics"]["weights_mib"]
    assert int8_run["metrics"]["weights_mib"] < 0.7 * onnx_run["metrics"]["weights_mib"]
    assert "prompts of one length" in cases_of(onnx_run)["prompts-b2"]["reason"]
    assert cases_of(llama_run)["prompts-b2"]["status"] == "ok" and not own_servers()
    built = llama_run["environment"]["llama_cpp_features"].split()
    lacks_some = not set(llama_server.cpu_features()) <= set(built)
    assert built != ["unknown"] and lacks_some == any(
        "this build of llama.cpp lacks" in one for one in llama_run["notes"]
    )
    assert llama_run["config"]["engine_version"] != "unknown" and "attn_implementation" not in llama_run["config"]

    torch_work, onnx_work, int8_work, _, llama_work = works_of("ctx48-b1")
    for phase in ("prefill", "decode"):
        assert onnx_work[phase].flops == pytest.approx(torch_work[phase].flops, rel=0.01)
        assert int8_work[phase].flops == onnx_work[phase].flops and int8_work[phase].dtype == "int8"
        for work in (onnx_work[phase], llama_work[phase]):
            assert work.weight_bytes == pytest.approx(torch_work[phase].weight_bytes, rel=0.01)
            assert work.dtype == "float32" and 0 < work.overhead_share <= 1
    assert onnx_work["decode"].moved_bytes == pytest.approx(torch_work["decode"].moved_bytes, rel=0.01)


@pytest.mark.usefixtures("shared_conversions")
def test_a_text_is_scored_alike_and_sampling_is_seeded(cli, peaked_model, peaked_gguf):
    options = "--model", f"{peaked_model},{peaked_gguf}", "--engine", "transformers,onnxruntime", "--dtype", "float32"
    inputs = "--quality-text", write("text.txt", TEXT), "--prompts", write("p.txt", "Rain?\n"), "--max-new-tokens", 12
    runs = cli.measure("inference", *options, *inputs, "--temperature", "0,1.5", *ONCE)
    assert all(found["kl_divergence"] < 1e-3 and found["top1_agreement"] > 0.9 for found in figures_against_first())
    assert all(replies_of(greedy) != replies_of(sampled) for greedy, sampled in zip(runs[::2], runs[1::2], strict=True))


RECORD_TIMED_TOKENS = """
import json
from benchtrack.engines.engine import Engine

timed_generate = Engine.timed_generate

def recording(engine, batch, new_tokens, hand_over=None):
    generation = timed_generate(engine, batch, new_tokens, hand_over)
    if new_tokens == 8:  # llama.cpp's twin is timed too, with another length
        with open(f"{engine.settings['engine']}-{len(batch.prompts)}.json", "w") as file:
            json.dump(generation.tokens, file)
    return generation

Engine.timed_generate = recording
"""


def test_replies_end_at_the_same_end_of_text_in_every_engine(cli, peaked_model, peaked_gguf, monkeypatch):
    import torch
    import transformers
    from gguf_files import save_gguf

    model = transformers.AutoModelForCausalLM.from_pretrained(peaked_model)
    tokenizer = transformers.AutoTokenizer.from_pretrained(peaked_model)
    chat = tokenizer.apply_chat_template([{"role": "user", "content": "Rain?"}], add_generation_prompt=True)
    prompt = torch.tensor([chat["input_ids"]])
    word = model.generate(prompt, max_new_tokens=3)[0, -1].item()
    # An end of text that is not the tokenizer's takes the place of the third token.
    end = tokenizer.convert_tokens_to_ids("<|endoftext|>")
    model.lm_head.weight.data[end] = 1.01 * model.lm_head.weight.data[word]
    past_the_end = model.generate(prompt, max_new_tokens=8)[0, -8:].tolist()
    model.generation_config.eos_token_id = [tokenizer.eos_token_id, end]
    for part in (model, tokenizer):
        part.save_pretrained("ending")
    patch_workers(monkeypatch, RECORD_TIMED_TOKENS)
    models = "--model", f"ending,{save_gguf('ending', 'ending.gguf')}", "--engine", "transformers,onnxruntime"
    # These are a batch of two and a single sequence.
    prompts = "--prompts", write("p.txt", "Rain?\n" * 3), "--batch-sizes", 2, "--max-new-tokens", 8
    runs = cli.measure("inference", *models, "--dtype", "float32", *prompts, *ONCE)

    assert past_the_end[2] == end
    assert [replies_of(run) for run in runs] == [[past_the_end[:3]] * 3] * 3
    assert [run["cases"][0]["metrics"]["new_tokens"] for run in runs] == [8, 8, 8]
    assert json.loads(Path("onnxruntime-1.json").read_text()) == [past_the_end]
    for forbidding in ("onnxruntime-2.json", "llama.cpp-2.json"):
        timed, _ = json.loads(Path(forbidding).read_text())
        assert timed[:3] == [*past_the_end[:2], word]


NEWER_LLAMA_SERVER = """\
    #!/bin/bash
    # It reads LLAMA_ARG_LOAD_MODE in place of LLAMA_ARG_MMAP, and logs its features only at the trace level.
    if [ "$LLAMA_ARG_LOAD_MODE" = none ]; then export LLAMA_ARG_MMAP=false; else unset LLAMA_ARG_MMAP; fi
    if [[ " $* " == *" --verbosity 4 "* ]]; then exec {program} "$@"; fi
    exec {program} "$@" 2> >(grep -v system_info >&2)
"""


@pytest.mark.parametrize("is_newer", [False, True])
def test_older_and_newer_llama_servers_read_their_weights_and_tell_their_features(peaked_gguf, monkeypatch, is_newer):
    if is_newer:
        script = write("bin/llama-server", NEWER_LLAMA_SERVER.format(program=shutil.which("llama-server")))
        script.chmod(0o755)
        monkeypatch.setenv("PATH", str(script.parent), prepend=os.pathsep)

    def maps_weights(**variables):
        with monkeypatch.context() as patch:
            for name, value in variables.items():
                patch.setenv(name, value)
            server = llama_server.MeasuredServer(["--model", str(peaked_gguf), "--threads", "1"])
        try:
            (process,) = own_servers(flag="--parallel")
            return str(peaked_gguf) in [mapping.path for mapping in process.memory_maps()]
        finally:
            server.stop()

    assert llama_server.built_features() and not maps_weights()
    assert maps_weights(LLAMA_ARG_MMAP="true") and maps_weights(LLAMA_ARG_LOAD_MODE="mmap")


def test_tokens_that_end_within_a_character_count_though_llama_server_holds_them_back(cli, peaked_model, peaked_gguf):
    import transformers
    from gguf_files import save_gguf

    model, tokenizer = (
        kind.from_pretrained(peaked_model) for kind in (transformers.AutoModelForCausalLM, transformers.AutoTokenizer)
    )
    starts = [token for token in parts_of_characters(tokenizer) if tokenizer.convert_ids_to_tokens(token) in "âãäåæç"]
    head = model.lm_head.weight.data
    head[[*starts, 300]] = 5 * head[1000 : 1001 + len(starts)]
    for part in (model, tokenizer):
        part.save_pretrained("bytes")
    options = "--model", f"bytes,{save_gguf('bytes', 'bytes.gguf')}", "--dtype", "float32", "--max-new-tokens", 12
    ours, llama = cli.measure("inference", *options, "--prompts", write("p.txt", "Rain?\n"), *ONCE)
    assert replies_of(ours) == replies_of(llama) and set(starts) & set(replies_of(ours)[0]), llama["cases"]
    assert llama["cases"][0]["metrics"]["new_tokens"] == 12 and figures_against_first()[0]["kl_divergence"] < 0.01


def test_a_conversion_is_made_once_for_a_checkpoint_and_can_be_the_model(cli, peaked_model):
    text = "--quality-text", write("t.txt", TEXT), "--context-lengths", 8
    options = "inference", "--model", shutil.copytree(peaked_model, "model"), "--engine", "onnxruntime", *text, *ONCE
    (run,) = cli.measure(*options)
    converted = Path(run["config"]["converted_model"])
    assert "converting" in cli.last.err and converted.parent == Path("benchtrack-cache/conversions").absolute()
    again, by_folder = cli.measure(*options, "--model", converted)
    assert "converting" not in cli.last.err and again["config"]["converted_model"] == str(converted)
    assert by_folder["config"]["engine"] == "onnxruntime"
    assert by_folder["metrics"]["perplexity"] == run["metrics"]["perplexity"]
    os.utime("model/config.json")
    (changed,) = cli.measure(*options)
    assert changed["config"]["converted_model"] != str(converted)


def test_what_is_missing_or_broken_costs_only_its_own_variant(cli, peaked_model, peaked_gguf, monkeypatch):
    import transformers

    transformers.GPT2LMHeadModel(transformers.GPT2Config(n_embd=16, n_layer=1, n_head=1)).save_pretrained("gpt2")
    transformers.AutoTokenizer.from_pretrained(peaked_model).save_pretrained("gpt2")
    models = f"{peaked_gguf},{write('broken.gguf', 'GGUF, they said')},gpt2"
    case = "--context-lengths", "8,300", "--quality-text", write("t.txt", "Rain fell all night.")
    good, broken, other = cli.measure("inference", "--model", models, "--engine", "onnxruntime", *case, *ONCE)
    assert [case["status"] for case in good["cases"]] == ["ok", "unsupported"]
    assert "llama-server ended with exit code 1" in broken["cases"][0]["reason"]
    assert (other["cases"][0]["status"], other["cases"][0]["reason"]) == (
        "unsupported",
        "ONNX Runtime GenAI cannot convert a GPT2LMHeadModel",
    )
    patch_workers(monkeypatch, "import os, sys; sys.modules['onnxruntime_genai'] = None; os.environ['PATH'] = '/no'")
    options = "--model", f"{peaked_gguf},{peaked_model}", "--engine", "onnxruntime"
    llama, onnx = (run["cases"][0] for run in cli.measure("inference", *options, *ONCE, code=3))
    assert llama["status"] == onnx["status"] == "unsupported"
    assert "install llama.cpp" in llama["reason"] and "pip install '.[onnxruntime]'" in onnx["reason"]


def test_a_waiting_server_is_paused_on_loopback_and_ends_with_a_killed_parent(peaked_gguf):
    options = "--model", f"{peaked_gguf},{peaked_gguf}", "--samples", 100_000, "--device", "cpu", "--threads", 1
    with subprocess.Popen([*BENCHTRACK, "run", "inference", *map(str, options), "--no-track"]) as parent:
        try:
            # The brief processes that tell llama.cpp's version, devices or features have no slots.
            servers = wait_for(lambda: len(found := own_servers(parent.pid, "--parallel")) == 2 and found)
            for server in servers:
                wait_for(lambda: server.status() == psutil.STATUS_STOPPED)  # noqa: B023
                assert {one.laddr.ip for one in server.net_connections()} == {"127.0.0.1"}
        finally:
            parent.send_signal(signal.SIGKILL)
    assert have_ended(servers)


def test_forward_agrees_with_torch_at_other_shapes_than_the_exports(cli):
    options = (
        "--model",
        save_bert("bert", "BertForSequenceClassification", num_labels=9),
        "--inputs",
        write("t.jsonl", "\n".join(json.dumps({"text": text, "label": 0}) for text in TEXTS)),
        "--label-column=label",
    )
    engines = "--engine", "transformers,onnxruntime", "--quant", "none,int8,int4"
    _, plain, *quantized = cli.measure("forward", *options, *engines, "--batch-sizes", "1,3", *ONCE)
    exact, int8, int4 = (found["output_error"] for found in figures_against_first())
    assert exact < 1e-5 < int8 < int4 < 1 and plain["metrics"]["quantized_layers"] == 0
    assert all(run["metrics"]["quantized_layers"] >= 6 for run in quantized)
    answers = [one.answer for one in read_result_file("out.json")[1].scores["accuracy"].examples]
    assert answers == [f"LABEL_{index}" for index in logits_of("bert", TEXTS).argmax(1)] and len(set(answers)) > 1

    # Each counts the mean of four batches of other lengths.
    works = [work[""] for work in works_of("b1")]
    assert [work.dtype for work in works] == ["float32", "float32", "int8", "int8"]
    assert [work.flops for work in works] == pytest.approx([works[0].flops] * 4, rel=0.001)
    assert all(0 < work.overhead_share <= 1 for work in works)
    matrices = 7 * 64 * 64 * 4  # of one layer and the pooler; the table of embeddings is seventy times that
    assert matrices < works[1].weight_bytes < 1.1 * matrices
    assert all(matrices / 8 < work.weight_bytes < matrices / 3 for work in works[2:])


@pytest.mark.parametrize(("save", "sizes"), [(save_vit, "--image-sizes=32,48"), (save_wav2vec2, "--seconds=0.5,2")])
def test_forward_of_pictures_and_sounds(cli, save, sizes):
    options = "--model", save("model"), "--engine", "transformers,onnxruntime", sizes, "--batch-sizes", 3
    cli.measure("forward", *options, *ONCE)
    errors = [
        row.candidate for row in compare_runs(*read_result_file("out.json")).rows if row.metric.name == "output_error"
    ]
    assert len(errors) == 2 and max(errors) < 1e-4, cli.last.out
    in_torch, in_onnx = ([case.work[""].flops for case in run.cases] for run in read_result_file("out.json"))
    assert in_onnx == pytest.approx(in_torch, rel=0.001) and in_torch[0] < in_torch[1]


@pytest.mark.usefixtures("shared_conversions")
def test_the_code_that_tune_prints_loads_its_winner(peaked_model):
    options = {"model": peaked_model, "context_lengths": 8, "samples": 1, "warmup": 0, "threads": 1, "device": "cpu"}
    options |= {"quality_text": write("t.txt", TEXT), "no_track": True, "limit": "kl_divergence<=100"}
    variants = ["dtype=float32", "engine=onnxruntime;quant=int4"]
    found = benchtrack.tune("inference", variant=variants, goal="weights_mib", **options)
    assert "int4" in found.best
    loaded = runpy.run_path(str(write("load.py", found.loading_code)))
    assert loaded["model"].type == "llama" and len(loaded["tokenizer"].encode("The water")) == 2


@pytest.mark.parametrize("recipe", ["int8wo", "int4wo-32", "4bit"])
def test_the_loading_code_of_transformers_applies_the_recipe(peaked_model, recipe):
    from benchtrack.models.weights import layer_coverage
    from benchtrack.workloads.inference.session import GenerationSession

    words = {"model": [str(peaked_model)], "quant": [recipe], "device": ["cpu"], "threads": ["1"]}
    (variant,) = make_plan(WORKLOAD, words).variants
    job = Job(inputs=WORKLOAD.worker(variant.settings).inputs)
    resolution = GenerationSession(variant.settings, {}, Runtime(), contextlib.nullcontext, job).resolve()
    settings = variant.settings | resolution.settings
    job = replace(job, resolved=resolution.resolved)
    code = GenerationSession(settings, {}, Runtime(), contextlib.nullcontext, job).loading_code()
    loaded = runpy.run_path(str(write("load.py", code)))
    assert layer_coverage(loaded["model"]) == (14, 14)
    assert loaded["model"].generate(loaded["torch"].tensor([[5, 6]]), max_new_tokens=2).shape == (1, 4)


def test_the_size_of_the_weights_comes_only_from_rounds_with_a_first_pass(peaked_model, monkeypatch):
    from benchtrack.workloads.inference.session import GenerationSession

    monkeypatch.setattr(Runtime, "start_counting", lambda self, limit_mib: None)  # this process is no worker
    words = {"model": [str(peaked_model)], "quant": ["4bit"], "device": ["cpu"], "threads": ["1"]}
    (variant,) = make_plan(WORKLOAD, words).variants
    job = Job(inputs=WORKLOAD.worker(variant.settings).inputs)
    resolution = GenerationSession(variant.settings, {}, Runtime(), contextlib.nullcontext, job).resolve()
    settings = variant.settings | resolution.settings
    for measures_setup in (True, False):
        job = replace(job, resolved=resolution.resolved, measures_setup=measures_setup)
        session = GenerationSession(settings, {}, Runtime(), contextlib.nullcontext, job)
        session.setup()
        assert ("weights_mib" in session.findings.metrics) == measures_setup


def test_telemetry_is_off_before_onnx_runtime_is_imported(monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    write("site/onnxruntime_genai.py", "import os\nseen = os.environ['ORT_DISABLE_TELEMETRY']")
    code = "from benchtrack.engines.onnx_files import import_quietly; print(import_quietly('onnxruntime_genai').seen)"
    assert shell(sys.executable, "-c", f"import sys; sys.path.insert(0, 'site'); {code}").out == "1\n"
