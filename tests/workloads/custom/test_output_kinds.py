"""Each kind of thing that a function returns is compared whole, or is said to be unchecked."""

import collections
import dataclasses
import datetime
import enum
import math
from decimal import Decimal
from fractions import Fraction
from pathlib import PurePath

import numpy
import pandas
import pyarrow
import pydantic
import pytest
import scipy.sparse
from PIL import Image
from returned_outputs import compared, exit_code, returning

from benchtrack.report.notes import comparison_notes
from benchtrack.report.quality import quality_phrase
from benchtrack.results.output_reasons import UncheckedKind
from benchtrack.runner.recorder import keep_output
from benchtrack.workloads.custom import WORKLOAD as CUSTOM

TIME = 1_700_000_000.5
DAYS = numpy.array(["2024-01-01", "NaT"], "M8[D]")
LONG = numpy.random.default_rng(0).normal(size=300_000)
TABLE = numpy.column_stack([TIME + numpy.arange(9000), LONG[:9000], LONG[-9000:]])
FRAME = pandas.DataFrame({"at": [TIME, TIME], "price": [0.5, 0.25], "name": ["a", None]})
ROWS = [[10**9 + index, 0.5, 0.25] for index in range(2000)]
LARGE = {f"k{index}": 1e9 for index in range(40)}
WEIGHTS = {f"layer{index}": 1e6 * LONG[:500] for index in range(40)}


Span = collections.namedtuple("Span", "low high")
Backwards = collections.namedtuple("Span", "high low")


class Colour(enum.Enum):
    RED = 1
    BLUE = 2


class Reply(pydantic.BaseModel):
    score: float


def changed(values, place, value):
    (values := values.copy())[place] = value
    return values


def with_palette(*palette):
    (image := Image.new("P", (2, 2))).putpalette(palette)
    return image


def records(*row):
    return numpy.array([row], [("at", "f8"), ("count", "i8")])


DIFFERENT = {
    "an integer beside a float": ([TIME, 3], [TIME, 4]),
    "a large integer beside a float": ([0.5, 10**9], [0.5, 10**9 + 1]),
    "the same as a float": ([0.5, 10**9], [0.5, 1e9 + 1]),
    "the same beside another that became a float": ([0.5, 10**9, 3], [0.5, 10**9 + 1, 3.0]),
    "the same in an array": ([0.5, 2.0, 10**9], numpy.array([0.5, 2.0, 1e9 + 1])),
    "a count beside a timestamp's rounding": ([TIME, 3], [TIME + 1, 4.0]),
    "an id in a long table": (ROWS, changed(numpy.array(ROWS), (77, 0), 10**9)),
    "a count in a long dict": (LARGE | {"count": 10**9}, LARGE | {"count": 1e9 + 1}),
    "an array of integers among many": (
        [LONG[:2]] * 40 + [numpy.array([10**9, 1])],
        [LONG[:2]] * 40 + [[1e9 + 1, 1.0]],
    ),
    "an integer that no float holds": ([2**62 + 1], [2.0**62]),
    "the same beside a float": ([0.5, 2**62 + 1], [0.5, 2.0**62]),
    "a small float": ([TIME, 0.001], [TIME, 0.002]),
    "a small float in float32": (numpy.array([TIME, 3], "f4"), numpy.array([TIME, 9000], "f4")),
    "a float below the largest's rounding": ([1e18, 0.5], [1e18, 0.9]),
    "the same in float32": (numpy.array([TIME, 3], "f4"), numpy.array([TIME, 4], "f4")),
    "a key's item": ({(1, 2): 1}, {(1, numpy.int64(3)): 1}),
    "a float in a long dict": (LARGE | {"mean": 0.5}, LARGE | {"mean": 0.6}),
    "an array in a long dict": (WEIGHTS | {"bias": LONG[:500]}, WEIGHTS | {"bias": LONG[500:1000]}),
    "an array in a list": ([1e9 * LONG[:9], LONG[:9]], [1e9 * LONG[:9], 1.001 * LONG[:9]]),
    "a column": (TABLE, changed(TABLE, (77, 1), 5)),
    "a row": (TABLE.T, changed(TABLE, (77, 1), 5).T),
    "a column of lists": (TABLE.tolist(), (TABLE * [1, 1, 1.1]).tolist()),
    "one value of very many": (LONG.astype("f4"), changed(LONG, 123_456, LONG[123_456] + 0.03).astype("f4")),
    "int64": (numpy.array([2**62 + 1, 5]), numpy.array([2**62 + 2, 5])),
    "uint64": (numpy.array([2**64 - 1], "u8"), [2**64 - 2]),
    "an integer beyond the sketch": ([2**52] * 20_000 + [1], [2**52] * 20_000 + [0]),
    "integers like a mask's value": ([-(10**9)], [-(10**9) - 1]),
    "an integer that became a float": (10**9 + 1, numpy.float32(10**9 + 1)),
    "a cent": (Decimal("1000000.01"), Decimal("1000000.02")),
    "a fraction": ([Fraction(1, 10**30) + 1], [Fraction(1)]),
    "a conjugate": (1 + 2j, numpy.complex128(1 - 2j)),
    "infinity": ([1.0, math.inf], [1.0, 0.0]),
    "a lost mask": (numpy.ma.array([1.0, 0.0], mask=[0, 1]), numpy.array([1.0, 0.0])),
    "another mask": (numpy.ma.array([0.0, 0.0], mask=[0, 1]), numpy.ma.array([0.0, 0.0], mask=[1, 0])),
    "a field": (records(TIME, 2**62), records(TIME, 2**62 + 1)),
    "a nanosecond": (DAYS, DAYS + numpy.timedelta64(1, "ns")),
    "a unit": (numpy.array([1], "m8[s]"), numpy.array([1], "m8[ms]")),
    "a date": (datetime.date(2024, 1, 1), datetime.date(2024, 1, 2)),
    "a duration": (datetime.timedelta(1), datetime.timedelta(1, 0, 1)),
    "an index": (pandas.Series([3, 2], list("ab")), pandas.Series([3, 2], list("ba"))),
    "an index of numbers": (pandas.Series([3, 2]), pandas.Series([3, 2], [1, 0])),
    "a level": (FRAME.set_index(["at", "price"]), FRAME.assign(price=[0.5, 0.3]).set_index(["at", "price"])),
    "a column's name": (FRAME, FRAME.rename(columns={"price": "cost"})),
    "the columns' order": (FRAME, FRAME[["price", "at", "name"]]),
    "a frame's small column": (FRAME, FRAME.assign(price=[0.5, 0.26])),
    "a missing integer": (pandas.array([1, None]), pandas.array([1, 0])),
    "a category": (pandas.Categorical(["a", "b"]), pandas.Categorical(["b", "a"])),
    "a zone": (pandas.DatetimeIndex(DAYS, tz="UTC"), pandas.DatetimeIndex(DAYS, tz="UTC").tz_convert("Asia/Tokyo")),
    "a table's name": (pyarrow.table({"a": [1]}), pyarrow.table({"b": [1]})),
    "a null": (pyarrow.array([2**62, None]), pyarrow.array([2**62 + 1, None])),
    "a sparse matrix": (scipy.sparse.eye_array(200), scipy.sparse.eye_array(200, k=1)),
    "a palette": (with_palette(1, 2, 3), with_palette(3, 2, 1)),
    "an order": (collections.OrderedDict(a=1, b=2), collections.OrderedDict(b=2, a=1)),
    "a field's name": (Span(1, 2), Backwards(1, 2)),
    "a set": ({1, 2}, {1, 3}),
    "a member": (Colour.RED, Colour.BLUE),
    "a path": (PurePath("a"), PurePath("b")),
    "a model": (Reply(score=1), Reply(score=2)),
}

ALIKE = {
    "rounding beside a timestamp": ([TIME, 0.1 + 0.2], [TIME + 1e-6, 0.3]),
    "a float32 that cancels": ([1.0, 3e-8], [1.0, -6e-8]),
    "a spectrum with one peak": (numpy.array([600, 1e-13]), numpy.array([600 + 1e-13, 7e-11])),
    "noise around an exact peak": tuple(changed(1e-5 * part, 0, 600).astype("f4") for part in (LONG[:99], LONG[-99:])),
    "numpy's numbers in keys": ({(numpy.int64(1), "a"): 1}, {(1, "a"): 1}),
    "sets as keys": ({frozenset([1, 9]): 1}, {frozenset([9, 1]): 1}),
    "sets in a set": ({frozenset([1, 9]), frozenset([5])}, {frozenset([9, 1]), frozenset([5])}),
    "a zero of either type": ([0, 0.5, 2], [0.0, 0.5, 2]),
    "integers at other positions": ([0, 0.5, 2.0], [0.0, 0.5, 2]),
    "an integer and its rounded float": ([0.5, 10**9, 0], [0.5, 1e9 + 1e-6, 1e-12]),
    "a long table as floats": (ROWS, numpy.array(ROWS)),
    "large integers": ([2**62 + 1, 5], numpy.array([2**62 + 1, 5], "u8")),
    "narrower integers": (numpy.arange(-9, 9000), numpy.arange(-9, 9000, dtype="i2")),
    "whole floats": ([1, 2], [1.0, 2.0]),
    "rows as lists": (TABLE, TABLE.tolist()),
    "a decimal's zeros": (Decimal("1.50"), Fraction(3, 2)),
    "a decimal's last digit": (Decimal(1) / 3 * 3, Decimal(1)),
    "a decimal as a float": (Decimal("0.3"), 0.1 + 0.2),
    "complex numbers": ([1 + 2j, 3j], numpy.array([1 + 2j, 3j], "c8")),
    "what a mask hides": (numpy.ma.masked_invalid([1, math.nan]), numpy.ma.array([1.0, 7.0], mask=[0, 1])),
    "an empty mask": (numpy.ma.array([1.0, 2.0]), [1.0, 2.0]),
    "dates in another unit": (DAYS, DAYS.astype("M8[ns]")),
    "a timestamp": (datetime.datetime(2024, 1, 1), pandas.Timestamp("2024-01-01")),
    "a plain series": (pandas.Series([1.0, 2.0]), numpy.array([1.0, 2.0])),
    "leaner columns": (FRAME, FRAME.astype({"price": "float32", "name": "category"})),
    "nullable columns": (FRAME, FRAME.astype({"price": "Float64", "name": object})),
    "repeated names": (FRAME[["at", "at"]],) * 2,
    "chunks": (pyarrow.chunked_array([[1], [None]]), pyarrow.array([1, None])),
    "a dense matrix": (scipy.sparse.eye(200), numpy.eye(200)),
    "text in an array": (numpy.array(["a", "b"]), ["a", "b"]),
}


@pytest.mark.parametrize("kind", DIFFERENT)
def test_a_difference_of_any_kind_is_wrong_output(kind):
    old, new = DIFFERENT[kind]
    assert compared(old, new).is_wrong
    same = compared(old, old)
    assert same.outputs.agree and not same.outputs.unchecked


@pytest.mark.parametrize("kind", ALIKE)
def test_another_form_or_rounding_agrees(kind):
    assert quality_phrase(compared(*ALIKE[kind])) == "quality unchanged"


@pytest.mark.parametrize("shape", [(2, 1), (3, 3), (1, 40), (3000, 3), (70, 70)])
def test_summing_in_another_order_agrees_also_near_zero(shape):
    generator = numpy.random.default_rng(1)
    for scale in (1e-6, 1, 1e6):
        left = generator.normal(scale=scale, size=(shape[0], 500)).astype("f4")
        right = generator.normal(size=(500, shape[1])).astype("f4")
        order = generator.permutation(500)
        old, new = left @ right, left[:, order] @ right[order]
        assert not compared(old, new).is_wrong and not compared(old.tolist(), new.tolist()).is_wrong


@pytest.mark.parametrize("wrong", [[1.0, 2.5], [1.0, math.nan], [1.0]], ids=["value", "NaN", "shape"])
def test_rounding_between_rounds_does_not_crowd_out_a_wrong_output(wrong):
    new = returning("new", [1.0, 2.0])
    kept = new.cases[0].returned
    for output in ([1.0, 2 + 1e-9], [1.0, 2 + 2e-9], wrong, [1.0, 2 + 3e-9]):
        keep_output(CUSTOM, kept, *returning("later", output).cases[0].returned)
    assert len(kept) == 2 and compared([1.0, 2.0], new).is_wrong


def test_a_tolerance_is_for_the_whole_part_and_for_integers_too():
    pixels = numpy.full(100, 200, "u1")
    assert [exit_code(compared(pixels, changed(pixels, 0, 201)), tolerance=word) for word in ("0", "1%")] == [1, 0]
    assert exit_code(compared([2**62], [2**62 + 1]), tolerance="0") == 1
    assert exit_code(compared([9.0, 0.01], [9.0, 0.0]), tolerance="1%") == 0


class Measured(list):
    def __init__(self, values, unit):
        super().__init__(values)
        self.unit = unit


class Labelled:
    def __array__(self, dtype=None, copy=None):
        return numpy.ones(3)


@dataclasses.dataclass
class Fit:
    loss: float

    def __post_init__(self):
        self.weights = [1.0]


@pytest.mark.parametrize(
    ("value", "left_out"),
    [
        ({"count": 1, "model": object()}, "output['model'] (object)"),
        (Measured([1.0], "m"), "Measured.unit"),
        (Fit(0.5), "Fit.weights"),
        (Labelled(), "Labelled holds besides its values"),
        ({"count": 1, "mean": math.nan}, "output['mean'], where the baseline's holds NaN"),
    ],
    ids=range(5),
)
def test_an_output_that_is_compared_in_part_is_not_called_unchanged(value, left_out):
    comparison = compared(value, value)
    assert quality_phrase(comparison) == "quality partly unchecked" and left_out in comparison_notes(comparison)[0]


@pytest.mark.parametrize(
    "old", [[0.5, 2**60], [0.5, -(10**9)], [one for row in ROWS for one in row]], ids=["large", "like a mask", "folded"]
)
def test_integers_that_the_sums_do_not_show_are_said_to_be_unchecked_against_floats(old):
    comparison = compared(old, numpy.array(old, float))
    assert quality_phrase(comparison) == "quality partly unchecked" and "last digits" in comparison_notes(comparison)[0]


def test_a_renamed_column_is_named():
    note = comparison_notes(compared(*DIFFERENT["a column's name"]))[0]
    assert note.endswith("only the baseline has ['values']['price']; only the candidate has ['values']['cost']")


def test_a_nan_in_one_part_does_not_excuse_the_others():
    assert compared({"count": 1, "mean": math.nan}, {"count": 2, "mean": math.nan}).is_wrong


def test_output_that_has_become_random_is_wrong():
    sampled = returning("old", [1.0], draws="some")
    for varying in ({"another_round": [3.0]}, {"last": [3.0]}):
        comparison = compared(sampled, returning("new", [2.0], draws="others", **varying))
        assert comparison.is_wrong and "changes from call to call" in comparison_notes(comparison)[0]
    assert compared([1.0], returning("new", [1.0], reseeded=[2.0], draws="a rare dropout")).is_wrong
    assert not compared(sampled, returning("new", [1.0], reseeded=[2.0], draws="some")).is_wrong


def test_draws_on_which_the_output_does_not_depend_excuse_nothing():
    def against(output, reseeded):
        old = returning("old", output, reseeded=reseeded, draws="pivots")
        return compared(old, returning("new", [9] * len(output), draws="others"))

    rows = list(range(20))
    assert against(rows, rows).is_wrong
    assert against(rows, rows[::-1]).outputs.unchecked and against([1], [1]).outputs.unchecked


def test_a_run_of_the_first_method_is_compared_where_it_read_the_same():
    def stored(value):
        run = returning("old", value)
        (returned,) = run.cases[0].returned
        returned.method = 1
        for part in returned.parts:
            part.digest, part.exact_values, part.row_sums, part.column_sums = "", 0, [], []
        return run

    assert compared(stored([1, 2]), [1, 2]).outputs.agree and compared(stored(TABLE), TABLE).outputs.agree
    assert compared(stored([TIME, 3]), [TIME, 9000]).is_wrong
    outputs = compared(stored([3, 2]), pandas.Series([3, 2], list("ab"))).outputs
    assert outputs.unchecked["default"].kind is UncheckedKind.OTHER_METHOD
