"""A backend for `duplex`: benchtrack run duplex --target examples/backend.py

It echoes what it last heard, at the first quiet unit.
"""

import torch

from benchtrack.extend import Backend, Reply, Stages, Unit


class Echo:
    def __init__(self, device: str) -> None:
        self.encoder = torch.nn.Conv1d(1, 256, kernel_size=400, stride=160, device=device)
        self.device = device

    def prepare(self) -> None:
        self.heard = None

    def feed(self, unit: Unit, stages: Stages) -> None:
        self.unit = unit
        with stages("audio_process"):
            audio = torch.from_numpy(unit.audio).to(self.device)
            self.loud = bool(audio.abs().max() > 0.05)
        with stages("audio_embed"):
            self.encoder(audio.view(1, 1, -1))
        if self.loud:
            self.heard = unit.audio

    def respond(self, stages: Stages) -> Reply:
        own_choice = "listen" if self.loud or self.heard is None else "speak"
        if (self.unit.scheduled or own_choice) == "listen":
            return Reply("listen")
        with stages("tts"):
            audio, self.heard = self.heard, None
        return Reply("speak", text="(echo)", audio=audio, sample_rate=16_000)


def build(device: str = "cpu") -> Backend:
    return Echo(device)
