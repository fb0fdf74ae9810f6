"""Long work as generators, so that a page can run it in slices between taps and frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

# Yields at least every few milliseconds, and returns its result.
Job = Generator[None, None, T]


def finish(job: Job[T]) -> T:
    """Runs a job to its end without a pause."""
    try:
        while True:
            next(job)
    except StopIteration as done:
        result: T = done.value
        return result
