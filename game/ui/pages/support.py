"""Support and Community. What the site has not configured is left out."""

from htpy import Element, Node, a, div, h3, li, p, ul

from game.site import HallOfFame, Site
from game.ui.app.page import Page
from game.ui.app.screen import Fixed, Screen
from game.ui.kit.controls import bar, frame, group, link
from game.words import Phrase, t, tc

TITLE = Phrase("Support and Community")
TIERS = {
    "champion": Phrase("donor", "Champion"),
    "backer": Phrase("donor", "Backer"),
    "supporter": Phrase("donor", "Supporter"),
}


def support(site: Site) -> Element:
    return frame(
        bar(TITLE(), back="settings"),
        [
            p[t("Code Breaker is free, has no adverts, and does not track you.")],
            site.payment_link
            and group(
                tc("donating", "Support"),
                _outward(t("Support this site"), site.payment_link, "primary"),
            ),
            _hall_of_fame(site.hall_of_fame or HallOfFame()),
            site.discord_link
            and group(t("Community"), _outward(t("Join the Discord"), site.discord_link)),
            group(
                t("Tell your friends"),
                p(".note")[t("A code game is better with someone to beat.")],
                link(t("Challenge a friend"), "challenges"),
            ),
        ],
    )


def _outward(name: str, url: str, style: str = "") -> Element:
    return a(class_=["button", style], href=url, target="_blank", rel="noopener")[name]


def _hall_of_fame(hall: HallOfFame) -> Node:
    tiers = [
        div(class_=["panel tier", tier])[
            h3[TIERS[tier]()], ul[(li(dir="auto", translate="no")[n] for n in names)]
        ]
        for tier, names in vars(hall).items()
        if names
    ]
    return bool(tiers) and group(t("Hall of Fame"), tiers)


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else Fixed(page, TITLE(), support(page.site))
