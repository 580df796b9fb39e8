"""--dry-run: the variants and cases of a plan, with the memory that they need."""

import math
from collections.abc import Callable

from benchtrack.instruments.environment import is_surely_cpu
from benchtrack.instruments.memory.host_memory import available_bytes
from benchtrack.spec.plan import Plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import MIB
from benchtrack.text.numerals import counted, number
from benchtrack.text.table import Section, Table
from benchtrack.workloads.microbench.model_types import Cost
from benchtrack.workloads.microbench.shapes import as_shape
from benchtrack.workloads.microbench.variants import MicrobenchSettings


def preview(plan: Plan, list_cases: Callable[[Settings], list[str]]) -> list[Section]:
    sections, total = [], 0
    for reference in dict.fromkeys(variant.reference for variant in plan.variants):
        group = [variant for variant in plan.variants if variant.reference == reference]
        baseline = MicrobenchSettings(group[0].settings)
        names_a_model = not all(map(as_shape, baseline.shapes))
        free = available_bytes() if is_surely_cpu(baseline.device) else None
        room = min(filter(None, (baseline.memory_limit, free and free / MIB)), default=math.inf)
        table = Table(("case", "variants", "least MiB for one", "for all, taking turns", ""), (1, 2, 3))
        names = list_cases(baseline) if names_a_model else baseline.shapes
        for name in names:
            shape = as_shape(name)
            assert shape is not None
            size = Cost.of(baseline.model_type, shape).least_mib(baseline.dtype)
            count = len(group) if names_a_model else sum(name in one.settings["shapes"] for one in group)
            verdict = "cannot fit" if size > room else ""
            table.rows.append((name, str(count), number(size), number(size * count), verdict))
            total += count
        facts = [("" if index else "variants", variant.name) for index, variant in enumerate(group)]
        sections.append(Section(f"on {baseline.device}, {baseline.dtype}", facts, [table]))
    counts = f"{counted(len(plan.variants), 'variant')} and {counted(total, 'case')}"
    return [*sections, Section(f"{counts}; nothing was run")]
