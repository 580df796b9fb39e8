"""Declares the metrics of `serve`."""

from benchtrack.spec.metric import WEIGHTS, Metric

CAPACITY = Metric("capacity_per_s", "speed", "higher", headline=True)
SATURATED = Metric("saturated_per_s", "speed", "higher", headline=True)
# Only --rates gives these. At its own capacity, each variant has another rate.
MEDIANS = (Metric("ttft_p50_ms", "speed", headline=True), Metric("tpot_p50_ms", "speed", headline=True))
TAILS = (
    Metric("ttft_p95_ms", "speed", shown=True),
    Metric("tpot_p95_ms", "speed", shown=True),
    Metric("ttft_p99_ms", "speed"),
    Metric("tpot_p99_ms", "speed"),
)
GOODPUT = Metric("goodput_per_s", "speed", "higher", headline=True, secondary=True)
OUTPUT_RATE = Metric("output_tokens_per_s", "speed", "higher", shown=True)
COST = Metric("cost_per_million_tokens", "speed", shown=True, unit="")
SLO_SHARE = Metric("slo_share", "state", None, shown=True, pooled="mean", unit="share", at_least=True)
FAILED_SHARE = Metric("failed_share", "state", None, pooled="mean", unit="share")
PROMPT_TOKENS = Metric("prompt_tokens", "state", None)  # servers' templates and tokenizers differ
NEW_TOKENS = Metric("new_tokens", "work", None)
CACHED_TOKENS = Metric("cached_prompt_tokens", "state", None, pooled="max")
REQUESTS_PER_PROBE = Metric("requests_per_probe", "state", None, pooled="mean", at_least=True)
CLIENT_LATENESS = Metric("client_late_p99_ms", "state", None, pooled="max")
# A case has these only if its probes were too short, which makes the figures of `FLATTERED` mere bounds.
NEEDED_REQUESTS = Metric("needed_requests", "state", None)
NEEDED_BUDGET = Metric("needed_budget_s", "state", None)

# Short probes make these look better than they are.
FLATTERED = (CAPACITY, SLO_SHARE, GOODPUT, OUTPUT_RATE, COST)
METRICS = (
    *(CAPACITY, SATURATED, *MEDIANS, GOODPUT, SLO_SHARE, *TAILS, OUTPUT_RATE, COST, FAILED_SHARE),
    *(PROMPT_TOKENS, NEW_TOKENS, CACHED_TOKENS, REQUESTS_PER_PROBE, CLIENT_LATENESS, NEEDED_REQUESTS, NEEDED_BUDGET),
    WEIGHTS,
)
# This is sampled in each round: how much longer it would take, for all variants, with one more request in a probe.
SECONDS_PER_REQUEST = "round_s_per_request"
# A run's config has this key if the client could not send or read its load in time.
CLIENT_WAS_LIMIT = "client_was_limit"
