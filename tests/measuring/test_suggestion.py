"""The one remedy that an invocation offers: which it is, when there is none, and that its command plans it."""

import importlib.util
import shlex
import sys
from pathlib import Path

import pytest
from roofline_runs import GPU, planned_runs, work

from benchtrack.analysis.answer import analyze
from benchtrack.engines import onnx_support
from benchtrack.measuring.suggestion import add_suggestion
from benchtrack.results.codec import dump_runs, load_runs
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.registry import find_workload

SHARES = {
    "memory": {"memory": 0.8},
    "compute": {"compute": 0.8},
    "overhead": {"overhead": 0.8},
    "kernels": {"memory": 0.05},
    "emulated": {"compute": 0.09, "dtype": "bfloat16"},
}
TIMES = {"forward": "latency_ms", "profile": "forward_ms", "train_fit": "step_ms", "microbench": "eager_ms"}
WITH_ONNX = {"convertible_for": ["onnxruntime"]}
WITH_BFLOAT16 = {"ceilings": GPU}  # a CPU with a GPU's rates
ON_GPU = {"device": "cuda:0", "ceilings": GPU, "environment": {"triton": "3", "torchao": "1"}}
INT8_IN_ONNX = "'--variant=engine=transformers;quant=none' '--variant=engine=onnxruntime;quant=int8'"
INT4_FOR_INT8 = "--engine=onnxruntime --quant=int8,int4"
COMPILED_INT8 = "'--variant=quant=none;compile=false' '--variant=quant=int8wo;compile=true'"
CUDA_GRAPHS = "--compile '--variant=;' --variant=compile_mode=reduce-overhead"


@pytest.fixture(autouse=True)
def a_compiler(monkeypatch):
    monkeypatch.setenv("CXX", sys.executable)  # it only has to exist


def phases(workload, bound, ms=100):
    """In `inference` the bound is that of decoding, or with `prefill ` before it, of the prefill."""
    if workload != "inference":
        return {"": work(TIMES[workload], ms, **SHARES[bound])}
    shares = SHARES[bound.removeprefix("prefill ")]
    if bound.startswith("prefill "):
        return {"prefill": work("ttft_ms", ms, **shares), "decode": work("decode_ms", ms / 10)}
    return {"prefill": work("ttft_ms", ms / 10), "decode": work("decode_ms", ms, **shares)}


def suggested(workload, words, *variants, **fields):
    """Returns the runs' suggestions by name. Each command must plan the change, in at most two variants."""
    plan, runs = planned_runs(workload, words, *variants, **fields)
    answer = analyze(runs)
    add_suggestion(find_workload(workload), plan, answer)
    found = {run.name: run.suggestion for run in load_runs(dump_runs(answer.runs)) if run.suggestion}
    for suggestion in found.values():
        arguments = {}
        for flag in shlex.split(suggestion.command)[3:]:
            name, _, value = flag.removeprefix("--").partition("=")
            arguments.setdefault(name.replace("-", "_"), []).append(value or True)
        planned = make_plan(find_workload(workload), arguments).variants
        assert len(planned) <= 2 and suggestion.changes.items() <= planned[-1].settings.items()
    return found


def flags(workload, bound, words=(), **fields):
    found = suggested(workload, dict(words), phases(workload, bound), **fields)
    return next((one.command.removeprefix(f"benchtrack run {workload} ") for one in found.values()), None)


@pytest.mark.parametrize(
    ("workload", "bound", "words", "fields", "expected"),
    [
        ("inference", "prefill emulated", {}, WITH_ONNX, "--dtype=bfloat16,float32"),
        ("inference", "overhead", {}, WITH_ONNX, "--compile=false,true"),
        ("inference", "prefill overhead", {}, WITH_ONNX, INT8_IN_ONNX),  # compiling would not reach the prefill
        ("inference", "memory", {}, WITH_ONNX, INT8_IN_ONNX),
        ("inference", "memory", {"engine": "onnxruntime", "quant": "int8"}, WITH_ONNX, INT4_FOR_INT8),
        ("inference", "memory", {"dtype": "float32"}, {}, "--dtype=float32 --batch-sizes=1,4"),  # bfloat16 is emulated
        ("inference", "kernels", {"quant": "4bit"}, {}, "--quant=4bit,none"),
        ("inference", "kernels", {"quant": "4bit"}, WITH_ONNX, INT8_IN_ONNX.replace("none", "4bit").replace("8", "4")),
        ("inference", "kernels", {"attn_implementation": "eager"}, {}, "--attn-implementation=eager,auto"),
        ("inference", "kernels", {}, {}, None),
        ("inference", "overhead", {"compile": "true"}, {}, "--compile --batch-sizes=1,4"),
        ("inference", "overhead", {"compile": "true", "batch_sizes": "32"}, {}, None),
        ("inference", "overhead", {"compile": "true", "prompt_lookup": "3"}, {}, None),
        ("inference", "kernels", {"quant": "int8wo"}, ON_GPU, "--quant=int8wo --compile=false,true"),
        ("inference", "memory", {"dtype": "float32"}, ON_GPU, "--dtype=float32,bfloat16"),
        ("inference", "memory", {}, ON_GPU | WITH_ONNX, COMPILED_INT8),
        ("forward", "compute", {}, WITH_ONNX, INT8_IN_ONNX),
        ("forward", "compute", {"threads": "1"}, {}, "--threads=1,2"),
        ("forward", "compute", {}, {}, None),
        ("forward", "compute", {}, ON_GPU, "--dtype=float32,bfloat16"),
        ("forward", "kernels", {}, WITH_BFLOAT16, "--dtype=float32,bfloat16"),
        ("forward", "kernels", {}, {}, None),  # bfloat16 is emulated
        ("forward", "overhead", {"compile": "true"}, ON_GPU, CUDA_GRAPHS),
        ("profile", "overhead", {}, {}, "--size=tiny --compile=false,true"),
        ("profile", "kernels", {"quant": "int8wo"}, {}, "--size=tiny --mode=inference --quant=int8wo,none"),
        ("train_fit", "emulated", {"size": "tiny", "amp": "true"}, {}, "--size=tiny --amp=bfloat16,none"),
        ("train_fit", "compute", {"size": "tiny"}, ON_GPU, "--size=tiny --amp=none,bfloat16"),
        ("train_fit", "kernels", {"size": "tiny"}, WITH_BFLOAT16, "--size=tiny --amp=none,bfloat16"),
        ("train_fit", "overhead", {"size": "tiny"}, {}, "--size=tiny --batch-size=2,8"),
    ],
)
def test_each_bound_has_its_remedy(workload, bound, words, fields, expected):
    assert flags(workload, bound, words, **fields) == expected


def test_only_what_can_run_here_is_offered(monkeypatch):
    small = {"environment": {"ram_mib": 2000}}
    assert flags("inference", "prefill emulated", **small, **WITH_ONNX) is None
    assert flags("inference", "kernels", {"quant": "4bit"}, **small) is None
    assert flags("inference", "prefill emulated", {"memory_limit": "2GiB"}) is None
    assert flags("inference", "overhead", **ON_GPU | {"environment": {}}) == "--batch-sizes=1,4"  # it lacks triton
    monkeypatch.setenv("CXX", "no-such-compiler")
    assert flags("inference", "overhead", **WITH_ONNX) == INT8_IN_ONNX


def test_the_command_keeps_the_cases_and_leaves_out_the_rounds_and_destinations():
    words = {"context_lengths": "64", "rounds": "1", "tag": "old", "output": "out.json"}
    assert flags("inference", "prefill emulated", words) == "--context-lengths=64 --dtype=bfloat16,float32"


def test_only_the_best_variant_gets_one():
    slow, fast = phases("inference", "kernels", 400), phases("inference", "prefill emulated")
    found = suggested("inference", {"quant": "4bit,none"}, slow, fast)
    assert {name: (one.phase, one.changes) for name, one in found.items()} == {
        "none": ("prefill", {"dtype": "float32"})
    }


def test_what_the_invocation_has_measured_is_not_offered():
    fast, slow = phases("forward", "overhead"), phases("forward", "overhead", 400)
    (suggestion,) = suggested("forward", {"compile": "false,true"}, fast, slow).values()
    assert suggestion.changes == {"batch_sizes": [1, 4]}
    fast, slow = phases("forward", "compute"), phases("forward", "compute", 400)
    words = {"variant": "dtype=float32|engine=onnxruntime;quant=int8"}
    assert suggested("forward", words, fast, slow, **WITH_ONNX) == {}


def test_onnx_runtime_is_known_to_take_only_what_its_builder_names(monkeypatch):
    (folder,) = importlib.util.find_spec("onnxruntime_genai").submodule_search_locations
    builder = Path(folder, "models", "builder.py").read_text()
    assert [name for name in onnx_support.GENERATING_ARCHITECTURES if f'== "{name}"' not in builder] == []
    assert onnx_support.engines_to_generate(["LlamaForCausalLM"]) == ["onnxruntime"]
    assert onnx_support.engines_to_generate(["GPT2LMHeadModel"]) == onnx_support.engines_to_generate(None) == []
    assert onnx_support.engines_for_forward("resnet") == []
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert onnx_support.engines_for_forward("bert") == []
