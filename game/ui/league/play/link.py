"""How Select Match reaches a league's queue, and then its table."""

from game.host.match.messages import SeatView
from game.host.match.terms import Wanted
from game.host.wire import Goodbye
from game.ui.match.link import MatchLink


class LeagueLink(MatchLink):
    """Also reaches a league's queue. It answers `join` with Waiting, and in time with a view."""

    can_fill = False

    def join(self, wanted: Wanted) -> None:
        raise NotImplementedError

    def leave_queue(self) -> None:
        raise NotImplementedError

    def leave_table(self) -> None:
        """The player is done with a match that may go on without them: send no more of it."""

    def fill(self) -> None:
        """Where `can_fill`, seats simulated players at once."""

    def trouble(self) -> Goodbye | None:
        """What stands in the way of a match, to be shown in place of Select Match."""
        return None

    def stakes(self) -> str | None:
        """What may have become of the player's match, while its table cannot be reached."""
        return None

    def retry(self) -> None: ...

    def unfinished(self) -> SeatView | None:
        """A paused match that waits for `resume` or `give_up`. One that runs on sends a view."""
        return None

    def resume(self) -> None: ...

    def give_up(self) -> None: ...
