"""A target is a function of the user's. This module parses its name, imports it, and finds the files that it uses.

A parsed target is `FILE:function` for a script, and `FILE:package.module.function` for a module of a package.
"""

import contextlib
import importlib.util
import inspect
import itertools
import os
import re
import sys
import types
from collections.abc import Callable, Collection, Iterable
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, NamedTuple

from benchtrack.instruments.imports import (
    FreshSourceFinder,
    inherited_packages,
    is_installed,
    is_library,
    modules_not_inherited,
)
from benchtrack.spec.errors import BadInput, one_line, unknown
from benchtrack.spec.values import existing_file
from benchtrack.spec.workload import RuntimeName

_PROJECT_MARKS = (".git", "pyproject.toml", "setup.py")
_MAX_HASHED_PACKAGE_FILES = 200  # of a larger installed package, only the files that hold its version are hashed


class _TargetParts(NamedTuple):
    file: str
    module: str  # empty for a script
    function: str


def _module_file(name: str) -> str | None:
    """Returns a module's source file without importing it or its packages. The parent runs none of the user's code."""
    parts = name.split(".")
    top, *inner = parts
    if not all(map(str.isidentifier, parts)) or parts[-1] == "py" or top == "__main__":
        return None
    spec = PathFinder.find_spec(top, [os.getcwd()]) or importlib.util.find_spec(top)
    for part in inner:
        if spec is None:
            return None
        spec = PathFinder.find_spec(part, list(spec.submodule_search_locations or ()))
    return spec.origin if spec and str(spec.origin).endswith(".py") else None


def _import_root(file: str, module: str) -> Path | None:
    """Returns the folder from which that module's name imports the file, if there is one."""
    if not module:
        return None
    path = Path(file).with_suffix("")
    if path.name == "__init__":
        path = path.parent
    parts = tuple(module.split("."))
    return path.parents[len(parts) - 1] if path.parts[-len(parts) :] == parts else None


def target_of_function(function: Callable[..., Any]) -> str:
    """Returns the target by which a worker can import a function that was passed in Python."""
    module = inspect.getmodule(function)
    name = getattr(function, "__name__", repr(function))
    file = getattr(module, "__file__", None)
    # A script would start its own measuring again in each worker.
    if module is None or not file or module.__name__ == "__main__" or vars(module).get(name) is not function:
        raise ValueError(f"a worker cannot import {name}; define it at the top level of a module of its own")
    is_of_a_package = module.__package__ and _import_root(file, module.__name__)
    return f"{file}:{module.__name__}.{name}" if is_of_a_package else f"{file}:{name}"


def parse_target(text: str) -> str:
    """Parses `file.py:function` or `package.module:function`. The function is `build` unless another is named.

    A module of a package becomes `FILE:package.module.function`, so that a worker does not take it for a script.
    """
    path, colon, function = text.rpartition(":")
    if not colon or os.path.isfile(text):
        path = text
        function = "build"
    module, _, name = function.rpartition(".")
    if not name.isidentifier() or (function != name and not _import_root(path, module)):
        raise ValueError(f"expected file.py:function, got {text!r}")
    if not os.path.isfile(path) and (file := _module_file(path)):
        is_of_a_package = ("." in path or file.endswith("__init__.py")) and _import_root(file, path)
        function = f"{path}.{name}" if is_of_a_package else name
        path = file
    return f"{existing_file(path)}:{function}"


def _split_target(target: str) -> _TargetParts:
    file, _, qualified_name = target.rpartition(":")
    module, _, function = qualified_name.rpartition(".")
    return _TargetParts(file, module, function)


def target_file(target: str) -> str:
    return _split_target(target).file


def target_title(target: str) -> str:
    """Returns the short form of a target that runs' names use."""
    file, _, function = _split_target(target)
    return f"{os.path.basename(file)}:{function}".removesuffix(":build")


def runtime_of(target: str) -> RuntimeName:
    """Returns the runtime that the top-level imports of a target's file need. A worker notices later ones itself."""
    import ast

    packages = set()
    with contextlib.suppress(OSError, SyntaxError, ValueError, RecursionError):  # the worker reports these
        for statement in ast.parse(Path(target_file(target)).read_bytes()).body:
            if isinstance(statement, ast.Import):
                packages |= {alias.name.partition(".")[0] for alias in statement.names}
            elif isinstance(statement, ast.ImportFrom):
                packages.add(str(statement.module).partition(".")[0])
    if "torch" in packages:
        return "torch"
    return "numpy" if "numpy" in packages else "python"


def is_project_root(folder: Path) -> bool:
    return any((folder / mark).exists() for mark in _PROJECT_MARKS)


def _project_root(folder: Path) -> Path | None:
    """Returns the nearest folder at or above this one that is the root of a checkout."""
    return next(filter(is_project_root, (folder, *folder.parents)), None)


def import_folders(first: Path) -> list[str]:
    """Returns the folders to put on `sys.path`, so that a target imports its own checkout's packages before others."""
    folders = [first]
    if checkout := _project_root(first):
        folders += [checkout / name for name in ("", "src", "python", "lib")]
    return [str(folder) for folder in (*folders, Path.cwd()) if folder.is_dir()]


def _package_folders(file: Path) -> list[Path]:
    """Returns the folders of the packages that a file lies in, the outermost first."""
    return list(itertools.takewhile(lambda folder: (folder / "__init__.py").is_file(), file.parents))[::-1]


def package_path(target: str) -> Path:
    """Returns the path of a target's file from its outermost package on."""
    file = Path(target_file(target))
    return file.relative_to([*_package_folders(file), file][0].parent)


def load_target(target: str, source: str, flag: str = "--target") -> Callable[..., Any]:
    """Imports a target's function. `source` is the file to read, which differs where a commit lacks the target's."""
    path, module_name, name = _split_target(target)
    file = Path(path)
    # A script imports its neighbours by their own names. A module's must not hide a library of the same name.
    root = _import_root(path, module_name)
    if root:
        package = file.parent.relative_to(root).parts
        folders = import_folders(root)
    else:
        package = package_path(target).parent.parts
        folders = [*import_folders(file.parent), str(file.parents[len(package)])]
    if package and is_installed(path):
        sys.path.extend(folders)
    else:
        sys.path[:0] = folders
    if not any(isinstance(finder, FreshSourceFinder) for finder in sys.meta_path):
        sys.meta_path.insert(0, FreshSourceFinder())
    sys.argv = [path]
    module = types.ModuleType(f"{file.stem}_target" if root or file.stem in sys.modules else file.stem)
    module.__file__ = path
    module.__package__ = ".".join(package) or None
    sys.modules[module.__name__] = module
    try:
        # The import system is bypassed, since its bytecode cache misses a quick edit of the same length.
        exec(compile(Path(source).read_bytes(), source, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise BadInput(f"{flag}: importing {source} raised {one_line(error)}") from error
    if not callable(function := getattr(module, name, None)):
        functions = [key for key, value in vars(module).items() if isinstance(value, types.FunctionType)]
        raise BadInput(f"{flag}: {path}: {unknown('function', name, functions)}")
    return function


def import_code(target: str) -> list[str]:
    """Returns lines of Python that import a target's function as `build`."""
    path, module, name = _split_target(target)
    if root := _import_root(path, module):
        return ["import sys", "", f"sys.path.insert(0, {str(root)!r})", f"from {module} import {name} as build"]
    folders = list(dict.fromkeys(import_folders(Path(path).parent)))
    return [
        "import runpy",
        "import sys",
        "",
        f"sys.path[:0] = {folders!r}",
        f"build = runpy.run_path({path!r})[{name!r}]",
    ]


def imported_files() -> dict[str, list[str]]:
    """Returns the imported files by top-level package. A library from the fork server is listed without files."""
    files: dict[str, list[str]] = {package: [] for package in inherited_packages}
    for name, _, file in modules_not_inherited():
        if os.path.isabs(file):
            files.setdefault(name.partition(".")[0], []).append(file)
    return files


def user_modules(packages: Collection[str]) -> dict[str, str]:
    """Returns the file of each imported module that belongs to no installed package, or to one of `packages`."""
    compiler_cache = os.environ.get("TORCHINDUCTOR_CACHE_DIR")  # what torch.compile writes there is not the user's code
    by_package: dict[str, dict[str, str]] = {}
    for name, _, file in modules_not_inherited():
        if os.path.isabs(file) and not (compiler_cache and file.startswith(os.path.join(compiler_cache, ""))):
            by_package.setdefault(name.partition(".")[0], {})[name] = file
    found: dict[str, str] = {}
    for package, modules in by_package.items():
        found |= {name: file for name, file in modules.items() if not is_library(file)}
        if package in packages and package != "benchtrack":
            names = list(modules)
            if len(names) > _MAX_HASHED_PACKAGE_FILES:
                names = [names[0], *(name for name in names if "version" in os.path.basename(modules[name]))]
            found |= {name: modules[name] for name in names if is_installed(modules[name])}
    return {name: file for name, file in found.items() if os.path.isfile(file)}


def paths_named_in(files: Iterable[str], paths: Iterable[str]) -> list[str]:
    """Returns the paths whose last part these source files spell out in a string, so that they may well read them."""
    text = b"".join(Path(file).read_bytes() for file in files if file.endswith(".py"))
    names = {path: re.escape(os.fsencode(os.path.basename(path))) for path in paths}
    return [path for path, name in names.items() if re.search(rb"""["'/]%s["'/]""" % name, text)]


def shadowed_packages(target: str, packages: Collection[str]) -> list[str]:
    """Returns the packages that the target's checkout has, but that were imported from elsewhere."""
    if not packages or (checkout := _project_root(Path(target_file(target)).parent)) is None:
        return []
    files = imported_files()
    firsts = {name: files[name][0] for name in packages if name in files}
    outside = [name for name, file in firsts.items() if is_installed(file) or checkout not in Path(file).parents]
    return [name for name in outside if name != "benchtrack" and any(checkout.glob(f"[!.]*/{name}/__init__.py"))]
