"""The games that a room can show. A new kind meets `RoomPlay`, and has a record here."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from htpy import Node

from game.host.match.messages import SeatView
from game.host.party.messages import PartyRules, PartyView
from game.host.room.messages import RoomRules, WatchView
from game.ui.app.page import Page
from game.ui.room.link import RoomLink
from game.ui.room.match import rules as match
from game.ui.room.match.seated import SeatedMatch
from game.ui.room.match.watched import WatchedMatch
from game.ui.room.party import rules as party
from game.ui.room.party.play import PartyPlay
from game.ui.room.play import RoomPlay
from game.words import Phrase

# By the type of the view that puts it on screen.
PLAYS: Mapping[type, Callable[[Page, RoomLink, Any], RoomPlay]] = {
    PartyView: PartyPlay,
    SeatView: SeatedMatch,
    WatchView: WatchedMatch,
}


class GameOffer(NamedTuple):
    """A game before it starts: how it is chosen, set up and described."""

    name: Phrase
    invites: Phrase
    cued: Phrase  # when it makes a sound
    host_watches: Phrase  # the host's way to give up playing
    goes_on: Phrase | None  # for one who leaves in mid-game, if they can come back to it
    is_played: Callable[[RoomRules], bool]
    chosen: Callable[[RoomRules], RoomRules]
    meaning: Callable[[], str]
    form: Callable[[RoomRules], Node]
    summary: Callable[[RoomRules], str]
    primer: Callable[[RoomRules], str]


OFFERS = (
    GameOffer(
        Phrase("Party"),
        Phrase("{name} invites you to a party"),
        Phrase("When a round begins"),
        Phrase("Big screen"),
        Phrase("The party goes on. If you come back, you still have your points."),
        lambda rules: bool(rules.party),
        lambda rules: replace(rules, party=rules.party or PartyRules()),
        party.meaning,
        party.form,
        party.summary,
        party.primer,
    ),
    GameOffer(
        Phrase("Match"),
        Phrase("{name} invites you to a match"),
        Phrase("When it is your turn"),
        Phrase("Only watch"),
        None,
        lambda rules: not rules.party,
        lambda rules: replace(rules, party=None),
        match.meaning,
        match.form,
        match.summary,
        match.primer,
    ),
)
NEW_ROOM = OFFERS[0].chosen(RoomRules())


def offer_of(rules: RoomRules) -> GameOffer:
    return next(offer for offer in OFFERS if offer.is_played(rules))


def rules_summary(rules: RoomRules) -> str:
    return offer_of(rules).summary(rules)
