"""How a guess splits the codes: a bar for each answer, as long as the codes that would give it."""

from collections.abc import Callable, Mapping

from htpy import Element, a, li, ol, span

from game.rules import Score
from game.ui.board.symbols import marker, score_name
from game.words import number, t, tn


def split_chart(
    sizes: Mapping[Score, int],
    *,
    came: Score | None = None,
    longest: int = 0,
    route: Callable[[Score], str] | None = None,
) -> Element:
    """The answer that `came` stands out. Charts with one `longest` have one scale.

    With a `route`, each bar is a link.
    """
    longest = max(longest, *sizes.values())

    def bar(answer: Score, size: int) -> Element:
        name = tn(
            "{answer}: {count} code", "{answer}: {count} codes", size, answer=score_name(answer)
        )
        element = (
            a(href=f"#/{route(answer)}", aria_label=name)
            if route
            else span(role="img", aria_label=name)
        )
        return li(
            class_=answer == came and "came",
            data_testid="part",
            data_exact=answer[0],
            data_color=answer[1],
        )[
            element[
                span(".part-answer")[answer[0], marker("exact"), answer[1], marker("color")],
                span(".part-bar", style=f"--share:{100 * size / longest:.1f}%"),
                span(".part-size")[number(size)],
            ]
        ]

    return ol(
        ".split-chart",
        aria_label=t("Codes for each answer"),
        style=f"--figures:{len(number(longest))}ch",
    )[(bar(*part) for part in sorted(sizes.items()))]
