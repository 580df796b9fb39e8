"""A stored run can name code to run. Running it again needs the user's consent, unless the run is their own."""

import platform
from collections.abc import Callable, Sequence

from benchtrack.instruments.environment import user_name
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.secrets import masked
from benchtrack.spec.settings import Settings
from benchtrack.workloads.options.command_line import assignment
from benchtrack.workloads.registry import find_workload

# Such a function is shown the stored code that would run, and answers whether it may.
Consent = Callable[[list[str]], bool]


def foreign_code(runs: Sequence[RunResult], is_shared: bool) -> list[str]:
    """Returns a line for each piece of code that these runs would run, and that this user may not have chosen."""
    # Anyone who can write to a shared store, or hand over a file, can claim to be this user.
    foreign = [run for run in runs if is_shared or not _is_own(run)]
    return list(dict.fromkeys(line for run in foreign for line in _code_of(run)))


def _is_own(run: RunResult) -> bool:
    return run.origin.user == user_name() and run.environment.host == platform.node()


def _code_of(run: RunResult) -> list[str]:
    options = find_workload(run.workload).options
    settings = Settings(run.settings)
    details = [run.identity.subject] if run.identity.subject else []
    for option in options:
        if option.parse_keys:
            for key, value in settings.keyed(option.name).items():
                details.append(f"{key}=${value}" if option.name == "set_env" else assignment(key, masked(value, key)))
    suffix = f" ({', '.join(details)})" if details else ""
    lines = []
    for option in options:
        value = settings.get(option.name)
        if value and (option.runs_code(value) if callable(option.runs_code) else option.runs_code):
            lines.append(f"{option.flag} {value}{suffix}")
    return lines


def require_consent(runs: Sequence[RunResult], is_shared: bool, trust: bool | Consent, flag: str) -> None:
    """Raises BadInput if the runs name foreign code that the user does not trust. `flag` is what would run it."""
    if not (code := foreign_code(runs, is_shared)):
        return
    if not (trust(code) if callable(trust) else trust):
        raise BadInput(
            f"{flag} would run code that a file, a shared store or another user names ({'; '.join(code)}); "
            "add --trust-stored-code to allow it"
        )
