"""`file.py:function`: the user's own code, and everything of theirs that it imports."""

import os
import site
import sys
import types
from collections.abc import Callable
from pathlib import Path
from typing import Any

from benchtrack.core.errors import BadInput, one_line, unknown
from benchtrack.core.values import existing_file

_PROJECT_MARKS = (".git", "pyproject.toml", "setup.py")


def parse_target(text: str) -> str:
    """The function is `build` unless another is named."""
    path, colon, function = text.rpartition(":")
    if not colon or os.path.isfile(text):
        path, function = text, "build"
    if not function.isidentifier():
        raise ValueError(f"expected file.py:function, got {text!r}")
    return f"{existing_file(path)}:{function}"


def target_file(target: str) -> str:
    return target.rpartition(":")[0]


def target_title(target: str) -> str:
    return os.path.basename(target).removesuffix(":build")


def _checkout(folder: Path) -> Path | None:
    return next((up for up in (folder, *folder.parents) if any((up / mark).exists() for mark in _PROJECT_MARKS)), None)


def _import_folders(file: Path) -> list[str]:
    """A target in another checkout imports that checkout's packages, not the caller's or the installed ones."""
    folders = [file.parent]
    if (checkout := _checkout(file.parent)) and checkout != _checkout(Path.cwd()):
        folders += [checkout, checkout / "src"]
    return [str(folder) for folder in (*folders, Path.cwd()) if folder.is_dir()]


def load_target(target: str) -> Callable[..., Any]:
    path, _, name = target.rpartition(":")
    file = Path(path)
    sys.path[:0] = _import_folders(file)
    sys.argv = [path]
    module = types.ModuleType(f"{file.stem}_target" if file.stem in sys.modules else file.stem)
    module.__file__ = path
    sys.modules[module.__name__] = module
    try:
        # Not through the import system, whose bytecode cache misses a quick edit of the same length.
        exec(compile(file.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise BadInput(f"--target: importing {path} raised {one_line(error)}") from error
    if not callable(function := getattr(module, name, None)):
        functions = [key for key, value in vars(module).items() if isinstance(value, types.FunctionType)]
        raise BadInput(f"--target: {path}: {unknown('function', name, functions)}")
    return function


def user_sources() -> dict[str, str]:
    """The hash of each imported file that belongs to no installed package."""
    from benchtrack.core.result import file_sha256

    installed = (
        os.path.dirname(os.__file__),
        *site.getsitepackages(),
        site.getusersitepackages(),
        str(Path(__file__).parents[1]),
    )
    prefixes = tuple(os.path.join(folder, "") for folder in installed)
    # Some lazy modules import on any attribute access, which vars() avoids.
    files = (
        vars(module).get("__file__") for module in list(sys.modules.values()) if isinstance(module, types.ModuleType)
    )
    return {
        file: file_sha256(file)
        for file in files
        if isinstance(file, str) and os.path.isabs(file) and not file.startswith(prefixes)
        if "site-packages" not in file and os.path.isfile(file)
    }
