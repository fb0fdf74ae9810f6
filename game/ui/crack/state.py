"""What a cracking board can be doing, and what the player can do to it."""

from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from game.rules.answering import Answering
from game.rules.cracking import Cracking
from game.rules.draft import Draft
from game.solver.sets.lens import Lens
from game.ui.board.board import Coach
from game.ui.board.message import Message
from game.ui.board.notes import Pencil
from game.ui.crack.setup_view import Mode
from game.ui.kit.actions import Action


class Correct(Action):
    row: int


class ChangeSymbols(Action): ...


class RemoveRow(Action): ...


class TellCode(Action): ...


class Mend(Action): ...


class CallOff(Action): ...


class StartOver(Action):
    confirmed: bool = False


@dataclass(frozen=True)
class Entering:
    draft: Draft
    secret: bool  # the player's code, and not a guess
    correcting: Answering | None = None  # an earlier row, whose symbols are being changed


@dataclass(frozen=True)
class Thinking: ...


@dataclass(frozen=True)
class Contradiction:
    suspects: tuple[int, ...]
    why: Markup


@dataclass(frozen=True)
class Cracked: ...


Phase = Entering | Answering | Thinking | Contradiction | Cracked


def takes_notes(mode: Mode, phase: Phase) -> bool:
    """While the next guess for a real board is typed."""
    return mode == "helper" and isinstance(phase, Entering) and not phase.correcting


class CrackState(NamedTuple):
    title: str
    back: str
    mode: Mode
    cracking: Cracking
    lens: Lens
    phase: Phase
    message: Message
    pencil: Pencil
    nudger: Coach
    sound: bool
