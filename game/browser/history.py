"""The address, and the way that led to it. Each entry of the tab's history holds its own trail."""

import json
from contextlib import suppress

from game.browser.runtime import window
from game.links import route_of
from game.saves.storage import Storage, StorageError

FORGOTTEN = "forgotten-entries"


def current_route() -> str:
    return route_of(window.location.hash)


class BrowserHistory:
    def __init__(self, tab_memory: Storage) -> None:
        self._memory = tab_memory
        self.route = current_route()
        self.trail = _stored_trail() or []
        self._store()

    def set_route(self, route: str, *, replace: bool) -> None:
        if not replace:
            self.trail = self._onward()
        change = window.history.replaceState if replace else window.history.pushState
        change(json.dumps(self.trail), "", f"#/{route}")
        self.route = route
        if not replace:
            self._count_forgotten()

    def moved(self) -> bool:
        """Call when the browser has changed the entry. Returns whether it is one seen before."""
        known = _stored_trail()
        self.trail = self._onward() if known is None else known
        self.route = current_route()
        if known is None:
            self._store()
            self._count_forgotten()
        return known is not None

    def go_back(self, steps: int) -> None:
        """Where the browser has forgotten that entry, this one becomes it."""
        entry = len(self.trail) - steps
        if entry >= self._forgotten():
            window.history.go(-steps)
            return
        state = json.dumps(self.trail[:entry])
        window.history.replaceState(state, "", f"#/{self.trail[entry]}")
        window.dispatchEvent(window.Event.new("popstate"))

    def _onward(self) -> list[str]:
        return [*self.trail, self.route]

    def _store(self) -> None:
        """The address bar loses what a chat app added, so that it can be copied and sent on."""
        address = f"#/{self.route}" if window.location.hash else window.location.href
        window.history.replaceState(json.dumps(self.trail), "", address)

    def _count_forgotten(self) -> None:
        """A tab keeps only so many entries, 50 in Chromium. Call when this one is the newest."""
        if (count := len(self.trail) + 1 - window.history.length) > 0:
            with suppress(StorageError):
                self._memory.set(FORGOTTEN, str(count))

    def _forgotten(self) -> int:
        with suppress(StorageError):
            return int(self._memory.get(FORGOTTEN) or 0)
        return 0


def _stored_trail() -> list[str] | None:
    state = window.history.state
    return json.loads(state) if isinstance(state, str) else None
