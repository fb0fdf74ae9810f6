"""What each seat may see. `seat_view` is the only way by which a match leaves the host."""

from dataclasses import dataclass

from game.host.messages import SeatStatus, SeatView, SeenRow, Verdict
from game.host.presence import Presence
from game.host.stopwatch import Stopwatch
from game.host.terms import Terms
from game.league.player import Player
from game.league.result import RoundSummary
from game.league.settlement import Award
from game.rules.feedback import feedback
from game.rules.match import Match, Seat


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

    @property
    def over(self) -> bool:
        return self.void or self.match.ending is not None


def seat_view(state: TableState, seat: Seat, now: float) -> SeatView:
    match, over = state.match, state.over
    phase = "over" if over else match.phase
    seconds_left = None
    if state.wait_seconds and not over:
        seconds_left = round(state.wait_began + state.wait_seconds - state.watch.read(now), 3)
    return SeatView(
        match=state.id,
        terms=state.terms,
        you=seat,
        seats=tuple(_status(state, other, now) for other in range(match.seats)),
        phase=phase,
        turn=match.turn,
        mover=None if over else match.mover if phase == "turn" else match.next_starter,
        seconds_left=seconds_left,
        paused=not over and not state.watch.running,
        idle_warning=not over and match.idle_rotations > 0,
        guesses_left=match.round.guesses_left,
        rows=seen_rows(state, seat),
        rounds=tuple(RoundSummary.of(round, match_over=over) for round in match.rounds),
        verdict=_verdict(state, seat),
    )


def seen_rows(state: TableState, seat: Seat) -> tuple[SeenRow, ...]:
    """Everyone's digits, and the seat's own tiles. In Pass & Play both seats see all tiles."""
    level, code = state.terms.level, state.match.round.code
    shared = state.terms.kind == "pass_and_play"
    return tuple(
        SeenRow(
            row.seat,
            row.guess,
            feedback(level, code, row.guess) if shared or row.seat == seat else None,
        )
        for row in state.match.round.rows
    )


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
