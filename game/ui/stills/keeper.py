"""Keeps this device's stills in step with its saves."""

from collections.abc import Callable, Sequence
from datetime import date

from game.jobs import Job, finish
from game.rules.daily import DAY
from game.saves.stills import Album, StorageWithStills, fingerprint
from game.saves.storage import StorageError
from game.ui.app.page import Page
from game.ui.app.platform import Cancel, Platform
from game.ui.stills.drawing import ANY_DAY, Json, drawn, opened, saves_seen
from game.ui.stills.offstage import Offstage

PAUSE_SECONDS = 2  # after a save, so that typing is never held up


class Keeper:
    """A route's album has its still for any day, and where the date matters, today's and
    tomorrow's. It leaves out one that has seen no save: the build has drawn that.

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
        self._empty: dict[str, Album] = {}  # these are not worth storing
        self._cancel: Cancel = lambda: None
        self._job: Job[None] | None = None
        self._has_saved = False  # since the last refresh
        storage.on_save = self._saved

    def refresh_soon(self) -> None:
        self._stop()
        self._cancel = self._page.platform.timer(PAUSE_SECONDS, self._start)

    def refresh_now(self) -> None:
        """For when the page is hidden, and may never run again."""
        self._stop()
        finish(self._refresh())

    def would_draw(self, route: str, still: object) -> bool:
        """Whether a still that came from storage is just what the saves give now."""
        days = (ANY_DAY, self._page.today()) if route in self._routes else ()
        try:
            return any(finish(self._draw(route, self._stage(day))) == still for day in days)
        except StorageError:
            return False

    def _saved(self) -> None:
        self._has_saved = True
        self.refresh_soon()

    def _stop(self) -> None:
        self._cancel()
        self._job = None

    def _start(self) -> None:
        job = self._job = self._refresh()
        self._page.platform.slice(lambda: self._job is job and next(job, False) is None)

    def _refresh(self) -> Job[None]:
        for route in self._routes:
            try:
                kept = self._storage.album(route) or self._empty.get(route)
                if not self._is_fresh(kept):
                    album = yield from self._album(route)
                    self._storage.keep_album(route, album if album["stills"] else None)
                    self._empty[route] = {} if album["stills"] else album
            except StorageError:
                return
            except Exception as error:  # the screen that is on show has done nothing wrong
                self._page.platform.report_fault(error)
            yield
        self._has_saved = False

    def _is_fresh(self, album: Album | None) -> bool:
        made = self._edition(), self._page.today().isoformat()
        if not album or (album.get("edition"), album.get("drawn")) != made:
            return False
        if self._has_saved and album.get("listed"):
            return False
        saves = album.get("saves")
        return isinstance(saves, dict) and all(
            fingerprint(self._storage.get(key)) == seen for key, seen in saves.items()
        )

    def _album(self, route: str) -> Job[Album]:
        today, edition = self._page.today(), self._edition()
        stages = [self._stage(ANY_DAY)]
        stills = [(yield from self._draw(route, stages[0]))]
        if any(ANY_DAY.isoformat() in key for key in stages[0].storage.read):
            for day in today, today + DAY:
                stages.append(self._stage(day))
                stills.insert(0, (yield from self._draw(route, stages[-1])))
        return {
            "edition": edition,
            "drawn": today.isoformat(),
            "saves": {key: seen for stage in stages for key, seen in saves_seen(stage).items()},
            "listed": any(stage.storage.listed for stage in stages),
            "stills": [still for still in stills if still],
        }

    def _stage(self, day: date) -> Offstage:
        return Offstage(self._page.site, self._page.platform.language, self._storage, day)

    def _draw(self, route: str, stage: Offstage) -> Job[Json | None]:
        page = yield from opened(self._new_page, stage, route)
        if not any(stage.storage.read.values()):
            return None
        return (yield from drawn(page, stage, route, on_device=True))
