"""What the runner tells whoever is watching. It speaks only between samples."""


class Progress:
    def __init__(self) -> None:
        self._warned: set[str] = set()

    def warn_once(self, text: str, about: str) -> None:
        """What holds for all variants is said of the first."""
        if text not in self._warned:
            self._warned.add(text)
            self.warn(f"{about}: {text}")

    def say(self, text: str) -> None:
        pass

    def warn(self, text: str) -> None:
        pass

    def step(self, text: str, done: int, total: int, is_bound: bool = False) -> None:
        """`is_bound`: it may well end before `total`."""

    def close(self) -> None:
        pass
