"""benchtrack's own speed: python benchmarks/speed.py [--peer PYTHON] [NAME...]

PYTHON is the interpreter of optimum-benchmark's environment; see docs/figures.md. Run nothing else meanwhile.
"""

import argparse
import contextlib
import functools
import os
import sys
import tempfile

import overhead
import scaling


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=os.path.abspath)
    parser.add_argument("names", nargs="*")
    arguments = parser.parse_args()
    figures = {
        "decode_rate": overhead.decode_rate,
        "parents_cpu": functools.partial(overhead.parents_cpu, arguments.peer),
        "wall_time": functools.partial(overhead.wall_time, arguments.peer),
        "outside_rounds": overhead.outside_rounds,
        "default_runs": overhead.default_runs,
        "round_cost": overhead.round_cost,
        "start_up": overhead.start_up,
        "without_torch": overhead.without_torch,
        "large_store": scaling.large_store,
        "many_cases": scaling.many_cases,
    }
    if set(arguments.names) - set(figures):
        parser.error(f"the names are {', '.join(figures)}")
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ.update(MLFLOW_TRACKING_URI=f"sqlite:///{folder}/mlflow.db", MLFLOW_LOGGING_LEVEL="CRITICAL")
        for name in arguments.names or figures:
            figures[name]()


if __name__ == "__main__":
    main()
