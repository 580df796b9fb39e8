"""--dry-run: the variants and cases of a plan, with the memory that they need."""

import functools
import math
from dataclasses import replace

from benchtrack.core.numerals import counted, number
from benchtrack.core.plan import Plan, Variant
from benchtrack.core.table import Table
from benchtrack.core.values import MIB
from benchtrack.measure.host_memory import available_bytes
from benchtrack.report.section import Section
from benchtrack.runner.device_lock import is_surely_cpu
from benchtrack.runner.launcher import Launcher
from benchtrack.runner.progress import Progress
from benchtrack.runner.resolving import resolve_plan
from benchtrack.workloads.registry import find_workload


def preview(plan: Plan) -> list[Section]:
    workload = find_workload(plan.workload)
    assert workload.hooks.preview is not None

    @functools.cache
    def list_by_worker(reference: int) -> list[str]:
        """On the CPU, since the plan's device may not be here."""
        variant = Variant("preview", {**plan.variants[reference].settings, "device": "cpu"})
        with Launcher() as launcher:
            return list(resolve_plan(workload, replace(plan, variants=(variant,)), launcher, Progress())[0].cases)

    sections, total = [], 0
    for reference in dict.fromkeys(variant.reference for variant in plan.variants):
        group = [variant for variant in plan.variants if variant.reference == reference]
        table, listed = Table(("case", "variants", "least MiB for one", "for all, taking turns", ""), (1, 2, 3)), []
        for variant in group:
            listed.append(workload.hooks.preview(variant.settings, functools.partial(list_by_worker, reference)))
        settings = group[0].settings
        free = available_bytes() if is_surely_cpu(settings["device"]) else None
        room = min(filter(None, (settings["memory_limit"], free and free / MIB)), default=math.inf)
        for name, size in listed[0].items():
            count = sum(name in cases for cases in listed)
            table.rows.append((name, str(count), number(size), number(size * count), "cannot fit" * (size > room)))
            total += count
        facts = [("" if index else "variants", variant.name) for index, variant in enumerate(group)]
        sections.append(Section(f"on {group[0].settings['device']}, {group[0].settings['dtype']}", facts, [table]))
    return [
        *sections,
        Section(f"{counted(len(plan.variants), 'variant')} and {counted(total, 'case')}; nothing was run"),
    ]
