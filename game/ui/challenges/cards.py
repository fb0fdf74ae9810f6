"""A challenge in a list, on Home or on the page of challenges."""

from htpy import Element, Node, a, span

from game.jobs import Job
from game.rules.challenges.kept import KeptChallenge
from game.saves.challenges.first_version import adopt_games
from game.saves.challenges.items import own_attempts
from game.saves.challenges.kept import CHALLENGES, replies_count
from game.saves.device import Device
from game.ui.challenges import words
from game.ui.kit.controls import card_text
from game.ui.kit.faces import face
from game.ui.kit.icons import icon
from game.ui.kit.words import rich
from game.words import facts, t


def waiting_challenges(device: Device, most: int) -> Job[list[KeptChallenge]]:
    """Those that the player has yet to finish, the latest first."""
    yield from adopt_games(device)
    names = yield from device.summary(CHALLENGES)
    found = (device.read(CHALLENGES / name) for name in names)
    return sorted(filter(None, found), key=lambda kept: -kept.at)[:most]


def challenge_card(device: Device, kept: KeptChallenge) -> Element:
    challenge = kept.challenge
    other = challenge.duel.rival if challenge.duel and kept.role == "sent" else challenge.sender
    return a(".card", href=f"#/challenges/{challenge.id}")[
        face(other.name),
        card_text(
            _name(kept, other.name), facts(_state(device, kept), words.item_counts(challenge))
        ),
        span(".card-end")[icon("next")],
    ]


def _name(kept: KeptChallenge, other: str) -> Node:
    if kept.challenge.duel:
        return rich("Duel with {name}", name=words.named(other))
    if kept.challenge.title:
        return words.quoted(kept.challenge.title)
    if other and kept.role != "sent":
        return rich("Challenge from {name}", name=words.quoted(other))
    return t("Challenge")


def _state(device: Device, kept: KeptChallenge) -> str:
    if kept.role == "sent":
        return replies_count(kept)
    own = own_attempts(device, kept.challenge)
    if not all(own):
        return words.place(own.index(None), len(own)) or t("Your turn")
    if kept.waiting and kept.back:
        return t("Send one back")
    return t("Finished") if kept.replied_as or kept.role == "handed" else t("You have not replied")
