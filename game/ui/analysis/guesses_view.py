"""What next: the best few guesses beside the player's own, and how the chosen one splits."""

from collections.abc import Sequence
from math import log2

from htpy import Element, Node, button, dd, div, dl, dt, li, p, small, span, ul
from markupsafe import Markup

from game.rules import Code, Score
from game.rules.analysis import analysis_route
from game.rules.cracking import MOST_ROWS, Cracking
from game.solver.analysis.guesses import BestFew, Weighed
from game.solver.sets.groups import EXACT
from game.ui.analysis.findings import Findings
from game.ui.board.splits import split_chart
from game.ui.board.symbols import code_chips, numbers
from game.ui.kit.actions import Action
from game.ui.kit.controls import loading, press
from game.ui.kit.words import sentences
from game.words import Phrase, cached_words, facts, number, t, tc, tn

COLUMNS = {
    "parts": Phrase("of a guess", "Answers"),
    "largest": Phrase("Largest part"),
    "expected": Phrase("Expected left"),
    "bits": Phrase("Bits"),
    "needs": Phrase("of a guess", "Guesses needed"),
}
_FIGURE = Markup('<span class="{}" data-figure="{}"><span class="unseen">{} </span>{}</span>')


class ChooseGuess(Action):
    guess: Code


class PlayGuess(Action):
    guess: Code


def what_next(findings: Findings) -> Node:
    if not findings.best:
        return loading(t("Thinking…"))
    own = {each.guess: each for each in findings.own.values() if each}
    listed = {each.guess: each for each in findings.best.guesses} | own
    chosen = listed.get(findings.chosen or (), findings.best.guesses[0])
    return div(".stack")[
        _table(tuple(listed.values()), frozenset(own), chosen),
        findings.split_due and [_split(findings.position, chosen), _meanings(chosen)],
        p(".caption", data_testid="method")[_method(findings.best, chosen)],
    ]


@cached_words(16)
def _figures(guess: Weighed) -> dict[str, str]:
    return {
        "parts": number(len(guess.sizes)),
        "largest": number(guess.largest),
        "expected": number(guess.expected, 1),
        "bits": number(guess.bits, 2),
        "needs": "≈" * guess.estimated + number(guess.needs, 2),
    }


@cached_words(2)
def _table(guesses: tuple[Weighed, ...], own: frozenset[Code], chosen: Weighed) -> Markup:
    leading = _leading(guesses)
    rows = (_guess(each, leading, own=each.guess in own, chosen=each == chosen) for each in guesses)
    return Markup(div(".guesses")[_heads(), ul(aria_label=t("Guesses"))[(li[row] for row in rows)]])


@cached_words()
def _heads() -> Markup:
    names = (span[name()] for name in COLUMNS.values())
    return Markup(div(".guess.heads", aria_hidden="true")[span(".guess-name"), names])


def _leading(guesses: Sequence[Weighed]) -> dict[str, str]:
    """The best figure in each column."""
    return {
        "parts": _figures(max(guesses, key=lambda each: len(each.sizes)))["parts"],
        "largest": _figures(min(guesses, key=lambda each: each.largest))["largest"],
        "expected": _figures(min(guesses, key=lambda each: each.expected))["expected"],
        "bits": _figures(max(guesses, key=lambda each: each.bits))["bits"],
        "needs": _figures(min(guesses, key=lambda each: each.needs))["needs"],
    }


def _guess(guess: Weighed, leading: dict[str, str], *, own: bool, chosen: bool) -> Element:
    remarks = facts(
        tc("guess", "Yours") if own else None, t("Could win") if guess.could_win else None
    )
    return button(
        class_=["guess", own and "own"],
        type="button",
        aria_pressed=str(chosen).lower(),
        data_action=ChooseGuess(guess.guess).wire,
        data_testid="weighed",
        data_guess=numbers(guess.guess),
    )[
        span(".guess-name")[code_chips(guess.guess), small[remarks]],
        Markup().join(
            _FIGURE.format("leading" * (figure == leading[key]), key, COLUMNS[key](), figure)
            for key, figure in _figures(guess).items()
        ),
    ]


@cached_words(8)
def _split(position: Cracking, chosen: Weighed) -> Markup:
    def route(answer: Score) -> str:
        clues = *position.clues, (chosen.guess, answer)
        return analysis_route(position.difficulty, clues, lowest=position.lowest)

    playable = len(position.clues) < MOST_ROWS and not position.cracked_in
    chart = div(".stack.chosen")[
        div(".chosen-name")[
            code_chips(chosen.guess), playable and press(t("Add as a row"), PlayGuess(chosen.guess))
        ],
        split_chart(chosen.sizes, route=route if playable else None),
        p(".caption")[
            sentences(
                t("Each bar counts the codes that would give one answer."),
                t("Tap one to play that answer. Back returns here.") if playable else None,
            )
        ],
    ]
    return Markup(chart)


@cached_words(8)
def _meanings(guess: Weighed) -> Markup:
    figures = _figures(guess)
    told = {
        "parts": tn(
            "This guess can get {count} answer. The codes that give one answer are a part.",
            "This guess can get {count} answers. The codes that give one answer are a part.",
            len(guess.sizes),
        ),
        "largest": tn(
            "After the worst answer, {count} code is left.",
            "After the worst answer, {count} codes are left.",
            guess.largest,
        ),
        "expected": t(
            "On average {codes} codes are left. Large parts come more often, so they count more.",
            codes=figures["expected"],
        ),
        "bits": t(
            "One bit halves the codes. On average this answer tells {bits} of the {total} bits "
            "that it takes to find the code.",
            bits=figures["bits"],
            total=number(log2(guess.codes), 2),
        ),
        "needs": t(
            "With best play after it, finding the code takes {guesses} guesses on average, "
            "this one included.",
            guesses=figures["needs"],
        ),
    }
    return Markup(dl(".meanings")[(div[dt[COLUMNS[key]()], dd[told[key]]] for key in COLUMNS)])


def _method(best: BestFew, chosen: Weighed) -> str:
    if best.sample:
        search = t(
            "These guesses were picked on a sample of {sample} codes, so a better one may exist.",
            sample=best.sample,
        )
    else:
        search = "" if best.complete else t("Not every guess was tried, so a better one may exist.")
    return sentences(
        search,
        t(
            "≈ marks an estimate, with more than {most} codes left. "
            "The other figures count every code.",
            most=EXACT,
        )
        if chosen.estimated
        else t("Every figure is exact."),
    )
