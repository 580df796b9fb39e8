"""Asks each interpreter what it has: devices, threads and libraries. That opens no GPU, so it needs no lock."""

import sys
from dataclasses import replace

from benchtrack.instruments.environment import is_surely_cpu
from benchtrack.protocol import Machine, Survey
from benchtrack.runner.launcher import Interpreter, Launcher
from benchtrack.runner.worker_handle import StepFailed
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import RuntimeName


class Surveyor:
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

    def planned_machine(self, interpreter: Interpreter, device: str) -> Machine:
        """For a dry run, whose device may be on another machine."""
        try:
            return self.machine(interpreter, device)
        except BadInput:
            return replace(self.machine(interpreter, "cpu"), device="cuda:0" if device == "cuda" else device)

    def interpreter(self, settings: Settings, runtime: RuntimeName) -> Interpreter:
        """Only torch can find a GPU and wait for it. Without torch, `auto` is the CPU."""
        asked = Interpreter(settings.python or sys.executable, runtime)
        if runtime == "torch" or is_surely_cpu(settings.device):
            return asked
        if settings.device == "auto" and "torch" not in self.machine(asked, "cpu").environment:
            return asked
        return asked._replace(runtime="torch")
