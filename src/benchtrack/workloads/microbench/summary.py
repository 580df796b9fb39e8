"""What the figures of all recipes say together."""

import itertools
import math
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchtrack.models.recipes import INTX
from benchtrack.results.artifact_folder import artifact_folder, invocation_folder
from benchtrack.results.chart import Chart
from benchtrack.results.result import CaseResult, RunResult, Speedup
from benchtrack.results.result_file import write_atomically
from benchtrack.spec.metric import interval_metrics, read_interval
from benchtrack.text.numerals import counted, number, some_of, speed_change
from benchtrack.text.table import Table, as_csv
from benchtrack.workloads.microbench.variants import recipe_name

MODES = ("eager", "compiled")
_MOST_SHAPES_DRAWN = 60


def _speedup(case: CaseResult, mode: str) -> Speedup:
    return case.speedups.get(f"{mode}_ms", Speedup())


def _add_compile_speedup(run: RunResult, case: CaseResult) -> None:
    from benchtrack.stats.intervals import CONFIDENCE, in_turns
    from benchtrack.stats.sequential import confidence_at

    rounds = zip(case.samples["eager_ms"], case.samples["compiled_ms"], strict=False)
    pairs = [(eager, compiled) for eager, compiled in rounds if eager and compiled]
    estimate = in_turns(*zip(*pairs, strict=True))
    bounds = estimate.bounds(confidence_at(run.stopped, run.rounds, CONFIDENCE))
    case.metrics |= interval_metrics("compile_speedup", estimate.ratio, *bounds)


def _crossings(run: RunResult, mode: str) -> Iterator[str]:
    """Only between shapes whose intervals leave no doubt."""
    by_layer: dict[tuple[int, int], list[tuple[int, float]]] = {}
    for case in run.cases:
        ratio, low, high = _speedup(case, mode)
        if ratio and low and high and not low <= 1 <= high:
            m, k, n = case.data
            by_layer.setdefault((k, n), []).append((m, math.log(ratio)))
    for (k, n), points in by_layer.items():
        for (small, before), (large, after) in itertools.pairwise(sorted(points)):
            if before * after < 0:
                middle = small * (large / small) ** (before / (before - after))
                first, then = ("wins", "loses") if before > 0 else ("loses", "wins")
                sides = f"{first} at m={small} and {then} at m={large}"
                yield f"{mode}, k={k} n={n}: {sides}; it crosses near m={middle:.0f}"


def add_figures(run: RunResult) -> None:
    for case in run.cases:
        if "compiled_ms" in case.metrics:
            _add_compile_speedup(run, case)
    for mode in MODES:
        run.notes += _crossings(run, mode)
    cache = run.metrics.get("cache_mib", 0)
    if cached := [case.name for case in run.cases if case.metrics.get("weights_mib", math.inf) <= cache]:
        run.note(f"the weights of {some_of(cached)} fit in the {cache:g} MiB cache; a real model's would not")


def _groups(runs: Sequence[RunResult]) -> list[list[RunResult]]:
    return [[run for run in runs if run.reference == first] for first in dict.fromkeys(run.reference for run in runs)]


def _title(run: RunResult) -> str:
    config = run.config
    mode = f", compile mode {config['compile_mode']}" if "compile_mode" in config else ""
    threads = counted(config["threads"], "thread")
    return f"{config['model_type']}, {config['dtype']} on {config['device']}, {threads}{mode}"


def _over_eager(case: CaseResult) -> str:
    """The table has no room for a second interval."""
    ratio, low, high = read_interval(case.metrics, "compile_speedup")
    return "unclear" if low and high and low <= 1 <= high else speed_change(ratio)


def _rows(run: RunResult, case: CaseResult, with_kernels: bool) -> Iterator[Sequence[str]]:
    recipe = recipe_name(run.config).replace(INTX, "intx")
    if not case.ok:
        yield recipe, "", "", *([""] if with_kernels else []), case.status, "", "", ""
    for mode in (mode for mode in MODES if f"{mode}_ms" in case.metrics):
        kernel = [number(case.metrics.get(f"{mode}_kernel_ms"))] if with_kernels else []
        timing = mode, number(case.metrics[f"{mode}_ms"]), *kernel, speed_change(*_speedup(case, mode))
        if mode == "eager":
            yield recipe, *timing, "", *(number(case.metrics.get(key)) for key in ("sqnr_db", "weights_mib"))
        else:
            yield "", *timing, _over_eager(case), "", ""


def tables(runs: Sequence[RunResult]) -> list[Table]:
    tables = []
    for group in _groups(runs):
        with_kernels = any("eager_kernel_ms" in case.metrics for run in group for case in run.cases)
        times = ("ms", "kernel ms") if with_kernels else ("ms",)
        header = ("shape", "recipe", "mode", *times, "against the baseline", "against eager", "SQNR", "MiB")
        title = f"{_title(group[0])}; 95% intervals, SQNR in dB, MiB of weights"
        by_shape: dict[str, list[Sequence[str]]] = {}
        for run in group:
            for case in run.cases:
                by_shape.setdefault(case.name, []).extend(_rows(run, case, with_kernels))
        numeric = [header.index(name) for name in (*times, "SQNR", "MiB")]
        tables.append(table := Table(header, numeric, title=title))
        for name, rows in by_shape.items():
            table.add_group([name], rows)
    return tables


def charts(runs: Sequence[RunResult]) -> list[Chart]:
    found = []
    for index, group in enumerate(_groups(runs)):
        names = list(dict.fromkeys(case.name for run in group for case in run.cases))[:_MOST_SHAPES_DRAWN]
        file = f"speedup{f'-{index + 1}' if index else ''}.png"
        chart = Chart(file, _title(group[0]), "lines", "shape, MxKxN", "speedup over the baseline", names, {})
        chart.levels, chart.logarithmic = {"baseline": 1.0}, True
        for run, mode in itertools.product(group, MODES):
            speedups = {case.name: _speedup(case, mode) for case in run.cases}
            points = [speedups.get(name, Speedup()) for name in names]
            if any(ratio for ratio, _, _ in points):
                chart.series[label := f"{recipe_name(run.config)}, {mode}"] = [ratio for ratio, _, _ in points]
                chart.bounds[label] = [(low, high) if low and high else None for _, low, high in points]
        found += [chart] if chart.series else []
    return found


def write_csv(runs: Sequence[RunResult], result_file: Path, output_dir: str | None) -> Iterator[str]:
    settings = ("model_type", "quant", "sparsity", "dtype", "device", "threads", "compile_mode")
    records: list[dict[str, object]] = []
    for run in runs:
        config = {key: run.config.get(key) for key in settings}
        for case in run.cases:
            shape = {"shape": case.name, **dict(zip("mkn", case.data, strict=True))}
            outcome = {"status": case.status, "reason": case.reason, **run.figures(case)}
            records.append({**config, **shape, **outcome, "run_id": run.run_id})
    write_atomically(invocation_folder(result_file, runs) / "results.csv", text := as_csv(records))
    if output_dir:
        write_atomically(path := Path(output_dir, "results.csv"), text)
        yield f"wrote {path}"


def copy_profiles(runs: Sequence[RunResult], result_file: Path, output_dir: str) -> Iterator[str]:
    """The traces and snapshots, in a folder for each variant."""
    sources = {run.position: artifact_folder(result_file, run.key) / "profile" for run in runs}
    profiled = [run for run in runs if sources[run.position].is_dir()]
    for run in profiled:
        name = re.sub(r"[^\w.=+-]+", "_", run.name)[:100]
        shutil.copytree(sources[run.position], Path(output_dir, "profile", name), dirs_exist_ok=True)
    if profiled:
        yield f"wrote the profiles to {Path(output_dir, 'profile')}"
