"""Export and import."""

from collections.abc import Callable

from htpy import Node

from game.jobs import Job
from game.saves.backup.file import export
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.pages import backup_view as view
from game.ui.pages.importing.importer import Importer
from game.words import t


class BackupScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._importer = Importer(page)
        self._exporting = False

    def title(self) -> str:
        return t("Backup")

    def view(self) -> Node:
        return self._importer.preview() or view.backup(self._importer.picker())

    def may_leave(self, leave: Callable[[], None]) -> bool:
        return self._importer.may_leave(leave)

    def act(self, action: Action) -> None:
        if not isinstance(action, view.Export):
            self._importer.act(action)
        elif not self._exporting:
            self._exporting = True
            self.page.work(self._export(action.as_text), lambda _: None)

    def _export(self, as_text: bool) -> Job[None]:
        text = yield from export(self.page.device)
        self._exporting = False
        if as_text:
            self.page.share(text, sheet=False)
        else:
            self.page.platform.download(f"code-breaker-{self.page.today()}.json", text)
            self.page.toast(t("Exported."))


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else BackupScreen(page)
