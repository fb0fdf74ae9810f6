"""The unfinished Practice match, the unfinished league match, and what was chosen last time."""

from dataclasses import dataclass, field
from typing import Literal

from game.codec import SPARSE
from game.host.match.table import TableSave
from game.host.match.terms import Terms, Wanted
from game.rules.draft import Draft
from game.rules.feedback import Level
from game.saves.device import Device
from game.saves.documents import Carried, Document, LeftOut, Stage, WithLeague
from game.saves.formats import plain
from game.saves.games import PRACTICE_KEY
from game.saves.identity import LEAGUE_PREFIX
from game.saves.league.history import YOU
from game.words import facts, t, tn


@dataclass(frozen=True)
class LiveMatch:
    table: TableSave
    draft: Draft | None = None

    def __post_init__(self) -> None:
        terms, players = self.table.terms, self.table.players
        people = [player.id for player in players if not player.simulated]
        if terms.kind == "room" or not terms.on_device or not people:
            raise ValueError("not a match for this device")
        if terms.league and people != [YOU.id]:
            raise ValueError("a league match on the device has one person")
        if self.draft:
            typed = self.draft.symbols
            distinct_digits = len(set(typed) & set(range(10))) == len(typed)
            if len(self.draft.slots) != terms.digits or not distinct_digits:
                raise ValueError("the row does not fit the match")


@dataclass(frozen=True)
class PracticeChoice:
    kind: Literal["computer", "pass_and_play"] = "computer"
    digits: Literal[4, 5, 6] = 4
    level: Level = "standard"
    rival: str = field(default="", metadata=SPARSE)  # a simulated player's name, once chosen

    def terms(self) -> Terms:
        return Terms(self.kind, self.level, self.digits, turn_seconds=None, on_device=True)


@dataclass(frozen=True)
class Choices:
    practice: PracticeChoice = PracticeChoice()
    league: Wanted = field(default_factory=lambda: Wanted("casual", "standard", 2))


def _words(match: LiveMatch) -> str:
    table = match.table
    return facts(
        t("Pass & Play") if table.terms.kind == "pass_and_play" else t("Against the computer"),
        tn("{count} digit", "{count} digits", table.terms.digits),
        tn("{count} move made", "{count} moves made", len(table.moves)),
    )


def _later(held: LiveMatch, offered: LiveMatch) -> LiveMatch | None:
    """Where one is the other, some moves further on."""
    early, late = sorted((held, offered), key=lambda match: len(match.table.moves))
    begun, moves = early.table.moves, late.table.moves
    further = len(moves) > len(begun) and moves[: len(begun)] == begun
    return late if further and early.table.id == late.table.id else None


LIVE_MATCH = plain(LiveMatch)
PRACTICE = Document(
    PRACTICE_KEY,
    LIVE_MATCH,
    Carried(lambda _: t("Match for two"), _words, lambda _: Stage.UNFINISHED, joined=_later),
)
LEAGUE_MATCH = Document(f"{LEAGUE_PREFIX}match", LIVE_MATCH, WithLeague())
CHOICES = Document("match-choices", plain(Choices), LeftOut("It only fills in the next setup."))


def load_choices(device: Device) -> Choices:
    return device.read(CHOICES) or Choices()


def save_choices(device: Device, choices: Choices) -> None:
    device.write(CHOICES, choices)
