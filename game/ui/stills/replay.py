"""Plays what was done on a still, through the page's ordinary actions."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import escape

from game.ui.app.page import Page
from game.words import t


class Visit(NamedTuple):
    """A still that the player has used."""

    route: str
    fresh: bool  # the date and the saves are as they were when it was drawn
    inputs: list[str]  # an action's wire has a space in it, and a key's name has none


class InputReplay:
    """`visits` gives all that has been done so far, which grows until the replay is over."""

    def __init__(
        self, page: Page, visits: Callable[[], list[Visit]], shown: Callable[[], str]
    ) -> None:
        self._page, self._visits, self._shown = page, visits, shown
        self._sound: dict[str, bool] = {}
        self._played: dict[str, int] = {}

    def waiting(self) -> list[Visit]:
        """A visit is judged when it is first seen, before any input can change the saves."""
        visits = self._visits()
        for route, fresh, _ in visits:
            self._sound.setdefault(route, fresh)
        return [v for v in visits if self._sound[v.route] and v.inputs[self._done(v) :]]

    def step(self, route: str) -> bool:
        """Plays one input or opens one screen, and ends at `route`. False once all is done.

        Let the page finish its jobs between steps: Enter after Hint must find the row filled.
        """
        page, waiting = self._page, self.waiting()
        opened = None if page.starting else page.route
        waiting.sort(key=lambda visit: (visit.route != opened, visit.route == route))
        wanted = waiting[0].route if waiting else route
        if wanted != opened:
            page.routed(wanted)
            return page.route == wanted or self._sent_on(waiting)
        if waiting:
            done = self._done(waiting[0])
            self._played[wanted] = done + 1
            self._play(waiting[0].inputs[done])
        return bool(waiting)

    def finish(self) -> None:
        if not all(self._sound.values()):
            changed = t("The game had changed meanwhile, so your last moves were not played.")
            self._page.handler(self._page.notify)(changed)

    def _done(self, visit: Visit) -> int:
        return self._played.get(visit.route, 0)

    def _sent_on(self, waiting: list[Visit]) -> bool:
        if waiting:
            self._sound[waiting[0].route] = False
        return bool(waiting)

    def _play(self, given: str) -> None:
        if " " not in given:
            self._page.pressed(given)
        elif f'data-action="{escape(given)}"' in self._shown():  # an earlier input may remove it
            self._page.acted(given, {})
