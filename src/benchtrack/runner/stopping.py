"""Runs the stop rule that a plan asks for."""

from benchtrack.runner.bench import Bench
from benchtrack.runner.stop_rules import stop_rule_for
from benchtrack.spec.plan import Plan


def run_rounds(bench: Bench, plan: Plan) -> None:
    bench.run(stop_rule_for(bench, plan))
