"""A match as a room's game: which member has which seat, and what the others see."""

from collections.abc import Collection, Mapping
from random import Random

from game.host.match.messages import Delivery, Guess, Resign, SeatView
from game.host.match.table import MATCH_OVER, Table
from game.host.match.terms import Terms
from game.host.notice import Error
from game.host.room.company import MemberId
from game.host.room.messages import WatchView
from game.league.player import Player


class MatchGame:
    name = "match"
    takes: tuple[type, ...] = Guess, Resign

    def __init__(
        self,
        terms: Terms,
        players: Mapping[MemberId, Player],
        rematches: int,
        rng: Random,
        now: float,
    ) -> None:
        """They play in the order given, moved on by one for each of the `rematches`."""
        ids, first = list(players), rematches % len(players)
        self.rematches, self._order = rematches, ids[first:] + ids[:first]
        self._seats = {id: seat for seat, id in enumerate(self._order)}
        self.thinker = self.table = Table.deal(terms, [players[id] for id in self._order], rng, now)
        self._owed: list[Delivery] = []
        self._watched: WatchView | None = None
        self.advance(now)

    @property
    def over(self) -> bool:
        return self.table.over

    @property
    def deadline(self) -> float | None:
        return self.table.deadline

    @property
    def winners(self) -> list[MemberId]:
        verdicts = {id: self.table.view(seat).verdict for id, seat in self._seats.items()}
        return [id for id, verdict in verdicts.items() if verdict and verdict.outcome == "won"]

    def place(self, member: MemberId) -> int:
        return self.table.state.match.place(self._seats[member])

    def keeps(self, member: MemberId) -> bool:
        return False

    def join(self, member: MemberId, name: str, now: float, *, watching: bool) -> None:
        if member in self._seats:
            self._owed += self.table.rejoin(self._seats[member], now)
        else:
            self._watched = None
            self.advance(now)

    def drop(self, member: MemberId, now: float) -> None:
        if member in self._seats:
            self._owed += self.table.drop(self._seats[member], now)

    def leave(self, member: MemberId, now: float, *, struck: bool = False) -> None:
        if member in self._seats:
            self._owed += self.table.forfeit(self._seats.pop(member), now)

    def receive(self, member: MemberId, message: Guess | Resign, now: float) -> Error | None:
        if member not in self._seats:
            return MATCH_OVER
        self._owed += self.table.receive(self._seats[member], message, now)
        return next((answer for _, answer in self._owed if isinstance(answer, Error)), None)

    def advance(self, now: float) -> None:
        self._owed += self.table.advance(now)

    def abandon(self, now: float) -> None:
        self._owed += self.table.abandon(now)

    def post(
        self, audience: Collection[MemberId], now: float
    ) -> list[tuple[MemberId, SeatView | WatchView]]:
        owed, self._owed = self._owed, []
        post: list[tuple[MemberId, SeatView | WatchView]] = [
            (id, view)
            for seat, view in owed
            if (id := self._order[seat]) in audience and isinstance(view, SeatView)
        ]
        if watchers := [id for id in audience if id not in self._seats]:
            before, self._watched = self._watched, WatchView.of(self.table.view(0))
            if self._watched != before:
                post += [(id, self._watched) for id in watchers]
        return post
