"""The `benchtrack` command, which at its end prints the seconds that its rounds took."""

import time
from typing import Any

from benchtrack.cli.main import main
from benchtrack.runner.bench import Bench

seconds = []
run_round = Bench.round


def timed_round(*arguments: Any) -> None:
    start = time.perf_counter()
    run_round(*arguments)
    seconds.append(time.perf_counter() - start)


Bench.round = timed_round
try:
    main()
finally:
    print(sum(seconds))
