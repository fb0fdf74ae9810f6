"""Home answers "what now?". It offers a newcomer the first lesson."""

from htpy import Element, Node, div, h1, h2, p, section, span

from game.rules import score
from game.ui.board.symbols import code_chips, markers
from game.ui.home.progress import Progress
from game.ui.home.today_view import daily_card, unfinished
from game.ui.home.ways_view import ways_to_play
from game.ui.kit.controls import frame, link, tabs
from game.words import t

SAMPLE_CODE, SAMPLE_GUESS = (0, 1, 2, 3), (0, 4, 1, 3)


def home(progress: Progress, keeping: Node, league_tile: Node, dashboard: Node) -> Element:
    """A player with a name has a `dashboard`."""
    return frame(
        None,
        [
            h1(".name", tabindex="-1", translate="no")[
                "Code Breaker", span(".caret", aria_hidden="true")
            ],
            div(".home-now")[
                _welcome() if progress.newcomer else [daily_card(progress), unfinished(progress)],
                keeping,
            ],
            div(".home-ways")[ways_to_play(progress, league_tile, guest=not dashboard)],
            dashboard and div(".home-league")[dashboard],
        ],
        tabs(""),
        kind="home wide",
    )


def _welcome() -> Element:
    answer = markers(score(SAMPLE_CODE, SAMPLE_GUESS), len(SAMPLE_CODE))
    return section(".today.welcome")[
        h2[t("Find the hidden code")],
        div(".sample", aria_hidden="true")[code_chips(SAMPLE_GUESS), answer],
        p[t("Each guess gives you a clue.")],
        div(".buttons")[
            link(t("First lesson"), "learn/1", "primary"), link(t("Daily code"), "daily")
        ],
    ]
