"""The command that is copied from a page runs as it stands, and measures the versions that the page is about."""

import html
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import scripted_bench
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from repos import begin, commit, git
from support import ONCE, all_runs, made_up, runs_in, together, upload, write

from benchtrack.analysis.answer import judge_runs
from benchtrack.report.answer import answer_report
from benchtrack.report.descriptions import describe
from benchtrack.report.options import ReportOptions
from benchtrack.report.render import render
from benchtrack.results.result import Identity
from benchtrack.spec.requests import parse_run, parse_tune
from benchtrack.text.shell import command_lines, with_relative_paths
from benchtrack.workloads.options.command_line import command_as_typed, plan_command, search_command
from benchtrack.workloads.options.pinning import command_gaps
from benchtrack.workloads.registry import find_workload

CUSTOM = "custom", "--target", "t.py", *ONCE[2:]


def as_a_shell_reads(script):
    """Returns the arguments of each `benchtrack` command in the script."""
    printed = subprocess.check_output(["bash", "-c", f"benchtrack() {{ printf '%s\\0' \"$@\" END; }}\n{script}"])
    return [command.split("\0")[:-1] for command in printed.decode().split("END\0")[:-1]]


def commands_in(page):
    blocks = re.findall(r"(?s)<pre>(?:<code>)?(benchtrack .*?)(?:</code>)?</pre>", page)
    return [words for block in blocks for words in as_a_shell_reads(html.unescape(block))]


def as_page(markdown):
    return MarkdownIt("commonmark").enable("table").render(markdown)


def commands_of(run):
    return commands_in(as_page(run.data.tags["mlflow.note.content"]))


def newest(store, role):
    return [run for run in all_runs(store) if run.data.tags["benchtrack.role"] == role][-1]


def measured(runs):
    return [(run["environment"]["git_commit"], run["cases"][0]["metrics"]["latency_ms"]) for run in runs]


@pytest.fixture
def commits(store, monkeypatch):
    """`main` takes 100 ms and `feature` 200 ms. A commit's file `ms` is its time."""
    begin(monkeypatch)
    scripted_bench.install(monkeypatch, lambda at, scale=1, **unused: scale * float((at.folder / "ms").read_text()))
    write(".gitignore", "*.json\n*.html\n*.md\n")
    first = commit("first", {"ms": "100"})
    git("switch", "--quiet", "--create", "feature")
    return first, commit("second", {"ms": "200"})


def move_branches():
    git("branch", "--force", "main", commit("later", {"ms": "900"}))


def test_the_pages_of_variants_and_their_parent_name_commits(cli, store, commits):
    text = "--set", "text=it's $HOME & é"
    cli("run", *CUSTOM, *text, "--git-ref", "main,feature", "--rounds", 2, "--report", "r.html", "--output", "a.json")
    first = runs_in("a.json")
    assert measured(first) == [(commits[0], 100), (commits[1], 200)]
    (of_parent,) = commands_of(newest(store, "parent"))
    (of_variant,) = commands_of(store.get_run(first[1]["run_id"]))
    (of_report,) = commands_in(Path("r.html").read_text())
    assert of_report == [word.replace(str(Path.cwd()), ".") for word in of_parent] != of_parent
    move_branches()
    again = cli.measure(*of_report[1:])
    assert measured(again) == measured(first) and again[1]["config"]["set.text"] == first[1]["config"]["set.text"]
    (alone,) = cli.measure(*of_variant[1:])
    assert measured([alone]) == measured(first[1:])
    assert (alone["settings_id"], alone["command"]) == (again[1]["settings_id"], first[1]["command"])


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("--model=/p/org/name,/p,/other/p/m,/p2/m", "--model=./org/name,.,/other/p/m,/p2/m"),
        ("--variant=target=/p/a.py:build;set.file=/p/data", "--variant=target=./a.py:build;set.file=/p/data"),
        ("--cases=file=/p/data", "--cases=file=/p/data"),
        ("--tracking-uri=sqlite:////p/mlflow.db", "--tracking-uri=sqlite:////p/mlflow.db"),
    ],
)
def test_only_the_paths_that_benchtrack_reads_are_given_from_the_project(word, expected):
    assert shlex.split(with_relative_paths(shlex.join(["benchtrack", word]), "/p")) == ["benchtrack", expected]


def test_a_command_without_a_moving_name_gives_the_same_identity(cli, store, commits):
    cli("run", *CUSTOM, "--set", "scale=1,2", "--cases", "n=1,2", "--rounds", 1, "--output", "a.json")
    parent = newest(store, "parent")
    assert f"working tree was at {commits[1][:8]}" in parent.data.tags["mlflow.note.content"]
    again = cli.measure(*commands_of(parent)[0][1:])
    assert [run["settings_id"] for run in again] == [run["settings_id"] for run in runs_in("a.json")]


@pytest.mark.parametrize("how", ["run --baseline", "compare --rerun"])
def test_a_page_against_a_stored_baseline_needs_neither_its_tag_nor_the_store(cli, store, commits, how):
    cli("run", *CUSTOM, "--git-ref", "main", "--rounds", 1, "--tag", "base")
    candidate = "run", *CUSTOM, "--git-ref", "feature"
    gate = "--baseline", "base", "--rounds", 3, "--fail-on-regression"
    if how == "run --baseline":
        cli(*candidate, *gate, code=1)
    else:
        cli(*candidate, "--rounds", 1)
        cli("compare", "--rerun", *gate, code=1)
    (command,) = commands_of(newest(store, "parent"))
    move_branches()
    assert measured(cli.measure(*command[1:], code=1)) == [(commits[0], 100), (commits[1], 200)]


def test_the_advice_in_a_pull_requests_comment_names_commits(cli, commits, monkeypatch):
    scripted_bench.install(monkeypatch, lambda at: 100 + 30 * (-1) ** (at.round + len((at.folder / "ms").read_text())))
    commit("noisy", {"ms": "1000"})
    cli.measure(*CUSTOM, "--git-ref", "main,.", "--rounds", 4, "--report", "r.md")
    (command,) = commands_in(as_page(Path("r.md").read_text()))
    assert {"--target=t.py", f"--git-ref={commits[0]},."} <= set(command)


def test_the_page_of_tune_measures_the_winner_at_its_commit(cli, store, commits):
    cli("tune", *CUSTOM, "--git-ref", "feature", "--set", "scale=1,0.5")
    (command,) = (words for words in commands_of(newest(store, "parent")) if words[0] == "run")
    move_branches()
    assert measured(cli.measure(*command[1:])) == [(commits[1], 200), (commits[1], 100)]


def test_the_page_of_a_bisection_searches_the_same_commits(cli, store, commits):
    cli("bisect", "main", "feature", *CUSTOM, "--margin", "5%")
    (command,) = commands_of(newest(store, "bisection"))
    move_branches()
    again = cli(*command, "--no-track", "--format", "json").json()
    assert [one["commit"] for one in again["commits"]] == [commits[1]] and "--margin=5%" in command


def test_the_page_of_a_suite_has_its_file_and_each_benchmark_as_it_was(cli, store, commits):
    benchmark = "{workload: custom, target: t.py, git_ref: [main, feature], rounds: 1, samples: 1, device: cpu}"
    write("suite.yaml", f"benchmarks: [{benchmark}]")
    cli("suite", "suite.yaml", "--tag", "nightly")
    whole, one = commands_of(newest(store, "suite"))
    move_branches()
    assert measured(cli.measure(*one[1:])) == [(commits[0], 100), (commits[1], 200)]
    assert "1 benchmark, 2 variants" in cli(*whole, "--dry-run").out


def resolved(plan, revisions):
    """Returns runs of the plan's variants, as a worker would resolve them if the models had these revisions."""
    runs = []
    for variant in plan.variants:
        run = made_up(settings=variant.settings, config={"revision": revisions[variant.settings["model"]]})
        run.identity = Identity(pinned={"revision": "model"})
        runs.append(run)
    return runs


def planned_by(words, parse=parse_run):
    arguments = {}
    for flag, is_valued, value in (word.partition("=") for word in words[3:]):
        arguments.setdefault(flag, []).append(value if is_valued else True)
    return parse(find_workload(words[2]), arguments).plan


REVISIONS = {"a/one": "1" * 40, "a/two": "2" * 40, "models:/r@old": "models:/r/1", "models:/r@new": "models:/r/2"}
ONE, TWO = (("a/one", "1" * 40), ("a/two", "2" * 40))


@pytest.mark.parametrize("name", ["inference", "forward"])
@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"model": "a/one", "quant": "none,int8wo"}, [ONE, ONE]),
        ({"model": "a/one", "revision": "main", "variant": ";|compile"}, [ONE, ONE]),
        ({"model": "a/one,a/two", "quant": "none,int8wo"}, [ONE, ONE, TWO, TWO]),
        ({"variant": "model=a/one|model=a/two;revision=v1"}, [ONE, TWO]),
        ({"model": "models:/r@old,models:/r@new"}, [("models:/r/1", None), ("models:/r/2", None)]),
        ({"model": "a/one,models:/r@new", "trust_stored_code": True}, [ONE, ("models:/r/2", None)]),
    ],
)
def test_each_model_gets_its_own_version(name, options, expected):
    workload = find_workload(name)
    request = parse_run(workload, options | {"tracking_uri": "http://127.0.0.1:1", "label": "mine"})
    plan = request.plan
    runs = resolved(plan, REVISIONS)
    on_page = shlex.split(plan_command(workload, plan, request.gate, runs))
    searching = shlex.split(search_command(workload, plan, request.gate, "peak_memory_mib", runs))
    plans = (
        planned_by(on_page),
        planned_by(searching, parse_tune),
        planned_by(command_as_typed(workload, request, runs)),
    )
    for again in plans:
        assert [(one.settings["model"], one.settings["revision"]) for one in again.variants] == expected
        for old, new in zip(plan.variants, again.variants, strict=True):
            assert all(old.settings[key] == new.settings[key] for key in ("quant", "compile", "dtype"))
        assert again.variants[-1].settings["trust_remote_code"] == ("trust_stored_code" in options)
    assert (plans[0].tracking_uri is not None) == ("models:" in str(options)) and plans[0].name != "mine"


def test_the_command_for_all_defaults_lists_no_variant():
    request = parse_tune(workload := find_workload("forward"), {})
    assert search_command(workload, request.plan, request.gate, request.goal, []) == "benchtrack tune forward"


def test_the_caption_says_what_a_command_cannot_hold():
    run = made_up(command="benchtrack run custom", settings={"set.api_key": "***"})
    run.config |= {"revision": "d" * 40, "draft_revision": "d" * 40}
    run.identity = Identity(pinned={"revision": "model", "draft_revision": "draft model"})
    run.settings["model"] = "org/model"
    run.command_gaps = command_gaps(find_workload("inference"), run)
    text = html.unescape(describe(judge_runs([run]))[run.key])
    assert "(put your secret in place of ***; the draft model was at dddddddddddd):" in text


@given(st.lists(st.text("a '\\$\n\t\x1b\u2060日", max_size=50), min_size=1, max_size=3), st.sampled_from([None, 40]))
def test_a_shell_reads_any_word_as_it_was(words, width):
    lines = command_lines(shlex.join(["benchtrack", *words]), width)
    assert all(line.isprintable() and len(line) + line.count("日") <= (width or 1000) for line in lines)
    assert as_a_shell_reads("\n".join(lines)) == [words]


def test_copied_text_has_only_the_characters_that_are_seen_and_notifies_nobody(cli, store):
    names = ["ranker@champion", "@ada", "ada@example.org", "x-@a@b"]
    runs = together(*(made_up(name, 100 + index) for index, name in enumerate(names)))
    stored = (store.get_run(run_id).data.tags["mlflow.note.content"] for run_id in upload(cli, *runs))
    comment = as_page(render(answer_report(judge_runs(runs), ReportOptions()), "markdown"))
    for page in (comment, *map(as_page, stored)):
        assert all(character.isprintable() or character.isspace() for character in page)
    assert set(names) <= set(re.sub(r"</?code>", "", comment).replace("<", " <").replace(">", "> ").split())
    assert set(re.findall(r"\w*@\w*", re.sub(r"<code>.*?</code>", "", comment))) == {"ranker@champion"}
