"""Writes the lines of loading code that an encoder needs in any engine: its preprocessor, and where its pooling is."""

import dataclasses
from dataclasses import dataclass

from benchtrack.models.encoders import PROCESSOR_CLASSES, EncoderFolder
from benchtrack.models.forward_model import ForwardModel
from benchtrack.models.loading_code import Pretrained
from benchtrack.portable.sentence_config import MODULES_FILE
from benchtrack.spec.exported import path_in_folder
from benchtrack.spec.settings import Settings

FORWARD_PREDICTOR = "forward:ForwardPredictor"


@dataclass(frozen=True)
class EncoderCode:
    """Writes the code of an exported folder, or else the code that reads the original checkpoint."""

    model: ForwardModel
    settings: Settings
    is_exported: bool

    @property
    def _folder(self) -> EncoderFolder:
        assert self.model.folder
        return self.model.folder

    def _place(self, local_folder: str) -> Pretrained:
        """Returns where the code finds the files that the checkpoint, or its adapter, has in this folder."""
        if self.is_exported:
            return Pretrained(path_in_folder())
        location = self._folder.location(self.settings)
        return location.adapter if location.adapter and local_folder == self._folder.adapter else location.weights

    def _from_pretrained(self, auto_class: str, local_folder: str, **options: object) -> str:
        if self.settings["trust_remote_code"]:
            options["trust_remote_code"] = True
        arguments = [str(self._place(local_folder)), *(f"{name}={value!r}" for name, value in options.items())]
        return f"transformers.{auto_class}.from_pretrained({', '.join(arguments)})"

    def _text_lines(self) -> list[str]:
        folder = self._folder
        options = folder.sentence_config.tokenizer_options if folder.sentence_config else {}
        measured = folder.text_preprocessor
        lines = [f"tokenizer = {self._from_pretrained('AutoTokenizer', folder.tokenizer_folder, **options)}"]
        as_loaded = folder.tokenizer(**options)
        for name in ("pad_token_id", "padding_side"):
            if (value := getattr(measured.tokenizer, name)) != getattr(as_loaded, name):
                lines.append(f"tokenizer.{name} = {value!r}")
        text_format = dataclasses.replace(measured.format, adds_masks=False)  # in use, a text brings its own
        values = [(field, getattr(text_format, field.name)) for field in dataclasses.fields(text_format)]
        arguments = ", ".join(f"{field.name}={value!r}" for field, value in values if value != field.default)
        return [
            "from benchtrack.portable.text_preprocessor import TextFormat, TextPreprocessor",
            *lines,
            f"preprocessor = TextPreprocessor(tokenizer, TextFormat({arguments}))",
        ]

    def preprocessor_lines(self) -> list[str]:
        """Returns the lines that define `preprocessor`, and `tokenizer` or `processor`. They need transformers."""
        folder = self._folder
        modality = self.model.modality
        if modality == "text":
            return self._text_lines()
        name = "ImagePreprocessor" if modality == "image" else "AudioPreprocessor"
        side = f", side={self.model.image_side}" if self.model.image_side else ""
        lines = [
            f"from benchtrack.portable.media_preprocessors import {name}",
            f"processor = {self._from_pretrained(PROCESSOR_CLASSES[modality], folder.processor_folder)}",
            f"preprocessor = {name}(processor{side})",
        ]
        if folder.transcribes:
            lines.append(f"tokenizer = {self._from_pretrained('AutoTokenizer', folder.tokenizer_folder)}")
        return lines

    def _pooling_lines(self) -> list[str]:
        """Returns the lines that define `pooling`, the folder that has modules.json."""
        saved = self._folder.sentence_config
        if saved is None:
            return []
        place = self._place(saved.folder)
        if self.is_exported or place.expression == repr(saved.folder):
            return [f"pooling = {place}"]
        patterns = [MODULES_FILE, *(file.name for file in saved.files)]
        patterns += [f"{module.folder.name}/*" for module in saved.modules if module.config]
        return [
            "import huggingface_hub",
            f"pooling_files = {patterns!r}",
            f"pooling = huggingface_hub.snapshot_download({place}, allow_patterns=pooling_files)",
        ]

    def encoder_lines(self) -> list[str]:
        """Returns the lines that define `encoder`, which runs the `model` of transformers as it was timed."""
        modality = self.model.modality
        pooling = self._pooling_lines()
        arguments = ["model", "preprocessor"] if modality == "text" else ["model"]
        if tower := self._folder.tower_method(modality):
            arguments.append(f"tower={tower!r}")
        if pooling:
            arguments.append("pooling=pooling")
        return [
            "from benchtrack.portable.encoder import Encoder",
            *pooling,
            f"encoder = Encoder({', '.join(arguments)})",
        ]

    def usage_line(self) -> str:
        inputs = '[["a text"], ["another"]]' if self.model.modality == "text" else "preprocessor.read(file)"
        return f"# To use it: encoder.run(preprocessor({inputs}))"
