"""Which keys go to the screen, and which are left to the browser."""

from typing import Any

from game.browser.runtime import document, listen, options, window
from game.ui.app.page import Page

CONTROLS = "a[href], button, summary, input"
SCROLL_KEYS = {"PageUp", "PageDown", "Home", "End", "ArrowUp", "ArrowDown"}
TAKES_KEYS = "textarea, select, input:not([type=radio], [type=checkbox])"
COVERS_THE_ROW = "dialog[open]:not(:has(#draft))"


class Keyboard:
    """Enter belongs to a control that the player moved to, until there is a new row to send.

    So a clicked key, which keeps the focus, does not take it, and nor does a Hint once used.
    """

    def __init__(self, page: Page) -> None:
        self._page = page
        self._key_name = window.loader.keyName
        self._moved_to = False
        self._row_then = ""
        listen(document, "keydown", self._key)
        listen(document, "focusin", self._focus)
        listen(document, "click", self._click, capture=True)

    def _focus(self, _: Any) -> None:
        self._moved_to, self._row_then = True, _ready_row()

    def _click(self, event: Any) -> None:
        if event.detail:
            self._moved_to = False

    def _key(self, event: Any) -> None:
        if getattr(event, "ctrlKey", True) or event.metaKey or event.altKey or event.isComposing:
            return  # autofill sends events that have none of these
        target = document.activeElement
        if event.key == "Enter" and event.repeat and not target.matches("textarea"):
            event.preventDefault()  # held down, it would work whatever takes the focus next
            return
        if target.matches(TAKES_KEYS) or document.querySelector(COVERS_THE_ROW):
            return
        name = event.key
        key = self._key_name(event)
        if name.startswith("Arrow") and target.matches("input"):
            return
        if key == "Enter" and self._takes_enter(target):
            return
        if key and self._page.pressed(key):
            event.preventDefault()
            self._moved_to = self._moved_to and document.activeElement != target
        elif name in SCROLL_KEYS or (name == " " and not target.matches(CONTROLS)):
            _let_scroll(target)

    def _takes_enter(self, target: Any) -> bool:
        return self._moved_to and target.matches(CONTROLS) and _ready_row() in ("", self._row_then)


def _ready_row() -> str:
    """The row being typed, if it can be sent now."""
    draft = document.querySelector(".send.primary") and document.getElementById("draft")
    return str(draft.dataset.guess) if draft else ""


def _let_scroll(target: Any) -> None:
    """The page itself never scrolls, and a browser scrolls only what has the focus."""
    if not target.closest(".scroll") and (scroller := document.querySelector(".scroll")):
        scroller.focus(options(preventScroll=True))
