"""The board on which the computer does the guessing."""

from htpy import Element, Node, a, div, h2, li, p, span
from markupsafe import Markup

from game.rules import Difficulty
from game.rules.analysis import analysis_route
from game.rules.answering import Answering
from game.rules.draft import Draft
from game.solver.strategies.cracking import plays_minimax
from game.ui.analysis.contradiction import Contradiction
from game.ui.analysis.scoring import StartOver, answered_row, asked_row
from game.ui.board.aids import Undo, lens_panel
from game.ui.board.frame import board_frame
from game.ui.board.rows import draft_row, row_number, scored_row
from game.ui.board.shortcuts import TYPING, filling, shortcuts
from game.ui.board.sound import sound_button
from game.ui.board.symbols import code_chips, number
from game.ui.crack.dock_view import board_dock
from game.ui.crack.state import AwaitingStep, CrackState, Found, Mode, Thinking, ToggleByHand
from game.ui.kit.controls import bar, press
from game.words import Phrase, cached_words, t


def crack_board(state: CrackState) -> Element:
    cracking, phase = state.cracking, state.phase
    return board_frame(
        cracking.difficulty.slots,
        bar=bar(state.title, back=state.back, end=sound_button(state.sound)),
        aids=[
            _tools(state.mode, bool(cracking.clues), state.by_hand),
            phase.why if isinstance(phase, Contradiction) else None,
            bool(state.lens.count) and lens_panel(state.lens),
        ],
        status=cracking.secret
        and phase != Found()
        and p(".banner")[span[t("Your code")], code_chips(cracking.secret)],
        rows=[_watched_rows(state) if state.mode == "watch" else _rows(state), _open_row(state)],
        dock=board_dock(state),
        side=_help(state.mode, cracking.difficulty),
        over=phase == Found(),
        kind="crack",
    )


@cached_words()
def _tools(mode: Mode, has_rows: bool, by_hand: bool) -> Markup:
    return Markup(
        div(".aid-buttons")[
            mode == "watch"
            and press(t("Step by step"), ToggleByHand(), aria_pressed=str(by_hand).lower()),
            press(t("Undo"), Undo(), aria_disabled=not has_rows and "true"),
            press(t("Start over"), StartOver()),
        ]
    )


@cached_words()
def _help(mode: Mode, board: Difficulty) -> Markup:
    method = (
        t(
            "Knuth’s minimax: it plays the guess whose worst answer leaves the fewest codes, "
            "even one that cannot be yours. Five guesses are always enough."
        )
        if plays_minimax(board)
        else t("It picks a code that fits every row, and prefers one that should win soon.")
    )
    counts = (f"0–{board.slots}",), Phrase("Choose Exact, then Color")
    keys = (
        [counts, *TYPING[:2]]
        if mode == "think"
        else [filling(1, number(board.symbols - 1)), *TYPING]
    )
    how = div(".stack")[h2(".label")[t("How the computer chooses")], p(".caption")[method]]
    return Markup(how) + Markup(shortcuts(keys))


def _rows(state: CrackState) -> Node:
    phase, mistakes = state.phase, state.cracking.mistakes()
    suspects = phase.suspects if isinstance(phase, Contradiction) and not mistakes else ()
    first = min([*mistakes, *suspects], default=None) if isinstance(phase, Contradiction) else None
    return [
        asked_row(phase, state.message.refusals)
        if isinstance(phase, Answering) and phase.row == row
        else answered_row(
            row, clue, suspect=row in suspects, right=mistakes.get(row), follow=row == first
        )
        for row, clue in enumerate(state.cracking.clues)
    ]


def _watched_rows(state: CrackState) -> Node:
    """Each leads to the position in which the computer chose it."""
    board, clues = state.cracking.difficulty, state.cracking.clues
    return [
        scored_row(
            row,
            clue,
            a(
                ".row-copy",
                href=f"#/{analysis_route(board, clues[:row], clue[0])}",
                aria_label=t("Open guess {number} in the analysis board", number=row + 1),
            ),
        )
        for row, clue in enumerate(clues)
    ]


def _open_row(state: CrackState) -> Node:
    played = len(state.cracking.clues)
    match state.phase:
        case Answering(row) as answering if row == played:
            return asked_row(answering, state.message.refusals)
        case Draft() as draft:
            return [
                li(".label.code-label")[t("Your code")],
                draft_row(played, draft, refusals=state.message.refusals),
            ]
        case Thinking() | AwaitingStep():
            dots = span(".code")[[span(".dot")] * state.cracking.difficulty.slots]
            return li(".row.to-come", id="to-come", aria_hidden="true", data_follow=played)[
                row_number(played), dots
            ]
        case Found():
            return li("#end", aria_hidden="true", data_follow=True)
    return None
