"""What `run` is asked to compare and judge."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from benchtrack.api.comparisons import Comparisons, write_report
from benchtrack.spec.errors import BadInput
from benchtrack.spec.gate import GATE_OPTIONS, Gate
from benchtrack.spec.model_uri import is_model_uri
from benchtrack.spec.options import parse_once
from benchtrack.spec.plan import Plan
from benchtrack.spec.run_gate import RUN_GATE_OPTIONS
from benchtrack.spec.workload import Workload

if TYPE_CHECKING:
    from benchtrack.results.result import RunResult


@dataclass(frozen=True)
class RunGate:
    gate: Gate
    baseline: str | None = None
    format: str | None = None
    report: str | None = None
    trust_stored_code: bool = False
    all: bool = False

    @classmethod
    def parse(cls, workload: Workload, words: Mapping[str, Sequence[str]]) -> "RunGate":
        given = parse_once(RUN_GATE_OPTIONS, words)
        gate = Gate(**{option.name: given.pop(option.name) for option in GATE_OPTIONS if option.name in given})
        gate.check_names([*workload.metrics, *workload.compared_metrics], workload.target_names_metrics)
        return cls(gate, **given)

    def with_report(self, plan: Plan) -> Plan:
        return replace(plan, reports={"--report": self.report}) if self.report else plan

    def check(self, plan: Plan) -> None:
        """Before anything is measured."""
        if self.baseline and plan.tag:
            raise BadInput("--tag cannot go with --baseline, whose copy it would name too; use `benchtrack tag` later")
        has_stored_model = any(is_model_uri(variant.settings.get("model")) for variant in plan.variants)
        if self.trust_stored_code and not (self.baseline or has_stored_model):
            raise BadInput("--trust-stored-code does nothing without --baseline or a model of MLflow")
        if self.baseline or any(variant.reference != position for position, variant in enumerate(plan.variants)):
            return
        remedy = "list several variants, or add --baseline TAG"
        if self.gate.takes_verdicts or any(limit.needs_baseline for limit in self.gate.limit):
            raise BadInput(f"the gate has nothing to compare this run with; {remedy}")
        if (self.format not in (None, "table") or self.report) and not self.gate.is_set:
            raise BadInput(f"--format and --report are for a comparison; {remedy}, or use --output for the results")

    def judge(self, runs: Sequence["RunResult"], command: Sequence[str] | None) -> Comparisons | None:
        """Also writes the report. None where there is neither a comparison nor a gate. `command` is for the advice."""
        from benchtrack.analysis.answer import Answer, judge
        from benchtrack.analysis.figures import with_references
        from benchtrack.analysis.gate import apply_limits
        from benchtrack.commands.advising import advise_running_again
        from benchtrack.report.section import Choice

        if pairs := with_references(runs):
            answer = judge(self.gate, pairs)
            answer.comparisons = advise_running_again(answer.comparisons, self.gate, command)
        elif self.gate.is_set:
            answer = Answer([], gate=apply_limits(self.gate, runs))
        else:
            return None
        comparisons = Comparisons(answer, Choice.of(self.gate, self.all), self.gate)
        if self.report:
            write_report(comparisons, self.report, self.format)
        return comparisons
