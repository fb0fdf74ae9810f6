"""One match with its clocks.

Every method takes the time, in seconds on any clock that never goes back, and returns the messages
to deliver. After each call, arrange to call `advance` at `deadline`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.host.match.messages import Delivery, Guess, Proceed, Resign, SeatMessage, SeatView
from game.host.match.presence import Presence
from game.host.match.sight import TableState, seat_view, seat_views
from game.host.match.terms import Terms
from game.host.match.thought import Thought
from game.host.notice import Error
from game.host.stopwatch import Stopwatch
from game.league.player import DELETED_PLAYER, Player
from game.league.result import MatchResult, RoundSummary, SeatResult
from game.league.settlement import Award
from game.rules import Code, Refused
from game.rules.match import ROUNDS, Continued, Forfeited, Guessed, Match, MatchMove, Seat, Skipped
from game.solver.rivals import random_code

ROUND_RESULT_SECONDS = 5
SHORTEST_PAUSE, LONGEST_PAUSE = 2, 15
QUICK_PAUSE = 1

MATCH_OVER = Error("match_over")
FORFEITED = Error("forfeited")
NOT_YOUR_TURN = Error("not_your_turn")
TURN_OVER = Error("turn_over")
NOT_ALLOWED = Error("not_allowed")


@dataclass(frozen=True, slots=True)
class TableSave:
    """The codes and the moves. Opening it replays them, so it cannot hold an impossible match."""

    id: str
    terms: Terms
    players: tuple[Player, ...]  # in the order of play
    codes: tuple[Code, ...]
    moves: tuple[MatchMove, ...] = ()
    seconds: float = 0  # played so far
    waited: float = 0  # of those, in the present turn or Round Result

    def __post_init__(self) -> None:
        self.replayed()
        if len(self.codes[0]) != self.terms.digits or not 0 <= self.waited <= self.seconds:
            raise ValueError("the codes or the clock do not fit the match")

    def replayed(self) -> Match:
        match = Match.new(len(self.players), self.codes)
        for move in self.moves:
            match = match.after(move)
        return match


class _Due(NamedTuple):
    at: float
    absentee: Seat | None  # whose grace or time to return runs out; None for a move


class Table:
    __slots__ = (
        *("_due", "_last_guesses", "_moves", "_now", "_patient", "_pause", "_quick", "_rng"),
        *("_stale", "_thought", "state"),
    )

    def __init__(self, save: TableSave, rng: Random, now: float, *, quick: bool = False) -> None:
        """`rng` must be unpredictable wherever players are strangers. Tables may share one.

        With `quick`, simulated players pause for only a second.
        """
        self.state = TableState(
            id=save.id,
            terms=save.terms,
            players=list(save.players),
            match=save.replayed(),
            presence=Presence(len(save.players)),
            watch=Stopwatch(now, save.seconds),
        )
        self._moves = list(save.moves)
        self._last_guesses: dict[Seat, Guess] = {}
        self._rng, self._now, self._stale = rng, now, True
        self._quick, self._patient = quick, False
        self._start_wait(save.seconds - save.waited)
        self._set_clocks()

    @classmethod
    def deal(
        cls,
        terms: Terms,
        players: Sequence[Player],
        rng: Random,
        now: float,
        *,
        quick: bool = False,
    ) -> "Table":
        """A new match, in which `players` play in the order given. `advance` gives first views."""
        codes = tuple(random_code(terms.digits, rng) for _ in range(ROUNDS))
        save = TableSave(f"{rng.getrandbits(64):016x}", terms, tuple(players), codes)
        return cls(save, rng, now, quick=quick)

    @property
    def id(self) -> str:
        return self.state.id

    @property
    def players(self) -> Sequence[Player]:
        return self.state.players

    @property
    def over(self) -> bool:
        return self.state.over

    def playing(self, seat: Seat) -> bool:
        """Whether this seat still has a match to lose."""
        return not self.over and seat in self.state.match.remaining

    @property
    def deadline(self) -> float | None:
        return self._due.at if self._due else None

    @property
    def unsettled(self) -> MatchResult | None:
        """A league result that waits to be stored. Nobody is sent a view until `settle`."""
        state, match = self.state, self.state.match
        kind, ending = state.terms.league, match.ending
        if not kind or not ending or state.awards or state.void:
            return None
        rounds = tuple(RoundSummary.of(round, match_over=True) for round in match.rounds)
        seats = tuple(self._seat_result(seat) for seat in range(match.seats))
        seconds = round(state.watch.read(self._now), 3)
        level = state.terms.level
        return MatchResult(state.id, kind, level, ending, seconds, rounds, seats, moves=match.moves)

    @property
    def thinking(self) -> bool:
        """Whether there is work for `think`. What is left when the move is due is done at once."""
        return not self.over and self._thought is not None and not self._thought.done

    def think(self) -> None:
        """Does under a millisecond of a simulated player's work. It may change `deadline`."""
        if self._thought and self.thinking:
            self._thought.step()
            self._set_clocks()

    def wait_for_thoughts(self, patient: bool) -> None:
        """If so, simulated players who are left alone finish only as fast as `think` is called."""
        if patient != self._patient:
            self._patient = patient
            self._set_clocks()

    def view(self, seat: Seat) -> SeatView:
        """As of the last call."""
        return seat_view(self.state, seat, self._now)

    def save(self) -> TableSave:
        """As of the last call."""
        state = self.state
        seconds = max(state.watch.read(self._now), 0)
        waited = min(max(seconds - state.wait_began, 0), seconds)
        players, moves = tuple(state.players), tuple(self._moves)
        return TableSave(state.id, state.terms, players, state.match.codes, moves, seconds, waited)

    def advance(self, now: float) -> list[Delivery]:
        """Does all that has fallen due."""
        self._catch_up(now)
        if not self._stale or self._finishing:
            return []
        self._stale = False
        return [(view.you, view) for view in seat_views(self.state, self._listeners(), self._now)]

    def receive(self, seat: Seat, message: SeatMessage, now: float) -> list[Delivery]:
        self._catch_up(now)
        if message == self._last_guesses.get(seat):
            return self._with_view_for(seat, now)
        error = self._obey(seat, message)
        return [*self.advance(now), *([(seat, error)] if error else [])]

    def drop(self, seat: Seat, now: float) -> list[Delivery]:
        """The seat has lost its connection."""
        self._catch_up(now)
        self.state.presence.drop(seat, self._now)
        self._set_clocks()
        return self.advance(now)

    def rejoin(self, seat: Seat, now: float) -> list[Delivery]:
        """The seat has a connection again, or a new one, and is sent its view."""
        self._catch_up(now)
        presence = self.state.presence
        if self.playing(seat) and presence.seconds_to_return(seat, self._now) == 0:
            presence.too_late.add(seat)
        else:
            self._stale |= seat in presence.disconnected
            presence.rejoin(seat)
        self._set_clocks()
        return self._with_view_for(seat, now)

    def forfeit(self, seat: Seat, now: float) -> list[Delivery]:
        """The player has left for good. Harmless if they were out already."""
        self._catch_up(now)
        if self.playing(seat):
            self._forfeit(seat)
        return self.advance(now)

    def erase(self, seat: Seat, now: float) -> list[Delivery]:
        """The player's account is gone: the seat forfeits, and is shown as a deleted player."""
        self.state.players[seat] = DELETED_PLAYER
        self._stale = True
        return self.forfeit(seat, now)

    def settle(self, awards: Sequence[Award], now: float) -> list[Delivery]:
        """The result is safely stored, so the players may see it."""
        self.state.awards = tuple(awards)
        self._stale = True
        return self.advance(now)

    def abandon(self, now: float) -> list[Delivery]:
        """Voids a match that cannot be finished, or whose result cannot be stored."""
        if not self.over or self.unsettled:
            self._void()
        return self.advance(now)

    def _obey(self, seat: Seat, message: SeatMessage) -> Error | None:
        match = self.state.match
        if message.match != self.id or self.over:
            return MATCH_OVER
        if seat in match.forfeited:
            return FORFEITED
        match message:
            case Resign():
                self._forfeit(seat)
            case Guess() if seat in self.state.presence.too_late:
                return TURN_OVER
            case Proceed() if not self.state.terms.on_device:
                return NOT_ALLOWED
            case Proceed():
                between = match.phase == "round_result"
                if self.state.terms.practice if between else self.players[match.mover].simulated:
                    self._move_on()
            case Guess(turn=turn) if turn < match.turn:
                return TURN_OVER
            case Guess(turn=turn) if (match.phase, match.mover, match.turn) != ("turn", seat, turn):
                return NOT_YOUR_TURN
            case Guess(digits=digits):
                try:
                    self._play(Guessed(digits))
                except Refused as refusal:
                    return Error.refusing("bad_guess", refusal)
                self._last_guesses[seat] = message
        return None

    def _catch_up(self, now: float) -> None:
        # Each thing happens at its own time, so a late call changes nothing about the match.
        while (due := self._due) and due.at <= now:
            self._now = max(self._now, due.at)
            if due.absentee is None:
                self._move_on()
            else:
                self._stay_away(due.absentee)
        self._now = max(self._now, now)

    def _next_due(self, people: list[Seat]) -> _Due | None:
        move_at, presence = self._move_due(people), self.state.presence
        absence = presence.next_due(people) if presence.dropped_at else None
        if absence and (move_at is None or absence[0] <= move_at):
            return _Due(*absence)
        return None if move_at is None else _Due(move_at, None)

    def _move_due(self, people: list[Seat]) -> float | None:
        state, match = self.state, self.state.match
        if not state.watch.running:
            return None
        absent = match.phase == "turn" and match.mover in state.presence.disconnected
        if not people and self._patient and self.thinking:
            return None
        if absent or not people:
            return self._now
        wait = self._pause or state.wait_seconds
        return None if wait is None else state.watch.when(state.wait_began + wait)

    def _move_on(self) -> None:
        """Makes the move that nobody has to ask for."""
        match = self.state.match
        if match.phase == "round_result":
            self._play(Continued())
        elif self._thought:
            self._play(Guessed(self._thought.guess(self._rng)))
        else:
            self._play(Skipped(excused=self._awaiting(match.remaining)))

    def _stay_away(self, seat: Seat) -> None:
        presence = self.state.presence
        if seat not in presence.disconnected:
            presence.count_as_disconnected(seat)
            self._stale = True
            self._set_clocks()
        elif presence.all_run_out(self._people(), self._now):
            self._void()
        else:
            self._forfeit(seat)

    def _forfeit(self, seat: Seat) -> None:
        others = [other for other in self.state.match.remaining if other != seat]
        self._play(Forfeited(seat, excused=self._awaiting(others)))

    def _awaiting(self, seats: list[Seat]) -> bool:
        """Whether one of them may yet return. Waiting for a friend is not idling."""
        return any(seat in self.state.presence.dropped_at for seat in seats)

    def _play(self, move: MatchMove) -> None:
        before = self.state.match
        after = self.state.match = before.after(move)
        self._moves.append(move)
        self._stale = True
        if (before.turn, before.phase) != (after.turn, after.phase):
            self._start_wait(self.state.watch.read(self._now))
        self._set_clocks()

    def _void(self) -> None:
        self.state.void = self._stale = True
        self._set_clocks()

    def _start_wait(self, reading: float) -> None:
        state, match = self.state, self.state.match
        state.wait_began = reading
        state.wait_seconds = state.terms.turn_seconds
        if match.phase == "round_result" and state.wait_seconds:
            state.wait_seconds = ROUND_RESULT_SECONDS
        self._pause: float | None = None
        self._thought: Thought | None = None
        if match.phase == "turn" and state.players[match.mover].simulated:
            self._thought = Thought(state)
            # Mostly brisk, now and then long, and never longer than the shortest turn.
            pause = SHORTEST_PAUSE + (LONGEST_PAUSE - SHORTEST_PAUSE) * self._rng.random() ** 3
            self._pause = QUICK_PAUSE if self._quick else pause

    def _set_clocks(self) -> None:
        """Follows every change to the match or to who is there."""
        people, dropped, over = self._people(), self.state.presence.dropped_at, self.over
        deserted = bool(dropped and people) and all(seat in dropped for seat in people)
        running = not over and not deserted
        self._stale |= running != self.state.watch.running
        self.state.watch.run(running, self._now)
        self._due: _Due | None = None if over else self._next_due(people)

    @property
    def _finishing(self) -> bool:
        """The result is on its way, and is the next thing that anyone is shown."""
        return bool(self.unsettled) if self.over else self._patient and not self._people()

    def _people(self) -> list[Seat]:
        players = self.state.players
        return [seat for seat in self.state.match.remaining if not players[seat].simulated]

    def _listeners(self) -> list[Seat]:
        listening = self.state.presence.listening
        return [s for s, p in enumerate(self.players) if not p.simulated and listening(s)]

    def _with_view_for(self, seat: Seat, now: float) -> list[Delivery]:
        return self.advance(now) or ([] if self._finishing else [(seat, self.view(seat))])

    def _seat_result(self, seat: Seat) -> SeatResult:
        match = self.state.match
        return SeatResult(
            player=self.players[seat],
            outcome=match.outcome(seat),
            place=match.place(seat),
            rounds_won=match.rounds_won(seat),
            first_guess_wins=sum(
                r.winner == seat and r.guesses_by(seat) == 1 for r in match.rounds
            ),
            disconnects=self.state.presence.disconnects[seat],
            forfeited=seat in match.forfeited,
        )
