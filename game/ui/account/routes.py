"""The routes under `account/`, and the screen for moving between the leagues.

Each route ends in the one that the player is on the way to, as in `account/login/room/ABCDEF`.
"""

from dataclasses import replace

from htpy import Node

from game.host.league.messages import SESSION_EXPIRED, SIGNED_IN_ELSEWHERE
from game.saves.identity import device_name, load_identity, save_identity
from game.saves.session import load_session
from game.ui.account.forms.recovery_code import RecoveryCode
from game.ui.account.forms.security import ChangePassword, NewRecoveryCode
from game.ui.account.forms.signing_in import BackFromGoogle, ForgotPassword, LogIn, Register
from game.ui.account.forms.views import signed_out
from game.ui.account.leagues_view import (
    AskSignOut,
    ChooseLeague,
    SignOut,
    leagues,
    sign_out_question,
)
from game.ui.account.session import OnlineSession
from game.ui.account.ways_in import account_route
from game.ui.app.page import Page
from game.ui.app.screen import Fixed, Screen
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.words import sentences
from game.ui.net.notices import worded
from game.words import t

FORMS = {"login": LogIn, "register": Register, "forgot": ForgotPassword}
PASSWORD_FORMS = {"password": ChangePassword, "new-code": NewRecoveryCode}
ENDINGS = ("expired", "elsewhere")


class Leagues(Screen):
    def __init__(self, page: Page, heading: str) -> None:
        super().__init__(page)
        self._heading, self._asking = heading, False

    def title(self) -> str:
        return t("Leagues")

    def view(self) -> Node:
        device = self.page.device
        return [
            leagues(load_identity(device), device_name(device), self._heading),
            self._asking and sign_out_question(),
        ]

    def act(self, action: Action) -> None:
        page, session = self.page, self.page.service(OnlineSession)
        identity = load_identity(page.device)
        match action:
            case ChooseLeague(online=True) if not identity.account:
                page.go(account_route("login", self._heading), replace=True)
            case ChooseLeague(online):
                session.stop_watching()
                save_identity(
                    page.device, replace(identity, league="online" if online else "device")
                )
                # Home has no gate, so a player who still needs a name is taken to one.
                named = online or device_name(page.device)
                page.go(self._heading or ("" if named else "play"), replace=True)
            case AskSignOut() | CloseDialog():
                self._asking = action == AskSignOut()
            case SignOut():
                session.sign_out()
                page.toast(t("Signed out."))
                page.go("", replace=True)


def open_screen(page: Page, screen: str = "leagues", *rest: str) -> Screen | None:
    heading = "/".join(rest)
    if not page.site.relay:
        return None
    if screen == "leagues":
        return Leagues(page, heading)
    if screen == "google":
        return BackFromGoogle(page, heading)
    saved = load_session(page.device)
    if screen == "code":
        if saved.unkept:
            return RecoveryCode(page, saved.unkept, heading)
        page.go(heading, replace=True)
        return Fixed(page, "", None)
    if screen in PASSWORD_FORMS:
        if saved.token:
            return PASSWORD_FORMS[screen](page, heading)
        return LogIn(page, page.route)
    if screen in FORMS or screen in ENDINGS:
        # Back can lead here after signing in.
        if load_identity(page.device).account and saved.token:
            return Leagues(page, heading)
        if screen in FORMS:
            return FORMS[screen](page, heading)
        title, reason = _ending(screen)
        return Fixed(page, title, signed_out(title, reason, heading))
    return None


def _ending(screen: str) -> tuple[str, str]:
    """A title, and the reason."""
    if screen == "expired":
        return t("Session expired"), worded(SESSION_EXPIRED)
    advice = t("A match in play is forfeited. If that was not you, reset your password.")
    return t("Signed in elsewhere"), sentences(worded(SIGNED_IN_ELSEWHERE), advice)
