"""The board on which the computer does the guessing, or helps with a game on a real board."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from htpy import Element, Node, aside, button, div, h2, li, main, ol, p, section, span
from markupsafe import Markup

from game.rules import Clue, Score
from game.rules.answering import Answering
from game.rules.draft import Draft
from game.solver.cracking import Cracking
from game.solver.lens import Lens
from game.views.actions import Action
from game.views.answering import answer_keys, asked_row
from game.views.board import Submit, draft_row, input_keys, row_number, symbol_keys
from game.views.crack_setup import Mode
from game.views.icons import icon
from game.views.parts import bar, link, modal, press
from game.views.solo import Hint, Message, Undo, lens_panel
from game.views.symbols import code_chips, markers, numbers, score_name


class Correct(Action):
    row: int


class RemoveRow(Action): ...


class TellCode(Action): ...


class Mend(Action): ...


class Cancel(Action): ...


class StartOver(Action):
    confirmed: bool = False


@dataclass(frozen=True)
class Typing:
    draft: Draft
    secret: bool  # the player's code, and not a guess


@dataclass(frozen=True)
class Thinking: ...


@dataclass(frozen=True)
class Contradiction:
    suspects: tuple[int, ...]


@dataclass(frozen=True)
class Cracked: ...


Phase = Typing | Answering | Thinking | Contradiction | Cracked


class Board(NamedTuple):
    title: str
    back: str
    mode: Mode
    cracking: Cracking
    lens: Lens
    phase: Phase
    message: Message
    refusals: int


def board(state: Board) -> Element:
    cracking, phase = state.cracking, state.phase
    return div(".screen.board.crack", style=f"--slots:{cracking.difficulty.slots}")[
        bar(state.title, back=state.back),
        aside(".aids", aria_label="Solver")[
            _tools(state.mode, bool(cracking.clues)),
            lens_panel(state.lens) if state.lens.count else _nothing_fits(),
            _method(state.mode, cracking.plays_minimax),
        ],
        main(".play")[
            cracking.secret
            and phase != Cracked()
            and p(".banner")[span["Your code"], code_chips(cracking.secret)],
            div("#rows.scroll", tabindex="0")[
                ol(".rows", aria_label="Guesses")[_rows(state), _open_row(state)]
            ],
        ],
        section("#dock.dock", aria_label="Result" if phase == Cracked() else "Keys")[_dock(state)],
    ]


@lru_cache
def _tools(mode: Mode, has_rows: bool) -> Markup:
    return Markup(
        div(".aid-buttons")[
            mode == "helper" and press("Hint", Hint(), "solver"),
            mode != "watch" and press("Undo", Undo(), aria_disabled=not has_rows and "true"),
            press("Start over", StartOver()),
        ]
    )


def _nothing_fits() -> Element:
    return div("#lens.lens.nothing")[p(".problem")[icon("warning"), span["No code fits"]]]


@lru_cache
def _method(mode: Mode, minimax: bool) -> Markup:
    method = (
        "Knuth’s minimax: it plays the guess whose worst answer leaves the fewest codes, even one "
        "that cannot be yours. Five guesses are always enough."
        if minimax and mode != "helper"
        else "It picks a code that fits every row, looking ahead for one that should finish soon."
    )
    keys = {
        "think": "Type Exact, then Color, then Enter.",
        "watch": "Numbers fill your code, and Enter starts.",
        "helper": "Type the guess and Enter. Then type Exact, Color and Enter.",
    }
    return Markup(
        div(".key-help")[
            h2(".label")["How the computer chooses"],
            p[method],
            h2(".label")["Keyboard"],
            p[keys[mode]],
        ]
    )


def _rows(state: Board) -> Node:
    phase = state.phase
    contradiction = isinstance(phase, Contradiction)
    mistakes = state.cracking.mistakes()
    suspects = phase.suspects if isinstance(phase, Contradiction) and not mistakes else ()
    first_marked = min([*mistakes, *suspects], default=None) if contradiction else None
    return [
        asked_row(phase, state.refusals)
        if isinstance(phase, Answering) and phase.row == row
        else _row(
            row,
            clue,
            state.mode != "watch",
            row in suspects,
            mistakes.get(row),
            row == first_marked,
        )
        for row, clue in enumerate(state.cracking.clues)
    ]


@lru_cache(maxsize=64)
def _row(
    row: int, clue: Clue, correctable: bool, suspect: bool, right: Score | None, follow: bool
) -> Markup:
    guess, answer = clue
    doubted = suspect or right is not None
    return Markup(
        li(
            class_=["row sent", doubted and "doubted", answer[0] == len(guess) and "cracked"],
            id=f"row-{row}",
            data_testid="row",
            data_guess=numbers(guess),
            data_exact=answer[0],
            data_color=answer[1],
            data_follow=follow and f"{right}",
        )[
            row_number(row),
            code_chips(guess),
            markers(answer, len(guess)),
            doubted
            and p(".doubt", data_testid="doubt")[
                f"Should be {score_name(right)}" if right else "This may be the wrong one"
            ],
            correctable
            and button(
                ".row-copy", aria_label=f"Correct row {row + 1}", data_action=Correct(row).wire
            ),
        ]
    )


def _open_row(state: Board) -> Node:
    played = len(state.cracking.clues)
    match state.phase:
        case Answering(row) as answering if row == played:
            return asked_row(answering, state.refusals)
        case Typing(draft, secret=False):
            return draft_row(played, draft, refusals=state.refusals)
        case Typing(draft):
            return [
                li(".label.code-label")["Your code"],
                draft_row(played, draft, refusals=state.refusals),
            ]
        case Thinking():
            dots = span(".code")[[span(".dot")] * state.cracking.difficulty.slots]
            return li(".row.to-come", id="to-come", aria_hidden="true", data_follow=played)[
                row_number(played), dots
            ]
        case Cracked():
            return li("#end", aria_hidden="true", data_follow=True)
    return None


def _dock(state: Board) -> Node:
    cracking, phase = state.cracking, state.phase
    if isinstance(phase, Contradiction):
        return _contradiction(cracking, phase)
    if isinstance(phase, Cracked):
        return _result(state)
    text, tone = state.message if state.message.text else (prompt(state.mode, cracking, phase), "")
    message = p(class_=["message", tone], data_testid="message")[text]
    if isinstance(phase, Typing):
        cancel = phase.secret and state.mode != "watch" and press("Cancel", Cancel())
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
            correcting and press("Remove", RemoveRow(), "danger"),
            (correcting or state.mode == "helper") and press("Cancel", Cancel()),
            press("Submit", Submit(), "send primary" if answering.complete else "send"),
        ],
    ]


def prompt(mode: Mode, cracking: Cracking, phase: Phase) -> str:
    """What the player is asked to do."""
    shape, played = cracking.difficulty, len(cracking.clues)
    rule = (
        f"{shape.slots} symbols from 1 to {shape.symbols}{'' if shape.repeats else ', no repeats'}"
    )
    match phase:
        case Typing(secret=True):
            return "Enter your code." + " The computer will not look." * (mode == "watch")
        case Typing():
            return (
                "Type a row from your board, or ask for a Hint."
                + " Pick a row to correct it." * (played > 0)
            )
        case Answering(row) if row < played:
            return f"Choose the right answer for row {row + 1}."
        case Answering(row=0) if mode == "think":
            return f"Think of a code: {rule}. Then score the computer’s guess."
        case Answering():
            return "Exact is the right symbol in the right slot. Color is in the wrong slot."
    return "Thinking…"


def explanation(cracking: Cracking, contradiction: Contradiction) -> str:
    """Where to look for the wrong answer."""
    if mistakes := list(cracking.mistakes()):
        return f"For that code, the answer is wrong in {_listed(mistakes, 'and')}."
    if contradiction.suspects:
        rows = _listed(list(contradiction.suspects), "or")
        return f"If just one answer is wrong, it is in {rows}. Pick a row to correct it."
    return "More than one answer is wrong. Pick a row to correct it."


def _listed(rows: list[int], conjunction: str) -> str:
    *others, last = (str(row + 1) for row in rows)
    if not others:
        return f"row {last}"
    return f"{'rows' if conjunction == 'and' else 'row'} {', '.join(others)} {conjunction} {last}"


def _contradiction(cracking: Cracking, phase: Contradiction) -> Element:
    told = cracking.secret is not None
    return div("#contradiction.ending.contradiction", data_testid="contradiction")[
        h2(tabindex="-1", data_focus=f"{told}")["The answers contradict each other"],
        p[explanation(cracking, phase)],
        div(".buttons")[
            [press("Change the code", TellCode()), press("Put it right", Mend(), "primary")]
            if told
            else press("Enter the code to find it", TellCode(), "solver")
        ],
    ]


def _result(state: Board) -> Element:
    mode, cracking = state.mode, state.cracking
    rows = cracking.cracked_in or 0
    return div("#result.ending", data_testid="cracked")[
        h2(tabindex="-1", data_focus=True)[f"Cracked in {rows}"],
        p(".reveal")[
            span["The code" if mode == "helper" else "Your code"],
            code_chips(cracking.clues[rows - 1][0]),
        ],
        div(".buttons")[press("Another code", StartOver(), "primary"), link("Done", state.back)],
    ]


def start_over_question() -> Element:
    return modal(
        "Start over?",
        Cancel(),
        p["The rows on this board will be gone."],
        div(".buttons")[
            press("Keep them", Cancel()), press("Start over", StartOver(confirmed=True), "danger")
        ],
    )
