"""Which league the screens show."""

from dataclasses import replace

from game.saves.identity import load_identity, player_name, save_identity
from game.ui.account.offer import RelayOffer, look_for_online_league, watch_session
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.league.sources.device import LeagueOnDevice
from game.ui.league.sources.league import League
from game.ui.league.sources.online import LeagueOnRelay


class LeagueScreen(Screen):
    """A screen of the current league's records. It starts over if another tab changes players."""

    follows_session = True

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.league = enter_league(page)
        self._opened_for = self._who()
        watch_session(page)

    def refresh(self) -> None:
        """The records may have changed."""

    def storage_changed(self) -> None:
        if self._who() == self._opened_for:
            self.refresh()
        else:
            self.page.go(self.page.route, replace=True)

    def visibility_changed(self, visible: bool) -> None:
        if visible and self._who() != self._opened_for:  # a sleeping tab hears of nothing
            self.page.go(self.page.route, replace=True)
        elif visible:
            self.league.wake()

    def _who(self) -> tuple[str, str | None]:
        return load_identity(self.page.device).league, player_name(self.page.device)


def enter_league(page: Page) -> League:
    """For a screen that is opening. If the site has lost its relay, it moves to the device's."""
    identity = load_identity(page.device)
    if identity.league == "online" and not page.site.relay:
        save_identity(page.device, replace(identity, league="device"))
    look_for_online_league(page)
    return current_league(page)


def current_league(page: Page) -> League:
    """A guest, who can only look at the leaderboards, sees the world's if there are any."""
    chosen = load_identity(page.device).league == "online" and page.site.relay
    if chosen or (player_name(page.device) is None and page.service(RelayOffer).league):
        return LeagueOnRelay(page)
    return LeagueOnDevice(page)
