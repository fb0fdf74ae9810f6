"""Charts of a player's wins and ratings."""

from collections.abc import Mapping, Sequence
from datetime import date
from math import ceil, floor

from htpy import Element, div, figcaption, figure, li, ol, span
from markupsafe import Markup

from game.ui.kit.words import guesses
from game.words import number, t, tn, written_date

MOST_POINTS = 200
RATING_LINE = (
    '<svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="{label}">'
    '<path class="area" d="M0,{start} {points} 100,{start}z"/>'
    '<path class="zero" d="M0,{start}H100"/><path class="trace" d="M{points}"/></svg>'
)


def histogram(wins: Mapping[int, int], allowed: int, lit: int | None = None) -> Element:
    """Wins by the guesses that they took, with one column `lit`."""
    tallest = max(wins.values(), default=0) or 1
    return ol(".histogram", aria_label=t("Wins by guesses"))[
        (
            li(class_=n == lit and "lit")[
                span(".unseen")[
                    tn(
                        "{count} win in {guesses}",
                        "{count} wins in {guesses}",
                        count,
                        guesses=guesses(n),
                    )
                ],
                span(aria_hidden="true")[number(count) if count else ""],
                div(style=f"--share:{count / tallest:.3f}"),
                span(aria_hidden="true")[n],
            ]
            for n in range(1, allowed + 1)
            for count in [wins.get(n, 0)]
        )
    ]


def trend(means: Sequence[float], solver: float) -> Element:
    """The player's running mean of guesses, over a level line for the solver's."""
    first, last, solvers = (number(mean, 1) for mean in (means[0], means[-1], solver))
    words = t(
        "From {first} guesses a win to {last}. The solver takes {solvers}.",
        first=first,
        last=last,
        solvers=solvers,
    )
    legend = t("You {mean}", mean=last), t("Solver {mean}", mean=solvers)
    return _over_a_level(means, solver, words, legend)


def cost_trend(means: Sequence[float]) -> Element:
    """The running mean of what a game's choices cost, over best play's nothing."""
    first, last = number(means[0], 2), number(means[-1], 2)
    words = t("The cost of a game went from {first} guesses to {last}.", first=first, last=last)
    return _over_a_level(means, 0, words, (t("You {mean}", mean=last), t("Best play")))


def _over_a_level(
    means: Sequence[float], solver: float, words: str, legend: tuple[str, str]
) -> Element:
    """It needs two points."""
    low, high = max(floor(min(*means, solver) - 0.2), 0), ceil(max(*means, solver) + 0.2)

    def y(value: float) -> str:
        return f"{100 * (high - value) / (high - low):.1f}"

    points = " ".join(f"{100 * i / (len(means) - 1):.1f},{y(m)}" for i, m in enumerate(means))
    return div(".trend", role="img", aria_label=words)[
        div(".axis")[span[high], span[low]],
        Markup(
            '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
            f'<path class="solver" d="M0 {y(solver)}H100"/><polyline points="{points}"/></svg>'
        ),
        div(".legend")[span(".you")[legend[0]], span(".solver")[legend[1]]],
    ]


def rating_line(ratings: Sequence[int], first: date, last: date) -> Element:
    """From the rating at the start, evenly spaced. It needs one more than that."""
    low, high, steps = min(ratings), max(ratings), len(ratings) - 1

    def height(rating: int) -> str:
        return f"{100 * (high - rating) / (high - low) if high > low else 50:.1f}"

    shown = [*range(0, steps, ceil(steps / MOST_POINTS)), steps]
    line = " ".join(f"{100 * n / steps:.1f},{height(ratings[n])}" for n in shown)
    label = t(
        "Rating is now {now}. It has been between {low} and {high}.",
        now=ratings[-1],
        low=low,
        high=high,
    )
    return figure(".rating-chart")[
        div(".scale", aria_hidden="true")[span[number(high)], span[number(low)]],
        Markup(RATING_LINE).format(label=label, start=height(ratings[0]), points=line),
        figcaption[span[written_date(first)], first != last and span[written_date(last)]],
    ]
