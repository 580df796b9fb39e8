"""benchtrack's own speed: python benchmarks/speed.py [--peer PYTHON] [NAME...]

All figures take an hour. Run nothing else meanwhile. PYTHON is the interpreter of optimum-benchmark's environment:

    python -m venv peer
    peer/bin/pip install torch==2.13.0 optimum-benchmark==0.6.0 'transformers==4.57.*' datasets==4.1.1

The bare script calls `generate` on SmolLM2-135M in bfloat16. For the decode rate it takes a turn after each sample of a
real run. Both sides fix the length by dropping the end-of-text token, since `min_new_tokens` masks the logits at each
step and is slower. Wall times are of whole commands in random order, and ours include recording in MLflow. Start-up and
recording are a run's whole time less that of its rounds. The large stores and results hold copies of real runs.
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
