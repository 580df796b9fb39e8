"""Reads a suite's file, and checks all of it."""

import contextlib
import itertools
import math
import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from benchtrack.commands.suite.options import SLURM_OPTIONS
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, unknown
from benchtrack.spec.gate import GATE_OPTIONS, Gate, limit_word
from benchtrack.spec.metric import Metric
from benchtrack.spec.naming import VISIBLE, numbered_apart, what_differs
from benchtrack.spec.options import Option, Unsplit, as_flag, split_paths
from benchtrack.spec.plan import Plan, make_plan, parse_options
from benchtrack.spec.secrets import masked, redact
from benchtrack.spec.workload import Workload
from benchtrack.text.yaml_file import Node, read_yaml
from benchtrack.workloads.options.assignments import typed
from benchtrack.workloads.registry import BUILT_IN, find_workload

MOST_BENCHMARKS = 10_000
_OF_THE_SUITE = ("tag", "output", "no_track", "experiment", "tracking_uri", "dry_run")
_KEYED = ("set", "set_env", "cases")

Fields = dict[str, Node]  # by option, and as `set.KEY` for each key of a keyed one


@dataclass
class Suite:
    path: str
    name: str
    plans: list[Plan]
    options: dict[str, Any]  # those that the command line can override
    gate: Gate | None


def _plain(node: Node) -> Any:
    if isinstance(node.value, list):
        return [_plain(item) for item in node.value]
    if isinstance(node.value, dict):
        return {key: _plain(item) for key, item in node.value.items()}
    if node.value is None or node.quoted:
        return node.value
    return node.parsed("set", typed)


def _flat(node: Node | None, what: str) -> Fields:
    fields = node.fields(what) if node else {}
    for name in _KEYED:
        if isinstance((keyed := fields.get(name)) and keyed.value, dict):
            fields |= {f"{name}.{key}": value for key, value in fields.pop(name).entries(name).items()}
    return fields


def _option(workload: Workload, key: str) -> Option | None:
    return next((one for one in workload.options if key.partition(".")[0] in (one.name, *one.aliases)), None)


def _canonical(workload: Workload, fields: Fields, strict: bool) -> Fields:
    """Under each option's own name. What is shared applies only to the workloads that have it."""
    found = {}
    for key, node in fields.items():
        if key in _OF_THE_SUITE:
            raise node.error(f"{key} belongs to the whole suite: give it at the top of the file, or as {as_flag(key)}")
        if option := _option(workload, key):
            found[key if "." in key else option.name] = node
        elif strict:
            raise node.error(f"{workload.name}: {unknown('option', key, [one.name for one in workload.options])}")
    return found


def _words(workload: Workload, key: str, node: Node) -> Any:
    if "." in key:
        if not key.partition(".")[2].isidentifier():
            raise node.error(f"{key.partition('.')[0]}: {key.partition('.')[2]!r} is not the name of an argument")
        if node.value == []:
            raise node.error(f"{key} has no value")
        items = node.value if isinstance(node.value, list) else [node]
        return {key.partition(".")[2]: list(map(_plain, items))}
    option = _option(workload, key)
    are_paths = option is not None and option.split is split_paths and isinstance(node.value, list)
    return [Unsplit(item.text(key)) if are_paths else item.text(key) for item in node.items()]


def _parsed(workload: Workload, key: str, node: Node) -> list[Any]:
    words = _words(workload, key, node)
    try:
        return [value for items in parse_options(workload, {key.partition(".")[0]: words}).values() for value in items]
    except BadInput as error:
        raise node.error(_in_file_terms(error)) from None


def _in_file_terms(error: BadInput) -> str:
    return re.sub(r"(?<![\w/'-])--([a-z][a-z-]*)", lambda match: match[1].replace("-", "_"), str(error))


def _plan(workload: Workload, fields: Fields, entry: Node) -> Plan:
    words: dict[str, Any] = {}
    for key, node in fields.items():
        _parsed(workload, key, node)
        if "." in key:
            words.setdefault(key.partition(".")[0], {}).update(_words(workload, key, node))
        else:
            words[key] = _words(workload, key, node)
    try:
        return make_plan(workload, words)
    except BadInput as error:
        raise entry.error(_in_file_terms(error)) from None


def _combinations(workload: Workload, matrix: Fields, exclusions: list[Fields], entry: Node) -> Iterator[Fields]:
    if (count := math.prod(len(node.items()) for node in matrix.values())) > MOST_BENCHMARKS:
        raise entry.error(f"its matrix makes {count:,} benchmarks, and the limit is {MOST_BENCHMARKS:,}")
    rules = [{key: _parsed(workload, key, node) for key, node in rule.items()} for rule in exclusions]
    axes = [[(item, _parsed(workload, key, item)) for item in node.items()] for key, node in matrix.items()]
    for row in itertools.product(*axes):
        chosen = dict(zip(matrix, row, strict=True))
        if not any(all(all(value in rule[key] for value in chosen[key][1]) for key in rule) for rule in rules):
            yield {key: item for key, (item, _) in chosen.items()}


def _exclusions(node: Node | None) -> list[Fields]:
    return [rule for item in node.items() if (rule := _flat(item, "exclude"))] if node else []


def _benchmarks(entry: Node, top: Fields, used: set[str]) -> Iterator[Plan]:
    own, defaults = _flat(entry, "a benchmark"), _flat(top.get("defaults"), "defaults")
    if (named := own.pop("workload", None) or defaults.get("workload")) is None:
        raise entry.error(f"this benchmark has no workload{_near_miss(own, 'workload')}")
    try:
        workload = find_workload(named.text("workload").strip().lower())
    except BadInput as error:
        raise named.error(str(error)) from None
    own |= {"label": own.pop("name")} if "name" in own else {}
    own_matrix, own_rules = _flat(own.pop("matrix", None), "matrix"), _exclusions(own.pop("exclude", None))
    shared_matrix, own = _flat(top.get("matrix"), "matrix"), _canonical(workload, own, strict=True)
    used |= {key for key in (*defaults, *shared_matrix) if _option(workload, key)}
    matrix = {key: node for key, node in _canonical(workload, shared_matrix, strict=False).items() if key not in own}
    matrix |= _canonical(workload, own_matrix, strict=True)
    for key in matrix.keys() & own.keys():
        raise own[key].error(f"{key} is given both here and in the matrix")
    rules = [_canonical(workload, rule, strict=True) for rule in own_rules]
    for rule in rules:
        for key in rule.keys() - matrix.keys():
            raise rule[key].error(f"exclude: {unknown('key of the matrix', key, matrix)}")
    for rule in _exclusions(top.get("exclude")):
        for key in rule.keys() - shared_matrix.keys():
            raise rule[key].error(f"exclude: {unknown('key of the matrix', key, shared_matrix)}")
        applied = _canonical(workload, rule, strict=False)
        rules += [applied] if len(applied) == len(rule) and applied.keys() <= matrix.keys() else []
    for chosen in _combinations(workload, matrix, rules, entry):
        fields = _canonical(workload, defaults, strict=False) | own | chosen
        if chosen and "label" in fields:
            written = {
                key: ",".join(masked(str(one.value), key) for one in node.items()) for key, node in chosen.items()
            }
            suffix = " ".join(f"{key.rpartition('.')[2]}={value}" for key, value in written.items())
            fields["label"] = Node(redact(f"{fields['label'].text('label')} {suffix}")[:200], entry.file, entry.line)
        yield _plan(workload, fields, entry)


def _named_apart(plans: list[Plan]) -> list[Plan]:
    """Benchmarks stand side by side below the suite's run, so what differs among them comes first."""
    alike: dict[tuple[str, bool], dict[int, Plan]] = {}
    for index, plan in enumerate(plans):
        if plan.name != plan.full_name:  # else it is the user's
            alike.setdefault((plan.workload, len(plan.variants) == 1), {})[index] = plan
    named = list(plans)
    for (workload, are_lone), some in alike.items():
        if len({plan.name[:VISIBLE] for plan in some.values()}) == len(some):
            continue
        starts = what_differs(find_workload(workload), [plan.variants[0].settings for plan in some.values()])
        for (index, plan), start in zip(some.items(), numbered_apart(starts), strict=True):
            head, colon, variants = (plan.name, "", "") if are_lone else plan.name.partition(": ")
            name = " ".join([start, *(word for word in head.split() if word not in start.split())]) + colon + variants
            named[index] = replace(
                plan, name=name, variants=(replace(plan.variants[0], name=name),) if are_lone else plan.variants
            )
    return named


def _near_miss(fields: Fields, wanted: str) -> str:
    near = [key for key in fields if "did you mean" in unknown("key", key, [wanted])]
    return f"; is {near[0]!r} meant to be it?" if near else ""


def _in_declared_case(word: str, metrics: list[Metric]) -> str:
    """Our own names are in lower case, however they were typed. A target's are as it wrote them."""
    name = re.split("[<>=]", word)[0].strip().lower()
    return word.lower() if any(metric.name == name for metric in metrics) else word


def _bounds(node: Node, key: str, metrics: list[Metric]) -> Iterator[tuple[str, Node]]:
    """The limits of a mapping. Our own names may have any case and dashes; a target's are as it wrote them."""
    declared = {metric.name for metric in metrics}
    for written, amount in node.entries(key).items():
        if amount.value not in (None, "", []):
            ours = written.strip().lower().replace("-", "_")
            name = ours if ours in declared else written.strip()
            yield limit_word(name, amount.text(name)), amount


def _gate(node: Node | None, plans: list[Plan]) -> Gate | None:
    if node is None or isinstance(node.value, str):
        return Gate(fail_on_regression=True) if node and node.parsed("gate", values.boolean) else None
    workloads = list(map(find_workload, {plan.workload for plan in plans}))
    more_may_come = any(workload.target_names_metrics for workload in workloads)
    metrics = [metric for workload in workloads for metric in workload.metrics]
    # Suites may share one gate, so those of a comparison are allowed in all.
    metrics += [
        metric for workload in (*workloads, *map(find_workload, BUILT_IN)) for metric in workload.compared_metrics
    ]
    names = {f"{option.name}s" if option.takes_list else option.name: option.name for option in GATE_OPTIONS}
    words: dict[str, list[str]] = {}
    for key, given in node.fields("gate", names).items():
        if isinstance(given.value, dict):
            items = list(_bounds(given, key, metrics))
        else:
            items = [(_in_declared_case(item.text(key), metrics), item) for item in given.items()]
        for word, item in items:
            words.setdefault(names[key], []).append(word)
            try:
                Gate.parse(**words).check_names(metrics, more_may_come)
            except BadInput as error:
                raise item.error(re.sub(f"^{names[key]}:", f"{key}:", _in_file_terms(error))) from None
    return Gate.parse(**{"fail_on_regression": ["true"]} | words)


def read_suite(path: str) -> Suite:
    root = read_yaml(path)
    known = ("name", "benchmarks", "defaults", "matrix", "exclude", "tag", "baseline", "gate", "experiment", "slurm")
    top, plans, used = root.fields("the file", known), [], {"workload"}
    if "benchmarks" not in top:
        raise root.error("the file has no benchmarks")
    with contextlib.chdir(os.path.dirname(path)):
        for entry in top["benchmarks"].items():
            for plan in _benchmarks(entry, top, used):
                plans.append(plan)
                if len(plans) > MOST_BENCHMARKS:
                    raise entry.error(f"the file has more benchmarks than the limit of {MOST_BENCHMARKS:,}")
    if not plans:
        raise top["benchmarks"].error("no benchmark is left to run")
    every_option = {option.name for name in {plan.workload for plan in plans} for option in find_workload(name).options}
    for part in ("defaults", "matrix"):
        for key, node in _flat(top.get(part), part).items():
            if key not in used:
                raise node.error(f"{part}: no benchmark has it: {unknown('option', key, sorted(every_option))}")

    parsers: dict[str, Callable[[str], str]] = {"tag": values.tag_name, "baseline": str, "experiment": str}
    options = {key: top[key].parsed(key, parse) for key, parse in parsers.items() if key in top}
    slurm = {option.name: option.parse for option in SLURM_OPTIONS}
    if "slurm" in top:
        options |= {key: node.parsed(key, slurm[key]) for key, node in top["slurm"].fields("slurm", slurm).items()}
    name = redact(top["name"].text("name"))[:200] if "name" in top else os.path.splitext(os.path.basename(path))[0]
    return Suite(path, name, _named_apart(plans), options, _gate(top.get("gate"), plans))
