"""Finds the best bandwidth and matrix rates that it can, for `ceilings.py` and `gpu_checks.py` to compare with.

This script uses no code of benchtrack's, and prints one line of JSON. On a CPU it also tries what benchtrack does not
use: numpy's BLAS, ONNX Runtime, and a loop in C where there is a compiler.

python benchmarks/bare_ceilings.py cpu|cuda THREADS
"""

import contextlib
import ctypes
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import threadpoolctl
import torch

SECONDS_PER_KERNEL = 0.4
READ_LOOP = """
#include <stddef.h>
typedef long Vector __attribute__((vector_size(32), aligned(8)));
long read_all(const Vector *data, size_t count, int streams, int threads) {
    long total = 0;
    size_t length = count / threads / streams;
    #pragma omp parallel for num_threads(threads) reduction(+:total)
    for (int thread = 0; thread < threads; thread++) {
        const Vector *own = data + thread * streams * length;
        Vector seen = {0};
        for (size_t at = 0; at + 1 < length; at += 2)
            for (int stream = 0; stream < streams; stream++)
                seen |= own[stream * length + at] | own[stream * length + at + 1];
        total += seen[0] + seen[1] + seen[2] + seen[3];
    }
    return total;
}
"""

Trial = tuple[str, float, Callable[[], object]]  # a ceiling's name, the bytes or FLOPs of a call, and the call


def best_seconds(call: Callable[[], object], device: str) -> float:
    wait = torch.cuda.synchronize if device == "cuda" else lambda: None
    repeats = 10 if device == "cuda" else 1
    time.sleep(0.15)  # the last library's threads stop spinning
    call()
    times: list[float] = []
    while sum(times) < SECONDS_PER_KERNEL:
        wait()
        start = time.perf_counter()
        for _ in range(repeats):
            call()
        wait()
        times.append(time.perf_counter() - start)
    return min(times) / repeats


def c_streams(data: np.ndarray, threads: int) -> Iterator[Trial]:
    with tempfile.TemporaryDirectory() as folder:
        library = Path(folder, "read.so")
        command = ["cc", "-O3", "-march=native", "-fopenmp", "-shared", "-fPIC", "-xc", "-", "-o", str(library)]
        try:
            subprocess.run(command, input=READ_LOOP, text=True, check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            print("no C compiler with OpenMP, so there is no loop in C", file=sys.stderr)
            return
        read_all = ctypes.CDLL(str(library)).read_all
    vectors = ctypes.c_void_p(data.ctypes.data), ctypes.c_size_t(data.nbytes // 32)
    for streams in (1, 4):
        yield "memory", data.nbytes, partial(read_all, *vectors, streams, threads)


def streams(device: str, threads: int) -> Iterator[Trial]:
    host = np.ones((2**16, 2**12), np.float32)  # 1 GiB
    data = torch.from_numpy(host).to(device)
    first, second = data.view(2, -1)
    yield "memory", data.nbytes, data.sum
    yield "memory", data.nbytes, partial(torch.dot, first, second)
    yield "memory", data.nbytes, partial(first.copy_, second)
    if device == "cpu":
        yield "memory", data.nbytes, partial(np.dot, host, host[0].copy())
        yield from c_streams(host, threads)


def onnx_products(width: int, threads: int) -> Iterator[Trial]:
    try:
        import onnx
        import onnxruntime
    except ImportError:
        return
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    numbers = np.random.default_rng(0).integers(0, 60, (width, width))
    for name, operator, types in (
        ("float32", "MatMul", ("float32", "float32", "float32")),
        ("int8", "MatMulInteger", ("uint8", "int8", "int32")),
    ):
        ends = [
            [
                onnx.helper.make_tensor_value_info(
                    end, onnx.helper.np_dtype_to_tensor_dtype(np.dtype(kind)), numbers.shape
                )
            ]
            for end, kind in (("x", types[0]), ("y", types[2]))
        ]
        weight = onnx.numpy_helper.from_array(numbers.astype(types[1]), "w")
        graph = onnx.helper.make_graph([onnx.helper.make_node(operator, ["x", "w"], ["y"])], name, *ends, [weight])
        model = onnx.helper.make_model(graph, ir_version=10, opset_imports=[onnx.helper.make_opsetid("", 20)])
        session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=["CPUExecutionProvider"])
        yield name, 2 * width**3, partial(session.run, None, {"x": numbers.astype(types[0])})


def gpu_products(matrix: torch.Tensor) -> Iterator[Trial]:
    flops = 2 * len(matrix) ** 3
    integers = (16 * matrix).to(torch.int8)
    yield "int8", flops, partial(torch._int_mm, integers, integers.T)
    if torch.cuda.get_device_capability() >= (8, 9):
        small = matrix.to(torch.float8_e4m3fn)
        one = matrix.new_ones(())
        options = {"out_dtype": torch.bfloat16, "use_fast_accum": True}
        yield "float8", flops, partial(torch._scaled_mm, small, small.T, one, one, **options)
    if torch.cuda.get_device_capability() >= (8, 0):
        torch.set_float32_matmul_precision("high")
        yield "tf32", flops, partial(torch.nn.functional.linear, matrix, matrix)


def products(device: str, threads: int) -> Iterator[Trial]:
    for width in (4096, 8192) if device == "cuda" else (768, 2048):
        matrix = torch.randn(width, width, device=device)
        torch.set_float32_matmul_precision("highest")
        # An emulated dtype would take seconds for one large product.
        has_16_bits = device == "cuda" or width < 2048 or torch.cpu.get_capabilities().get("avx512_bf16")
        for dtype in ("float32", "bfloat16", "float16") if has_16_bits else ("float32",):
            if device == "cpu" and width == 2048 and dtype == "float16":
                continue
            typed = matrix.to(getattr(torch, dtype))
            yield dtype, 2 * width**3, partial(torch.nn.functional.linear, typed, typed.clone())
        if device == "cuda":
            yield from gpu_products(matrix)
        else:
            yield "float32", 2 * width**3, partial(np.matmul, matrix.numpy(), matrix.numpy().copy())
            yield from onnx_products(width, threads)


def main(device: str, threads: int) -> None:
    torch.set_num_threads(threads)
    threadpoolctl.threadpool_limits(threads)
    best: dict[str, float] = {}
    for trials in (streams, products):
        for name, amount, call in trials(device, threads):
            with contextlib.suppress(torch.OutOfMemoryError):
                rate = amount / best_seconds(call, device) / 1e9
                print(f"{name}: {rate:.1f} with {getattr(call, 'func', call).__name__}", file=sys.stderr)
                best[name] = max(best.get(name, 0), rate)
    print(json.dumps(best))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
