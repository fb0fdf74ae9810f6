"""The main navigation: a bar under the thumb on a phone, and along the top on a wide screen."""

from htpy import Element, a, nav, span

from game.ui.kit.icons import icon
from game.words import Phrase, t

TABS = (
    ("", Phrase("Home"), "home"),
    ("alone", Phrase("a tab", "Play"), "play"),
    ("study", Phrase("Learn"), "book"),
    ("analysis", Phrase("Solve"), "lock"),
    ("records", Phrase("Records"), "chart"),
)
# A phone has these as icons, in the corner of the screen's top line.
CORNER = ("help", Phrase("Help"), "help"), ("settings", Phrase("Settings"), "settings")


def tabs(current: str) -> Element:
    """A frame's `bottom`."""

    def tab(route: str, name: Phrase, picture: str, style: str | None = None) -> Element:
        here = route == current and "page"
        return a(href=f"#/{route}", aria_current=here)[icon(picture), span(class_=style)[name()]]

    return nav(".tabs", aria_label=t("Main"))[
        (tab(*it) for it in TABS), span(".corner")[(tab(*it, "unseen") for it in CORNER)]
    ]
