"""How a guess splits the codes: a bar for each answer, as long as the codes that would give it."""

from collections.abc import Callable, Mapping

from htpy import Element, ol, span
from markupsafe import Markup

from game.rules import Score
from game.ui.board.symbols import marker, score_name
from game.words import cached_words, number, t, tn

# Written out, since htpy takes too long over 27 bars for one task of the page.
_BAR = Markup(
    '<li class="{kind}" data-testid="part" data-exact="{exact}" data-color="{color}">'
    '<{tag}{href}><span class="unseen">{name}</span>{answer}'
    '<span class="part-bar" style="--share:{share}%"></span>'
    '<span class="part-size" aria-hidden="true">{size}</span></{tag}></li>'
)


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

    def bar(answer: Score, size: int) -> Markup:
        name, drawn = _answer(answer)
        return _BAR.format(
            kind="came" if answer == came else "",
            exact=answer[0],
            color=answer[1],
            tag="a" if route else "span",
            href=Markup(' href="#/{}"').format(route(answer)) if route else "",
            name=tn("{answer}: {count} code", "{answer}: {count} codes", size, answer=name),
            answer=drawn,
            share=round(100 * size / longest, 1),
            size=number(size),
        )

    return ol(
        ".split-chart",
        aria_label=t("Codes for each answer"),
        style=f"--figures:{len(f'{longest:,}')}ch",
    )[Markup().join(bar(*part) for part in sorted(sizes.items()))]


@cached_words()
def _answer(answer: Score) -> tuple[str, Markup]:
    drawn = span(".part-answer", aria_hidden="true")[
        answer[0], marker("exact"), answer[1], marker("color")
    ]
    return score_name(answer), Markup(drawn)
