"""The procedure of `tune`: a first round for each candidate, a race of those that are left, and fresh rounds."""

import contextlib
import math
import time
from collections.abc import Callable, Sequence

from benchtrack.analysis.comparison import compare_runs
from benchtrack.analysis.figures import summarize
from benchtrack.analysis.race import BASELINE, Race
from benchtrack.analysis.settling import USEFUL_HALF_WIDTH
from benchtrack.results.result import RunResult
from benchtrack.results.row import Row
from benchtrack.runner.bench import Bench
from benchtrack.runner.candidates import Candidates
from benchtrack.runner.variant_run import VariantRun
from benchtrack.runner.worker_handle import OutOfTime
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.plan import Variant
from benchtrack.stats.intervals import MOST_ROUNDS
from benchtrack.text.numerals import counted, some_of

# Of the budget: when no more candidates are tried, and when the race ends. The rest is for confirming.
_TRYING, _RACING = 0.62, 0.75
_FIRST_HEAT, _LARGEST_HEAT, _HEAT_SHARE = 2, 8, 0.2  # the share is of the time that is left for trying
_FIRST_ROUND_SHARE = 0.25
_FEWEST_CONFIRMING, _ENOUGH_CONFIRMING = 4, 10
_LEAST_CONFIRMING_S = 60
_HOPELESS = 5  # times the leader's longest sample
_LEAST_SAMPLE_LIMIT_S = {True: 3, False: 20}  # on a CPU; on a GPU, where a first call loads its kernels


class Racing:
    """The bench has the baseline. Whenever `run` is cut short, the race has what was known after its last round."""

    def __init__(
        self,
        bench: Bench,
        race: Race,
        candidates: Candidates,
        times: tuple[float, float],
        full_samples: int | None,
        on_added: Callable[[VariantRun, Variant], None],
    ) -> None:
        """`times` are when the budget began and ends. `full_samples` are for the rounds after a variant's first."""
        self._bench, self._race, self._candidates, self._on_added = bench, race, candidates, on_added
        self._began, self._end, self._full_samples = *times, full_samples
        self._baseline, self._workload = bench.runs[BASELINE], bench.runs[BASELINE].workload
        self._seconds_each: float | None = None  # of a variant's round
        self._waiting: list[Variant] = []
        self._has_looked, self._first_round = False, 0.0
        self.tried = 1  # how many of the bench's runs have had a whole round
        self.untried: list[str] = []
        self.confirmed: int | None = None  # the position of the one that has fresh rounds

    def _at(self, share: float) -> float:
        """Earlier where rounds are so long that the confirming would not fit, but never in the budget's first third."""
        whole_s, confirming_s = self._end - self._began, 2 * _FEWEST_CONFIRMING * (self._seconds_each or 0)
        return self._began + max(min(share * whole_s, whole_s - confirming_s), whole_s / 3)

    def summaries(self) -> list[RunResult]:
        runs = list(map(summarize, (run.observed for run in self._bench.runs[: self.tried])))
        for run in runs:
            self._workload.add_figures(run)
        return runs

    def _round(self, positions: Sequence[int], deadline: float, doing: str) -> None:
        """The reference is in every round, so that each variant has a ratio to it."""
        bench, began = self._bench, time.monotonic()
        runs = [bench.runs[position] for position in sorted({self._race.reference, *positions})]
        self._first_round = self._first_round or began
        done_ms, whole_ms = (int(1000 * (at - self._first_round)) for at in (began, max(self._end, began + 1)))
        bench.progress.step(doing, done_ms, whole_ms, is_bound=True)
        bench.deadline, done = deadline, bench.rounds_done
        try:
            bench.round(runs)
        finally:
            bench.rounds_done = done + 1  # so that no later round adds to one that was cut short
        self._seconds_each = (time.monotonic() - began) / len(runs)

    def _fits(self, variants: int, deadline: float) -> bool:
        return time.monotonic() + variants * (self._seconds_each or 0) < deadline

    def _best_first(self) -> list[str]:
        race = self._race
        within = [position for position in range(self.tried) if self._has_looked and not race.objection(position)]
        within.sort(key=lambda position: (position != race.leader, -(race.gain_over(position, race.reference) or 0)))
        return [self._bench.runs[position].observed.name for position in within]

    def _next_heat(self) -> list[Variant]:
        """Enough to share the cost of the baseline, and so few that the end of the time loses little."""
        size = _FIRST_HEAT
        if self._has_looked and self._seconds_each:
            size = int(_HEAT_SHARE * (self._at(_TRYING) - time.monotonic()) / self._seconds_each)
        cheap = [variant for variant in self._waiting if not self._workload.building_cost(variant.settings)]
        return cheap[: min(max(size, 1), _LARGEST_HEAT)] or self._waiting[:1]

    def _add(self, variant: Variant) -> None:
        try:
            run = self._bench.add(self._workload, variant)
        except (BadInput, WorkFailed) as error:
            if self._candidates.are_listed and isinstance(error, BadInput):
                raise
            self._bench.warn([self._baseline], f"{variant.name} could not be tried: {error}")
            return
        self._on_added(run, variant)
        if not self._workload.building_cost(variant.settings):  # or it would take the time of its whole heat
            run.allowance_s = _FIRST_ROUND_SHARE * (self._end - self._began)
        if not self._candidates.are_listed and self._race.leader is not None and self._race.goal.kind == "speed":
            # Some recipes have no kernel for this machine, and would take minutes to say so.
            least_s = _LEAST_SAMPLE_LIMIT_S[run.settings.device == "cpu"]
            limit_s = math.ceil(_HOPELESS * self._bench.runs[self._race.leader].longest_sample_ms / 1000)
            run.settings["timeout"] = min(run.settings.timeout, max(limit_s, least_s))
            run.timeout_cause = f"{_HOPELESS} times the leader's"

    def _heat(self, heat: Sequence[Variant]) -> None:
        bench, race = self._bench, self._race
        bench.deadline = deadline = self._at(_TRYING) if self._has_looked else self._end
        for variant in heat:
            self._add(variant)
        if new := list(range(self.tried, len(bench.runs))):
            bench.pace.samples, doing = None, f"trying {some_of([variant.name for variant in heat])}"
            if not self._has_looked or any(bench.runs[position].has_work for position in new):
                self._round([*new, race.leader or race.reference], deadline, doing)
            for run in bench.runs[self.tried :]:
                run.settings["timeout"], run.timeout_cause = self._baseline.settings.timeout, "--timeout"
                run.allowance_s = math.inf
            self._look(len(bench.runs))

    def _look(self, tried: int) -> None:
        self.tried = tried
        race, had_limit = self._race, self._race.cautious_limit
        race.look(self.summaries())
        self._has_looked = True
        if race.cautious_limit != had_limit:
            self._bench.progress.say(f"no limit on quality was given, so it is {race.cautious_limit}")

    def _is_known_to_fail(self, variant: Variant) -> bool:
        """Compiling does not mend a recipe's quality."""
        eager, runs = self._candidates.without_compiling(variant), self._bench.runs[: self.tried]
        return any(run.observed.name == eager and self._race.fails_on_quality(run.observed.position) for run in runs)

    def _try_all(self) -> None:
        groups = self._candidates.groups(self._best_first)
        try:
            for group in groups:
                self._waiting = [variant for variant in group if not self._is_known_to_fail(variant)]
                while heat := self._next_heat():
                    if self._has_looked and not self._fits(len(heat) + 1, self._at(_TRYING)):
                        raise OutOfTime
                    self._heat(heat)
                    self._waiting = [variant for variant in self._waiting if not any(variant is one for one in heat)]
        finally:
            self.untried = [variant.name for group in (self._waiting, *groups) for variant in group]

    def _race_on(self, deadline: float) -> None:
        race = self._race
        self._bench.pace.samples = self._full_samples
        while not race.is_decided and self._bench.rounds_done < MOST_ROUNDS:
            if not self._fits(len({race.reference, *race.contenders}), deadline):
                return
            self._round(race.contenders, deadline, f"racing {counted(len(race.contenders), 'variant')}")
            self._look(self.tried)

    def confirmation(self) -> Row | None:
        if self.confirmed in (None, self._race.reference):
            return None
        assert self.confirmed is not None
        runs, gate = self.summaries(), self._race.gate
        rows = compare_runs(
            runs[self._race.reference], runs[self.confirmed], gate.margin, tolerance=gate.tolerance
        ).overall
        return next((row for row in rows if row.metric.name == self._race.goal.name), None)

    def _is_settled(self, rounds: int) -> bool:
        if rounds < _FEWEST_CONFIRMING or (row := self.confirmation()) is None or row.verdict == "unclear":
            return False
        is_narrow = not (row.ratio and row.high) or row.high / row.ratio - 1 <= USEFUL_HALF_WIDTH
        return is_narrow or row.verdict != "better" or rounds >= _ENOUGH_CONFIRMING

    def _confirm(self, position: int) -> None:
        """The rounds that chose it were its lucky ones, so only new ones count."""
        bench, finalist = self._bench, self._bench.runs[position]
        reference = bench.runs[self._race.reference]
        pair, first, now = (reference, finalist), bench.rounds_done, time.monotonic()
        deadline = min(self._end, now + max(_LEAST_CONFIRMING_S, now - self._began))
        bench.pace.samples = self._full_samples
        for run in pair:  # two may fit together where more did not
            run.observed.method = "alternating" if self._workload.schedule == "alone" else "turns"
            run.observed.stopped = "open"
        with contextlib.suppress(OutOfTime):
            while all(run.has_work for run in pair) and (self.confirmed is None or self._fits(2, deadline)):
                self._round([position], self._end, f"confirming {finalist.observed.name}")
                finalist.forget_rounds_before(first)
                self.confirmed = position
                if self._is_settled(len(finalist.rounds)):
                    reference.observed.stopped = finalist.observed.stopped = "settled"
                    return
        reference.observed.stopped = finalist.observed.stopped = "budget"

    def finalist(self) -> int | None:
        if self.confirmed is not None and not self._race.objection(self.confirmed):
            return self.confirmed
        return self._race.finalist()

    def run(self) -> None:
        try:
            self._try_all()
        except OutOfTime:
            del self._bench.runs[self.tried :]
        if not self._has_looked:
            return
        race_end = self._at(_RACING)
        while True:
            with contextlib.suppress(OutOfTime):
                self._race_on(race_end)
            if (finalist := self._race.finalist()) in (None, self._race.reference):
                return
            assert finalist is not None
            self._confirm(finalist)
            self._race.judge(self.summaries())
            if not self._race.objection(finalist):
                return
            self.confirmed, race_end = None, (time.monotonic() + self._end) / 2

    @property
    def has_result(self) -> bool:
        return self._has_looked
