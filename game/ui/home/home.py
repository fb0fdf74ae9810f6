"""Home answers "what now?": today's things, whatever is unfinished, then the ways to go."""

from htpy import Node, div, h1, header, span

from game.jobs import Job
from game.late import late
from game.saves.identity import load_identity
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.backup.safety import Safeguard
from game.ui.challenges.cards import challenge_card
from game.ui.home.agenda import Agenda, AgendaCounts, count
from game.ui.home.doors_view import doors
from game.ui.home.today_view import today, welcome
from game.ui.home.unfinished_view import unfinished
from game.ui.kit.actions import Action
from game.ui.kit.controls import frame
from game.ui.kit.navigation import tabs
from game.ui.loop.survey import Survey

with late():
    from game.saves import session
    from game.ui.account import offer
    from game.ui.account.forms import recovery_code


class Home(Survey):
    follows_session = True

    def __init__(self, page: Page) -> None:
        self._tally, self._safeguard = AgendaCounts(), Safeguard(page)
        super().__init__(page)

    def view(self) -> Node:
        agenda, tally, guard = Agenda(self.page), self._tally, self._safeguard
        if tally.newcomer:
            now = [welcome(), guard.welcome()]
        else:
            challenges = [challenge_card(self.page.device, kept) for kept in tally.challenges]
            now = [
                today(agenda, tally),
                unfinished(agenda, tally, challenges),
                guard.offer(tally.results, max(tally.streak, tally.puzzle_streak)),
            ]
        name = h1(".name", tabindex="-1", translate="no")[
            "Code Breaker", span(".caret", aria_hidden="true")
        ]
        content = [div("#now.home-now")[now], doors(agenda, tally)]
        return [frame(header(".bar")[name], content, tabs(""), kind="home"), guard.dialog()]

    def act(self, action: Action) -> None:
        self._safeguard.act(action)

    def count(self) -> Job[None]:
        self._tally = tally = yield from count(self.page)
        self._safeguard.check_if_due(tally.results, max(tally.streak, tally.puzzle_streak))


def open_screen(page: Page, *rest: str) -> Screen | None:
    """A recovery code that its owner has yet to save comes first."""
    if rest:
        return None
    if load_identity(page.device).account and page.site.relay:
        if unkept := session.load_session(page.device).unkept:
            return recovery_code.RecoveryCode(page, unkept, "")
        offer.watch_session(page)
    return Home(page)
