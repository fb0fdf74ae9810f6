"""The aids, and what they cost."""

from collections.abc import Iterable

from htpy import Element, div, li, p, span, strong, ul
from markupsafe import Markup

from game.rules import Clue, Code, Difficulty
from game.rules.analysis import analysis_route
from game.solver.sets.lens import Lens
from game.ui.board.symbols import code_chips, numbers
from game.ui.kit.actions import Action
from game.ui.kit.controls import link
from game.ui.kit.icons import icon
from game.ui.kit.words import richn
from game.words import cached_words, t, tn


class ToggleLens(Action): ...


class Hint(Action): ...


class Undo(Action): ...


def purity_badge(assisted: bool) -> Element:
    if assisted:
        return span(".badge.caution", data_testid="assisted")[t("Assisted")]
    return span(".badge")[t("Clean")]


def count_of(count: int, total: int) -> Markup:
    figure = strong(data_testid="lens-count")
    return richn(
        "<b>{count}</b> of {total} fits",
        "<b>{count}</b> of {total} fit",
        count,
        b=figure,
        total=total,
    )


def code_list(codes: Iterable[Code], name: str, *, testid: str | None = None) -> Element:
    return ul(".codes", tabindex="0", aria_label=name)[
        (li(data_testid=testid, data_guess=numbers(code))[code_chips(code)] for code in codes)
    ]


def analysis_link(board: Difficulty, clues: tuple[Clue, ...], guess: Code = ()) -> Element:
    route = analysis_route(board, clues, guess)
    return link([icon("chart"), span[t("Analysis board")]], route, "solver to-analysis")


@cached_words(2)
def lens_panel(lens: Lens) -> Markup:
    sampled = lens.count > len(lens.sample)
    return Markup(
        div("#lens.lens")[
            p[count_of(lens.count, lens.board.size), sampled and span(".caption")[t("A sample")]],
            code_list(lens.sample, t("A sample of them") if sampled else t("All of them")),
            analysis_link(lens.board, lens.clues),
        ]
    )


def spoken_count(count: int) -> str:
    return tn("{count} code fits.", "{count} codes fit.", count)
