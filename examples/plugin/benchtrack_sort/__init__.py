"""This module declares the workload. The command line imports it, so keep torch out of it.

pip install ./examples/plugin
benchtrack run sort --stable false,true --lengths 1000,100000
"""

from benchtrack.extend import PEAK_MEMORY, Metric, Option, Workload, split_words


def _length(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise ValueError(f"expected a whole number above zero, got {text!r}")
    return int(text)


def _boolean(text: str) -> bool:
    if text.lower() not in ("true", "false"):
        raise ValueError(f"expected true or false, got {text!r}")
    return text.lower() == "true"


SORT = Workload(
    name="sort",
    summary="Time torch.sort.",
    own_options=(
        Option("stable", "variant", "Keep the order of equal values.", _boolean, False, split=split_words, switch=True),
        Option("lengths", "case", "How many values.", _length, [100_000], "N", split_words),
    ),
    own_metrics=(Metric("sort_ms", "speed", headline=True), PEAK_MEMORY),
    session="benchtrack_sort.session:SortSession",
)
