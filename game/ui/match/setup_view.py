"""What Practice setup, Select Match and a new room have in common."""

from htpy import Element, Node, div, p, strong

from game.host.match.messages import SeatView
from game.rules.feedback import Level
from game.rules.match import SHAPES
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, choice, dock, frame, group, press
from game.ui.kit.words import as_sentence, sentences
from game.ui.match.kinds import match_kind
from game.ui.match.levels import LEVELS
from game.ui.match.words import code_length, round_name, tally
from game.words import facts, t, tn

# In percent, by seats, at a table of Regulars.
HARDCORE_DRAWS = {"two": 57, "three": 88, "four": 97}


class ChooseLevel(Action):
    level: Level


class StartMatch(Action): ...


class Resume(Action): ...


class StartFresh(Action): ...


def explained(options: Element, meaning: str) -> Element:
    """A choice, with what the chosen option means under it."""
    return div(".explained")[options, p(".caption")[meaning]]


def level_choice(chosen: Level) -> Element:
    options = (
        (words.name(), ChooseLevel(level), level == chosen) for level, words in LEVELS.items()
    )
    warning = t(
        "Most matches are drawn: in simulated play, {two}% with 2 seats, {three}% with 3 and "
        "{four}% with 4. For a hard match with a winner, choose Counted.",
        **HARDCORE_DRAWS,
    )
    meaning = sentences(LEVELS[chosen].promise(), warning if chosen == "hardcore" else None)
    return explained(choice(t("Tiles"), options), meaning)


def round_size(digits: int) -> str:
    budget = SHAPES[digits].guesses
    shared = tn("{count} shared guess a round.", "{count} shared guesses a round.", budget)
    return sentences(as_sentence(code_length(digits)), shared)


def unfinished_match(title: str, seen: SeatView) -> Node:
    """The question on return. Nothing moves until it is answered."""
    terms, kind = seen.terms, match_kind(seen.terms)
    summary = div(".panel.stack")[
        strong[facts(kind.name(), LEVELS[terms.level].name(), code_length(terms.digits))],
        p[sentences(as_sentence(round_name(len(seen.rounds))), as_sentence(tally(seen)))],
    ]
    paused = t("It is paused on this device, just as you left it.")
    return frame(
        bar(title),
        group(
            t("Unfinished match"),
            summary,
            p(".note")[sentences(paused, kind.starting_fresh_costs())],
        ),
        dock(
            div(".buttons")[
                press(t("Start fresh"), StartFresh(), "danger" if kind.counts else ""),
                press(t("Resume"), Resume(), "primary"),
            ]
        ),
        kind="setup",
        stage="unfinished",
    )
