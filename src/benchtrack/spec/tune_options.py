"""The options of `tune`: most of the workload's, and those that say what is sought."""

from dataclasses import replace

from benchtrack.spec.options import Option
from benchtrack.spec.run_gate import gate_options_of
from benchtrack.spec.workload import Workload

_NOT_FOR_A_SEARCH = ("rounds", "precision", "tag", "dry_run", "enable_profiler", "enable_memory_profiler")
_OF_THE_GATE = ("limit", "margin", "tolerance", "all", "format", "report", "trust_stored_code")
_GOAL = Option("goal", "record", "The metric to improve; the main speed by default.", metavar="METRIC")
_HELPS = {
    "budget": "The time that it may take; 10min by default.",
    "limit": "Drop what is beyond this: 'kl_divergence<=0.01' or 'peak_memory_mib<=400', say.",
}


def search_options(workload: Workload) -> list[Option]:
    """Those that make no plan."""
    own = [option for option in gate_options_of(workload) if option.name in _OF_THE_GATE]
    return own if workload.option_of(_GOAL.name) else [_GOAL, *own]


def tune_options(workload: Workload) -> list[Option]:
    own = [option for option in workload.options if option.name not in _NOT_FOR_A_SEARCH]
    options = (*search_options(workload), *own)
    return [replace(option, help=_HELPS[option.name]) if option.name in _HELPS else option for option in options]
