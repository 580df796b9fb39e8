"""What the tests share: ways to call benchtrack, made-up results, and a real MLflow server."""

import contextlib
import glob
import itertools
import json
import os
import random
import signal
import socket
import string
import subprocess
import sys
import tempfile
import textwrap
import time
import urllib.request
import uuid
from dataclasses import dataclass, replace
from pathlib import Path
from unittest import mock

import psutil
import pytest

from benchtrack.analysis.comparison import compare_runs
from benchtrack.cli.main import main
from benchtrack.instruments.environment import user_name
from benchtrack.results.codec import group_fields
from benchtrack.results.result import CaseResult, ControlProbes, Identity, Invocation, Origin, RunResult, Sampling
from benchtrack.results.result_file import ResultFile, read_result_file
from benchtrack.spec.identity import fingerprint
from benchtrack.stats.summary import typical
from benchtrack.workloads.registry import find_workload

PROJECT = Path(__file__).parents[1]
EXAMPLES = PROJECT / "examples"
BIN = Path(sys.executable).parent
BENCHTRACK = [sys.executable, "-m", "benchtrack"]
SMOL_LM = "HuggingFaceTB/SmolLM2-135M-Instruct"
VOCABULARY = 4096  # of `tiny_model`
ONCE = ("--rounds", "1", "--samples", "1", "--warmup", "0", "--threads", "1", "--device", "cpu")
# This is one probe of `serve`. Its requests queue for so long that a busy machine does not make the client the limit.
BURST = ("--rates", 200, "--samples", 20, "--rounds", 1, "--context-length", 64, "--max-new-tokens", 24)
TWICE = ("--rounds", "2", *ONCE[2:])

SLEEPER = """
    import time

    def build(ms=12):
        return lambda: time.sleep(ms / 1000)
"""
WAITER = """
    import os, time

    def build():
        open("began", "w")
        while not os.path.exists("go"):
            time.sleep(0.02)
        return lambda: None
"""


def need(found, what):
    """CI installs everything, so there a missing program is a failure."""
    if not found:
        (pytest.fail if os.environ.get("BENCHTRACK_TESTS_NEED_ALL") else pytest.skip)(f"needs {what}")
    return found


def write(name, text):
    (path := Path(name).absolute()).parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text), encoding="utf-8")
    # Python's bytecode cache misses an edit of the same length within one second, and only tests are that quick.
    for cached in path.parent.glob(f"__pycache__/{glob.escape(path.stem)}.*.pyc"):
        cached.unlink()
    return path


@dataclass
class Done:
    code: int
    out: str
    err: str

    def json(self):
        return json.loads(self.out)


class Cli:
    """The command line within this process, which saves importing MLflow each time."""

    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *words, code=0):
        self._capsys.readouterr()
        with pytest.raises(SystemExit) as stop:
            main([str(word) for word in words])
        done = Done(stop.value.code or 0, *self._capsys.readouterr())
        assert done.code in (code if isinstance(code, tuple) else [code]), done.err
        return done

    def measure(self, *words, code=0, saves_pictures=False):
        """The runs of `benchtrack run`, unrecorded. Its pictures are drawn, but saving them is slow."""
        with contextlib.nullcontext() if saves_pictures else mock.patch("benchtrack.report.pictures.save"):
            self.last = self("run", *words, "--no-track", "--output", "out.json", code=code)
        assert "could not be drawn" not in self.last.err, self.last.err
        return runs_in("out.json")

    def refusal(self, *words):
        (line,) = [
            line for line in self(*words, code=2).err.splitlines() if not line.startswith(("preparing", "downloading"))
        ]
        assert line.startswith("error: ")
        return line


def runs_in(path):
    return json.loads(Path(path).read_text())["runs"]


def cases_of(run):
    return {case["name"]: case for case in run["cases"]}


def artifacts_of(run, output="out"):
    return Path(f"{output}.artifacts", f"{run['invocation']}-{run['position']}")


def shell(*words, code=0, **options):
    done = subprocess.run([str(word) for word in words], capture_output=True, text=True, timeout=900, **options)
    assert done.returncode == code, done.stdout + done.stderr
    return Done(done.returncode, done.stdout, done.stderr)


def upload_at_once(files):
    """Gives the exit codes. The processes are forks of one that has imported MLflow, so they really do race."""
    code = """
        import multiprocessing, sys
        import mlflow.store.tracking.sqlalchemy_store
        from benchtrack.cli.main import main

        forking = multiprocessing.get_context("fork")
        writers = [forking.Process(target=main, args=[["upload", file]]) for file in sys.argv[1:]]
        for writer in writers:
            writer.start()
        for writer in writers:
            writer.join()
        print([writer.exitcode for writer in writers])
    """
    return json.loads(shell(sys.executable, "-c", textwrap.dedent(code), *files).out.splitlines()[-1])


def wait_for(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def have_ended(processes):
    def ended(process):
        with contextlib.suppress(psutil.NoSuchProcess):
            return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
        return True

    return wait_for(lambda: all(map(ended, processes)), 30)


def all_runs(client):
    experiments = [experiment.experiment_id for experiment in client.search_experiments()]
    return client.search_runs(experiments, order_by=["attributes.start_time"])


GROUPS = {
    "invocation": Invocation,
    "origin": Origin,
    "identity": Identity,
    "sampling": Sampling,
    "probes": ControlProbes,
}
_clock = itertools.count(1_700_000_000_000, 1000)


def made_up(name="run", ms=100.0, noise=0.002, rounds=5, cases=("default",), probe=10.0, seed=0, **fields):
    """A result of `custom` whose true latency is known. `fields` are named as in result.json."""
    generator, now = random.Random(f"{name}{seed}"), next(_clock)
    results = []
    for case in cases:
        levels = [ms * generator.lognormvariate(0, noise) for _ in range(rounds)]
        samples = {"latency_ms": [[level] * 3 for level in levels], "peak_memory_mib": [[500.0]] * rounds}
        results.append(CaseResult(case, "ok", None, {key: typical(value) for key, value in samples.items()}, samples))
    defaults = {
        "invocation": uuid.uuid4().hex,
        "config": {"device": "cpu", "threads": 1, "set.name": name},
        "environment": {"cpu_model": "a CPU", "probe": "cpu-1"},
        "settings_id": fingerprint(name),
        "variant_id": fingerprint(name),
        "user": user_name(),
        "state": "finished",
        "started_ms": now,
        "updated_ms": now + 500,
        "definitions": list(find_workload("custom").metrics),
    }
    grouped = group_fields(defaults | {"probe_ms": [[probe]] * rounds} | fields)
    for group, record in GROUPS.items():
        grouped[group] = record(**grouped[group])
    return RunResult("custom", name, cases=results, rounds=rounds, **grouped)


def together(*runs):
    """As the variants of one invocation that took turns."""
    for position, run in enumerate(runs):
        run.invocation = replace(runs[0].invocation, name="together")
        run.sampling = replace(run.sampling, method="turns")
        run.position = position
        run.started_ms = runs[0].started_ms
    return runs


def upload(cli, *runs, options=()):
    """Returns their run ids."""
    ResultFile(path := Path(f"{runs[0].invocation.id}.json"), runs).save()
    lines = cli("upload", path, *options).out.splitlines()
    return [line.partition(": stored as run ")[2][:32] for line in lines if ": stored as run " in line]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class MlflowServer:
    """On loopback, with proxied artifacts."""

    def __init__(self, folder, backend, options=(), environment=None):
        self._folder, port = folder, free_port()
        self.uri = f"http://127.0.0.1:{port}"
        self._command = [sys.executable, "-m", "mlflow", "server", "--host", "127.0.0.1", "--port", str(port)]
        self._command += ["--workers", "1", "--backend-store-uri", backend, *options]
        self._environment = {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false", **(environment or {})}

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        with contextlib.suppress(OSError), urllib.request.urlopen(f"{self.uri}/health", timeout=2):
            return True
        return False

    def __enter__(self):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("MLFLOW_TRACKING")}
        with (self._folder / "log").open("ab") as log:
            options = {"cwd": self._folder, "stdout": log, "stderr": log, "start_new_session": True}
            self._process = subprocess.Popen(self._command, env=environment | self._environment, **options)
        try:
            wait_for(self._answers)
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def __exit__(self, *error):
        self.kill()


def compared_rows(file="out.json"):
    """By metric: the second run of a result file against the first, where they have one case."""
    return {row.metric.name: row for row in compare_runs(*read_result_file(Path(file))[:2]).rows}


@contextlib.contextmanager
def real_server(*command):
    """On loopback. Gives its URL."""
    port = free_port()
    words = [*map(str, command), "--host", "127.0.0.1", "--port", str(port)]
    with open(f"server-{port}.log", "w+") as log, subprocess.Popen(words, stdout=log, stderr=log) as server:

        def answers():
            assert server.poll() is None, Path(log.name).read_text()
            with contextlib.suppress(OSError), urllib.request.urlopen(f"http://127.0.0.1:{port}/health", timeout=2):
                return True
            return False

        try:
            wait_for(answers)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def small_tokenizer(size):
    """SmolLM's, cut to its commonest tokens. The whole one takes longer to load than a tiny model takes to run."""
    import transformers

    whole = transformers.AutoTokenizer.from_pretrained(SMOL_LM)
    saved = json.loads(whole.backend_tokenizer.to_str())
    numbers = saved["model"]["vocab"]
    letters = whole.tokenize(" " + " ".join(string.ascii_lowercase))  # one token each, as in every real vocabulary
    others = sorted(numbers.keys() - letters, key=numbers.get)[: size - len(letters)]
    vocabulary = {token: number for number, token in enumerate(others + letters)}
    merges = [pair for pair in saved["model"]["merges"] if {*pair, "".join(pair)} <= vocabulary.keys()]
    saved["model"] |= {"vocab": vocabulary, "merges": merges}
    with tempfile.TemporaryDirectory() as folder:
        whole.save_pretrained(folder)
        Path(folder, "tokenizer.json").write_text(json.dumps(saved))
        return transformers.AutoTokenizer.from_pretrained(folder)


def parts_of_characters(tokenizer):
    texts = tokenizer.batch_decode([[token] for token in range(len(tokenizer))])
    return [token for token, text in enumerate(texts) if "\N{REPLACEMENT CHARACTER}" in text]
