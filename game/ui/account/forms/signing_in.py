"""The screens that end in a session: Log in, Register, recovery, and the way back from Google."""

from dataclasses import replace

from htpy import Node

from game.host.league.messages import (
    NAME_NEEDED,
    STALE_SIGN_IN,
    Credentials,
    GoogleFinish,
    GoogleRedirect,
    GoogleStart,
    NewRecovery,
    Nothing,
    Password,
    Recovery,
    Reset,
    SignedIn,
    check_password,
)
from game.host.notice import Error
from game.rules.names import clean_name, name_key
from game.saves.identity import device_name
from game.saves.session import Departure, UnkeptCode, load_session, save_session
from game.ui.account.forms import views
from game.ui.account.forms.form import PASSWORD_MAY_HAVE_CHANGED, AccountForm
from game.ui.account.forms.google_view import UseGoogle
from game.ui.account.forms.recovery_code import show_new_code
from game.ui.account.forms.views import SendForm
from game.ui.account.requests import is_unanswered
from game.ui.account.ways_in import account_route
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, loading
from game.words import Phrase, t

NO_STORAGE = Phrase(
    "Google Sign-In needs this browser to keep site data. A password works without."
)
ANSWER_LOST = Phrase("The answer was lost. Start again: if an account was made, it is yours.")
NOT_FINISHED = Phrase("Google Sign-In did not finish, so nothing has changed.")


class SignInForm(AccountForm):
    """A Register or a Reset that gets no answer leaves its username in doubt, even after a reload.

    Whichever form the player then uses, they end with a session and a recovery code.
    """

    def __init__(self, page: Page, heading: str) -> None:
        super().__init__(page, heading)
        self.username = ""  # as it was last sent
        self._doubt_is_new = False

    @property
    def in_doubt(self) -> bool:
        doubted = load_session(self.page.device).in_doubt
        return doubted is not None and name_key(doubted) == name_key(self.username)

    def act(self, action: Action) -> None:
        if isinstance(action, UseGoogle) and not self.state.busy:
            start = GoogleStart(self.page.platform.address)
            self.ask("google/start", start, GoogleRedirect, self._leave_for_google)
        else:
            super().act(action)

    def ask_for_code(self, path: str, body: Credentials | Reset) -> None:
        self._doubt_is_new = not self.in_doubt
        self._doubt(self.username)
        self.ask(path, body, SignedIn, self.signed_in)

    def refused(self, error: Error) -> None:
        super().refused(error)
        if is_unanswered(error):
            self._doubt_is_new = False
        elif self._doubt_is_new:
            self._doubt(None)

    def signed_in(self, answer: SignedIn) -> None:
        page = self.page
        self.session.begin(answer)
        if code := answer.recovery_code:
            show_new_code(page, UnkeptCode(answer.username or self.username, code), self.onward)
        else:
            page.toast(t("Signed in as {name}.", name=answer.name))
            if page.screen is self:
                page.go(self.state.heading, replace=True)
            else:
                page.screen.storage_changed()

    def _doubt(self, username: str | None) -> None:
        save_session(self.page.device, replace(load_session(self.page.device), in_doubt=username))

    def _leave_for_google(self, redirect: GoogleRedirect) -> None:
        if self.page.screen is not self:
            return
        device = self.page.device
        departure = Departure(redirect.secret, self.state.heading)
        if save_session(device, replace(load_session(device), departure=departure)):
            self.page.platform.leave_for(redirect.url)
        else:
            self.turn_back(NO_STORAGE())


class LogIn(SignInForm):
    name = Phrase("Log in")

    def form(self, *, google: bool) -> Node:
        return views.log_in(self.state, google=google)

    def send(self, typed: SendForm) -> None:
        def admitted(answer: SignedIn) -> None:
            code_was_lost = self.in_doubt
            self.signed_in(answer)
            if code_was_lost:
                self._replace_code(Password(typed.password))

        self.username = typed.username
        asked = Credentials(typed.username, typed.password, self.session.browser())
        self.ask("login", asked, SignedIn, admitted)

    def _replace_code(self, password: Password) -> None:
        page = self.page

        def given(new: NewRecovery) -> None:
            show_new_code(page, UnkeptCode(new.username, new.recovery_code), page.route)

        doubts = self.session.doubts
        doubts.attempt(
            "secrets", "recovery-code", password, NewRecovery, given, lambda _: doubts.follow_up()
        )


class Register(SignInForm):
    name = Phrase("Register")
    may_have = Phrase("Your account may have been made.")

    def form(self, *, google: bool) -> Node:
        return views.register(self.state, device_name(self.page.device) or "", google=google)

    def send(self, typed: SendForm) -> None:
        self.username = clean_name(typed.username)
        check_password(typed.password)
        asked = Credentials(self.username, typed.password, self.session.browser())
        self.ask_for_code("register", asked)


class ForgotPassword(SignInForm):
    name = Phrase("Forgot Password")
    _code = ""

    def form(self, *, google: bool) -> Node:
        return views.forgot_password(self.state)

    def send(self, typed: SendForm) -> None:
        self.username, self._code = typed.username.strip(), typed.code
        recovery = Recovery(self.username, self._code)
        self.ask("recover", recovery, Nothing, lambda _: self._go_on(again=False))

    def refused(self, error: Error) -> None:
        super().refused(error)
        if error.code == "wrong_code" and self.in_doubt:
            self._go_on(again=True)

    def _go_on(self, *, again: bool) -> None:
        page, recovery = self.page, Recovery(self.username, self._code)
        if page.screen is self:
            page.swap(lambda: ResetPassword(page, self.state.heading, recovery, again=again))


class ResetPassword(SignInForm):
    name = Phrase("Reset Password")
    may_have = PASSWORD_MAY_HAVE_CHANGED

    def __init__(self, page: Page, heading: str, recovery: Recovery, *, again: bool) -> None:
        super().__init__(page, heading)
        self.username, self._code, self._again = recovery.username, recovery.code, again

    def form(self, *, google: bool) -> Node:
        return views.reset_password(self.state, self.username, again=self._again)

    def send(self, typed: SendForm) -> None:
        check_password(typed.password)
        asked = Reset(self.username, self._code, typed.password, self.session.browser())
        self.ask_for_code("reset", asked)

    def refused(self, error: Error) -> None:
        super().refused(error)
        if error.code == "wrong_code" and self.in_doubt:
            self._again = True


class BackFromGoogle(SignInForm):
    """Trades the ticket for a session. A new player is first asked for a name."""

    name = Phrase("Google Sign-In")

    def __init__(self, page: Page, route: str) -> None:
        ticket, _, new = route.partition("/")
        departure = load_session(page.device).departure or Departure("", "")
        super().__init__(page, departure.heading)
        self._finish, self._name_needed = GoogleFinish(ticket, departure.secret), bool(new)
        self._unanswered = False
        page.rename(account_route("login", departure.heading))
        if ticket and not new:
            self.ask("google/finish", self._finish, SignedIn, self.signed_in)

    def form(self, *, google: bool) -> Node:
        state = self.state
        if self._name_needed:
            return views.choose_name(state, device_name(self.page.device) or "")
        if state.busy:
            return frame(bar(self.name()), loading(t("Signing in…")))
        return views.sign_in_failed(state.problem or NOT_FINISHED())

    def act(self, action: Action) -> None:
        if isinstance(action, views.StartAgain):
            self.page.go(self.page.route, replace=True)
        else:
            super().act(action)

    def send(self, typed: SendForm) -> None:
        finish = replace(self._finish, name=clean_name(typed.name))
        self.ask("google/finish", finish, SignedIn, self.signed_in)

    def refused(self, error: Error) -> None:
        super().refused(error)
        if error.code == NAME_NEEDED.code:
            self._name_needed, self.state = True, replace(self.state, problem="")
        elif error.code == STALE_SIGN_IN.code:
            self._name_needed = False
            if self._unanswered:  # and it was that try which spent the ticket
                self.turn_back(ANSWER_LOST())
        self._unanswered |= is_unanswered(error)
