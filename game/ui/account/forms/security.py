"""What a signed-in player can do with their password: change it, or get a new recovery code."""

from htpy import Node

from game.host.league.messages import NewCode, NewPassword, Nothing, Password, check_password
from game.host.notice import Error
from game.league.profile import Profile
from game.saves.session import UnkeptCode
from game.ui.account.forms import views
from game.ui.account.forms.form import AccountForm
from game.ui.account.forms.recovery_code import show_new_code
from game.ui.account.forms.views import SendForm
from game.ui.account.session import is_unanswered
from game.ui.app.page import Page
from game.ui.kit.words import sentences
from game.ui.net.notices import worded
from game.words import Phrase, t


class PasswordForm(AccountForm):
    follows_session = True
    in_doubt: Phrase  # what to say when no answer came

    def __init__(self, page: Page, heading: str) -> None:
        super().__init__(page, heading)
        self.username = ""  # for a password manager
        self.session.request("profile", None, Profile, self._identified, lambda _: None)
        self.session.watch()

    def refused(self, error: Error) -> None:
        self.turn_back(sentences(worded(error), self.in_doubt() if is_unanswered(error) else None))

    def _identified(self, profile: Profile) -> None:
        self.username = profile.username or ""


class ChangePassword(PasswordForm):
    name = Phrase("Change password")
    in_doubt = Phrase("The password may have changed. Send this again to be sure.")

    def form(self, *, google: bool) -> Node:
        return views.change_password(self.state, self.username)

    def send(self, typed: SendForm) -> None:
        check_password(typed.new_password)
        self.ask(
            "password", NewPassword(typed.password, typed.new_password), Nothing, self._changed
        )

    def _changed(self, _: Nothing) -> None:
        self.page.toast(t("Password changed."))
        if self.page.screen is self:
            self.page.back(self.state.heading)


class NewRecoveryCode(PasswordForm):
    name = Phrase("New recovery code")
    in_doubt = Phrase("Your old code may have stopped working. Send this again to get a new one.")

    def form(self, *, google: bool) -> Node:
        return views.new_recovery_code(self.state, self.username)

    def send(self, typed: SendForm) -> None:
        self.ask("recovery-code", Password(typed.password), NewCode, self._given)

    def _given(self, new: NewCode) -> None:
        show_new_code(self.page, UnkeptCode(new.username, new.recovery_code), self.onward)
