"""A released run's figure keeps its verdict unless its engine's is now measured in another way."""

from dataclasses import replace

import pytest
from support import PROJECT

from benchtrack.analysis.comparison import compare_runs
from benchtrack.results.codec import dump_runs
from benchtrack.results.result import Upgrade
from benchtrack.results.result_file import read_result_file
from benchtrack.upgrade import load_runs
from benchtrack.workloads.inference import WORKLOAD

STORED = PROJECT / "tests/stored/0.2.0/inference.json"
ENGINES = ["transformers", "llama.cpp", "onnxruntime", "openai"]
METRICS = {"peak_memory_mib", "ttft_ms", "prefill_tokens_per_s", "total_ms"}


def released(engine):
    run = read_result_file(STORED)[0]
    run.settings["engine"] = engine
    return load_runs(dump_runs([run]))[0]


def of_today(engine):
    return replace(released(engine), definitions=list(WORKLOAD.metrics), upgrade=Upgrade())


def without_ratio(baseline, candidate):
    return METRICS - {row.metric.name for row in compare_runs(baseline, candidate).rows if row.ratio}


@pytest.mark.parametrize(
    ("engine", "changed"),
    [
        ("transformers", set()),
        ("llama.cpp", set()),
        ("onnxruntime", {"peak_memory_mib"}),
        ("openai", {"peak_memory_mib", "ttft_ms", "prefill_tokens_per_s"}),
    ],
)
def test_a_released_run_against_one_of_today(engine, changed):
    assert without_ratio(released(engine), of_today(engine)) == changed


@pytest.mark.parametrize("engine", ENGINES)
def test_todays_engines_are_all_compared_with_each_other(engine):
    assert not without_ratio(of_today("transformers"), of_today(engine))


@pytest.mark.parametrize("engine", ENGINES)
def test_the_released_engines_are_all_still_compared_with_each_other(engine):
    assert not without_ratio(released("transformers"), released(engine))
