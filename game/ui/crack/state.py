"""What a cracking board can be doing, and what the player can do to it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.rules.answering import Answering
from game.rules.cracking import Cracking
from game.rules.draft import Draft
from game.solver.sets.lens import Lens
from game.ui.analysis.contradiction import Contradiction
from game.ui.board.message import Message
from game.ui.kit.actions import Action

Mode = Literal["think", "watch"]


class TellCode(Action): ...


class Mend(Action): ...


class ToggleByHand(Action): ...


class NextGuess(Action): ...


@dataclass(frozen=True)
class Thinking: ...


@dataclass(frozen=True)
class AwaitingStep:
    """For the player, who steps the computer's play by hand."""


@dataclass(frozen=True)
class Found: ...


# In a Draft, the player enters their code.
CrackPhase = Draft | Answering | Thinking | AwaitingStep | Contradiction | Found


class CrackState(NamedTuple):
    title: str
    back: str
    mode: Mode
    cracking: Cracking
    lens: Lens
    phase: CrackPhase
    message: Message
    by_hand: bool
    sound: bool
