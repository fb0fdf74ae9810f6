"""An import in two steps: see what it would do, then do it all or not at all."""

from collections.abc import Callable

from htpy import Node

from game.jobs import Job
from game.saves.backup.file import Contents, NotABackup, on_device, read_backup
from game.saves.backup.journal import Overtaken, apply, undo_interrupted
from game.saves.backup.merge import Changes, Plan, plan_import
from game.saves.records import load_records
from game.saves.storage import StorageError, Trouble
from game.ui.app.page import Page
from game.ui.backup.picker import ReadBackup, picker
from game.ui.backup.preview import (
    CancelImport,
    ChooseSide,
    Import,
    Preview,
    ShowFrom,
    nothing_new,
    preview,
)
from game.ui.kit.actions import Action
from game.words import Phrase, t

CANNOT_STORE = {
    Trouble.FULL: Phrase("There is not enough storage on this device for that backup."),
    Trouble.BLOCKED: Phrase("This browser blocks site data, so nothing can be imported."),
    Trouble.NEWER: Phrase(
        "A newer version of the game has saved on this device. Update, then import."
    ),
}


class Importer:
    """A screen shows `preview()` if there is one, and otherwise has `picker()` in its own view."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._offered = Contents({}, {})
        self._preview: Preview | None = None
        self._busy = self._importing = False
        self._leave: Callable[[], None] | None = None  # once the import is over
        self._by_hand = False  # the clipboard could not be read
        self._trouble: str | None = None
        self._done: str | None = None

    def preview(self) -> Node:
        return preview(self._preview) if self._preview and not self._busy else None

    def picker(self) -> Node:
        return picker(self._busy, self._trouble, self._done, by_hand=self._by_hand)

    def may_leave(self, leave: Callable[[], None]) -> bool:
        if self._importing:
            self._leave = leave
        return not self._importing

    def act(self, action: Action) -> None:
        if self._busy:
            return
        self._trouble = self._done = None
        match action, self._preview:
            case ReadBackup(None), _:
                self._trouble = t(
                    "That file could not be read. Save it on this device, and pick it again."
                )
            case ReadBackup(str(text)), _:
                self._run(self._read(text))
            case ChooseSide(key, theirs), Preview(taken=taken) as shown:
                self._preview = shown._replace(taken=taken | {key} if theirs else taken - {key})
            case ShowFrom(first), Preview() as shown:
                self._preview = shown._replace(first=first)
            case Import(), Preview() as shown:
                self._importing = True
                self._run(self._import(shown))
            case CancelImport(), _:
                self._preview = None

    def pasted(self, text: str | None, leave: Callable[[], None] | None) -> None:
        """With `leave`, a backup that needs no choice is imported at once, and `leave` follows."""
        if not text:
            self._by_hand, self._done = True, None
            self._trouble = t("Nothing came from the clipboard. Paste the text into the box below.")
        elif leave and not self._busy:
            self._trouble = self._done = None
            self._run(self._take(text, leave))
        else:
            self.act(ReadBackup(text))

    def _take(self, text: str, leave: Callable[[], None]) -> Job[None]:
        yield from self._read(text)
        if (shown := self._preview) and not (shown.plan.conflicts or shown.plan.skipped):
            self._importing, self._leave = True, leave
            yield from self._import(shown)

    def _run(self, job: Job[None]) -> None:
        def done(_: None) -> None:
            leave, self._leave = self._leave, None
            self._busy = self._importing = False
            if self._done and leave:
                self.page.toast(self._done)
                leave()
            elif self._done:
                self.page.say(self._done)

        self._busy = True
        self.page.work(job, done)

    def _planned(self) -> Job[Plan]:
        yield from undo_interrupted(self.page.device)
        ours = yield from on_device(self.page.device)
        return (yield from plan_import(ours, self._offered, self.page.today()))

    def _read(self, text: str) -> Job[None]:
        try:
            self._offered = yield from read_backup(text)
        except NotABackup as reason:
            self._trouble = str(reason)
            return
        plan = yield from self._planned()
        if plan.additions or plan.conflicts:
            self._preview = Preview(plan, plan.preselected())
            self.page.say(t("The backup is readable. Check what it will add."))
        elif plan.skipped:
            self._preview = Preview(plan, set())
            self.page.say(nothing_new())
        else:
            self._done = t("This device already has everything in that backup.")

    def _import(self, shown: Preview) -> Job[None]:
        plan = yield from self._planned()
        # Another tab may have played since the preview. A choice holds only for what it was about.
        chosen = set()
        for key, conflict in plan.conflicts.items():
            if conflict == shown.plan.conflicts.get(key):
                chosen.add(key)
            yield
        taken = (shown.taken & chosen) | (plan.preselected() - chosen)
        if len(chosen) < len(plan.conflicts):
            self._preview = Preview(plan, taken)
            self.page.toast(t("This device has changed since the preview. Check it again."))
            return
        self._preview = None
        yield from self._write(plan.changes(taken), plan.fresh)

    def _write(self, changes: Changes, fresh: set[str]) -> Job[None]:
        try:
            yield from apply(self.page.device, changes, fresh)
        except StorageError as error:
            self._trouble = CANNOT_STORE[error.trouble]()
        except Overtaken:
            self._trouble = t("The game is in use in another tab. Close it, then import.")
        else:
            self._done = t("Imported.") if changes else t("Nothing was changed.")
            self.page.platform.keep_storage()
            # This brings the cache up to date, so that Home and Records open at once.
            yield from load_records(self.page.device, self.page.today())
