"""`make test-gpu` runs the tests that need a GPU, and then checks benchtrack's figures on it.

It needs no network, goes on past failures, ends within eight minutes, and writes one file to send to us.
"""

import argparse
import functools
import importlib.util
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NoReturn
from xml.etree import ElementTree

from gpu_checks import IN_ORDER, Checks, Outcome, Skipped, require

TESTS = Path(__file__).parents[1] / "tests" / "instruments" / "test_cuda.py"
LIMIT_S = 470  # for everything, so that it ends within eight minutes
TESTS_LIMIT_S = 130
# Every run of benchtrack imports these.
NEEDED = ("click", "filelock", "matplotlib", "numpy", "psutil", "pynvml", "rich", "scipy", "threadpoolctl", "yaml")

Entry = dict[str, Any]


def run_test(name: str, folder: Path, deadline: float) -> list[Entry]:
    """Runs one test in a process of its own, so that a GPU's failure takes no other test with it."""
    results = folder / f"{name}.xml"
    command = [sys.executable, "-m", "pytest", f"{TESTS}::{name}", f"--junitxml={results}", "-p", "no:cacheprovider"]
    try:
        require("pytest", *NEEDED)
        done = subprocess.run(command, capture_output=True, text=True, timeout=max(deadline - time.monotonic(), 0.1))
    except Skipped as reason:
        return [{"name": name, "outcome": "skipped", "reason": str(reason)}]
    except subprocess.TimeoutExpired:
        return [{"name": name, "outcome": "out of time"}]
    entries = []
    for case in ElementTree.parse(results).iter("testcase") if results.exists() else ():
        entry = {"name": case.get("name"), "outcome": "passed"}
        for ending in case:
            if ending.tag == "skipped":
                entry |= {"outcome": "skipped", "reason": ending.get("message")}
            elif ending.tag in ("failure", "error"):
                entry |= {"outcome": "failed", "reason": (ending.text or "")[-3000:]}
        entries.append(entry)
    return entries or [{"name": name, "outcome": "failed", "reason": (done.stdout + done.stderr)[-3000:]}]


def run_check(name: str, check: Callable[[], Outcome]) -> Entry:
    began = time.monotonic()
    try:
        require(*NEEDED)
        passed, figures = check()
        entry: Entry = {"outcome": "passed" if passed else "failed", "figures": figures}
    except Exception as error:
        outcome = {Skipped: "skipped", TimeoutError: "out of time"}.get(type(error), "failed")
        entry = {"outcome": outcome, "reason": str(error) if outcome != "failed" else repr(error)}
    return {"name": name, **entry, "seconds": round(time.monotonic() - began)}


def all_entries(checks: Checks, folder: Path, arguments: argparse.Namespace) -> Iterator[Entry]:
    """The tests time nothing, so they run side by side. Each check then has the machine to itself."""
    names = re.findall(r"^def (test_\w+)", TESTS.read_text(), re.M) if arguments.device == "cuda" else []
    run = functools.partial(run_test, folder=folder, deadline=time.monotonic() + TESTS_LIMIT_S)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        for entries in pool.map(run, [name for name in names if arguments.only in name]):
            yield from entries
    for check in (check for check in IN_ORDER if arguments.only in check.__name__):
        yield run_check(check.__name__, functools.partial(check, checks))


def line_of(entry: Entry) -> str:
    ratio = entry.get("figures", {}).get("ratio")
    detail = f"ratio {ratio:.3f}" if ratio else (entry.get("reason") or "").strip().rpartition("\n")[2][:100]
    return f"{entry['outcome']:12}{entry['name']}  {detail}".rstrip()


def skip_everything(reason: str) -> NoReturn:
    """Exits. On a machine with a GPU it is a failure, whose cause may be the wrong build of torch."""
    print(f"skipped everything: {reason}")
    sys.exit(1 if Path("/dev/nvidiactl").exists() else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--report", type=Path, default=Path("gpu-report.json"))
    parser.add_argument("--only", default="", help="only what has this in its name")
    parser.add_argument("--jobs", type=int, default=min(max((os.cpu_count() or 1) // 2, 1), 8), help="tests at a time")
    parser.add_argument("--device", choices=("cuda", "cpu"), default="cuda", help="cpu only rehearses the checks")
    parser.add_argument("--size", choices=("1B", "tiny"), default="1B", help="of the random model")
    arguments = parser.parse_args()
    began = time.monotonic()
    if importlib.util.find_spec("torch") is None:
        skip_everything(f"{sys.executable} has no torch")
    with tempfile.TemporaryDirectory(prefix="benchtrack-gpu-") as scratch:
        checks = Checks(Path(scratch), arguments.device, arguments.size, began + LIMIT_S)
        if arguments.device == "cuda" and "gpu_name" not in checks.card:
            skip_everything(f"torch {checks.card['torch']} finds no NVIDIA GPU")
        entries = []
        for entry in all_entries(checks, Path(scratch), arguments):
            entries.append(entry)
            print(line_of(entry), flush=True)
            report = {"card": checks.card, "seconds": round(time.monotonic() - began), "checks": entries}
            arguments.report.write_text(json.dumps(report, indent=1) + "\n")
    if not entries:
        parser.error(f"no test or check has {arguments.only!r} in its name")
    counts = Counter(entry["outcome"] for entry in entries)
    print(f"{', '.join(f'{count} {outcome}' for outcome, count in counts.items())}; wrote {arguments.report}")
    sys.exit(1 if counts["failed"] or counts["out of time"] else 0)


if __name__ == "__main__":
    main()
