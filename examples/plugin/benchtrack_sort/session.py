"""The session does the timed work. Only workers import it."""

import torch

from benchtrack.extend import Resolution, Session


class SortSession(Session):
    def resolve(self) -> Resolution:
        return Resolution({f"n{length}": length for length in self.settings["lengths"]})

    def prepare(self, case: int) -> None:
        self.values = torch.rand(case, device=self.device.name)

    def sample(self) -> dict[str, float | None]:
        start = self.device.now()
        self.values.sort(stable=self.settings["stable"])
        return {"sort_ms": self.device.now() - start}
