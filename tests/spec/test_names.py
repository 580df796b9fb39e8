"""What runs are called, and that the names of a release still find them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ONCE, SLEEPER, all_runs, made_up, together, upload, write

from benchtrack.commands.suite.suite_file import read_suite
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.registry import find_workload


def plan_of(workload, **words):
    return make_plan(find_workload(workload), {name: [word] for name, word in words.items()})


@pytest.mark.parametrize(
    ("workload", "words", "names"),
    [
        ("custom", {"target": "c5/bench.py,c6/bench.py", "threads": "1"}, "c5|c6"),
        ("custom", {"target": "bench.py,c6/bench.py"}, "bench.py|c6/bench.py"),
        ("custom", {"target": "bench.py:fast,bench.py:slow"}, "fast|slow"),
        ("custom", {"target": "c5/bench.py:fast,c6/bench.py:slow"}, "fast|slow"),
        ("custom", {"target": "bench.py,bench.py"}, "#1 bench.py|#2 bench.py"),
        ("custom", {"target": "bench.py", "set": "size=1,2;fused=true"}, "size=1|size=2"),
        ("custom", {"target": "bench.py", "set": "hidden_features=64,128"}, "64 hidden_features|128 hidden_features"),
        (
            "inference",
            {"quant": "none,4bit", "compile": "false,true"},
            "none no-compile|none compile|4bit no-compile|4bit compile",
        ),
        ("inference", {"model": "a/Qwen2.5-Coder-7B,a/Qwen2.5-Coder-14B"}, "7B|14B"),
        ("inference", {"model": "one/gpt,two/gpt"}, "one|two"),
        ("inference", {"model": "http://a:8000/v1,http://b:8001/v1"}, "a|b"),
        ("inference", {"model": "https://eu.gpus.example.com/v1,https://us.gpus.example.com/v1"}, "eu|us"),
        ("inference", {"model": "http://10.0.0.1:8000/v1,http://10.0.0.2:8000/v1"}, "10.0.0.1|10.0.0.2"),
        ("inference", {"model": "http://127.0.0.1:8000/v1,http://127.0.0.1:8001/v1"}, "port 8000|port 8001"),
        ("inference", {"model": "http://a:1/v1,http://a:2/v1,http://b:1/v1"}, "a port 1|a port 2|b port 1"),
        ("inference", {"model": "http://a/v1#org/small,http://b/v1#org/large"}, "small|large"),
        ("inference", {"model": "http://a/old/v1,http://a/new/v1"}, "old|new"),
        ("inference", {"model": "http://a/v1#small,http://a/v1"}, "small|a"),
        ("microbench", {"quant": "int8wo", "sparsity": "none,block"}, "baseline|int8wo|int8wo+block"),
        ("train_fit", {"cfgs": "pointnet", "size": "tiny"}, "pointnet|tiny"),
        ("inference", {"quant": "4bit"}, "inference 4bit SmolLM2-135M-Instruct"),
        ("inference", {"label": "mine"}, "mine"),
    ],
)
def test_a_variant_is_named_by_what_differs(workload, words, names):
    for folder in (".", "c5", "c6"):
        write(f"{folder}/bench.py", "")
    assert [one.name for one in plan_of(workload, **words).variants] == names.split("|")


def test_a_top_level_run_names_its_workload():
    assert plan_of("inference", quant="none,4bit").name == "inference SmolLM2-135M-Instruct: none, 4bit"


@given(st.lists(st.text("ab-_/1", min_size=1, max_size=20), min_size=2, max_size=12), st.booleans())
def test_names_differ_in_their_first_twelve_characters(values, with_threads):
    words = {"target": [__file__], "set": {"a_long_argument": values}, "threads": ["1,2" if with_threads else "1"]}
    names = [one.name for one in make_plan(find_workload("custom"), words).variants]
    assert len({name[:12] for name in names}) == len(names)


def test_a_name_of_the_release_still_finds_a_new_run(cli, store):
    cli("run", "custom", "--target", write("t.py", SLEEPER), "--set", "ms=11,12", *ONCE)
    assert "ms=12, of t.py" in cli("runs").out
    whole = "t.py device=cpu threads=1 ms=11 and 1 more"
    for name in ("ms=12", "t.py device=cpu threads=1 ms=12", whole, "custom t.py: ms=11, ms=12"):
        (comparison,) = cli("compare", name, "--format", "json").json()["comparisons"]
        assert comparison["candidate"]["name"] == "ms=12"


def test_runs_of_different_commands_are_called_by_what_differs(cli, store):
    for folder, more in (("old", ("--tag", "base")), ("new", ())):
        cli("run", "custom", "--target", write(f"{folder}/t.py", SLEEPER), *ONCE, *more)
    assert {line.split()[0] for line in cli("compare", "--baseline", "base").out.splitlines()[5:7]} == {"old", "new"}


def test_a_baselines_name_is_a_plain_tag_on_its_runs_and_their_parent(cli, store):
    def tags():
        return [run.data.tags.get("benchtrack.baseline") for run in all_runs(store)]

    first, _ = upload(cli, *together(made_up("a", tag="v1"), made_up("b", tag="v1")))
    assert tags() == ["v1"] * 3
    assert len(store.search_runs([store.get_run(first).info.experiment_id], "tags.benchtrack.baseline = 'v1'")) == 3
    cli("tag", "v2", first)
    assert tags() == ["v1, v2"] * 3
    (last,) = upload(cli, made_up("c", tag="v1"))
    assert tags() == ["v2"] * 3 + ["v1"]
    cli("tag", "v2", last)
    assert tags() == [None] * 3 + ["v1, v2"]


def test_a_suites_benchmarks_differ_at_the_start():
    write("t.py", SLEEPER)
    text = """
        matrix: {threads: [1, 2]}
        benchmarks:
          - {workload: custom, target: t.py}
          - {workload: custom, target: t.py, set: {ms: [1, 2]}}
    """
    assert [plan.name for plan in read_suite(str(write("s.yaml", text))).plans] == [
        *(f"threads={count} custom t.py" for count in (1, 2)),
        *(f"threads={count} custom t.py: ms=1, ms=2" for count in (1, 2)),
    ]
