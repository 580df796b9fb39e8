"""Times one recipe on each shape, eager and compiled."""

import contextlib
import functools
import math
from dataclasses import replace

import torch

from benchtrack.instruments.memory.errors import is_out_of_memory
from benchtrack.instruments.profiling import attention
from benchtrack.instruments.profiling.trace import ProfiledWork
from benchtrack.instruments.roofline.ceilings import measure_matmul
from benchtrack.instruments.roofline.step_work import measure_work, with_overhead
from benchtrack.instruments.runtimes import library_warnings
from benchtrack.instruments.runtimes.base import Runtime
from benchtrack.instruments.runtimes.looping import TimingLoop
from benchtrack.instruments.tensors import count_non_finite
from benchtrack.models import quantize, recipes, skeletons, weights
from benchtrack.models.compiler import Compiler
from benchtrack.models.load_config import LoadConfig
from benchtrack.models.prepare import import_libraries, prepare_model
from benchtrack.protocol import Figures, Resolution
from benchtrack.results.result import Status
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported, one_line
from benchtrack.spec.metric import NON_FINITE
from benchtrack.spec.values import MIB
from benchtrack.text.numerals import duration
from benchtrack.workloads.microbench.networks import QuantizedNetwork, build_quantized
from benchtrack.workloads.microbench.shapes import (
    TRANSFORMER_BLOCK,
    Cost,
    Shape,
    element_bytes,
    is_shape,
    without_duplicates,
)
from benchtrack.workloads.microbench.variants import MicrobenchSettings, Recipe
from benchtrack.workloads.session import Session

_DEFAULT_ROWS = (1, 256)  # these stand for decoding and for a prompt
_SLOWEST_CPU_FLOPS_PER_S = 1e9  # work that is quick even at this rate is not worth timing the CPU for
_MAX_RECIPE_SPEEDUP = 4  # low precision is assumed to be at most this much faster than a plain matrix product
_LONG_ROUND_S = 600  # a longer round gets a warning
_PEAK_METRICS = {"eager": "peak_memory_mib", "compiled": "compiled_peak_memory_mib"}


class MicrobenchSession(Session):
    settings: MicrobenchSettings
    # These belong to the prepared case:
    _network: QuantizedNetwork | None
    _loops: dict[str, TimingLoop]  # by mode
    _cost: Cost
    _weights_mib: float
    _case_figures: Figures
    _has_cuda_graphs = False

    @property
    def _dtype(self) -> torch.dtype:
        return getattr(torch, self.settings.dtype)

    def resolve(self) -> Resolution:
        settings = self.settings
        names = [shape.name for item in settings.shapes for shape in self._shapes_in(item)]
        cases = {name: Shape.from_name(name) for name in without_duplicates(names, settings.model_type)}
        if settings.compile:
            self.findings.config.compile_mode = settings.compile_mode or "default"
        try:
            quantize.check_recipe(settings.quant, settings.sparsity, self.device.name, self._dtype)
        except Unsupported as error:
            return Resolution(cases, refused=dict.fromkeys(cases, ("unsupported", str(error))))
        room_mib = self.device.room_mib(settings.memory_limit)
        refused = {name: refusal for name, shape in cases.items() if (refusal := self._refusal(shape, room_mib))}
        self._warn_of_long_rounds([shape for name, shape in cases.items() if name not in refused])
        return Resolution(cases, refused=refused)

    def _shapes_in(self, item: str) -> list[Shape]:
        """Returns the shapes for one item of --shapes: itself, or those of the linear layers of a model."""
        if is_shape(item):
            return [Shape.from_name(item)]
        # transformers is slow to import, and only a model needs it.
        from benchtrack.models import hub
        from benchtrack.models.loading import ModelFolder

        folder = hub.find_checkpoint(item, None, self.untimed, weights=False, flag="--shapes", adapters=True).folder
        source = ModelFolder(folder, trust_remote_code=False, purpose="layers")
        skeleton = prepare_model(source, LoadConfig(random_weights=True), Runtime(skeletons.META)).model
        return [Shape(m, k, n) for k, n in weights.layer_widths(skeleton) for m in self.settings.rows or _DEFAULT_ROWS]

    def _refusal(self, shape: Shape, room_mib: float | None) -> tuple[Status, str] | None:
        """Returns why the shape is not worth trying, if it is not."""
        # The reasons leave out what differs from moment to moment, so that the report can say each once.
        cost = Cost.of(self.settings.model_type, shape)
        least_mib = cost.least_mib(self.settings.dtype)
        if room_mib and least_mib > room_mib:
            return "oom", f"not tried: it needs at least {least_mib:,.0f} MiB, which are not available"
        if self._takes_longer(cost.flops, 2 * self.settings.timeout):
            return "timeout", "not tried: one call would outlast --timeout on this CPU"
        return None

    def _warn_of_long_rounds(self, shapes: list[Shape]) -> None:
        # A file that was written for a GPU can keep a CPU busy for days.
        calls = (self.settings.warmup + self.settings.samples) * (2 if self.settings.compile else 1)
        flops = calls * sum(Cost.of(self.settings.model_type, shape).flops for shape in shapes)
        if self._takes_longer(flops, _LONG_ROUND_S):
            self.findings.note(
                f"each round takes {duration(flops / self._best_flops_per_s)} or more on this CPU; "
                "a lower --timeout, such as 1, leaves out the shapes that take longer than that for one call"
            )

    def _takes_longer(self, flops: float, limit_s: float) -> bool:
        """Returns whether the device is a CPU that is sure to need more than the limit for this work."""
        if self.device.kind != "cpu" or flops <= limit_s * _SLOWEST_CPU_FLOPS_PER_S:
            return False
        return flops / self._best_flops_per_s > limit_s

    @functools.cached_property
    def _best_flops_per_s(self) -> float:
        """Returns the most that this variant can reach, by timing a product in its dtype and one in float32."""
        gflop_per_s = measure_matmul(self.device, [self.settings.dtype, "float32"])
        return 1e9 * gflop_per_s * (1 if self.settings.quant == recipes.NONE else _MAX_RECIPE_SPEEDUP)

    def setup(self) -> None:
        library_warnings.collect()
        torch.set_grad_enabled(False)
        import_libraries(LoadConfig(quant=self.settings.quant), self.device)
        self.findings.metrics["cache_mib"] = self.device.cache_mib()
        if self.settings.compile:
            with contextlib.suppress(Exception):  # each case meets the error again, and keeps its eager figures
                self._start_compiler()
        super().setup()

    def _compiler(self) -> Compiler:
        return Compiler(LoadConfig.from_settings(self.settings), self.device)

    def _start_compiler(self) -> None:
        self.findings.config |= self._compiler().inductor_settings
        # A process's first kernel also pays for the compiler's start, checks and headers, which are no shape's.
        torch.compile(lambda values: values.sin() + 1)(torch.ones(64, device=self.device.name))

    def _release_last_case(self) -> None:
        self._loops = {}
        self._network = None
        if self.settings.compile:
            torch.compiler.reset()  # its graphs hold memory
        self.device.release()

    def prepare(self, case: Shape) -> None:
        settings = self.settings
        self._release_last_case()
        self._cost = Cost.of(settings.model_type, case)
        if self.device.kind == "cpu" and self._cost.least_mib(settings.dtype) > (self.device.free_mib() or math.inf):
            raise MemoryError("too little memory is free for this shape")
        torch.manual_seed(settings.seed)
        recipe = Recipe(settings.quant, settings.sparsity)
        network = build_quantized(settings.model_type, case, recipe, self.device, settings.dtype)
        self._network = network
        rows = network.inputs.numel() // case.k
        if caveat := quantize.kernel_caveat(settings.quant, self.device.name, rows, (case.k, case.n)):
            self.findings.note(f"{case.name}: {caveat}")
        coverage = network.coverage
        if 0 < coverage.quantized < coverage.quantizable:
            self.findings.note(f"{case.name}: only {coverage.quantized} of {coverage.quantizable} layers are converted")
        self.findings.config |= quantize.describe_4bit_kernel(network.model)
        self._weights_mib = weights.weights_mib(network.model)
        self._case_figures = {
            "sqnr_db": network.sqnr_db,
            "weights_mib": self._weights_mib,
            "quantized_layers": coverage.quantized,
            "quantizable_layers": coverage.quantizable,
        }
        self._loops["eager"] = TimingLoop(functools.partial(network.model, network.inputs), self.device)
        if settings.compile:
            try:
                self._compile(network, rows)
            except Exception as error:
                if is_out_of_memory(error):
                    raise
                self.findings.note(f"{case.name}: only eager, since compiling failed: {one_line(error, 200)}")

    def _compile(self, network: QuantizedNetwork, rows: int) -> None:
        compiler = self._compiler()
        compiler.check_rows(rows)
        call = functools.partial(compiler.compile(network.model, fullgraph=True), network.inputs)
        self._case_figures |= compiler.warm_up(call).as_metric()
        self._has_cuda_graphs = compiler.uses_cuda_graphs
        self._loops["compiled"] = TimingLoop(call, self.device, is_compiled=True)

    def sample(self) -> Figures:
        cost = self._cost
        activation_bytes = (cost.input_elements + cost.output_elements) * element_bytes(self.settings.dtype)
        moved_bytes = self._weights_mib * MIB + activation_bytes
        figures: Figures = {}
        for mode, loop in self._loops.items():
            call_ms = loop.call_ms()
            figures[f"{mode}_ms"] = call_ms
            figures[f"{mode}_gflops_per_s"] = cost.flops / call_ms / 1e6
            figures[f"{mode}_gb_per_s"] = moved_bytes / call_ms / 1e6
        return figures

    def finish_case(self) -> Figures:
        figures = self._case_figures | self._measure_peaks() | self._time_kernels()
        if self.job.first_round:
            if self.settings.model_type == TRANSFORMER_BLOCK:
                attention.record(self.findings, self.device.kind, self._loops["eager"].function)
            figures[NON_FINITE.name] = count_non_finite(loop.function() for loop in self._loops.values())
        return figures

    def count_case_work(self) -> dict[str, Work]:
        """Returns the work by phase. A compiled call needs the same as an eager one, and has its own overhead."""
        assert self._network is not None
        eager = measure_work(self._loops["eager"].function, self._network.model, self.device, "eager_ms")
        if "compiled" not in self._loops:
            return {"": eager}
        compiled = with_overhead(
            replace(eager, time_metric="compiled_ms"), self._loops["compiled"].function, self.device
        )
        return {"": eager, "compiled": compiled}

    def _measure_peaks(self) -> Figures:
        """Reads the allocator's peaks. On a CPU the peak of the process would mostly be the compiler's."""
        held_mib = self._weights_mib + self._cost.input_elements * element_bytes(self.settings.dtype) / MIB
        figures: Figures = {}
        for mode, loop in self._loops.items():
            if mode == "compiled" and self._has_cuda_graphs:
                continue  # they replay in a pool that the allocator's counters do not see
            added_mib = self.device.added_peak_mib(loop.function)
            figures[_PEAK_METRICS[mode]] = None if added_mib is None else held_mib + added_mib
        return figures

    def _time_kernels(self) -> Figures:
        figures: Figures = {}
        for mode, loop in self._loops.items():
            try:
                figures[f"{mode}_kernel_ms"] = self.device.kernel_ms(loop.function)
            except torch.OutOfMemoryError:
                self.findings.note("some shapes have no kernel time, since there was no room to flush the cache")
            except Unsupported as error:
                self.findings.note(f"some {mode} calls have no kernel time, since {error}")
        return figures

    def profiled(self) -> ProfiledWork:
        if "compiled" in self._loops:
            return ProfiledWork(self._loops["compiled"].function, "compiled_ms")
        assert self._network is not None
        return ProfiledWork(self._loops["eager"].function, "eager_ms", self._network.model)


class RecipeCheck(Session):
    """With this session `benchtrack doctor` applies each recipe to a real layer, and runs it."""

    def resolve(self) -> Resolution:
        cases = {name: Recipe(quant=name) for name in recipes.EXAMPLES}
        cases |= {name: Recipe(sparsity=name) for name in (recipes.SEMI_SPARSE, recipes.BLOCK_SPARSE)}
        return Resolution(cases)

    def prepare(self, case: Recipe) -> None:
        build_quantized("linear", Shape(32, 256, 256), case, self.device, "bfloat16")

    def sample(self) -> Figures:
        return {}
