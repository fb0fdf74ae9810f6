"""Keeps the open rooms, in memory only, and carries their messages."""

import logging
import secrets
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import count

from aiohttp import web

from game.host.notice import Error
from game.host.room.code import is_code
from game.host.room.company import Token
from game.host.room.messages import (
    CODE_TAKEN,
    MOST_PLAYERS,
    NOT_FOUND,
    REPLACED,
    Create,
    Join,
    Peek,
    RoomView,
    Start,
    ToRoom,
)
from game.host.room.room import Post, Room
from game.host.wire import MAINTENANCE, SERVER_ERROR, Goodbye
from game.relay.clocks.driver import Driver
from game.relay.names import likeness
from game.relay.relay import Relay
from game.relay.sockets.connection import Connection
from game.relay.sockets.rates import RateLimiter
from game.rules import Refused
from game.rules.names import clean_name

NO_GREETING = Goodbye("no_greeting", "The first message must be create or join.")
BAD_CODE = Goodbye("bad_code")
BAD_NAME = Goodbye("bad_name", "")
TOO_MANY_JOINS = Goodbye("too_many_joins")
TOO_MANY_ROOMS = Goodbye("too_many_rooms")
RELAY_FULL = Goodbye("relay_full")
NO_NEW_MATCHES = Error("maintenance", reason="no_new_matches")

log = logging.getLogger(__name__)


class OpenRoom:
    """A room with its sockets. Logs know it by `number`, because its code is a secret."""

    def __init__(self, rooms: "Rooms", code: str, room: Room, number: int, creator: str) -> None:
        self.code, self.room, self.number, self.creator = code, room, number, creator
        self.driver = Driver(rooms.relay.play_clock, room, self._deliver, self._fail, room.thinker)
        self._rooms = rooms
        self._connections: dict[Token, Connection] = {}
        self._playing = False

    async def serve(
        self, connection: Connection, token: Token, name: str, *, watching: bool
    ) -> None:
        room, feed = self.room, self.driver.feed
        if older := self._connections.get(token):
            older.close(REPLACED)
        self._connections[token] = connection
        try:
            feed(partial(room.enter, token, name, watching=watching))
            async for message in connection:
                if isinstance(message, Start) and self._rooms.relay.draining:
                    connection.send(NO_NEW_MATCHES)
                else:
                    feed(partial(room.receive, token, message))
        finally:
            if self._connections.get(token) is connection:
                del self._connections[token]
                feed(partial(room.drop, token))

    def _deliver(self, post: Post) -> None:
        for token, message in post:
            if isinstance(message, Goodbye):
                self._connections.pop(token).close(message)
            elif isinstance(message, RoomView):
                self._connections[token].send(replace(message, relay_run=self._rooms.run))
            else:
                self._connections[token].send(message)
        if (game := self.room.game) and self._playing == game.over:
            self._playing = not game.over
            log.info("room %d: a %s %s", self.number, game.name, "ended" if game.over else "began")
        if self.room.closed:
            self._rooms.forget(self)

    def _fail(self) -> None:
        for connection in self._connections.values():
            connection.close(SERVER_ERROR)
        self._rooms.forget(self)


class Rooms:
    def __init__(self, app: web.Application, relay: Relay) -> None:
        self.relay, self._limits = relay, relay.settings.limits
        self.open: dict[str, OpenRoom] = {}
        self._per_address: Counter[str] = Counter()
        self._failed_joins = RateLimiter(relay.clock, self._limits.failed_joins_per_minute, 60)
        # Asking for a room tells whether its code is in use, so this too is a way to try codes.
        self._new_rooms = RateLimiter(relay.clock, self._limits.new_rooms_per_minute, 60)
        self._numbers = count(1)
        self.run = 1 + secrets.randbits(32)
        self._not_found = replace(NOT_FOUND, facts={"relay_run": self.run})
        relay.services.append(self)
        app.router.add_get("/rooms/{code}", self._handle)

    def running_matches(self) -> int:
        return sum(open.room.playing for open in self.open.values())

    def health(self) -> dict[str, int]:
        return {"rooms": len(self.open)}

    def drain(self) -> None:
        """Lobbies stay open, but no longer start."""

    async def stop(self) -> None:
        for open in list(self.open.values()):
            open.driver.feed(open.room.abandon)
            open.driver.stop()

    def forget(self, open: OpenRoom) -> None:
        open.driver.stop()
        del self.open[open.code]
        self._per_address[open.creator] -= 1
        if not self._per_address[open.creator]:
            del self._per_address[open.creator]
        log.info("room %d: closed", open.number)

    async def _handle(self, request: web.Request) -> web.StreamResponse:
        talk = partial(self._talk, request.match_info["code"])
        return await self.relay.serve(request, ToRoom, talk)

    async def _talk(self, code: str, connection: Connection, greeting: ToRoom) -> None:
        if isinstance(greeting, Peek):
            return self._peek(code, connection)
        if not isinstance(greeting, Create | Join):
            return connection.close(NO_GREETING)
        try:
            name = clean_name(greeting.name)
        except Refused as reason:
            return connection.close(Goodbye.refusing(BAD_NAME.code, reason))
        found = self._find(code, greeting, connection.address)
        if isinstance(found, Goodbye):
            log.info("turned %s away: %s", connection.address, found.code)
            return connection.close(found)
        return await found.serve(connection, greeting.token, name, watching=_watching(greeting))

    def _peek(self, code: str, connection: Connection) -> None:
        if self.relay.draining:
            connection.close(MAINTENANCE)
        elif self._failed_joins.wait(connection.address):
            connection.close(TOO_MANY_JOINS)
        elif open := self.open.get(code):
            connection.send(open.room.glimpse())
        else:
            self._failed_joins.take(connection.address)
            connection.close(self._not_found)

    def _find(self, code: str, greeting: Create | Join, address: str) -> OpenRoom | Goodbye:
        open = self.open.get(code)
        refusal = open and open.room.refusal(greeting.token, watching=_watching(greeting))
        if open and greeting.token in open.room:
            return refusal or open  # whatever others at the same address have done
        if self.relay.draining:
            return MAINTENANCE
        if self._failed_joins.wait(address):
            return TOO_MANY_JOINS
        if open and isinstance(greeting, Join):
            return refusal or open  # the code was right, so a class that is too big is not barred
        if not open and isinstance(greeting, Create):
            return self._create(code, greeting, address)
        self._failed_joins.take(address)
        return CODE_TAKEN if open else self._not_found

    def _create(self, code: str, greeting: Create, address: str) -> OpenRoom | Goodbye:
        relay, limits, rules = self.relay, self._limits, greeting.rules
        if not is_code(code):
            return BAD_CODE
        if self._per_address[address] >= limits.rooms_per_address:
            return TOO_MANY_ROOMS
        if not self._new_rooms.take(address):
            return TOO_MANY_ROOMS
        if len(self.open) >= limits.rooms:
            return RELAY_FULL
        room = Room(rules, relay.rng, relay.play_clock.now(), limits.idle_room_seconds, likeness)
        open = self.open[code] = OpenRoom(self, code, room, next(self._numbers), address)
        self._per_address[address] += 1
        seats = rules.fixed_seats or MOST_PLAYERS
        log.info("room %d: opened by %s, with %d seats", open.number, address, seats)
        return open


def _watching(greeting: Create | Join) -> bool:
    return isinstance(greeting, Join) and greeting.watching
