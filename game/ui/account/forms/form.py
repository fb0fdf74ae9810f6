"""What the account's forms share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from htpy import Node

from game.host.league.messages import CHANGED
from game.host.notice import Error
from game.host.wire import SERVER_ERROR
from game.rules import Refused
from game.ui.account.forms.views import FormState, SendForm, ShowPassword
from game.ui.account.offer import RelayOffer
from game.ui.account.requests import RETRY_SECONDS, is_unanswered
from game.ui.account.session import OnlineSession
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import dead_end
from game.ui.kit.words import sentences
from game.ui.net.notices import worded
from game.words import Phrase, t

T = TypeVar("T")

NO_LEAGUE = Phrase("This site has no online league. The league on this device needs only a name.")
PASSWORD_MAY_HAVE_CHANGED = Phrase("The password may have changed.")


class AccountForm(Screen):
    """A form with one request under way at most. While none is answered, it sends it again."""

    name: Phrase
    may_have: Phrase | None = None  # what an unanswered request may have done

    def __init__(self, page: Page, heading: str) -> None:
        super().__init__(page)
        self.state = FormState(heading, privacy_link=page.site.privacy_link)
        self.session = page.service(OnlineSession)
        self._retry = Errand(page)
        page.service(RelayOffer).ask()

    @property
    def onward(self) -> str:
        """Where the player is going, or has gone while the answer was on its way."""
        return self.state.heading if self.page.screen is self else self.page.route

    def form(self, *, google: bool) -> Node:
        raise NotImplementedError

    def send(self, typed: SendForm) -> None:
        """May raise Refused."""
        raise NotImplementedError

    def title(self) -> str:
        return self.name()

    def view(self) -> Node:
        about = self.page.service(RelayOffer).about
        if about and not about.versions:
            return dead_end(t("No online league"), NO_LEAGUE())
        return self.form(google=bool(about and about.google))

    def act(self, action: Action) -> None:
        match action:
            case ShowPassword():
                self.state = replace(self.state, password_shown=not self.state.password_shown)
            case SendForm() if not self.state.busy:
                self._retry.stop()
                self.state = replace(self.state, problem="")
                try:
                    self.send(action)
                except Refused as refusal:
                    self.turn_back(why_refused(refusal))

    def came_online(self) -> None:
        self.page.service(RelayOffer).ask()

    def ask(self, path: str, body: object, kind: type[T], done: Callable[[T], object]) -> None:
        """`done` is called even if the player has moved on: a recovery code comes only once."""

        def answered(answer: T) -> None:
            self.state = replace(self.state, busy=False, problem="")
            done(answer)

        def failed(error: Error) -> None:
            self.refused(error)
            # "Changed" is what a second try gets if a relay that has hung takes both at once.
            if self.page.screen is self and (_is_silence(error) or error == CHANGED):
                self._retry.after(RETRY_SECONDS, lambda: self.ask(path, body, kind, done))

        self._retry.stop()
        self.state = replace(self.state, busy=True)
        self.request(path, body, kind, answered, failed)

    def request(self, *asked: Any) -> None:
        self.session.request(*asked)

    def refused(self, error: Error) -> None:
        may_have = self.may_have() if self.may_have and is_unanswered(error) else None
        if _is_silence(error):
            said = t("No answer came from the online league."), may_have, t("Trying again…")
            self.turn_back(sentences(*said))
        else:
            self.turn_back(sentences(worded(error), may_have))

    def turn_back(self, problem: str) -> None:
        self.state = replace(self.state, busy=False, problem=problem)


def _is_silence(error: Error) -> bool:
    return is_unanswered(error) and error.code != SERVER_ERROR.code
