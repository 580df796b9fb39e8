"""One benchmark of a suite. It talks to no store: it leaves a result file, or a file that says why there is none."""

import json
import os
import signal
import sys
import threading
from dataclasses import asdict, dataclass
from pathlib import Path

from benchtrack.measuring.measure import measure
from benchtrack.results.result import RunResult
from benchtrack.results.result_file import read_result_file, write_atomically
from benchtrack.runner.progress import Progress
from benchtrack.spec.errors import BadInput, BenchtrackError, WorkFailed
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.secrets import scrub
from benchtrack.spec.settings import Settings
from benchtrack.system.interrupts import EXIT_CODE_BASE, Interrupted

# By its path, since under `mlflow run` benchtrack may not be installed.
_START = f"import sys; sys.path.insert(0, sys.argv[1]); from {__name__} import main; main(*sys.argv[2:])"


@dataclass(frozen=True, eq=False)
class Job:
    plan: Plan

    @property
    def result_file(self) -> Path:
        return Path(str(self.plan.output))

    def file(self, kind: str) -> Path:
        return self.result_file.with_suffix(f".{kind}")

    def runs(self) -> list[RunResult]:
        try:
            return read_result_file(self.result_file) if self.result_file.exists() else []
        except BadInput as error:
            self.fail(str(error))
            return []

    @property
    def done(self) -> bool:
        """It has a whole result, with its artifacts. One whose every case failed has a problem too."""
        return self.file("done").exists() and self.result_file.exists()

    @property
    def problem(self) -> str | None:
        return self.file("error").read_text(encoding="utf-8") if self.file("error").exists() else None

    def fail(self, reason: str) -> None:
        self.file("done").unlink(missing_ok=True)
        write_atomically(self.file("error"), scrub(reason))

    def reset(self) -> None:
        for kind in ("error", "done"):
            self.file(kind).unlink(missing_ok=True)

    def run(self, progress: Progress) -> None:
        try:
            measurement = measure(self.plan, progress)
        except BenchtrackError as error:
            self.fail(str(error))
            return
        if not measurement.is_kept:  # so no later benchmark could be kept either
            raise WorkFailed(str(measurement.problem), measurement.exit_code)
        if (runs := self.runs()) and all(run.complete for run in runs):
            if all(run.state == "failed" for run in runs) and any(
                case.status != "unsupported" for run in runs for case in run.cases
            ):
                self.fail(str(measurement.problem))
            write_atomically(self.file("done"), "")
        elif not measurement.was_interrupted:
            self.fail(measurement.problem or "it left no result")
        if measurement.was_interrupted:
            raise Interrupted(measurement.exit_code - EXIT_CODE_BASE)

    def command(self, tied: bool) -> list[str]:
        """For another process. One that is `tied` stops when its standard input ends."""
        write_atomically(self.file("plan"), json.dumps(asdict(self.plan)), private=True)  # it has the secrets
        source, mode = str(Path(__file__).parents[3]), "tied" if tied else ""
        return [sys.executable, "-P", "-c", _START, source, str(self.file("plan")), mode]


def _stop_with_input() -> None:
    while os.read(0, 1024):
        pass
    os.kill(os.getpid(), signal.SIGTERM)


def main(plan_file: str, tied: str) -> None:
    fields = json.loads(Path(plan_file).read_text(encoding="utf-8"))
    Path(plan_file).unlink()
    variants = (Variant(**one | {"settings": Settings(one["settings"])}) for one in fields["variants"])
    plan = Plan(**fields | {"variants": tuple(variants)})
    if tied:
        threading.Thread(target=_stop_with_input, daemon=True).start()
    try:
        Job(plan).run(Progress())
    except KeyboardInterrupt:
        sys.exit("it was stopped by a signal")
    except WorkFailed as error:
        sys.exit(str(error))
