"""Changes to the account that got no answer. The page says that it does not know, and finds out.

A change is in doubt from just before it is sent, so that a reload cannot lose it.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from game.host.league.messages import ends_session
from game.host.notice import Error
from game.league.profile import Profile
from game.saves.session import AccountChange, load_session, save_session
from game.ui.account.requests import RETRY_SECONDS, is_unanswered
from game.ui.app.page import Page
from game.words import Phrase, t

T = TypeVar("T")

UNKNOWN: dict[AccountChange, Phrase] = {
    "delete": Phrase("No answer came, so your account may have been deleted. Finding out…"),
    "rename": Phrase("No answer came, so your name may have changed. Finding out…"),
    # Only the password could tell, and that is not kept.
    "secrets": Phrase(
        "A change to your password or recovery code got no answer, and may have been made. "
        "To be safe, get a new recovery code in your Profile."
    ),
}
# A relay that has hung takes the lost request and the first question at once, in either order.
ANSWERS_NEEDED = 2


class Doubts:
    def __init__(
        self, page: Page, request: Callable[..., None], note_name: Callable[[str], None]
    ) -> None:
        self._page, self._request, self._note_name = page, request, note_name
        self._under_way: set[AccountChange] = set()
        self.told: set[AccountChange] = set()  # the doubts that the player has been shown
        self._asking = False

    def attempt(
        self,
        change: AccountChange,
        path: str,
        body: object,
        kind: type[T],
        done: Callable[[T], object],
        failed: Callable[[Error], object],
    ) -> None:
        """A request, which `follow_up` takes further if it gets no answer."""
        doubted_before = change in self._open

        def answered(answer: T) -> None:
            self._under_way.discard(change)
            done(answer)
            self._settle(change)

        def refused(error: Error) -> None:
            self._under_way.discard(change)
            if not (doubted_before or is_unanswered(error) or ends_session(error)):
                self._settle(change)
            failed(error)

        if not doubted_before:
            self._page.withdraw(change)
        self._under_way.add(change)
        self._save(self._open | {change})
        self._request(path, body, kind, answered, refused)

    def follow_up(self) -> None:
        for change in sorted(self._open - self._under_way - self.told):
            self.told.add(change)
            self._page.notify(UNKNOWN[change](), about=change)
        if self._findable and not self._asking:
            self._ask(ANSWERS_NEEDED)

    def drop_all(self) -> None:
        for change in UNKNOWN:
            self._settle(change)

    @property
    def _open(self) -> frozenset[AccountChange]:
        return load_session(self._page.device).unanswered

    @property
    def _findable(self) -> list[AccountChange]:
        return sorted(self._open - self._under_way - {"secrets"})

    def _ask(self, answers_needed: int) -> None:
        """If the account is gone, the session ends, and that tells of it."""

        def again(needed: int) -> None:
            self._page.platform.timer(RETRY_SECONDS, self._page.handler(lambda: self._ask(needed)))

        def answered(profile: Profile) -> None:
            if answers_needed > 1:
                again(answers_needed - 1)
            else:
                self._asking = False
                self._found(profile.name)

        self._asking = bool(self._findable)
        if self._asking:
            self._request("profile", None, Profile, answered, lambda _: again(ANSWERS_NEEDED))
        else:
            for change in self.told - self._open:  # another tab has found out
                self._settle(change)

    def _found(self, name: str) -> None:
        truths = {
            "delete": t("Your account was not deleted."),
            "rename": t("Your name is {name}.", name=name),
        }
        self._note_name(name)
        for change in self._findable:
            self._settle(change)
            self._page.notify(truths[change], about=change)
        self._page.screen.storage_changed()

    def _settle(self, change: AccountChange) -> None:
        self.told.discard(change)
        self._page.withdraw(change)
        self._save(self._open - {change})

    def _save(self, unanswered: frozenset[AccountChange]) -> None:
        device = self._page.device
        save_session(device, replace(load_session(device), unanswered=unanswered))
