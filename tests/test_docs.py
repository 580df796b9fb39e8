"""The commands of the README and the guides run, at small sizes, and the manual's links lead somewhere."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from support import BIN, EXAMPLES, PROJECT, shell, write
from test_project import copy_of_project, parameters

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]
WITH_COMMANDS = [page for page in PAGES if page.name == "README.md" or page.parent.name == "guides"]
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
    """The options to add. A prediction keeps its own, on a config of two layers."""
    if "--predict" in words or not {"run", "tune", "bisect"} & set(words[:2]):
        return {}
    sizes = {"budget": "5min"} if "tune" in words else dict(FEW)
    if "inference" in words and "--mode" not in words:
        sizes |= {"model": tiny_model, "max_new_tokens": 2, "quality_text": write("text.txt", "The rain fell on us.")}
        sizes |= {} if "--context-lengths" in words else {"context_lengths": 8}
    if "tune" in words:  # its own search has tests/test_tune.py
        sizes |= {"variant": "dtype=float32|dtype=bfloat16", "margin": "50%"}
    if "bisect" in words:  # two rounds settle nothing
        sizes = {"margin": "20%"}
    return sizes


@pytest.mark.slow
@pytest.mark.parametrize("page", WITH_COMMANDS, ids=lambda page: page.name)
def test_commands(cli, page, tiny_model, store, monkeypatch):
    monkeypatch.chdir(copy_of_project())
    shutil.copytree(EXAMPLES, "examples")
    config = json.loads((file := Path("examples/llama-8b/config.json")).read_text())
    file.write_text(json.dumps(config | {"num_hidden_layers": 2}))
    commands = commands_of(page)
    assert commands
    for program, *words in commands:
        sizes = small_sizes([program, *words], tiny_model)
        if program == "cd":
            monkeypatch.chdir(*words)
        elif program == "python":
            shell(sys.executable, *words)
        elif program == "make":  # they have made this environment, and are running this test
            shell("make", "--dry-run", words[0], cwd=PROJECT)
        elif program == "mlflow":
            shell(BIN / "mlflow", *words, *parameters(*(f"{name}={value}" for name, value in sizes.items())))
        elif words in (["ui"], ["doctor"]):  # one never ends and one takes minutes, so each has a test of its own
            cli(*words, "--help")
        else:
            assert program == "benchtrack"
            has_gate = {"--limit", "--fail-on-regression"} & set(words)
            flags = (f"--{name}={value}" for name, value in sizes.items())
            assert cli(*words, *flags, code=(0, 1) if has_gate else 0).out
