"""The candidates of `tune` are the variants of the user's lists, or else those of the workload's own search."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from benchtrack.results.result import RunResult
from benchtrack.spec.errors import BadInput
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import SearchStage, Workload

Change = Mapping[str, Any]  # the settings in which a candidate differs from the baseline


def _name_of(change: Change) -> str:
    words = []
    for setting, value in change.items():
        if isinstance(value, bool):
            words.append(setting)
        elif not isinstance(value, str):
            words.append(f"{setting}={value}")
        elif value != "none":
            words.append(value)
    return " ".join(words)


class Candidates:
    def __init__(self, workload: Workload, plan: Plan, resolved_baseline: RunResult) -> None:
        self.are_listed = len(plan.variants) > 1
        self._workload = workload
        self._plan = plan
        self._baseline = plan.variants[0]
        self._stages = () if self.are_listed else workload.search(resolved_baseline)
        self._changes: dict[str, Change] = {self._baseline.name: {}}  # by name
        self._known_settings = [self._baseline.settings]

    def groups(self, names_best_first: Callable[[], Sequence[str]]) -> Iterator[list[Variant]]:
        """Yields the candidates stage by stage. A stage can build on the best variants of those before it."""
        if self.are_listed:
            listed = (replace(variant, reference=0) for variant in self._plan.variants[1:])
            yield sorted(listed, key=lambda variant: self._workload.building_cost(variant.settings))
        for stage in self._stages:
            yield list(self._variants_of(stage, names_best_first()))

    def without_compiling(self, variant: Variant) -> str | None:
        """Returns the name of the candidate that this one merely compiles, if there is one."""
        change = self._changes.get(variant.name, {})
        eager = {setting: value for setting, value in change.items() if setting != "compile"}
        if eager == change:
            return None
        return next((name for name, other in self._changes.items() if other == eager), None)

    def _applies(self, change: Change, settings: Mapping[str, Any]) -> bool:
        return all(self._workload.applies(setting, Settings(settings)) for setting in change)

    def _variants_of(self, stage: SearchStage, names_best_first: Sequence[str]) -> Iterator[Variant]:
        leaders = [self._changes[name] for name in names_best_first] if stage.of_leader else []
        for change in stage.changes:
            base = next((one for one in leaders if self._applies(change, {**self._baseline.settings, **one})), {})
            if variant := self._plan_variant({**base, **change}):
                yield variant

    def _plan_variant(self, change: Change) -> Variant | None:
        """Returns None for a change that contradicts the user's options, or that gives no new variant."""
        given = self._plan.given
        if any(given.get(setting, [value]) != [value] for setting, value in change.items()):
            return None
        changed = given | {setting: [value] for setting, value in change.items()}
        try:
            planned = self._workload.variants(changed)
            self._workload.check_variants([changed], planned)
        except BadInput:
            return None
        if any(planned[-1][setting] != value for setting, value in change.items()):
            return None
        settings = Settings(self._baseline.settings, **change)
        if settings in self._known_settings or not self._applies(change, settings):
            return None
        name = _name_of(change)
        self._known_settings.append(settings)
        self._changes[name] = change
        return replace(self._baseline, name=name, full_name=f"{self._baseline.full_name} {name}", settings=settings)
