"""Refuses a file to write that is an input, that holds something else, or whose name promises another format.

No option names all that a target reads. So an existing file is replaced only if it looks like an earlier output.
"""

import enum
import glob
import gzip
import os
import re
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from benchtrack.report.render import MARKDOWN_MARK, TEXT_FILE_MARK
from benchtrack.spec import values
from benchtrack.spec.errors import BadInput, one_line
from benchtrack.spec.options import as_flag
from benchtrack.spec.plan import Plan
from benchtrack.spec.requests import FORMATS


class Kind(enum.Enum):
    RESULTS = "result file"
    REPORT = "report"
    TRACE = "trace"
    TABLE = "table of results"
    PICTURE = "plot"


# Reports had no mark in version 0.2. These patterns describe the files that it wrote, and so never change.
_UNMARKED_REPORTS = [
    rb"\A### .*?^(?:\| (?:variant|case) \||The tables are too long for this place)",
    rb"^(?:variant|case)  [^\n]*\n" + "────".encode(),
    rb"\A(?:### )?(?:the )?gate (?:passed|failed|could)",
]
# One of these patterns is in the first or last MiB of every file of that kind that benchtrack writes.
_SIGNATURES = {
    Kind.RESULTS: [rb'\A\s*\{\s*"schema":\s*\d+,\s*"runs"'],
    Kind.REPORT: [
        rb'\A\s*\{\s*"schema":\s*\d+,\s*"(?!runs")',  # JSON
        rb'<div class="benchtrack">',  # HTML
        rb"\Aworkload,baseline_name,",  # CSV of a comparison
        rb"\Arun_id,name,case,status,",  # CSV of runs without one
        rb"\A### .*^%b\s*\Z" % re.escape(MARKDOWN_MARK).encode(),
        rb"^%b\s*\Z" % re.escape(TEXT_FILE_MARK).encode(),
        *_UNMARKED_REPORTS,
    ],
    Kind.TRACE: [rb'"traceEvents"'],
    Kind.TABLE: [rb"\Amodel_type,quant,"],
    Kind.PICTURE: [rb"Matplotlib"],
}
_ENDINGS_OF_OTHER_FORMATS = {
    *(".py", ".ipynb", ".sh", ".yaml", ".yml", ".toml", ".cfg", ".ini"),
    *(".xml", ".tsv", ".xlsx", ".parquet", ".pdf", ".png", ".svg", ".jpg", ".jpeg"),
    *(".db", ".sqlite", ".sqlite3", ".zip", ".pkl", ".pt", ".pth", ".bin", ".safetensors", ".onnx", ".gguf"),
}


@dataclass(frozen=True)
class Destination:
    flag: str
    path: str
    kind: Kind


def _check_ending(destination: Destination, report_option: str) -> None:
    flag = destination.flag
    name = os.path.basename(destination.path)
    ending = Path(name).suffix.lower()
    if destination.kind is Kind.REPORT and ending in (*_ENDINGS_OF_OTHER_FORMATS, ".gz"):
        raise BadInput(f"{flag}: no report has the format of {name}; end it in one of {', '.join(FORMATS)}")
    is_named_otherwise = ending in _ENDINGS_OF_OTHER_FORMATS or FORMATS.get(ending, "json") != "json"
    is_named_otherwise |= ending == ".gz" and destination.kind is Kind.RESULTS
    if destination.kind in (Kind.RESULTS, Kind.TRACE) and is_named_otherwise:
        remedy = "end it in .json"
        if destination.kind is Kind.RESULTS and ending in FORMATS:
            remedy = f"for a report use {report_option} {name}"
        raise BadInput(f"{flag} writes JSON, which {name} is not; {remedy}")


def _is_placeholder(path: str, content: bytes) -> bool:
    """Returns whether it is a .json file without any object or array, which no program can have as its input."""
    return path.endswith(".json") and not re.search(rb"[{\[]", content)


def _ends_of(path: str) -> bytes:
    """Returns the start and the end of a file without a terminal's colours, or the start of a packed one."""
    if path.endswith(".gz"):
        with gzip.open(path, "rb") as packed:
            return packed.read(values.MIB)
    with open(path, "rb") as file:
        content = file.read(values.MIB)
        if (size := os.path.getsize(path)) > values.MIB:
            file.seek(max(values.MIB, size - values.MIB))
            content += file.read()
    return re.sub(rb"\x1b\[[\d;]*m", b"", content)


def _check_content(destination: Destination) -> None:
    flag = destination.flag
    path = destination.path
    try:
        content = _ends_of(path)
    except FileNotFoundError:
        return
    except (OSError, EOFError, zlib.error) as error:
        raise BadInput(f"{flag}: cannot see what {path} holds ({one_line(error)}); name another file") from None
    is_earlier_output = any(re.search(mark, content, re.S | re.M) for mark in _SIGNATURES[destination.kind])
    if content.strip() and not is_earlier_output and not _is_placeholder(path, content):
        problem = f"which is no {destination.kind.value} of benchtrack's"
        raise BadInput(f"{flag} would overwrite {path}, {problem}; name another file, or delete that one")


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
    elif isinstance(value, str):
        yield from filter(os.path.isfile, (value, value.rpartition(":")[0]))  # as in FILE:FUNCTION


def inputs_of(settings: Iterable[Mapping[str, Any]]) -> dict[str, str]:
    """Returns the files that these settings name, each with its flag."""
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


def check_destinations(
    destinations: Sequence[Destination], inputs: Mapping[str, str], report_option: str = "--report"
) -> None:
    """Raises BadInput for the first that must not be written. `inputs` has each path with the option that names it."""
    for index, destination in enumerate(destinations):
        flag = destination.flag
        path = destination.path
        for source, reader in inputs.items():
            if _is_same_file(path, source):
                raise BadInput(f"{flag} would overwrite {path}, which is an input of {reader}; name another file")
        for other in destinations[:index]:
            if _is_same_file(path, other.path):
                raise BadInput(f"{flag} and {other.flag} name the same file")
        _check_ending(destination, report_option)
        _check_content(destination)


def own_destinations(plan: Plan) -> list[Destination]:
    """Returns the files that the workload's own options name as outputs."""
    found = []
    for flag, path, use in plan.own_paths:
        if use == "output file":
            # Several traces get numbered names.
            stem, dot, ending = os.path.basename(path).partition(".")
            numbered = Path(path).parent.glob(f"{glob.escape(stem)}-[0-9]*-*{glob.escape(dot + ending)}")
            found += [Destination(flag, str(file), Kind.TRACE) for file in (path, *numbered)]
        elif use == "output folder":
            found.append(Destination(flag, os.path.join(path, "results.csv"), Kind.TABLE))
    return found


def plan_inputs(plan: Plan) -> dict[str, str]:
    own = {path: flag for flag, path, use in plan.own_paths if use == "input"}
    return inputs_of([*(variant.settings for variant in plan.variants), {"baseline": plan.baseline}]) | own


def check_plan_destinations(plan: Plan) -> None:
    results = [Destination("--output", plan.output, Kind.RESULTS)] if plan.output else []
    reports = [Destination(flag, path, Kind.REPORT) for flag, path in plan.reports.items()]
    destinations = [*results, *reports, *own_destinations(plan)]
    if destinations and not plan.suite:  # a suite has checked its own
        check_destinations(destinations, plan_inputs(plan) | store_file(plan.tracking_uri))
