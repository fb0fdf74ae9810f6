"""What only the tab knows of a match, and keeps through a reload."""

from dataclasses import dataclass

from game.host.match.messages import SeatView
from game.rules.draft import Draft
from game.ui.app.page import Page
from game.ui.net.tab_memory import memorise, recall

DRAFT_KEY, RESULTS_KEY = "match-draft", "match-results"


@dataclass(frozen=True)
class TypedAhead:
    match: str
    round: int
    draft: Draft


@dataclass(frozen=True)
class OpenResults:
    route: str
    seen: SeatView
    reviewing: bool


def remember_draft(page: Page, seen: SeatView, draft: Draft) -> None:
    memorise(page, DRAFT_KEY, TypedAhead(seen.match, len(seen.rounds), draft))


def recall_draft(page: Page, seen: SeatView) -> Draft | None:
    """A row that was sent comes back too, unless it arrived."""
    typed = recall(page, DRAFT_KEY, TypedAhead)
    if not typed or (typed.match, typed.round) != (seen.match, len(seen.rounds)):
        return None
    played = any(row.feedback and row.digits == typed.draft.slots for row in seen.rows)
    return None if played else typed.draft


def remember_results(page: Page, seen: SeatView | None, *, reviewing: bool) -> None:
    """A room sends its own again."""
    shown = seen and seen.verdict and seen.terms.kind != "room"
    memorise(
        page, RESULTS_KEY, OpenResults(page.route, seen, reviewing) if seen and shown else None
    )


def recall_results(page: Page) -> OpenResults | None:
    results = recall(page, RESULTS_KEY, OpenResults)
    return results if results and results.route == page.route else None
