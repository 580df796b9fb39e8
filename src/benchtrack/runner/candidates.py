"""The candidates of `tune` are the variants of the user's lists, or else those of the workload's own search."""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import replace

from benchtrack.results.result import RunResult
from benchtrack.results.roofline import Bound
from benchtrack.spec.errors import BadInput
from benchtrack.spec.plan import Plan, Variant
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Change, SearchStage, Workload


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
    """Holds the candidates that have not been tried, in their order.

    `leaders` are always the names of the tried variants that are within the limits, the best first.
    """

    def __init__(
        self, workload: Workload, plan: Plan, resolved_baseline: RunResult, emulated_dtypes: Collection[str]
    ) -> None:
        self.are_listed = len(plan.variants) > 1
        self._workload = workload
        self._plan = plan
        self._baseline = plan.variants[0]
        self._stages = deque(() if self.are_listed else workload.search(resolved_baseline, emulated_dtypes))
        self._changes: list[Change] = [{}]  # the baseline's, and those of the stages that have begun
        self._ready = [replace(variant, reference=0) for variant in plan.variants[1:]]

    def ready(self, leaders: Sequence[str]) -> list[Variant]:
        """Returns the candidates that can be tried now. A stage that builds on the leader waits for all before it."""
        while self._stages and not (self._ready and self._stages[0].of_leader):
            self.begin_next_stage(leaders)
        return list(self._ready)

    def begin_next_stage(self, leaders: Sequence[str]) -> bool:
        """Makes the next stage's candidates ready, and returns False if there is none."""
        if not self._stages:
            return False
        changes = self._new_changes(self._stages.popleft(), leaders, self._changes)
        self._changes += changes
        self._ready += map(self._variant_of, changes)
        return True

    def prefer_remedies_for(self, bound: Bound) -> None:
        """Moves the stages that address this bound ahead of the others that have not begun."""
        self._stages = deque(sorted(self._stages, key=lambda stage: bound not in stage.addresses))

    def remaining(self, leaders: Sequence[str]) -> list[Variant]:
        """Returns all candidates that are left, as they would be if the leaders stayed the same."""
        later: list[Change] = []
        for stage in self._stages:
            later += self._new_changes(stage, leaders, [*self._changes, *later])
        return [*self._ready, *map(self._variant_of, later)]

    def remove(self, variant: Variant) -> None:
        # Listed variants can be equal.
        self._ready = [other for other in self._ready if other is not variant]

    def _settings_of(self, change: Change) -> Settings:
        return Settings(self._baseline.settings, **change)

    def _variant_of(self, change: Change) -> Variant:
        name = _name_of(change)
        full_name = f"{self._baseline.full_name} {name}"
        settings = self._settings_of(change)
        # The baseline lacks the options that do not apply to it, such as those of a plugin's engine.
        for option in self._workload.options:
            is_missing = option.role == "variant" and not option.parse_keys and option.name not in settings
            if is_missing and self._workload.applies(option.name, settings):
                settings[option.name] = option.default
        return replace(self._baseline, name=name, full_name=full_name, settings=settings)

    def _applies(self, change: Change, settings: Settings) -> bool:
        return all(self._workload.applies(setting, settings) for setting in change)

    def _new_changes(self, stage: SearchStage, leaders: Sequence[str], known: Sequence[Change]) -> list[Change]:
        """Returns the changes of the stage that give a variant, and one that is not known yet."""
        by_name = {_name_of(change) or self._baseline.name: change for change in self._changes}
        bases = [by_name[name] for name in leaders] if stage.of_leader else []
        found: list[Change] = []
        for change in stage.changes:
            base = next((one for one in bases if self._applies(change, self._settings_of(one))), {})
            whole = {**base, **change}
            is_new = self._settings_of(whole) not in map(self._settings_of, [*known, *found])
            if is_new and self._can_be_planned(whole):
                found.append(whole)
        return found

    def _can_be_planned(self, change: Change) -> bool:
        """Returns False for a change that contradicts the user's options, or that the workload has no use for."""
        given = self._plan.given
        if any(given.get(setting, [value]) != [value] for setting, value in change.items()):
            return False
        changed = given | {setting: [value] for setting, value in change.items()}
        try:
            planned = self._workload.variants(changed)
            self._workload.check_variants([changed], planned)
        except BadInput:
            return False
        is_kept = all(planned[-1][setting] == value for setting, value in change.items())
        return is_kept and self._applies(change, self._settings_of(change))
