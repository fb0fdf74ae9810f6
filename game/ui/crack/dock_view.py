"""The foot of a cracking board: what is asked of the player, and the keys to answer with."""

from htpy import Element, Node, div, h2, p, span

from game.rules.answering import Answering
from game.rules.cracking import Cracking
from game.rules.draft import Draft
from game.ui.analysis import scoring
from game.ui.analysis.contradiction import Contradiction, where_wrong
from game.ui.board.message import message_line
from game.ui.board.rows import input_keys, symbol_keys
from game.ui.board.secret import opening
from game.ui.board.symbols import cracked_in, number
from game.ui.crack.state import (
    AwaitingStep,
    CrackPhase,
    CrackState,
    Found,
    Mend,
    Mode,
    NextGuess,
    TellCode,
)
from game.ui.kit.controls import link, press
from game.ui.kit.words import sentences
from game.words import t


def board_dock(state: CrackState) -> Node:
    cracking, phase = state.cracking, state.phase
    if isinstance(phase, Contradiction):
        return _contradiction(cracking, phase)
    if isinstance(phase, Found):
        return _result(state)
    message = message_line(state.message, prompt(state.mode, cracking, phase))
    cancel = press(t("Cancel"), scoring.CallOff())
    if isinstance(phase, Draft):
        keys = input_keys(phase.full, state.mode == "think" and cancel)
        return [message, symbol_keys(cracking.difficulty.symbols), keys]
    if state.mode == "watch":
        step = div(".buttons")[press(t("Next guess"), NextGuess(), "primary")]
        return [message, state.by_hand and step]
    # The keys stay while the computer thinks, so that nothing moves from under a finger.
    answering = phase if isinstance(phase, Answering) else Answering(len(cracking.clues), ())
    others = answering.row < len(cracking.clues) and [scoring.remove_button(), cancel]
    return [message, scoring.keys(answering, cracking.difficulty.slots, others)]


def prompt(mode: Mode, cracking: Cracking, phase: CrackPhase) -> str:
    """What the player is asked to do."""
    shape, played = cracking.difficulty, len(cracking.clues)
    lowest, *_, highest = sorted(map(number, range(shape.symbols)))
    match phase:
        case Draft():
            return sentences(
                t("Enter your code."), t("The computer will not look.") if mode == "watch" else None
            )
        case Answering() if not played:
            sizes = {"slots": shape.slots, "lowest": lowest, "highest": highest}
            return sentences(
                t("Think of a code: {slots} symbols from {lowest} to {highest}.", **sizes)
                if shape.repeats
                else t(
                    "Think of a code: {slots} symbols from {lowest} to {highest}, no repeats.",
                    **sizes,
                ),
                t("Then score the computer’s guess."),
            )
        case Answering(row):
            return scoring.prompt(phase, correcting=row < played)
        case AwaitingStep():
            return t("Pick a row to see why the computer chose it.") if played else ""
    return t("Thinking…")


def _contradiction(cracking: Cracking, phase: Contradiction) -> Element:
    told = cracking.secret is not None
    return div("#contradiction.ending.contradiction", data_testid="contradiction")[
        h2(tabindex="-1", data_focus=f"{told}")[t("The answers contradict each other")],
        p[where_wrong(cracking, phase)],
        div(".buttons")[
            [
                press(t("Change the code"), TellCode()),
                press(t("Correct the answers"), Mend(), "primary"),
            ]
            if told
            else press(t("Enter the code to find the mistake"), TellCode(), "solver")
        ],
    ]


def _result(state: CrackState) -> Element:
    cracking = state.cracking
    rows = cracking.cracked_in or 0
    return div("#result.ending", data_testid="cracked")[
        h2(tabindex="-1", data_focus=True)[cracked_in(rows)],
        p(".reveal")[
            span[t("Your code")],
            opening(cracking.clues[rows - 1][0]),
        ],
        div(".buttons")[
            press(t("Another code"), scoring.StartOver(), "primary"),
            link(t("Done"), state.back, back=True),
        ],
    ]
