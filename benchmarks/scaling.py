"""How recording and comparing grow with the store and with the cases. `speed.py` runs these."""

import contextlib
import copy
import io
import multiprocessing
import shutil
import sqlite3
import statistics
import time
import uuid
from dataclasses import replace
from pathlib import Path

from overhead import BENCHTRACK, HERE, timed, written

import benchtrack
from benchtrack.commands.upload import upload
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.results.result import CaseResult, RunResult
from benchtrack.results.result_file import ResultFile, read_result_file
from benchtrack.stats.intervals import paired

_TABLES = ("runs", "params", "tags", "metrics", "latest_metrics")


def _multiply(database: Path, run_id: str, copies: int) -> None:
    """Older copies of a run, row for row, in SQL: MLflow's client would take an hour."""
    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        connection.execute("CREATE TEMP TABLE copies (id, age)")
        connection.executemany(
            "INSERT INTO copies VALUES (?, ?)", ((uuid.uuid4().hex, age + 1) for age in range(copies))
        )
        for table in _TABLES:
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
            changed = {"run_uuid": "copies.id", "start_time": "start_time - 1000 * age"}
            if table == "tags":
                changed["value"] = "iif(key IN ('benchtrack.key', 'benchtrack.invocation'), copies.id, value)"
            values = ", ".join(changed.get(column, f'{table}."{column}"') for column in columns)
            connection.execute(f"INSERT INTO {table} SELECT {values} FROM copies, {table} WHERE run_uuid = ?", [run_id])


def large_store(repeats: int = 10) -> None:
    """A real baseline and a real candidate, and between them the nightly runs of years."""
    options = {"target": HERE / "subject.py", "set": {"size": 1, "rows": 64}, "quiet": True}
    benchtrack.run("custom", tag="baseline", tracking_uri="sqlite:///10.db", **options)
    (run_id,) = benchtrack.run("custom", tracking_uri="sqlite:///10.db", **options).run_ids
    with contextlib.closing(sqlite3.connect("10.db")) as connection, connection:
        connection.execute("UPDATE runs SET start_time = start_time - 1e8 WHERE run_uuid != ?", [run_id])
    shutil.copy("10.db", "10000.db")
    seconds: dict[int, list[float]] = {10: [], 10_000: []}
    for runs in seconds:
        _multiply(Path(f"{runs}.db"), run_id, runs - 2)
    for _ in range(repeats):
        for runs, times in seconds.items():
            took, table = timed([BENCHTRACK, "compare", "--baseline=baseline", f"--tracking-uri=sqlite:///{runs}.db"])
            assert run_id[:8] in table
            times.append(took)
    ratio = written(paired(seconds[10_000], seconds[10]))
    print(f"compare among 10,000 runs, over the {statistics.median(seconds[10]):.1f} s among 10: {ratio}")


def _record_and_compare(template: list[RunResult], cases: int) -> None:
    """As a run does: the file after each case of each round, then the store. Then `compare` of the parent run."""
    invocation = uuid.uuid4().hex
    runs = [
        replace(
            run,
            invocation=replace(run.invocation, id=invocation),
            state="running",
            cases=[CaseResult(f"{m + 1}x64x64") for m in range(cases)],
        )
        for run in template
    ]
    (file := ResultFile(Path(f"{invocation}.json"), runs)).save()
    for done in range(1, template[0].rounds + 1):
        for index in range(cases):
            for run, (measured,) in zip(runs, (one.cases for one in template), strict=True):
                samples = copy.deepcopy({name: rounds[:done] for name, rounds in measured.samples.items()})
                run.cases[index] = replace(measured, name=run.cases[index].name, samples=samples)
                file.save_case(run, run.cases[index])
        file.save()
    for run in runs:
        run.state = "finished"
    file.save()
    upload([str(file.path)], None, invocation)
    benchtrack.compare(template[0].invocation.name, experiment=invocation).write(table := io.StringIO())
    assert f"{cases}x64x64" in table.getvalue()


def _seconds_and_mib(template: list[RunResult], cases: int) -> tuple[float, float]:
    (runtime := Runtime()).start_counting(None)
    runtime.reset_peak()
    start = time.perf_counter()
    _record_and_compare(template, cases)
    return time.perf_counter() - start, runtime.peak_mib()


def many_cases(repeats: int = 3) -> None:
    """Copies of a real microbench case, for two variants, in forks of this process: no import flatters the ratio."""
    options = {"shapes": "1x64x64", "compile": False, "device": "cpu", "rounds": 3}
    benchtrack.run("microbench", no_track=True, quiet=True, output="template.json", **options)
    template = read_result_file("template.json")
    _record_and_compare(template, 2)
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        costs = [pool.apply(_seconds_and_mib, (template, cases)) for cases in (100, 1000) * repeats]
    for what, unit, values in zip(("time", "memory"), ("s", "MiB"), zip(*costs, strict=True), strict=True):
        ratio = written(paired(values[1::2], values[::2]))
        print(f"{what} for 1,000 cases, over the {statistics.median(values[::2]):.1f} {unit} for 100: {ratio}")
