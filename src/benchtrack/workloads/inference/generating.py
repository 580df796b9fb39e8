"""What the sessions for text and for sound share: loading, compiling, and the figures of a whole round."""

from collections.abc import Callable

import torch

from benchtrack.instruments.memory import host_memory
from benchtrack.instruments.memory.page_cache import ColdRead
from benchtrack.instruments.profiling.compilation import Compiled, compiled_so_far
from benchtrack.models import compiler, hub, quantize, recipes, weights
from benchtrack.models.loading import ModelFolder, Purpose, collect_warnings
from benchtrack.protocol import Figures
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.values import MIB
from benchtrack.stats.summary import percentile
from benchtrack.workloads.inference import InferenceSettings, generation
from benchtrack.workloads.inference.figures import latency_figures
from benchtrack.workloads.inference.generation import Generation
from benchtrack.workloads.inference.placement import NOT_COMPILABLE, Placement
from benchtrack.workloads.inference.quality import Quality
from benchtrack.workloads.session import Session

# A model that is smaller finds its weights in the cache when it runs alone, and would not after another's token.
_CACHES_OF_WEIGHTS = 2
_SHORTEST_TURN_MS = 30  # coming back after another variant costs a token about a millisecond
_MOST_SHARED_GRAPHS = 4  # with a case's own, still below dynamo's limit of 8
_WHY_NOTHING_COMPILED = (
    "with a static cache transformers compiles only the steps after the first token, and no bitsandbytes model; "
    "try --cache dynamic"
)


def _rss_mib() -> float | None:
    resident = host_memory.resident_bytes()
    return None if resident is None else resident / MIB


class GeneratingSession(Session):
    settings: InferenceSettings
    purpose: Purpose = "generating"

    def _configure(self) -> None:
        """Says how the loaded model is to generate."""
        raise NotImplementedError

    def _first_forward(self) -> None:
        raise NotImplementedError

    def _generate(self, hand_over: Callable[[], None] | None = None) -> list[Generation]:
        """All of the prepared case."""
        raise NotImplementedError

    def _quality(self) -> Quality | None:
        raise NotImplementedError

    def _open_folder(self) -> ModelFolder:
        return ModelFolder(
            self.context["folder"], self.settings.trust_remote_code, self.purpose, self.context["adapter"]
        )

    def setup(self) -> None:
        collect_warnings()
        self._folder = self._open_folder()
        self._recipe = recipes.NONE if self._folder.stored_quantization else self.settings.quant
        self._compiled, self._graphs_at_reset = Compiled(), 0
        self._folder.model_class()  # imports it, which is no part of the load time or the memory
        quantize.require_library(self._recipe)
        if self.settings.compile:
            compiler.require_compiler(self.device.kind)
        self._load()
        self.report_coverage(self._recipe, *weights.layer_coverage(self._model))
        # A model's first pass is slow, and must be neither a sample nor a part of compiling.
        if self.job.measures_setup or self.settings.compile or not self.settings.warmup:
            self._first_forward()
        self._eager_forward = self._model.forward
        if self.settings.compile:
            self._make_compiled()

    def _load(self) -> None:
        settings, metrics, device = self.settings, self.findings.metrics, self.device
        self._placement, self._draft_mib = None, 0.0
        if settings.device_map == "auto":
            self._placement = Placement(
                device, self.context["rooms_mib"], self.context["may_offload"], self.job.scratch
            )
        # The kernel would count the whole checkpoint against the limit for each weight that is read from the disk.
        may_read_weights = device.kind == "cpu" and self._placement and self._placement.may_offload
        device.start_counting(None if may_read_weights else settings.memory_limit)
        metrics["rss_before_load_mib"] = _rss_mib()
        read = ColdRead(hub.weight_files(self._folder.folder)) if self.job.loads_cold else None
        start = device.now()
        self._model = self._folder.load(
            device.name,
            settings.dtype,
            self._recipe,
            settings.attn_implementation,
            static_cache=settings.cache == "static",
            placing=self._placement.options() if self._placement else None,
        )
        if read:
            metrics["load_s"] = (device.now() - start) / 1000
            self.findings.config["load_cache"] = read.outcome()
        if self._placement:
            self._placement.report(self._model, self.findings)
        self._configure()
        device.release()
        metrics["rss_after_load_mib"] = _rss_mib()
        metrics["weights_mib"] = self._weights_mib = weights.weights_mib(self._model) + self._draft_mib
        self.findings.notes += self._folder.notes

    def _make_compiled(self) -> None:
        if self._placement and self._placement.offloads:
            raise Unsupported(NOT_COMPILABLE)
        self.findings.config |= compiler.tune_for_recipes(self.device.kind)
        self.findings.config |= generation.make_compiled(self._model, self.settings.cache, self.settings.compile_mode)

    def _begin_case(self) -> None:
        self._latencies: list[float] = []
        self._is_warming_up = True
        generation.forget_static_cache(self._model)

    def _compile_case(self) -> None:
        """A static cache has graphs for each shape. Those of a dynamic one serve the later cases too."""
        if self.settings.cache == "static" or compiled_so_far().graphs - self._graphs_at_reset > _MOST_SHARED_GRAPHS:
            torch.compiler.reset()
            self._graphs_at_reset = compiled_so_far().graphs
        self.device.release()
        has_graphs = compiler.uses_cuda_graphs(self.settings.compile_mode, self.device.kind)
        self._compiled += compiler.compile_case(self._generate, has_graphs, _WHY_NOTHING_COMPILED)
        if not has_graphs:  # otherwise the next cache could lie elsewhere, and they would be recorded again
            self.device.release()

    def can_split(self) -> bool:
        """On a GPU each token would have to wait for the device, which a real generation does not."""
        cache_mib = self.device.cache_mib() if self.device.kind == "cpu" else None
        is_beyond_cache = cache_mib is not None and self._weights_mib >= _CACHES_OF_WEIGHTS * cache_mib
        return is_beyond_cache and self._token_ms >= _SHORTEST_TURN_MS

    def start_sampling(self) -> None:
        self._token_ms = percentile(self._latencies, 50) if self._latencies else 0  # in the warm-up
        self._latencies.clear()
        self._is_warming_up = False
        super().start_sampling()

    def _keep_latencies(self, generations: list[Generation]) -> None:
        self._latencies += [ms for one in generations for ms in one.token_latencies_ms()]

    def finish_case(self) -> Figures:
        figures = super().finish_case()
        figures |= latency_figures(self._latencies)
        if self._placement:
            figures |= self._placement.peaks(self.findings)
        return figures

    def loading_code(self) -> str | None:
        settings, after = self.settings, []
        if self.job.fetched_model:  # its files are removed after the run
            return None
        if settings.cache == "static":
            after.append("model.generation_config.cache_implementation = 'static'")
        if settings.compile and settings.cache == "static":
            config = f"transformers.CompileConfig(mode={settings.compile_mode!r}, dynamic=None)"
            after += [f"model.generation_config.compile_config = compiling = {config}"]
            after += ["compiling._compile_all_devices = True"]
        elif settings.compile:
            after.append(f"model.forward = torch.compile(model.forward, mode={settings.compile_mode!r}, dynamic=True)")
        if settings.prompt_lookup:
            after.append(f"model.generation_config.prompt_lookup_num_tokens = {settings.prompt_lookup}")
        if "draft" in self.context:
            after.append(f"# Load {settings.draft_model!r} too, and pass it to generate as assistant_model.")
        return self._open_folder().loading_code(settings, after)

    def repeat_work(self) -> float | None:
        return sum(one.new_tokens for one in self._generate())

    def finish_round(self, first: bool) -> None:
        if self._compiled.graphs:
            self.findings.metrics |= {**self._compiled.as_metric(), "compiled_graphs": self._compiled.graphs}
        if not first:
            return
        self._model.forward = self._eager_forward
        generation.forget_static_cache(self._model)
        if (found := self._quality()) is None:
            self.findings.note("its quality is absent, since there are no replies to measure it on")
            return
        found.report(self.findings)
