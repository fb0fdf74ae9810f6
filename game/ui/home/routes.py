"""A guest gets Home, and a player with a name the Dashboard."""

from game.saves.identity import load_identity, player_name
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.home.home import Home


def open_screen(page: Page, *rest: str) -> Screen | None:
    if rest:
        return None
    if load_identity(page.device).account and page.site.relay:
        # Imported here, so that a guest never loads an account's screens.
        from game.saves.session import load_session
        from game.ui.account.forms.recovery_code import RecoveryCode
        from game.ui.account.offer import watch_session

        if unkept := load_session(page.device).unkept:
            return RecoveryCode(page, unkept, "")
        watch_session(page)
    if player_name(page.device) is None:
        return Home(page)
    # Imported here, so that a guest never loads the league.
    from game.ui.home.dashboard import Dashboard

    return Dashboard(page)
