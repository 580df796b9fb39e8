"""Gives each call to a remote store a time limit. A database's driver has none, and cannot be interrupted."""

import contextvars
import functools
import threading
import time
from collections.abc import Callable
from concurrent import futures
from typing import Any, TypeVar

from benchtrack.spec.time_limits import QUERY_LIMIT_S, SETUP_LIMIT_S
from benchtrack.system import interrupts

_PATIENCE_AFTER_A_SIGNAL_S = 10  # the results are in their file by then, and can be uploaded later

Result = TypeVar("Result")


def within(limit_s: float, call: Callable[[], Result]) -> Result:
    """Raises TimeoutError when the call has not returned in time, and leaves it behind in its thread."""
    outcome: futures.Future[Result] = futures.Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except BaseException as error:
            outcome.set_exception(error)

    # Python would wait for an executor's thread at its exit.
    threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True).start()
    began = time.monotonic()
    while not futures.wait([outcome], min(limit_s, _PATIENCE_AFTER_A_SIGNAL_S)).done:
        waited_s = time.monotonic() - began
        if waited_s >= limit_s or interrupts.was_received():
            raise TimeoutError(f"it did not answer within {waited_s:.0f} s")
    return outcome.result()


class LimitedClient:
    """Wraps an MlflowClient, and gives each of its calls a time limit."""

    def __init__(self, connect: Callable[[], Any]) -> None:
        self._client = within(QUERY_LIMIT_S, connect)

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._client, name)
        if not callable(member):
            return member
        moves_files = "artifact" in name or name == "create_model_version"  # Unity Catalog gets a copy of them
        limit_s = SETUP_LIMIT_S if moves_files else QUERY_LIMIT_S
        return lambda *arguments, **named: within(limit_s, functools.partial(member, *arguments, **named))
