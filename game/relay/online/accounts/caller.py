"""Who sent a request to the league."""

from collections.abc import Callable
from typing import NamedTuple

from game.host.notice import Error
from game.relay.online.denials import Denied

GAVE_UP = Error("gave_up", "The request was withdrawn, and nothing was changed.")


class Caller(NamedTuple):
    address: str
    token: str
    waiting: Callable[[], bool]  # whether an answer could still reach them

    def check_waiting(self) -> None:
        """Before making a secret. One that nobody receives would replace one that somebody has."""
        if not self.waiting():
            raise Denied(408, GAVE_UP)
