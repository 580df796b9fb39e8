"""The runner tells whoever is watching how far it is. It speaks only between samples."""


class Progress:
    """This one shows nothing. A subclass does."""

    def __init__(self) -> None:
        self._warned: set[str] = set()

    def say(self, text: str) -> None:
        pass

    def warn(self, text: str) -> None:
        pass

    def warn_once(self, text: str, about: str) -> None:
        """Warns of the first variant that this holds for, and of no other."""
        if text not in self._warned:
            self._warned.add(text)
            self.warn(f"{about}: {text}")

    def step(self, text: str, done: int, total: int, may_end_sooner: bool = False) -> None:
        pass

    def close(self) -> None:
        pass
