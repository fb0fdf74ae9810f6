"""The foot of a cracking board: what is asked of the player, and the keys to answer with."""

from collections.abc import Iterable

from htpy import Element, Node, div, h2, p, span

from game.rules.answering import Answering
from game.rules.cracking import Cracking
from game.ui.board.message import Message
from game.ui.board.rows import Submit, input_keys, symbol_keys
from game.ui.board.secret import opening
from game.ui.board.symbols import cracked_in, number
from game.ui.crack.answering_view import answer_keys
from game.ui.crack.setup_view import Mode
from game.ui.crack.state import (
    CallOff,
    ChangeSymbols,
    Contradiction,
    Cracked,
    CrackState,
    Entering,
    Mend,
    Phase,
    RemoveRow,
    StartOver,
    TellCode,
    takes_notes,
)
from game.ui.kit.controls import link, press
from game.ui.kit.words import sentences
from game.words import listed, t, tn


def board_dock(state: CrackState) -> Node:
    cracking, phase = state.cracking, state.phase
    if isinstance(phase, Contradiction):
        return _contradiction(state.mode, cracking, phase)
    if isinstance(phase, Cracked):
        return _result(state)
    noting = Message(state.pencil.prompt(), "advice") if state.pencil.on else None
    text, tone, _ = (
        state.message
        if state.message.text
        else noting or Message(prompt(state.mode, cracking, phase))
    )
    message = p(class_=["message", tone], data_testid="message")[text]
    if isinstance(phase, Entering) and takes_notes(state.mode, phase):
        return [
            message,
            state.pencil.keys(cracking.notes, cracking.difficulty, full=phase.draft.full),
        ]
    if isinstance(phase, Entering):
        cancel = state.mode != "watch" and press(t("Cancel"), CallOff())
        return [
            message,
            symbol_keys(cracking.difficulty.symbols),
            input_keys(phase.draft.full, cancel),
        ]
    if state.mode == "watch":
        return message
    # The keys stay while the computer thinks, so that nothing moves from under a finger.
    answering = phase if isinstance(phase, Answering) else Answering(len(cracking.clues), ())
    correcting = answering.row < len(cracking.clues)
    return [
        message,
        answer_keys(cracking.difficulty.slots, answering.exact, answering.color),
        div(".input-keys")[
            correcting and press(t("Remove"), RemoveRow(), "danger"),
            correcting
            and state.mode == "helper"
            and press(t("Symbols"), ChangeSymbols(), aria_label=t("Symbols: change them")),
            (correcting or state.mode == "helper") and press(t("Cancel"), CallOff()),
            press(t("Submit"), Submit(), "send primary" if answering.complete else "send"),
        ],
    ]


def prompt(mode: Mode, cracking: Cracking, phase: Phase) -> str:
    """What the player is asked to do."""
    shape, played = cracking.difficulty, len(cracking.clues)
    lowest, *_, highest = sorted(map(number, range(shape.symbols)))
    match phase:
        case Entering(secret=True):
            return sentences(
                t("Enter your code."), t("The computer will not look.") if mode == "watch" else None
            )
        case Entering(correcting=Answering(row)):
            return t("Change the symbols of row {row}, then its answer.", row=row + 1)
        case Entering():
            return sentences(
                t("Type a row from your board, or ask for a Hint."),
                t("Pick a row to correct it.") if played else None,
            )
        case Answering(row) if row < played:
            return t("Choose the right answer for row {row}.", row=row + 1)
        case Answering(row=0) if mode == "think":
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
        case Answering():
            return t("Score it. Exact: right symbol, right slot. Color: right symbol, wrong slot.")
    return t("Thinking…")


def explanation(cracking: Cracking, contradiction: Contradiction) -> str:
    """Where to look for the wrong answer."""
    if mistakes := list(cracking.mistakes()):
        return tn(
            "The answer is wrong in row {rows}.",
            "The answer is wrong in rows {rows}.",
            len(mistakes),
            rows=listed(_numbers(mistakes)),
        )
    if len(contradiction.suspects) == len(cracking.clues) > 1:
        return t("Any of the answers could be the wrong one. Pick a row to correct it.")
    if contradiction.suspects:
        rows = listed(_numbers(contradiction.suspects), "or")
        return t(
            "If just one answer is wrong, it is in row {rows}. Pick a row to correct it.", rows=rows
        )
    return t("More than one answer is wrong. Pick a row to correct it.")


def _numbers(rows: Iterable[int]) -> list[str]:
    return [str(row + 1) for row in rows]


def _contradiction(mode: Mode, cracking: Cracking, phase: Contradiction) -> Element:
    told = cracking.secret is not None
    return div("#contradiction.ending.contradiction", data_testid="contradiction")[
        h2(tabindex="-1", data_focus=f"{told}")[t("The answers contradict each other")],
        p[explanation(cracking, phase)],
        mode != "helper"  # on a real board, the code is what the player does not know
        and div(".buttons")[
            [
                press(t("Change the code"), TellCode()),
                press(t("Correct the answers"), Mend(), "primary"),
            ]
            if told
            else press(t("Enter the code to find the mistake"), TellCode(), "solver")
        ],
    ]


def _result(state: CrackState) -> Element:
    mode, cracking = state.mode, state.cracking
    rows = cracking.cracked_in or 0
    return div("#result.ending", data_testid="cracked")[
        h2(tabindex="-1", data_focus=True)[cracked_in(rows)],
        p(".reveal")[
            span[t("The code") if mode == "helper" else t("Your code")],
            opening(cracking.clues[rows - 1][0]),
        ],
        div(".buttons")[
            press(t("Another code"), StartOver(), "primary"), link(t("Done"), state.back, back=True)
        ],
    ]
