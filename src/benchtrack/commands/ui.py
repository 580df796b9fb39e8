"""`benchtrack ui` serves MLflow's UI on loopback."""

import contextlib
import os
import socket
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable

from benchtrack.runner.reaper import Reaper
from benchtrack.spec.errors import BadInput, WorkFailed
from benchtrack.spec.secrets import scrub
from benchtrack.system import interrupts
from benchtrack.tracking import keys
from benchtrack.tracking.lookup import IS_VARIANT, Lookup
from benchtrack.tracking.store import Store, ui_link

_HOST = "127.0.0.1"  # the UI has no login, so no other machine may reach it
_USUAL_PORT = 5000  # MLflow's own default
_START_LIMIT_S = 120


def _free_port(wanted: int | None) -> int:
    ports = [wanted] if wanted else [_USUAL_PORT, 0]
    for port in ports:
        with contextlib.suppress(OSError), socket.create_server((_HOST, port)) as probe:
            return probe.getsockname()[1]
    raise BadInput(f"--port: {wanted} is in use or not allowed; choose another, or leave it out")


def _answers(base: str) -> bool:
    try:
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{base}/health", timeout=2).close()
    except OSError:
        return False
    return True


def _landing_experiment(store: Store, experiment: str | None) -> str:
    """Returns the experiment that the link opens: that of the newest run, if there is one."""
    lookup = Lookup(store, experiment)
    if newest := store.search(lookup.experiments, IS_VARIANT, limit=1):
        return newest[0].info.experiment_id
    names = store.experiments()
    return next((one for one in lookup.experiments if names[one] == keys.DEFAULT_EXPERIMENT), lookup.experiments[0])


def serve(tracking_uri: str | None, experiment: str | None, port: int | None, show: Callable[[str], None]) -> None:
    """Serves the UI until it is interrupted. For a store that is a server, it only shows that server's link."""
    store = Store(tracking_uri, create=False)
    landing = _landing_experiment(store, experiment)
    if link := store.link(landing):
        show(link)
        return
    port = _free_port(port)
    base = f"http://{_HOST}:{port}"
    command = [sys.executable, "-m", "mlflow", "server", "--host", _HOST, "--port", str(port), "--workers", "1"]
    # The URI goes into the environment, since anyone can read a password in a command line.
    settings = {"MLFLOW_BACKEND_STORE_URI": store.uri_with_credentials, "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    with interrupts.caught() as signals, tempfile.TemporaryFile() as log:
        with Reaper() as reaper:
            server = reaper.start(command, os.environ | settings, stdout=log, stderr=log)
            try:
                deadline = time.monotonic() + _START_LIMIT_S
                while server.poll() is None and time.monotonic() < deadline and not _answers(base):
                    time.sleep(0.2)
                if _answers(base):
                    show(ui_link(base, landing))
                    server.wait()
            except KeyboardInterrupt:
                signals.dismiss()  # a signal is the normal end of this command
                return
        server.wait()
        log.seek(0)
        lines = log.read().decode(errors="replace").strip().splitlines()
        last = lines[-1] if lines else "it said nothing"
        raise WorkFailed(scrub(f"MLflow's UI stopped: {last}"))
