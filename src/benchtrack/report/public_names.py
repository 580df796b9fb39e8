"""Names runs for what is handed on, which is an export's README and the registry. No path or host is in a name."""

import os
from pathlib import Path
from urllib.parse import urlsplit

from benchtrack.analysis.answer import Answer
from benchtrack.analysis.comparison import Comparison
from benchtrack.engines.openai_server import is_url
from benchtrack.report.quality import summary_with_quality
from benchtrack.results.result import RunResult


def _paths_of(run: RunResult) -> list[str]:
    return [value for value in run.settings.values() if isinstance(value, str) and os.path.isabs(value)]


def public_name(run: RunResult) -> str:
    """Returns the run's full name without the paths and hosts that it has from its settings, such as --python."""
    name = run.full_name or run.name
    if is_url(url := str(run.settings.get("model"))):
        name = name.replace(url, "server").replace(urlsplit(url).netloc, "server")
    # A name has only the end of a path that lay within the working directory.
    ends = [Path(*Path(path).parts[start:]) for path in _paths_of(run) for start in range(len(Path(path).parts))]
    for end in sorted(ends, key=lambda end: len(str(end)), reverse=True):  # one can be a part of another
        name = name.replace(f"={end}", f"={end.name}")
    return name


def has_private_label(answer: Answer, run: RunResult) -> bool:
    """A label is the part in which the variants differ, which can be the middle of a path or of a host's name."""
    if is_url(run.settings.get("model")):
        return True
    pieces = [word.rpartition("=")[2] for word in answer.labels[run.key].split() if os.sep in word]
    return any(piece in path for piece in pieces for path in _paths_of(run))


def against_baseline(answer: Answer, comparison: Comparison) -> str:
    """Returns a text such as `against none: 2.00x faster`."""
    is_private = has_private_label(answer, comparison.baseline)
    baseline = "the baseline" if is_private else answer.labels[comparison.baseline.key]
    return f"against {baseline}: {summary_with_quality(comparison)}"
