"""Settings take effect, and are saved, as they are changed."""

from functools import partial

from htpy import Node

from game import words
from game.saves.settings import LANGUAGE, PickedLanguage
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.backup.safety import Safeguard
from game.ui.kit.actions import Action
from game.ui.pages.settings_view import PickLanguage, settings_view
from game.words import t


class SettingsScreen(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._safeguard = Safeguard(page)
        self._safeguard.check()

    def title(self) -> str:
        return t("Settings")

    def view(self) -> Node:
        platform = self.page.platform
        languages = platform.languages(), platform.language.code
        version, safety = self.page.site.version, self._safeguard.state()
        return [
            settings_view(self.page.settings, version, *languages, safety),
            self._safeguard.dialog(),
        ]

    def act(self, action: Action) -> None:
        if isinstance(action, PickLanguage):
            loaded = self.page.handler(partial(self._loaded, action.code))
            self.page.platform.load_language(action.code, loaded)
        else:
            self._safeguard.act(action)

    def _loaded(self, code: str, loaded: bool) -> None:
        if loaded:
            words.use(self.page.platform.language)
            self.page.device.write(LANGUAGE, PickedLanguage(code))
        else:
            self.page.toast(t("That language could not be downloaded. Check your connection."))


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else SettingsScreen(page)
