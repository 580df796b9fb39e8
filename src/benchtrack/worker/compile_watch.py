"""This module watches what torch.compile does during a case's samples, whoever asked for it."""

from collections.abc import Callable
from typing import Any

from benchtrack.instruments.runtimes.compilation import (
    compiled_so_far,
    count_graph_runs,
    fallback_notes,
    on_compile,
    tally,
)
from benchtrack.protocol import ClockState, RunMetadata
from benchtrack.spec.metric import COMPILED_SHARE


class CompileWatch:
    def __init__(self, tell_parent: Callable[[object], None]) -> None:
        self._tell_parent = tell_parent
        self._graphs_before_sampling = 0
        self._recorded_cuda_graphs = False

    def _started(self, details: Any) -> None:
        self._recorded_cuda_graphs |= "CUDAGRAPH_RECORDING" in str(details)
        self._tell_parent(ClockState("compiling"))

    def _ended(self, details: object) -> None:
        self._tell_parent(ClockState("running"))

    def listen(self) -> None:
        """Has the parent told of any compiling, which does not count against a sample's time limit."""
        on_compile(self._started, self._ended)

    def forget_graphs(self) -> None:
        """Lets go of the last case's graphs, which hold memory."""
        tally.restart()

    def start_sampling(self) -> None:
        self._graphs_before_sampling = compiled_so_far().graphs
        self._recorded_cuda_graphs = False
        count_graph_runs()
        tally.restart()

    def finish(self, findings: RunMetadata, device_kind: str) -> dict[str, float]:
        """Notes what changes the meaning of the samples' times, and returns the share of steps that ran compiled."""
        findings.notes += fallback_notes(device_kind)
        if compiled_so_far().graphs > self._graphs_before_sampling:
            findings.note("torch.compile compiled during timed samples; raise --warmup")
        if self._recorded_cuda_graphs:
            findings.note("CUDA graphs were recorded during timed samples, which slowed those; raise --warmup")
        if (share := tally.share()) is None:
            return {}
        if share < 1:
            findings.note(f"some of its timed steps ran eagerly; see {COMPILED_SHARE.name}")
        return {COMPILED_SHARE.name: share}
