"""Profile: statistics, achievements and the Rating chart; renaming and deleting."""

from htpy import Node

from game.rules import Refused
from game.rules.names import clean_name
from game.ui.account.gate import gated
from game.ui.account.offer import league_controls
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.league.profile.view import (
    AskAboutProfile,
    DeleteProfile,
    ProfileQuestion,
    Rename,
    profile,
    question,
)
from game.ui.league.sources.current import LeagueScreen
from game.ui.net.fetching import Fetch
from game.ui.net.remote import Retry
from game.words import t


class ProfileScreen(LeagueScreen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._profile = Fetch(self.league.profile)
        self._question: ProfileQuestion | None = None
        self._problem, self._busy = "", False

    def title(self) -> str:
        return t("Profile")

    def view(self) -> Node:
        state, league = self._profile.state, self.league
        name = state.value.name if state.value else ""
        controls, date_at = league_controls(self.page), self.page.platform.date_at
        return [
            profile(state, league.venue, controls, date_at),
            self._question
            and question(self._question, name, league.venue, self._problem, busy=self._busy),
        ]

    def act(self, action: Action) -> None:
        self._problem = ""
        match action:
            case Rename() | DeleteProfile() if self._busy:
                pass
            case AskAboutProfile(asked):
                self._question = asked
            case Rename(typed):
                self._busy = True
                try:
                    self.league.rename(clean_name(typed), self._renamed, self._failed)
                except Refused as refusal:
                    self._failed(why_refused(refusal))
            case DeleteProfile():
                self._busy = True
                self.league.delete(self._deleted, self._failed)
            case Retry():
                self._profile.refresh()

    def refresh(self) -> None:
        self._profile.refresh()

    def _renamed(self, untold: bool) -> None:
        self._question, self._busy = None, False
        if untold:
            self._profile.refresh()
            self.page.toast(t("Name changed."))

    def _deleted(self, untold: bool) -> None:
        self._question, self._busy = None, False
        if untold:
            self.page.toast(t("Profile deleted."))
            self.page.go("", replace=True)

    def _failed(self, reason: str) -> None:
        self._problem, self._busy = reason, False
        if not self._question or self.page.screen is not self:
            self.page.toast(reason)


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else gated(page, ProfileScreen)
