"""An online match whose end the player has not seen. It is kept until the relay tells of it."""

from dataclasses import replace

from game.host.league.messages import MATCH_ENDED, MATCH_LOST
from game.host.notice import Error
from game.saves.session import load_session, save_session
from game.ui.app.page import Page
from game.ui.net.notices import worded

ABOUT = "last match"


def note_last_match(page: Page, match: str | None, *, forfeited: bool = False) -> None:
    saved = load_session(page.device)
    if (saved.match, saved.forfeited) != (match, forfeited):
        save_session(page.device, replace(saved, match=match, forfeited=forfeited))


def hear_of_last_match(page: Page, error: Error) -> bool:
    """Whether this was news of it. That a forfeited match has ended is no news to the player."""
    if error.code not in (MATCH_ENDED.code, MATCH_LOST.code):
        return False
    if error.code == MATCH_LOST.code or not load_session(page.device).forfeited:
        page.notify(worded(error), about=ABOUT)
    note_last_match(page, None)
    return True
