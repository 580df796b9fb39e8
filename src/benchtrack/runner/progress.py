"""What the runner tells whoever is watching. It speaks only between samples."""


class Progress:
    def say(self, text: str) -> None:
        pass

    def warn(self, text: str) -> None:
        pass

    def step(self, text: str, done: int, total: int) -> None:
        pass

    def close(self) -> None:
        pass
