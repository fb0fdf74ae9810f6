"""Putting a view on screen, and looking after what HTML alone cannot say.

| Attribute | Effect |
|---|---|
| `data-focus` | Takes the focus when it appears, or when the attribute's value changes. |
| `data-follow` | Is scrolled into view at those times, and when the phone is turned. |
| `data-when-seen` | Sends its action when it scrolls into view. |
| a `dialog` | Is opened as a modal. The focus goes back to its opener afterwards. |
"""

from collections.abc import Callable
from typing import Any

from game.browser.runtime import create_proxy, document, listen, options, window

SCROLLER = ".scroll"


class Display:
    def __init__(self, act: Callable[[str, dict[str, str]], None]) -> None:
        self._act = act
        self._app = document.getElementById("app")
        self._morph, self._follow_soon = window.loader.draw, window.loader.followSoon
        self._watcher = window.IntersectionObserver.new(create_proxy(self._seen))
        self._html = self._title = self._theme = ""
        self._marks: dict[str, tuple[Any, str]] = {}
        self._opener: Any = None
        self._held: tuple[str, str, str] | None = "", "", ""  # the latest view, until `release`
        self._scroll = self._next_scroll = 0.0
        self.dialog: Any = None  # the topmost that is open
        listen(window, "resize", self._resized)
        for event in "wheel", "pointerdown", "keydown":
            listen(window, event, self._player_scrolls, passive=True)

    @property
    def held_html(self) -> str:
        return self._held[0] if self._held else ""

    def release(self, *, over_still: bool) -> None:
        """Draws the first view. Over a still of the same screen, only what differs changes."""
        assert self._held
        view, self._held = self._held, None
        self._draw(*view, new_screen=True, afresh=not over_still)

    def show(self, html: str, title: str, theme: str, *, new_screen: bool) -> None:
        if self._held:
            self._held = html, title, theme
        else:
            self._draw(html, title, theme, new_screen=new_screen, afresh=new_screen)

    def _draw(self, html: str, title: str, theme: str, *, new_screen: bool, afresh: bool) -> None:
        if title != self._title:
            document.title = self._title = title
        if theme != self._theme:
            self._theme = theme
            window.loader.setTheme(theme)
        if html == self._html and not new_screen:
            return
        focused = document.activeElement
        self._morph(html, afresh)
        if new_screen:
            self._opener = None
            self._scroll, self._next_scroll = self._next_scroll, 0
        self._html = html
        self._open_dialogs(focused)
        self._place_focus(focused, new_screen)
        followed = self._marks.get("data-follow")
        if element := self._newly_marked("data-follow"):
            if followed and followed[0] == element:
                self._follow_soon(element)
            else:
                element.scrollIntoView(options(block="nearest"))
        if element := self._newly_marked("data-when-seen"):
            self._watcher.disconnect()
            self._watcher.observe(element)
        self._restore_scroll()

    def scrolled(self) -> float:
        scroller = self._app.querySelector(SCROLLER)
        return float(scroller.scrollTop) if scroller else 0

    def scroll_to(self, top: float) -> None:
        self._next_scroll = top

    def _restore_scroll(self) -> None:
        """A list that loads as it scrolls takes several tries."""
        if self._scroll and (scroller := self._app.querySelector(SCROLLER)):
            scroller.scrollTop = self._scroll
            if scroller.scrollTop >= self._scroll - 1:
                self._scroll = 0

    def _player_scrolls(self, _: Any) -> None:
        self._scroll = 0

    def _resized(self, _: Any) -> None:
        if mark := self._marks.get("data-follow"):
            mark[0].scrollIntoView(options(block="nearest"))

    def _open_dialogs(self, focused: Any) -> None:
        self.dialog = None
        for dialog in self._app.querySelectorAll("dialog") if "<dialog" in self._html else ():
            self.dialog = dialog
            if not dialog.open:
                self._opener = self._opener or focused
                dialog.showModal()
        # Only a popover is drawn above a dialog's veil. Safari 16 has none.
        if self.dialog and hasattr(toast := document.getElementById("toast"), "togglePopover"):
            toast.togglePopover(True)

    def _place_focus(self, before: Any, new_screen: bool) -> None:
        in_dialog = "<dialog" in self._html
        opener = self._opener
        if not in_dialog:
            self._opener = None
        if element := self._newly_marked("data-focus"):
            element.focus(options(preventScroll=new_screen))
            if element.matches("textarea[readonly]"):
                element.select()
            return
        body = document.body
        if document.activeElement != body or (before == body and not (new_screen or opener)):
            return
        # The control that had the focus is gone.
        fallback = self._app.querySelector("dialog[open] button" if in_dialog else "h1")
        for candidate in (opener, fallback):
            if candidate and document.activeElement == body:
                candidate.focus(options(preventScroll=True))

    def _newly_marked(self, attribute: str) -> Any:
        """The last element with this attribute, unless it and its value are the same as before."""
        marked = attribute in self._html and self._app.querySelectorAll(f"[{attribute}]")
        if not marked or not marked.length:
            self._marks.pop(attribute, None)
            return None
        element = marked.item(marked.length - 1)
        mark = element, element.getAttribute(attribute)
        if self._marks.get(attribute) == mark:
            return None
        self._marks[attribute] = mark
        return element

    def _seen(self, entries: Any, _: Any) -> None:
        for entry in entries:
            if entry.isIntersecting and (wire := entry.target.getAttribute("data-when-seen")):
                self._act(wire, {})
