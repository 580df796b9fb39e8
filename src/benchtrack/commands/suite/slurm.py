"""Sends a suite's benchmarks to Slurm, one job each. The nodes share the caller's folder and environment."""

import contextlib
import math
import os
import shutil
import subprocess
import time
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

from benchtrack.commands.suite.jobs import SuiteJob
from benchtrack.commands.suite.options import SlurmOptions
from benchtrack.results.result_file import write_atomically
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, WorkFailed, one_line
from benchtrack.spec.time_limits import MAX_WAIT_S, QUERY_LIMIT_S

# Polling starts quickly for short jobs, and slows down to spare the controller.
_FIRST_POLL_INTERVAL_S = 1.0
_LONGEST_POLL_INTERVAL_S = 30.0
_POLL_BACKOFF = 1.1
_FILE_SYSTEM_LAG_S = 60  # a shared disk may show a node's files late
_QUEUED_STATES = ("PENDING", "CONFIGURING", "REQUEUED")
_STARTED_STATES = ("RUNNING", "COMPLETING", "SUSPENDED", "RESIZING", "STOPPED", "SIGNALING")
_ACTIVE_STATES = (*_QUEUED_STATES, *_STARTED_STATES)


def require_slurm() -> None:
    try:
        import submitit  # noqa: F401
    except ImportError:
        raise BadInput("--slurm needs submitit; run `pip install submitit`") from None
    for program in ("sbatch", "srun", "squeue", "scancel"):
        if not shutil.which(program):
            raise BadInput(f"--slurm: there is no {program} on PATH; run this on the cluster's login node")


def _states() -> dict[str, str] | None:
    """Returns each job's state by its id, or None if the controller is silent. squeue needs no accounting."""
    command = ["squeue", "--me", "--noheader", "--states=all", "--format=%i %T"]
    with contextlib.suppress(subprocess.SubprocessError):
        listed = subprocess.run(command, capture_output=True, text=True, timeout=QUERY_LIMIT_S, check=True).stdout
        return {words[0]: words[1] for words in map(str.split, listed.splitlines()) if len(words) == 2}
    return None


def _resources(job: SuiteJob, options: SlurmOptions) -> dict[str, Any]:
    """Returns submitit's parameters for what the user has asked for."""
    cpus = options.cpus
    if cpus is None and not options.exclusive:
        cpus = max(variant.settings["threads"] or 0 for variant in job.plan.variants)
    wanted = {
        "partition": options.partition,
        "constraint": options.constraint,
        "account": options.account,
        "exclusive": options.exclusive,
        "gres": f"gpu:{options.gpus}" if options.gpus else None,
        "cpus_per_task": cpus,
        "mem": f"{math.ceil(options.mem)}M" if options.mem else None,
    }
    return {name: value for name, value in wanted.items() if value}


def _submit(job: SuiteJob, options: SlurmOptions) -> str:
    import submitit

    executor = submitit.SlurmExecutor(job.result_file.parent / "slurm")
    # By default submitit has a job signalled 90 s before its limit, to queue it again.
    executor.update_parameters(
        job_name="benchtrack",
        time=options.time,
        signal_delay_s=0,
        stderr_to_stdout=True,
        additional_parameters={"no_requeue": True, "chdir": os.getcwd()},
        **_resources(job, options),
    )
    try:
        job_id: str = executor.submit(subprocess.check_call, job.command(stops_with_stdin=False)).job_id
    except Exception as error:
        raise WorkFailed(f"Slurm refused the job: {one_line(error)}") from error
    write_atomically(job.file("slurm"), job_id)
    return job_id


def _job_ids(folder: Path) -> list[str]:
    return [file.read_text() for file in folder.glob("*.slurm")] if shutil.which("scancel") else []


def has_active_jobs(folder: Path) -> bool:
    if not (ids := _job_ids(folder)):
        return False
    states = _states() or {}
    return any(states.get(job_id) in _ACTIVE_STATES for job_id in ids)


def cancel(folder: Path) -> None:
    """Cancels the jobs of this attempt that may still be queued."""
    if ids := _job_ids(folder):
        with contextlib.suppress(subprocess.TimeoutExpired):
            subprocess.run(["scancel", "--quiet", "--me", *ids], capture_output=True, timeout=QUERY_LIMIT_S)


def _fail_as_lost(job: SuiteJob, job_id: str, state: str | None) -> None:
    endings = {"CANCELLED": "was cancelled", "TIMEOUT": "reached its time limit (--time)", None: "was lost"}
    reason = f"Slurm job {job_id} {endings.get(state, f'ended as {state}')}"
    log = job.result_file.parent / "slurm" / f"{job_id}_0_log.out"
    job.fail(f"{reason}; see {log}" if log.exists() else reason)


class _Queue:
    """Tracks which jobs Slurm has, and which still wait to be submitted."""

    def __init__(self, jobs: Sequence[SuiteJob], options: SlurmOptions, progress: Progress) -> None:
        """Takes over the jobs that have outlived a killed submitter, so that they are not sent again."""
        self._options = options
        self._progress = progress
        self._waiting: list[SuiteJob] = []
        self._left_slurm_at: dict[str, float] = {}
        self.submitted: dict[str, SuiteJob] = {}  # by Slurm's id
        if (states := _states()) is None:
            raise WorkFailed("Slurm's controller does not answer; try `squeue`")
        for job in jobs:
            earlier_id = job.file("slurm").read_text() if job.file("slurm").exists() else None
            if earlier_id and (states.get(earlier_id) in _ACTIVE_STATES or job.is_done):
                self.submitted[earlier_id] = job
                progress.say(f"waiting for Slurm job {earlier_id}: {job.plan.name}")
            else:
                self._waiting.append(job)

    def submit_more(self) -> None:
        """Submits the waiting jobs that the cluster accepts.

        A cluster limits a user's queued jobs, so a refusal is final only when none of ours is queued.
        """
        while self._waiting:
            try:
                job_id = _submit(self._waiting[0], self._options)
            except WorkFailed as error:
                if not self.submitted:
                    raise
                self._progress.say(f"{error}; trying again when a job has ended")
                return
            job = self._waiting.pop(0)
            self.submitted[job_id] = job
            self._progress.say(f"submitted Slurm job {job_id}: {job.plan.name}")

    def is_lost(self, job_id: str, state: str | None) -> bool:
        """Returns whether a job that has left no result never will."""
        if state in _ACTIVE_STATES:
            return False
        gone_for_s = time.monotonic() - self._left_slurm_at.setdefault(job_id, time.monotonic())
        return state not in ("COMPLETED", None) or gone_for_s >= _FILE_SYSTEM_LAG_S


def run_on_slurm(
    jobs: Sequence[SuiteJob], options: SlurmOptions, progress: Progress
) -> Generator[SuiteJob, None, None]:
    """Submits the jobs, and yields each when it has ended. Closing the generator cancels the rest."""
    try:
        queue = _Queue(jobs, options, progress)
        queue.submit_more()
        interval_s = _FIRST_POLL_INTERVAL_S
        answered_at = time.monotonic()
        while queue.submitted:
            time.sleep(interval_s)
            interval_s = min(interval_s * _POLL_BACKOFF, _LONGEST_POLL_INTERVAL_S)
            if (states := _states()) is not None:
                answered_at = time.monotonic()
            elif time.monotonic() - answered_at > MAX_WAIT_S:
                raise WorkFailed("Slurm's controller has stopped answering; try `squeue`")
            for job_id, job in list(queue.submitted.items()):
                if not job.has_ended:
                    if states is None or not queue.is_lost(job_id, states.get(job_id)):
                        continue
                    _fail_as_lost(job, job_id, states.get(job_id))
                del queue.submitted[job_id]
                job.file("slurm").unlink(missing_ok=True)
                yield job
                queue.submit_more()
    finally:
        if jobs:
            cancel(jobs[0].result_file.parent)
