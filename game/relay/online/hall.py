"""Who is connected to the league, who is waiting, and who sits at which table."""

import asyncio
from dataclasses import dataclass, field

from game.host.league.messages import SEAT_MOVED, Admitted, JoinQueue, LeaveQueue, ToLeague
from game.host.league.queue import Queue, QueueNews
from game.host.match.messages import Guess, Resign
from game.host.match.presence import GRACE_SECONDS
from game.host.match.table import MATCH_OVER, Table
from game.host.match.terms import Wanted
from game.host.notice import Error
from game.host.wire import SERVER_ERROR, Goodbye
from game.league.farming import Meetings, meetings_in
from game.league.player import Player
from game.league.settlement import MatchRecord
from game.relay.clocks.clock import date_by
from game.relay.clocks.driver import Driver
from game.relay.online.running_match import RunningMatch
from game.relay.online.store.threads import Store
from game.relay.relay import Relay
from game.relay.sockets.connection import Connection

# For this long after a match, a player who missed its end is still shown its Results.
LINGER_SECONDS = 120

CLOSING = Error("maintenance", reason="restarting")
SEATED = Error("already_playing")
UNEXPECTED = Error("unexpected")


@dataclass(eq=False, slots=True)
class Attendee:
    """An account with a connection. It has one session, but each of its tabs may connect."""

    player: Player
    token: str
    connections: set[Connection] = field(default_factory=set)
    attending: Connection | None = None  # the one that may queue and play
    rating: int = 0


class Hall:
    """The league's Service. Players are known here by `Player.id`."""

    def __init__(self, relay: Relay, store: Store) -> None:
        self.members: dict[str, Attendee] = {}
        self._relay, self._store = relay, store
        self.live: set[RunningMatch] = set()
        self._following: dict[str, RunningMatch] = {}
        self.meetings = Meetings()
        self._open_queue()

    # Connections.

    def enter(
        self, player: Player, token: str, connection: Connection, rating: int = 0
    ) -> Attendee:
        member = self.members.setdefault(player.id, Attendee(player, token))
        member.player, member.rating = player, rating
        member.connections.add(connection)
        connection.send(self._admitted(member))
        return member

    def attend(self, member: Attendee, connection: Connection, on_screen: str | None) -> str | None:
        """Gives the connection the account's seat. Returns the id of the match that it is shown."""
        id = member.player.id
        if member.attending:
            member.attending.close(SEAT_MOVED)
        member.attending = None
        self._leave_queue(id)
        member.attending = connection
        match = self._following.pop(id, None)
        if not (match and (id in match.owed or match.table.id == on_screen)):
            # A player who resigned may still be watching.
            match = next((m for m in self.live if m.table.id == on_screen and id in m.seats), None)
        if not match:
            return None
        self._following[id] = match
        match.tell(id, Table.rejoin)
        return match.table.id

    def receive(self, member: Attendee, connection: Connection, message: ToLeague) -> None:
        id = member.player.id
        match message if connection is member.attending else None:
            case JoinQueue(wanted):
                self._join(member, wanted, connection)
            case LeaveQueue():
                self._leave_queue(id)
            case Guess() | Resign() as move if match := self._following.get(id):
                match.receive(id, move)
            case Guess() | Resign():
                connection.send(MATCH_OVER)
            case _:
                connection.send(UNEXPECTED)

    def leave(self, member: Attendee, connection: Connection) -> None:
        id = member.player.id
        member.connections.discard(connection)
        if self.members.get(id) is not member:
            return
        if not member.connections:
            del self.members[id]
        if member.attending is connection:
            member.attending = None
            self._leave_queue(id)
            if match := self._following.get(id):
                match.tell(id, Table.drop)
                # A tab that only reloads is back by then, and keeps its seat.
                clock = self._relay.play_clock
                clock.call_at(clock.now() + GRACE_SECONDS, lambda: self._offer_seat(id))

    def _admitted(self, member: Attendee) -> Admitted:
        seat_waiting = self._playing(member.player.id) and not member.attending
        return Admitted(member.player.name, seat_waiting)

    def _offer_seat(self, id: str) -> None:
        if (member := self.members.get(id)) and (news := self._admitted(member)).seat_waiting:
            for connection in member.connections:
                connection.send(news)

    # Accounts.

    def sign_out(self, id: str, why: Error) -> None:
        """Ends the account's connections, and forfeits its match."""
        if member := self.members.pop(id, None):
            for connection in member.connections:
                connection.close(Goodbye.of(why))
        self._leave_queue(id)
        if match := self._following.pop(id, None):
            match.tell(id, Table.forfeit)

    def rename(self, player: Player) -> None:
        """From the next match on."""
        if member := self.members.get(player.id):
            member.player = player

    def seated(self) -> list[str]:
        """Everyone at a table, connected or not."""
        return [player for match in self.live for player in match.seats]

    def erase(self, id: str) -> None:
        for match in [match for match in self.live if id in match.seats]:
            match.tell(id, Table.erase)

    # For RunningMatch.

    def audience(self, match: RunningMatch, player: str) -> Connection | None:
        member = self.members.get(player)
        return member.attending if member and self._following.get(player) is match else None

    def stored(self, record: MatchRecord) -> None:
        self.meetings.add(meetings_in(record.result, record.ended_at))
        for seat, award in zip(record.result.seats, record.awards, strict=True):
            if member := self.members.get(seat.player.id):
                member.rating = award.rating

    def ended(self, match: RunningMatch) -> None:
        def forget() -> None:
            for id in match.seats:
                if self._following.get(id) is match:
                    del self._following[id]

        self.live.discard(match)
        self._queue.roster.release(match.lineup.players)
        clock = self._relay.play_clock
        if match.table.over:
            clock.call_at(clock.now() + LINGER_SECONDS, forget)
        else:
            forget()

    # For the relay.

    def running_matches(self) -> int:
        return len(self.live)

    def health(self) -> dict[str, int]:
        return {"league_players": len(self.members)}

    def drain(self) -> None:
        self._driver.stop()
        for id, member in self.members.items():
            if member.attending and self._queue.wanted_by(id):
                self._queue.leave(id)
                member.attending.send(CLOSING)

    async def stop(self) -> None:
        self.drain()
        await asyncio.gather(*(match.stop() for match in self.live))

    # The queue.

    def _open_queue(self) -> None:
        self._queue = Queue(self._relay.rng)
        self._driver = Driver(
            self._relay.play_clock, self._queue, self._announce, self._queue_failed
        )

    def _queue_failed(self) -> None:
        for id, member in self.members.items():
            if member.attending and not self._playing(id):
                member.attending.close(SERVER_ERROR)
        self._open_queue()

    def _join(self, member: Attendee, wanted: Wanted, connection: Connection) -> None:
        player = member.player
        if self._playing(player.id):
            connection.send(SEATED)
        elif self._relay.draining:
            connection.send(CLOSING)
        else:
            self._following.pop(player.id, None)
            self._driver.feed(lambda now: self._queue.join(player, wanted, now, member.rating))

    def _leave_queue(self, id: str) -> None:
        """The queue may have filled already, with the news still on its way to the player."""
        self._driver.feed(lambda _: self._queue.leave(id))
        if match := self._following.get(id):
            match.void_if_unseen(id)

    def _announce(self, news: QueueNews) -> None:
        for player, waiting in news.notices:
            if (member := self.members.get(player.id)) and member.attending:
                member.attending.send(waiting)
        for lineup in news.lineups:
            unscored = self.meetings.too_many(lineup.players, date_by(self._relay.clock))
            match = RunningMatch(lineup, self._relay, self._store, self, unscored=unscored)
            self.live.add(match)
            self._following.update(dict.fromkeys(match.seats, match))
            match.start()

    def _playing(self, id: str) -> bool:
        return id in self._following and self._following[id].playing(id)
