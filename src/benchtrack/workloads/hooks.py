"""Where the built-in workloads depart from the plain course of things. Not part of the public interface."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from benchtrack.core.options import Settings

if TYPE_CHECKING:
    from benchtrack.core.chart import Chart
    from benchtrack.core.result import RunResult
    from benchtrack.core.table import Table

Given = dict[str, list[Any]]  # the values that the user gave, by setting
Arranged = list[tuple[Settings, int]]  # each variant, and the position of its reference


@dataclass(frozen=True)
class Hooks:
    # Planning.
    common_options: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # changes to their fields
    check: Callable[[Given], None] = lambda given: None  # refuses options that contradict each other
    expand: Callable[[Given], list[Given]] = lambda given: [given]  # several sets whose variants add up
    arrange: Callable[[list[Settings]], Arranged] = lambda variants: [(settings, 0) for settings in variants]
    title: Callable[[Settings], str | None] = lambda settings: None  # what a run's name starts with
    named_in_title: tuple[str, ...] = ()
    subject: Callable[[Settings], str | None] = lambda settings: None  # the model or network
    # The cases of a variant for --dry-run, each with its MiB. The second argument lists them by a worker.
    preview: Callable[[Settings, Callable[[], list[str]]], dict[str, float]] | None = None

    # Measuring. In a stream a sample's case is known only afterwards.
    course: Literal["turns", "alternating", "stream"] = "turns"
    process_per_case: bool = False  # where memory is the answer, one case must not leave its fragments to the next
    # Modules that a fork server imports once for all rounds. None may start threads that compute.
    preload: Callable[[Settings], Sequence[str]] = lambda settings: ()
    # One more case, from the results and the inputs of those so far.
    next_case: "Callable[[RunResult, Mapping[str, Any]], tuple[str, Any] | None]" = lambda run, inputs: None
    conclude: "Callable[[RunResult], None]" = lambda run: None  # adds what follows from all rounds
    answered: "Callable[[RunResult], bool]" = lambda run: run.measured

    # Showing.
    overview: "Callable[[Sequence[RunResult]], list[Table]] | None" = None  # in place of each run's table
    compares_subjects: bool = True  # False: the overview says enough about different networks
    prints_comparisons: bool = True
    charts: "Callable[[Sequence[RunResult]], list[Chart]]" = lambda runs: []
    records: "Callable[[Sequence[RunResult]], list[dict[str, object]]] | None" = None  # for results.csv
