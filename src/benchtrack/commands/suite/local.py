"""Runs a suite's benchmarks on this machine. Each function yields them as they end."""

import os
import subprocess
import time
from collections.abc import Generator, Sequence

from benchtrack.commands.suite.job import Job
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput
from benchtrack.spec.secrets import scrub
from benchtrack.spec.time_limits import QUERY_LIMIT_S

_POLL_S = 0.5


def one_by_one(jobs: Sequence[Job], progress: Progress) -> Generator[Job, None, None]:
    for job in jobs:
        job.run(progress)
        yield job


def visible_gpus(gpu_ids: Sequence[int]) -> list[str]:
    """Each as a value of CUDA_VISIBLE_DEVICES. A benchmark sees its GPU as cuda:0, so its settings stay the same."""
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is None:
        return [str(index) for index in gpu_ids]
    names = [name for name in visible.split(",") if name.strip()]
    if max(gpu_ids) >= len(names):
        raise BadInput(f"--gpu-ids: CUDA_VISIBLE_DEVICES shows {len(names)} GPUs, so there is no {max(gpu_ids)}")
    return [names[index] for index in gpu_ids]


def last_words(job: Job) -> str:
    log = job.file("log")
    if not log.exists():
        return ""
    return "".join(scrub(log.read_text(errors="replace")).strip().splitlines()[-1:])[:300]


def one_to_a_gpu(jobs: Sequence[Job], gpus: Sequence[str]) -> Generator[Job, None, None]:
    waiting, running = list(jobs), dict[str, tuple[Job, "subprocess.Popen[bytes]"]]()
    try:
        while waiting or running:
            for gpu in gpus:
                if waiting and gpu not in running:
                    job, environment = waiting.pop(0), os.environ | {"CUDA_VISIBLE_DEVICES": gpu}
                    with job.file("log").open("wb") as log:
                        process = subprocess.Popen(
                            job.command(tied=True), env=environment, stdin=subprocess.PIPE, stdout=log, stderr=log
                        )
                    running[gpu] = job, process
            time.sleep(_POLL_S)
            for gpu, (job, process) in list(running.items()):
                if process.poll() is not None:
                    running.pop(gpu)[1].communicate()
                    if not job.done and not job.problem:
                        job.fail(f"its process ended with code {process.returncode}: {last_words(job)}")
                    yield job
    finally:
        for _, process in running.values():
            try:
                process.communicate(timeout=QUERY_LIMIT_S)  # the end of its input stops it
            except subprocess.TimeoutExpired:
                process.kill()
