"""Reads a suite's file, and checks all of it."""

import contextlib
import difflib
import itertools
import math
import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from benchtrack.commands.suite.options import SLURM_OPTIONS, SUITE_OPTIONS
from benchtrack.spec import values
from benchtrack.spec.common_options import MAX_LABEL_LENGTH
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.gate import GATE_OPTIONS, Gate
from benchtrack.spec.naming import VISIBLE_NAME_LENGTH, ParentName, numbered_apart, what_differs
from benchtrack.spec.options import Given, Option, Unsplit, as_flag, split_paths
from benchtrack.spec.plan import Plan, make_plan, parse_options
from benchtrack.spec.secrets import masked, redact
from benchtrack.spec.settings import Settings
from benchtrack.spec.workload import Workload
from benchtrack.text.yaml_file import Node, read_yaml
from benchtrack.workloads.options.assignments import typed
from benchtrack.workloads.registry import BUILT_IN, find_workload

MAX_BENCHMARKS = 10_000
_TOP_KEYS = ("name", "benchmarks", "defaults", "matrix", "exclude", "tag", "baseline", "gate", "experiment", "slurm")
_OPTIONS_OF_THE_WHOLE_SUITE = ("tag", "output", "no_track", "experiment", "tracking_uri", "dry_run")
_KEYED_OPTIONS = ("set", "set_env", "cases")

Fields = dict[str, Node]  # the keys are the options' names, or `set.KEY` for each key of a keyed option


@dataclass
class Suite:
    path: str
    name: str
    plans: list[Plan]
    options: dict[str, Any]  # the options that the command line can override
    gate: Gate | None


def _fields(node: Node | None, what: str) -> Fields:
    """Returns the entries of a mapping of options, with `set: {a: 1}` as `set.a`."""
    fields = node.fields(what) if node else {}
    for name in _KEYED_OPTIONS:
        if name in fields and isinstance(fields[name].value, dict):
            fields |= {f"{name}.{key}": value for key, value in fields.pop(name).entries(name).items()}
    return fields


def _find_option(workload: Workload, key: str) -> Option | None:
    return next((one for one in workload.options if key.partition(".")[0] in (one.name, *one.aliases)), None)


def _applicable(workload: Workload, fields: Fields) -> Fields:
    """Returns the fields that this workload has an option for, under that option's own name."""
    found = {}
    for key, node in fields.items():
        if key in _OPTIONS_OF_THE_WHOLE_SUITE:
            raise node.error(f"{key} belongs to the whole suite: give it at the top of the file, or as {as_flag(key)}")
        if option := _find_option(workload, key):
            found[key if "." in key else option.name] = node
    return found


def _all_applicable(workload: Workload, fields: Fields) -> Fields:
    """Does as `_applicable` for a benchmark's own fields, among which an unknown one is an error."""
    found = _applicable(workload, fields)
    for key, node in fields.items():
        if _find_option(workload, key) is None:
            raise node.error(f"{workload.name}: {unknown('option', key, [one.name for one in workload.options])}")
    return found


def _typed_data(node: Node) -> Any:
    """Returns a value for the user's function. What is not quoted gets its type as in --set."""
    if isinstance(node.value, list):
        return [_typed_data(item) for item in node.value]
    if isinstance(node.value, dict):
        return {key: _typed_data(item) for key, item in node.value.items()}
    if node.value is None or node.quoted:
        return node.value
    return node.parsed("set", typed)


def _argument(workload: Workload, key: str, node: Node) -> list[object]:
    """Returns a field as the argument of its option. A scalar is the word that the user wrote."""
    if "." in key:
        return [{key.partition(".")[2]: _typed_data(node)}]
    option = _find_option(workload, key)
    if option and option.split is split_paths and isinstance(node.value, list):
        return [Unsplit(item.text(key)) for item in node.items()]
    return [item.text(key) for item in node.items()]


@contextlib.contextmanager
def _errors_at(node: Node, key: str | None = None) -> Iterator[None]:
    """Gives an error the node's line. One about an option's value names the file's key in place of the flag."""
    try:
        yield
    except BadInput as error:
        raise node.error(f"{key}: {error.reason}" if key and error.about else str(error)) from None


def _given(workload: Workload, key: str, node: Node) -> Given:
    argument = _argument(workload, key, node)
    name = key.partition(".")[0]
    with _errors_at(node, name):
        return parse_options(workload, {name: argument})


def _checked_values(workload: Workload, key: str, node: Node) -> list[Any]:
    return [value for items in _given(workload, key, node).values() for value in items]


def _plan(workload: Workload, fields: Fields, entry: Node) -> Plan:
    """Returns the plan of these fields, of which a later one overrides an earlier one."""
    arguments: dict[str, Any] = {}
    for key, node in fields.items():
        given = _given(workload, key, node)  # each field is parsed alone first, so that an error names its line
        name = key.partition(".")[0]
        if name in _KEYED_OPTIONS and all("." in setting for setting in given):
            earlier = arguments.get(name, {}) if "." in key else {}
            arguments[name] = earlier | Settings(given).keyed(name)
        else:
            arguments[name] = _argument(workload, key, node)
    with _errors_at(entry):
        return make_plan(workload, arguments)


def _combinations(workload: Workload, matrix: Fields, exclusions: list[Fields], entry: Node) -> Iterator[Fields]:
    """Yields each combination of the matrix's values that no exclusion matches in all its keys."""
    count = math.prod(len(node.items()) for node in matrix.values())
    if count > MAX_BENCHMARKS:
        raise entry.error(f"its matrix makes {count:,} benchmarks, and the limit is {MAX_BENCHMARKS:,}")
    rules = [{key: _checked_values(workload, key, node) for key, node in rule.items()} for rule in exclusions]
    axes = [[(item, _checked_values(workload, key, item)) for item in node.items()] for key, node in matrix.items()]
    for row in itertools.product(*axes):
        nodes = {key: node for key, (node, _) in zip(matrix, row, strict=True)}
        chosen = {key: checked for key, (_, checked) in zip(matrix, row, strict=True)}
        if not any(all(value in rule[key] for key in rule for value in chosen[key]) for rule in rules):
            yield nodes


def _exclusions(node: Node | None) -> list[Fields]:
    return [rule for item in node.items() if (rule := _fields(item, "exclude"))] if node else []


def _check_exclusions(exclusions: list[Fields], matrix: Fields) -> None:
    for rule in exclusions:
        for key, node in rule.items():
            if key not in matrix:
                raise node.error(f"exclude: {unknown('key of the matrix', key, matrix)}")


@dataclass(frozen=True)
class _Shared:
    """Holds the top of the file, which applies to every benchmark whose workload has those options."""

    defaults: Fields
    matrix: Fields
    exclusions: list[Fields]


def _workload_of(entry: Node, own: Fields, shared: _Shared) -> Workload:
    named = own.get("workload") or shared.defaults.get("workload")
    if named is None:
        misspelled = difflib.get_close_matches("workload", own, n=1, cutoff=0.75)
        hint = f"; is {misspelled[0]!r} meant to be it?" if misspelled else ""
        raise entry.error(f"this benchmark has no workload{hint}")
    name = named.text("workload").strip().lower()
    try:
        return find_workload(name)
    except BadInput as error:
        raise named.error(str(error)) from None


def _label_with(label: Node, combination: Fields) -> Node:
    """Returns a benchmark's name followed by its values of the matrix."""
    words = [label.text("label")]
    for key, node in combination.items():
        written = ",".join(masked(str(item.value), key) for item in node.items())
        words.append(f"{key.rpartition('.')[2]}={written}")
    return Node(redact(" ".join(words))[:MAX_LABEL_LENGTH], label.file, label.line)


def _benchmarks(entry: Node, own: Fields, workload: Workload, shared: _Shared) -> Iterator[Plan]:
    """Yields the plans of one entry of `benchmarks`, one for each combination of the matrix."""
    options = {
        "label" if key == "name" else key: node
        for key, node in own.items()
        if key not in ("workload", "matrix", "exclude")
    }
    options = _all_applicable(workload, options)
    matrix = {key: node for key, node in _applicable(workload, shared.matrix).items() if key not in options}
    matrix |= _all_applicable(workload, _fields(own.get("matrix"), "matrix"))
    for key, node in options.items():
        if key in matrix:
            raise node.error(f"{key} is given both here and in the matrix")

    exclusions = [_all_applicable(workload, rule) for rule in _exclusions(own.get("exclude"))]
    _check_exclusions(exclusions, matrix)
    for rule in shared.exclusions:
        applied = _applicable(workload, rule)
        if len(applied) == len(rule) and applied.keys() <= matrix.keys():
            exclusions.append(applied)

    for combination in _combinations(workload, matrix, exclusions, entry):
        fields = _applicable(workload, shared.defaults) | options | combination
        if combination and "label" in fields:
            fields["label"] = _label_with(fields["label"], combination)
        yield _plan(workload, fields, entry)


def _check_all_used(shared: _Shared, workloads: Collection[Workload]) -> None:
    """Refuses a shared field that applies to no benchmark, since that is a typo."""
    every_option = sorted({option.name for workload in workloads for option in workload.options})
    for part, fields in (("defaults", shared.defaults), ("matrix", shared.matrix)):
        for key, node in fields.items():
            if key != "workload" and not any(_find_option(workload, key) for workload in workloads):
                raise node.error(f"{part}: no benchmark has it: {unknown('option', key, every_option)}")


def _plans(top: Fields) -> list[Plan]:
    shared = _Shared(
        defaults=_fields(top.get("defaults"), "defaults"),
        matrix=_fields(top.get("matrix"), "matrix"),
        exclusions=_exclusions(top.get("exclude")),
    )
    _check_exclusions(shared.exclusions, shared.matrix)
    plans: list[Plan] = []
    workloads = {}
    for entry in top["benchmarks"].items():
        own = _fields(entry, "a benchmark")
        workload = _workload_of(entry, own, shared)
        workloads[workload.name] = workload
        for plan in _benchmarks(entry, own, workload, shared):
            plans.append(plan)
            if len(plans) > MAX_BENCHMARKS:
                raise entry.error(f"the file has more benchmarks than the limit of {MAX_BENCHMARKS:,}")
    if not plans:
        raise top["benchmarks"].error("no benchmark is left to run")
    _check_all_used(shared, workloads.values())
    return _named_apart(plans)


def _starting_with(start: str, plan: Plan) -> Plan:
    """Returns the plan with these words moved to the start of its name."""
    is_lone = len(plan.variants) == 1
    old = ParentName(plan.name) if is_lone else ParentName.parse(plan.name)
    shared = " ".join([start, *(word for word in old.shared.split() if word not in start.split())])
    name = str(ParentName(shared, old.variants))
    return replace(plan, name=name, variants=(replace(plan.variants[0], name=name),) if is_lone else plan.variants)


def _named_apart(plans: list[Plan]) -> list[Plan]:
    """Puts what differs among benchmarks first in their names, since MLflow shows only the start of each."""
    alike: dict[tuple[str, bool], dict[int, Plan]] = {}
    for index, plan in enumerate(plans):
        if plan.name != plan.full_name:  # else the user has named it
            alike.setdefault((plan.workload, len(plan.variants) == 1), {})[index] = plan
    named = list(plans)
    for (workload, _), group in alike.items():
        if len({plan.name[:VISIBLE_NAME_LENGTH] for plan in group.values()}) == len(group):
            continue
        starts = what_differs(find_workload(workload), [plan.variants[0].settings for plan in group.values()])
        for (index, plan), start in zip(group.items(), numbered_apart(starts), strict=True):
            named[index] = _starting_with(start, plan)
    return named


def _gate_items(node: Node, key: str, declared: Collection[str]) -> Iterator[tuple[object, Node]]:
    """Yields each argument under a key of the gate, with the node that it stands in.

    Our own metrics may be written in any case, and as keys with dashes. A target's are as it spells them.
    """
    if isinstance(node.value, dict):
        for written, bound in node.value.items():
            ours = written.strip().lower().replace("-", "_")
            name = ours if ours in declared else written.strip()
            if bound.value not in (None, "", []):
                yield {name: bound.text(name)}, bound
        return
    for item in node.items():
        word = item.text(key)
        is_ours = re.split("[<>=]", word)[0].strip().lower() in declared
        yield word.lower() if is_ours else word, item


def _gate(node: Node | None, plans: list[Plan]) -> Gate | None:
    if node is None:
        return None
    if isinstance(node.value, str):
        return Gate(fail_on_regression=True) if node.parsed("gate", values.boolean) else None
    workloads = list(map(find_workload, {plan.workload for plan in plans}))
    more_may_come = any(workload.target_names_metrics for workload in workloads)
    metrics = [metric for workload in workloads for metric in workload.metrics]
    # Suites may share one gate, so the metrics of any workload's comparison are allowed.
    for workload in (*workloads, *map(find_workload, BUILT_IN)):
        metrics += workload.compared_metrics
    option_names = {f"{option.name}s" if option.takes_list else option.name: option.name for option in GATE_OPTIONS}
    arguments: dict[str, list[object]] = {}
    for key, given in node.fields("gate", option_names).items():
        name = option_names[key]
        for argument, item in _gate_items(given, key, {metric.name for metric in metrics}):
            arguments.setdefault(name, []).append(argument)
            with _errors_at(item, key):
                Gate.parse(**arguments).check_names(metrics, more_may_come)
    arguments.setdefault("fail_on_regression", [True])
    return Gate.parse(**arguments)


def _suite_options(top: Fields) -> dict[str, Any]:
    parsers = {option.name: option.parse for option in SUITE_OPTIONS}
    fields: Fields = {key: top[key] for key in ("tag", "baseline", "experiment") if key in top}
    if "slurm" in top:
        fields |= top["slurm"].fields("slurm", [option.name for option in SLURM_OPTIONS])
    return {key: node.parsed(key, parsers[key]) for key, node in fields.items()}


def read_suite(path: str) -> Suite:
    root = read_yaml(path)
    top = root.fields("the file", _TOP_KEYS)
    if "benchmarks" not in top:
        raise root.error("the file has no benchmarks")
    with contextlib.chdir(os.path.dirname(path)):  # paths in the file are relative to it
        plans = _plans(top)
    name = redact(top["name"].text("name"))[:MAX_LABEL_LENGTH] if "name" in top else Path(path).stem
    return Suite(path, name, plans, _suite_options(top), _gate(top.get("gate"), plans))
