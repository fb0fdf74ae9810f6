"""What the league's front page shows beside Select Match: figures, recent matches, top players."""

from htpy import Element, Node, a, bdi, div, h2, ol, section, small

from game.league.history import HistoryPage
from game.league.leaderboard import BoardPage
from game.league.profile import Profile
from game.ui.kit.controls import empty, figures
from game.ui.kit.faces import face
from game.ui.kit.icons import icon
from game.ui.league.lines import entry_line, placing_line
from game.ui.league.sources.league import League
from game.ui.net.fetching import Fetch
from game.ui.net.remote import Remote, when_ready
from game.words import number, t, tc

SHOWN = 3


class LeagueOverview:
    def __init__(self, league: League) -> None:
        self._profile = Fetch(league.profile)
        self._recent: Fetch[HistoryPage] = Fetch(lambda *to: league.history("all", None, *to))
        self._top: Fetch[BoardPage] = Fetch(lambda *to: league.leaderboard("rating", 0, *to))

    def refresh(self) -> None:
        for fetch in self._profile, self._recent, self._top:
            fetch.refresh()

    def standing(self, name: str) -> Element:
        """It has its full height before the figures come, so that no control moves under a tap."""
        return a(".own-standing", href="#/profile")[
            div(".own-name")[face(name), bdi[name], small[t("Profile")], icon("next")],
            _strip(self._profile.state.value),
        ]

    def news(self) -> Node:
        """A failure is told once, and its button asks for all of it again."""
        recent, top = self._recent.state, Remote(self._top.state.value, self._top.state.loading)
        return [
            _part(t("Recent matches"), t("History"), "history", when_ready(recent, _recent)),
            _part(t("Top players"), t("Leaderboards"), "leaderboards", when_ready(top, _top)),
        ]


def _strip(profile: Profile | None) -> Element:
    names = (
        t("Rating"),
        t("Points"),
        tc("how many matches", "Played"),
        tc("how many matches", "Won"),
    )
    if not profile:
        return figures((name, "–") for name in names)
    own = profile.standing
    return figures(
        zip(names, map(number, (own.rating, own.points, own.played, own.won)), strict=True)
    )


def _part(title: str, screen: str, route: str, content: Node) -> Element:
    return section(".group")[
        div(".heading")[h2(".label")[title], a(href=f"#/{route}")[screen, icon("next")]], content
    ]


def _recent(page: HistoryPage) -> Element:
    if not page.entries:
        return empty(t("No matches yet."))
    return ol(".entries")[map(entry_line, page.entries[:SHOWN])]


def _top(page: BoardPage) -> Element:
    if not page.placings:
        return empty(t("Nobody has played a Ranked match yet."))
    return ol(".listing")[(placing_line(p, own=p == page.own) for p in page.placings[:SHOWN])]
