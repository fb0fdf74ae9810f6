"""A league match on the relay: a table, its clock, and the storing of its result."""

import asyncio
import logging
from collections.abc import Callable
from typing import Protocol

from game.host.messages import Delivery, Guess, Resign, SeatView
from game.host.queue import Lineup
from game.host.table import Table
from game.host.wire import SERVER_ERROR
from game.league.result import MatchResult
from game.relay.connection import Connection
from game.relay.driver import Driver
from game.relay.online.store.matches import record_result
from game.relay.online.store.threads import Store
from game.relay.relay import Relay
from game.rules.match import Seat

log = logging.getLogger(__name__)


class Venue(Protocol):
    def audience(self, match: "LiveMatch", player: str) -> Connection | None:
        """The connection on which this player follows this match."""

    def ended(self, match: "LiveMatch") -> None:
        """The result is stored, or the match is void."""


class LiveMatch:
    def __init__(self, lineup: Lineup, relay: Relay, store: Store, venue: Venue) -> None:
        self.lineup = lineup
        self.seats = {p.id: seat for seat, p in enumerate(lineup.players) if not p.simulated}
        self.table = Table.deal(lineup.wanted.terms(), lineup.players, relay.rng, relay.clock.now())
        # Those who have neither been sent the result nor chosen to leave without it.
        self.owed = set(self.seats)
        self._clock, self._store, self._venue = relay.clock, store, venue
        self._driver = Driver(relay.clock, self.table, self._deliver, self._failed)
        self._storing: asyncio.Task[None] | None = None
        self._ended = False

    def start(self) -> None:
        self._driver.wake()

    def playing(self, player: str) -> bool:
        return not self._ended and self.table.playing(self.seats[player])

    def tell(self, player: str, event: Callable[[Table, Seat, float], list[Delivery]]) -> None:
        """`event` is a method of Table that is about one seat, such as `Table.drop`."""
        self._driver.feed(lambda now: event(self.table, self.seats[player], now))

    def receive(self, player: str, message: Guess | Resign) -> None:
        self._driver.feed(lambda now: self.table.receive(self.seats[player], message, now))
        if isinstance(message, Resign) and not self.playing(player):
            self.owed.discard(player)

    async def stop(self) -> None:
        """A result that is on its way to the store still counts. Otherwise the match is void."""
        self._driver.wake()
        if self._storing:
            await self._storing
        self._driver.feed(self.table.abandon)

    def _deliver(self, deliveries: list[Delivery]) -> None:
        for seat, message in deliveries:
            player = self.lineup.players[seat].id
            if connection := self._venue.audience(self, player):
                connection.send(message)
                if isinstance(message, SeatView) and message.verdict:
                    self.owed.discard(player)
        if result := self.table.unsettled:
            self._storing = self._storing or asyncio.create_task(self._settle(result))
        elif self.table.over:
            self._end()

    async def _settle(self, result: MatchResult) -> None:
        try:
            record = await self._store.write(record_result, result, int(self._clock.now()))
        except Exception:
            log.exception("a result could not be stored, so its match is void")
            self._driver.feed(self.table.abandon)
        else:
            self._driver.feed(lambda now: self.table.settle(record.awards, now))

    def _failed(self) -> None:
        for player in self.seats:
            if connection := self._venue.audience(self, player):
                connection.close(SERVER_ERROR)
        self.owed.clear()
        self._end()

    def _end(self) -> None:
        if not self._ended:
            self._ended = True
            self._venue.ended(self)
