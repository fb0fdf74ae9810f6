"""A few listeners on the document, which turn what the player does into calls on the page."""

from typing import Any

from game.browser.history import BrowserHistory
from game.browser.runtime import document, listen, window
from game.saves.stills import STILLS
from game.saves.storage import LARGEST_FILE
from game.ui.app.page import Page


class Events:
    def __init__(self, page: Page, history: BrowserHistory, storage_prefix: str) -> None:
        self._page, self._history, self._prefix = page, history, storage_prefix
        self._reader = window.FileReader.new()
        listen(self._reader, "load", lambda _: self._file_read(text=self._reader.result))
        listen(self._reader, "error", lambda _: self._file_read())
        listen(document, "click", self._click)
        listen(document, "change", self._change)
        listen(document, "submit", self._submit)
        listen(document, "cancel", self._cancel, capture=True)
        listen(document, "visibilitychange", lambda _: page.visibility_changed(not document.hidden))
        listen(window, "pagehide", lambda _: page.visibility_changed(False))
        listen(window, "pageshow", self._page_shown)
        listen(window, "popstate", self._moved)
        listen(window, "storage", self._storage)
        listen(window, "online", lambda _: page.came_online())

    def _send(self, element: Any, fields: dict[str, str], attribute: str = "data-action") -> None:
        if wire := element.getAttribute(attribute):
            self._page.acted(wire, fields)

    def _click(self, event: Any) -> None:
        target = event.target
        if control := target.closest("button[data-action]"):
            self._send(control, {})
        elif target.tagName == "DIALOG":
            self._send(target, {}, "data-dismiss")
        elif link := target.closest("a[href^='#/']"):
            self._follow(link, event)

    def _follow(self, link: Any, event: Any) -> None:
        if event.ctrlKey or event.metaKey or event.shiftKey:
            return  # for another tab
        route = link.getAttribute("href").removeprefix("#/")
        if link.hasAttribute("data-back"):
            event.preventDefault()
            self._page.back(route)
        elif route == self._page.route:  # the browser would tell of no change
            event.preventDefault()
            self._page.routed(route)

    def _change(self, event: Any) -> None:
        control = event.target
        if control.type != "file":
            self._send(control, {})
        elif control.files.length:
            self._read_file(control)

    def _read_file(self, control: Any) -> None:
        """It follows a byte order mark. Two bytes for each character are enough to refuse one."""
        self._picker = control
        self._reader.abort()
        self._reader.readAsText(control.files.item(0).slice(0, 2 * LARGEST_FILE + 4))

    def _file_read(self, **fields: str) -> None:
        self._picker.value = ""
        self._send(self._picker, fields)

    def _submit(self, event: Any) -> None:
        event.preventDefault()
        entries = window.FormData.new(event.target).entries()
        self._send(event.target, {name: text for name, text in entries if isinstance(text, str)})

    def _cancel(self, event: Any) -> None:
        if event.target.tagName == "DIALOG":
            event.preventDefault()
            self._send(event.target, {}, "data-dismiss")

    def _page_shown(self, event: Any) -> None:
        if event.persisted:
            self._page.visibility_changed(not document.hidden)

    def _moved(self, _: Any) -> None:
        returning = self._history.moved()
        if self._history.route != self._page.route:
            self._page.routed(self._history.route, returning=returning)

    def _storage(self, event: Any) -> None:
        key = event.key or self._prefix  # no key: the whole of storage was cleared
        if key.startswith(self._prefix) and not key.startswith(self._prefix + STILLS):
            self._page.storage_changed(key.removeprefix(self._prefix))
