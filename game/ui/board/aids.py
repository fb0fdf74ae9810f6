"""The aids, and what they cost."""

from htpy import Element, div, li, p, span, strong, ul
from markupsafe import Markup

from game.solver.sets.lens import Lens
from game.ui.board.symbols import code_chips
from game.ui.kit.actions import Action
from game.ui.kit.words import richn
from game.words import cached_words, t, tn


class ToggleLens(Action): ...


class Hint(Action): ...


class Undo(Action): ...


def purity_badge(assisted: bool) -> Element:
    if assisted:
        return span(".badge.caution", data_testid="assisted")[t("Assisted")]
    return span(".badge")[t("Clean")]


@cached_words(2)
def lens_panel(lens: Lens) -> Markup:
    sampled = lens.count > len(lens.sample)
    return Markup(
        div("#lens.lens")[
            p[
                richn(
                    "<b>{count}</b> of {total} fits",
                    "<b>{count}</b> of {total} fit",
                    lens.count,
                    b=strong(data_testid="lens-count"),
                    total=lens.total,
                ),
                sampled and span(".caption")[t("A sample")],
            ],
            ul(tabindex="0", aria_label=t("A sample of them") if sampled else t("All of them"))[
                (li[code_chips(code)] for code in lens.sample)
            ],
        ]
    )


def spoken_count(count: int) -> str:
    return tn("{count} code fits.", "{count} codes fit.", count)
