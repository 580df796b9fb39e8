"""The fork server imports a runtime's libraries once, and forks each round's worker from that.

A worker then starts in milliseconds in place of seconds.

The server must never compute or touch a GPU. A child of a process whose thread pool has run hangs, and
one of a process that has started CUDA cannot use it.
"""

import contextlib
import gc
import importlib
import json
import os
import socket
import traceback
import weakref
from typing import Any

from benchtrack.instruments.imports import record_inherited_libraries
from benchtrack.spec.workload import RuntimeName
from benchtrack.worker import serve

_MODULES = {
    "python": [],
    "numpy": ["numpy.random"],
    "torch": ["numpy.random", "benchtrack.instruments.runtimes.torch_devices"],
}


def _import(modules: list[str]) -> None:
    for name in modules:
        # The worker that needs the module will meet the error again, and report it.
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    record_inherited_libraries()
    # What the libraries have made here is not a worker's to clean up. torch's would be most of a worker's exit.
    for finalizer in list(weakref.finalize._registry):  # type: ignore[attr-defined]
        finalizer.atexit = False
    # Frozen objects are not scanned, so a child neither copies their pages nor pauses for them.
    gc.freeze()


def _fork(control: socket.socket, pipes: list[int], request: dict[str, Any], runtime: RuntimeName) -> int:
    """Starts a worker in a process group of its own, with these pipes as its standard streams. Returns its id."""
    if pid := os.fork():
        # Parent and child both set it, so that the group exists before either goes on.
        with contextlib.suppress(OSError):
            os.setpgid(pid, pid)
        for pipe in pipes:
            os.close(pipe)
        return pid
    try:
        os.setpgid(0, 0)
        control.close()
        for number, pipe in enumerate(pipes):
            os.dup2(pipe, number)
            os.close(pipe)
        os.environ.update(request["environment"])
        os.chdir(request["folder"])
        serve.main(runtime)
    except Exception:
        traceback.print_exc()
    os._exit(1)


def main(runtime: RuntimeName, descriptor: str) -> None:
    control = socket.socket(fileno=int(descriptor))
    control.set_inheritable(False)
    _import(_MODULES[runtime])
    while True:
        data, pipes, _, _ = socket.recv_fds(control, 2**16, 3)
        if not data:
            os._exit(0)
        request = json.loads(data)
        if "preload" in request:
            _import(request["preload"])
        elif "wait" in request:
            control.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(request["wait"], 0)[1]))
        else:
            control.send(b"%d" % _fork(control, pipes, request, runtime))
