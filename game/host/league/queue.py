"""Seats players for league matches: first come, first seated, and simulated players for the rest.

As with a table, every method takes the time, and `advance` wants calling at `deadline`.
"""

from dataclasses import dataclass, field
from random import Random

from game.host.match.messages import Waiter, Waiting
from game.host.match.roster import Roster
from game.host.match.terms import Wanted
from game.league.player import Player
from game.rules.rivals import strength_for

FILL_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Lineup:
    """A full table. When its match is over, give the players back to `Queue.roster`."""

    wanted: Wanted
    players: tuple[Player, ...]  # in the order of play


@dataclass(slots=True)
class QueueNews:
    notices: list[tuple[Player, Waiting]] = field(default_factory=list)
    lineups: list[Lineup] = field(default_factory=list)


@dataclass(slots=True)
class _Line:
    fill_at: float
    players: list[Player]
    ratings: dict[str, int] = field(default_factory=dict)  # of its people, where they are known


class Queue:
    def __init__(self, rng: Random) -> None:
        self.roster = Roster(rng)
        self._rng = rng
        # A line becomes a match the moment it is full, so there is at most one for each wish.
        self._lines: dict[Wanted, _Line] = {}

    @property
    def deadline(self) -> float | None:
        return min((line.fill_at for line in self._lines.values()), default=None)

    def wanted_by(self, player_id: str) -> Wanted | None:
        waits = (w for w, line in self._lines.items() for p in line.players if p.id == player_id)
        return next(waits, None)

    def join(
        self, player: Player, wanted: Wanted, now: float, rating: int | None = None
    ) -> QueueNews:
        """A player waits in one line: joining another leaves it, and asking twice is harmless.

        Ranked's simulated players suit the mean `rating` of the people in the line.
        """
        news = QueueNews()
        if self.wanted_by(player.id) == wanted:
            self._announce(wanted, news)
        else:
            self._remove(player.id, news)
            self._catch_up(now, news)
            line = self._lines.setdefault(wanted, _Line(now + FILL_SECONDS, []))
            if rating is not None:
                line.ratings[player.id] = rating
            self._seat(player, wanted, news)
        return news

    def leave(self, player_id: str) -> QueueNews:
        news = QueueNews()
        self._remove(player_id, news)
        return news

    def fill(self, wanted: Wanted) -> QueueNews:
        """Gives every free seat to a simulated player at once."""
        news = QueueNews()
        while wanted in self._lines:
            self._seat(self._rival(wanted), wanted, news)
        return news

    def advance(self, now: float) -> QueueNews:
        news = QueueNews()
        self._catch_up(now, news)
        return news

    def _catch_up(self, now: float, news: QueueNews) -> None:
        for wanted, line in list(self._lines.items()):
            while wanted in self._lines and line.fill_at <= now:
                line.fill_at += FILL_SECONDS
                self._seat(self._rival(wanted), wanted, news)

    def _rival(self, wanted: Wanted) -> Player:
        ratings = self._lines[wanted].ratings.values()
        suited = wanted.kind == "ranked" and ratings
        return self.roster.draw(strength_for(sum(ratings) / len(ratings)) if suited else None)

    def _seat(self, player: Player, wanted: Wanted, news: QueueNews) -> None:
        players = self._lines[wanted].players
        players.append(player)
        self._announce(wanted, news)
        if len(players) == wanted.seats:
            del self._lines[wanted]
            self._rng.shuffle(players)
            news.lineups.append(Lineup(wanted, tuple(players)))

    def _remove(self, player_id: str, news: QueueNews) -> None:
        if wanted := self.wanted_by(player_id):
            line = self._lines[wanted]
            line.players = [player for player in line.players if player.id != player_id]
            line.ratings.pop(player_id, None)
            self._announce(wanted, news)
            if all(player.simulated for player in line.players):
                self.roster.release(self._lines.pop(wanted).players)

    def _announce(self, wanted: Wanted, news: QueueNews) -> None:
        players = self._lines[wanted].players
        seated = tuple(Waiter(player.name, player.simulated) for player in players)
        news.notices += [
            (player, Waiting(wanted, seated, you))
            for you, player in enumerate(players)
            if not player.simulated
        ]
