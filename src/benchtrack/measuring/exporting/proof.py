"""Proves that an exported folder is the variant that was measured.

First a fresh process answers a few inputs with the folder's `predict`. Then the model that the folder's loading code
gives takes turns with the variant, on all its cases. Nothing is recorded.
"""

import contextlib
import json
import os
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from benchtrack import protocol
from benchtrack.analysis import proof as judging
from benchtrack.analysis.comparison import Comparison, compare_runs
from benchtrack.analysis.export import WrittenFolder
from benchtrack.analysis.figures import summarize
from benchtrack.analysis.proof import CannotRun, OtherSetting, Proof
from benchtrack.engines import registry
from benchtrack.measuring.exported_models import job_for_folder
from benchtrack.measuring.lifecycle import open_bench
from benchtrack.results.result import RunResult
from benchtrack.runner.bench import Bench
from benchtrack.runner.progress import Progress
from benchtrack.runner.reaper import Reaper
from benchtrack.runner.stop_rules import Rounds, stop_rule_for
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.errors import BenchtrackError, WorkFailed
from benchtrack.spec.exported import ExpectedAnswers
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.secrets import scrub
from benchtrack.spec.settings import Settings
from benchtrack.text.numerals import clipped, duration
from benchtrack.tracking import predict_script
from benchtrack.workloads.registry import find_workload

_LOADING_LIMIT_S = 3600  # compiling a large model takes many minutes
_REASON_LENGTH = 400


@dataclass(frozen=True)
class _Predicted:
    """This is what `predict_script.py` writes."""

    answers: Sequence[Any] = ()
    error: str | None = None
    torch_threads: int | None = None


def _environment(measured: VariantRun, scratch: Path) -> dict[str, str]:
    """Returns the fresh process's variables, under which a folder that leans on this machine fails."""
    settings = measured.settings
    variables = {name: value for name, value in os.environ.items() if name != "MLFLOW_RUN_ID"}
    variables["TORCHINDUCTOR_CACHE_DIR"] = measured.compiler_cache
    variables["PYTHONDONTWRITEBYTECODE"] = "1"
    # torch starts with another count than the variant's, so a folder that does not set its own shows.
    variables |= dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS"), "2" if settings.threads == 1 else "1")
    if not settings["trust_remote_code"]:  # a model's own code may lie in another repository
        variables |= {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(scratch / "hub")}
    if settings.device == "cpu":
        variables["CUDA_VISIBLE_DEVICES"] = ""
    return variables


def _predict_in_fresh_process(measured: VariantRun, folder: Path, inputs: Sequence[Any], params: Any) -> _Predicted:
    limit_s = _LOADING_LIMIT_S + measured.settings.timeout * len(inputs)
    with Reaper() as reaper:
        request, reply, log = (reaper.scratch / name for name in ("request.json", "reply.json", "log"))
        request.write_text(json.dumps({"inputs": inputs, "params": params}), encoding="utf-8")
        command = [measured.interpreter.python, *map(str, (predict_script.__file__, folder, request, reply))]
        with log.open("wb") as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            process = reaper.start(command, _environment(measured, reaper.scratch), cwd=reaper.scratch, **streams)
        try:
            exit_code = process.wait(limit_s)
        except subprocess.TimeoutExpired:
            return _Predicted(error=f"it gave no answer within {duration(limit_s)}")
        if exit_code or not reply.exists():
            last_line = log.read_text(errors="replace").strip().rpartition("\n")[2]
            return _Predicted(error=f"its process ended with the code {exit_code}: {last_line}")
        return _Predicted(**json.loads(reply.read_bytes()))


def _expected_answers(measured: VariantRun, written: WrittenFolder) -> ExpectedAnswers:
    try:
        return measured.ask_new_worker(protocol.AnswerInputs(written.manifest, written.exported.inputs))
    except StepFailed as failure:
        raise WorkFailed(f"cannot prove the copy, since {measured.name} itself fails: {failure.reason}") from None


def _prove_predict(measured: VariantRun, folder: Path, written: WrittenFolder) -> Proof:
    settings = measured.settings
    expected = _expected_answers(measured, written)
    predicted = _predict_in_fresh_process(measured, folder, written.exported.inputs, expected.params)
    if predicted.error:
        return Proof([CannotRun(None, clipped(" ".join(scrub(predicted.error).split()), _REASON_LENGTH))])
    if len(predicted.answers) != len(expected.answers):
        return Proof([CannotRun(None, "its predict does not give one answer for each input")])
    proof = judging.judge_answers(expected, predicted.answers, judging.tolerance_for(settings))
    if registry.engine_class(settings["engine"]).runs_in_torch and predicted.torch_threads != settings.threads:
        fault = OtherSetting("threads", settings.threads, predicted.torch_threads)
        return replace(proof, faults=[fault, *proof.faults])
    return proof


def _variant_of_folder(measured: VariantRun, folder: Path, written: WrittenFolder) -> Variant:
    """Returns the variant that `--model FOLDER` would be, with the measured one's cases and inputs."""
    settings = Settings(measured.variant.settings, model=str(folder), revision=None)
    job = job_for_folder(folder, written.manifest, runs_code=True)
    return Variant(folder.name, settings, job=replace(job, input_example=measured.variant.job.input_example))


def _compare(results: Sequence[RunResult]) -> Comparison:
    measured, exported = results
    return compare_runs(measured, exported, tolerance=judging.tolerance_for(measured.settings))


def _comparison_so_far(bench: Bench) -> Comparison:
    return _compare([summarize(run.observed) for run in bench.runs])


class _UntilJudged:
    """Measures until the speed has its answer, or ends after the first round if that shows other work."""

    def __init__(self, bench: Bench, plan: Plan) -> None:
        self._bench = bench
        settling = replace(plan, adaptive=["rounds"])
        self._rule = stop_rule_for(bench, settling, is_answered=lambda runs: judging.is_speed_answered(_compare(runs)))

    def rounds(self) -> Rounds:
        with contextlib.closing(self._rule.rounds()) as rounds:
            for next_round in rounds:
                yield next_round  # type: ignore[misc]
                if self._bench.rounds_done == 1 and judging.work_faults(_comparison_so_far(self._bench)):
                    return


def prove(plan: Plan, folder: Path, written: WrittenFolder, progress: Progress) -> Proof:
    """Judges the folder against the plan's one variant. Raises WorkFailed if that variant itself fails."""
    workload = replace(find_workload(plan.workload), counts_work=False)  # nobody reads the device's ceilings
    with open_bench(plan, progress) as opened:
        bench = opened.bench
        (measured,) = bench.add_plan(workload, opened.plan)
        progress.say("proving the copy: predicting in a fresh process")
        proof = _prove_predict(measured, folder, written)
        if proof.faults:
            return proof

        progress.say(f"proving the copy: taking turns with {measured.name}")
        try:
            bench.add(workload, _variant_of_folder(measured, folder, written))
        except BenchtrackError as error:
            return Proof([CannotRun(None, error.reason)])
        bench.run(_UntilJudged(bench, opened.plan))
        comparison = _comparison_so_far(bench)

    if not any(case.ok for case in comparison.baseline.cases):
        reason = comparison.baseline.cases[0].reason
        raise WorkFailed(f"cannot prove the copy, since {measured.name} itself fails: {reason}")
    faults = judging.work_faults(comparison) or [*judging.speed_faults(comparison)]
    return replace(proof, faults=faults, comparison=comparison)
