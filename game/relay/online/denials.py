"""The ways in which the league turns a request back."""

from collections.abc import Hashable
from math import ceil

from game.host.notice import Error
from game.relay.sockets.rates import RateLimiter


class Denied(Exception):
    def __init__(self, status: int, error: Error, retry_after: int | None = None) -> None:
        super().__init__(error.code)
        self.status, self.error, self.retry_after = status, error, retry_after


def count_try(limiter: RateLimiter, key: Hashable) -> None:
    check_allowance(limiter, key)
    limiter.take(key)


def check_allowance(limiter: RateLimiter, key: Hashable) -> None:
    if seconds := ceil(limiter.wait(key)):
        amount, unit = (seconds, "second") if seconds < 60 else (ceil(seconds / 60), "minute")
        error = Error("too_many_tries", reason=f"wait_{unit}s", facts={"count": amount})
        raise Denied(429, error, seconds)
