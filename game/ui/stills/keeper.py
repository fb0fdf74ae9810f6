"""Keeps this device's stills in step with its saves."""

from collections.abc import Callable, Sequence
from datetime import date
from itertools import islice

from game.jobs import Job
from game.rules.daily import DAY
from game.saves.stills import Json, StorageWithStills, fingerprint
from game.saves.storage import StorageError
from game.ui.app.page import Page
from game.ui.app.platform import Cancel, Platform
from game.ui.board.symbols import in_shapes
from game.ui.stills.drawing import ANY_DAY, drawn, opened, saves_seen
from game.ui.stills.offstage import Offstage

PAUSE_SECONDS = 2  # after a save, so that typing is never held up
LAST_STEPS = 600  # enough for a board and Home, even where a short history has to be counted
MOST_SAVES = 100  # a screen that reads more has no still, which would grow with the history


class Keeper:
    """A route has a still for any day, and where the date matters, today's and tomorrow's.

    `edition` names the release and the language.
    """

    def __init__(
        self,
        page: Page,
        storage: StorageWithStills,
        new_page: Callable[[Platform], Page],
        routes: Sequence[str],
        edition: Callable[[], str],
    ) -> None:
        self._page, self._storage, self._new_page = page, storage, new_page
        self._routes, self._edition = routes, edition
        self._known: dict[str, Json] = {}  # by name, even where there turned out to be no still
        self._cancel: Cancel = lambda: None
        self._job: Job[None] | None = None
        storage.on_save = self.refresh_soon

    def refresh_soon(self) -> None:
        self._cancel()
        self._job = None
        self._cancel = self._page.platform.timer(PAUSE_SECONDS, self._start)

    def refresh_now(self) -> None:
        """For when the page is hidden, and may never run again. A long history waits for slices."""
        self._cancel()
        self._start(at_once=LAST_STEPS)

    def _start(self, at_once: int = 0) -> None:
        job = self._job = self._refresh()
        if len([*islice(job, at_once)]) == at_once:
            self._page.platform.slice(lambda: self._job is job and next(job, False) is None)

    def _refresh(self) -> Job[None]:
        today = self._page.today()
        for route in sorted(self._routes, key=lambda route: (route != self._page.route, route)):
            try:
                if (yield from self._kept(route, route, ANY_DAY))["by_day"]:
                    for day in today, today + DAY:
                        folder = ("even", "odd")[day.toordinal() % 2]
                        yield from self._kept(f"{folder}/{route}", route, day)
            except StorageError:
                return
            except Exception as error:  # the screen that is on show has done nothing wrong
                self._page.platform.report_fault(error)

    def _kept(self, name: str, route: str, day: date) -> Job[Json]:
        known = self._known.get(name) or self._storage.still(name)
        if not (known and self._is_fresh(known, day)):
            known = yield from in_shapes(self._draw(route, day))
            self._storage.keep_still(name, known if "views" in known else None)
        self._known[name] = known
        return known

    def _is_fresh(self, known: Json, day: date) -> bool:
        saves, made = known.get("saves"), (self._edition(), day.isoformat())
        return (
            (known.get("edition"), known.get("day", ANY_DAY.isoformat())) == made
            and "by_day" in known
            and isinstance(saves, dict)
            and all(fingerprint(self._storage.get(key)) == seen for key, seen in saves.items())
            and (known.get("listed") is None or known["listed"] == self._all_names())
        )

    def _all_names(self) -> int | None:
        return fingerprint(" ".join(sorted(self._storage.names(""))))

    def _draw(self, route: str, day: date) -> Job[Json]:
        edition = self._edition()
        stage = Offstage(self._page.site, self._page.platform.language, self._storage, day)
        page = yield from opened(self._new_page, stage, route, self._page.device)
        still, read = None if page.has_notices else page.screen.still(), stage.storage.read
        by_day = bool(still and still.dated) or any(ANY_DAY.isoformat() in key for key in read)
        known: Json = {"edition": edition, "by_day": by_day}
        if day != ANY_DAY:
            known["day"] = day.isoformat()
        # The build has drawn one that has seen no save. One with turns is too large to store.
        if still and not still.turns and (still.dated or any(read.values())):
            known |= (yield from drawn(page, still, route)) or {}
        if len(read) > MOST_SAVES:
            known.pop("views", None)
        listed = self._all_names() if stage.storage.listed else None
        return known | {"saves": saves_seen(stage), "listed": listed}
