"""The profiled pass. It has workers of its own, after the last round, so it can neither slow nor lose a timing."""

from benchtrack.core.result import Profile
from benchtrack.core.result_json import convert
from benchtrack.runner.entrant import Entrant
from benchtrack.runner.worker_handle import StepFailed


def profile_cases(entrant: Entrant) -> None:
    settings = entrant.result.settings
    if not (settings["enable_profiler"] or settings["enable_memory_profiler"]):
        return
    entrant.profiling = True
    try:
        for case in [case for case in entrant.result.cases if case.ok]:
            entrant.progress.say(f"profiling {entrant.result.name}: {case.name}")
            try:
                if not entrant.running:
                    entrant.set_up()
                entrant.ask("prepare", case=entrant.case_inputs[case.name])
                for _ in range(settings["warmup"]):
                    entrant.ask("sample")
                case.profile = convert(entrant.ask("profile", case=case.name), Profile | None, "profile")
            except StepFailed as failure:
                entrant.stop()
                entrant.note(f"the profiler failed on {case.name}, and its timings stand: {failure.reason}")
    finally:
        entrant.stop()
