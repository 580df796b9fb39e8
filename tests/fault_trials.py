"""Seeded faults in long commands: python tests/fault_trials.py 0-199

A trial runs one command in a git repository, strikes it once, and then recovers as the manual says. It prints what
went wrong, and exits with 1 if anything did. It needs Linux and `unshare`, for a small disk of its own.
"""

import contextlib
import functools
import glob
import itertools
import json
import os
import random
import re
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import psutil
import repos
from support import BENCHTRACK, MlflowServer, free_port, shell, write

from benchtrack.results.result_file import read_result_file

BENCH = """
    import os, time
    import lib

    def build(ms=1):
        open("data/weights.bin", "rb").close()
        if os.getcwd() != os.environ["WORKING_TREE"]:
            open("data/weights.bin", "ab").write(b"a commit's code writes to its data")

        def step():
            time.sleep(ms * lib.FACTOR / 1000)
            with open(os.environ["CALLS"], "a") as log:
                print(os.getpid(), ms, time.time(), file=log)

        return {"run": step, "evaluate": lambda: {"version": -lib.VERSION}}
"""
SUITE = """
    defaults: {workload: custom, target: bench.py, rounds: 2, samples: 2, warmup: 0, threads: 1, device: cpu}
    benchmarks: [{set: {ms: [1, 2]}}, {git_ref: [main~1, main]}, {set: {ms: 3}}]
"""
OPTIONS = "custom --target bench.py --samples 2 --warmup 0 --threads 1 --device cpu --check-output false"
ROUNDS = 2
COMMANDS = {
    "tune": f"tune {OPTIONS} --set ms=4,1,2,3 --margin 20%",
    "bisect": f"bisect main~4 main {OPTIONS} --rounds {ROUNDS} --metric version --format json",
    "refs": f"run {OPTIONS} --rounds {ROUNDS} --git-ref main~2,main,. --build-command true",
    "suite": "suite suite.yaml",
}
FAULTS = ("SIGINT", "SIGTERM", "SIGKILL", "disk", "server")
MOST_IN_A_ROUND = 4  # workers, whose round a strike may cut short
SHORTEST_START_S = 0.5  # until then Python has not started, and a signal simply ends it
LONGEST_S = 240


class Proxy:
    """Passes connections on to a server on loopback, and can go away with all of them."""

    def __init__(self, server_port):
        self.port, self._server_port, self._sockets = free_port(), server_port, []

    def open(self):
        self._sockets.append(listener := socket.create_server(("127.0.0.1", self.port)))
        threading.Thread(target=self._accept, args=[listener], daemon=True).start()

    def _accept(self, listener):
        with contextlib.suppress(OSError):
            while True:
                ends = listener.accept()[0], socket.create_connection(("127.0.0.1", self._server_port))
                self._sockets += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._pass_on, args=pair, daemon=True).start()

    def _pass_on(self, source, sink):
        with contextlib.suppress(OSError):
            while data := source.recv(2**16):
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def close(self):
        while self._sockets:
            with self._sockets.pop(0) as one, contextlib.suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)


class Ground:
    """What all trials share: a repository and an empty store to copy, and a server."""

    def __init__(self, folder, stack):
        self.folder, self._stack = folder, stack
        with contextlib.chdir(folder):
            repos.git("init", "--quiet", "--initial-branch=main", "repo")
            with contextlib.chdir("repo"):
                write(".gitignore", "__pycache__\ndata/\n")
                for place in range(5):
                    library = f"FACTOR = 15\nVERSION = {1 + (place >= 3)}\nPLACE = {place}\n"
                    repos.commit(str(place), {"bench.py": BENCH, "lib.py": library, "suite.yaml": SUITE})
                self.culprit = repos.git("rev-parse", "main~1")
                write("data/weights.bin", "weights")
        shell(sys.executable, "-c", f"import mlflow; mlflow.MlflowClient('sqlite:///{folder}/empty.db')", cwd=folder)
        self.seconds = functools.cache(self._time)

    @functools.cached_property
    def server(self):
        (folder := self.folder / "server").mkdir()
        shutil.copy(self.folder / "empty.db", folder / "mlflow.db")
        return self._stack.enter_context(MlflowServer(folder, f"sqlite:///{folder}/mlflow.db"))

    def _time(self, command):
        with Trial(self, f"unstruck-{command}", command, None, random.Random(0)) as trial:
            began = time.monotonic()
            assert trial.start(COMMANDS[command].split()).wait(LONGEST_S) == 0, trial.printed()
            return time.monotonic() - began


class Trial(contextlib.ExitStack):
    def __init__(self, ground, name, command, fault, generator):
        super().__init__()
        self.ground, self.command, self.fault, self.generator = ground, command, fault, generator
        self.folder, self.experiment = ground.folder / name, name
        self.disk, self.temporary = self.folder / "disk", self.folder / "tmp"
        for folder in (self.disk, self.temporary):
            folder.mkdir(parents=True)
        self.callback(shutil.rmtree, self.folder)
        if fault == "disk":
            shell("mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", self.disk)
            self.callback(shell, "umount", "--lazy", self.disk)
        self.repo = shutil.copytree(ground.folder / "repo", self.disk / "repo")
        if fault == "server":
            self.proxy = Proxy(int(ground.server.uri.rpartition(":")[2]))
            self.proxy.open()
            self.callback(self.proxy.close)
            self.database, self.uri = ground.folder / "server/mlflow.db", f"http://127.0.0.1:{self.proxy.port}"
        else:
            beside = generator.choice((self.disk, self.folder))
            self.database = shutil.copy(ground.folder / "empty.db", beside / "mlflow.db")
            self.uri = f"sqlite:///{self.database}"
        self.variables = {
            "MLFLOW_TRACKING_URI": self.uri,
            "MLFLOW_EXPERIMENT_NAME": name,
            "BENCHTRACK_CACHE_DIR": str(self.disk / "cache"),
            "BENCHTRACK_LOCK_DIR": str(self.folder),
            "TMPDIR": str(self.temporary),
            "WORKING_TREE": str(self.repo),
            "CALLS": str(self.folder / "calls"),
        }
        (self.folder / "calls").touch()

    def start(self, words):
        with (self.folder / "out").open("w") as out, (self.folder / "err").open("w") as err:
            options = {"cwd": self.repo, "env": os.environ | self.variables, "stdout": out, "stderr": err}
            process = subprocess.Popen([*BENCHTRACK, *map(str, words)], **options)
        self.callback(process.kill)
        return process

    def printed(self):
        return (self.folder / "out").read_text() + (self.folder / "err").read_text()

    def workers(self, after=0.0):
        """The ids of those that have measured. `tune` drops its winner's early rounds, so those do not count."""
        calls = [line.split() for line in (self.folder / "calls").read_text().splitlines()]
        return {pid for pid, ms, at in calls if float(at) > after and (self.command, ms) != ("tune", "1")}

    def result_files(self):
        own = (self.repo / ".benchtrack").rglob("*.json")
        return [file for file in (*own, *self.temporary.glob("benchtrack-results-*/*.json")) if is_result(file)]

    def ended_steps(self):
        """How many steps have ended so far. The last is followed by the recording."""
        if self.command == "suite":
            return len(list(self.repo.glob(".benchtrack/suites/*/*/*.done")))
        steps = len(re.findall(r"^(?:building|preparing|trying|racing|confirming)", self.printed(), re.M))
        finished = sum('"state": "finished"' in read_if_there(file) for file in self.result_files())
        return finished if self.command == "bisect" else steps + finished

    def wait_for_the_moment(self, process, is_aimed):
        if not is_aimed:
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(self.generator.uniform(SHORTEST_START_S, 0.9 * self.ground.seconds(self.command)))
            return
        step, delay_s = self.generator.randint(1, 3 if self.command == "suite" else 4), self.generator.random() ** 3 / 3
        while process.poll() is None and self.ended_steps() < step:
            time.sleep(0.003)
        time.sleep(delay_s)

    def strike(self, process):
        if self.fault == "disk":
            with contextlib.suppress(OSError), open(self.disk / "filler", "wb", buffering=0) as filler:
                while True:
                    filler.write(bytes(2**16))
        elif self.fault == "server":
            self.proxy.close()
        else:
            process.send_signal(getattr(signal, self.fault))

    def stored_runs(self):
        """Each has its status, its role, its number of metrics, and its results if the store has them."""
        query = """
            SELECT run_uuid, status, (SELECT value FROM tags WHERE tags.run_uuid = runs.run_uuid AND key = ?),
                (SELECT count(*) FROM latest_metrics WHERE latest_metrics.run_uuid = runs.run_uuid)
            FROM runs JOIN experiments USING (experiment_id) WHERE experiments.name = ?
        """
        with contextlib.closing(sqlite3.connect(self.database, timeout=60)) as database:
            rows = database.execute(query, ("benchtrack.role", self.experiment)).fetchall()
        for run_id, status, role, metrics in rows:
            roots = self.repo / "mlruns", self.ground.folder / "server/mlartifacts"
            files = [file for root in roots for file in root.glob(f"*/{run_id}/artifacts/result.json")]
            yield status, role, metrics, read_result_file(files[0]) if files and is_result(files[0]) else []

    def kept_rounds(self):
        """Each round that a file or the store has, with whether its run is complete."""
        stored = (run for _, role, _, runs in self.stored_runs() if role == "variant" for run in runs)
        kept = {}
        for run in (*(run for file in self.result_files() for run in read_result_file(file)), *stored):
            if (self.command, run.settings.get("set.ms")) != ("tune", 1):
                for index, samples in enumerate(run.cases[0].samples.get("latency_ms", ())):
                    if samples:
                        kept[run.key, index] = run.complete or kept.get((run.key, index), False)
        return kept

    def untrue_statuses(self, may_be_open):
        for status, role, metrics, runs in self.stored_runs():
            if status == "RUNNING":
                if not may_be_open:
                    yield f"a {role} is left RUNNING"
            elif status == "FAILED" and self.fault.startswith("SIG"):
                yield f"a {role} is FAILED after a signal"
            elif role in ("variant", "parent"):
                if self.command == "tune":
                    is_whole = any(run.tuned and run.tuned.is_confirmed for run in runs) or role == "variant"
                    is_whole &= all(run.state == "finished" for run in runs)
                else:
                    is_whole = all(run.rounds == ROUNDS for run in runs)
                if status == "FINISHED" and not (runs and is_whole):
                    yield f"a {role} is FINISHED, and not whole"
                if status != "FINISHED" and runs and all(run.state == "finished" for run in runs):
                    yield f"a {role} is {status}, and whole"
                if role == "variant" and any(run.measured for run in runs) and not metrics:
                    yield "a variant has no metrics"

    def left_behind(self):
        def processes():
            for process in psutil.process_iter():
                with contextlib.suppress(psutil.Error):
                    if process.environ().get("CALLS") == self.variables["CALLS"]:
                        yield f"the process {process.cmdline()} is left"

        def folders():
            scratch = self.temporary.glob("benchtrack-*")
            return (f"{one.name} is left" for one in scratch if "results" not in one.name and glob.glob(f"{one}/*"))

        deadline = time.monotonic() + 10
        while (found := [*processes(), *folders()]) and time.monotonic() < deadline:
            time.sleep(0.1)
        return found

    def repository(self):
        with contextlib.chdir(self.repo):
            return repos.snapshot(), repos.git("--no-optional-locks", "status", "--porcelain")

    def wrong_ending(self, code, struck_at, seconds):
        printed = self.printed()
        if "Traceback" in printed:
            yield "it printed a traceback"
        for file in re.findall(
            r"(?:^results:|results are in|benchtrack upload|result waits in) (\S+json)", printed, re.M
        ):
            if not (self.repo / file).exists():
                yield f"it names {file}, which does not exist"
        if not self.fault.startswith("SIG"):
            if code not in (0, 3):
                yield f"it ended with {code}"
            return
        number = getattr(signal, self.fault)
        was_ending = seconds < 2 and not self.workers(after=struck_at)
        if code not in (128 + number, -number) and not (code == 0 and was_ending):
            yield f"it ended with {code}"
        if len(self.workers(after=struck_at)) > MOST_IN_A_ROUND:
            yield "it measured on after the signal"

    def recover(self):
        """As the manual says: a search and a suite go on, and other results are uploaded."""
        if self.fault == "disk":
            (self.disk / "filler").unlink(missing_ok=True)
        elif self.fault == "server":
            self.proxy.open()
        if self.command in ("bisect", "suite"):
            words = [*COMMANDS[self.command].split(), *(["--resume"] if self.command == "suite" else [])]
        elif files := self.result_files():
            words = ["upload", *files]
        else:
            return
        if code := self.start(words).wait(LONGEST_S):
            yield f"the recovery ended with {code}"
        elif self.command == "bisect":
            answer = json.loads((self.folder / "out").read_text())
            if [one["commit"] for one in answer["commits"]] != [self.ground.culprit] or answer["skipped"]:
                yield f"the resumed search answers {answer}"

    def problems(self, is_aimed):
        before = self.repository()
        self.ground.seconds(self.command)
        process = self.start(COMMANDS[self.command].split())
        self.wait_for_the_moment(process, is_aimed)
        self.was_struck, struck_at = process.poll() is None, time.time()
        self.strike(process)
        self.code = process.wait(LONGEST_S)
        yield from self.wrong_ending(self.code, struck_at, time.time() - struck_at)
        yield from self.left_behind()
        self.said = self.printed()
        yield from self.untrue_statuses(may_be_open=self.fault not in ("SIGINT", "SIGTERM") and self.code != 0)
        kept, measured = self.kept_rounds(), len(self.workers())
        if len(kept) < measured - (MOST_IN_A_ROUND if self.code else 0):
            yield f"{len(kept)} of {measured} measured rounds are kept"

        yield from self.recover()
        yield from self.untrue_statuses(may_be_open=False)
        # A suite's benchmark that was cut short starts again.
        due = {one for one, is_complete in kept.items() if is_complete or self.command != "suite"}
        if lost := due - self.kept_rounds().keys():
            yield f"the recovery has lost {len(lost)} rounds"
        if self.repository() != before:
            yield "the repository has changed"


def is_result(file):
    return read_if_there(file).startswith('{"schema"') and read_if_there(file).endswith("\n")


def read_if_there(file):
    with contextlib.suppress(FileNotFoundError):
        return file.read_text()
    return ""


def run_trial(ground, seed):
    """Any 40 seeds in a row have each command with each fault, at a random moment and aimed between steps."""
    kinds = list(itertools.product((True, False), FAULTS, COMMANDS))
    is_aimed, fault, command = kinds[seed % len(kinds)]
    with Trial(ground, f"trial-{seed}", command, fault, random.Random(seed)) as trial:
        problems = list(trial.problems(is_aimed))
        moment = ("aimed" if is_aimed else "at random") if trial.was_struck else "too late"
        print(f"{seed}: {command}, {fault} {moment}, exit {trial.code}: {'; '.join(problems) or 'ok'}", flush=True)
        if problems:
            print(trial.said, "and in the recovery:", trial.printed(), sep="\n", flush=True)
    return not problems


def main(seeds):
    os.environ.update(MLFLOW_DISABLE_TELEMETRY="true", HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
    if "HAS_OWN_MOUNTS" not in os.environ:
        command = ["unshare", "--map-root-user", "--mount", sys.executable, *sys.argv]
        os.execvpe(command[0], command, os.environ | {"HAS_OWN_MOUNTS": "1"})
    with tempfile.TemporaryDirectory(prefix="faults-") as folder, contextlib.ExitStack() as stack:
        ground = Ground(Path(folder).resolve(), stack)
        passed = [run_trial(ground, seed) for seed in seeds]
    print(f"{sum(passed)} of {len(passed)} trials passed")
    sys.exit(not all(passed))


def parse_seeds(text):
    ranges = (part.partition("-") for part in text.split(","))
    return [seed for first, _, last in ranges for seed in range(int(first), int(last or first) + 1)]


if __name__ == "__main__":
    main(parse_seeds(sys.argv[1]))
