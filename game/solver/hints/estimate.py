"""A quick forecast of the guesses still to come, by which guesses are ranked."""

from collections.abc import Iterable
from functools import lru_cache
from math import log

# Forecasts are whole thousandths of a guess, so that every device ranks alike.
GUESS = 1000


@lru_cache(maxsize=4096)
def forecast(size: int) -> int:
    """About how many guesses it takes to solve each of `size` codes once.

    The curve is a fit to searched games of four and five slots.
    """
    return round(GUESS * size * (1.2 + 0.41 * log(size))) if size > 1 else GUESS * size


def forecast_after(sizes: Iterable[int]) -> int:
    """The forecast for the parts that a guess leaves. Lower is better."""
    return sum(map(forecast, sizes))
