"""The commands of the README and the guides run, at small sizes, and the manual's links lead somewhere."""

import contextlib
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from cli.test_project import copy_of_project, parameters
from server_double import Behaviour, serving
from support import BIN, EXAMPLES, PROJECT, all_runs, shell, write

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]
GUIDES = [page for page in PAGES if page.parent.name == "guides"]
# Each guide's commands must come to its answer. These are regular expressions.
ANSWERS = {
    "capacity.md": [
        "^It would send about",
        r"at\s+most\s+[\d.]+\s+(requests\s+)?a\s+second\s+within\s+your\s+objective",
        "^may meet your objective",
    ],
    "fit.md": [
        "^would fit  4bit: .* is predicted to need",
        r"the\s+logits\s+and\s+the\s+loss\s+take\s+6,012\s+MiB",
        "^Each fits; ranks=8 is the smallest",
        r"longest context  largest batch\n.*\nctx32768-b1 +[\d,]+ +\d+$",
        r"^fits: it needs [\d.]+ of",
    ],
    "pull-request.md": ["FAILED  working tree: default latency_ms"],
    "ship.md": [
        r"loses\s+at\s+most\s+[\d.]+\s+points\s+of\s+accuracy\s+\(\w+\s+of\s+24\s",
        "^gate passed: of 2 items, 2 passed",
        "^b?float(16|32) .* best ",
        "^Exported .* to best",
    ],
    "which-commit.md": ['"Split with a regular expression" made latency_ms worse'],
    "why-slow.md": [r"^decode +reaches .* of ", r"^prefill +4bit .* of ", r"aten::\w+ +[\d.]+", r"^eager +[\d.]+x"],
}
FEW = {"rounds": 2, "samples": 1, "warmup": 0}


def anchors_of(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for link in re.findall(r"\]\(((?!https?:)[^)]+)\)", page.read_text()):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), link


def test_the_readme_leads_to_every_page():
    assert [page.name for page in PAGES[1:] if str(page.relative_to(PROJECT)) not in PAGES[0].read_text()] == []


def commands_of(page):
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.M | re.S)
    return [shlex.split(line, comments=True) for block in blocks for line in block.splitlines() if line.strip()]


def small_sizes(words, tiny_model):
    """The options to add; it changes some that are given in place."""
    if "serve" in words:  # the objective holds on a busy machine too
        words[words.index("--slo") + 1] = "ttft_ms<=30000"
        if "--rates" in words:
            words[words.index("--rates") + 1] = "20,40"
        return {"rounds": 1, "samples": 20, "max_new_tokens": 2, "context_length": 20}
    if "--lora" in words:  # so that two layers do not fit either
        words[words.index("--capacity") + 1] = "4.5GiB"
    if words[0] == "bisect":  # showing that the other commits cost under 2% takes minutes on a busy machine
        return {"margin": "20%", "samples": 2, "warmup": 1}
    if "--git-ref" in words:  # a given number of samples spares the long round that looks for rare slow calls
        return {"samples": 2, "warmup": 1}
    if "--predict" in words or words[0] not in ("run", "tune"):
        return {}
    sizes = {"budget": "5min"} if "tune" in words else dict(FEW)
    if "--label-column" in words:  # random weights keep no tighter limit
        words[words.index("--limit") + 1] = "accuracy>=0" if "--prompts" in words else "accuracy=95%"
    if "--inputs" in words:
        from encoders import save_bert  # it imports torch

        moods = {0: "negative", 1: "positive"}
        words[words.index("--model") + 1] = save_bert("classifier", "BertForSequenceClassification", id2label=moods)
    if "--prompts" in words:
        words[words.index("--max-new-tokens") + 1] = "2"
        words[words.index("--batch-sizes") + 1] = "3"
        words += ["--max-reply-tokens", "2"]
        sizes |= {"model": tiny_model}
    elif "inference" in words and "--mode" not in words:
        sizes |= {"model": tiny_model, "max_new_tokens": 2, "quality_text": write("text.txt", "The rain fell on us.")}
        sizes |= {} if "--context-lengths" in words else {"context_lengths": 8}
    if "why.html" in words:
        words[words.index("--context-lengths") + 1] = "8"
    if "profile" in words:
        words[words.index("--seq-length") + 1] = "8"
        sizes |= {"num_iters": 1}
    if "tune" in words:  # its own search has tests/commands/test_tune.py
        sizes |= {"variant": "dtype=float32|dtype=bfloat16", "margin": "50%"}
    return sizes


def expected_exit_code(words):
    if "--rates" in words:  # twenty requests are too few to show that a server keeps up
        return 3
    return 1 if "--fail-on-regression" in words else 0


def copy_small_examples():
    shutil.copytree(EXAMPLES, "examples")
    for file, lines in {Path("examples/reviews.csv"): 25, Path("examples/questions.jsonl"): 3}.items():
        file.write_text("".join(file.read_text().splitlines(keepends=True)[:lines]))
    config = json.loads((file := Path("examples/llama-8b/config.json")).read_text())
    file.write_text(json.dumps(config | {"num_hidden_layers": 2}))
    before, after = (script := Path("examples/make_repository.py")).read_text().split("* 50_000")
    script.write_text(f"{before}* 5_000{after}")


@pytest.fixture
def with_own_servers():
    """Gives a function that puts a mock server in the place of each URL among a command's words."""
    with contextlib.ExitStack() as servers:

        def new_url(_):
            return servers.enter_context(serving(Behaviour(slots=8, first_ms=250, token_ms=5)))

        yield lambda words: [re.sub(r"http://[^,]+", new_url, word) for word in words]


@pytest.mark.slow
@pytest.mark.usefixtures("one_profiler_round", "unseen_disturbances")
@pytest.mark.parametrize("page", GUIDES, ids=lambda page: page.name)
def test_the_commands_of_a_guide(cli, page, tiny_model, store, monkeypatch, with_own_servers):
    copy_small_examples()
    printed = ""
    for program, *words in map(with_own_servers, commands_of(page)):
        sizes = small_sizes(words, tiny_model)
        if program == "cd":
            monkeypatch.chdir(*words)
        elif program == "python":
            shell(sys.executable, *words)
        elif words == ["doctor"]:  # it takes minutes, so tests/workloads/custom/test_custom.py runs it
            cli(*words, "--help")
        else:
            assert program == "benchtrack"
            flags = (f"--{name}={value}" for name, value in sizes.items())
            printed += cli(*words, *flags, code=expected_exit_code(words)).out
    assert [phrase for phrase in ANSWERS[page.name] if not re.search(phrase, printed, re.M)] == [], printed


@pytest.mark.slow
def test_the_commands_of_the_readme(cli, monkeypatch):
    import mlflow

    demo, test, *runs, compare, ui = commands_of(PAGES[0])
    assert "pytest" in shell(*test, "--dry-run", cwd=PROJECT).out  # it is running this test
    planned = shell(*demo, "--dry-run", cwd=PROJECT).out
    assert all(shlex.join(command) in planned for command in (*runs, compare))
    cli(*ui[1:], "--help")  # it never ends, so tests/report/test_pages.py runs it

    monkeypatch.chdir(copy_of_project())
    write("text.txt", "The rain fell on the town all night, and in the morning the river was high.")
    sizes = FEW | {"context_lengths": "8 16", "max_new_tokens": 3, "quality_text": "text.txt"}
    small = parameters(*(f"{name}={value}" for name, value in sizes.items()))
    first, _ = (shell(BIN / program, *words, *small) for program, *words in runs)
    table = shell(BIN / compare[0], *compare[1:]).out
    assert "benchtrack compare --baseline baseline" in first.out
    assert "config.quant: none -> 4bit" in table and "--all shows the figures of each" in table
    answer = "\n".join(table.splitlines()[:13])  # speed, size, quality and the bound stand together
    assert re.search(r"(?s)\n4bit +[\d.]+x .* 10\d\.\d +[\d.]+ \w+\n.*\n(decode|speed) +ctx", answer), answer
    assert "size MiB  perplexity" in answer
    assert all(len(line) <= 100 or "benchtrack" in line.split()[:2] for line in table.splitlines())

    client = mlflow.MlflowClient(f"sqlite:///{Path('mlflow.db').absolute()}")
    plain, quantized = all_runs(client)
    assert client.get_experiment(plain.info.experiment_id).name == "benchtrack"
    assert (quantized.info.run_name, quantized.info.status) == ("inference 4bit SmolLM2-135M-Instruct", "FINISHED")
    params, metrics = quantized.data.params, quantized.data.metrics
    assert "dtype" not in params and "''" not in params.values()
    assert (params["config.quant"], params["config.attn_implementation"]) == ("4bit", "sdpa")
    assert len(params["config.revision"]) == 40 and {"env.torch", "env.cpu_model", "env.ram_mib"} <= set(params)
    assert (metrics["quantized_layers"], metrics["prompt_tokens/ctx16-b1"], metrics["new_tokens/ctx8-b1"]) == (
        210,
        16,
        3,
    )
    assert round(plain.data.metrics["weights_mib"]) == 257 and 5 < plain.data.metrics["perplexity"] < 200
    (result,) = json.loads(Path(client.download_artifacts(quantized.info.run_id, "result.json")).read_text())["runs"]
    assert len(result["cases"][0]["samples"]["ttft_ms"]) == 2
