"""The `serve` workload finds how many requests a second a server takes. `session.py` is its part in a worker."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from benchtrack.engines.openai_server import is_url
from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.metric import WEIGHTS, Metric
from benchtrack.spec.model_uri import subject_of
from benchtrack.spec.options import Given
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import ComparisonCriteria, OutputCheck, WorkerSpec, Workload
from benchtrack.workloads.options import model_options
from benchtrack.workloads.serve import figures, metrics, options, planning, presentation, probes
from benchtrack.workloads.serve.options import ServeSettings
from benchtrack.workloads.serve.prompts import read_prompts


def _option_needed_for(metric: str, settings: ServeSettings) -> str | None:
    """Says what the variant lacks for a metric, or returns None if it can have that."""
    if metric in (metrics.CAPACITY.name, metrics.SATURATED.name) and settings.rates:
        return "a run without --rates"
    if metric in (metrics.CAPACITY.name, metrics.SLO_SHARE.name) and not settings.slo:
        return "--slo"
    if metric in (one.name for one in (*metrics.MEDIANS, metrics.SLO_SHARE)) and not settings.rates:
        return "--rates"
    if metric in (one.name for one in (*metrics.TAILS, metrics.GOODPUT)) and not (settings.slo or settings.rates):
        return "--slo or --rates"
    if metric == metrics.COST.name and not settings.price_per_hour:
        return "--price-per-hour"
    return None


class Serve(Workload):
    plan_round = staticmethod(planning.plan_round)
    add_figures = staticmethod(figures.pool_rounds)
    run_answer = staticmethod(presentation.run_answer)
    tables = staticmethod(presentation.tables)
    charts = staticmethod(presentation.charts)
    export = staticmethod(presentation.export)
    preview = staticmethod(presentation.preview)

    def variants(self, given: Given) -> Sequence[Settings]:
        return self.product(*options.by_model(given))

    def check_variants(self, parts: Sequence[Given], variants: Sequence[ServeSettings]) -> None:
        for given in parts:
            options.check_given(given, [settings.model for settings in variants])
        for settings in variants:
            options.check_settings(settings)

    def check_metrics(self, names: Collection[str], variants: Sequence[ServeSettings]) -> None:
        for name in names:
            needs = [_option_needed_for(name, settings) for settings in variants]
            if all(needs):
                raise BadInput(f"{name} needs {needs[0]}")

    def default_goal(self, settings: ServeSettings) -> Metric:
        if settings.rates:
            return metrics.MEDIANS[0]
        return metrics.CAPACITY if settings.slo else metrics.SATURATED

    def shows_comparison(self, baseline: RunResult, candidate: RunResult) -> bool:
        return bool(candidate.settings["rates"])

    def applies(self, setting: str, settings: ServeSettings) -> bool:
        return options.applies(setting, settings.get("model", ""))

    def title(self, settings: ServeSettings) -> dict[str, str]:
        return {"model": model_options.model_title(settings.model)}

    def subject(self, settings: ServeSettings) -> str:
        return subject_of(settings.model)

    def worker(self, settings: ServeSettings) -> WorkerSpec:
        is_client = is_url(settings.model)
        return WorkerSpec(
            self.session,
            "python" if is_client else "torch",  # torch finds the GPU for a GGUF file's server
            inputs=read_prompts(settings),
            is_client=is_client,
            watches_interference=False,
        )

    def check_outputs(self, baseline: RunResult, candidate: RunResult, criteria: ComparisonCriteria) -> OutputCheck:
        if candidate.settings["rates"]:
            return OutputCheck()
        # Each side has these at its own capacity, where the better server carries more load.
        return OutputCheck(redefined=[replace(metric, kind="state", better=None) for metric in metrics.TAILS])

    def may_lack(self, metric: str | None, baseline: RunResult, candidate: RunResult) -> bool:
        return metric in (metrics.COST.name, WEIGHTS.name)

    def is_only_bound(self, run: RunResult, metric: str) -> bool:
        return metric in (one.name for one in metrics.FLATTERED) and figures.is_upper_bound(run)


WORKLOAD = Serve(
    name="serve",
    summary="Find how many requests a second a server takes within a latency objective.",
    own_options=options.OPTIONS,
    own_metrics=metrics.METRICS,
    session="benchtrack.workloads.serve.session:ServeSession",
    samples=None,
    warmup=1,
    rounds=options.ROUNDS,
    # Each probe is one sample. A stream is never warmed up again or repeated, so the runner adds no load.
    schedule="stream",
    series=(*probes.SERIES, metrics.SECONDS_PER_REQUEST),
    shows_charts=True,
    budget_per_variant_s=options.BUDGET_PER_VARIANT_S,
)
