"""A private room: its lobby, and one game after another.

As with a table, every method takes the time and returns the messages to deliver, and `advance`
wants calling at `deadline`. A player is known by their token, which is never sent to anyone.
"""

from collections.abc import Callable
from dataclasses import replace
from operator import itemgetter
from random import Random

from game.host.match.roster import Roster
from game.host.match.table import Table
from game.host.notice import Error
from game.host.room.company import Company, Sitter, Token
from game.host.room.games import TOO_LATE, RoomGame, new_game
from game.host.room.messages import (
    BARRED,
    IDLE,
    LEFT,
    LOCKED,
    MOST_PLAYERS,
    MOST_WATCHERS,
    PLAYERS_FULL,
    REMOVED,
    WATCHER_SUFFIX,
    WATCHERS_FULL,
    AddSimulated,
    Create,
    ForTheHost,
    FromRoom,
    Glimpse,
    Join,
    Leave,
    Lock,
    Peek,
    Rematch,
    Remove,
    RoomRules,
    RoomView,
    SetRules,
    SetWatching,
    Start,
    ToGame,
    ToRoom,
)
from game.host.wire import Goodbye
from game.league.player import Player
from game.rules.names import name_key

HOST_AWAY_SECONDS = 30
SEAT_KEPT_SECONDS = 600
# A room's view grows with its members, so a crowd is told of comings and goings only this often.
CROWD, CROWD_SECONDS = 10, 1
MOST_BARRED = 1000  # tokens, so that a host cannot fill the relay's memory

NOT_HOST = Error("not_host")
NOT_READY = Error("not_ready")
TOO_FEW = Error("not_ready", reason="too_few")
NOT_AWAY = Error("not_away")
SEATED = Error("already_seated")
ONLY_WATCHING = Error("only_watching")
NOT_NOW = Error("not_now")
NO_FREE_SEAT = Error("no_free_seat")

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
        self.game: RoomGame | None = None  # the latest
        self._games = 0
        self._rng, self._idle_seconds, self._active_at = rng, idle_seconds, now
        self._company = Company(likeness)
        self._former: dict[Token, Sitter] = {}  # the last to leave, who may want their points back
        self._barred: list[Token] = []
        self._post: Post = []
        self._changed = self._was_playing = False
        self._crowd_told_at = now - CROWD_SECONDS

    def __contains__(self, token: Token) -> bool:
        return token in self._company

    @property
    def playing(self) -> bool:
        return self.game is not None and not self.game.over

    def thinker(self) -> Table | None:
        return self.game.thinker if self.game else None

    @property
    def deadline(self) -> float | None:
        due = self._next_due()
        times = [due[0]] if due else []
        if self._changed and not self.closed:
            times.append(self._crowd_told_at + CROWD_SECONDS)
        return min(times, default=None)

    def refusal(self, token: Token, *, watching: bool = False) -> Goodbye | None:
        """Why this client cannot `enter` now."""
        if token in self._barred:
            return BARRED
        if token in self:
            return None
        returning = self._returning(token)
        if self.locked and (not returning or returning.removed):
            return LOCKED
        return self._no_space(watching or token.endswith(WATCHER_SUFFIX))

    def glimpse(self) -> Glimpse:
        view, players = self._view(), len(self._company.players)
        return Glimpse(self.rules, view.member(view.host).name, players, self.playing, self.locked)

    def advance(self, now: float) -> Post:
        return self._collect(now)

    def enter(self, token: Token, name: str, now: float, *, watching: bool = False) -> Post:
        """A newcomer comes in, or a member has a new connection."""
        if token not in self:
            self._admit(token, name, watching or token.endswith(WATCHER_SUFFIX))
            self._active_at = now
        sitter = self._company[token]
        sitter.away_since, self._changed = None, True
        self._bring_to_game(sitter, now)
        return self._collect(now, sitter)

    def drop(self, token: Token, now: float) -> Post:
        """A member has lost their connection."""
        sitter = self._company[token]
        sitter.away_since, self._changed = now, True
        if self.game:
            self.game.drop(sitter.id, now)
        return self._collect(now)

    def receive(self, token: Token, message: ToRoom, now: float) -> Post:
        sitter = self._company[token]
        if error := self._obey(sitter, message, now):
            self._post.append((token, error))
        return self._collect(now, None if error or isinstance(message, ToGame) else sitter)

    def abandon(self, now: float) -> Post:
        """Ends the game without a result, if one is running."""
        if self.game:
            self.game.abandon(now)
        return self._collect(now)

    # What members ask for.

    def _obey(self, sitter: Sitter, message: ToRoom, now: float) -> Error | None:
        if isinstance(message, ForTheHost) and sitter.id != self._company.host:
            return NOT_HOST
        if self.game and isinstance(message, self.game.takes):
            return self.game.receive(sitter.id, message, now)
        match message:
            case Create() | Join() | Peek():
                return SEATED
            case Rematch():
                if sitter.at_table and not self.playing:
                    sitter.at_table, self._changed, self._active_at = False, True, now
            case SetWatching(watching):
                return self._set_watching(sitter, watching, now)
            case Leave():
                self._send_off(sitter, LEFT, now)
            case Remove():
                return self._remove(sitter, message, now)
            case Lock(locked):
                self.locked, self._changed = locked, True
            case Start(game) if self._was_playing or game not in (0, self._games + 1):
                pass  # a double tap, or a tap that crossed the game's start or end on its way
            case Start() if not self._view().ready:
                return NOT_READY if self.rules.fixed_seats else TOO_FEW
            case Start():
                self._start(now)
            case SetRules() | AddSimulated() if self.playing:
                return NOT_NOW
            case SetRules(rules):
                self.rules, self._changed, self._active_at = rules, True, now
            case AddSimulated():
                return self._add_simulated()
            case _:
                return TOO_LATE.get(type(message))
        return None

    def _add_simulated(self) -> Error | None:
        if not self._view().free_seats:
            return NO_FREE_SEAT
        drawn, names = Roster(self._rng), {sitter.name for sitter in self._company}
        self._company.add_simulated(next(p for p in iter(drawn.draw, None) if p.name not in names))
        self._changed = True
        return None

    def _remove(self, host: Sitter, order: Remove, now: float) -> Error | None:
        other = next((sitter for sitter in self._company if sitter.id == order.member), None)
        if not other or other is host:
            return NOT_AWAY
        if other.simulated and self.playing:
            return NOT_NOW
        self._send_off(other, BARRED if order.for_good else REMOVED, now)
        other.wins, other.removed = 0, True
        if self.game:
            self.game.leave(other.id, now, struck=True)
        if order.for_good:
            self._bar(other.token.removesuffix(WATCHER_SUFFIX))
        return None

    def _bar(self, device: Token) -> None:
        """From playing and from watching, except in a window that is still in the room."""
        tokens = [token for token in (device, device + WATCHER_SUFFIX) if token not in self]
        self._barred = (self._barred + tokens)[-MOST_BARRED:]

    def _set_watching(self, sitter: Sitter, watching: bool, now: float) -> Error | None:
        if watching == (sitter.role == "watching"):
            return None
        if sitter.token.endswith(WATCHER_SUFFIX):
            return ONLY_WATCHING
        if self.playing and self.rules.fixed_seats and sitter.role == "seated":
            return NOT_NOW
        if full := self._no_space(watching):
            return Error.of(full)
        self._company.add(sitter, "watching" if watching else "in_line")
        self._changed = True
        self._bring_to_game(sitter, now)
        return None

    # Coming and going.

    def _no_space(self, watching: bool) -> Goodbye | None:
        if watching:
            full = len(self._company.with_role("watching")) == MOST_WATCHERS
            return WATCHERS_FULL if full else None
        return PLAYERS_FULL if len(self._company.players) == MOST_PLAYERS else None

    def _returning(self, token: Token) -> Sitter | None:
        """One who left the room, and has a board or points in the running game."""
        former = self._former.get(token)
        kept = former and self.game and self.playing and self.game.keeps(former.id)
        return former if kept else None

    def _admit(self, token: Token, name: str, watching: bool) -> None:
        kept = [sitter.name for each in self._former if (sitter := self._returning(each))]
        sitter = self._returning(token) or self._company.newcomer(token, name, kept)
        sitter.wins, sitter.removed = self._former.pop(token, sitter).wins, False
        self._company.add(sitter, "watching" if watching else "in_line")

    def _send_off(self, sitter: Sitter, goodbye: Goodbye, now: float) -> None:
        if sitter.connected:
            self._post.append((sitter.token, goodbye))
        self._unseat(sitter, now)

    def _unseat(self, sitter: Sitter, now: float) -> None:
        self._company.remove(sitter)
        self._changed, self.closed = True, not self._company.people
        if self.game:
            self.game.leave(sitter.id, now)
        self._former[sitter.token] = sitter
        if not sitter.wins and not (self.game and self.game.keeps(sitter.id)):
            self._forget(sitter, now)
        if len(self._former) > MOST_PLAYERS:
            self._forget(next(iter(self._former.values())), now)

    def _forget(self, sitter: Sitter, now: float) -> None:
        self._former.pop(sitter.token, None)
        if self.game:
            self.game.leave(sitter.id, now, struck=True)

    def _close_idle(self, now: float) -> None:
        for sitter in self._company:
            self._send_off(sitter, IDLE, now)

    # Games.

    def _start(self, now: float) -> None:
        for sitter in self._company:
            sitter.at_table = not sitter.simulated
        players = {
            sitter.id: sitter.simulated or Player(str(sitter.id), sitter.name)
            for sitter in self._company.with_role("seated")
            if sitter.away_since is None
        }
        self.game = new_game(self.rules, players, self.game, self._rng, now)
        self._games += 1

    def _bring_to_game(self, sitter: Sitter, now: float) -> None:
        sitter.at_table |= self.playing
        if self.game and sitter.at_table:
            self.game.join(sitter.id, sitter.name, now, watching=sitter.role == "watching")

    def _game_ended(self, game: RoomGame) -> None:
        winners = game.winners
        if seats := self.rules.fixed_seats:
            self._company.make_way(seats, game.place)
        for sitter in (*self._company, *self._former.values()):
            sitter.wins += sitter.id in winners

    # Time, and the post.

    def _next_due(self) -> tuple[float, Callable[[float], object]] | None:
        if self.closed:
            return None
        company = self._company
        due: list[tuple[float, Callable[[float], object]]] = []
        if self.game and (deadline := self.game.deadline) is not None:
            due.append((deadline, self.game.advance))
        if not due and self._was_playing == self.playing:  # no game runs, or it stands still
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
        playing, turned = self.playing, self.playing != self._was_playing
        if playing or turned:
            self._active_at = now
        if self.game and turned and not playing:
            self._game_ended(self.game)
        self._was_playing = playing
        self._changed |= turned
        if self._changed and not (playing and self.rules.fixed_seats):
            self._company.fit(self.rules.fixed_seats)
        connected = self._company.connected
        told = [asker] if self._changed and asker and asker in connected else []
        waits = len(connected) > CROWD and now < self._crowd_told_at + CROWD_SECONDS
        if self._changed and (turned or not waits):
            told, self._changed, self._crowd_told_at = connected, False, now
        post = self._views(told)
        if self.game:
            audience = {sitter.id: sitter.token for sitter in connected if sitter.at_table}
            post += [(audience[id], message) for id, message in self.game.post(audience, now)]
        post, self._post = post + self._post, []
        return post

    def _view(self) -> RoomView:
        """As the host sees it."""
        company = self._company
        seated, line, watchers = (
            tuple([sitter.member() for sitter in company.with_role(role)])
            for role in ("seated", "in_line", "watching")
        )
        host = company.host
        return RoomView(
            self.rules,
            seated,
            host,
            host,
            self.playing,
            0,
            line,
            watchers,
            self.locked,
            self._games,
        )

    def _views(self, sitters: list[Sitter]) -> Post:
        if not sitters:
            return []
        view = self._view()
        return [(sitter.token, replace(view, you=sitter.id)) for sitter in sitters]
