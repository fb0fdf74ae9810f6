"""Pasting rows, and choosing the board's size."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from htpy import Element, button, div, form, label, p, textarea

from game.rules.analysis import resized
from game.rules.cracking import Cracking
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import choice, modal, press, problem, question
from game.ui.kit.words import sentences
from game.ui.solo.custom_view import shape_choices
from game.words import listed, t, tn

Dialog = Literal["paste", "size", "empty", "keep"]


class Open(Action):
    dialog: Dialog


class Analyse(Action):
    rows: str = ""


class Draw(Action):
    lowest: int | None


class Keep(Action):
    confirmed: bool = False


class Pasted(NamedTuple):
    """Text that could not be read, and why."""

    text: str = ""
    fault: str = ""


def paste(pasted: Pasted, *, replacing: bool) -> Element:
    how = t("One row on each line: the guess, then Exact, then Color.")
    return modal(
        t("Paste rows"),
        CloseDialog(),
        form(data_action=Analyse().wire)[
            p("#paste-how.caption")[
                sentences(how, t("They replace the rows on the board.") if replacing else None)
            ],
            div(".field")[
                label(".label", for_="paste-rows")[t("Rows")],
                textarea(
                    "#paste-rows",
                    name="rows",
                    rows=6,
                    placeholder="1122 1 0\n1344 0 1",
                    translate="no",
                    aria_describedby="paste-how",
                    aria_invalid=bool(pasted.fault) and "true",
                    autofocus=True,
                    autocapitalize="off",
                    spellcheck="false",
                )[pasted.text],
            ],
            problem(pasted.fault),
            div(".buttons")[
                press(t("Cancel"), CloseDialog()),
                button(".button.primary", type="submit")[t("Analyse")],
            ],
        ],
    )


def left_out(lines: Sequence[int]) -> str:
    named = listed(map(str, lines)) if len(lines) < 6 else f"{lines[0]}, …, {lines[-1]}"
    return tn(
        "Line {lines} holds no row, and was left out.",
        "Lines {lines} hold no row, and were left out.",
        len(lines),
        lines=named,
    )


def size(position: Cracking) -> Element:
    faces = {None: t("Shapes"), 1: t("Digits from 1"), 0: t("Digits from 0")}
    ten = position.difficulty.symbols == 10
    return modal(
        t("Board"),
        CloseDialog(),
        div(".stack")[
            div(".stack.custom")[shape_choices(position.difficulty, partial(resized, position))],
            choice(
                t("Drawn as"),
                (
                    (name, None if ten and lowest else Draw(lowest), lowest == position.lowest)
                    for lowest, name in faces.items()
                ),
            ),
            bool(position.clues)
            and p(".caption")[
                t("Only sizes that suit the rows can be chosen. Start over for others.")
            ],
        ],
        press(t("Done"), CloseDialog(), "primary"),
    )


def keep_question() -> Element:
    cost = t("Your own analysis board has other rows. They will be gone.")
    return question(t("Replace your board?"), cost, t("Keep them"), t("Replace them"), Keep(True))
