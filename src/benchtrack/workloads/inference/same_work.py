"""Whether two runs on the user's prompts or sound did the same work, which their counts of tokens do not tell."""

from dataclasses import replace

from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.spec.metric import Metric
from benchtrack.spec.workload import OutputCheck

PROMPT_TOKENS = Metric("prompt_tokens", "work", None)
TRANSCRIPT_TOKENS = Metric("transcript_tokens", "state", None, shown=True)

_USUAL_SLACK, _SLACK_TOKENS = 0.1, 3


def check_work(check: OutputCheck, baseline: RunResult, candidate: RunResult) -> None:
    has_same_prompts = baseline.config.get("prompts_sha256") == candidate.config.get("prompts_sha256")
    before = {case.name: case.metrics for case in baseline.cases if case.ok}
    for case in (case for case in candidate.cases if case.ok and case.name in before):
        old, new = before[case.name], case.metrics
        if case.name.startswith("prompts") and has_same_prompts:
            # Another tokenizer or template makes other tokens of the same prompts, and its user pays for those.
            counts = old.get(PROMPT_TOKENS.name), new.get(PROMPT_TOKENS.name)
            if counts[0] != counts[1]:
                check.rows.append(Row(case.name, replace(PROMPT_TOKENS, kind="state"), *counts, "unclear"))
        elif case.name.startswith("prompts"):
            check.doubts = ["it had other prompts"]
        else:
            had, has = (metrics.get(TRANSCRIPT_TOKENS.name, 0) for metrics in (old, new))
            if had - has > max(_USUAL_SLACK * had, _SLACK_TOKENS):
                check.doubts = [f"its transcript has {has:.0f} tokens, and the baseline's {had:.0f}"]
