"""The engine `openai` against a real Ollama, which cuts, caches, hides and queues without saying so."""

import contextlib
import itertools
import json
import os
import shutil
import subprocess
import urllib.request

import psutil
import pytest
from ending_model import save_ending_model
from support import BURST, ONCE, cases_of, free_port, need, wait_for, write

pytestmark = pytest.mark.services

CONTEXT = 512
PLAIN = """{{ if .Tools }}<|im_start|>tools
{{ range .Tools }}{{ json .Function }}{{ end }}<|im_end|>
{{ end }}{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
# Ollama takes the tags around .Thinking for those of the model's reasoning.
THINKING = PLAIN.replace("{{ .Content }}", "{{ if .Thinking }}<think>{{ .Thinking }}</think>{{ end }}{{ .Content }}")
SYSTEM = "You are a helpful assistant who knows all about the rain and the rivers. " * 3
# SmolLM's own template has this system message, and Ollama penalizes repetition by default.
AS_IN_TRANSFORMERS = """SYSTEM You are a helpful AI assistant named SmolLM, trained by Hugging Face
PARAMETER repeat_penalty 1"""


def save_scripted_model(checkpoint, folder):
    """Saves a GGUF file whose every reply is `<think>` in several tokens, and then words without an end."""
    import torch
    import transformers
    from gguf_files import save_gguf

    model = transformers.AutoModelForCausalLM.from_pretrained(checkpoint, max_position_embeddings=CONTEXT)
    tokenizer = transformers.AutoTokenizer.from_pretrained(checkpoint)
    words = tokenizer.encode(" the water is in a small town")
    script = [*tokenizer.encode("\n"), *tokenizer.encode("<think>"), *words, words[0]]
    with torch.no_grad():
        # Without the layers' outputs, each token alone decides the next.
        for name, weight in model.named_parameters():
            if name.endswith(("o_proj.weight", "down_proj.weight", "lm_head.weight")):
                weight.zero_()
        for token, following in itertools.pairwise(script):
            model.lm_head.weight[following] += 10 * model.model.embed_tokens.weight[token]
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return save_gguf(folder, folder / "scripted.gguf")


@pytest.fixture(scope="module")
def ending(peaked_model, tmp_path_factory):
    return save_ending_model(peaked_model, tmp_path_factory.mktemp("ending"))


@pytest.fixture(scope="module")
def ollama(peaked_model, ending, tmp_path_factory):
    """Yields the URL of an Ollama of its own on loopback, with the models `plain`, `thinking` and `ending`."""
    from gguf_files import save_gguf

    program = need(shutil.which("ollama"), "Ollama")
    home = tmp_path_factory.mktemp("ollama")
    host = f"127.0.0.1:{free_port()}"
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("OLLAMA_")}
    own = {"HOME": str(home), "OLLAMA_MODELS": str(home / "models"), "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}
    environment = inherited | own | {"OLLAMA_CONTEXT_LENGTH": str(CONTEXT)}
    gguf = save_scripted_model(peaked_model, home)
    models = {
        "plain": (gguf, PLAIN, f"SYSTEM {SYSTEM}"),
        "thinking": (gguf, THINKING, f"SYSTEM {SYSTEM}"),
        "ending": (save_gguf(ending.folder, home / "ending.gguf"), PLAIN, AS_IN_TRANSFORMERS),
    }
    log = home / "log"
    with (
        log.open("w") as output,
        psutil.Popen([program, "serve"], env=environment, stdout=output, stderr=output) as server,
    ):

        def answers():
            assert server.poll() is None, log.read_text()
            with contextlib.suppress(OSError), urllib.request.urlopen(f"http://{host}", timeout=2):
                return True
            return False

        try:
            wait_for(answers)
            for name, (file, template, setting) in models.items():
                lines = [f"FROM {file}", f'TEMPLATE """{template}"""', setting, "PARAMETER num_thread 1"]
                (home / name).write_text("\n".join(lines))
                command = [program, "create", name, "--file", home / name]
                subprocess.run(command, env=environment, check=True, capture_output=True)
            yield f"http://{host}/v1"
        finally:
            for process in [*server.children(recursive=True), server]:
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()


def chat(*contents, **more):
    roles = itertools.cycle(["user", "assistant"])
    return json.dumps({"messages": [{"role": next(roles), "content": content} for content in contents], **more})


def test_a_prompt_that_it_cuts_has_no_figures(cli, ollama):
    lengths = "--context-lengths", f"240,{CONTEXT - 4},{CONTEXT + 1},1200", "--max-new-tokens", 16
    for cut in (chat("rain " * 600), chat("rain " * 600, "Yes.", "And now?")):
        prompts = write("prompts.jsonl", f"{chat('Rain?', 'Yes.', 'And now?')}\n{cut}")
        (run,) = cli.measure("inference", "--model", f"{ollama}#plain", *lengths, "--prompts", prompts, *ONCE)
        own, fitting, *too_long = run["cases"]
        assert (fitting["metrics"]["prompt_tokens"], fitting["metrics"]["new_tokens"]) == (240, 16)
        assert own["reason"].startswith("line 2: the server cuts prompts")
        assert all(f"cuts prompts at {CONTEXT} tokens" in case["reason"] for case in too_long) and len(too_long) == 3


def test_a_prefill_rate_needs_a_prompt_that_its_cache_cannot_hold(cli, ollama):
    """The default system message would be over a twentieth of the long filler too, if it were sent."""
    tools = [{"type": "function", "function": {"name": "rain", "description": "Says if it rains. " * 10}}]
    prompts = write("prompts.jsonl", chat("Rain?", tools=tools))
    options = "--context-lengths", "32,400", "--prompts", prompts
    (run,) = cli.measure("inference", "--model", f"{ollama}#plain", *options, "--max-new-tokens", 8, *ONCE)
    metrics = {name: case["metrics"] for name, case in cases_of(run).items()}
    assert [metrics[name]["prompt_tokens"] for name in ("ctx32-b1", "ctx400-b1")] == [32, 400]
    assert all("ttft_ms" in found for found in metrics.values()) and "no prefill rate" in str(run["notes"])
    assert [name for name, found in metrics.items() if "prefill_tokens_per_s" in found] == ["ctx400-b1"]
    assert json.loads(run["outputs"]["replies"]["values"])[0]["text"].startswith("<think> the water")


def test_held_back_tags_and_a_queue_are_found(cli, ollama):
    options = "--context-lengths", 64, "--batch-sizes", "1,2", "--max-new-tokens", 24
    plain, thinking = cli.measure("inference", "--model", f"{ollama}#plain,{ollama}#thinking", *options, *ONCE)
    assert "OLLAMA_NUM_PARALLEL" in str(plain["notes"]) and "holds back" not in str(plain["notes"])
    assert "that of a request for one token" in str(thinking["notes"]) and "estimated" not in str(thinking["notes"])
    alone, batch = (case["metrics"] for case in thinking["cases"])
    assert alone["new_tokens"] == 24 and "ttft_ms" in alone and "ttft_ms" not in batch


def test_serve_sees_its_queue_and_refuses_a_prompt_that_it_cuts(cli, ollama):
    models = "--model", f"{ollama}#plain,{ollama}#thinking"
    for run in cli.measure("serve", *models, *BURST):
        metrics = run["cases"][0]["metrics"]
        assert (metrics["prompt_tokens"], metrics["new_tokens"], metrics["failed_share"]) == (64, 24, 0)
        assert metrics["ttft_p50_ms"] > 2 * 23 * metrics["tpot_p50_ms"]  # it answers one request at a time
    runs = cli.measure("serve", *models, "--context-length", 1200, code=3)
    assert all(f"cuts prompts at {CONTEXT} tokens" in run["cases"][0]["reason"] for run in runs)


def test_it_answers_labelled_examples_as_transformers_does_and_reasoning_is_no_answer(cli, ollama, ending):
    models = "--model", f"{ollama}#ending,{ollama}#thinking"
    run, thinking = cli.measure("inference", *models, *ending.options(), *ONCE)
    ending.check(run)
    assert {example.get("answer", "") for example in thinking["scores"]["accuracy"]["examples"]} == {""}


def test_it_tells_no_likelihoods_so_choices_are_refused(cli, ollama):
    prompts = write("quiz.jsonl", chat("Where?", choices=["a town", "the sea"], answer=0))
    options = "--model", f"{ollama}#plain", "--prompts", prompts, "--label-column", "answer", *ONCE
    refused = cli("run", "inference", *options, "--no-track", code=2)
    assert "does not tell the likelihood of a given reply" in refused.err and "add --score" in refused.err
