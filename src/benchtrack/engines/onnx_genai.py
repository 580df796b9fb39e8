"""The engine `onnxruntime` converts a checkpoint for ONNX Runtime GenAI, and runs it on a CPU."""

import json
import os
import runpy
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from benchtrack.engines import onnx_work
from benchtrack.engines.decoder_work import Overhead, count_generations
from benchtrack.engines.engine import Engine, OnTokens
from benchtrack.engines.generation import Batch, Generation, Tokens, as_tokens
from benchtrack.engines.onnx_files import files_mib, import_quietly
from benchtrack.portable import genai
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.exported import SavedModel, path_in_folder

_GENAI_CONFIG = "genai_config.json"
_BUILDER = "onnxruntime_genai.models.builder"
_OVERHEAD_TIMINGS = 3  # the first is slowed by cold caches
# The tokenizer is transformers', which needs no torch, and jinja2 for a chat template.
_EXPORT_LIBRARIES = ("onnxruntime-genai", "onnxruntime", "numpy", "transformers", "tokenizers", "jinja2")


def _model_config(model: str) -> dict[str, Any]:
    return json.loads(Path(model, _GENAI_CONFIG).read_bytes())["model"]


def _own_files(model: str) -> list[str]:
    """Returns the names of the config, the graph and the graph's weights. A user's folder may hold much else."""
    graph_file = _model_config(model)["decoder"].get("filename")
    if not graph_file:
        raise Unsupported(f"its {_GENAI_CONFIG} names a pipeline of several graphs")
    graph = import_quietly("onnx").load(Path(model, graph_file), load_external_data=False).graph
    entries = [entry for tensor in graph.initializer for entry in tensor.external_data if entry.key == "location"]
    weights = {os.path.join(os.path.dirname(graph_file), entry.value) for entry in entries}
    names = [_GENAI_CONFIG, graph_file, *sorted(weights)]
    for name in names:
        if os.path.isabs(name) or os.pardir in Path(name).parts:
            raise Unsupported(f"the model needs {name}, which lies outside its folder")
    return names


class OnnxGenAi(Engine):
    recipes = ("int8", "int4")
    can_sample = True
    dtype = "float32"
    libraries = ("onnxruntime",)
    conversion_libraries = ("onnx", "onnx_ir", "onnxscript", "onnxruntime", "onnxruntime_genai")
    forward_class = "benchtrack.engines.onnx_forward:OnnxForwardPass"

    @classmethod
    def is_own_format(cls, model: str) -> bool:
        """Returns whether GenAI's builder wrote this folder."""
        has_config = os.path.isfile(os.path.join(model, _GENAI_CONFIG))
        return has_config and not os.path.isfile(os.path.join(model, "config.json"))

    def version(self) -> str:
        self._genai = import_quietly("onnxruntime_genai")
        return f"GenAI {self._genai.__version__}, ONNX Runtime {import_quietly('onnxruntime').__version__}"

    def convert(self, checkpoint: str, folder: Path) -> None:
        import_quietly("onnx_ir")
        precision = self.settings["quant"] if self.settings["quant"] in self.recipes else "fp32"
        # transformers, too, computes the logits of a prompt's last token alone.
        extras = [
            "prune_lm_head=true",
            "hf_token=false",
            f"hf_remote={str(self.settings['trust_remote_code']).lower()}",
        ]
        folders = ["-i", checkpoint, "-o", str(folder), "-c", str(folder / "scratch")]
        sys.argv = [_BUILDER, *folders, "-p", precision, "-e", "cpu", "--extra_options", *extras]
        try:
            runpy.run_module(_BUILDER, run_name="__main__")
        except NotImplementedError as error:
            kind = json.loads(Path(checkpoint, "config.json").read_bytes())["architectures"][0]
            detail = "" if "not currently supported" in str(error) else f": {error}"
            raise Unsupported(f"ONNX Runtime GenAI cannot convert a {kind}{detail}") from None
        shutil.rmtree(folder / "scratch", ignore_errors=True)

    def _overlay(self, model: str) -> str:
        """Returns the JSON that changes the model's config."""
        decoder = {"session_options": {"intra_op_num_threads": self.settings.threads}}
        # In a batch, GenAI takes a prompt's own padding token for padding, and a chat template often has that.
        return json.dumps({"model": {"pad_token_id": _model_config(model)["vocab_size"], "decoder": decoder}})

    def load(self, model: str, sequences: int, length: int) -> None:
        config = self._genai.Config(model)
        config.clear_providers()
        config.overlay(self._overlay(model))
        self.adopt({"model": self._genai.Model(config)}, model, sequences, length)

    def adopt(self, loaded: Mapping[str, Any], model: str, sequences: int, length: int) -> None:
        self._model = loaded["model"]
        self._read_limits(model)
        self.findings.metrics["weights_mib"] = files_mib(Path(model))

    def _read_limits(self, model: str) -> None:
        written = _model_config(model)
        self.positions = written["context_length"]
        self.extra_end_tokens = as_tokens(written["eos_token_id"])

    def _check_length(self, length: int) -> None:
        if self.positions and length > self.positions:
            raise Unsupported(f"{length} tokens are beyond the model's limit of {self.positions} positions")

    def _generator(self, sequences: int, length: int, **search: Any) -> Any:
        self._check_length(length)
        return genai.make_generator(self._model, sequences, length, **search)

    def _sampling(self, seed: int | None = None) -> dict[str, Any]:
        settings = self.settings
        seed = settings.seed if seed is None else seed
        return genai.sampling_options(settings["temperature"], settings["top_p"], seed)

    def _steps(self, prompts: Sequence[Tokens], new_tokens: int) -> Iterator[Tokens]:
        self._check_length(len(prompts[0]) + new_tokens)
        return genai.steps(self._model, prompts, new_tokens, self._sampling())

    def generate(self, prompts: Sequence[Tokens], new_tokens: int, on_tokens: OnTokens) -> list[Tokens]:
        if len(set(map(len, prompts))) > 1:
            raise Unsupported("a batch of GenAI needs prompts of one length; use --batch-sizes 1")
        replies: list[Tokens] = [[] for _ in prompts]
        for step in self._steps(prompts, new_tokens):
            for position, token in enumerate(step):
                on_tokens(position, 1)
                replies[position].append(token)
        return replies

    def count_case_work(self, batches: Sequence[Batch], generations: Sequence[Generation]) -> dict[str, Work]:
        folder = Path(self.worker_session.model.path)
        config = _model_config(str(folder))["decoder"]
        graph = onnx_work.GenAiGraph(folder / config["filename"], config["head_size"])
        decoder = graph.describe()
        return count_generations(decoder, generations, self._overhead(batches[0], len(graph.nodes)))

    def _overhead(self, batch: Batch, nodes: int) -> Overhead:
        """Times what GenAI does around a pass: making the generator with its KV cache, and choosing a token."""
        import numpy as np

        now = self.worker_session.device.now
        length = len(batch.prompts[0]) + self.settings["max_new_tokens"]
        first_tokens = np.array([prompt[:1] for prompt in batch.prompts], dtype=np.int32)
        creating_ms = []
        choosing_ms = []
        for _ in range(_OVERHEAD_TIMINGS):
            start_ms = now()
            generator = self._generator(len(batch.prompts), length, **self._sampling())
            creating_ms.append(now() - start_ms)
            generator.append_tokens(first_tokens)  # this runs the pass, so the next call has its logits already
            start_ms = now()
            generator.generate_next_token()
            generator.get_next_tokens().tolist()
            choosing_ms.append(now() - start_ms)
            del generator
        step_ms = min(choosing_ms) + onnx_work.dispatch_ms(nodes)
        return Overhead(min(creating_ms) + step_ms, step_ms)

    def replies_up_to_end(self, batch: Batch, generation: Generation, new_tokens: int) -> Sequence[Tokens]:
        if len(batch.prompts) == 1:
            return generation.tokens
        return [[token for (token,) in self._steps([prompt], new_tokens)] for prompt in batch.prompts]

    def generate_until_end(
        self, prompts: Sequence[Tokens], max_tokens: int, end_tokens: Tokens, seed: int
    ) -> list[Tokens]:
        self._check_length(max(map(len, prompts)) + max_tokens)
        return [
            genai.reply(self._model, prompt, max_tokens, end_tokens, self._sampling(seed + position))
            for position, prompt in enumerate(prompts)
        ]

    def logits(self, tokens: Tokens, start: int) -> Iterator[Any]:
        generator = self._generator(1, len(tokens))
        for more in (tokens[:start], *([token] for token in tokens[start:-1])):
            generator.append_tokens(more)
            yield generator.get_logits()[0, -1]

    def close(self) -> None:
        self._model = None

    def _loading_code(self, model: str, place: str) -> str:
        """Returns the code that loads the model's folder, whose path is the expression `place`."""
        consent = ", trust_remote_code=True" if self.settings["trust_remote_code"] else ""
        return (
            "import os\n\n"
            "os.environ.setdefault('ORT_DISABLE_TELEMETRY', '1')  # the import reads it\n\n"
            "import onnxruntime_genai as og\n"
            "from transformers import AutoTokenizer\n\n"
            f"path = {place}\n"
            "config = og.Config(path)\n"
            "config.clear_providers()\n"
            "# In a batch, GenAI takes a prompt's own padding token for padding, so it gets one that no prompt has.\n"
            f"config.overlay({self._overlay(model)!r})\n"
            "model = og.Model(config)\n"
            f"tokenizer = AutoTokenizer.from_pretrained(path{consent})\n"
        )

    def loading_code(self, model: str) -> str:
        return self._loading_code(model, repr(model))

    def export_weights(self, model: str, folder: Path) -> SavedModel:
        for name in _own_files(model):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(Path(model, name), folder / name)
        trusts_code = self.settings["trust_remote_code"]
        tokenizer_class = import_quietly("transformers").AutoTokenizer
        tokenizer_class.from_pretrained(model, trust_remote_code=trusts_code).save_pretrained(folder)
        self._read_limits(model)
        code = self._loading_code(model, path_in_folder())
        return SavedModel(code, "genai:GenAiPredictor", _EXPORT_LIBRARIES, details={"positions": self.positions})
