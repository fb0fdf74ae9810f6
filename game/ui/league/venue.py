"""The top of a league's screen: where the league runs, and the ways between its pages."""

from typing import Literal

from htpy import Element, Node, a, nav, small

from game.ui.kit.controls import bar
from game.words import Phrase, t

Venue = Literal["device", "online"]

PAGES = {
    "play": Phrase("a league match", "Play"),
    "leaderboards": Phrase("Leaderboards"),
    "history": Phrase("History"),
    "profile": Phrase("Profile"),
}


def league_bar(title: str, venue: Venue, back: str = "") -> Element:
    where = t("Online league") if venue == "online" else t("League on this device")
    return bar([title, small[where]], back=back)


def league_top(current: str, venue: Venue) -> Node:
    """For one of PAGES."""
    title, above = (t("Select Match"), "") if current == "play" else (PAGES[current](), "play")
    ways = (
        a(href=f"#/{route}", aria_current=route == current and "page")[name()]
        for route, name in PAGES.items()
    )
    return [league_bar(title, venue, above), nav(".league-pages", aria_label=t("League"))[ways]]
