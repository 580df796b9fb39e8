"""What torch.compile does during a case's samples, whoever asked for it."""

from collections.abc import Callable
from typing import Any

from benchtrack.instruments.profiling.compilation import (
    compiled_so_far,
    count_graph_runs,
    on_compile,
    shortcomings,
    tally,
)
from benchtrack.protocol import Clock, Findings
from benchtrack.spec.metric import COMPILED_SHARE


class CompileWatch:
    def __init__(self, tell_parent: Callable[[object], None]) -> None:
        self._tell_parent = tell_parent
        self._graphs, self._recorded = 0, False

    def _started(self, details: Any) -> None:
        self._recorded |= "CUDAGRAPH_RECORDING" in str(details)
        self._tell_parent(Clock("compiling"))

    def _ended(self, details: object) -> None:
        self._tell_parent(Clock("running"))

    def listen(self) -> None:
        """Before each sample, since compiling does not count against its time limit."""
        on_compile(self._started, self._ended)

    def forget_graphs(self) -> None:
        """Before a case, since those of the last one hold memory."""
        tally.restart()

    def start_sampling(self) -> None:
        self._graphs, self._recorded = compiled_so_far().graphs, False
        count_graph_runs()
        tally.restart()

    def finish(self, findings: Findings, device_kind: str) -> dict[str, float]:
        """Right after the samples. Notes what changes the meaning of their times, and gives its figure."""
        findings.notes += shortcomings(device_kind)
        if compiled_so_far().graphs > self._graphs:
            findings.note("torch.compile compiled during timed samples; raise --warmup")
        if self._recorded:
            findings.note("CUDA graphs were recorded during timed samples, which slowed those; raise --warmup")
        if (share := tally.share()) is None:
            return {}
        if share < 1:
            findings.note(f"some of its timed steps ran eagerly; see {COMPILED_SHARE.name}")
        return {COMPILED_SHARE.name: share}
