"""Imports torch once and forks each round's worker from that: milliseconds in place of seconds.

It must never compute or touch a GPU. A child of a process whose thread pool has run hangs, and one
of a process that has started CUDA cannot use it.
"""

import contextlib
import gc
import importlib
import json
import os
import socket
from typing import Any

from benchtrack.worker import serve


def _import(modules: list[str]) -> None:
    for name in modules:
        # The worker that needs the module will meet the error again, and report it.
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    # Frozen objects are not scanned, so a child neither copies their pages nor pauses for them.
    gc.freeze()


def _fork(control: socket.socket, pipes: list[int], environment: dict[str, str]) -> int:
    if pid := os.fork():
        # Set on both sides, so that the group exists before either goes on.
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
        os.environ.update(environment)
        serve.main()
    finally:
        os._exit(1)


def main(descriptor: str) -> None:
    control = socket.socket(fileno=int(descriptor))
    control.set_inheritable(False)
    _import(["benchtrack.worker.steps"])
    while True:
        data, pipes, _, _ = socket.recv_fds(control, 2**16, 3)
        if not data:
            os._exit(0)
        request = json.loads(data)
        answer: Any = None
        if "preload" in request:
            # torchao starts CUDA when it is imported, and from here on only CPU workers are forked.
            os.environ.update(request["environment"])
            _import(request["preload"])
        elif "wait" in request:
            answer = os.waitstatus_to_exitcode(os.waitpid(request["wait"], 0)[1])
        else:
            answer = _fork(control, pipes, request["environment"])
        control.send(json.dumps(answer).encode())
