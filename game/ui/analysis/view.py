"""The analysis board: one scrolling page on a phone, and columns where there is room."""

from typing import NamedTuple

from htpy import Element, Node, div, h2, main, nav, ol, section, span
from markupsafe import Markup

from game.rules import Difficulty
from game.rules.answering import Answering
from game.rules.cracking import Cracking
from game.ui.analysis import scoring
from game.ui.analysis.contradiction import where_wrong
from game.ui.analysis.dialogs import Keep, Open
from game.ui.analysis.findings import Findings
from game.ui.analysis.guesses_view import what_next
from game.ui.analysis.left_view import what_is_left
from game.ui.board.aids import spoken_count
from game.ui.board.board import Board
from game.ui.board.message import message_line
from game.ui.board.rows import draft_row, input_keys, symbol_keys
from game.ui.board.sound import sound_button
from game.ui.board.symbols import code_chips
from game.ui.coach.nudger import nudge_button
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, icon_button, loading, press
from game.ui.kit.icons import icon
from game.ui.kit.words import sentences
from game.words import Phrase, cached_words, facts, t, tn

TITLE = Phrase("Analysis board")
PARTS = {
    "rows": Phrase("Rows"),
    "left": Phrase("What is left"),
    "next": Phrase("What next"),
    "why": Phrase("Why"),
}


class Seek(Action):
    """Scrolls to a part of the page."""

    part: str
    times: int = 0


class ShareLink(Action): ...


class Shown(NamedTuple):
    position: Cracking
    findings: Findings
    board: Board
    answering: Answering | None
    retyping: bool  # the symbols of the row that is being answered
    saved: bool
    sought: Seek
    sound: bool


def analysis(shown: Shown) -> Element:
    findings, sought = shown.findings, shown.sought
    nothing_fits = bool(findings.left and not findings.left.count)

    def part(name: str, content: Node) -> Element:
        return section(
            class_=f"part {name}-part", id=f"part-{name}", aria_labelledby=f"{name}-title"
        )[
            h2(".label", id=f"{name}-title")[PARTS[name]()],
            content,
            sought.part == name and span(".sought", data_follow=sought.times),
        ]

    return div(
        class_=["screen analysis", nothing_fits and "nothing-fits"],
        style=f"--slots:{shown.position.difficulty.slots}",
    )[
        _top(nothing_fits, shown.sound),
        main(".scroll", tabindex="0", aria_label=t("Content"))[
            part("rows", _rows_part(shown)),
            part("left", what_is_left(findings)),
            not nothing_fits and part("next", what_next(findings)),
            part("why", _why(findings)),
        ],
    ]


@cached_words()
def _top(nothing_fits: bool, sound: bool) -> Markup:
    share = icon_button("share", t("Share"), ShareLink())
    parts = (name for name in PARTS if name != "next" or not nothing_fits)
    return Markup(bar(TITLE(), end=[sound_button(sound), share])) + Markup(
        nav(".parts", aria_label=t("On this page"))[
            (press(PARTS[name](), Seek(name), "quiet") for name in parts)
        ]
    )


def _rows_part(shown: Shown) -> Node:
    position, remark = shown.position, shown.board.coach.remark()
    return [
        _tools(position.difficulty, position.lowest, shown.saved),
        div[ol(".rows", aria_label=t("Rows"))[_rows(shown), _open_row(shown)]],
        remark
        and div("#remark.remark", data_follow=len(str(remark.panel)))[
            shown.board.slate(remark), remark.panel
        ],
        div("#dock.dock", role="group", aria_label=t("Keys"))[_keys(shown)],
    ]


@cached_words()
def _tools(board: Difficulty, lowest: int | None, saved: bool) -> Markup:
    digit = Cracking(board, lowest=lowest).digit
    size = facts(
        tn("{count} slot", "{count} slots", board.slots),
        tn("{count} symbol", "{count} symbols", board.symbols)
        if lowest is None
        else t("Digits {first}–{last}", first=digit(0), last=digit(board.symbols - 1)),
        t("Repeats") if board.repeats else t("No repeats"),
    )
    return Markup(
        div(".tools")[
            press([size, icon("pencil")], Open("size"), "size", data_testid="board-size"),
            press(t("Paste rows"), Open("paste")),
            nudge_button(),
            press(t("Start over"), scoring.StartOver())
            if saved
            else press(t("Keep as my board"), Keep()),
        ]
    )


def _rows(shown: Shown) -> Node:
    answering, contradiction = shown.answering, shown.findings.contradiction
    suspects = contradiction.suspects if contradiction else ()
    remark = shown.board.coach.remark()
    lights = remark.lights if remark else {}
    return [
        _changing(shown, answering)
        if answering and answering.row == row
        else scoring.answered_row(row, clue, suspect=row in suspects, light=lights.get(row))
        for row, clue in enumerate(shown.position.clues)
    ]


def _changing(shown: Shown, answering: Answering) -> Element:
    refusals = shown.board.input.message.refusals
    if shown.retyping:
        return draft_row(answering.row, shown.board.position().draft, refusals=refusals)
    return scoring.asked_row(answering, refusals)


def _open_row(shown: Shown) -> Node:
    board, now, answering = shown.board, shown.board.position(), shown.answering
    if answering:
        return answering.row == len(now.clues) and _changing(shown, answering)
    draft = draft_row(len(now.clues), now.draft, refusals=board.input.message.refusals)
    slate = board.slate(board.coach.remark())
    return [draft, not slate and board.pencil.row(now.notes, now.difficulty)]


def _keys(shown: Shown) -> Node:
    board, now, answering = shown.board, shown.board.position(), shown.answering
    message, cancel = board.input.message, press(t("Cancel"), scoring.CallOff())
    if not answering:
        return board.keys(now, _prompt(shown))
    if shown.retyping:
        prompt = t("Change the symbols of row {row}, then its answer.", row=answering.row + 1)
        keys = symbol_keys(now.difficulty.symbols), input_keys(now.draft.full, cancel)
        return [message_line(message, prompt), keys]
    symbols = press(t("Symbols"), scoring.ChangeSymbols(), aria_label=t("Symbols: change them"))
    correcting = answering.row < len(now.clues)
    return [
        message_line(message, scoring.prompt(answering, correcting=correcting)),
        scoring.keys(
            answering,
            now.difficulty.slots,
            correcting and [scoring.remove_button(), symbols],
            cancel,
        ),
    ]


def _prompt(shown: Shown) -> Node:
    """On a phone, what is left may be out of sight, so this says it too."""
    position, left, wrong = shown.position, shown.findings.left, shown.findings.contradiction
    if wrong:
        return where_wrong(position, wrong)
    if position.draft and position.draft.full:
        return t("It is in the table of guesses. Submit it to give its answer.")
    if not position.clues:
        return t("Type a guess, to compare it or to add it as a row.")
    if left and left.count == 1:
        return span(".told")[t("One code fits:"), code_chips(left.page(0, 1)[0])]
    counted = spoken_count(left.count) if left else None
    return sentences(counted, t("Type a guess, or pick a row to correct it."))


def _why(findings: Findings) -> Node:
    if findings.contradiction:
        return findings.contradiction.why
    return findings.steps.listing if findings.steps else loading()
