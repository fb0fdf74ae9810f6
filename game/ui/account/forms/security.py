"""What a signed-in player can do with their password: change it, or get a new recovery code."""

from typing import Any

from htpy import Node

from game.host.league.messages import NewPassword, NewRecovery, Password, check_password
from game.host.notice import Error
from game.league.profile import Profile
from game.saves.session import UnkeptCode
from game.ui.account.forms import views
from game.ui.account.forms.form import PASSWORD_MAY_HAVE_CHANGED, AccountForm
from game.ui.account.forms.recovery_code import show_new_code
from game.ui.account.forms.views import SendForm
from game.ui.app.page import Page
from game.words import Phrase, t


class PasswordForm(AccountForm):
    """Either form ends with a new recovery code."""

    follows_session = True

    def __init__(self, page: Page, heading: str) -> None:
        super().__init__(page, heading)
        self.username = ""  # for a password manager
        self.session.request("profile", None, Profile, self._identified, lambda _: None)
        self.session.watch()

    def request(self, *asked: Any) -> None:
        self.session.doubts.attempt("secrets", *asked)

    def refused(self, error: Error) -> None:
        super().refused(error)
        if self.page.screen is not self:
            self.session.doubts.follow_up()

    def left(self) -> None:
        self.session.doubts.follow_up()

    def given(self, new: NewRecovery) -> None:
        show_new_code(self.page, UnkeptCode(new.username, new.recovery_code), self.onward)

    def _identified(self, profile: Profile) -> None:
        self.username = profile.username or ""


class ChangePassword(PasswordForm):
    name = Phrase("Change password")
    may_have = PASSWORD_MAY_HAVE_CHANGED

    def form(self, *, google: bool) -> Node:
        return views.change_password(self.state, self.username)

    def send(self, typed: SendForm) -> None:
        check_password(typed.new_password)
        self.ask(
            "password", NewPassword(typed.password, typed.new_password), NewRecovery, self.given
        )

    def given(self, new: NewRecovery) -> None:
        self.page.toast(t("Password changed."))
        super().given(new)


class NewRecoveryCode(PasswordForm):
    name = Phrase("New recovery code")
    may_have = Phrase("Your old code may have stopped working.")

    def form(self, *, google: bool) -> Node:
        return views.new_recovery_code(self.state, self.username)

    def send(self, typed: SendForm) -> None:
        self.ask("recovery-code", Password(typed.password), NewRecovery, self.given)
