"""Presents `microbench`: the figures that follow from all rounds, its tables, its charts and its files."""

import itertools
import math
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from benchtrack.instruments.environment import is_surely_cpu
from benchtrack.instruments.memory.host_memory import available_bytes
from benchtrack.models.recipes import INTX
from benchtrack.results.artifacts import artifact_folder, invocation_folder
from benchtrack.results.chart import Chart
from benchtrack.results.codec import stored_reason
from benchtrack.results.result import CaseResult, RunResult, Speedup
from benchtrack.results.result_file import write_atomically
from benchtrack.spec.metric import interval_metrics, read_interval
from benchtrack.spec.plan import Plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.values import MIB
from benchtrack.text.document import Fact, Section
from benchtrack.text.numerals import counted, number, some_of, speed_change
from benchtrack.text.table import Table, as_csv
from benchtrack.workloads.microbench.shapes import Cost, Shape, is_shape
from benchtrack.workloads.microbench.variants import MicrobenchSettings, recipe_name

MODES = ("eager", "compiled")
_MAX_SHAPES_IN_A_CHART = 60  # more labels would be unreadable
_MAX_FOLDER_NAME_LENGTH = 100
_CSV_SETTINGS = ("model_type", "quant", "sparsity", "dtype", "device", "threads", "compile_mode")


def _speedup(case: CaseResult, mode: str) -> Speedup:
    return case.speedups.get(f"{mode}_ms", Speedup())


def _add_compile_speedup(run: RunResult, case: CaseResult) -> None:
    # Workers import this module with the declaration, and have no use for the statistics.
    from benchtrack.stats.intervals import CONFIDENCE, in_turns
    from benchtrack.stats.sequential import confidence_at

    rounds = zip(case.samples["eager_ms"], case.samples["compiled_ms"], strict=False)
    pairs = [(eager, compiled) for eager, compiled in rounds if eager and compiled]
    estimate = in_turns([eager for eager, _ in pairs], [compiled for _, compiled in pairs])
    bounds = estimate.bounds(confidence_at(run.sampling.stopped, run.rounds, CONFIDENCE))
    case.metrics |= interval_metrics("compile_speedup", estimate.ratio, *bounds)


class _Point(NamedTuple):
    m: int
    log_speedup: float


def _crossover_notes(run: RunResult, mode: str) -> Iterator[str]:
    """Says at which M a recipe turns from faster to slower, or back. Only shapes with a clear verdict count."""
    by_layer: dict[str, list[_Point]] = {}
    for case in run.cases:
        ratio, low, high = _speedup(case, mode)
        if ratio and low and high and not low <= 1 <= high:
            shape = Shape.from_name(case.name)
            by_layer.setdefault(f"k={shape.k} n={shape.n}", []).append(_Point(shape.m, math.log(ratio)))
    for layer, points in by_layer.items():
        for small, large in itertools.pairwise(sorted(points)):
            if small.log_speedup * large.log_speedup >= 0:
                continue
            share_of_the_way = small.log_speedup / (small.log_speedup - large.log_speedup)
            crossover = small.m * (large.m / small.m) ** share_of_the_way
            if small.log_speedup > 0:
                sides = f"wins at m={small.m} and loses at m={large.m}"
            else:
                sides = f"loses at m={small.m} and wins at m={large.m}"
            yield f"{mode}, {layer}: {sides}; it crosses near m={crossover:.0f}"


def speedup_notes(run: RunResult) -> list[str]:
    return [note for mode in MODES for note in _crossover_notes(run, mode)]


def add_figures(run: RunResult) -> None:
    for case in run.cases:
        if "compiled_ms" in case.metrics:
            _add_compile_speedup(run, case)
    cache_mib = run.metrics.get("cache_mib", 0)
    if cached := [case.name for case in run.cases if case.metrics.get("weights_mib", math.inf) <= cache_mib]:
        run.note(f"the weights of {some_of(cached)} fit in the {cache_mib:g} MiB cache; a real model's would not")


def _by_baseline(runs: Sequence[RunResult]) -> list[list[RunResult]]:
    groups: dict[int, list[RunResult]] = {}
    for run in runs:
        groups.setdefault(run.reference, []).append(run)
    return list(groups.values())


def _title(run: RunResult) -> str:
    config = MicrobenchSettings(run.config)  # unlike the config's own fields, it raises for a file that lacks one
    mode = f", compile mode {run.config.compile_mode}" if run.config.compile_mode else ""
    return f"{config.model_type}, {config.dtype} on {config.device}, {counted(config.threads, 'thread')}{mode}"


def _compile_speedup_cell(case: CaseResult) -> str:
    """Leaves out the interval, since the table has no room for a second one."""
    ratio, low, high = read_interval(case.metrics, "compile_speedup")
    return "unclear" if low and high and low <= 1 <= high else speed_change(ratio)


def _rows(run: RunResult, case: CaseResult) -> Iterator[dict[str, str]]:
    """Yields the cells of each of the case's rows, by column."""
    recipe = recipe_name(run.config).replace(INTX, "intx")
    if not case.ok:
        yield {"recipe": recipe, "against the baseline": case.status}
    for mode in MODES:
        if f"{mode}_ms" not in case.metrics:
            continue
        cells = {
            "mode": mode,
            "ms": number(case.metrics[f"{mode}_ms"]),
            "kernel ms": number(case.metrics.get(f"{mode}_kernel_ms")),
            "against the baseline": speed_change(*_speedup(case, mode)),
        }
        if mode == "eager":
            cells["recipe"] = recipe
            cells["SQNR"] = number(case.metrics.get("sqnr_db"))
            cells["MiB"] = number(case.metrics.get("weights_mib"))
        else:
            cells["against eager"] = _compile_speedup_cell(case)
        yield cells


def _table(runs: Sequence[RunResult]) -> Table:
    has_kernel_times = any("eager_kernel_ms" in case.metrics for run in runs for case in run.cases)
    times = ("ms", "kernel ms") if has_kernel_times else ("ms",)
    header = ("shape", "recipe", "mode", *times, "against the baseline", "against eager", "SQNR", "MiB")
    numeric = [header.index(column) for column in (*times, "SQNR", "MiB")]
    table = Table(header, numeric, title=f"{_title(runs[0])}; 95% intervals, SQNR in dB, MiB of weights")
    by_shape: dict[str, list[dict[str, str]]] = {}
    for run in runs:
        for case in run.cases:
            by_shape.setdefault(case.name, []).extend(_rows(run, case))
    for name, rows in by_shape.items():
        table.add_group([name], [[cells.get(column, "") for column in header[1:]] for cells in rows])
    return table


def tables(runs: Sequence[RunResult]) -> list[Table]:
    return [_table(group) for group in _by_baseline(runs)]


def _chart(runs: Sequence[RunResult], file: str) -> Chart:
    names = list(dict.fromkeys(case.name for run in runs for case in run.cases))[:_MAX_SHAPES_IN_A_CHART]
    chart = Chart(
        file,
        _title(runs[0]),
        kind="lines",
        x_label="shape, MxKxN",
        y_label="speedup over the baseline",
        x=names,
        series={},
        levels={"baseline": 1.0},
        logarithmic=True,
    )
    for run, mode in itertools.product(runs, MODES):
        by_name = {case.name: _speedup(case, mode) for case in run.cases}
        speedups = [by_name.get(name, Speedup()) for name in names]
        if any(speedup.ratio for speedup in speedups):
            label = f"{recipe_name(run.config)}, {mode}"
            chart.series[label] = [speedup.ratio for speedup in speedups]
            chart.bounds[label] = [(low, high) if low and high else None for _, low, high in speedups]
    return chart


def charts(runs: Sequence[RunResult]) -> list[Chart]:
    drawn = [
        _chart(group, "speedup.png" if place == 1 else f"speedup-{place}.png")
        for place, group in enumerate(_by_baseline(runs), start=1)
    ]
    return [chart for chart in drawn if chart.series]


def _available_mib(settings: MicrobenchSettings) -> float:
    """Returns the memory that is known without opening a device, or else infinity."""
    limit_mib = settings.memory_limit or math.inf
    if is_surely_cpu(settings.device) and (free_bytes := available_bytes()):
        return min(limit_mib, free_bytes / MIB)
    return limit_mib


def preview(plan: Plan, list_cases: Callable[[Settings], list[str]]) -> list[Section]:
    """Lists for --dry-run the variants and shapes, with the memory that they need."""
    sections = []
    total_cases = 0
    for reference in dict.fromkeys(variant.reference for variant in plan.variants):
        group = [variant for variant in plan.variants if variant.reference == reference]
        baseline = MicrobenchSettings(group[0].settings)
        names_a_model = not all(map(is_shape, baseline.shapes))
        available_mib = _available_mib(baseline)
        table = Table(("case", "variants", "least MiB for one", "for all, taking turns", ""), numeric=(1, 2, 3))
        for name in list_cases(baseline) if names_a_model else baseline.shapes:
            least_mib = Cost.of(baseline.model_type, Shape.from_name(name)).least_mib(baseline.dtype)
            count = sum(names_a_model or name in variant.settings["shapes"] for variant in group)
            warning = "cannot fit" if least_mib > available_mib else ""
            table.rows.append((name, str(count), number(least_mib), number(least_mib * count), warning))
            total_cases += count
        facts = [Fact("" if index else "variants", variant.name) for index, variant in enumerate(group)]
        sections.append(Section(f"on {baseline.device}, {baseline.dtype}", facts, [table]))
    counts = f"{counted(len(plan.variants), 'variant')} and {counted(total_cases, 'case')}"
    return [*sections, Section(f"{counts}; nothing was run")]


def write_csv(runs: Sequence[RunResult], result_file: Path, output_dir: str | None) -> Iterator[str]:
    """Writes results.csv among the artifacts and into --output-dir. Yields the line that tells the user."""
    records: list[dict[str, object]] = []
    for run in runs:
        settings = {key: run.config.get(key) for key in _CSV_SETTINGS}
        for case in run.cases:
            shape = {"shape": case.name, **asdict(Shape.from_name(case.name))}
            outcome = {"status": case.status, "reason": stored_reason(case), **run.figures(case)}
            records.append({**settings, **shape, **outcome, "run_id": run.run_id})
    text = as_csv(records)
    write_atomically(invocation_folder(result_file, runs) / "results.csv", text)
    if output_dir:
        path = Path(output_dir, "results.csv")
        write_atomically(path, text)
        yield f"wrote {path}"


def copy_profiles(runs: Sequence[RunResult], result_file: Path, output_dir: str) -> Iterator[str]:
    """Copies the traces and snapshots into a folder for each variant. Yields the line that tells the user."""
    destination = Path(output_dir, "profile")
    has_copied = False
    for run in runs:
        source = artifact_folder(result_file, run.key) / "profile"
        if source.is_dir():
            name = re.sub(r"[^\w.=+-]+", "_", run.name)[:_MAX_FOLDER_NAME_LENGTH]
            shutil.copytree(source, destination / name, dirs_exist_ok=True)
            has_copied = True
    if has_copied:
        yield f"wrote the profiles to {destination}"
