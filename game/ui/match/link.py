"""How a match screen reaches its table, whether that is in this page or on a relay."""

from collections.abc import Callable

from htpy import Node

from game.host.match.messages import Guess, Resign, SeatMessage, SeatView, Waiting
from game.host.notice import Error
from game.rules.draft import Draft
from game.rules.match import Seat

# A link calls this with each message from the host, inside a `Page.handler`.
Listener = Callable[[SeatView | Waiting | Error], None]

# The error with which a link takes the match off the screen: it is not this page's to play now.
ELSEWHERE = "elsewhere"


class MatchLink:
    # The row being typed. The screen keeps it here, so that a link can save and restore it.
    draft: Draft | None = None

    def send(self, message: SeatMessage) -> None:
        """May lose the message."""
        raise NotImplementedError

    def resign(self, match: str, seat: Seat) -> None:
        """The `seat` matters only where several people share this link."""
        self.send(Resign(match))

    def still_unplayed(self, guess: Guess) -> None:
        """A view has come that does not show the guess, so it may have been lost."""
        self.send(guess)

    def banner(self) -> Node:
        """What the player should know about the connection, if anything."""
        return None

    def doubt(self) -> str | None:
        """While the table cannot be reached: what a forfeit costs, as far as that is known."""
        return None

    def close(self) -> None:
        """The screen is gone."""

    def visibility_changed(self, visible: bool) -> None: ...

    def storage_changed(self) -> None: ...

    def came_online(self) -> None: ...
