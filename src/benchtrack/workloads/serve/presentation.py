"""This module presents runs of `serve`: the answer, the tables, the plot of latency against load, and --dry-run."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from benchtrack.results.artifacts import artifact_folder, invocation_folder, write_table
from benchtrack.results.chart import Chart
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.spread import own_half_width
from benchtrack.spec.plan import Plan
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import RunAnswer
from benchtrack.text.document import Fact, Section
from benchtrack.text.numerals import ABSENT, counted, duration, number
from benchtrack.text.table import Cell, Table, Tone
from benchtrack.workloads.serve import figures, options, planning
from benchtrack.workloads.serve.figures import CurvePoint
from benchtrack.workloads.serve.objective import Objective
from benchtrack.workloads.serve.options import ServeSettings
from benchtrack.workloads.serve.prober import MAX_IN_FLIGHT

_LATENCY_TITLES = {"ttft": "time to the first token", "tpot": "time for each further token", "total": "time in all"}
_USUAL_LATENCIES = ("ttft", "tpot")
_OVERVIEW_COLUMNS = {
    "capacity_per_s": "capacity/s",
    "saturated_per_s": "saturated/s",
    "goodput_per_s": "goodput/s",
    "output_tokens_per_s": "tokens/s",
    "cost_per_million_tokens": "cost/M tokens",
    "failed_share": "failed",
}
_LONGEST_IN_MINUTES_S = 3 * 3600
_MAX_PLOTTED_VARIANTS = 10  # each has a colour of its own
# A dry run does not know how many requests a second a server takes, and so gives examples.
_EXAMPLE_PER_S = 10
_EXAMPLES_PER_S = (1, _EXAMPLE_PER_S, 100)
_RAMP_NOTE = "'about' and the time leave out the first step, which doubles the load until the server is saturated"


def _percent(share: float | None) -> str:
    """Returns a share with enough digits that it looks like 0% or 100% only where it is."""
    if share is None:
        return ABSENT
    return f"{share:.0%}" if share in (0, 1) else f"{min(max(share, 0.001), 0.999):.1%}"


def _objective_text(objective: Objective) -> str:
    bounds = " and ".join(f"{name}<={bound:,.10g}" for name, bound in objective.bounds.items())
    return f"{objective.attainment * 100:g}% of requests have {bounds}"


def _budget_text(seconds: float) -> str:
    """Returns a value for --budget, rounded up."""
    return f"{math.ceil(seconds / 3600)}h" if seconds > _LONGEST_IN_MINUTES_S else f"{math.ceil(seconds / 60)}min"


def _remedy(run: RunResult) -> str:
    """Returns the option that makes the run's probes long enough."""
    budget_s, requests = (
        max(case.metrics.get(name, 0) for case in run.cases) for name in ("needed_budget_s", "needed_requests")
    )
    # The budget is that of `run`. `tune` shares its own among more rounds.
    return f"--budget {_budget_text(budget_s)}" if budget_s and not run.tuned else f"--samples {requests:.0f}"


def _capacity_answer(run: RunResult, case: CaseResult, metric: str, condition: str) -> RunAnswer:
    rate = case.metrics[metric]
    is_bound = figures.is_upper_bound(run)
    rest = f" {condition}"
    if cost := case.metrics.get("cost_per_million_tokens"):
        rest += f", at {number(cost)}{' or more' if is_bound else ''} a million tokens"
    if is_bound:
        rest += f"; a sound figure needs {_remedy(run)}"
    half = None if is_bound else own_half_width(run, case.samples[metric])
    interval = "" if half is None else f" [{number(rate / (1 + half))}, {number(rate * (1 + half))}]"
    figure = f"at most {number(rate)}" if is_bound else number(rate)
    return RunAnswer("", f"takes {figure} requests a second{interval}{rest}", capacity=f"{figure} a second{rest}")


def _answer_at_rates(run: RunResult) -> RunAnswer | None:
    """Says up to which of the given rates the objective holds, or without one how the latency grows."""
    rates = options.case_names(ServeSettings(run.settings))
    cases = sorted(run.cases, key=lambda case: rates[case.name] or 0)
    if not cases[0].ok:
        return None
    objective = Objective.of(run.settings)
    if not objective.bounds:
        timed = [case for case in cases if "ttft_p50_ms" in case.metrics]
        ends = [
            f"{number(case.metrics['ttft_p50_ms'])} ms at {rates[case.name]:g}" for case in timed[:1] + timed[1:][-1:]
        ]
        sentence = f"the median time to the first token is {' and '.join(ends)} requests a second"
        return RunAnswer("", sentence) if ends else None
    shares = [case.metrics.get("slo_share", 0) for case in cases]
    met = next((place for place, share in enumerate(shares) if share < objective.attainment), len(cases))
    highest = f"{rates[cases[met - 1].name]:g}"
    meets = "meets"
    doubt = ""
    if figures.is_upper_bound(run):
        meets = "may meet"
        doubt = f"; to see whether a queue builds up takes {_remedy(run)}"
    phrase = f"{meets} the objective up to {highest}/s"
    if met == len(cases):
        return RunAnswer(phrase, f"{meets} your objective at every given rate, up to {highest} a second{doubt}")
    missed = f"at {rates[cases[met].name]:g} a second"
    missed += f" only {_percent(shares[met])} of requests meet it" if cases[met].ok else " it has no figures"
    if met == 0:
        return RunAnswer("misses the objective", f"misses your objective: {missed}")
    return RunAnswer(phrase, f"{meets} your objective up to {highest} requests a second; {missed}{doubt}")


def run_answer(run: RunResult) -> RunAnswer | None:
    at_rates = _answer_at_rates(run) if run.settings["rates"] and run.measured else None
    if figures.was_client_limited(run):
        sentence = at_rates.sentence if at_rates else "no figure: the client was the limit, and not the server"
        return RunAnswer("was limited by the client", sentence, is_void=True)
    if run.settings["rates"] or not run.measured:
        return at_rates
    (case,) = run.cases
    if case.metrics.get("capacity_per_s") == 0:
        phrase = "meets your objective at no rate"
        sentence = f"{phrase}; without one it takes {number(case.metrics.get('saturated_per_s'))} requests a second"
        return RunAnswer(phrase, sentence, rules_out=True)
    if "capacity_per_s" in case.metrics:
        return _capacity_answer(run, case, "capacity_per_s", "within your objective")
    if "saturated_per_s" in case.metrics:
        return _capacity_answer(run, case, "saturated_per_s", "when saturated")
    return None


def _without_empty_columns(table: Table) -> Table:
    columns = range(len(table.header))
    return table.with_columns([one for one in columns if any(row[one] not in (ABSENT, "") for row in table.rows)])


def _overview_cell(case: CaseResult, metric: str) -> str:
    value = case.metrics.get(metric)
    if metric == "failed_share":
        return _percent(value or None)
    if value and "needed_requests" in case.metrics and metric != "saturated_per_s":
        return f"{'≥' if metric == 'cost_per_million_tokens' else '≤'}{number(value)}"
    return number(value)


def _overview(runs: Sequence[RunResult]) -> Table:
    header = ("variant", "requests/s", *_OVERVIEW_COLUMNS.values())
    table = Table(header, range(1, len(header)))
    for run in runs:
        rates = options.case_names(ServeSettings(run.settings))
        rows = [
            (number(rates[case.name]), *(_overview_cell(case, name) for name in _OVERVIEW_COLUMNS))
            for case in run.cases
        ]
        table.add_group([run.name if len(runs) > 1 else ""], rows)
    return _without_empty_columns(table)


def _latencies(objective: Objective) -> list[str]:
    return [name for name in _LATENCY_TITLES if name in _USUAL_LATENCIES or f"{name}_ms" in objective.bounds]


def _tail(objective: Objective) -> str:
    """Returns the percentile that the objective is about, such as "p95"."""
    return f"p{objective.attainment * 100:g}"


def _share_cell(point: CurvePoint, objective: Objective) -> str:
    is_missed = point.slo_share is not None and point.slo_share < objective.attainment
    return Cell(_percent(point.slo_share), Tone.BAD if is_missed else None)


def _curve_table(runs: Sequence[RunResult]) -> Table:
    objective = Objective.of(runs[0].settings)
    columns = [
        (latency, rank) for latency in _latencies(objective) for rank in dict.fromkeys(("p50", _tail(objective)))
    ]
    header = ("variant", "requests/s", "requests", "within objective", *map(" ".join, columns))
    table = Table(header, range(1, len(header)), title="Latency in ms at each rate")
    if objective.bounds:
        table.title += f"; the objective is that {_objective_text(objective)}"
    for run in runs:
        rows = []
        for point in figures.curve(run):
            cells = [number(point.percentiles.get(f"{latency}_{rank}_ms")) for latency, rank in columns]
            rows.append((number(point.rate_per_s), number(point.requests), _share_cell(point, objective), *cells))
        table.add_group([run.name if len(runs) > 1 else ""], rows)
    return _without_empty_columns(table)


def tables(runs: Sequence[RunResult]) -> list[Table] | None:
    if not (measured := [run for run in runs if run.measured]):
        return None
    overview = _overview(measured)
    return [table for table in (overview, _curve_table(measured)) if table.header]


def _panel(runs: Sequence[RunResult], latency: str) -> Chart:
    """Returns one latency of all runs against the rate, with the objective's bound on it."""
    objective = Objective.of(runs[0].settings)
    curves = {run.name: {point.rate_per_s: point for point in figures.curve(run)} for run in runs}
    capacities = {run.name: rate for run in runs for case in run.cases if (rate := case.metrics.get("capacity_per_s"))}
    rates = sorted({*capacities.values(), *(rate for curve in curves.values() for rate in curve)})

    def lines(rank: str) -> dict[str, list[float | None]]:
        name = f"{latency}_{rank}_ms"
        return {
            variant: [curve[rate].percentiles.get(name) if rate in curve else None for rate in rates]
            for variant, curve in curves.items()
        }

    y_label = f"{_LATENCY_TITLES[latency]}, ms"
    chart = Chart("latency.png", "", "lines", "requests a second", y_label, rates, lines(_tail(objective)))
    chart.dotted = lines("p50")
    chart.marks = {name: rates.index(rate) for name, rate in capacities.items()}
    if bound := objective.bounds.get(f"{latency}_ms"):
        chart.levels = {f"{latency}_ms objective": bound}
    return chart


def charts(runs: Sequence[RunResult]) -> list[Chart]:
    """Returns the one chart of latency against load, for the runs that have the same objective as the last."""
    measured = [run for run in runs if run.measured and figures.curve(run)]
    drawn = [run for run in measured if Objective.of(run.settings) == Objective.of(measured[-1].settings)]
    if not drawn:
        return []
    objective = Objective.of(drawn[0].settings)
    panels = [_panel(drawn[:_MAX_PLOTTED_VARIANTS], latency) for latency in _latencies(objective)]
    # A reply of one token has no time for a further one.
    panels = [panel for panel in panels if any(map(any, panel.dotted.values()))]
    if not panels:
        return []
    title = f"Latency against load ({_tail(objective)} solid, median dotted"
    marked = "upper bound of the capacity" if any(map(figures.is_upper_bound, drawn)) else "capacity"
    title += f", {marked} vertical)" if panels[0].marks else ")"
    caption = "A point pools the probes at about that rate. A percentile with too few requests is left out."
    if len(drawn) > _MAX_PLOTTED_VARIANTS:
        caption += f" These are the first {_MAX_PLOTTED_VARIANTS} of {len(drawn)} variants."
    return [replace(panels[0], title=title, caption=caption, beside=panels[1:])]


def export(runs: Sequence[RunResult], result_file: Path, plan: Plan) -> Iterable[str]:
    """Writes `latency.table.json` for each run, and for their parent that of all."""
    tables = {artifact_folder(result_file, run.key): [run] for run in runs}
    for folder, own in (tables | {invocation_folder(result_file, runs): list(runs)}).items():
        points = [(run.name, point) for run in own for point in figures.curve(run)]
        names = list(dict.fromkeys(name for _, point in points for name in point.percentiles))
        rows = [
            [variant, point.rate_per_s, point.requests, point.slo_share, *map(point.percentiles.get, names)]
            for variant, point in points
        ]
        if rows:
            write_table(folder, "latency", ["variant", "rate_per_s", "requests", "slo_share", *names], rows)
    return ()


def _depends_on_server(settings: ServeSettings) -> bool:
    """Tells whether a faster server gets more requests, since the budget sets their number."""
    return not (settings.rates or settings.samples)


def _traffic_table(plan: Plan) -> Table:
    header = ("variant", "", "requests", "prompt tokens", "prompt bytes", "generated tokens")
    table = Table(header, range(2, len(header)), title="What each server would get")
    for variant in plan.variants:
        settings = ServeSettings(variant.settings)
        examples = {"about": _EXAMPLE_PER_S}
        if _depends_on_server(settings):
            examples = {f"about, if it takes {per_s} a second": per_s for per_s in _EXAMPLES_PER_S}
        traffic = {label: planning.usual_traffic(plan, settings, per_s) for label, per_s in examples.items()}
        traffic["at most"] = planning.traffic_bound(plan, settings)
        rows = [(label, *map(number, counts)) for label, counts in traffic.items()]
        table.add_group([variant.name if len(plan.variants) > 1 else ""], rows)
    return _without_empty_columns(table)


def preview(plan: Plan, list_cases: Callable[[Settings], list[str]]) -> list[Section]:
    """Says for --dry-run what each server would be sent. It contacts none."""
    variants = [ServeSettings(variant.settings) for variant in plan.variants]
    first = variants[0]
    usual = [planning.usual_traffic(plan, settings, _EXAMPLE_PER_S) for settings in variants]
    requests = counted(sum(traffic.requests for traffic in usual), "request")
    tokens = counted(sum(traffic.new_tokens for traffic in usual), "generated token")
    condition = f", if a server takes {_EXAMPLE_PER_S} a second" if _depends_on_server(first) else ""
    title = f"It would send about {requests}, for {tokens}{condition}; nothing was sent"
    section = Section(title, tables=[_traffic_table(plan)])
    if (objective := Objective.of(first)).bounds:
        section.facts.append(Fact("objective", _objective_text(objective)))
    if not first.samples:
        section.facts.append(Fact("time", f"about {duration(planning.budget_s(plan))}"))
    section.facts.append(Fact("in flight", f"at most {MAX_IN_FLIGHT} requests"))
    if not first.rates:
        section.notes.append(Fact("note", _RAMP_NOTE))
    return [section]
