"""Says how far each phase of a case is from the device's ceilings, and what bounds it.

A phase's time has three parts: what its work would take at the ceiling, the overhead of Python, dispatch and launches,
and the rest, which its kernels lose. The largest part names the bound. `report` has the words.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.roofline import Bound, Ceilings, Work
from benchtrack.spec.metric import CEILING_BANDWIDTH, CEILING_FLOP_RATE, phase_key
from benchtrack.spec.values import MIB

MAX_SHARE = 1.05  # a ceiling is measured too, so a share may pass 1 by its error; more means a wrong count or ceiling
# A shared machine's rates move, and a cache keeps a part of the weights. Up to here, that explains passing a ceiling.
_MAX_PLAUSIBLE_SHARE = 1.5
_MOST = 0.5  # a part of the time above this is the largest, whatever the others are


class Absence(Enum):
    """Says why a share or a bound is absent."""

    NO_CEILINGS = auto()  # the run has none, or none for the dtype of its work
    CEILINGS_DISTURBED = auto()  # so they can be many times too low
    SAMPLES_DISTURBED = auto()  # so the time is not the model's alone
    NOT_COUNTED = auto()  # `Work.uncounted` says why
    WEIGHTS_IN_CACHE = auto()  # so the memory's bandwidth is not their ceiling
    ABOVE_CEILING = auto()  # the share would pass `MAX_SHARE`
    OVERHEAD_NOT_MEASURED = auto()  # of a bound only: the shares are low, and overhead or kernels may be the cause


@dataclass(frozen=True)
class Share:
    """A share is the rate that a phase reached, against one ceiling. Rates are in GB/s or GFLOP/s."""

    rate: float | None
    ceiling: float | None
    absence: Absence | None = None

    @property
    def value(self) -> float | None:
        return None if self.absence else self.nominal

    @property
    def nominal(self) -> float | None:
        """Returns the quotient even where it is no share to show."""
        return self.rate / self.ceiling if self.rate is not None and self.ceiling else None


@dataclass(frozen=True)
class Diagnosis:
    """This places one phase of one case on the roofline."""

    case: str
    phase: str  # such as "decode"; a case of one phase has ""
    work: Work
    time_ms: float
    memory: Share  # its value is `mbu`
    compute: Share  # its value is `mfu`
    overhead_share: float | None  # that of the work, unless it was measured on a disturbed machine
    ceiling_dtype: str | None  # the dtype of `compute.ceiling`: the work's own, unless the device emulates that
    bound: Bound | None
    absence: Absence | None  # why it has no bound
    is_slowed_by_emulation: bool  # its kernels are the bound because the device emulates `work.dtype`

    @property
    def phase_ms(self) -> float:
        """Returns the time of the whole phase, also where its work is that of one step."""
        return self.time_ms * self.work.repeats

    @property
    def mbu(self) -> float | None:
        return self.memory.value

    @property
    def mfu(self) -> float | None:
        return self.compute.value

    @property
    def is_above_a_ceiling(self) -> bool:
        return Absence.ABOVE_CEILING in (self.memory.absence, self.compute.absence)

    @property
    def nearer_ceiling(self) -> Literal["memory", "compute"] | None:
        """Returns the ceiling of which it has the larger share, or None if it has no share or has passed one."""
        if (self.mbu is None and self.mfu is None) or self.is_above_a_ceiling:
            return None
        return "memory" if (self.mbu or 0) > (self.mfu or 0) else "compute"

    @property
    def share(self) -> float | None:
        """Returns its share of the nearer ceiling."""
        return {"memory": self.mbu, "compute": self.mfu, None: None}[self.nearer_ceiling]

    @property
    def intensity(self) -> float | None:
        """Returns its FLOPs per byte, which is its place on a roofline's horizontal axis."""
        return self.work.flops / self.work.moved_bytes if self.work.flops and self.work.moved_bytes else None

    @property
    def max_gain(self) -> float | None:
        """Returns how many times as fast a perfect fix could make the same work.

        For `overhead` that is no overhead at all, and for `kernels` it is kernels that run at the ceiling. For `memory`
        and `compute` it is the whole phase at the ceiling; only fewer bytes or FLOPs can gain more.
        """
        at_ceiling = self.share or 0
        overhead = self.overhead_share or 0
        if self.bound == "overhead":
            remaining = max(1 - overhead, at_ceiling)
        elif self.bound == "kernels":
            remaining = at_ceiling + overhead
        else:
            remaining = at_ceiling
        return max(1 / remaining, 1) if self.bound and remaining > 0 else None


def undisturbed_ceilings(run: RunResult) -> Ceilings | None:
    return None if run.ceilings is None or run.ceilings.was_disturbed else run.ceilings


def _was_disturbed(case: CaseResult, first_rounds: int | None = None) -> bool:
    """Tells whether something else on the machine has slowed most of the kept samples, of all rounds or the first."""
    rounds = [index for index, starts in enumerate(case.started_s) if starts][:first_rounds]
    kept = [one for one in case.disturbed if one.round in rounds and not (one.repeated or one.is_self_inflicted)]
    return 2 * len(kept) > sum(len(case.started_s[index]) for index in rounds)


def _ceiling_dtype(ceilings: Ceilings | None, dtype: str) -> str | None:
    """Returns the dtype whose rate is the ceiling. A share of an emulated dtype's rate would hide the emulation."""
    if ceilings is None:
        return None
    if dtype not in ceilings.emulated_dtypes:
        return dtype if dtype in ceilings.gflop_per_s else None
    floats = [name for name in ceilings.gflop_per_s if "float" in name]
    return max(floats, key=ceilings.gflop_per_s.__getitem__, default=None)


def _share(count: float | None, time_ms: float, ceiling: float | None, absence: Absence | None) -> Share:
    """Returns the share, which is absent for the given reason or for one of its own."""
    if count is None:
        return Share(None, ceiling, Absence.NOT_COUNTED)
    rate = count / time_ms / 1e6
    if absence or not ceiling:
        return Share(rate, ceiling, absence or Absence.NO_CEILINGS)
    return Share(rate, ceiling, Absence.ABOVE_CEILING if rate > MAX_SHARE * ceiling else None)


def _weights_fit_in_cache(ceilings: Ceilings | None, work: Work) -> bool:
    if ceilings is None or ceilings.cache_mib is None or work.weight_bytes is None:
        return False
    return work.weight_bytes <= ceilings.cache_mib * MIB


def _time_at_ceiling(share: Share) -> float:
    """Returns the part of the time that the work would take at this ceiling, or 0 if that is not known."""
    is_plausible = share.absence is Absence.ABOVE_CEILING and (share.nominal or 0) <= _MAX_PLAUSIBLE_SHARE
    return (share.nominal if is_plausible else share.value) or 0


def _find_bound(work: Work, memory: Share, compute: Share, overhead: float | None) -> Bound | Absence:
    """Returns the name of the largest part of the time, or why that is not known."""
    recomputed = work.recomputed_flops / work.flops if work.flops else 0  # it is no part of mfu, but it takes time
    parts: dict[Bound, float] = {
        "memory": _time_at_ceiling(memory),
        "compute": _time_at_ceiling(compute) * (1 + recomputed),
        "overhead": overhead or 0,
    }
    largest = max(parts, key=parts.__getitem__)
    if parts[largest] >= _MOST:
        return largest
    for share in (memory, compute):
        if share.absence and share.absence is not Absence.WEIGHTS_IN_CACHE:
            return share.absence
    if overhead is None:
        return Absence.OVERHEAD_NOT_MEASURED
    # A cache is quicker than the memory, so weights in it need at most the time that the memory would take.
    parts["memory"] = memory.nominal or 0
    parts["kernels"] = 1 - overhead - max(parts["memory"], parts["compute"])
    largest = max(parts, key=parts.__getitem__)
    return memory.absence if largest == "memory" and memory.absence else largest


def _is_slowed_by_emulation(ceilings: Ceilings | None, work: Work, memory: Share, compute: Share) -> bool:
    """Tells whether the arithmetic sets the pace. One token's products wait for their weights in any dtype."""
    if ceilings is None or work.dtype not in ceilings.emulated_dtypes:
        return False
    of_emulated_rate = Share(compute.rate, ceilings.gflop_per_s.get(work.dtype)).nominal or 0
    return (compute.nominal or 0) > (memory.nominal or 0) or of_emulated_rate >= _MOST


def _disturbance(run: RunResult, case: CaseResult) -> Absence | None:
    if _was_disturbed(case):
        return Absence.SAMPLES_DISTURBED
    return Absence.CEILINGS_DISTURBED if run.ceilings and run.ceilings.was_disturbed else None


def _overhead_share(case: CaseResult, work: Work) -> float | None:
    """Returns the share unless the first round, after whose samples it is measured, was disturbed."""
    return None if _was_disturbed(case, first_rounds=1) or _was_disturbed(case) else work.overhead_share


def _diagnose_phase(run: RunResult, case: CaseResult, phase: str) -> Diagnosis:
    work = case.work[phase]
    time_ms = case.metrics[work.time_metric]
    disturbance = _disturbance(run, case)
    ceilings = None if disturbance else run.ceilings
    dtype = _ceiling_dtype(ceilings, work.dtype)
    in_cache = Absence.WEIGHTS_IN_CACHE if _weights_fit_in_cache(ceilings, work) else None
    memory = _share(work.moved_bytes, time_ms, ceilings.gb_per_s if ceilings else None, disturbance or in_cache)
    compute = _share(work.flops, time_ms, ceilings.gflop_per_s[dtype] if ceilings and dtype else None, disturbance)
    overhead = _overhead_share(case, work)
    found = _find_bound(work, memory, compute, overhead)
    return Diagnosis(
        case.name,
        phase,
        work,
        time_ms,
        memory,
        compute,
        overhead,
        dtype,
        bound=None if isinstance(found, Absence) else found,
        absence=found if isinstance(found, Absence) else None,
        is_slowed_by_emulation=found == "kernels" and _is_slowed_by_emulation(ceilings, work, memory, compute),
    )


def diagnose_case(run: RunResult, case: CaseResult) -> list[Diagnosis]:
    """Returns a diagnosis for each phase that was timed. The case must have its figures."""
    timed = [phase for phase, work in case.work.items() if case.ok and case.metrics.get(work.time_metric, 0) > 0]
    return [_diagnose_phase(run, case, phase) for phase in timed]


def diagnose(run: RunResult) -> list[Diagnosis]:
    """Returns the diagnoses of all cases, in their order. A run that recorded no work has none."""
    return [diagnosis for case in run.cases for diagnosis in diagnose_case(run, case)]


def add_roofline_figures(run: RunResult) -> None:
    """Gives a run that has its other figures its ceilings, and each case its shares and bounds."""
    for case in run.cases:
        diagnoses = diagnose_case(run, case)
        case.bounds = {one.phase: one.bound for one in diagnoses if one.bound}
        for one in diagnoses:
            shares = {phase_key(one.phase, "mbu"): one.mbu, phase_key(one.phase, "mfu"): one.mfu}
            case.metrics |= {name: share for name, share in shares.items() if share is not None}
    if (ceilings := undisturbed_ceilings(run)) is None:
        return
    run.metrics[CEILING_BANDWIDTH.name] = ceilings.gb_per_s
    # Phases can compute in different dtypes. The run's figure is the ceiling of the one with the most arithmetic.
    works = [work for case in run.cases for work in case.work.values()]
    heaviest = max(works, key=lambda work: work.flops or 0, default=None)
    if heaviest and (dtype := _ceiling_dtype(ceilings, heaviest.dtype)):
        run.metrics[CEILING_FLOP_RATE.name] = ceilings.gflop_per_s[dtype]
