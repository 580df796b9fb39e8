"""--variant, and which engine and options each variant gets."""

import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import SLEEPER, write

from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import NO_GATE
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.options.command_line import plan_command
from benchtrack.workloads.registry import find_workload


def plan_of(workload, **words):
    lists = {name: word if isinstance(word, list) else [word] for name, word in words.items()}
    return make_plan(find_workload(workload), lists)


def values(plan, *names):
    return [tuple(variant.settings.get(name) for name in names) for variant in plan.variants]


@pytest.mark.parametrize(
    "typed",
    [
        ["engine=transformers", "engine=onnxruntime;quant=int8"],
        ["engine=transformers|engine=onnxruntime;quant=int8"],
        [" --engine = Transformers; ", "quant=INT8; engine=onnxruntime|"],
    ],
)
def test_variants_that_are_no_product(typed):
    plan = plan_of("inference", variant=typed, threads="1")
    assert values(plan, "engine", "quant", "threads") == [("transformers", "none", 1), ("onnxruntime", "int8", 1)]
    assert [variant.name for variant in plan.variants] == ["none transformers", "int8 onnxruntime"]
    assert all("variant" not in variant.settings for variant in plan.variants)


def test_a_variant_overrides_what_is_shared_and_lists_multiply():
    plan = plan_of("inference", variant=["dtype=float32", "compile;quant=none,int8wo"], dtype="float16")
    expected = [("float32", False, "none"), ("float16", True, "none"), ("float16", True, "int8wo")]
    assert values(plan, "dtype", "compile", "quant") == expected


def test_a_baseline_that_the_workload_plans_is_planned_once():
    plan = plan_of("microbench", variant=["quant=int8wo", "quant=int8dq"])
    assert values(plan, "quant") == [("none",), ("int8wo",), ("int8dq",)]


def test_other_keys_are_arguments_of_the_target_and_the_command_repeats_them():
    target = str(write("t.py", SLEEPER))
    plan = plan_of("custom", target=target, variant=['ms=1;text="a;b|c"', "set.threads=3;threads=2", "ms=1;ms2=x"])
    assert values(plan, "set.ms", "set.text", "set.threads", "threads")[:2] == [
        (1, "a;b|c", None, None),
        (None, None, 3, 2),
    ]
    flags = shlex.split(plan_command(find_workload("custom"), plan, NO_GATE))
    again = [flag.removeprefix("--variant=") for flag in flags if flag.startswith("--variant=")]
    assert plan_of("custom", target=target, variant=again).variants == plan.variants


@given(st.one_of(st.text("ab ;|,='1", min_size=1), st.integers(), st.booleans(), st.lists(st.integers(), max_size=3)))
def test_any_value_of_a_python_caller_arrives_as_it_was(value):
    plan = plan_of("custom", target=__file__, variant=[{"set.x": value}, {"set.x": 0}])
    assert values(plan, "set.x") == [(value,), (0,)]
    flags = shlex.split(plan_command(find_workload("custom"), plan, NO_GATE))
    again = [flag.removeprefix("--variant=") for flag in flags if flag.startswith("--variant=")]
    assert plan_of("custom", target=__file__, variant=again).variants == plan.variants


def test_a_models_form_implies_its_engine_and_each_engine_takes_what_applies():
    gguf, converted = str(write("m.gguf", "")), str(write("genai/genai_config.json", "{}").parent)
    plan = plan_of("inference", model=f"a/b,{gguf},http://127.0.0.1:1,{converted}", dtype="float32,float16")
    assert [engine for (engine,) in values(plan, "engine")] == [
        *["transformers"] * 2,
        "llama.cpp",
        "openai",
        "onnxruntime",
    ]
    assert plan.variants[3].settings["model"] == "http://127.0.0.1:1/v1"
    plan = plan_of("inference", engine="transformers,onnxruntime", quant="none,int8,4bit", compile="false,true")
    assert values(plan, "engine", "quant", "compile")[4:] == [
        ("onnxruntime", "none", False),
        ("onnxruntime", "int8", False),
    ]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--variant", "qant=4bit"], "--variant: unknown key 'qant'; did you mean 'quant'?"),
        (["--variant", "quant"], "quant has no value"),
        (["--variant", "quant=4bit;quant=8bit"], "given twice"),
        (["--variant", "batch_sizes=2"], "all variants share --batch-sizes"),
        (["--variant", "dtype=int9"], "--variant: --dtype: unknown"),
        (["--variant", "|".join(["threads=1"] * 201)], "the limit is 200"),
        (["--quant", "int8"], "add --engine onnxruntime"),
        (["--variant", "quant=int8wo", "--variant", "engine=onnxruntime;quant=4bit"], "add --engine transformers"),
        (["--engine", "onnxruntime", "--compile"], "--compile would be ignored"),
        (["--engine", "onnxruntime", "--dtype", "bfloat16"], "--dtype would be ignored"),
        (["--engine", "llama.cpp"], "takes a .gguf file"),
        (["--engine", "openai"], "takes a server's URL"),
        (["--engine", "onxruntime"], "did you mean 'onnxruntime'"),
        (["--model", "absent.gguf"], "no file 'absent.gguf'"),
        (["--model", "http://me:hunter22@127.0.0.1:1"], "name that with --api-key-env"),
        (["--model", "http://127.0.0.1:port"], "--model"),
    ],
)
def test_refusals(cli, options, cause):
    line = cli.refusal("run", "inference", *options)
    assert cause in line and "hunter22" not in line


def test_forward_has_two_engines():
    with pytest.raises(BadInput, match="choose from transformers, onnxruntime"):
        plan_of("forward", engine="openai")
