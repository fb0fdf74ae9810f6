"""Settings take effect, and are saved, as they are changed."""

from htpy import Node

from game.saves.settings import save_settings
from game.screens.page import Page
from game.screens.screen import Screen
from game.views.actions import Action
from game.views.settings import Change, settings_view


class SettingsScreen(Screen):
    def title(self) -> str:
        return "Settings"

    def view(self) -> Node:
        return settings_view(self.page.settings)

    def act(self, action: Action) -> None:
        if isinstance(action, Change):
            before, after = self.page.settings, action.settings
            save_settings(self.page.device, after)
            if after.sound > before.sound or after.vibration > before.vibration:
                self.page.cue()


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else SettingsScreen(page)
