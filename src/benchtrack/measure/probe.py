"""The control probe: fixed work that shows how fast the machine is right now.

Stored runs are compared by it, so changing the work needs a new PROBE_VERSION.
"""

import torch

from benchtrack.measure.devices import Device

PROBE_VERSION = 1
_WARMUP, _SAMPLES = 2, 9


def time_probe(device: Device, cores: int) -> list[float]:
    """Matrix products, memory traffic and interpreter time, as a model's step has them."""
    torch.set_num_threads(min(cores, 8))
    width, elements = (256, 2**22) if device.kind == "cpu" else (2048, 2**25)
    matrix = torch.full((width, width), 1 / width, device=device.name)
    product = torch.empty_like(matrix)
    large, small = torch.ones(elements, device=device.name), torch.ones(16, device=device.name)
    samples = []
    for _ in range(_WARMUP + _SAMPLES):
        start = device.now()
        for _ in range(16):
            torch.mm(matrix, matrix, out=product)
        for _ in range(8):
            large.mul_(1.0)
        for _ in range(1500):
            small.mul_(1.0)
        samples.append(device.now() - start)
    return samples[_WARMUP:]
