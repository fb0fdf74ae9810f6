"""What each seat may see. `seat_views` is the only way by which a match leaves the host."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from game.host.match.messages import SeatStatus, SeatView, SeenRow, Verdict
from game.host.match.presence import Presence
from game.host.match.terms import Terms
from game.host.stopwatch import Stopwatch
from game.league.player import Player
from game.league.result import RoundSummary
from game.league.settlement import Award
from game.rules.feedback import feedback
from game.rules.match import Match, Row, Seat


@dataclass(slots=True)
class TableState:
    """All that the host knows, secrets included."""

    id: str
    terms: Terms
    players: list[Player]
    match: Match
    presence: Presence
    watch: Stopwatch  # runs while turns do
    wait_began: float = 0  # the watch's reading when this turn or Round Result began
    wait_seconds: int | None = None
    void: bool = False
    awards: tuple[Award, ...] = ()
    _marked: list[tuple[Row, SeenRow, SeenRow]] = field(default_factory=list, init=False)

    @property
    def over(self) -> bool:
        return self.void or self.match.ending is not None

    def marked(self) -> list[tuple[Row, SeenRow, SeenRow]]:
        """Each row of this round, then with its tiles and without. A row is marked only once."""
        marked, round = self._marked, self.match.round
        if marked and (not round.rows or marked[0][0] is not round.rows[0]):
            marked.clear()
        for row in round.rows[len(marked) :]:
            tiles = feedback(self.terms.level, round.code, row.guess)
            own, bare = SeenRow(row.seat, row.guess, tiles), SeenRow(row.seat, row.guess, None)
            marked.append((row, own, bare))
        return marked


def seat_view(state: TableState, seat: Seat, now: float) -> SeatView:
    return seat_views(state, [seat], now)[0]


def seat_views(state: TableState, seats: Iterable[Seat], now: float) -> list[SeatView]:
    """A view for each of `seats`. What they may all see is worked out once."""
    match, over = state.match, state.over
    phase = "over" if over else match.phase
    mover = None if over else match.mover if phase == "turn" else match.next_starter
    seconds_left = None
    if state.wait_seconds and not over:
        seconds_left = round(state.wait_began + state.wait_seconds - state.watch.read(now), 3)
    statuses = tuple([_status(state, seat, now) for seat in range(match.seats)])
    rounds = tuple([RoundSummary.of(round, match_over=over) for round in match.rounds])
    paused, guesses_left = not over and not state.watch.running, match.round.guesses_left
    return [
        SeatView(
            match=state.id,
            terms=state.terms,
            you=seat,
            seats=statuses,
            phase=phase,
            turn=match.turn,
            mover=mover,
            seconds_left=seconds_left,
            paused=paused,
            idle_warning=not over and match.idle_rotations > 0,
            guesses_left=guesses_left,
            rows=seen_rows(state, seat),
            rounds=rounds,
            verdict=_verdict(state, seat) if over else None,
            moves=match.moves if over else (),
        )
        for seat in seats
    ]


def seen_rows(state: TableState, seat: Seat) -> tuple[SeenRow, ...]:
    """Everyone's digits, and the seat's own tiles. In Pass & Play both seats see all tiles."""
    shared = state.terms.kind == "pass_and_play"
    return tuple([own if shared or row.seat == seat else bare for row, own, bare in state.marked()])


def _status(state: TableState, seat: Seat, now: float) -> SeatStatus:
    match, player = state.match, state.players[seat]
    forfeited, over = seat in match.forfeited, state.over
    seconds = None if over or forfeited else state.presence.seconds_to_return(seat, now)
    return SeatStatus(
        name=player.name,
        simulated=player.simulated,
        rounds_won=match.rounds_won(seat),
        forfeited=forfeited,
        seconds_to_return=None if seconds is None else round(seconds, 3),
        place=match.place(seat) if over else None,
    )


def _verdict(state: TableState, seat: Seat) -> Verdict | None:
    if state.void:
        return Verdict("void", "cancelled", None)
    if ending := state.match.ending:
        return Verdict(
            ending, state.match.outcome(seat), state.awards[seat] if state.awards else None
        )
    return None
