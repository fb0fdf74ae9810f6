"""What the account's forms share."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from htpy import Node

from game.host.notice import Error
from game.rules import Refused
from game.ui.account.forms.views import FormState, SendForm, ShowPassword
from game.ui.account.offer import RelayOffer
from game.ui.account.session import OnlineSession
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import dead_end
from game.ui.net.notices import worded
from game.words import Phrase, t

T = TypeVar("T")

NO_LEAGUE = Phrase("This site has no online league. The league on this device needs only a name.")


class AccountForm(Screen):
    """A form that has one request under way at most. The relay makes it safe to send again."""

    name: Phrase

    def __init__(self, page: Page, heading: str) -> None:
        super().__init__(page)
        self.state = FormState(heading, privacy_link=page.site.privacy_link)
        self.session = page.service(OnlineSession)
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
                try:
                    self.send(action)
                except Refused as refusal:
                    self.turn_back(why_refused(refusal))

    def came_online(self) -> None:
        self.page.service(RelayOffer).ask()

    def ask(self, path: str, body: object, kind: type[T], done: Callable[[T], object]) -> None:
        """`done` is called even if the player has moved on: a recovery code comes only once."""

        def answered(answer: T) -> None:
            self.state = replace(self.state, busy=False)
            done(answer)

        self.state = replace(self.state, busy=True, problem="")
        self.session.request(path, body, kind, answered, self.refused)

    def refused(self, error: Error) -> None:
        self.turn_back(worded(error))

    def turn_back(self, problem: str) -> None:
        self.state = replace(self.state, busy=False, problem=problem)
