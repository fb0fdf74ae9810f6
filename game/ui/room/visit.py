"""Which room this device is in, so that Home can lead back to it from any tab."""

from game.saves.room_visit import ROOM_VISIT, RoomVisit
from game.ui.app.page import Page

# A relay keeps a place for ten minutes after the page has gone.
RENEW_SECONDS = 60
LAPSE_SECONDS = 600 + RENEW_SECONDS


def current_room(page: Page) -> str | None:
    """The code of the room in which the player should still have a place."""
    visit = recent_visit(page)
    return visit.code if visit and not visit.leaving else None


def recent_visit(page: Page) -> RoomVisit | None:
    visit = page.device.read(ROOM_VISIT)
    return visit if visit and page.now() - visit.at < LAPSE_SECONDS else None


def visit_to(page: Page, code: str) -> RoomVisit | None:
    visit = page.device.read(ROOM_VISIT)
    return visit if visit and visit.code == code else None


def remember_room(page: Page, code: str, relay_run: int, *, leaving: bool = False) -> None:
    page.device.write(ROOM_VISIT, RoomVisit(code, page.now(), relay_run, leaving))


def forget_room(page: Page, code: str) -> None:
    if visit_to(page, code):
        page.device.remove(ROOM_VISIT)
