"""The board on which the computer does the guessing, or helps with a game on a real board."""

from htpy import Element, Node, button, div, h2, li, p, span
from markupsafe import Markup

from game.rules import Clue, Score
from game.rules.answering import Answering
from game.solver.strategies.cracking import plays_minimax
from game.ui.board.aids import Hint, Undo, lens_panel
from game.ui.board.frame import board_frame
from game.ui.board.rows import Light, draft_row, row_number, scored_row
from game.ui.board.sound import sound_button
from game.ui.board.symbols import code_chips, drawn_score
from game.ui.coach.nudger import nudge_button
from game.ui.crack.answering_view import asked_row
from game.ui.crack.dock_view import board_dock
from game.ui.crack.setup_view import Mode
from game.ui.crack.state import (
    CallOff,
    Contradiction,
    Correct,
    Cracked,
    CrackState,
    Entering,
    StartOver,
    Thinking,
)
from game.ui.kit.controls import bar, modal, press
from game.ui.kit.words import rich
from game.words import cached_words, t


def board(state: CrackState) -> Element:
    cracking, phase, remark = state.cracking, state.phase, state.nudger.remark()
    return board_frame(
        cracking.difficulty.slots,
        bar=bar(state.title, back=state.back, end=sound_button(state.sound)),
        aids=[
            _tools(state.mode, bool(cracking.clues)),
            bool(state.lens.count) and lens_panel(state.lens),
            phase.why if isinstance(phase, Contradiction) else remark and remark.panel,
            _method(state.mode, plays_minimax(cracking.difficulty)),
        ],
        status=cracking.secret
        and phase != Cracked()
        and p(".banner")[span[t("Your code")], code_chips(cracking.secret)],
        rows=[_rows(state), _open_row(state)],
        dock=board_dock(state),
        over=phase == Cracked(),
        kind="crack",
    )


@cached_words()
def _tools(mode: Mode, has_rows: bool) -> Markup:
    return Markup(
        div(".aid-buttons")[
            mode == "helper" and nudge_button(),
            mode == "helper" and press(t("Hint"), Hint(), "solver"),
            mode != "watch" and press(t("Undo"), Undo(), aria_disabled=not has_rows and "true"),
            press(t("Start over"), StartOver()),
        ]
    )


@cached_words()
def _method(mode: Mode, minimax: bool) -> Markup:
    method = (
        t(
            "Knuth’s minimax: it plays the guess whose worst answer leaves the fewest codes, "
            "even one that cannot be yours. Five guesses are always enough."
        )
        if minimax and mode != "helper"
        else t("It picks a code that fits every row, and prefers one that should win soon.")
    )
    keys = {
        "think": t("Type Exact, then Color, then Enter."),
        "watch": t("Numbers fill your code, and Enter starts."),
        "helper": t("Type the guess and Enter. Then type Exact, Color and Enter. N takes notes."),
    }
    return Markup(
        div(".key-help")[
            h2(".label")[t("How the computer chooses")],
            p[method],
            h2(".label")[t("Keyboard")],
            p[keys[mode]],
        ]
    )


def _rows(state: CrackState) -> Node:
    phase = state.phase
    contradiction = isinstance(phase, Contradiction)
    mistakes = state.cracking.mistakes()
    suspects = phase.suspects if isinstance(phase, Contradiction) and not mistakes else ()
    first_marked = min([*mistakes, *suspects], default=None) if contradiction else None
    lights = remark.lights if (remark := state.nudger.remark()) else {}
    return [
        _being_corrected(state, row)
        or _row(
            row,
            clue,
            state.mode != "watch",
            row in suspects,
            mistakes.get(row),
            row == first_marked,
            lights.get(row),
        )
        for row, clue in enumerate(state.cracking.clues)
    ]


def _being_corrected(state: CrackState, row: int) -> Element | None:
    match state.phase:
        case Answering() as answering if answering.row == row:
            return asked_row(answering, state.message.refusals)
        case Entering(draft, correcting=Answering() as answering) if answering.row == row:
            return draft_row(row, draft, refusals=state.message.refusals)
    return None


@cached_words(64)
def _row(
    row: int,
    clue: Clue,
    correctable: bool,
    suspect: bool,
    right: Score | None,
    follow: bool,
    light: Light | None,
) -> Markup:
    doubted = suspect or right is not None
    doubt = (
        rich("Should have {score}", score=drawn_score(right))
        if right
        else t("This may be the wrong one")
    )
    name = t("Correct row {row}", row=row + 1)
    return scored_row(
        row,
        clue,
        doubted and p(".doubt", data_testid="doubt")[doubt],
        correctable and button(".row-copy", aria_label=name, data_action=Correct(row).wire),
        light=light,
        kind="doubted" if doubted else "",
        follow=f"{right}" if follow else "",
    )


def _open_row(state: CrackState) -> Node:
    played = len(state.cracking.clues)
    match state.phase:
        case Answering(row) as answering if row == played:
            return asked_row(answering, state.message.refusals)
        case Entering(draft, secret=False, correcting=None):
            notes = state.pencil.row(state.cracking.notes, state.cracking.difficulty)
            crowding = f"{bool(notes)} {bool(state.nudger.remark())}"
            return [
                draft_row(played, draft, refusals=state.message.refusals, follow=crowding),
                notes,
            ]
        case Entering(draft, secret=True):
            return [
                li(".label.code-label")[t("Your code")],
                draft_row(played, draft, refusals=state.message.refusals),
            ]
        case Thinking():
            dots = span(".code")[[span(".dot")] * state.cracking.difficulty.slots]
            return li(".row.to-come", id="to-come", aria_hidden="true", data_follow=played)[
                row_number(played), dots
            ]
        case Cracked():
            return li("#end", aria_hidden="true", data_follow=True)
    return None


def start_over_question() -> Element:
    return modal(
        t("Start over?"),
        CallOff(),
        p[t("The rows on this board will be gone.")],
        div(".buttons")[
            press(t("Keep them"), CallOff()),
            press(t("Start over"), StartOver(confirmed=True), "danger"),
        ],
    )
