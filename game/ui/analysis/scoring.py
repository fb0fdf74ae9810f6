"""Giving a guess its Exact and Color by hand, and correcting a row. Crack mine does this too."""

from collections.abc import Callable

from htpy import Element, Node, button, div, li, p, span
from markupsafe import Markup

from game.rules import Clue, Score
from game.rules.answering import Answering, possible_answer
from game.ui.board.row_input import KEYS
from game.ui.board.rows import Clear, Erase, Light, Submit, row_number, scored_row, shake
from game.ui.board.symbols import (
    MarkerKind,
    code_chips,
    code_name,
    count_name,
    drawn_score,
    marker,
    markers,
    numbers,
)
from game.ui.kit.actions import Action
from game.ui.kit.controls import press, question
from game.ui.kit.words import as_sentence, rich
from game.words import cached_words, t


class SetExact(Action):
    count: int


class SetColor(Action):
    count: int


class TypeCount(Action):
    count: int


class Correct(Action):
    row: int


class ChangeSymbols(Action): ...


class RemoveRow(Action): ...


class CallOff(Action): ...


class StartOver(Action):
    confirmed: bool = False


ScoreEdit = SetExact | SetColor | TypeCount | Erase | Clear


def action_for_key(key: str) -> Action | None:
    return TypeCount(int(key)) if key.isdecimal() else KEYS.get(key)


def scored(answering: Answering, action: ScoreEdit, say: Callable[[str], None]) -> Answering:
    """Raises Refused."""
    match action:
        case SetExact(count):
            return answering.with_exact(count)
        case SetColor(count):
            return answering.with_color(count)
        case TypeCount(count):
            typed = answering.typed(count)
            say(as_sentence(count_name("exact" if typed.color is None else "color", count)))
            return typed
    say(t("Answer cleared."))
    return Answering(answering.row, answering.guess)


def spoken_question(answering: Answering) -> str:
    row, code = answering.row + 1, code_name(answering.guess)
    return t("Guess {number}: {code}. Choose Exact and Color.", number=row, code=code)


def prompt(answering: Answering, *, correcting: bool) -> str:
    if correcting:
        return t("Choose the right answer for row {row}.", row=answering.row + 1)
    return t("Score it. Exact: right symbol, right slot. Color: right symbol, wrong slot.")


@cached_words(64)
def answered_row(
    row: int,
    clue: Clue,
    *,
    suspect: bool,
    right: Score | None = None,
    follow: bool = False,
    light: Light | None = None,
) -> Markup:
    """A tap corrects it. It may be a `suspect`, or be known to need the `right` answer."""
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
        button(".row-copy", aria_label=name, data_action=Correct(row).wire),
        light=light,
        kind="doubted" if doubted else "",
        follow=f"{right}" if follow else "",
    )


def asked_row(answering: Answering, refusals: int) -> Element:
    so_far = answering.exact or 0, answering.color or 0
    return li(
        class_=["row draft asked", shake(refusals)],
        id="asked",
        data_testid="asked",
        data_guess=numbers(answering.guess),
        data_follow=answering.row,
    )[row_number(answering.row), code_chips(answering.guess), markers(so_far, len(answering.guess))]


def keys(answering: Answering, slots: int, *others: Node) -> Node:
    """The `others` stand before Submit."""
    submit = press(t("Submit"), Submit(), "send primary" if answering.complete else "send")
    return [
        _count_keys(slots, answering.exact, answering.color),
        div(".input-keys")[others, submit],
    ]


@cached_words(64)
def _count_keys(slots: int, exact: int | None, color: int | None) -> Markup:
    def line(
        kind: MarkerKind,
        action: type[SetExact | SetColor],
        chosen: int | None,
        off: list[int],
    ) -> Node:
        name = t("Exact") if kind == "exact" else t("Color")
        return div(class_=["answer-keys", kind], role="group", aria_label=name)[
            span(aria_hidden="true")[marker(kind), name],
            (
                button(
                    ".button",
                    aria_label=count_name(kind, count),
                    aria_pressed=str(count == chosen).lower(),
                    aria_disabled=count in off and "true",
                    data_action=action(count).wire,
                )[str(count)]
                for count in range(slots + 1)
            ),
        ]

    too_many = [n for n in range(slots + 1) if not possible_answer(slots, (exact or 0, n))]
    return Markup(div[line("exact", SetExact, exact, []), line("color", SetColor, color, too_many)])


def remove_button() -> Element:
    return press(t("Remove"), RemoveRow(), "danger")


def start_over_question() -> Element:
    cost = t("The rows on this board will be gone.")
    return question(t("Start over?"), cost, t("Keep them"), t("Start over"), StartOver(True))
