"""Settings take effect, and are saved, as they are changed."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from htpy import Element, Node, a, div, p, span

from game import words
from game.saves.settings import LANGUAGE, SWITCHES, THEMES, PickedLanguage, Settings
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.app.shell import ChangeSettings
from game.ui.backup.safety import Safeguard
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, card, choice, frame, group, switch
from game.ui.kit.icons import icon
from game.ui.kit.navigation import tabs
from game.words import t


class PickLanguage(Action):
    code: str


def settings_view(
    settings: Settings, version: str, languages: Mapping[str, str], language: str, safety: Node
) -> Element:
    def change(**changes: Any) -> ChangeSettings:
        return ChangeSettings(replace(settings, **changes))

    def toggle(name: str, detail: str) -> Element:
        on = getattr(settings, name)
        return switch(SWITCHES[name](), detail, on, change(**{name: not on}))

    themes = (
        (title(), change(theme=name), name == settings.theme) for name, title in THEMES.items()
    )
    return frame(
        bar(t("Settings"), back=None),
        [
            choice(t("Theme"), themes),
            len(languages) > 1 and _languages(languages, language),
            group(t("Board"), toggle("newest_first", t("Puts the input on top"))),
            group(
                t("Sound and touch"),
                toggle("sound", t("Short tones as you play, and when it is your turn")),
                toggle("vibration", t("On phones that support it")),
            ),
            group(
                t("Simulated players"),
                toggle("online_pace", t("They join and guess as slowly as they do online")),
            ),
            group(
                t("Your progress"),
                safety,
                card("backup", t("Backup"), t("Export your games, or import them"), icon("next")),
            ),
            card("support", t("Support and Community"), t("Who supports this game"), icon("next")),
            p(".caption")[
                t("Code Breaker is Python, running in your browser."),
                " ",
                a(href="licences.txt", target="_blank")[t("Licences")],
            ],
            version and p(".caption")[t("Version {version}", version=version)],
        ],
        tabs("settings"),
        kind="settings",
    )


def _languages(names: Mapping[str, str], shown: str) -> Element:
    options = (
        (span(lang=code, translate="no")[name], PickLanguage(code), code == shown)
        for code, name in names.items()
    )
    return div(".group")[
        choice(t("Language"), options),
        p(".caption")[
            t("Languages other than English are model-translated, and may have mistakes.")
        ],
    ]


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
