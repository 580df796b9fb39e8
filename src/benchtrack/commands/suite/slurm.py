"""Sends a suite's benchmarks to Slurm, one job each. The nodes share the caller's folder and environment."""

import contextlib
import math
import os
import shutil
import subprocess
import time
from collections.abc import Generator, Mapping, Sequence
from pathlib import Path
from typing import Any

from benchtrack.commands.suite.job import Job
from benchtrack.results.result_file import write_atomically
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, WorkFailed, one_line
from benchtrack.spec.time_limits import LONGEST_WAIT_S, QUERY_LIMIT_S

_FIRST_POLL_S, _LAST_POLL_S = 1.0, 30.0
_FILE_SYSTEM_LAG_S = 60  # a shared disk may show a node's files late
_STARTED = ("RUNNING", "COMPLETING", "SUSPENDED", "RESIZING", "STOPPED", "SIGNALING")
_ACTIVE = ("PENDING", "CONFIGURING", "REQUEUED", *_STARTED)


def require_slurm() -> None:
    try:
        import submitit  # noqa: F401
    except ImportError:
        raise BadInput("--slurm needs submitit; run `pip install submitit`") from None
    for program in ("sbatch", "srun", "squeue", "scancel"):
        if not shutil.which(program):
            raise BadInput(f"--slurm: there is no {program} on PATH; run this on the cluster's login node")


def _states() -> dict[str, str] | None:
    """By squeue, which needs no accounting. None when the controller does not answer."""
    command = ["squeue", "--me", "--noheader", "--states=all", "--format=%i %T"]
    with contextlib.suppress(subprocess.SubprocessError):
        listed = subprocess.run(command, capture_output=True, text=True, timeout=QUERY_LIMIT_S, check=True).stdout
        return {words[0]: words[1] for words in map(str.split, listed.splitlines()) if len(words) == 2}
    return None


def _submit(job: Job, options: Mapping[str, Any]) -> str:
    import submitit

    executor = submitit.SlurmExecutor(job.result_file.parent / "slurm")
    wanted: dict[str, Any] = {name: options[name] for name in ("partition", "constraint", "account", "exclusive")}
    wanted["gres"] = options["gpus"] and f"gpu:{options['gpus']}"
    threads = max(variant.settings["threads"] or 0 for variant in job.plan.variants)
    wanted["cpus_per_task"] = options["cpus"] or (None if options["exclusive"] else threads)
    wanted["mem"] = options["mem"] and f"{math.ceil(options['mem'])}M"
    # By default submitit has a job signalled 90 s before its limit, to queue it again.
    executor.update_parameters(
        job_name="benchtrack",
        time=options["time"],
        signal_delay_s=0,
        stderr_to_stdout=True,
        additional_parameters={"no_requeue": True, "chdir": os.getcwd()},
        **{name: value for name, value in wanted.items() if value},
    )
    try:
        job_id: str = executor.submit(subprocess.check_call, job.command(tied=False)).job_id
    except Exception as error:
        raise WorkFailed(f"Slurm refused the job: {one_line(error)}") from error
    write_atomically(job.file("slurm"), job_id)
    return job_id


def _job_ids(folder: Path) -> list[str]:
    return [file.read_text() for file in folder.glob("*.slurm")] if shutil.which("scancel") else []


def has_active_jobs(folder: Path) -> bool:
    states = (_states() or {}) if (ids := _job_ids(folder)) else {}
    return any(states.get(job_id) in _ACTIVE for job_id in ids)


def cancel(folder: Path) -> None:
    """The jobs of this attempt that may still be queued."""
    if ids := _job_ids(folder):
        with contextlib.suppress(subprocess.TimeoutExpired):
            subprocess.run(["scancel", "--quiet", "--me", *ids], capture_output=True, timeout=QUERY_LIMIT_S)


def _explain_loss(job: Job, job_id: str, state: str | None) -> None:
    what = {"CANCELLED": "was cancelled", "TIMEOUT": "reached its time limit (--time)", None: "was lost"}
    log = job.result_file.parent / "slurm" / f"{job_id}_0_log.out"
    job.fail(f"Slurm job {job_id} {what.get(state, f'ended as {state}')}" + (f"; see {log}" if log.exists() else ""))


def _submit_more(waiting: list[Job], queued: dict[str, Job], options: Mapping[str, Any], progress: Progress) -> None:
    """A cluster limits a user's queued jobs, so a refusal is final only when none of ours is queued."""
    while waiting:
        try:
            job_id = _submit(waiting[0], options)
        except WorkFailed as error:
            if not queued:
                raise
            progress.say(f"{error}; trying again when a job has ended")
            return
        queued[job_id] = job = waiting.pop(0)
        progress.say(f"submitted Slurm job {job_id}: {job.plan.name}")


def on_slurm(jobs: Sequence[Job], options: Mapping[str, Any], progress: Progress) -> Generator[Job, None, None]:
    """Yields them as they end. A job that outlived a killed submitter is waited for, not sent again."""
    queued: dict[str, Job] = {}
    try:
        if (known := _states()) is None:
            raise WorkFailed("Slurm's controller does not answer; try `squeue`")
        waiting = []
        for job in jobs:
            earlier = job.file("slurm").read_text() if job.file("slurm").exists() else ""
            if earlier and (known.get(earlier) in _ACTIVE or job.done):
                queued[earlier] = job
                progress.say(f"waiting for Slurm job {earlier}: {job.plan.name}")
            else:
                waiting.append(job)
        _submit_more(waiting, queued, options, progress)
        pause, ended_at = _FIRST_POLL_S, dict[str, float]()
        answered_at = time.monotonic()
        while queued:
            time.sleep(pause)
            pause, states = min(pause * 1.1, _LAST_POLL_S), _states()
            if states is not None:
                answered_at = time.monotonic()
            elif time.monotonic() - answered_at > LONGEST_WAIT_S:
                raise WorkFailed("Slurm's controller has stopped answering; try `squeue`")
            for job_id, job in list(queued.items()):
                if not job.done and not job.problem:
                    if states is None or (state := states.get(job_id)) in _ACTIVE:
                        continue
                    lag = time.monotonic() - ended_at.setdefault(job_id, time.monotonic())
                    if state in ("COMPLETED", None) and lag < _FILE_SYSTEM_LAG_S:
                        continue
                    _explain_loss(job, job_id, state)
                queued.pop(job_id).file("slurm").unlink(missing_ok=True)
                yield job
                _submit_more(waiting, queued, options, progress)
    finally:
        if jobs:
            cancel(jobs[0].result_file.parent)
