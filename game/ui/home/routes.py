"""Home, or first a recovery code that its owner has yet to save."""

from htpy import Node

from game.late import late
from game.saves.identity import LEAGUE_PREFIX, load_identity, player_name
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.home.home import Home
from game.ui.home.ways_view import league_tile

with late():
    from game.saves import session
    from game.ui.account import offer
    from game.ui.account.forms import recovery_code


class HomeWithAName(Home):
    def league_tile(self) -> Node:
        device = self.page.device
        on_device = load_identity(device).league == "device"
        return league_tile(paused=on_device and device.text(f"{LEAGUE_PREFIX}match") is not None)


def open_screen(page: Page, *rest: str) -> Screen | None:
    if rest:
        return None
    if load_identity(page.device).account and page.site.relay:
        if unkept := session.load_session(page.device).unkept:
            return recovery_code.RecoveryCode(page, unkept, "")
        offer.watch_session(page)
    return HomeWithAName(page) if player_name(page.device) else Home(page)
