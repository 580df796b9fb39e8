"""Copies a GGUF file for an export, and writes the code that starts its server."""

import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from benchtrack.engines.gguf_header import parts_of
from benchtrack.spec.errors import Unsupported
from benchtrack.spec.secrets import scrub

_PREFIX = "LLAMA_ARG_"
_REPLACED_BY_FLAGS = ("MODEL", "HOST", "PORT")
# Each of these names a file that the model needs, which an export keeps in this subfolder of the weights.
_FILE_VARIABLES = {
    "LLAMA_ARG_SPEC_DRAFT_MODEL": "draft",
    "LLAMA_ARG_MODEL_DRAFT": "draft",
    "LLAMA_ARG_CHAT_TEMPLATE_FILE": "template",
}


def server_variables() -> dict[str, str]:
    """Returns the variables of this process that llama-server reads as its arguments."""
    return {name: value for name, value in sorted(os.environ.items()) if name.startswith(_PREFIX)}


def _variables_for_code() -> dict[str, str]:
    return {
        name: value
        for name, value in server_variables().items()
        if name.removeprefix(_PREFIX) not in _REPLACED_BY_FLAGS and scrub(f"{name}={value}") == f"{name}={value}"
    }


def loading_code(model: str, flags: Sequence[str], sequences: int, place: Callable[[str, str], str]) -> str:
    """Returns the code. `place` takes a file and its subfolder in an export, and gives the expression for its path."""
    lines = ["from benchtrack.portable.llama_server import LlamaServer", ""]
    lines.append(f"arguments = [{', '.join([repr('--model'), place(model, ''), *map(repr, flags)])}]")
    call = ["arguments"]
    if variables := _variables_for_code():
        lines.append("variables = {")
        for name, value in variables.items():
            is_file = name in _FILE_VARIABLES and value
            lines.append(f"    {name!r}: {place(value, _FILE_VARIABLES[name]) if is_file else repr(value)},")
        lines.append("}")
        call.append("variables")
    if sequences > 1:
        call.append(f"sequences={sequences}")
    lines.append("# It listens at model.url, takes model.api_key, and ends with this process.")
    return "\n".join([*lines, f"model = LlamaServer({', '.join(call)})", ""])


def _files_by_subfolder(model: str, variables: Mapping[str, str]) -> list[tuple[str, str]]:
    files = [("", model)]
    for name, value in variables.items():
        if name in _FILE_VARIABLES and value:
            files.append((_FILE_VARIABLES[name], value))
        elif os.path.isabs(value) or os.path.isfile(value):
            raise Unsupported(f"{name} names {value}, which the folder would lack; measure and export without it")
    return files


def copy_files(model: str, folder: Path) -> None:
    """Copies all parts of the model, and the files that the server's variables name."""
    for subfolder, file in _files_by_subfolder(model, _variables_for_code()):
        (folder / subfolder).mkdir(exist_ok=True)
        for part in parts_of(Path(file)):
            shutil.copyfile(part, folder / subfolder / part.name)
