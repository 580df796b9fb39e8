"""A control probe is fixed work that shows how fast the machine is right now.

Stored runs are compared by them, so changing the work needs a new PROBE_VERSION, or a new field of the result.
The probe that uses torch is `time_torch_probe`, beside the torch runtimes.
"""

import time

PROBE_VERSION = 1
WARMUP = 2
SAMPLES = 9
FEW_SAMPLES = 5  # torch's probe takes this many in a run of several variants, whose own comparison does not need it
# Only a run's first rounds are probed; under a gate of many rows, an interval from three would rule nothing out.
PROBED_ROUNDS = 5
MAX_ATTEMPTS = 3  # torch's probe is repeated while other processes disturb it; Python's is too brief for them to matter


def time_python_probe(count: int) -> list[float]:
    """Returns `count` times of the probe for runs without torch, which mixes interpreter time and memory traffic."""
    source = b"x" * 2**22
    copy = bytearray(2**22)
    samples = []
    for _ in range(WARMUP + count):
        start = time.perf_counter()
        sum(number * number % 7 for number in range(20_000))
        memoryview(copy)[:] = source
        samples.append((time.perf_counter() - start) * 1000)
    return samples[WARMUP:]
