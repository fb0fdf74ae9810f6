"""What each player or watcher of a party may see. `seen_by` is the only way out of the host."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace

from game.host.party.messages import Contestant, PartyNews, PartyRules, PartyView, PastRound
from game.host.stopwatch import Stopwatch
from game.rules.party import Party, PlayerId

STANDINGS_SECONDS = 15


@dataclass(slots=True)
class PartyState:
    """All that the host knows, secrets included."""

    id: str
    rules: PartyRules
    party: Party
    watch: Stopwatch  # runs while a player is connected
    names: dict[PlayerId, str]  # of all who are in the standings
    wait_began: float = 0  # the watch's reading when this round, or the wait after it, began
    held: bool = False
    waiting_for: dict[PlayerId, float] = field(default_factory=dict)  # until these readings
    away: set[PlayerId] = field(default_factory=set)
    guessed_at: dict[tuple[int, PlayerId], float] = field(default_factory=dict)  # by round
    cut_short: bool = False

    @property
    def wait_seconds(self) -> int:
        return STANDINGS_SECONDS if self.party.round.over else self.rules.seconds


def seen_by(
    state: PartyState,
    viewers: Iterable[PlayerId | None],
    now: float,
    changed: Collection[PlayerId] | None = None,
) -> Iterator[PartyView | PartyNews]:
    """For each viewer, or None for a watcher: a whole view, or only the players that `changed`.

    Until a round is over, its codes are for nobody, and a player's symbols are for that player.
    """
    party, round, number = state.party, state.party.round, len(state.party.rounds)
    ids = state.names if changed is None else [id for id in changed if id in state.names]
    gone = tuple(id for id in changed or () if id not in state.names)
    whole = [_contestant(state, id) for id in ids]
    public = whole if round.over else [replace(player, guesses=None) for player in whole]
    reading = state.watch.read(now)
    waited = 0 if state.held else reading - state.wait_began
    news = PartyNews(state.id, number, tuple(public), gone)
    for viewer in viewers:
        if changed is not None and viewer not in changed:
            yield news
            continue
        pairs = zip(whole, public, strict=True)
        players = tuple([own if own.id == viewer else shown for own, shown in pairs])
        if changed is not None:
            yield PartyNews(state.id, number, players, gone)
            continue
        yield PartyView(
            party=state.id,
            rules=state.rules,
            you=viewer,
            phase="over" if party.over else "standings" if round.over else "round",
            round=number,
            seconds_left=None if party.over else _milli(state.wait_seconds - waited),
            paused=not party.over and (state.held or not state.watch.running),
            players=players,
            past=tuple(
                _past(state, n, viewer) for n, played in enumerate(party.rounds, 1) if played.over
            ),
            cut_short=state.cut_short,
            held=state.held,
            waiting_for=tuple(state.waiting_for),
            seconds_to_return=_milli(max(state.waiting_for.values(), default=0) - reading),
        )


def _contestant(state: PartyState, id: PlayerId) -> Contestant:
    party, board = state.party, state.party.round.board(id)
    return Contestant(
        id=id,
        name=state.names[id],
        away=id in state.away,
        scores=tuple([score for _, score in board]),
        guesses=tuple([guess for guess, _ in board]),
        first=party.round.first(id),
        earned=party.earned(id, party.round),
        points=party.points(id),
        code=party.round.code(id) if party.round.over else (),
    )


def _past(state: PartyState, number: int, viewer: PlayerId | None) -> PastRound:
    round = state.party.rounds[number - 1]
    if viewer is None:
        return PastRound(round.code(viewer), (), 0)
    guesses = tuple(guess for guess, _ in round.board(viewer))
    return PastRound(round.code(viewer), guesses, _milli(state.guessed_at.get((number, viewer), 0)))


def _milli(seconds: float) -> float:
    return round(max(seconds, 0), 3)
