"""The options of `tune`: most of the workload's, and those that say what is sought."""

from dataclasses import replace

from benchtrack.spec.options import Option
from benchtrack.spec.run_gate import RUN_GATE_OPTIONS
from benchtrack.spec.workload import Workload

_NOT_FOR_A_SEARCH = ("rounds", "precision", "tag", "dry_run", "enable_profiler", "enable_memory_profiler")
_OF_THE_GATE = ("limit", "margin", "tolerance", "all", "format", "report", "trust_stored_code")
_GOAL = Option("goal", "record", "The metric to improve; the main speed by default.", metavar="METRIC")
_HELPS = {
    "budget": "The time that it may take; 10min by default.",
    "limit": "Drop what is beyond this: 'kl_divergence<=0.01' or 'peak_memory_mib<=400', say.",
}
# These say what is sought, and make no plan.
SEARCH_OPTIONS = (_GOAL, *(option for option in RUN_GATE_OPTIONS if option.name in _OF_THE_GATE))


def tune_options(workload: Workload) -> list[Option]:
    own = [option for option in workload.options if option.name not in _NOT_FOR_A_SEARCH]
    options = (*SEARCH_OPTIONS, *own)
    return [replace(option, help=_HELPS[option.name]) if option.name in _HELPS else option for option in options]
