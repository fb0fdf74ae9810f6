"""All that the screens do or say differently from one kind of match to another."""

from typing import NamedTuple

from game.host.match.terms import Kind, Terms
from game.words import Phrase


class Onward(NamedTuple):
    """A card on Results. `{match}` in its route stands for the match's id."""

    route: str
    title: Phrase
    text: Phrase


class MatchKind(NamedTuple):
    name: Phrase
    where: Phrase | None = None  # under the board's title, where it could be either
    again: Phrase = Phrase("Rematch")
    resigning_costs: Phrase = Phrase("You lose this match.")  # may have a place for `{name}`
    starting_fresh_costs: Phrase = Phrase("A new match replaces it.")
    record: Onward | None = None  # where Results lead, to say what became of the match
    counts: bool = False  # towards a league, so that dropping it is a loss
    shared_screen: bool = False  # every player is looking, so nobody is "you"
    leaving_asks: bool = True  # otherwise it is kept for later
    self_paced: bool = False  # Round Result waits for the player
    skips_waits: bool = False  # nobody else is kept waiting by a simulated player
    cues: bool = False  # the player may look away while others think
    caution: Phrase | None = None  # said before the first turn, and on Results


UNSCORED = Phrase(
    "Not scored: you have played each other too often in 24 hours. Nothing is earned or lost."
)


_NOT_RECORDED = Onward(
    "play",
    Phrase("Play in the league"),
    Phrase("This match is not recorded. The league has Points, Rating and history."),
)
_RECORDED_ONLINE = Onward("match/{match}", Phrase("Match details"), Phrase("Recorded online"))
_RECORDED_HERE = _RECORDED_ONLINE._replace(text=Phrase("Recorded on this device"))

_COMPUTER = MatchKind(
    Phrase("Vs Computer"),
    record=_NOT_RECORDED,
    leaving_asks=False,
    self_paced=True,
    skips_waits=True,
)
_CASUAL = MatchKind(
    Phrase("Casual"),
    # Translators: Where a match is played, as in "Standard · online".
    where=Phrase("online"),
    again=Phrase("Play again"),
    resigning_costs=Phrase("It counts as a loss."),
    starting_fresh_costs=Phrase("Starting fresh is a forfeit: it counts as a loss."),
    record=_RECORDED_ONLINE,
    counts=True,
    cues=True,
)

KINDS: dict[Kind, MatchKind] = {
    "computer": _COMPUTER,
    "pass_and_play": _COMPUTER._replace(
        name=Phrase("Pass & Play"),
        resigning_costs=Phrase("{name} gives up, and the other player wins."),
        shared_screen=True,
    ),
    "room": MatchKind(Phrase("Room"), cues=True),
    "casual": _CASUAL,
    "ranked": _CASUAL._replace(
        name=Phrase("Ranked"),
        resigning_costs=Phrase("It counts as a loss, and your Rating can fall."),
        starting_fresh_costs=Phrase(
            "Starting fresh is a forfeit: it counts as a loss, and your Rating can fall."
        ),
    ),
}
_IN_THE_DEVICE_LEAGUE = {
    key: kind._replace(
        where=Phrase("on this device"), record=_RECORDED_HERE, skips_waits=True, cues=False
    )
    for key, kind in KINDS.items()
    if kind.counts
}


def match_kind(terms: Terms) -> MatchKind:
    kind = KINDS[terms.kind]
    if terms.unscored:
        costs = Phrase("This match is not scored, so it costs you nothing.")
        return kind._replace(where=Phrase("not scored"), caution=UNSCORED, resigning_costs=costs)
    return _IN_THE_DEVICE_LEAGUE.get(terms.kind, kind) if terms.on_device else kind
