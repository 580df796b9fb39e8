"""What an output check can find: a difference, a reason not to compare, or a doubt about the timed work.

`report/output_reasons.py` has the words for each.
"""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from benchtrack.results.result import ReturnedValue

RunSide = Literal["baseline", "candidate"]


class Measure(Enum):
    """This says what a distance is of."""

    WHOLE_PART = auto()
    SINGLE_VALUE = auto()  # that the part's larger values would hide
    EXACT_VALUES = auto()  # the part's integers and decimals, however little they differ


@dataclass(frozen=True)
class Distance:
    """This is how far one part of a candidate's output is from the baseline's."""

    error: float  # the relative L2 distance; for text it is 0 or 1
    cosine: float | None  # None for text
    tolerance: float
    path: str = ""  # of the part, if the output has several
    measure: Measure = Measure.WHOLE_PART
    has_become_random: bool = False  # the candidate's own calls differ where the baseline's do not

    @property
    def is_beyond_tolerance(self) -> bool:
        return self.error > self.tolerance


@dataclass(frozen=True)
class OtherLayout:
    """The candidate has returned other containers or shapes than the baseline."""

    baseline: ReturnedValue
    candidate: ReturnedValue
    is_later_call: bool  # the candidate's first call had the baseline's layout
    error: float = math.inf  # so that it is worse than any distance


OutputDifference = Distance | OtherLayout


class UncheckedKind(Enum):
    """These are the reasons why two outputs do not compare. A comment names the fields of `Unchecked` that one uses."""

    # One side has nothing to compare.
    TURNED_OFF = auto()  # side
    NOT_KEPT = auto()  # side
    UNREADABLE = auto()  # side, returned
    DAMAGED = auto()
    BASELINE_NOT_FINITE = auto()
    BASELINE_HAS_NAN = auto()
    NO_VALUES = auto()  # returned; side, unless both return the like

    # The sides are not meant to agree, or were not observed alike.
    OTHER_SEEDS = auto()
    OTHER_INPUTS = auto()
    OTHER_TEXT = auto()
    OWN_REPLIES = auto()
    OTHER_METHOD = auto()
    SHAPES_OF_OTHER_MODELS = auto()
    SHAPES_OF_OTHER_SETTINGS = auto()  # layouts
    NO_COMMON_PART = auto()

    # Chance could explain a difference.
    RANDOM = auto()
    OTHER_DRAWS = auto()
    MAY_BE_RANDOM = auto()


@dataclass(frozen=True)
class Unchecked:
    """This is why two outputs were not compared."""

    kind: UncheckedKind
    side: RunSide | None = None
    returned: ReturnedValue | None = None
    layouts: OtherLayout | None = None


@dataclass(frozen=True)
class PartsLeftOut:
    """Two outputs agree, apart from these parts, which could not be compared."""

    random: list[str]  # the paths of those that differ between the baseline's own rounds
    spoiled: list[str]  # the paths of those in which the baseline has NaNs
    objects: list[tuple[str, str]]  # the path and type of each that is no number or text
    unread: list[str]  # what the objects hold besides the values that were read
    integers: list[str]  # the paths of those whose integers could be compared with the candidate's floats only roughly

    def __bool__(self) -> bool:
        return bool(self.random or self.spoiled or self.objects or self.unread or self.integers)


class DoubtKind(Enum):
    """These are the signs that a candidate's time is not for the baseline's work. Reports keep this order."""

    STORED_RESULT = auto()
    SLOWS_DOWN = auto()
    LAZY_RESULT = auto()
    WORKS_ONLY_ONCE = auto()
    OTHER_PROMPTS = auto()
    TARGET_AND_IMPORTS_CHANGED = auto()


@dataclass(frozen=True)
class ShortTranscript:
    """The candidate has written far fewer tokens for the same audio, which takes less time."""

    baseline_tokens: float
    candidate_tokens: float


WorkDoubt = DoubtKind | ShortTranscript
OutputReason = OutputDifference | Unchecked | PartsLeftOut | WorkDoubt
