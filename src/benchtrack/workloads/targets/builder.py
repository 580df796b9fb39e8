"""`TargetBuilder` calls the user's `build` in a worker, and records which code that was."""

import copy
import inspect
import itertools
import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from benchtrack.engines.libraries import MEASURED_LIBRARIES
from benchtrack.results.params import Config
from benchtrack.spec.errors import BadInput, WorkFailed, one_line, unknown
from benchtrack.spec.git_ref import SHORT
from benchtrack.spec.identity import file_sha256, fingerprint
from benchtrack.spec.secrets import is_secret_key, masked
from benchtrack.text.numerals import some_of
from benchtrack.workloads.session import Session
from benchtrack.workloads.targets.checkout import Checkout, NotInCommit
from benchtrack.workloads.targets.installed_copies import file_hidden_by_an_install
from benchtrack.workloads.targets.target import (
    import_code,
    imported_files,
    load_target,
    paths_named_in,
    shadowed_packages,
    target_file,
    user_modules,
)

_SHORT_HASH_LENGTH = 12  # enough to tell two versions of one module apart
_REFUSED_WRITE = re.compile("Read-only file system|Permission denied")  # torch.save raises no OSError


def _values_to_pin(arguments: Mapping[str, Any]) -> list[Any]:
    """Returns the values without those like `password_file`, since a weak password can be guessed from its hash."""
    return [value for key, value in arguments.items() if not is_secret_key(re.sub(r"_(file|path)$", "", key))]


def _files_among(values: Iterable[Any]) -> list[str]:
    return [value for value in values if isinstance(value, str) and os.path.isfile(value)]


def _stamp(file: str) -> str:
    """Returns a file's size and time. Hashing a checkpoint in every round would take too long."""
    try:
        status = os.stat(file)
    except OSError:
        return "gone"
    return f"{status.st_size} {status.st_mtime_ns}"


class TargetBuilder:
    def __init__(self, session: Session) -> None:
        """Imports the target, from the job's checkout if it has one."""
        self._session = session
        self.target: str = session.settings["target"]
        self._checkout = session.job.checkout
        self._source = target_file(self.target)
        located = self._enter_checkout(self._checkout) if self._checkout else self.target
        self._hashes = {self._source: file_sha256(self._source)}
        self._imports: dict[str, str] = {}  # the hashes of the modules besides the target's, by name
        self._file_to_run = session.job.borrowed_target or self._source
        if session.job.borrowed_target:
            session.findings.note(
                f"its {os.path.basename(self._source)} has other numbers or comments than the baseline's, "
                "and its imports differ too; it ran the baseline's, so that both sides had the same to do"
            )
        self._target_sha256 = file_sha256(self._file_to_run)
        session.findings.pin(Config.target_sha256.key, self._target_sha256, "target")
        before = imported_files()
        self._build = self._load(located)
        self._packages = imported_files().keys() - before.keys() - set(MEASURED_LIBRARIES) - sys.stdlib_module_names
        self.hash_sources()
        for name in shadowed_packages(located, self._packages):
            session.findings.note(
                f"it imports {name} from outside its checkout, which has a {name} too: that copy is not measured; "
                "add its folder to sys.path in the target, or install it and use --python"
            )
        set_files = _files_among(_values_to_pin(session.settings.keyed("set")))
        case_files = _files_among(itertools.chain(*_values_to_pin(session.settings.keyed("cases"))))
        self._input_files = list(map(os.path.abspath, (*set_files, *case_files)))
        self._stamp_inputs()
        if session.job.is_resolving:  # only then, since hashing a checkpoint takes long
            self._pin_files(Config.input_file_sha256.key, set_files)
            self._pin_files(Config.case_file_sha256.key, case_files)
        self._signature = inspect.signature(self._build)

    def _enter_checkout(self, checkout: Checkout) -> str:
        """Enters the checkout, and returns the target as it lies there."""
        file = checkout.moved(self._source)
        if os.path.isfile(file):
            self._source = file
        else:
            os.makedirs(os.path.dirname(file), exist_ok=True)
            self._session.findings.note(
                f"the commit has no {os.path.basename(file)}, so the working tree's file is used"
            )
        checkout.enter()
        return file + self.target.removeprefix(target_file(self.target))

    def _load(self, located: str) -> Callable[..., Any]:
        try:
            build = load_target(located, self._file_to_run)
        except BadInput as error:
            if not self._checkout:
                raise
            inside = str(error).replace(os.path.join(self._checkout.folder, ""), "")
            remedy = self._remedy(error.__cause__)
            raise BadInput(inside + remedy) from error.__cause__
        self._refuse_incomplete_checkout()
        return build

    def _remedy(self, error: BaseException | None) -> str:
        """Returns advice to append to an error, if the cause may be that the commit lacks what the working tree has."""
        checkout = self._checkout
        if checkout is None:
            return ""
        if checkout.unbuilt and not isinstance(error, NotInCommit):
            return f"; {min(checkout.unbuilt)} is built in the working tree only, so give --build-command"
        if isinstance(error, FileNotFoundError) and checkout.only_in_working_tree(error.filename):
            return "; only the working tree has that file, so name it by its absolute path"
        if checkout.read_only and _REFUSED_WRITE.search(str(error)):
            return "; data that is too large to copy is read-only for a commit's code, so write to a temporary folder"
        return ""

    def _refuse_incomplete_checkout(self) -> None:
        """Refuses code that goes on without the commit's own modules, its compiled part or its data."""
        if self._checkout is None:
            return
        job = self._session.job
        if (job.is_resolving or job.first_round) and (hidden := file_hidden_by_an_install(self._checkout)):
            raise BadInput(
                f"it imports an installed copy in place of {hidden}, and that copy is the same at every commit; "
                "install that package with `pip install -e`, or add its folder to sys.path in the target"
            )
        if self._checkout.unbuilt and not self._session.settings.get("build_command"):
            raise BadInput(
                f"it goes on without {min(self._checkout.unbuilt)}, which is built in "
                "the working tree only; give --build-command, or `--build-command :` to measure it so"
            )
        if self._checkout.withheld and (lacking := self._named_relatively(self._checkout)):
            raise BadInput(
                f"{some_of(lacking)} is too large to copy into the checkout, and this machine cannot make it "
                "read-only; name it by its absolute path"
            )

    def _named_relatively(self, checkout: Checkout) -> list[str]:
        """Returns the withheld data that the code or its arguments name other than by its absolute path."""
        settings = self._session.settings
        arguments = [*settings.keyed("set").values(), *settings.keyed("cases").values()]
        files = [Path(file) for file in (self._source, *user_modules(()).values()) if file.endswith(".py")]
        text = repr(arguments) + "".join(file.read_text(errors="replace") for file in files)
        names = {path: re.escape(os.path.basename(path)) for path in checkout.withheld}
        return [path for path, name in names.items() if re.search(rf"""["']([\w.][\w./-]*/)?{name}["'/]""", text)]

    def _pin_files(self, key: str, files: list[str]) -> None:
        if files:
            self._session.findings.pin(key, fingerprint(list(map(file_sha256, files))), "input file")

    def _stamp_inputs(self) -> None:
        self._session.findings.input_stamps = {file: _stamp(file) for file in self._input_files}

    def hash_sources(self) -> None:
        """Hashes the files that are imported by now. Each is hashed once, since an edit does not change what runs."""
        for name, file in user_modules(self._packages).items():
            if file not in self._hashes:
                self._hashes[file] = file_sha256(file)
            if os.path.realpath(file) != os.path.realpath(self._source):
                self._imports[name] = self._hashes[file][:_SHORT_HASH_LENGTH]
        self._session.findings.imports = dict(self._imports)
        # A commit stands for its files, wherever its checkout lies.
        outside = [file for file in self._hashes if not (self._checkout and self._checkout.holds(file))]
        self._session.findings.sources = {file: self._hashes[file] for file in outside}

    def names(self, argument: str) -> bool:
        """Returns whether `build` has a parameter of this name."""
        return argument in self._signature.parameters

    def arguments(self, case: Mapping[str, Any] | None = None, /, **offered: Any) -> dict[str, Any]:
        """Returns the arguments for `build`, or raises BadInput if they do not suit it.

        It gets all of --set and of the case. It gets the device and each of `offered` only if it names them.
        """
        parameters = self._signature.parameters
        from_variables = {key: os.environ[name] for key, name in self._session.settings.keyed("set_env").items()}
        arguments = {**self._session.settings.keyed("set"), **from_variables, **(case or {})}
        if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters.values()):
            for key in arguments.keys() - parameters.keys():
                flag = "--cases" if case and key in case else "--set"
                raise BadInput(f"{flag}: {self.target}: {unknown('argument', key, parameters)}")
        offered = {"device": self._session.device.name} | offered
        arguments |= {key: value for key, value in offered.items() if key in parameters and value is not None}
        try:
            self._signature.bind(**arguments)
        except TypeError as error:
            raise BadInput(f"--set: {self.target} is {error}; give it with --set KEY=VALUE") from None
        return copy.deepcopy(arguments)

    def build(self, case: Mapping[str, Any] | None = None, /, **offered: Any) -> Any:
        try:
            return self._build(**self.arguments(case, **offered))
        except Exception as error:
            if remedy := self._remedy(error):
                raise WorkFailed(one_line(error) + remedy) from error
            raise

    def loading_code(self, case: Mapping[str, Any] | None) -> str | None:
        """Returns Python that calls `build`, or None for a commit's code, which the working tree does not have."""
        if self._checkout:
            return None
        variables = self._session.settings.keyed("set_env")
        texts = [f"{key}={value!r}" for key, value in masked(self.arguments(case)).items() if key not in variables]
        texts += [f"{key}=os.environ[{name!r}]" for key, name in variables.items()]
        call = f"built = build({', '.join(texts)})"
        imports = ["import os"] if variables else []
        return "\n".join([*imports, *import_code(self.target), call, ""])

    def record_code(self) -> None:
        """Records the hash of the code that ran. Call it at the end of a round, when lazy imports have happened too."""
        self.hash_sources()
        self._stamp_inputs()
        findings = self._session.findings
        if self._session.job.first_round:  # later rounds may import less, and the parent compares their files
            ran = self._hashes | {self._source: self._target_sha256}
            findings.pin(Config.code_hash.key, fingerprint(sorted(ran.values())), "code")
        if not self._checkout:
            return
        self._refuse_incomplete_checkout()
        commit = self._checkout.commit[:SHORT]
        if self._hashes == findings.sources:
            findings.note(f"it imports nothing from {commit}, so that commit's code may not have run")
        if untracked := paths_named_in(self._hashes, self._checkout.untracked):
            findings.note(
                f"it has the untracked {some_of(untracked)} from the working tree; "
                f"whatever your code has exported or cached there is not {commit}'s own"
            )
