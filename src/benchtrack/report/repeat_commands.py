"""Shows the commands that repeat runs, below a caption that says what they cannot hold."""

from collections.abc import Iterator, Sequence

from benchtrack.report.wording import setting
from benchtrack.results.result import CommandGaps, RunResult
from benchtrack.spec.git_ref import SHORT, ref_of, ref_title
from benchtrack.spec.secrets import MASK
from benchtrack.text.document import Code


def _caveats(run: RunResult) -> Iterator[str]:
    gaps = run.command_gaps or CommandGaps()
    if gaps.lacks_secret:
        yield f"put your secret in place of {MASK}"
    if gaps.lacks_commit and (commit := run.environment.git_commit):
        changes = " with changes" if run.environment.git_dirty else ""
        yield f"{ref_title(ref_of(run.settings))} was at {commit[:SHORT]}{changes}"
    for key, what in run.identity.pinned.items():
        if key in gaps.revisions:
            yield f"the {what} was at {setting(run.config.get(key))}"


def _commands(commands: Sequence[str], start: str, runs: Sequence[RunResult]) -> list[Code]:
    """Returns the different commands. The first has the caption of all."""
    caveats = dict.fromkeys(caveat for run in runs for caveat in _caveats(run))
    caption = f"{start} ({'; '.join(caveats)}):" if caveats else f"{start}:"
    different = list(dict.fromkeys(filter(None, commands)))
    return [Code("" if index else caption, command) for index, command in enumerate(different)]


def repeat_run(run: RunResult) -> list[Code]:
    return _commands([run.command], "To repeat it", [run])


def repeat_each(runs: Sequence[RunResult]) -> list[Code]:
    return _commands([run.command for run in runs], "To repeat each variant", runs)


def repeat_invocation(runs: Sequence[RunResult]) -> list[Code]:
    command = runs[0].invocation.command
    return _commands([command], "To repeat it", runs) if command else repeat_each(runs)


def repeat_benchmarks(runs: Sequence[RunResult]) -> list[Code]:
    """Returns the commands of a suite's benchmarks. They name the versions, which the suite's file may not."""
    commands = [run.invocation.command or run.command for run in runs]
    return _commands(commands, "To repeat each benchmark as it was measured", runs)
