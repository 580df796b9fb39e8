"""Refuses a file to write that is an input, that holds something else, or whose name promises another format."""

import os
import re
import traceback
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import unquote

from benchtrack.spec import values
from benchtrack.spec.errors import BadInput
from benchtrack.spec.options import as_flag
from benchtrack.spec.plan import Plan
from benchtrack.spec.run_gate import FORMATS
from benchtrack.workloads.registry import find_workload
from benchtrack.workloads.target import named_in

_OTHER_ENDINGS = {
    *(".py", ".ipynb", ".sh", ".yaml", ".yml", ".toml", ".cfg", ".ini"),
    *(".htm", ".xml", ".markdown", ".tsv", ".xlsx", ".parquet", ".pdf", ".png", ".svg", ".jpg", ".jpeg"),
    *(".db", ".sqlite", ".sqlite3", ".zip", ".pkl", ".pt", ".pth", ".bin", ".safetensors", ".onnx", ".gguf"),
}
_OUR_JSON = re.compile(r'\W*"schema":\s*\d+,\s*"(\w+)"')
_JSON_DATA = re.compile(r"\W*?[{\[]\s*[^\s}\]]")
_START_BYTES = 200


@dataclass(frozen=True)
class Destination:
    flag: str
    path: str
    kind: Literal["results", "report", "other"]


def _check_ending(destination: Destination, report_command: str) -> None:
    flag, name = destination.flag, os.path.basename(destination.path)
    ending = Path(name).suffix.lower()
    if destination.kind == "report":
        if ending in _OTHER_ENDINGS:
            raise BadInput(f"{flag}: no report has the format of {name}; end it in one of {', '.join(FORMATS)}")
    elif destination.kind == "results":
        if ending in _OTHER_ENDINGS or FORMATS.get(ending, "json") != "json":
            remedy = f"for a report use {report_command} {name}" if ending in FORMATS else "end it in .json"
            raise BadInput(f"{flag} writes the results as JSON, which {name} is not; {remedy}")
    elif ending in _OTHER_ENDINGS or ending == ".html":
        raise BadInput(f"{flag} does not write the format of {name}; end it in .json")


def _content_of(path: str) -> Literal["nothing", "results", "report", "other"]:
    """Returns what the file holds. Of reports, only those in JSON are known by their start."""
    try:
        with open(path, "rb") as file:
            start = file.read(_START_BYTES).decode(errors="replace")
    except FileNotFoundError:
        return "nothing"
    except OSError:
        return "other"
    if ours := _OUR_JSON.match(start):
        return "results" if ours[1] == "runs" else "report"
    if path.endswith(".json"):  # a placeholder or a broken file is no input
        return "other" if _JSON_DATA.match(start.replace("\0", "")) else "nothing"
    return "other" if start.strip() else "nothing"


def _is_same_file(one: str, other: str) -> bool:
    if os.path.exists(one) and os.path.exists(other):
        return os.path.samefile(one, other)
    return os.path.realpath(one) == os.path.realpath(other)


def _paths_in(value: Any) -> Iterator[str]:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from _paths_in(item)
    elif isinstance(value, str) and value.strip("."):  # as a git ref, a dot is no folder
        yield from filter(os.path.exists, (value, value.rpartition(":")[0]))  # as in FILE:FUNCTION


def inputs_of(settings: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """Returns the files and folders that these settings name, each with its flag."""
    return {
        path: as_flag(setting.partition(".")[0])
        for one in settings
        for setting, value in one.items()
        for path in _paths_in(value)
    }


def store_file(tracking_uri: str | None) -> dict[str, str]:
    """Returns the file of a SQLite store as an input, also before it exists."""
    uri = tracking_uri or os.environ.get("MLFLOW_TRACKING_URI", "")
    if not uri.startswith("sqlite:///"):
        return {}
    return {unquote(uri.removeprefix("sqlite:///").partition("?")[0]): "the MLflow store"}


def _reader_of(path: str, inputs: Mapping[str, str]) -> str | None:
    """Returns the option that may read this file."""
    for source, flag in inputs.items():
        if _is_same_file(path, source):
            return flag
    # Reports are often kept beside the inputs, and written again.
    if _content_of(path) != "other" or path.lower().endswith((".html", ".md")):
        return None
    # The program that calls us spells out its own report's name too.
    callers = {frame.f_code.co_filename for frame, _ in traceback.walk_stack(None)}
    for source, flag in inputs.items():
        if os.path.isdir(source):
            if Path(path).resolve().is_relative_to(Path(source).resolve()):
                return flag
        elif os.path.isfile(source) and source not in callers and named_in([source], [path]):
            return flag
    return None


def check_destinations(
    destinations: Sequence[Destination], inputs: Mapping[str, str], report_command: str = "--report"
) -> None:
    """Raises BadInput for the first that must not be written. `inputs` has each path with the option that names it."""
    for index, destination in enumerate(destinations):
        flag, path = destination.flag, destination.path
        if reader := _reader_of(path, inputs):
            raise BadInput(f"{flag} would overwrite {path}, which is an input of {reader}; name another file")
        for other in destinations[:index]:
            if _is_same_file(path, other.path):
                raise BadInput(f"{flag} and {other.flag} name the same file")
        _check_ending(destination, report_command)
        content = _content_of(path)
        if content == "results" and destination.kind != "results":
            raise BadInput(f"{flag} would overwrite the results in {path}; name another file")
        must_be_ours = destination.kind == "results" or (destination.kind == "report" and path.endswith(".json"))
        if content == "other" and must_be_ours:
            raise BadInput(f"{flag} would overwrite {path}, which benchtrack did not write; name another file")


def own_destinations(plan: Plan) -> list[Destination]:
    """Returns those of the workload's own options."""
    found = []
    for option in find_workload(plan.workload).own_options:
        if (path := plan.extras.get(option.name)) and option.parse is values.output_file:
            found.append(Destination(option.flag, path, "other"))
        elif path and option.parse is values.output_folder:
            found.append(Destination(option.flag, os.path.join(path, "results.csv"), "other"))
    return found


def plan_inputs(plan: Plan) -> dict[str, str]:
    written = {option.name for option in find_workload(plan.workload).own_options if option.parse in values.OUTPUTS}
    read = {name: value for name, value in plan.extras.items() if name not in written}
    return inputs_of([*(variant.settings for variant in plan.variants), read, {"baseline": plan.baseline}])


def check_plan_destinations(plan: Plan) -> None:
    results = [Destination("--output", plan.output, "results")] if plan.output else []
    reports = [Destination(flag, path, "report") for flag, path in plan.reports.items()]
    destinations = [*results, *reports, *own_destinations(plan)]
    if destinations and not plan.suite:  # a suite has checked its own
        check_destinations(destinations, plan_inputs(plan) | store_file(plan.tracking_uri))
