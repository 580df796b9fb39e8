"""This module recognizes out-of-memory errors, for which most libraries have no exception of their own."""

import errno
import re

from benchtrack.results.result import Status
from benchtrack.spec.errors import TimedOut, Unsupported

_MESSAGES = (
    # On a GPU these come from torch, the runtime, the driver, Triton, bitsandbytes and NVIDIA's libraries.
    r"(CUDA|HIP|MPS backend|(CUDA|HIP)( driver)? error:) out of memory",
    r"Triton Error \[\w+\]: out of memory",
    r"Error out of memory at line \d+",
    r"CUDA_ERROR_OUT_OF_MEMORY|cudaErrorMemoryAllocation",
    r"CU(BLAS|DNN|SPARSE|SOLVER|FFT)_\w*ALLOC(ATION)?_FAILED",
    # On a CPU these come from the allocators, oneDNN, OpenMP and the loader.
    r"can(not|'t) allocate memory|not enough memory|bad_alloc|memory allocation of \d+ bytes failed",
    r"could not create a primitive\b(?! desc)",
    r"libgomp: (Thread creation failed|Out of memory)|can't start new thread|failed to map segment|\bMemoryError\b",
)
_ANY_MESSAGE = re.compile("|".join(_MESSAGES), re.I)
_MAX_CHAINED_ERRORS = 20  # a chain of causes can be a cycle


def mentions_out_of_memory(text: str) -> bool:
    """Returns whether a library's message or log says that memory ran out."""
    return bool(_ANY_MESSAGE.search(text))


def is_out_of_memory(error: BaseException | None) -> bool:
    """Returns whether memory ran out, also where a library has wrapped that error in one of its own."""
    for _ in range(_MAX_CHAINED_ERRORS):
        if error is None:
            break
        if (
            isinstance(error, MemoryError)
            or type(error).__name__ == "OutOfMemoryError"
            or getattr(error, "errno", None) == errno.ENOMEM
            or mentions_out_of_memory(str(error))
        ):
            return True
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return False


def status_for_error(error: BaseException) -> Status:
    """Returns the status of a case that has ended with this error."""
    if is_out_of_memory(error):
        return "oom"
    if isinstance(error, TimedOut):
        return "timeout"
    return "unsupported" if isinstance(error, Unsupported) else "failed"
