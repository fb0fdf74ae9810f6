"""The one thing that is best to do next, and the words for where training stands."""

from datetime import date
from typing import NamedTuple

from htpy import Element, a, span

from game.rules.daily import DAY
from game.rules.puzzle import Puzzle
from game.rules.training.drills import Drills
from game.saves.games import DAILIES
from game.saves.puzzles import DATED
from game.saves.training.drills import load_drills
from game.ui.app.page import Page
from game.ui.kit.icons import icon
from game.words import t, tn, written_date


class NextThing(NamedTuple):
    name: str
    route: str


class DrillsToday(NamedTuple):
    due: int
    done: bool  # some were answered today, and no more are due


def drills_today(page: Page) -> DrillsToday:
    """One read, however long the history."""
    drills, today = load_drills(page.device), page.today()
    due = len(drills.due(today))
    return DrillsToday(due, not due and drills.answered_on(today) > 0)


def to_drills(page: Page) -> NextThing | None:
    due = drills_today(page).due
    return (
        NextThing(tn("Do {count} drill", "Do {count} drills", due), "train/drill") if due else None
    )


def best_next(page: Page, otherwise: NextThing | None = None) -> NextThing:
    """What belongs to today comes first."""
    daily, puzzle = page.device.read(DAILIES / page.today()), page.device.read(DATED / page.today())
    if drills := to_drills(page):
        return drills
    if not (daily and daily.over):
        return NextThing(t("Play the Daily"), "daily")
    if not (puzzle and puzzle.ending):
        return NextThing(t("Today’s puzzle"), "puzzles/today")
    return otherwise or NextThing(t("Training"), "train")


def to_again(rows: Puzzle) -> NextThing:
    """Another try at the last of these rows."""
    name = t("Find a better guess for row {row}", row=len(rows.clues))
    return NextThing(name, f"train/again/{rows.token}")


def offer(onward: NextThing) -> Element:
    """A line among an ending's words, for where its buttons are all taken."""
    return a(".onward-offer", href=f"#/{onward.route}", data_testid="next")[
        span[onward.name], icon("next")
    ]


def comes_back(drills: Drills, rows: str, today: date) -> str | None:
    """When the drill of these rows is next due, if that is after today."""
    due = next((drill.due for drill in drills.waiting if drill.rows == rows), today)
    if due == today + DAY:
        return t("It comes back tomorrow as a drill.")
    if due > today:
        return t("It comes back on {date}.", date=written_date(due, "short"))
    return None
