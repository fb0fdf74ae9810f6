"""Export and import. `backup/paste` takes in what another browser has copied."""

from collections.abc import Callable

from htpy import Node, div, p

from game.saves.played import count_results
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.backup.exporting import CopyProgress, Export
from game.ui.backup.importer import Importer
from game.ui.backup.picker import Paste
from game.ui.backup.safety import Safeguard
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, group, press
from game.words import t


class BackupScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._importer, self._safeguard = Importer(page), Safeguard(page)
        self._safeguard.check()

    def title(self) -> str:
        return t("Backup")

    def view(self) -> Node:
        exporting = group(
            t("Export"),
            div(".buttons")[
                press(t("Export to a file"), Export(), "primary"),
                press(t("Copy as text"), CopyProgress()),
            ],
            p(".caption")[t("To move to another browser, copy here and paste there.")],
        )
        content = [self._safeguard.state(), exporting, self._importer.picker()]
        return self._importer.preview() or [
            frame(bar(t("Backup"), back="settings"), content),
            self._safeguard.dialog(),
        ]

    def may_leave(self, leave: Callable[[], None]) -> bool:
        return self._importer.may_leave(leave)

    def act(self, action: Action) -> None:
        if isinstance(action, Paste):
            self.page.platform.paste(self.page.handler(self._pasted))
        elif not self._safeguard.act(action):
            self._importer.act(action)

    def _pasted(self, text: str | None) -> None:
        """On a device where nothing has been played, there is nothing to check in a preview."""

        def counted(results: int) -> None:
            go_home = None if results else lambda: self.page.go("", replace=True)
            self._importer.pasted(text, go_home)

        if self.page.route == "backup":  # the browser may have asked the player first
            self.page.work(count_results(self.page.device), counted)


def open_screen(page: Page, *rest: str) -> Screen | None:
    if rest not in ((), ("paste",)):
        return None
    screen = BackupScreen(page)
    if rest:
        page.rename("backup")
        screen.act(Paste())
    return screen
