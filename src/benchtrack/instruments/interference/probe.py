"""The control probes: fixed work that shows how fast the machine is right now.

Stored runs are compared by them, so changing the work needs a new PROBE_VERSION, or a new field of the result.
"""

import time

PROBE_VERSION = 1
WARMUP, SAMPLES, FEW_SAMPLES = 2, 9, 3


def time_python_probe(count: int) -> list[float]:
    """Interpreter time and memory traffic, for runs that have no torch."""
    source, copy, samples = b"x" * 2**22, bytearray(2**22), []
    for _ in range(WARMUP + count):
        start = time.perf_counter()
        sum(number * number % 7 for number in range(20_000))
        memoryview(copy)[:] = source
        samples.append((time.perf_counter() - start) * 1000)
    return samples[WARMUP:]
