"""One fork server of each runtime for all the runs of a test process, since importing is most of a short run.

The workers are real. A test that changes what imports depend on gets a server of its own, as does every subprocess.
"""

import copy
import os
import sys
import textwrap
from types import SimpleNamespace
from unittest import mock

from benchtrack.runner import launcher as launching
from benchtrack.runner.launcher import Launcher

READ_AT_IMPORT = ("PYTHON", "PATH", "HF_", "TRANSFORMERS_", "OMP_", "MKL_", "CUDA_", "THP_", "CXX", "XDG_", "HOME")
SET_BY_MOST_TESTS = ("PYTEST_", "MLFLOW_", "BENCHTRACK_")  # and no survey or probe reads them


SERVER = """
import os, sys, weakref
del sys.path[0]
from benchtrack.instruments.imports import few_collections
from benchtrack.worker import fork_server, serve

# Its import fixes the folder of the precompiled headers. In a worker that is the run's own, and is filled anew.
fork_server._MODULES["torch"].append("torch._inductor.compile_fx")

def probe_once(time_probe):
    # The control probe would be half of a tiny run. Runs in a subprocess still time it in full.
    return lambda device, cores, count: time_probe(device, cores, 1) * count

def briefly(measure_ceilings):
    # Each count of threads gets the fewest passes.
    return lambda device, counts, seconds: [measure_ceilings(device, [threads], 0)[0] for threads in counts]

def patched(runtime, main=serve.main):
    if runtime != "torch":
        return main(runtime)
    from benchtrack.instruments.interference import probe
    from benchtrack.instruments.roofline import ceilings
    from benchtrack.instruments.runtimes import torch_devices

    probe.WARMUP = 0
    torch_devices.time_torch_probe = probe_once(torch_devices.time_torch_probe)
    ceilings.measure_ceilings = briefly(ceilings.measure_ceilings)
    exec(os.environ.get("WORKER_PATCH", ""), {})
    main(runtime)

def fill_caches():
    # Each worker would fill them anew, which takes longer than loading a tiny model.
    if "torch" in sys.modules:
        import threadpoolctl
        from benchtrack.instruments.runtimes.thread_pools import ThreadPools

        threadpoolctl.ThreadpoolController()
        ThreadPools._threadpoolctl = threadpoolctl
    if mappings := sys.modules.get("transformers.conversion_mapping"):
        mappings.get_checkpoint_conversion_mapping("llama")

def import_new(modules, import_all=fork_server._import):
    if not sys.modules.keys() >= set(modules):  # every round asks again, and looking through so many modules is slow
        with few_collections():  # not in the product, where it would move a small peak by most of a MiB
            import_all(modules)
            fill_caches()
            import_all([])  # to record and freeze what that has added
        # Or each worker would end by unregistering the operators of all these libraries.
        weakref.finalize._registry.clear()

serve.main, fork_server._import = patched, import_new
fork_server.main(*sys.argv[2:])
"""


def patch_workers(monkeypatch, code):
    """The shared server's torch workers run it first. A sitecustomize.py would cost a server of its own."""
    monkeypatch.setenv("WORKER_PATCH", textwrap.dedent(code))


def read_at_import(environment):
    return {name: value for name, value in environment.items() if name.startswith(READ_AT_IMPORT)}


class RememberedWorker:
    """Stands for a worker that surveys or probes the machine. Only a request that is new gets a real one.

    These would be half of all the workers. Runs with a patch, or with a server of their own, start them all.
    """

    def __init__(self, start, replies):
        self._start = start
        self._replies = replies

    def call(self, request):
        if repr(request) not in self._replies:
            worker = self._start()
            try:
                self._replies[repr(request)] = worker.call(request)
            finally:
                worker.kill()
        return copy.deepcopy(self._replies[repr(request)])

    def watch_interference(self):
        return SimpleNamespace(begin=lambda: None, end=lambda: None)

    def kill(self):
        pass


class SharedForkServer(Launcher):
    def __init__(self):
        super().__init__()
        self._environment = dict(os.environ)
        self._replies = {}  # by interpreter and environment

    def _spawn(self, python, arguments, extra, **streams):
        with mock.patch.dict(os.environ, self._environment, clear=True), mock.patch.object(launching, "_BOOT", "-c"):
            return super()._spawn(python, [SERVER, *arguments], extra, **streams, cwd=self.scratch)

    def lend(self, monkeypatch):
        """To every other Launcher."""
        preload, ask, start = Launcher.preload, Launcher._ask, Launcher.start

        def owner(launcher, interpreter):
            imports_alike = read_at_import(os.environ) == read_at_import(self._environment)
            is_usual = interpreter.python == sys.executable and imports_alike
            if is_usual and self._servers.get(interpreter, ...) is None:  # an interrupt has ended it
                del self._servers[interpreter]
            return self if is_usual and interpreter not in launcher._servers else launcher

        def ask_owner(launcher, interpreter, request, pipes=()):
            if (chosen := owner(launcher, interpreter)) is self and "environment" in request:
                changed = {name: value for name, value in os.environ.items() if self._environment.get(name) != value}
                changed.pop("MLFLOW_RUN_ID", None)
                request = request | {"environment": changed | launcher._reaper.variables | request["environment"]}
            return ask(chosen, interpreter, request, pipes)

        def start_or_remember(launcher, interpreter, device, environment=None):
            is_variant = environment is not None
            is_usual = device == "cpu" and "WORKER_PATCH" not in os.environ and owner(launcher, interpreter) is self
            if is_variant or not is_usual:
                return start(launcher, interpreter, device, environment)
            variables = frozenset(item for item in os.environ.items() if not item[0].startswith(SET_BY_MOST_TESTS))
            replies = self._replies.setdefault((interpreter, variables), {})
            return RememberedWorker(lambda: start(launcher, interpreter, device), replies)

        monkeypatch.setattr(Launcher, "start", start_or_remember)
        monkeypatch.setattr(Launcher, "preload", lambda one, which, *rest: preload(owner(one, which), which, *rest))
        monkeypatch.setattr(Launcher, "_ask", ask_owner)
