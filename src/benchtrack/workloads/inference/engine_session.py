"""`EngineSession` holds what both resolving and generating need: the engine, the prompts and the tokenizer."""

import functools
import pkgutil
from collections.abc import Sequence
from typing import Any, ClassVar

import transformers

from benchtrack.engines.engine import Engine, ResolvedModel
from benchtrack.engines.generation import as_tokens
from benchtrack.models import hub
from benchtrack.models.loading import ModelFolder, Purpose
from benchtrack.spec.settings import Settings
from benchtrack.workloads.inference.cases import Inputs, Resolved
from benchtrack.workloads.inference.options import InferenceSettings
from benchtrack.workloads.inference.prompts import UserPrompt, Vocabulary
from benchtrack.workloads.session import Session


class EngineSession(Session):
    """This is the base of `GenerationSession`."""

    settings: InferenceSettings
    inputs: Inputs
    resolved: Resolved
    purpose: ClassVar[Purpose] = "generating"

    @functools.cached_property
    def engine(self) -> Engine:
        engine_class: type[Engine] = pkgutil.resolve_name(self.inputs.engine_class)
        return engine_class(Settings(self.settings), self)

    @property
    def model(self) -> ResolvedModel:
        return self.resolved.model

    @functools.cached_property
    def user_prompts(self) -> Sequence[UserPrompt]:
        if example := self.job.input_example:
            return [UserPrompt(number, record) for number, record in example.records]
        return self.inputs.prompts

    def place_of(self, prompt: UserPrompt) -> str:
        return f"{self.inputs.prompt_unit if self.settings.prompts else 'example'} {prompt.number}"

    def open_folder(self, checkpoint: hub.Checkpoint) -> ModelFolder:
        return ModelFolder(checkpoint.folder, self.settings.trust_remote_code, self.purpose, checkpoint.adapter)

    def configured_end_tokens(self) -> Sequence[int]:
        """Returns the tokens that end a reply beside the tokenizer's. A checkpoint has the same in every engine."""
        if self.model.checkpoint is None:
            return self.engine.extra_end_tokens
        return as_tokens(self.open_folder(self.model.checkpoint).generation_config().eos_token_id)

    def load_vocabulary(self) -> Vocabulary:
        tokenizer = self.load_tokenizer(self.model)
        return Vocabulary(tokenizer, [*self.configured_end_tokens(), tokenizer.eos_token_id])

    def load_tokenizer(self, model: ResolvedModel) -> Any:
        if self.engine.suffixes:
            return self.engine.tokenizer()
        if model.checkpoint:
            return self.open_folder(model.checkpoint).tokenizer()
        return transformers.AutoTokenizer.from_pretrained(model.path, trust_remote_code=self.settings.trust_remote_code)
