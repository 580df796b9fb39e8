"""A run proves what was compiled, and that it ran."""

from dataclasses import replace

import pytest
from support import ONCE, VOCABULARY, made_up, write
from without_codegen import compile_without_codegen

from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.pairing import counterpart
from benchtrack.spec.identity import identity
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.registry import find_workload

slow = pytest.mark.slow


@pytest.fixture
def inference(cli):
    text = write("text.txt", "The rain fell on the town all night, and the river rose.")
    return lambda model, *options, code=0: cli.measure(
        "inference", "--model", model, "--compile", "--dtype", "float32", "--quality-text", text, *options, code=code
    )


@pytest.fixture
def sliding_window(tiny_model):
    import transformers

    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2}
    config = transformers.MistralConfig(vocab_size=VOCABULARY, num_key_value_heads=1, sliding_window=64, **sizes)
    transformers.MistralForCausalLM(config).save_pretrained("mistral")
    transformers.AutoTokenizer.from_pretrained(tiny_model).save_pretrained("mistral")
    return "mistral"


@slow
@pytest.mark.usefixtures("cold_compiler_cache")
def test_a_sliding_window_runs_every_step_compiled_and_later_rounds_reuse_that(inference, sliding_window):
    (run,) = inference(sliding_window, "--context-lengths", 8, "--max-new-tokens", 24, "--rounds", 2, *ONCE[2:])
    assert (run["cases"][0]["samples"]["compiled_share"], run["metrics"]["compiled_graphs"]) == ([[1], [1]], 2)
    assert [list(map(len, run["samples"][name])) for name in ("load_s", "compile_cold_s", "compile_cached_s")] == [
        [1],
        [1],
        [0, 1],
    ]
    assert (run["config"]["compile_dynamic"], run["config"]["attention_kernel"], run["notes"]) == (
        "automatic",
        "flash",
        [],
    )


@slow
def test_a_model_that_meets_the_recompile_limit_is_not_measured_as_compiled(inference, sliding_window, monkeypatch):
    compile_without_codegen(monkeypatch, "import torch._dynamo\ntorch._dynamo.config.recompile_limit = 1")
    (run,) = inference(sliding_window, "--context-lengths", 8, "--max-new-tokens", 6, *ONCE, code=3)
    assert run["cases"][0]["status"] == "unsupported" and "up to its limit" in run["cases"][0]["reason"]


@slow
def test_the_graphs_of_a_dynamic_cache_serve_all_cases(inference, sliding_window, monkeypatch):
    compile_without_codegen(monkeypatch)
    (run,) = inference(
        sliding_window, "--cache", "dynamic", "--context-lengths", "9,13,21", "--max-new-tokens", 3, *ONCE
    )
    assert [case["metrics"]["compiled_share"] for case in run["cases"]] == [1] * 3
    assert run["metrics"]["compiled_graphs"] <= 3  # by itself, each case has one for its prompt and one for its tokens


@slow
def test_a_targets_own_compiling_is_checked_too(cli, monkeypatch):
    compile_without_codegen(monkeypatch)
    code = """
        import itertools, time, torch

        def build(kind):
            torch._dynamo.config.recompile_limit = 2

            def work(values, number):
                values = values.sin()
                if kind == "break":
                    torch._dynamo.graph_break()
                return values * number

            compiled = torch.compile(work, dynamic=False)
            numbers = itertools.cycle([2, 3, 4, 5] if kind == "limit" else [2])
            return lambda: (compiled(torch.ones(8), next(numbers)), time.sleep(0.3))[0]
    """
    options = "--set", "kind=whole,limit,break", "--rounds", 1, "--warmup", 4, "--samples", 4, "--device", "cpu"
    whole, limit, broken = cli.measure("custom", "--target", write("t.py", code), *options)
    assert [run["cases"][0]["metrics"]["compiled_share"] for run in (whole, limit, broken)] == [1, 0.5, 1]
    assert whole["notes"] == [] and "graph break" in broken["notes"][0]
    assert "limit of recompilations" in limit["notes"][0] and "ran eagerly" in limit["notes"][1]


@slow
def test_the_graphs_of_one_call_do_not_cover_for_an_eager_one(cli, monkeypatch):
    compile_without_codegen(monkeypatch)
    code = """
        import itertools, torch

        def work(values):
            values = values.sin()
            torch._dynamo.graph_break()
            return values.cos()

        def build():
            functions = itertools.cycle([torch.compile(work), work])
            return lambda: next(functions)(torch.ones(8))
    """
    (run,) = cli.measure("custom", "--target", write("t.py", code), "--rounds", 1, "--samples", 2, "--device", "cpu")
    assert run["cases"][0]["metrics"]["compiled_share"] == pytest.approx(0.5, abs=0.1)


@slow
def test_looking_at_the_attention_neither_ends_compiling_nor_loses_the_samples():
    import torch

    from benchtrack.instruments.profiling import attention
    from benchtrack.protocol import RunMetadata

    runs, findings = [], RunMetadata()
    compiled = torch.compile(torch.sin, backend=lambda graph, _: lambda *given: (runs.append(1), graph(*given))[1])
    compiled(torch.ones(2))
    attention.record(findings, "cpu", lambda: compiled(torch.ones(2)))
    compiled(torch.ones(2))
    attention.record(findings, "cpu", lambda: torch.cond(torch.tensor(True), torch.sin, torch.cos, [torch.ones(2)]))
    assert (len(runs), findings.notes) == (2, [])
    attention.record(findings, "cpu", lambda: 1 / 0)
    assert "could not be told: ZeroDivisionError" in findings.notes[0]


def test_a_run_meets_the_older_one_of_its_command_though_a_default_has_changed():
    workload = find_workload("inference")
    eager, compiled = (one.settings for one in make_plan(workload, {"compile": ["false,true"]}).variants)

    def run_of(name, settings, mode):
        settings = {**settings, "compile_mode": mode}
        ids = {
            "variant_id": identity(workload, settings, "variant"),
            "settings_id": identity(workload, settings, "variant", "case"),
        }
        run = made_up(name, settings=settings, config=settings, **ids)
        run.workload = "inference"
        return run

    older = [run_of("eager", eager, None), run_of("compiled", compiled, "default")]
    newer = run_of("compiled", compiled, "reduce-overhead")
    assert counterpart(newer, older) is older[1]
    assert compare_runs(older[1], newer).differences == {"config.compile_mode": ("default", "reduce-overhead")}
    for run in (*older, newer):
        run.origin = replace(run.origin, suite=run.invocation.id)
    assert counterpart(newer, older) is older[1]
