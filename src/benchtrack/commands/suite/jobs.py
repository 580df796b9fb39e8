"""A job is one benchmark of a suite, measured as `run` would, in this process or in another.

It talks to no store. It leaves a result file, or a file that says why there is none.
"""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Generator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from benchtrack.measuring.lifecycle import measure
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import write_atomically
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed
from benchtrack.spec.plan import OwningSuite, OwnPath, Plan, Variant
from benchtrack.spec.secrets import scrub
from benchtrack.spec.settings import Settings
from benchtrack.spec.time_limits import QUERY_LIMIT_S
from benchtrack.system.interrupts import EXIT_CODE_BASE, Interrupted
from benchtrack.upgrade import read_runs

# The other process imports benchtrack by its path, since under `mlflow run` it may not be installed.
_START_SCRIPT = f"import sys; sys.path.insert(0, sys.argv[1]); from {__name__} import main; main(*sys.argv[2:])"
_POLL_INTERVAL_S = 0.5
_LONGEST_QUOTE = 300  # a problem quotes at most this many characters of a dead process's log


@dataclass(frozen=True, eq=False)
class SuiteJob:
    plan: Plan  # its `output` is the job's result file

    @property
    def result_file(self) -> Path:
        return Path(str(self.plan.output))

    def file(self, kind: Literal["done", "error", "plan", "log", "slurm"]) -> Path:
        """Returns one of the files beside the result that hold the job's state."""
        return self.result_file.with_suffix(f".{kind}")

    def runs(self) -> list[RunResult]:
        """Returns what it has measured so far. A file that cannot be read makes the job a failed one."""
        try:
            return read_runs(self.result_file) if self.result_file.exists() else []
        except BadInput as error:
            self.fail(str(error))
            return []

    @property
    def is_done(self) -> bool:
        """Returns whether it has a whole result, with its artifacts. If every case failed, it has a problem too."""
        return self.file("done").exists() and self.result_file.exists()

    @property
    def problem(self) -> str | None:
        return self.file("error").read_text(encoding="utf-8") if self.file("error").exists() else None

    @property
    def has_ended(self) -> bool:
        return self.is_done or bool(self.problem)

    def fail(self, reason: str) -> None:
        self.file("done").unlink(missing_ok=True)
        write_atomically(self.file("error"), scrub(reason))

    def reset(self) -> None:
        self.file("error").unlink(missing_ok=True)
        self.file("done").unlink(missing_ok=True)

    def run(self, progress: Progress) -> None:
        """Measures the benchmark. It raises only what must stop the whole suite: a signal, or a full disk."""
        try:
            measurement = measure(self.plan, progress)
        except BenchtrackError as error:
            self.fail(str(error))
            return
        if not measurement.is_kept:  # then no later benchmark could be saved either
            raise WorkFailed(str(measurement.problem), measurement.exit_code)
        runs = self.runs()
        if runs and all(run.complete for run in runs):
            # What this machine does not support is an answer, and measuring it again would change nothing.
            is_unsupported = all(case.status == "unsupported" for run in runs for case in run.cases)
            if all(run.state == "failed" for run in runs) and not is_unsupported:
                self.fail(str(measurement.problem))
            write_atomically(self.file("done"), "")
        elif not measurement.was_interrupted:
            self.fail(measurement.problem or "it left no result")
        if measurement.was_interrupted:
            raise Interrupted(measurement.exit_code - EXIT_CODE_BASE)

    def command(self, stops_with_stdin: bool) -> list[str]:
        """Writes the plan to a file, and returns the command with which another process runs the job."""
        write_atomically(self.file("plan"), json.dumps(asdict(self.plan)), private=True)  # the plan holds the secrets
        source = str(Path(__file__).parents[3])
        mode = "tied" if stops_with_stdin else ""
        return [sys.executable, "-P", "-c", _START_SCRIPT, source, str(self.file("plan")), mode]


def _read_plan(file: Path) -> Plan:
    fields = json.loads(file.read_text(encoding="utf-8"))
    variants = tuple(
        Variant(one["name"], Settings(one["settings"]), one["reference"], one["full_name"])
        for one in fields["variants"]
    )
    suite = OwningSuite(*fields["suite"]) if fields["suite"] else None
    own_paths = tuple(OwnPath(*one) for one in fields["own_paths"])
    return Plan(**fields | {"variants": variants, "suite": suite, "own_paths": own_paths})


def _stop_when_stdin_ends() -> None:
    while os.read(0, 1024):
        pass
    os.kill(os.getpid(), signal.SIGTERM)


def main(plan_file: str, stops_with_stdin: str) -> None:
    """Runs a job in the process that `SuiteJob.command` starts."""
    plan = _read_plan(Path(plan_file))
    Path(plan_file).unlink()
    if stops_with_stdin:
        threading.Thread(target=_stop_when_stdin_ends, daemon=True).start()
    try:
        SuiteJob(plan).run(Progress())
    except KeyboardInterrupt:
        sys.exit("it was stopped by a signal")
    except WorkFailed as error:
        sys.exit(str(error))


def run_one_by_one(jobs: Sequence[SuiteJob], progress: Progress) -> Generator[SuiteJob, None, None]:
    """Runs the jobs in this process, and yields each when it has ended."""
    for job in jobs:
        job.run(progress)
        yield job


def visible_gpus(gpu_ids: Sequence[int]) -> list[str]:
    """Returns the CUDA_VISIBLE_DEVICES for each GPU. A job sees its own as cuda:0, so its settings stay the same."""
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is None:
        return [str(index) for index in gpu_ids]
    names = [name for name in visible.split(",") if name.strip()]
    if max(gpu_ids) >= len(names):
        raise BadInput(f"--gpu-ids: CUDA_VISIBLE_DEVICES shows {len(names)} GPUs, so there is no {max(gpu_ids)}")
    return [names[index] for index in gpu_ids]


def last_log_line(job: SuiteJob) -> str:
    log = job.file("log")
    lines = scrub(log.read_text(errors="replace")).strip().splitlines() if log.exists() else []
    return lines[-1][:_LONGEST_QUOTE] if lines else ""


def _start_on_gpu(job: SuiteJob, gpu: str) -> "subprocess.Popen[bytes]":
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": gpu}
    command = job.command(stops_with_stdin=True)
    with job.file("log").open("wb") as log:
        return subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=log, stderr=log)


def run_one_per_gpu(jobs: Sequence[SuiteJob], gpus: Sequence[str]) -> Generator[SuiteJob, None, None]:
    """Runs each job in a process of its own, one on each GPU at a time, and yields each when it has ended."""
    waiting = list(jobs)
    running: dict[str, tuple[SuiteJob, subprocess.Popen[bytes]]] = {}
    try:
        while waiting or running:
            for gpu in gpus:
                if waiting and gpu not in running:
                    job = waiting.pop(0)
                    running[gpu] = job, _start_on_gpu(job, gpu)
            time.sleep(_POLL_INTERVAL_S)
            for gpu, (job, process) in list(running.items()):
                if process.poll() is None:
                    continue
                del running[gpu]
                process.communicate()
                if not job.has_ended:
                    job.fail(f"its process ended with code {process.returncode}: {last_log_line(job)}")
                yield job
    finally:
        for _, process in running.values():
            try:
                process.communicate(timeout=QUERY_LIMIT_S)  # closing its standard input stops it
            except subprocess.TimeoutExpired:
                process.kill()
