"""A speed test that needs no store: pytest examples/test_speed.py"""

from collections.abc import Callable

import benchtrack

WORDS = [str(number) for number in range(20_000)]
WANTED = WORDS[::200]


def with_a_list() -> Callable[[], list[bool]]:
    return lambda: [word in WORDS for word in WANTED]


def with_a_set() -> Callable[[], list[bool]]:
    known = set(WORDS)
    return lambda: [word in known for word in WANTED]


def test_the_set_gives_the_same_answers_and_is_no_slower() -> None:
    results = benchtrack.run("custom", target=[with_a_list, with_a_set], metric="latency_ms", no_track=True)
    assert results.comparisons  # a lone variant has none
    results.comparisons.assert_passed()
