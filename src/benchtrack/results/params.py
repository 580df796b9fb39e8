"""`Config` and `Environment` hold a run's MLflow params, and spell each key that benchtrack's own code reads back.

Both are dicts, since any workload, engine or plugin adds keys, and they are stored as dicts. A key that is declared
here is also a typed field: `run.config.device` is `run.config.get("device")`. A key that is only recorded needs no
field. The fields' names are the stored keys, so they never change.
"""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, TypeVar, overload

from benchtrack.spec.identity import is_local_revision

_Value = TypeVar("_Value")
_LOADED = "loaded."


class _Field(Generic[_Value]):
    """A field reads and writes the key of its own name, and is None where a run lacks that.

    On the class it gives its names: `Config.device.key` is "device", and `Config.device.param` is "config.device".
    """

    def __set_name__(self, owner: type["_Params"], name: str) -> None:
        self.key = name
        self.param = f"{owner.PREFIX}.{name}"

    @overload
    def __get__(self, params: None, owner: type) -> "_Field[_Value]": ...

    @overload
    def __get__(self, params: "_Params", owner: type) -> _Value | None: ...

    def __get__(self, params: "_Params | None", owner: type) -> Any:
        return self if params is None else self._read(params.get(self.key))

    def __set__(self, params: "_Params", value: _Value | None) -> None:
        params[self.key] = value

    def _read(self, stored: Any) -> Any:
        return stored


class _Text(_Field[str]):
    """This field gives text even where an edited file has something else, such as a commit that looks like a number."""

    def _read(self, stored: Any) -> str | None:
        return None if stored is None else str(stored)


class _Params(dict[str, Any]):
    __slots__ = ()  # so that a misspelt field raises, and is not lost as an attribute
    PREFIX: ClassVar[str]  # its params in MLflow start with this, as do its keys among a comparison's differences

    def __init__(self, entries: Mapping[str, Any] | Iterable[tuple[str, Any]] = (), /, **fields: Any) -> None:
        """Makes the params from `entries`, which can have any keys, and `fields`, which must be declared."""
        super().__init__(entries)
        for name, value in fields.items():
            setattr(self, name, value)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: Any) -> Any:
        return handler(dict[str, Any])  # `RunResult` converts it


class Config(_Params):
    """These are a variant's settings as they took effect, and what its session has found out."""

    __slots__ = ()
    PREFIX = "config"

    # How it ran:
    device = _Text()
    threads = _Field[int | str]()  # rounds that found different counts give a text such as "1 / 2"
    samples = _Field[int]()
    predict = _Field[bool]()
    predicted_for = _Text()  # the kind of device whose choices a prediction follows
    decided_by = _Text()  # what chose between listening and speaking
    llama_cpp_variables = _Text()  # those of the environment that llama-server has read as its arguments

    # Its model:
    revision = _Text()
    base_revision = _Text()  # of the base of an adapter of the Hub or of MLflow, which can change by itself
    model_id = _Text()  # in MLflow
    dtype = _Text()
    quant = _Text()
    compile_mode = _Text()
    loaded_by = _Text()  # only an exported folder has it: its loading file, or else "benchtrack"
    head = _Text()  # the model's class, and its pooling
    text_format = _Text()  # the steps that turn a text into the model's input

    # Its code and inputs:
    target_sha256 = _Text()
    code_hash = _Text()  # a hash of the user's files that ran
    input_file_sha256 = _Text()  # a hash of the files that --set names
    case_file_sha256 = _Text()  # a hash of the files that --cases names
    inputs_sha256 = _Text()
    prompts_sha256 = _Text()
    examples_sha256 = _Text()  # of all labelled examples, of which only a part is timed
    quality_inputs = _Field[int]()  # how many inputs its outputs are compared on

    def loaded_settings(self) -> dict[str, Any]:
        """Returns the settings to which an exported folder's code has given other values than its manifest."""
        return {key.removeprefix(_LOADED): value for key, value in self.items() if key.startswith(_LOADED)}

    def set_loaded(self, setting: str, value: Any) -> None:
        self[_LOADED + setting] = value

    def remote_revision(self, key: str = "revision") -> str | None:
        """Returns the model's revision, or that under another key, if it can be fetched again. A folder's cannot."""
        revision = self.get(key)
        return None if revision is None or is_local_revision(str(revision)) else str(revision)


class Environment(_Params):
    """These are the machine, the libraries and the checkout that a variant ran with."""

    __slots__ = ()
    PREFIX = "env"

    # The machine:
    host = _Text()
    platform = _Text()
    system = _Text()  # only other tools' runs have it
    cpu_model = _Text()
    cpu_cores = _Field[int]()
    ram_mib = _Field[int]()
    gpu_name = _Text()
    gpu_count = _Field[int]()
    gpu_uuid = _Text()
    gpu_compute_capability = _Text()
    gpu_memory_mib = _Field[int]()
    gpu_sm_count = _Field[int]()
    gpu_power_limit_w = _Field[float]()
    gpu_driver = _Text()

    # The software; see also `version_of`:
    python = _Text()  # its version
    python_executable = _Text()
    git_commit = _Text()
    git_dirty = _Field[bool]()
    git_branch = _Text()  # only other tools' runs have it

    # The measurement:
    threads = _Field[int | str]()  # as in its config; see also `pool_threads`
    probe = _Text()  # the kind and version of torch's control probe

    def version_of(self, library: str) -> str | None:
        """Returns the version of a library, or of "python", "cuda" or "benchtrack"."""
        version = self.get(library)
        return None if version is None else str(version)

    def pool_threads(self, pool: str) -> int | None:
        """Returns how many threads a pool such as "blas" had, if the measured code has loaded it."""
        return self.get(f"threads.{pool}")

    def set_pool_threads(self, pool: str, count: int) -> None:
        self[f"threads.{pool}"] = count
