"""`file.py:function`: the user's own code, and everything of theirs that it imports."""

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
from typing import Any

from benchtrack.instruments.runtimes import inherited
from benchtrack.instruments.runtimes.import_watch import is_installed, is_library
from benchtrack.spec.errors import BadInput, one_line, unknown
from benchtrack.spec.values import existing_file
from benchtrack.spec.workload import RuntimeName

_PROJECT_MARKS = (".git", "pyproject.toml", "setup.py")
_MOST_FILES_OF_A_PACKAGE = 200


def _module_file(name: str) -> str | None:
    """Without importing it or its packages, since the parent runs none of the user's code."""
    top, *inner = parts = name.split(".")
    if not all(map(str.isidentifier, parts)) or parts[-1] == "py" or top == "__main__":
        return None
    spec = PathFinder.find_spec(top, [os.getcwd()]) or importlib.util.find_spec(top)
    for part in inner:
        spec = spec and PathFinder.find_spec(part, list(spec.submodule_search_locations or ()))
    return spec.origin if spec and str(spec.origin).endswith(".py") else None


def _import_root(file: str, module: str) -> Path | None:
    """The folder from which that name imports the file, if there is one."""
    path, parts = Path(file).with_suffix(""), tuple(module.split("."))
    path = path.parent if path.name == "__init__" else path
    return path.parents[len(parts) - 1] if path.parts[-len(parts) :] == parts else None


def target_of(function: Callable[..., Any]) -> str:
    """A worker finds a function by its file and its name."""
    module, name = inspect.getmodule(function), getattr(function, "__name__", repr(function))
    file = getattr(module, "__file__", None)
    # A script would start its own measuring again in each worker.
    if module is None or not file or module.__name__ == "__main__" or vars(module).get(name) is not function:
        raise BadInput(f"--target: a worker cannot import {name}; define it at the top level of a module of its own")
    is_of_a_package = module.__package__ and _import_root(file, module.__name__)
    return f"{file}:{module.__name__}.{name}" if is_of_a_package else f"{file}:{name}"


def parse_target(text: str) -> str:
    """A file or a module. The function is `build` unless another is named.

    A module of a package becomes `FILE:package.module.function`, so that a worker does not take it for a script.
    """
    path, colon, function = text.rpartition(":")
    if not colon or os.path.isfile(text):
        path, function = text, "build"
    module, _, name = function.rpartition(".")
    if not name.isidentifier() or (function != name and not _import_root(path, module)):
        raise ValueError(f"expected file.py:function, got {text!r}")
    if not os.path.isfile(path) and (file := _module_file(path)):
        is_of_a_package = ("." in path or file.endswith("__init__.py")) and _import_root(file, path)
        path, function = file, f"{path}.{name}" if is_of_a_package else name
    return f"{existing_file(path)}:{function}"


def _split_target(target: str) -> tuple[str, str, str]:
    """Its file, its module and its function. The module is empty for a script."""
    file, _, qualified_name = target.rpartition(":")
    module, _, function = qualified_name.rpartition(".")
    return file, module, function


def target_file(target: str) -> str:
    return _split_target(target)[0]


def target_title(target: str) -> str:
    file, _, function = _split_target(target)
    return f"{os.path.basename(file)}:{function}".removesuffix(":build")


def runtime_of(target: str) -> RuntimeName:
    """By the imports at the top of its file. A worker finds out about the others when they happen."""
    import ast

    packages = set()
    with contextlib.suppress(OSError, SyntaxError, ValueError, RecursionError):  # the worker reports these
        for statement in ast.parse(Path(target_file(target)).read_bytes()).body:
            if isinstance(statement, ast.Import):
                packages |= {alias.name.partition(".")[0] for alias in statement.names}
            elif isinstance(statement, ast.ImportFrom):
                packages.add(str(statement.module).partition(".")[0])
    return "torch" if "torch" in packages else "numpy" if "numpy" in packages else "python"


def _checkout(folder: Path) -> Path | None:
    return next((up for up in (folder, *folder.parents) if any((up / mark).exists() for mark in _PROJECT_MARKS)), None)


def _import_folders(first: Path) -> list[str]:
    """A target imports its own checkout's packages, not the caller's or the installed ones."""
    folders = [first]
    if checkout := _checkout(first):
        folders += [checkout / name for name in ("", "src", "python", "lib")]
    return [str(folder) for folder in (*folders, Path.cwd()) if folder.is_dir()]


def _package_folders(file: Path) -> list[Path]:
    """Those that it lies in, the outermost first."""
    return list(itertools.takewhile(lambda folder: (folder / "__init__.py").is_file(), file.parents))[::-1]


def package_path(target: str) -> Path:
    """Of its file, from its outermost package on."""
    file = Path(target_file(target))
    return file.relative_to([*_package_folders(file), file][0].parent)


def load_target(target: str, source: str) -> Callable[..., Any]:
    """`source` is the file to read, which is another where a commit lacks the target's."""
    path, module_name, name = _split_target(target)
    file = Path(path)
    # A script imports its neighbours by their own names. A module's must not hide a library of the same name.
    if root := module_name and _import_root(path, module_name):
        package, own = file.parent.relative_to(root).parts, _import_folders(root)
    else:
        package = package_path(target).parent.parts
        own = [*_import_folders(file.parent), str(file.parents[len(package)])]
    sys.path[:] = [*sys.path, *own] if package and is_installed(path) else [*own, *sys.path]
    sys.argv = [path]
    module = types.ModuleType(f"{file.stem}_target" if root or file.stem in sys.modules else file.stem)
    module.__file__, module.__package__ = path, ".".join(package) or None
    sys.modules[module.__name__] = module
    try:
        # Not through the import system, whose bytecode cache misses a quick edit of the same length.
        exec(compile(Path(source).read_bytes(), source, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise BadInput(f"--target: importing {source} raised {one_line(error)}") from error
    if not callable(function := getattr(module, name, None)):
        functions = [key for key, value in vars(module).items() if isinstance(value, types.FunctionType)]
        raise BadInput(f"--target: {path}: {unknown('function', name, functions)}")
    return function


def import_code(target: str) -> list[str]:
    """Lines of Python that give its function as `build`."""
    path, module, name = _split_target(target)
    if root := module and _import_root(path, module):
        return ["import sys", "", f"sys.path.insert(0, {str(root)!r})", f"from {module} import {name} as build"]
    folders = list(dict.fromkeys(_import_folders(Path(path).parent)))
    return [
        "import runpy",
        "import sys",
        "",
        f"sys.path[:0] = {folders!r}",
        f"build = runpy.run_path({path!r})[{name!r}]",
    ]


def imported_files() -> dict[str, list[str]]:
    """By top-level package. Those of inherited libraries are left out."""
    files: dict[str, list[str]] = {package: [] for package in inherited.packages}
    for name, _, file in inherited.other_module_files():
        if os.path.isabs(file):
            files.setdefault(name.partition(".")[0], []).append(file)
    return files


def user_files(packages: Collection[str]) -> list[str]:
    """The imported files that belong to no installed package, and those of the installed `packages`."""
    found = []
    for package, files in imported_files().items():
        found += [file for file in files if not is_library(file)]
        if package in packages and package != "benchtrack":
            # Of a large library, only what holds its version.
            telling = [file for file in files if "version" in os.path.basename(file) or file == files[0]]
            found += filter(is_installed, files if len(files) <= _MOST_FILES_OF_A_PACKAGE else telling)
    return [file for file in found if os.path.isfile(file)]


def named_in(files: Iterable[str], paths: Iterable[str]) -> list[str]:
    """The paths whose last part these source files spell out in a string, so that they may well read them."""
    text = b"".join(Path(file).read_bytes() for file in files if file.endswith(".py"))
    names = {path: re.escape(os.fsencode(os.path.basename(path))) for path in paths}
    return [path for path, name in names.items() if re.search(rb"""["'/]%s["'/]""" % name, text)]


def strays(target: str, packages: Collection[str]) -> list[str]:
    """The packages that the target's checkout has, and that were imported from elsewhere."""
    if not packages or (checkout := _checkout(Path(target_file(target)).parent)) is None:
        return []
    files = imported_files()
    firsts = {name: files[name][0] for name in packages if name in files}
    outside = [name for name, file in firsts.items() if is_installed(file) or checkout not in Path(file).parents]
    return [name for name in outside if name != "benchtrack" and any(checkout.glob(f"[!.]*/{name}/__init__.py"))]
