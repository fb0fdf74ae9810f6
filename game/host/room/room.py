"""A private room: its lobby, and one match or party after another.

As with a table, every method takes the time and returns the messages to deliver, and `advance`
wants calling at `deadline`. A player is known by their token, which is never sent to anyone.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from operator import itemgetter
from random import Random

from game.host.match.messages import Delivery, Guess, Resign
from game.host.match.roster import Roster
from game.host.match.table import MATCH_OVER, Table
from game.host.notice import Error
from game.host.party.messages import ROUND_OVER, NextRound, PartyGuess
from game.host.party.table import PartyTable
from game.host.room.company import Company, Sitter
from game.host.room.company import Token as Token
from game.host.room.messages import (
    BARRED,
    FULL,
    IDLE,
    LEFT,
    LOCKED,
    MOST_PLAYERS,
    MOST_WATCHERS,
    PLAYERS_FULL,
    REMOVED,
    STARTED,
    UPDATE_FOR_PARTY,
    WATCHER_SUFFIX,
    WATCHERS_FULL,
    AddSimulated,
    ForTheHost,
    FromRoom,
    Glimpse,
    Leave,
    Lock,
    Member,
    Rematch,
    Remove,
    RoomRules,
    RoomView,
    SetRules,
    SetWatching,
    Start,
    ToRoom,
    WatchView,
)
from game.host.wire import Goodbye
from game.league.player import Player
from game.rules.names import name_key

HOST_AWAY_SECONDS = 30
SEAT_KEPT_SECONDS = 600
# A room's view grows with its members, so a crowd is told of comings and goings only this often.
CROWD, CROWD_SECONDS = 10, 1
MOST_BARRED = 1000  # tokens, so that a host cannot fill the relay's memory

NOT_HOST = Error("not_host", "Only the host can do that.")
NOT_READY = Error("not_ready", "Every seat must be filled and connected.")
TOO_FEW = Error("not_ready", "A party needs at least two players.", reason="too_few")
NOT_AWAY = Error("not_away", "Only a player who is away can be removed, and only in the lobby.")
SEATED = Error("already_seated", "You already have a seat in this room.")
NOT_NOW = Error("not_now", "Wait until this game is over.")
NO_FREE_SEAT = Error("no_free_seat", "There are not enough seats for that.")

Post = list[tuple[Token, FromRoom | Goodbye]]


class Room:
    def __init__(
        self,
        rules: RoomRules,
        rng: Random,
        now: float,
        idle_seconds: float,
        likeness: Callable[[str], str] = name_key,
    ) -> None:
        """Names with one `likeness` pass for each other."""
        self.rules, self.closed, self.locked = rules, False, False
        # The latest game is one or the other.
        self.table: Table | None = None
        self.party: PartyTable | None = None
        self._rng, self._idle_seconds, self._active_at = rng, idle_seconds, now
        self._company = Company(likeness)
        self._former: dict[Token, Sitter] = {}  # the last to leave, who may want their points back
        self._barred: list[Token] = []
        self._matches = count()
        self._post: Post = []
        self._watched: WatchView | None = None
        self._changed = self._was_playing = False
        self._crowd_told_at = now - CROWD_SECONDS

    def __contains__(self, token: Token) -> bool:
        return token in self._company

    @property
    def playing(self) -> bool:
        game = self.table or self.party
        return game is not None and not game.over

    @property
    def deadline(self) -> float | None:
        due = self._next_due()
        times = [due[0]] if due else []
        if self._changed and not self.closed:
            times.append(self._crowd_told_at + CROWD_SECONDS)
        return min(times, default=None)

    def refusal(
        self, token: Token = "", *, knows_parties: bool = False, watching: bool = False
    ) -> Goodbye | None:
        """Why this client cannot `enter` now."""
        company = self._company
        if token in self._barred:
            return BARRED
        if self.rules.party and not knows_parties:
            return UPDATE_FOR_PARTY
        if token in company:
            return None if knows_parties or company[token].role == "seated" else FULL
        if self.locked and not (self.playing and self._contestant(token)):
            return LOCKED
        if knows_parties:
            return self._no_space(watching)
        if self.playing:
            return STARTED
        taken = sum(sitter.role == "seated" for sitter in company.people)
        return FULL if taken >= self.rules.seats or self._no_space(False) else None

    def glimpse(self) -> Glimpse:
        view, players = self._view(), len(self._company.players)
        return Glimpse(self.rules, view.member(view.host).name, players, self.playing, self.locked)

    def advance(self, now: float) -> Post:
        return self._collect(now)

    def enter(
        self,
        token: Token,
        name: str,
        now: float,
        *,
        knows_parties: bool = False,
        watching: bool = False,
    ) -> Post:
        """A newcomer comes in, or a member has a new connection."""
        if token not in self:
            self._admit(token, name, watching)
            self._active_at = now
        sitter = self._company[token]
        sitter.away_since, sitter.knows_parties, self._changed = None, knows_parties, True
        if not knows_parties and sitter.seat is None:
            sitter.at_table = False
        self._bring_to_table(sitter, now)
        return self._collect(now, sitter)

    def drop(self, token: Token, now: float) -> Post:
        """A member has lost their connection."""
        sitter = self._company[token]
        sitter.away_since, self._changed = now, True
        if self.table and sitter.seat is not None:
            self._forward(self.table.drop(sitter.seat, now))
        if self.party:
            self._catch_up_party(now)
            self.party.drop(sitter.id, now)
        return self.advance(now)

    def receive(self, token: Token, message: ToRoom, now: float) -> Post:
        sitter = self._company[token]
        self._catch_up_party(now)
        if error := self._obey(sitter, message, now):
            self._post.append((token, error))
        return self._collect(now, None if error or isinstance(message, PartyGuess) else sitter)

    def abandon(self, now: float) -> Post:
        """Voids the match or cuts the party short, if one is running."""
        if self.table:
            self._forward(self.table.abandon(now))
        if self.party:
            self.party.abandon(now)
        return self.advance(now)

    # What members ask for.

    def _obey(self, sitter: Sitter, message: ToRoom, now: float) -> Error | None:
        match message:
            case Guess() | Resign():
                if not self.table or sitter.seat is None:
                    return MATCH_OVER
                self._forward(self.table.receive(sitter.seat, message, now))
            case PartyGuess():
                if not self.party or sitter.id not in self.party or sitter.role != "seated":
                    return ROUND_OVER
                return self.party.guess(sitter.id, message, now)
            case Rematch():
                if sitter.at_table and not self.playing:
                    self._back_to_lobby(sitter)
                    self._active_at = now
            case SetWatching(watching):
                return self._set_watching(sitter, watching, now)
            case Leave():
                self._send_off(sitter, LEFT, now)
            case _ if not isinstance(message, ForTheHost):
                return SEATED
            case _ if sitter.id != self._company.host:
                return NOT_HOST
            case _:
                return self._obey_host(sitter, message, now)
        return None

    def _obey_host(self, host: Sitter, message: ToRoom, now: float) -> Error | None:
        match message:
            case Remove():
                return self._remove(host, message, now)
            case Lock(locked):
                self.locked, self._changed = locked, True
            case NextRound() if self.party:
                self.party.hurry(message, now)
            case Start() if self.playing or self._was_playing:
                pass  # a double tap, or a tap that crossed the game's start or end on its way
            case Start() if not self._view().ready:
                return TOO_FEW if self.rules.party else NOT_READY
            case Start():
                self._start(now)
            case SetRules() | AddSimulated() if self.playing:
                return NOT_NOW
            case SetRules(rules):
                return self._set_rules(rules, now)
            case AddSimulated() if self.rules.party or not self._view().free_seats:
                return NO_FREE_SEAT
            case AddSimulated():
                drawn, names = Roster(self._rng), {sitter.name for sitter in self._company}
                player = next(p for p in iter(drawn.draw, None) if p.name not in names)
                self._company.add_simulated(player)
                self._changed = True
        return None

    def _back_to_lobby(self, sitter: Sitter) -> None:
        sitter.at_table, sitter.seat, self._changed = False, None, True

    def _follow_host(self) -> None:
        """Watchers do, because nobody is there to press a television's buttons."""
        if not any(sitter.at_table for sitter in self._company if sitter.id == self._company.host):
            for watcher in self._company.with_role("watching"):
                self._back_to_lobby(watcher)

    def _remove(self, host: Sitter, order: Remove, now: float) -> Error | None:
        other = next((sitter for sitter in self._company if sitter.id == order.member), None)
        if not other or other is host:
            return NOT_AWAY
        if not host.knows_parties and (other.connected or self.playing):
            return NOT_AWAY
        if other.simulated and self.playing:
            return NOT_NOW
        self._send_off(other, BARRED if order.for_good else REMOVED, now)
        self._forget(other, now)
        if order.for_good:
            self._bar(other.token.removesuffix(WATCHER_SUFFIX))
        return None

    def _bar(self, device: Token) -> None:
        """From playing and from watching, except in a window that is still in the room."""
        tokens = [token for token in (device, device + WATCHER_SUFFIX) if token not in self]
        self._barred = (self._barred + tokens)[-MOST_BARRED:]

    def _set_rules(self, rules: RoomRules, now: float) -> Error | None:
        outdated = [sitter for sitter in self._company if not sitter.knows_parties]
        if not rules.party and len(outdated) > rules.seats:
            return NO_FREE_SEAT
        for sitter in outdated if rules.party else ():
            self._send_off(sitter, UPDATE_FOR_PARTY, now)
        self.rules, self._changed, self._active_at = rules, True, now
        return None

    def _set_watching(self, sitter: Sitter, watching: bool, now: float) -> Error | None:
        if watching == (sitter.role == "watching"):
            return None
        if not sitter.knows_parties or (self.playing and sitter.seat is not None):
            return NOT_NOW
        if full := self._no_space(watching):
            return Error.of(full)
        self._company.add(sitter, "watching" if watching else "in_line")
        self._changed = True
        if self.party and sitter.at_table:
            if watching:
                self.party.leave(sitter.id, now)
            self._bring_to_table(sitter, now)
        return None

    # Coming and going.

    def _no_space(self, watching: bool) -> Goodbye | None:
        if watching:
            full = len(self._company.with_role("watching")) == MOST_WATCHERS
            return WATCHERS_FULL if full else None
        return PLAYERS_FULL if len(self._company.players) == MOST_PLAYERS else None

    def _contestant(self, token: Token) -> Sitter | None:
        """One who left the room, and is still in the party's standings."""
        former = self._former.get(token)
        return former if former and self.party and former.id in self.party else None

    def _admit(self, token: Token, name: str, watching: bool) -> None:
        running = self.party if self.playing else None
        sitter = self._contestant(token) if running else None
        names = running.state.names.values() if running else ()
        sitter = sitter or self._company.newcomer(token, name, names)
        sitter.wins = self._former.pop(token, sitter).wins
        self._company.add(sitter, "watching" if watching else "in_line")

    def _send_off(self, sitter: Sitter, goodbye: Goodbye, now: float) -> None:
        if sitter.connected:
            self._post.append((sitter.token, goodbye))
        self._unseat(sitter, now)

    def _unseat(self, sitter: Sitter, now: float) -> None:
        self._company.remove(sitter)
        self._changed, self.closed = True, not self._company.people
        if self.table and sitter.seat is not None:
            self._forward(self.table.forfeit(sitter.seat, now))
        if self.party:
            self.party.leave(sitter.id, now)
        self._former[sitter.token] = sitter
        if not sitter.wins and not (self.party and self.party.has_guessed(sitter.id)):
            self._forget(sitter, now)
        if len(self._former) > MOST_PLAYERS:
            self._forget(next(iter(self._former.values())), now)

    def _forget(self, sitter: Sitter, now: float) -> None:
        self._former.pop(sitter.token, None)
        if self.party:
            self.party.strike(sitter.id, now)

    def _close_idle(self, now: float) -> None:
        for sitter in self._company:
            self._send_off(sitter, IDLE, now)

    # Games.

    def _start(self, now: float) -> None:
        self.table = self.party = self._watched = None
        for sitter in self._company:
            sitter.at_table, sitter.seat = not sitter.simulated, None
        if self.rules.party:
            self.party = PartyTable(self.rules.party, self._rng, now)
            for sitter in self._company.connected:
                self._bring_to_table(sitter, now)
            return
        sitters = self._company.with_role("seated")
        first = next(self._matches) % len(sitters)
        order = sitters[first:] + sitters[:first]
        for seat, sitter in enumerate(order):
            sitter.seat = seat
        players = [sitter.simulated or Player(str(sitter.id), sitter.name) for sitter in order]
        self.table = Table.deal(self.rules.terms(), players, self._rng, now)
        self._forward(self.table.advance(now))

    def _bring_to_table(self, sitter: Sitter, now: float) -> None:
        """Gives a member with a new connection or a new role their part in the game, if any."""
        sitter.at_table |= self.playing
        if self.table and sitter.seat is not None:
            self._forward(self.table.rejoin(sitter.seat, now))
        elif self.table and sitter.at_table:
            self._watched = None
            self._forward(self.table.advance(now))
        elif self.party and sitter.at_table:
            self._catch_up_party(now)
            if sitter.role != "watching" and (self.playing or sitter.id in self.party):
                sitter.role = "seated" if self.playing else sitter.role
                self.party.join(sitter.id, sitter.name, now)
            self.party.show(sitter.id)

    def _catch_up_party(self, now: float) -> None:
        while self.party and (deadline := self.party.deadline) is not None and deadline <= now:
            self.party.move_on(deadline)

    def _game_ended(self) -> None:
        winners = self.party.winners if self.party else []
        if table := self.table:
            views = {s.id: table.view(s.seat) for s in self._company if s.seat is not None}
            winners = [id for id, v in views.items() if v.verdict and v.verdict.outcome == "won"]
            places = {id: view.seats[view.you].place for id, view in views.items()}
            self._company.make_way(self.rules.seats, lambda sitter: places.get(sitter.id) or 0)
        for sitter in (*self._company, *self._former.values()):
            sitter.wins += sitter.id in winners

    # Time, and the post.

    def _next_due(self) -> tuple[float, Callable[[float], object]] | None:
        if self.closed:
            return None
        company = self._company
        due: list[tuple[float, Callable[[float], object]]] = []
        if (table := self.table) and (deadline := table.deadline) is not None:
            due.append((deadline, lambda at: self._forward(table.advance(at))))
        if self.party and (deadline := self.party.deadline) is not None:
            due.append((deadline, self.party.move_on))
        if not (self._was_playing or self.playing):
            due.append((self._active_at + self._idle_seconds, self._close_idle))
        away = [(s.away_since, s) for s in company if s.away_since is not None]
        if away:
            since, longest = min(away, key=itemgetter(0))
            due.append((since + SEAT_KEPT_SECONDS, lambda at: self._unseat(longest, at)))
        for since, sitter in away:
            if sitter.id == company.host and company.heirs():
                due.append((since + HOST_AWAY_SECONDS, self._pass_host))
        return min(due, key=itemgetter(0), default=None)

    def _pass_host(self, now: float) -> None:
        self._company.pass_host(self._company.heirs())
        self._changed = True

    def _collect(self, now: float, asker: Sitter | None = None) -> Post:
        """Does all that has fallen due. An `asker` need not wait with the crowd."""
        while (due := self._next_due()) and due[0] <= now:
            due[1](due[0])
        if self.party and self.playing and not self._company.players:
            self.party.abandon(now)
        playing, turned = self.playing, self.playing != self._was_playing
        if playing or turned:
            self._active_at = now
        if turned and not playing:
            self._game_ended()
        self._was_playing = playing
        self._changed |= turned
        if self._changed and not playing:
            self._follow_host()
            self._company.fit(None if self.rules.party else self.rules.seats)
        connected = self._company.connected
        told = [asker] if self._changed and asker and asker in connected else []
        waits = len(connected) > CROWD and now < self._crowd_told_at + CROWD_SECONDS
        if self._changed and (turned or not waits):
            told, self._changed, self._crowd_told_at = connected, False, now
        post, self._post = [*self._views(told), *self._post], []
        if self.party:
            post += self.party.post({s.id: s.token for s in connected if s.at_table}, now)
        return post

    def _forward(self, deliveries: list[Delivery]) -> None:
        """What a table has said. Those who watch it are told if there is anything new to see."""
        audience = [sitter for sitter in self._company.connected if sitter.at_table]
        tokens = {sitter.seat: sitter.token for sitter in audience}
        self._post += [(tokens[seat], message) for seat, message in deliveries if seat in tokens]
        if self.table and None in tokens:
            before, self._watched = self._watched, WatchView.of(self.table.view(0))
            if self._watched != before:
                self._post += [(s.token, self._watched) for s in audience if s.seat is None]

    def _view(self) -> RoomView:
        """As the host sees it."""
        company = self._company
        seated, line, watchers = (
            tuple([sitter.member() for sitter in company.with_role(role)])
            for role in ("seated", "in_line", "watching")
        )
        host = company.host
        return RoomView(
            self.rules, seated, host, host, self.playing, 0, line, watchers, self.locked
        )

    def _views(self, sitters: list[Sitter]) -> Post:
        if not sitters:
            return []
        view = self._view()
        return [
            (s.token, replace(view, you=s.id) if s.knows_parties else _seats_only(view, s.id))
            for s in sitters
        ]


def _seats_only(view: RoomView, you: int) -> RoomView:
    """For a client that does not know parties. It looks for the host among the seats."""
    members, host = view.members, view.host
    if all(member.id != host for member in members):
        if others := [member.id for member in members if member.id != you]:
            host = others[0]
        else:
            members += (view.member(host),)
    members = tuple(Member(m.id, m.name, m.away, m.at_table) for m in members)
    return RoomView(view.rules, members, you, host, view.playing)
