"""Finds the devices in the parent, locks them, and watches what disturbs a GPU."""

import contextlib
import os
import platform
import sys
import tempfile
import time
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import filelock
import psutil

from benchtrack.instruments.environment import is_surely_cpu
from benchtrack.instruments.interference.nvml import NvmlDevice
from benchtrack.protocol import Machine, Survey
from benchtrack.runner.launcher import Interpreter, Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.worker_handle import StepFailed, Worker
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.settings import Settings
from benchtrack.spec.time_limits import MAX_WAIT_S
from benchtrack.spec.workload import RuntimeName
from benchtrack.text.numerals import duration

_FULL_GPU_SHARE = 0.9  # a driver starts paging before all of a GPU's memory is in use
_CUDA_CONTEXT_MIB = 512  # what a process holds on a GPU beside what torch has reserved


class DeviceDiscovery:
    """Asks each interpreter for its devices, threads and libraries. That opens no GPU, so it needs no lock."""

    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        self._machines: dict[tuple[Interpreter, str], Machine] = {}

    def machine(self, interpreter: Interpreter, device: str) -> Machine:
        if (interpreter, device) not in self._machines:
            worker = self._launcher.start(interpreter, "cpu" if is_surely_cpu(device) else device)
            try:
                self._machines[interpreter, device] = worker.call(Survey(device))
            except StepFailed as failure:
                if interpreter.python == sys.executable:
                    raise WorkFailed(failure.reason) from None
                raise BadInput(f"--python: {interpreter.python} cannot run a worker: {failure.reason}") from None
            finally:
                worker.kill()
        return self._machines[interpreter, device]

    def machine_for_dry_run(self, interpreter: Interpreter, device: str) -> Machine:
        """Accepts a device that this machine lacks, since the real run may be on another."""
        try:
            return self.machine(interpreter, device)
        except BadInput:
            return replace(self.machine(interpreter, "cpu"), device="cuda:0" if device == "cuda" else device)

    def interpreter(self, settings: Settings, runtime: RuntimeName) -> Interpreter:
        """Returns the interpreter for a variant's workers. Only torch can find a GPU and wait for it."""
        asked = Interpreter(settings.python or sys.executable, runtime)
        if runtime == "torch" or is_surely_cpu(settings.device):
            return asked
        if settings.device == "auto" and not self.machine(asked, "cpu").environment.version_of("torch"):
            return asked
        return asked._replace(runtime="torch")


class DeviceLocks(contextlib.ExitStack):
    """Makes a second measurement on a device wait, since the two would spoil each other's timings."""

    def __init__(self, progress: Progress) -> None:
        super().__init__()
        self.waited_s = 0.0
        self._progress = progress
        self._held: set[str] = set()

    def take(self, devices: Iterable[str]) -> None:
        """Locks each of `cpu`, `mps` or a GPU's UUID until the `with` statement ends."""
        # TMPDIR is often a user's or a job's own.
        shared = "/tmp" if os.name == "posix" else tempfile.gettempdir()
        folder = Path(os.environ.get("BENCHTRACK_LOCK_DIR") or Path(shared, "benchtrack-locks"))
        machine = os.environ.get("SLURMD_NODENAME") or platform.node().partition(".")[0]
        # Every process takes them in the same order, so that two never wait for each other.
        for device in sorted(set(devices) - self._held, key=lambda device: (device != "cpu", device)):
            try:
                with contextlib.suppress(FileExistsError):
                    folder.mkdir()
                    folder.chmod(0o777)  # every user's measurements count
                self._wait_for(filelock.FileLock(folder / f"{machine}-{device}.lock", mode=0o666), device)
            except OSError as error:
                self._progress.warn(f"cannot check whether another benchtrack uses {device}: {error}")
            self._held.add(device)

    def _wait_for(self, lock: filelock.BaseFileLock, device: str) -> None:
        try:
            lock.acquire(timeout=0)
        except filelock.Timeout:
            self._progress.say(f"waiting: another benchtrack process is measuring on {device}")
            began = time.monotonic()
            try:
                lock.acquire(timeout=MAX_WAIT_S, poll_interval=0.5)
            except filelock.Timeout:
                waited = duration(MAX_WAIT_S)
                raise WorkFailed(f"another benchtrack has held {device} for {waited}; is it suspended?") from None
            self.waited_s += time.monotonic() - began
        self.callback(lock.release)


def _driver_pages_to_host() -> bool:
    """Returns whether a full GPU spills into the host's memory, as under Windows and WSL2. Elsewhere it fails."""
    return sys.platform == "win32" or "microsoft" in platform.release().lower()


class SharedGpu:
    """Watches one GPU between requests, knowing the workers of all variants that use it."""

    def __init__(self, name: str, uuid: str) -> None:
        self.name = name
        self.uuid = uuid
        self.nvml = NvmlDevice(uuid)
        self._workers: list[Worker] = []
        self._others_mib = 0.0  # what was in use before the first of these workers started

    def _living_workers(self) -> list[Worker]:
        self._workers = [worker for worker in self._workers if worker.alive]
        return self._workers

    def add(self, worker: Worker) -> None:
        """Registers a worker, which must not have opened the GPU yet."""
        if not self._living_workers():
            self._others_mib = (self.nvml.used_and_total_mib() or (0, 0))[0]
        self._workers.append(worker)

    def is_spilling(self) -> bool:
        """Returns whether more is allocated than the GPU has."""
        if not _driver_pages_to_host() or (memory := self.nvml.used_and_total_mib()) is None:
            return False
        used_mib, total_mib = memory
        ours_mib = sum(worker.held_mib.get(self.name, 0) + _CUDA_CONTEXT_MIB for worker in self._living_workers())
        return used_mib > _FULL_GPU_SHARE * total_mib and ours_mib + self._others_mib > total_mib

    def has_other_processes(self) -> bool:
        listed = self.nvml.process_ids()
        ours = {worker.pid for worker in self._living_workers()}
        # In a container NVML may give other ids, so a worker that is not listed accounts for one stranger.
        unlisted = len(ours - set(listed))
        strangers = [pid for pid in listed if pid not in ours]
        if len(strangers) > unlisted:
            with contextlib.suppress(psutil.Error):
                children = {child.pid for pid in ours for child in psutil.Process(pid).children(recursive=True)}
                strangers = [pid for pid in strangers if pid not in children]
        return len(strangers) > unlisted

    def disturbance(self) -> str | None:
        """Returns what slows the GPU right now, as `DisturbedSample.cause` names it."""
        if self.is_spilling():
            return "spilling"
        return "gpu_processes" if self.has_other_processes() else self.nvml.slowdown()
