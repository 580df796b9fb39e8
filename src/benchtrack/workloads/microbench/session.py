"""Times one recipe on each shape, eager and compiled."""

import contextlib
import functools
from typing import Any

import torch

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.profiled import Profiled
from benchtrack.instruments.runtimes import library_warnings
from benchtrack.instruments.runtimes.looping import Loop
from benchtrack.instruments.tensors import count_non_finite
from benchtrack.models import compiler, quantize, recipes, weights
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import Status
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.values import MIB
from benchtrack.text.numerals import duration
from benchtrack.workloads.microbench.model_types import BLOCK, Cost, Shape, element_bytes
from benchtrack.workloads.microbench.shapes import as_shape, shape_name
from benchtrack.workloads.microbench.treatment import Treated, build_treated
from benchtrack.workloads.microbench.variants import MicrobenchSettings, each_once
from benchtrack.workloads.session import Session

_DEFAULT_ROWS = (1, 256)
_SURELY_QUICK_FLOPS_PER_S = 1e9
_LONG_ROUND_S = 600


class MicrobenchSession(Session):
    settings: MicrobenchSettings

    @property
    def _dtype(self) -> torch.dtype:
        return getattr(torch, self.settings.dtype)

    def _layer_shapes(self, model: str) -> list[Shape]:
        from benchtrack.models import hub
        from benchtrack.models.loading import ModelFolder

        folder = hub.find_checkpoint(model, None, self.untimed, weights=False, flag="--shapes", adapters=True).folder
        built = ModelFolder(folder, trust_remote_code=False, purpose="layers").build("meta", "float32")
        return [(m, k, n) for k, n in weights.layer_widths(built) for m in self.settings.rows or _DEFAULT_ROWS]

    def resolve(self) -> Resolution:
        shapes: dict[str, Shape] = {}
        for name in self.settings.shapes:
            found = [shape] if (shape := as_shape(name)) else self._layer_shapes(name)
            shapes |= {shape_name(shape): shape for shape in found}
        cases = {name: shapes[name] for name in each_once(list(shapes), self.settings.model_type)}
        if self.settings.compile:
            self.findings.config["compile_mode"] = self.settings.compile_mode or "default"
        try:
            quantize.check_recipe(self.settings.quant, self.settings.sparsity, self.device.name, self._dtype)
        except Unsupported as error:
            return Resolution(cases, refused=dict.fromkeys(cases, ("unsupported", str(error))))
        room = self.device.room_mib(self.settings.memory_limit)
        refusals = {name: self._refusal(shape, room) for name, shape in cases.items()}
        self._warn_of_hours([shape for name, shape in cases.items() if not refusals[name]])
        return Resolution(cases, refused={name: refusal for name, refusal in refusals.items() if refusal})

    @functools.cached_property
    def _best_flops_per_s(self) -> float:
        """Of a product in float32, or in this dtype where that is quicker. Low precision is given 4 times more."""
        rates = []
        for dtype in {self._dtype, torch.float32}:
            matrix = torch.ones(1024, 1024, device=self.device.name, dtype=dtype)
            loop = Loop(functools.partial(torch.nn.functional.linear, matrix, matrix), self.device)
            rates.append(2 * 1024**3 / min(loop.call_ms() for _ in range(3)) * 1000)
        return max(rates) * (1 if self.settings.quant == recipes.NONE else 4)

    def _refusal(self, shape: Shape, room_mib: float | None) -> tuple[Status, str] | None:
        """The reasons leave out what differs from moment to moment, so that the report can say each once."""
        cost, timeout = Cost.of(self.settings.model_type, shape), self.settings.timeout
        if room_mib and (needed := cost.least_mib(self.settings.dtype)) > room_mib:
            return "oom", f"not tried: it needs at least {needed:,.0f} MiB, which are not available"
        if self._least_seconds_beyond(2 * timeout, cost.flops):
            return "timeout", "not tried: one call would outlast --timeout on this CPU"
        return None

    def _least_seconds_beyond(self, limit_s: float, flops: float) -> float | None:
        """What this work takes a CPU at the least, where that is beyond the limit."""
        may_be_slow = self.device.kind == "cpu" and flops > limit_s * _SURELY_QUICK_FLOPS_PER_S
        return seconds if may_be_slow and (seconds := flops / self._best_flops_per_s) > limit_s else None

    def _warn_of_hours(self, shapes: list[Shape]) -> None:
        """A file that was written for a GPU can keep a CPU busy for days."""
        calls = (self.settings.warmup + self.settings.samples) * (2 if self.settings.compile else 1)
        flops = calls * sum(Cost.of(self.settings.model_type, shape).flops for shape in shapes)
        if seconds := self._least_seconds_beyond(_LONG_ROUND_S, flops):
            self.findings.note(
                f"each round takes {duration(seconds)} or more on this CPU; "
                "a lower --timeout, such as 1, leaves out the shapes that take longer than that for one call"
            )

    def setup(self) -> None:
        library_warnings.collect()
        torch.set_grad_enabled(False)
        quantize.require_library(self.settings.quant)
        self.findings.metrics["cache_mib"] = self.device.cache_mib()
        self._loops: dict[str, Loop] = {}
        self._treated: Treated | None = None
        if self.settings.compile:
            self.findings.config |= compiler.tune_for_recipes(self.device.kind)
            # A process's first kernel also pays for the compiler's start, checks and headers, which are no shape's.
            with contextlib.suppress(Exception):
                compiler.require_compiler(self.device.kind)
                torch.compile(lambda values: values.sin() + 1)(torch.ones(64, device=self.device.name))
        super().setup()

    def prepare(self, case: Any) -> None:
        settings = self.settings
        self._loops, self._treated = {}, None
        if settings.compile:
            torch.compiler.reset()  # the last case's graphs hold memory
        self.device.release()
        self._cost = Cost.of(settings.model_type, case)
        if self.device.kind == "cpu" and self._cost.least_mib(settings.dtype) > (self.device.free_mib() or 2**60):
            raise MemoryError("too little memory is free for this shape")
        torch.manual_seed(settings.seed)
        recipe = settings.quant, settings.sparsity
        self._treated = treated = build_treated(settings.model_type, case, *recipe, self.device.name, self._dtype)
        _, k, n = case
        rows = treated.inputs.numel() // k
        if caveat := quantize.kernel_caveat(settings.quant, self.device.name, rows, (k, n)):
            self.findings.note(f"{shape_name(case)}: {caveat}")
        converted, layers = treated.coverage
        if 0 < converted < layers:
            self.findings.note(f"{shape_name(case)}: only {converted} of {layers} layers are converted")
        self.findings.config |= quantize.describe_4bit_kernel(treated.model)
        self._weights_mib = weights.weights_mib(treated.model)
        self._facts: Figures = {"sqnr_db": treated.sqnr_db, "weights_mib": self._weights_mib}
        self._facts |= {"quantized_layers": converted, "quantizable_layers": layers}
        self._loops["eager"] = Loop(functools.partial(treated.model, treated.inputs), self.device)
        if settings.compile:
            try:
                self._compile(treated, rows)
            except Exception as error:
                if is_out_of_memory(error):
                    raise
                self.findings.note(f"{shape_name(case)}: only eager, since compiling failed: {one_line(error, 200)}")

    @property
    def _has_cuda_graphs(self) -> bool:
        return compiler.uses_cuda_graphs(self.settings.compile_mode, self.device.kind)

    def _compile(self, treated: Treated, rows: int) -> None:
        compiler.require_compiler(self.device.kind)
        quantize.check_compilable(self.settings.quant, self.device.name, rows)
        mode = self.settings.compile_mode or "default"
        call = functools.partial(torch.compile(treated.model, mode=mode, fullgraph=True, dynamic=False), treated.inputs)
        self._facts |= compiler.compile_case(call, self._has_cuda_graphs).as_metric()
        self._loops["compiled"] = Loop(call, self.device, is_compiled=True)

    def sample(self) -> Figures:
        cost, figures = self._cost, {}
        moved = self._weights_mib * MIB + (cost.inputs + cost.outputs) * element_bytes(self.settings.dtype)
        for mode, loop in self._loops.items():
            figures[f"{mode}_ms"] = milliseconds = loop.call_ms()
            figures[f"{mode}_gflops_per_s"] = cost.flops / milliseconds / 1e6
            figures[f"{mode}_gb_per_s"] = moved / milliseconds / 1e6
        return dict(figures)

    def finish_case(self) -> Figures:
        """Peaks are the allocator's: on a CPU the process's own would mostly be the compiler."""
        held = self._weights_mib + self._cost.inputs * element_bytes(self.settings.dtype) / MIB
        # CUDA graphs replay in a pool that the allocator's counters do not see.
        for mode, name in (("eager", "peak_memory_mib"), ("compiled", "compiled_peak_memory_mib")):
            if mode in self._loops and not (mode == "compiled" and self._has_cuda_graphs):
                added = self.device.added_peak_mib(self._loops[mode].function)
                self._facts[name] = None if added is None else held + added
        self._time_kernels()
        if self.job.first_round and self.settings.model_type == BLOCK:
            attention.record(self.findings, self.device.kind, self._loops["eager"].function)
        if self.job.first_round:
            self._facts[NON_FINITE.name] = count_non_finite(loop.function() for loop in self._loops.values())
        return self._facts

    def _time_kernels(self) -> None:
        for mode, loop in self._loops.items():
            try:
                self._facts[f"{mode}_kernel_ms"] = self.device.kernel_ms(loop.function)
            except torch.OutOfMemoryError:
                self.findings.note("some shapes have no kernel time, since there was no room to flush the cache")
            except Unsupported as error:
                self.findings.note(f"some {mode} calls have no kernel time, since {error}")

    def profiled(self) -> Profiled:
        if "compiled" in self._loops:
            return Profiled(self._loops["compiled"].function, "compiled_ms")
        assert self._treated is not None
        return Profiled(self._loops["eager"].function, "eager_ms", self._treated.model)
