"""One fork server for all the runs of a test process, since importing torch and transformers is most of a short run.

The workers are real. A test that changes what imports depend on gets a server of its own, as does every subprocess.
"""

import os
import sys
import textwrap
from unittest import mock

from benchtrack.runner import launcher as launching
from benchtrack.runner.launcher import Interpreter, Launcher

TORCH = Interpreter(sys.executable, "torch")
READ_AT_IMPORT = ("PYTHON", "PATH", "HF_", "TRANSFORMERS_", "OMP_", "MKL_", "CUDA_", "THP_", "CXX", "XDG_", "HOME")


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

def patched(runtime, main=serve.main):
    from benchtrack.instruments.interference import probe
    from benchtrack.instruments.runtimes import torch_devices

    probe.WARMUP = 0
    torch_devices.time_torch_probe = probe_once(torch_devices.time_torch_probe)
    exec(os.environ.get("WORKER_PATCH", ""), {})
    main(runtime)

def import_new(modules, import_all=fork_server._import):
    if not sys.modules.keys() >= set(modules):  # every round asks again, and looking through so many modules is slow
        with few_collections():  # not in the product, where it would move a small peak by most of a MiB
            import_all(modules)
        # Or each worker would end by unregistering the operators of all these libraries.
        weakref.finalize._registry.clear()

serve.main, fork_server._import = patched, import_new
fork_server.main(*sys.argv[2:])
"""


def patch_workers(monkeypatch, code):
    """The shared server's workers run it first. A sitecustomize.py would cost a server of its own."""
    monkeypatch.setenv("WORKER_PATCH", textwrap.dedent(code))


def read_at_import(environment):
    return {name: value for name, value in environment.items() if name.startswith(READ_AT_IMPORT)}


class SharedForkServer(Launcher):
    def __init__(self):
        super().__init__()
        self._environment = dict(os.environ)

    def _spawn(self, python, arguments, extra, **streams):
        with mock.patch.dict(os.environ, self._environment, clear=True), mock.patch.object(launching, "_BOOT", "-c"):
            return super()._spawn(python, [SERVER, *arguments], extra, **streams, cwd=self.scratch)

    def lend(self, monkeypatch):
        """To every other Launcher."""
        preload, ask = Launcher.preload, Launcher._ask

        def owner(launcher, interpreter):
            is_usual = interpreter == TORCH and read_at_import(os.environ) == read_at_import(self._environment)
            if is_usual and self._servers.get(TORCH, ...) is None:  # an interrupt has ended it
                del self._servers[TORCH]
            return self if is_usual and interpreter not in launcher._servers else launcher

        def ask_owner(launcher, interpreter, request, pipes=()):
            if (chosen := owner(launcher, interpreter)) is self and "environment" in request:
                changed = {name: value for name, value in os.environ.items() if self._environment.get(name) != value}
                changed.pop("MLFLOW_RUN_ID", None)
                request = request | {"environment": changed | request["environment"]}
            return ask(chosen, interpreter, request, pipes)

        monkeypatch.setattr(Launcher, "preload", lambda one, which, *rest: preload(owner(one, which), which, *rest))
        monkeypatch.setattr(Launcher, "_ask", ask_owner)
