"""`--cases`: arguments of `build` whose values make cases, where those of `--set` make variants."""

import itertools
import json
from collections.abc import Mapping, Sequence
from typing import Any

from benchtrack.spec.identity import fingerprint
from benchtrack.spec.options import Option
from benchtrack.spec.secrets import masked
from benchtrack.workloads.options.assignments import parse_assignments

_ABOUT = "Arguments that make cases, written as --set is: 'n=64,512'. The variants meet at each."
CASES = Option("cases", "case", _ABOUT, metavar="KEY=VALUES", parse_keys=parse_assignments, implied=None)
_LONGEST_NAME = 80


def _word(key: str, value: Any) -> str:
    if type(value := masked(value, key)) in (int, float):
        return f"{key}{value}"
    return f"{key}_{value if isinstance(value, str) else json.dumps(value, separators=(',', ':'))}"


def named_cases(lists: Mapping[str, Sequence[Any]]) -> dict[str, dict[str, Any]]:
    """Such as `heads8-n64`. The keys are sorted, so that their order makes no other case."""
    keys = sorted(lists)
    cases: dict[str, dict[str, Any]] = {}
    for row in itertools.product(*(lists[key] for key in keys)):
        name = "-".join(map(_word, keys, row)) or "default"
        if name in cases or len(name) > _LONGEST_NAME:
            shown = [masked(value, key) for key, value in zip(keys, row, strict=True)]
            # A secret could be guessed from its hash, so such a case is told apart by its place.
            ending = fingerprint(row if shown == list(row) else [shown, len(cases)])[:8]
            name = f"{name[:_LONGEST_NAME]}-{ending}"
        cases[name] = dict(zip(keys, row, strict=True))
    return cases
