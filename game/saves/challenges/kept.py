"""Each challenge with its table, who the player is in them, and the one that is being made."""

from dataclasses import dataclass
from random import Random
from typing import Any

from game import codec
from game.jobs import Job
from game.rules.challenges.challenge import MARKS, MOST_ITEMS, Person
from game.rules.challenges.items import Item
from game.rules.challenges.kept import KeptChallenge
from game.saves.device import Device
from game.saves.documents import Carried, Document, LeftOut, Summary, SummedFolder
from game.saves.formats import Format, field_format, plain
from game.saves.identity import player_name
from game.words import facts, t, tn


@dataclass(frozen=True)
class ChallengeDraft:
    items: tuple[Item, ...] = ()
    aids: bool = True

    def __post_init__(self) -> None:
        if not len(set(self.items)) == len(self.items) <= MOST_ITEMS:
            raise ValueError("too many items, or one twice")


def _checked(data: dict[str, Any]) -> KeptChallenge:
    kept = codec.decode(KeptChallenge, data)
    kept.check()
    return kept


def _waiting(challenges: dict[str, KeptChallenge]) -> Job[frozenset[str]]:
    yield
    return frozenset(name for name, kept in challenges.items() if kept.waiting)


def replies_count(kept: KeptChallenge) -> str:
    return tn(
        "{count} reply", "{count} replies", len({(r.by.mark, r.attempts) for r in kept.replies})
    )


CHALLENGES = SummedFolder(
    "challenge-table/",
    Format(1, codec.encode, _checked),
    Carried[KeptChallenge](
        lambda _: t("Challenge"),
        lambda kept: facts(kept.challenge.title, replies_count(kept)),
        counted=lambda n: tn("{count} challenge", "{count} challenges", n),
        belongs=lambda name, kept: name == kept.challenge.id,
        joined=KeptChallenge.joined,
    ),
    summary=Summary(
        field_format("waiting", frozenset[str]),
        _waiting,
        lambda known, name, kept: known | {name} if kept.waiting else known - {name},
    ),
)
CHALLENGER = Document(
    "challenger", plain(Person), LeftOut("Two devices with one mark would be one line in a table.")
)
CHALLENGE_DRAFT = Document(
    "challenge-draft", plain(ChallengeDraft), LeftOut("It only fills in the next challenge.")
)


def challenger(device: Device, random: Random) -> Person:
    """The player, under the name that they last sent a link with."""
    if not (person := device.read(CHALLENGER)):
        device.write(CHALLENGER, person := Person(random.randrange(1, MARKS), ""))
    return Person(person.mark, person.name or player_name(device) or "")
