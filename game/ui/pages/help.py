"""How to Play: every section on one page, with a way to jump to each."""

from htpy import Element, a, h2, nav, section

from game.ui.app.page import Page
from game.ui.app.screen import Fixed, Screen
from game.ui.kit.controls import bar, frame
from game.ui.kit.navigation import tabs
from game.ui.pages import help_match, help_solo
from game.words import Phrase, t

TITLE = Phrase("How to Play")


def how_to_play(topic: str) -> Element | None:
    """Opens at `topic`, if one is named. None if there is no such topic."""
    sections = [*help_solo.sections(), *help_match.sections()]
    if topic not in ["", *(slug for slug, _, _ in sections)]:
        return None
    return frame(
        bar(TITLE(), back=None),
        [
            nav(".topics", aria_label=t("Topics"))[
                (a(href=f"#/help/{slug}")[title] for slug, title, _ in sections)
            ],
            (
                section(".prose.topic", data_follow=slug == topic)[
                    h2(tabindex="-1", data_focus=slug == topic)[title], body
                ]
                for slug, title, body in sections
            ),
        ],
        tabs("help"),
        kind="manual",
    )


def open_screen(page: Page, *rest: str) -> Screen | None:
    view = how_to_play("/".join(rest))
    return None if view is None else Fixed(page, TITLE(), view)
