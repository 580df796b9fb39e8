"""The variants that `tune` has yet to try: the user's lists, or the workload's own search."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Stage, Workload

_UNNAMED = "none"


def _name(change: Mapping[str, Any]) -> str:
    words = []
    for setting, value in change.items():
        if isinstance(value, bool):
            words.append(setting)
        elif value != _UNNAMED:
            words.append(value if isinstance(value, str) else f"{setting}={value}")
    return " ".join(words)


class Candidates:
    def __init__(self, workload: Workload, plan: Plan, baseline: RunResult) -> None:
        self._workload, self._plan, self.are_listed = workload, plan, len(plan.variants) > 1
        self._stages = () if self.are_listed else workload.search(baseline)
        self._changes: dict[str, Mapping[str, Any]] = {plan.variants[0].name: {}}  # of the baseline, by name
        self._settings = [plan.variants[0].settings]

    def _variant(self, change: Mapping[str, Any]) -> Variant | None:
        """None for one that contradicts the options, or is no new one."""
        given, baseline = self._plan.given, self._plan.variants[0]
        if any(given.get(setting, [value]) != [value] for setting, value in change.items()):
            return None
        part = given | {setting: [value] for setting, value in change.items()}
        try:
            planned = self._workload.variants(part)
            self._workload.check_variants([part], planned)
        except BadInput:
            return None
        own = {setting: planned[-1][setting] for setting in change}
        settings = Settings(baseline.settings | own)
        if own != change or settings in self._settings or not all(self._workload.applies(key, settings) for key in own):
            return None
        self._settings.append(settings)
        self._changes[name := _name(change)] = change
        return replace(baseline, name=name, full_name=f"{baseline.full_name} {name}", settings=settings)

    def _of_stage(self, stage: Stage, best_first: Sequence[str]) -> Iterator[Variant]:
        for change in stage.changes:
            bases: list[Mapping[str, Any]] = [self._changes[name] for name in best_first] if stage.of_leader else []
            baseline = self._plan.variants[0].settings
            fitting = (
                one for one in bases if all(self._workload.applies(key, Settings(baseline, **one)) for key in change)
            )
            if variant := self._variant({**next(fitting, {}), **change}):
                yield variant

    def without_compiling(self, variant: Variant) -> str | None:
        """The name of the one that the search has made it from by compiling, if it has."""
        change = self._changes.get(variant.name, {})
        eager = {setting: value for setting, value in change.items() if setting != "compile"}
        return next((name for name, other in self._changes.items() if other == eager != change), None)

    def groups(self, best_first: Callable[[], Sequence[str]]) -> Iterator[list[Variant]]:
        """Each is made when it is asked for, from the names of the variants within the limits so far."""
        if self.are_listed:
            listed = (replace(variant, reference=0) for variant in self._plan.variants[1:])
            yield sorted(listed, key=lambda variant: self._workload.building_cost(variant.settings))
        for stage in self._stages:
            yield list(self._of_stage(stage, best_first()))
