"""Words the single lines that commands print beside a report: advice, and what became of runs in the store."""

from collections.abc import Sequence

from benchtrack.analysis.comparison import Advice
from benchtrack.analysis.settling import Outlook, RequiredBudget
from benchtrack.results.result import RunResult
from benchtrack.text.numerals import some_of

_MAX_PREVIOUS_HOLDERS = 10


def _purpose(required: RequiredBudget) -> str:
    """Returns what the advised command can be expected to do. It names its metrics, since it settles no quality."""
    metrics = " and ".join(required.unsettled) if len(required.unsettled) == 2 else some_of(required.unsettled, 1)
    if required.outlook == Outlook.NARROWS:
        return f"the noise is large (`benchtrack doctor` looks for its cause); to narrow {metrics}"
    if required.margin:
        return f"the change is about as large as the margin; to settle {metrics} with another margin"
    if required.outlook == Outlook.MAY_SETTLE:
        return f"this is likely to settle {metrics}" + (", and stops when it has" if required.stops_early else "")
    return f"to settle {metrics}, unless the change is as large as the margin itself"


def run_command(
    required: RequiredBudget, command: str, foreign_code: Sequence[str] = (), lacks_tracking_uri: bool = False
) -> Advice:
    text = _purpose(required)
    if foreign_code:
        text += f", if you trust the stored code ({'; '.join(foreign_code)})"
    if lacks_tracking_uri:
        text += ", with the same --tracking-uri"
    return Advice(f"{text}:", command)


def add_flags(required: RequiredBudget, flags: str) -> Advice:
    """Returns the advice for a command that holds a secret, and so is not shown."""
    return Advice(f"{_purpose(required)}, repeat the command without --rounds and --precision, and with {flags}")


def cannot_rerun(refusal: Exception) -> Advice:
    return Advice(f"these runs cannot be measured again as they are: {refusal}")


def stored_as(run: RunResult) -> str:
    line = f"{run.name}: stored as run {run.run_id}"
    return line if run.complete else f"{line} (partial)"


def tag_moved(tag: str, previous_holders: Sequence[str]) -> str:
    return f"the tag {tag!r} moved from {some_of(previous_holders, _MAX_PREVIOUS_HOLDERS)}"


def tag_not_moved(tag: str) -> str:
    return f"the tag {tag!r} was not moved to this run, which did not finish or measured nothing"


def version_not_tagged(uri: str, error: Exception) -> str:
    return f"the run is recorded, but {uri} has not got its figures as tags: {error}"


def after_your_change(command: str) -> str:
    return f"run your change, then: {command}"
