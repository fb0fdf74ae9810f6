"""Which league the screens show, and the ways from one league to the other."""

from htpy import Node

from game.screens.device_league import DeviceLeague
from game.screens.league_source import League
from game.screens.page import Page


def current_league(page: Page) -> League:
    return DeviceLeague(page)


def other_way_in(page: Page) -> Node:
    """For the sign-up gate, under the name box. `page.route` is where the guest is heading."""
    return None


def league_controls(page: Page) -> Node:
    """For Profile: moving between the leagues, and signing out."""
    return None
