"""Settings are the values of one variant's options."""

from typing import TYPE_CHECKING, Any


class Settings(dict[str, Any]):
    """The keys of this mapping are also typed fields. A workload's subclass adds the types of its own options.

    The types are those of a resolved variant. Before that, a default that depends on the device is still None.
    """

    device: str
    threads: int
    python: str | None
    samples: int
    warmup: int
    seed: int
    timeout: float
    memory_limit: float | None
    enable_profiler: bool
    enable_memory_profiler: bool

    if not TYPE_CHECKING:  # so that mypy refuses a field that is not declared

        def __getattr__(self, name: str) -> Any:
            try:
                return self[name]
            except KeyError:
                raise AttributeError(f"there is no setting {name!r}") from None

    def keyed(self, option: str) -> dict[str, Any]:
        """Returns the keys and values of an option that holds several, such as `set`."""
        return {name.partition(".")[2]: value for name, value in self.items() if name.startswith(f"{option}.")}
