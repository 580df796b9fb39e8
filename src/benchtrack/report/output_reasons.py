"""The words for what an output check has found."""

from collections.abc import Iterator

from benchtrack.instruments.outputs.returned import OBJECT_LAYOUT, OTHER, is_shape_layout
from benchtrack.results.output_reasons import (
    Distance,
    DoubtKind,
    Measure,
    OtherLayout,
    OutputDifference,
    OutputReason,
    PartsLeftOut,
    ShortTranscript,
    Unchecked,
    UncheckedKind,
)
from benchtrack.results.result import ReturnedValue
from benchtrack.text.numerals import fraction, some_of

# These are short, since they stand in headlines.
_DOUBT_TEXTS = {
    DoubtKind.STORED_RESULT: "it returns a stored result",
    DoubtKind.SLOWS_DOWN: "it slows with each call",
    DoubtKind.LAZY_RESULT: "its result is lazy",
    DoubtKind.WORKS_ONLY_ONCE: "only its first call seems to work",
    DoubtKind.OTHER_PROMPTS: "it had other prompts",
    DoubtKind.TARGET_AND_IMPORTS_CHANGED: "both its target and its imports have changed",
}

_UNCHECKED_TEXTS = {
    UncheckedKind.TURNED_OFF: "the {side} ran with --check-output false",
    UncheckedKind.NOT_KEPT: "the {side} has kept no outputs; measure it again, or add --rerun",
    UncheckedKind.DAMAGED: "what a run has kept of it is damaged",
    UncheckedKind.BASELINE_NOT_FINITE: "the baseline's is not finite",
    UncheckedKind.BASELINE_HAS_NAN: "the baseline's output holds NaN",
    UncheckedKind.OTHER_SEEDS: "the runs had different seeds, and so different inputs",
    UncheckedKind.OTHER_INPUTS: "the runs had different inputs",
    UncheckedKind.OTHER_TEXT: "measured on another text or with another tokenizer",
    UncheckedKind.OWN_REPLIES: "each run was scored on its own replies; add --rerun to score both on the baseline's",
    UncheckedKind.OTHER_METHOD: "one side is from a version that read only a part of such an output; add --rerun",
    UncheckedKind.SHAPES_OF_OTHER_MODELS: "the models' outputs have different shapes",
    UncheckedKind.NO_COMMON_PART: "the two outputs have no part in common",
    UncheckedKind.RANDOM: "the function is random by itself: the baseline's own rounds gave different outputs",
    UncheckedKind.OTHER_DRAWS: (
        "the function is random by itself, and the two sides draw different numbers from the seed"
    ),
    UncheckedKind.MAY_BE_RANDOM: (
        "it changes from call to call, and one round cannot tell whether it is random by itself"
    ),
}


def output_reason_text(reason: OutputReason) -> str:
    match reason:
        case Distance(has_become_random=True):
            return f"{_distance_text(reason)}; unlike the baseline's, it changes from call to call"
        case Distance():
            return _distance_text(reason)
        case OtherLayout():
            return _layouts_text(reason)
        case Unchecked():
            return _unchecked_text(reason)
        case PartsLeftOut():
            return f"it leaves out {'; '.join(_parts_left_out(reason))}"
        case ShortTranscript(baseline_tokens, candidate_tokens):
            return f"its transcript has {candidate_tokens:.0f} tokens, and the baseline's {baseline_tokens:.0f}"
        case DoubtKind():
            return _DOUBT_TEXTS[reason]


def extent_text(difference: OutputDifference) -> str:
    """Returns how large a difference is, in a few words for a headline."""
    if isinstance(difference, OtherLayout):
        return "another shape"
    if difference.cosine is None:
        return "another text"
    if difference.measure is Measure.EXACT_VALUES:
        return "other exact numbers"
    if difference.measure is Measure.SINGLE_VALUE:
        return f"error {fraction(difference.error)} in a single value"
    return f"error {fraction(difference.error)}, cosine {fraction(difference.cosine)}"


def _distance_text(distance: Distance) -> str:
    of_part = f" of {distance.path}" if distance.path else ""
    if distance.cosine is None:
        return f"the text{of_part} is not the baseline's"
    if distance.measure is Measure.EXACT_VALUES:
        return f"the integers or decimals{of_part} are not exactly the baseline's"
    if distance.measure is Measure.SINGLE_VALUE:
        return f"a value{of_part} has an error of {fraction(distance.error)}, far beyond the rounding of the others"
    return f"the error{of_part} is {fraction(distance.error)}, and --tolerance is {distance.tolerance:g}"


def _layout_text(returned: ReturnedValue) -> str:
    layout = str(returned.layout)
    if is_shape_layout(layout):
        return f"the shape {layout}"
    types = [part.digest for part in returned.parts if part.dtype == OTHER]
    if layout == OBJECT_LAYOUT and types:
        return f"an object of type {types[0]}"
    return layout


def _layouts_text(layouts: OtherLayout) -> str:
    when = " later" if layouts.is_later_call else ""
    text = f"the candidate{when} returns {_layout_text(layouts.candidate)}"
    text += f", and the baseline {_layout_text(layouts.baseline)}"
    # A long layout is shown as its hash, so the parts that only one side has are named too.
    before = {part.path for part in layouts.baseline.parts}
    after = {part.path for part in layouts.candidate.parts}
    only = {"baseline": before - after, "candidate": after - before} if before & after else {}
    return text + "".join(f"; only the {side} has {some_of(sorted(paths))}" for side, paths in only.items() if paths)


def _unchecked_text(why: Unchecked) -> str:
    match why:
        case Unchecked(UncheckedKind.UNREADABLE, returned=ReturnedValue() as returned):
            return f"the {why.side}'s could not be read: {some_of([part.digest for part in returned.parts])}"
        case Unchecked(UncheckedKind.NO_VALUES, returned=ReturnedValue() as returned):
            remedy = "return tensors, arrays, numbers or text" if returned.parts else "return its result"
            return f"the {why.side or 'function'} returns {_layout_text(returned)}; {remedy} to have it checked"
        case Unchecked(UncheckedKind.SHAPES_OF_OTHER_SETTINGS, layouts=OtherLayout() as layouts):
            return f"the shapes differ with the settings: {_layouts_text(layouts)}"
    return _UNCHECKED_TEXTS[why.kind].format(side=why.side)


def _parts_left_out(parts: PartsLeftOut) -> Iterator[str]:
    if parts.random:
        yield f"output{some_of(parts.random)}, which is random by itself"
    if parts.spoiled:
        yield f"output{some_of(parts.spoiled)}, where the baseline's holds NaN"
    if parts.objects:
        objects = [f"output{path} ({type_name})" for path, type_name in parts.objects]
        yield f"{some_of(objects)}, which is no number or text"
    if parts.unread:
        yield some_of(parts.unread)
    if parts.integers:
        yield f"the last digits of the integers in output{some_of(parts.integers)}, where the candidate has floats"
