"""The Dashboard: Home for a player with a name."""

from htpy import Node, div

from game.league.history import HistoryPage
from game.league.leaderboard import BoardPage
from game.saves.identity import load_identity, player_name
from game.saves.matches import LEAGUE_MATCH
from game.ui.account.offer import league_controls
from game.ui.app.page import Page
from game.ui.home.dashboard_view import league_news, league_summary, league_tile
from game.ui.home.home import Home
from game.ui.kit.actions import Action
from game.ui.league.sources.current import LeagueScreen
from game.ui.net.fetching import Fetch
from game.ui.net.remote import Retry


class Dashboard(LeagueScreen, Home):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        league = self.league
        self._profile = Fetch(league.profile)
        self._recent: Fetch[HistoryPage] = Fetch(lambda *to: league.history("all", None, *to))
        self._top: Fetch[BoardPage] = Fetch(lambda *to: league.leaderboard("rating", 0, *to))

    def league_tile(self) -> Node:
        device = self.page.device
        on_device = load_identity(device).league == "device"
        return league_tile(paused=on_device and device.has(LEAGUE_MATCH))

    def dashboard(self) -> Node:
        if not (name := player_name(self.page.device)):
            return None
        return [
            div(".stack")[
                league_summary(name, self.league.venue, self._profile.state),
                league_controls(self.page),
            ],
            league_news(self._recent.state, self._top.state),
        ]

    def act(self, action: Action) -> None:
        if isinstance(action, Retry):
            self.refresh()
        else:
            super().act(action)

    def came_online(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        for fetch in self._profile, self._recent, self._top:
            fetch.refresh()
