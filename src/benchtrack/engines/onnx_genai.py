"""The engine `onnxruntime` converts a checkpoint for ONNX Runtime GenAI, and runs it on a CPU."""

import json
import os
import runpy
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from benchtrack.engines import onnx_work
from benchtrack.engines.decoder_work import Overhead, count_generations
from benchtrack.engines.engine import Engine, OnTokens
from benchtrack.engines.generation import Batch, Generation, Tokens, as_tokens
from benchtrack.engines.onnx_files import files_mib, import_quietly
from benchtrack.results.roofline import Work
from benchtrack.spec.errors import Unsupported

_GENAI_CONFIG = "genai_config.json"
_BUILDER = "onnxruntime_genai.models.builder"
_OVERHEAD_TIMINGS = 3  # the first is slowed by cold caches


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

    def _overlay(self, **fields: Any) -> str:
        """Returns the JSON that sets the threads, and these fields of the model's config."""
        decoder = {"session_options": {"intra_op_num_threads": self.settings.threads}}
        return json.dumps({"model": {**fields, "decoder": decoder}})

    def load(self, model: str, sequences: int, length: int) -> None:
        written = json.loads(Path(model, _GENAI_CONFIG).read_bytes())["model"]
        self.positions = written["context_length"]
        config = self._genai.Config(model)
        config.clear_providers()
        # GenAI masks the padding token wherever it stands, and in a chat template it often ends each message.
        config.overlay(self._overlay(pad_token_id=written["vocab_size"]))
        self.extra_end_tokens = as_tokens(written["eos_token_id"])
        self._model = self._genai.Model(config)
        self.findings.metrics["weights_mib"] = files_mib(Path(model))

    def _generator(self, sequences: int, length: int, **search: Any) -> Any:
        if self.positions and length > self.positions:
            raise Unsupported(f"{length} tokens are beyond the model's limit of {self.positions} positions")
        options = self._genai.GeneratorParams(self._model)
        plain = {"do_sample": False, "repetition_penalty": 1.0, "num_beams": 1, "no_repeat_ngram_size": 0}
        options.set_search_options(batch_size=sequences, max_length=length, **plain | search)
        return self._genai.Generator(self._model, options)

    def _sampling(self, seed: int | None) -> dict[str, Any]:
        settings = self.settings
        if not settings["temperature"]:
            return {}
        chosen = {"temperature": settings["temperature"], "top_p": settings["top_p"]}
        random_seed = (settings.seed if seed is None else seed) % 2**31
        return {"do_sample": True, "top_k": 0, "random_seed": random_seed, **chosen}

    def _steps(self, prompts: Sequence[Tokens], new_tokens: int, seed: int | None = None) -> Iterator[Tokens]:
        """Yields each step's token of every sequence. A single sequence runs past an end of text.

        GenAI insists on an end-of-text token within the vocabulary, and stops a sequence there. Appending that token
        is the same forward pass as the next step's, and resumes it. GenAI refuses to append to a batch of several,
        so in those `min_length` forbids the token.
        """
        import numpy as np

        length = len(prompts[0]) + new_tokens
        min_length = length if len(prompts) > 1 else 0
        generator = self._generator(len(prompts), length, min_length=min_length, **self._sampling(seed))
        generator.append_tokens(np.array(prompts, dtype=np.int32))
        step: Tokens = []
        for _ in range(new_tokens):
            if generator.is_done():
                generator.append_tokens(step)
            generator.generate_next_token()
            step = generator.get_next_tokens().tolist()
            yield step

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
        config = json.loads((folder / _GENAI_CONFIG).read_bytes())["model"]["decoder"]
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
            generator = self._generator(len(batch.prompts), length, **self._sampling(None))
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
        """Takes the prompts one by one, since a batch of GenAI needs prompts of one length."""
        replies: list[Tokens] = [[] for _ in prompts]
        for position, prompt in enumerate(prompts):
            for (token,) in self._steps([prompt], max_tokens, seed + position):
                replies[position].append(token)
                if token in end_tokens:
                    break
        return replies

    def logits(self, tokens: Tokens, start: int) -> Iterator[Any]:
        generator = self._generator(1, len(tokens))
        for more in (tokens[:start], *([token] for token in tokens[start:-1])):
            generator.append_tokens(more)
            yield generator.get_logits()[0, -1]

    def close(self) -> None:
        self._model = None

    def loading_code(self, model: str) -> str:
        return (
            "import onnxruntime_genai as og\n\n"
            f"config = og.Config({model!r})\n"
            f"config.overlay({self._overlay()!r})\n"
            "model = og.Model(config)\n"
            "tokenizer = og.Tokenizer(model)\n"
        )
