"""An engine is added by its own file and an entry point, and by nothing else."""

import json
import os
from pathlib import Path
from types import SimpleNamespace

import gpu_double
import pytest
from encoders import save_bert
from exporting import write_unproven
from shared_fork_server import patch_workers
from support import ONCE, PROJECT, write

import benchtrack
from benchtrack.engines import registry
from benchtrack.results.params import Config, Environment
from benchtrack.results.result_file import read_result_file
from benchtrack.runner.candidates import Candidates
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.plan import make_plan
from benchtrack.workloads.forward import WORKLOAD as FORWARD
from benchtrack.workloads.inference import WORKLOAD

slow = pytest.mark.slow

ENGINES = """
    import json, pathlib, subprocess, sys, time
    from benchtrack.extend import Engine, Option, split_words

    HOLDER = "import mmap, os; held = mmap.mmap(os.open('weights', 0), 0, prot=1); held[::4096]; print(); input()"

    class Released(Engine):
        '''It uses only what the first release documented, and has attributes with the most obvious names.'''

        recipes = ("tiny",)
        options = {"level": 3}

        def version(self):
            return "1"

        def load(self, model, sequences, length):
            self.device = self.session = self.model = self.tokenizer = self.job = "its own"
            command = [sys.executable, "-uc", HOLDER]
            self.child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            self.child.stdout.readline()

        def generate(self, prompts, new_tokens, on_tokens):
            json.dump(prompts, open("prompts.json", "w"))
            time.sleep(0.1)
            for _ in range(new_tokens - (self.settings.quant == "tiny")):
                time.sleep(0.02)
                for place in range(len(prompts)):
                    on_tokens(place, 1)
            return [[5] * new_tokens for _ in prompts]

        def close(self):
            self.child.kill()
            self.child.wait()

    class Silent(Engine):
        devices = ("cpu", "cuda")

        def version(self):
            return "1"

        def load(self, model, sequences, length):
            self.findings.metrics["weights_mib"] = 0.001

        def generate(self, prompts, new_tokens, on_tokens):
            for place in range(len(prompts)):
                on_tokens(place, new_tokens)
            return [[5] * new_tokens for _ in prompts]

    class Paged(Silent):
        '''Its KV cache takes 1 MiB a token, in whole blocks.'''

        own_options = (Option("paged_block_size", "variant", "Tokens in a block.", int, 16, "N", split_words),)
        forward_class = "planted_forward:TiledPass"
        forward_options = (Option("paged_tile", "variant", "Rows in a tile.", int, 8, "N", split_words),)

        def convert(self, checkpoint, folder):
            (folder / "block_size").write_text(str(self.settings.paged_block_size))

        def load(self, model, sequences, length):
            super().load(model, sequences, length)
            block_size = int(pathlib.Path(model, "block_size").read_text())
            self.held_mib = sequences * -(-length // block_size) * block_size

        def peak_gpu_memory_mib(self):
            return self.held_mib

    class Forgetful(Silent):
        def logits(self, tokens, start):
            for _ in tokens[start + 1 :]:
                yield [0.0] * 4096

    class Wordy(Silent):
        def loading_code(self, model):
            return ["model = 1"]

    class Greedy(Silent):
        own_options = (Option("temperature", "variant", "It is benchtrack's own."),)
"""
FORWARD_PASS = """
    import pathlib, torch
    from benchtrack.engines.forward_pass import ForwardPass

    class TiledPass(ForwardPass):
        '''Its weights take 1 MiB for each row of the tile that they were converted for.'''

        def version(self):
            return "1"

        def convert(self, example, has_any_length, folder):
            (folder / "tile").write_text(str(self.settings.paged_tile))

        def load(self, converted):
            self.worker_session.findings.metrics["weights_mib"] = int(pathlib.Path(converted, "tile").read_text())

        def to_inputs(self, batch):
            return batch["input_ids"]

        def run(self, inputs):
            return [torch.ones(len(inputs), 4)]
"""
ENTRY_POINTS = """
    [benchtrack.engines]
    released = planted:Released
    silent = planted:Silent
    paged = planted:Paged
    forgetful = planted:Forgetful
    greedy = planted:Greedy
    wordy = planted:Wordy
    missing = no_such_module:Engine
    other = planted:HOLDER
"""
CASE = ("--context-lengths", 40, "--batch-sizes", 2, "--max-new-tokens", 4)


@pytest.fixture
def install(monkeypatch):
    def install_plugins():
        site = write("site/planted.py", ENGINES).parent
        write("site/planted_forward.py", FORWARD_PASS)
        write("site/planted-1.dist-info/METADATA", "Name: planted\nVersion: 1\n")
        write("site/planted-1.dist-info/entry_points.txt", ENTRY_POINTS)
        monkeypatch.syspath_prepend(site)
        # PYTHONPATH would do the same, but costs a fork server of its own.
        patch_workers(monkeypatch, f"{os.environ.get('WORKER_PATCH', '')}\nimport sys\nsys.path.append({str(site)!r})")
        registry.plugins.cache_clear()

    yield install_plugins
    registry.plugins.cache_clear()


def variants_of(workload=WORKLOAD, **words):
    return make_plan(workload, {name: [text] for name, text in words.items()}).variants


@slow
def test_an_engine_declares_an_option_and_reports_its_gpu_memory(cli, tiny_model, install, monkeypatch, tmp_path):
    gpu_double.install(monkeypatch, tmp_path / "double", {})
    install()
    options = "--model", tiny_model, "--engine", "paged,silent", "--paged-block-size", "16,50,128"
    method = "--rounds", 1, "--samples", 1, "--warmup", 0, "--device", "cuda", "--memory-limit", "200MiB"
    small, large, too_large, silent = cli.measure("inference", *options, *CASE, *method)

    assert [run["cases"][0]["metrics"]["peak_memory_mib"] for run in (small, large)] == [2 * 48, 2 * 50]
    assert (too_large["cases"][0]["status"], too_large["cases"][0]["metrics"]) == ("oom", {})
    assert [run["config"]["paged_block_size"] for run in (small, large)] == [16, 50]
    assert small["variant_id"] != large["variant_id"] and "paged_block_size=50" in large["full_name"]
    assert "--paged-block-size=50" in large["command"]

    assert silent["cases"][0]["status"] == "ok" and "peak_memory_mib" not in silent["cases"][0]["metrics"]
    unmeasured = ["on a GPU is not measured" in " ".join(run["notes"]) for run in (small, silent)]
    assert unmeasured == [False, True] and "paged_block_size" not in silent["settings"]


def test_an_engines_option_is_in_the_help_and_applies_to_it_alone(cli, install):
    (before,) = variants_of(quant="4bit")
    install()
    assert "--paged-block-size" in cli("run", "inference", "--help").out
    assert variants_of(quant="4bit") == (before,)
    variants = variants_of(engine="transformers,paged", paged_block_size="16,32")
    assert [variant.settings.get("paged_block_size") for variant in variants] == [None, 16, 32]
    with pytest.raises(BadInput, match="--paged-block-size would be ignored: it is not an option of transformers"):
        variants_of(paged_block_size="32")
    with pytest.raises(BadInput, match="--cache would be ignored: it is not an option of paged"):
        variants_of(engine="paged", cache="static")


def test_forward_takes_the_options_that_an_engine_declares_for_it(cli, install):
    (before,) = variants_of(FORWARD, quant="4bit")
    install()
    help_text = cli("run", "forward", "--help").out
    assert "--paged-tile" in help_text and "--paged-block-size" not in help_text and "--device-map" not in help_text
    assert "--paged-tile" not in cli("run", "inference", "--help").out
    assert variants_of(FORWARD, quant="4bit") == (before,)
    variants = variants_of(FORWARD, engine="transformers,paged", paged_tile="8,32")
    assert [variant.settings.get("paged_tile") for variant in variants] == [None, 8, 32]
    with pytest.raises(BadInput, match="--paged-tile would be ignored: it is not an option of transformers"):
        variants_of(FORWARD, paged_tile="32")


@slow
def test_each_value_of_a_forward_option_has_its_own_conversion(cli, install):
    install()
    options = "--model", save_bert("bert"), "--engine", "paged", "--paged-tile", "8,32", "--batch-sizes", 1
    small, large = cli.measure("forward", *options, *ONCE)
    assert [run["metrics"]["weights_mib"] for run in (small, large)] == [8, 32]
    assert small["variant_id"] != large["variant_id"] and "--paged-tile=32" in large["command"]


@pytest.mark.parametrize(
    ("workload", "defaults", "tries_silent"),
    [(WORKLOAD, {"paged_block_size": 16}, True), (FORWARD, {"paged_tile": 8}, False)],
)
def test_tune_tries_the_engines_that_run_the_workload_with_their_defaults(install, workload, defaults, tries_silent):
    install()
    plan = make_plan(workload, {})
    resolved = plan.variants[0].settings | {"device": "cpu", "dtype": "float32", "threads": 1}
    baseline = SimpleNamespace(settings=resolved, config=Config(), environment=Environment())
    candidates = Candidates(workload, plan, baseline, emulated_dtypes=())
    settings = {variant.name: variant.settings for variant in candidates.remaining([])}
    assert {name: value for name, value in settings["paged"].items() if name.startswith("paged_")} == defaults
    assert not defaults.keys() & settings["onnxruntime"].keys()
    assert ("silent" in settings) == tries_silent


@pytest.mark.parametrize(
    ("engine", "fault"),
    [
        ("missing", "does not load"),
        ("other", "should be a subclass of benchtrack.extend.Engine"),
        ("greedy", "declares --temperature, which should start with its name, as in --greedy-temperature"),
    ],
)
def test_a_faulty_plugin_stops_only_those_who_ask_for_it(install, engine, fault):
    install()
    with pytest.raises(WorkFailed, match=fault):
        variants_of(engine=engine)
    assert [variant.settings["temperature"] for variant in variants_of(temperature="0,1")] == [0, 1]


@slow
def test_a_released_plugin_is_measured_by_our_clock_and_memory_account(cli, tiny_model, install):
    from transformers import AutoTokenizer

    from benchtrack.workloads.inference.prompts import filler_prompts, filler_tokens

    install()
    Path("weights").write_bytes(os.urandom(60 * 2**20))
    options = "--model", tiny_model, "--engine", "released", "--quant", "none,none,tiny"
    *runs, cheating = cli.measure("inference", *options, *CASE, *ONCE)
    for metrics in (run["cases"][0]["metrics"] for run in runs):  # both map the one file
        assert metrics["ttft_ms"] >= 120 and metrics["decode_ms"] >= 59 and 60 < metrics["peak_memory_mib"] < 80
    expected = filler_prompts(filler_tokens(AutoTokenizer.from_pretrained(tiny_model)), 40, 2)
    assert json.loads(Path("prompts.json").read_text()) == expected
    assert "gives no logits" in runs[0]["notes"][0] and "perplexity" not in runs[0]["metrics"]
    work = read_result_file("out.json")[0].cases[0].work["decode"]
    assert work.flops is None and work.uncounted == "the engine released does not count its bytes and FLOPs"
    assert "were timed" in cheating["cases"][0]["reason"]


@slow
def test_too_few_logits_give_no_quality(cli, tiny_model, install):
    install()
    options = "--model", tiny_model, "--engine", "forgetful", "--quality-text", write("t.txt", "The rain fell all day.")
    (run,) = cli.measure("inference", *options, *CASE, *ONCE)
    assert "perplexity" not in run["metrics"] and "asked for the logits of" in json.dumps(run)


def test_a_plugins_option_changes_no_report_of_other_engines_runs(cli, install):
    command = "compare", PROJECT / "tests/stored/6cfb2d2/inference.json"
    before = cli(*command).out
    install()
    assert cli(*command).out == before and "inference of " in before


def tuned(tiny_model, engines, **options):
    sizes = {"context_lengths": 8, "max_new_tokens": 2, "samples": 1, "warmup": 0, "threads": 1, "device": "cpu"}
    return benchtrack.tune("inference", model=tiny_model, engine=engines, no_track=True, **sizes, **options)


@slow
def test_tune_keeps_the_baseline_when_its_only_rival_has_no_quality_figure(tiny_model, install):
    install()
    assert tuned(tiny_model, ["transformers", "silent"]).best == "transformers"


@slow
def test_loading_code_of_the_wrong_type_costs_no_search(tiny_model, install, capsys):
    install()
    tuning = tuned(tiny_model, ["wordy", "silent"], goal="weights_mib")
    assert (tuning.error, tuning.loading_code) == (None, None)
    assert "should return one string" in capsys.readouterr().err


@slow
def test_an_export_is_refused_with_the_reason(tiny_model, install):
    install()
    with pytest.raises(WorkFailed, match="silent is a plugin's, whose code needs benchtrack"):
        write_unproven("inference", "best", model=tiny_model, engine="silent", context_lengths=8, device="cpu")
