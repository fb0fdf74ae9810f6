"""Whether the site has an online league, and the ways to it."""

from htpy import Node

from game import codec
from game.league.about import ABOUT_PATH, About
from game.saves.identity import load_identity
from game.ui.account.session import OnlineSession
from game.ui.account.ways_in import online_way_in, switch_card
from game.ui.app.page import Page


class RelayOffer:
    """What the site's relay says that it offers. Until it has said, the page offers nothing."""

    def __init__(self, page: Page) -> None:
        self._page, self._asking = page, False
        self.about: About | None = None if page.site.relay else About()

    @property
    def league(self) -> bool:
        return bool(self.about and self.about.versions)

    def ask(self) -> None:
        """Each screen that shows the answer asks as it opens. One answer lasts the page."""
        page = self._page
        if self.about is None and not self._asking:
            self._asking = True
            url = f"{page.site.relay}{ABOUT_PATH}"
            page.platform.network.request("GET", url, page.handler(self._answered))

    def _answered(self, status: int, text: str) -> None:
        self._asking = False
        try:
            self.about = codec.loads(About, text) if status == 200 else None
        except codec.Malformed:
            self.about = None


def look_for_online_league(page: Page) -> None:
    """For a screen that shows `other_way_in` or `league_controls`."""
    if not _has_two_leagues(page):
        page.service(RelayOffer).ask()


def watch_session(page: Page) -> None:
    """So that a sign-in elsewhere is told at once, in whichever league the player is."""
    if page.site.relay and load_identity(page.device).account:
        page.service(OnlineSession).watch()


def other_way_in(page: Page) -> Node:
    """For the sign-up gate, under the name box. `page.route` is where the guest is heading."""
    account = load_identity(page.device).account
    return _has_two_leagues(page) and online_way_in(account, page.route)


def league_controls(page: Page) -> Node:
    """Leads to the screen for moving between the leagues, and for signing out."""
    return _has_two_leagues(page) and switch_card(load_identity(page.device), page.route)


def _has_two_leagues(page: Page) -> bool:
    signed_in = page.site.relay and load_identity(page.device).account
    return bool(signed_in) or page.service(RelayOffer).league
