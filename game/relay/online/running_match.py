"""A league match on the relay: a table, its clock, and the storing of its result."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Protocol

from game.host.league.queue import Lineup
from game.host.match.messages import Delivery, Guess, Resign, SeatView
from game.host.match.table import Table
from game.host.wire import SERVER_ERROR
from game.league.result import MatchResult
from game.league.settlement import MatchRecord
from game.relay.clocks.clock import date_by
from game.relay.clocks.driver import Driver
from game.relay.online.store.matches import record_result
from game.relay.online.store.threads import Busy, Store
from game.relay.relay import Relay
from game.relay.sockets.connection import Connection
from game.rules.match import Seat

_serials = count(1)

log = logging.getLogger(__name__)


class MatchKeeper(Protocol):
    def audience(self, match: "RunningMatch", player: str) -> Connection | None:
        """The connection on which this player follows this match."""

    def stored(self, record: MatchRecord) -> None: ...

    def ended(self, match: "RunningMatch") -> None:
        """The result is stored, or the match is void."""


class RunningMatch:
    def __init__(
        self,
        lineup: Lineup,
        relay: Relay,
        store: Store,
        keeper: MatchKeeper,
        *,
        unscored: bool = False,
    ) -> None:
        self.lineup = lineup
        self.seats = {p.id: seat for seat, p in enumerate(lineup.players) if not p.simulated}
        terms = replace(lineup.wanted.terms(), unscored=unscored)
        self.table = Table.deal(terms, lineup.players, relay.rng, relay.play_clock.now())
        # Those who have neither been sent the result nor chosen to leave without it.
        self.owed = set(self.seats)
        self._unseen = set(self.seats)  # those who have yet to read the first view
        self._clock, self._store, self._keeper = relay.clock, store, keeper
        self._driver = Driver(
            relay.play_clock, self.table, self._deliver, self._failed, lambda: self.table
        )
        self._storing: asyncio.Task[None] | None = None
        self._ended = self._stopping = False
        self._serial, self._ending = next(_serials), "void"  # for the log

    def start(self) -> None:
        wanted = self.lineup.wanted
        log.info(
            "league match %d began: %s, %s, %d seats, %d simulated%s",
            self._serial,
            wanted.kind,
            wanted.level,
            wanted.seats,
            wanted.seats - len(self.seats),
            ", unscored" if self.table.state.terms.unscored else "",
        )
        for player in self.seats:
            if connection := self._keeper.audience(self, player):
                connection.when_read(partial(self._unseen.discard, player))
        self._driver.wake()

    def void_if_unseen(self, player: str) -> None:
        """The player has gone. If they never saw the match, it costs nobody anything."""
        if player in self._unseen and not self.table.over:
            self.owed.discard(player)
            self._driver.feed(self.table.abandon)

    def playing(self, player: str) -> bool:
        return not self._ended and self.table.playing(self.seats[player])

    def tell(self, player: str, event: Callable[[Table, Seat, float], list[Delivery]]) -> None:
        """`event` is a method of Table that is about one seat, such as `Table.drop`."""
        self._driver.feed(lambda now: event(self.table, self.seats[player], now))

    def receive(self, player: str, message: Guess | Resign) -> None:
        if message.match == self.table.id:
            self._unseen.discard(player)
        self._driver.feed(lambda now: self.table.receive(self.seats[player], message, now))
        if isinstance(message, Resign) and not self.playing(player):
            self.owed.discard(player)

    async def stop(self) -> None:
        """A result that is on its way to the store still counts. Otherwise the match is void."""
        self._stopping = True
        self.table.wait_for_thoughts(False)
        self._driver.wake()
        if self._storing:
            await self._storing
        self._driver.feed(self.table.abandon)

    def _deliver(self, deliveries: list[Delivery]) -> None:
        for seat, message in deliveries:
            player = self.lineup.players[seat].id
            if connection := self._keeper.audience(self, player):
                connection.send(message)
                if isinstance(message, SeatView) and message.verdict:
                    self.owed.discard(player)
        if result := self.table.unsettled:
            self._storing = self._storing or asyncio.create_task(self._settle(result))
        elif self.table.over:
            self._end()

    async def _settle(self, result: MatchResult) -> None:
        if any(seat.player.id in self._unseen and seat.outcome != "won" for seat in result.seats):
            self._driver.feed(self.table.abandon)
            return
        try:
            record = await self._stored(replace(result, unscored=self.table.state.terms.unscored))
        except Exception:
            log.exception("league match %d is void: its result could not be stored", self._serial)
            self._driver.feed(self.table.abandon)
        else:
            self._ending = result.ending
            self._keeper.stored(record)
            self._driver.feed(lambda now: self.table.settle(record.awards, now))

    async def _stored(self, result: MatchResult) -> MatchRecord:
        """Waits out a write lock for as long as the relay runs."""
        ended_at = int(date_by(self._clock))
        while True:
            try:
                return await self._store.write(record_result, result, ended_at)
            except Busy:
                if self._stopping:
                    raise
                log.warning("league match %d waits for the database's write lock", self._serial)

    def _failed(self) -> None:
        for player in self.seats:
            if connection := self._keeper.audience(self, player):
                connection.close(SERVER_ERROR)
        self.owed.clear()
        self._end()

    def _end(self) -> None:
        if not self._ended:
            self._ended = True
            log.info("league match %d ended: %s", self._serial, self._ending)
            self._keeper.ended(self)
