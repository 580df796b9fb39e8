"""Passes on how far a download from the Hub is. A worker cannot draw a bar, since its output goes to a log."""

import io
import threading
from collections.abc import Callable
from typing import Any

from tqdm import tqdm


def reporting_bar(report: Callable[[int, int], None]) -> type[tqdm]:
    """Returns a `tqdm_class` for huggingface_hub, which reports the bytes that are done, and their total."""

    class ReportingBar(tqdm):  # type: ignore[misc]
        monitor_interval = 0  # no thread of tqdm's may report after the download
        most_done = 0  # one bar counts the bytes received, and another those written

        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"file": io.StringIO(), "disable": False})

        def display(self, *arguments: Any, **options: Any) -> bool:
            if self.unit == "B" and self.total and self.n > ReportingBar.most_done:
                ReportingBar.most_done = self.n
                report(min(int(self.n), int(self.total)), int(self.total))
            return True

        def close(self) -> None:
            self.disable = True  # a bar that is collected much later would report once more

    ReportingBar.set_lock(threading.RLock())  # it is held while a bar reports; tqdm's own lock starts a process
    return ReportingBar
