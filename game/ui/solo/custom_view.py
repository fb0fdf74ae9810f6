"""Setting up a custom game."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from htpy import Element, Node, p

from game.rules import Difficulty
from game.rules.difficulty import GUESSES, SLOTS, SYMBOLS
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, card, choice, dock, frame, press, switch
from game.words import t

Allows = Callable[[Difficulty], object]


class ChooseShape(Action):
    difficulty: Difficulty


class Begin(Action): ...


def custom(chosen: Difficulty, resumable: bool, rules: Node) -> Element:
    return frame(
        bar(t("Custom game")),
        [
            resumable
            and card("solo/custom", t("Resume"), t("Your unfinished custom game"), style="lit"),
            shape_choices(chosen),
            _numbers(t("Guesses"), chosen, "guesses", GUESSES),
            rules,
        ],
        dock(
            p(".note")[t("{codes} codes. It stays out of the records.", codes=chosen.size)],
            press(t("Play"), Begin(), "primary"),
        ),
        kind="setup custom",
    )


def shape_choices(chosen: Difficulty, allows: Allows = bool) -> Node:
    toggle = _choose(chosen, allows, repeats=not chosen.repeats)
    repeats = (
        t("Needed, with fewer symbols than slots")
        if chosen.symbols < chosen.slots
        else t("A symbol may appear more than once")
    )
    return [
        _numbers(t("Slots"), chosen, "slots", SLOTS, allows),
        _numbers(t("Symbols"), chosen, "symbols", SYMBOLS, allows),
        switch(t("Repeats"), repeats, chosen.repeats, toggle),
    ]


def _choose(chosen: Difficulty, allows: Allows, **change: Any) -> ChooseShape | None:
    """None where the result would be impossible."""
    try:
        shape = replace(chosen, **change)
    except ValueError:
        return None
    return ChooseShape(shape) if allows(shape) else None


def _numbers(
    title: str, chosen: Difficulty, name: str, of: range, allows: Allows = bool
) -> Element:
    now = getattr(chosen, name)
    return choice(title, ((n, _choose(chosen, allows, **{name: n}), n == now) for n in of))
