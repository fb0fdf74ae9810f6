"""`challenge/TOKEN` takes a link in, and leads to its board or to its table."""

from collections.abc import Callable
from functools import partial

from game.jobs import Job
from game.rules import Refused
from game.rules.challenges.items import Secret
from game.rules.challenges.kept import KeptChallenge
from game.rules.challenges.link import ChallengeLink
from game.rules.puzzle import Puzzle
from game.saves.challenges.first_version import adopt_games
from game.saves.challenges.items import save_of
from game.saves.challenges.kept import CHALLENGER, CHALLENGES, challenger
from game.saves.challenges.taking import Intake
from game.saves.games import is_code_id
from game.ui.app.page import Page
from game.ui.app.screen import Fixed, Screen
from game.ui.app.shell import Update
from game.ui.challenges.making.routes import Challenges
from game.ui.challenges.making.view import OpenAdding
from game.ui.challenges.opened import OpenChallenge
from game.ui.challenges.pasting import why_link_refused
from game.ui.challenges.playing.boards import BackBoard, item_board
from game.ui.challenges.playing.view import early_welcome
from game.ui.challenges.results.overview import Overview
from game.ui.challenges.results.review import cell_review
from game.ui.challenges.results.worksheet import Worksheet
from game.ui.kit.controls import bar, dead_end, frame, loading, press
from game.words import t


def open_screen(page: Page, token: str = "", *rest: str) -> Screen:
    if not token:
        screen = Challenges(page)
        screen.act(OpenAdding("hand"))
        return screen
    if token == "welcome":
        page.device.has(CHALLENGER)  # so the still is only for a first challenge
        return Fixed(page, t("Challenge"), early_welcome())
    job = _holding(page, token) if is_code_id(token) else _taking(page, token, rest)
    page.work(job, page.swap)
    return Fixed(page, t("Challenge"), frame(bar(t("Challenge")), loading()))


Make = Callable[[], Screen]


def _taking(page: Page, token: str, rest: tuple[str, ...]) -> Job[Make]:
    intake = Intake(page.device, challenger(page.device, page.random), page.now())
    try:
        arrived = ChallengeLink.read(token)
        yield from adopt_games(page.device)
        yield from intake.take(arrived)
    except Refused as refusal:
        return partial(_refused, page, refusal)
    intake.save()
    challenge = arrived.back or arrived.challenge
    kept = page.device.read(CHALLENGES / challenge.id) or KeptChallenge(challenge, "received", 0)
    opened = OpenChallenge(page, kept, arrived)
    opened.note_progress()
    return partial(_screen, opened, rest)


def _holding(page: Page, name: str) -> Job[Make]:
    """A review leads back to its game by the name of the save."""
    found = (yield from page.device.read_all(CHALLENGES)).values()
    for kept in sorted(found, key=lambda kept: -kept.at):
        for n, item in enumerate((*kept.challenge.items, kept.back)):
            if isinstance(item, Secret) and item.id == name:
                opened = OpenChallenge(page, kept)
                part = "back" if item == kept.back else str(n + 1)
                page.rename(opened.route(part))
                return partial(_screen, opened, (part,))
    page.rename("challenges")
    return partial(Challenges, page)


def _screen(opened: OpenChallenge, rest: tuple[str, ...]) -> Screen:
    page, items, next_item = opened.page, opened.challenge.items, opened.next_item
    numbers = {str(n + 1): n for n in range(len(items))}
    number = len(items) - 1 if next_item is None else next_item
    match rest:
        case ("table",):
            return Overview(opened)
        case ("sheet",) if any(isinstance(item, Puzzle) for item in items):
            return Worksheet(opened)
        case ("back",) if opened.kept.role == "received" and next_item is None:
            return BackBoard(opened)
        case "review", line, item if item in numbers:
            return cell_review(opened, line, numbers[item]) or Overview(opened)
        case ("review",):
            page.go(f"review/{save_of(items[number]).key}", replace=True)
            return Screen(page)
        case (item,) if item in numbers and (
            opened.own[numbers[item]] or numbers[item] == next_item
        ):
            return item_board(opened, numbers[item])
    if opened.sent or (len(items) > 1 and next_item is None):
        return Overview(opened)
    if len(items) > 1:  # so that a reload finds this board when it is over
        page.rename(opened.route(number + 1))
    return item_board(opened, number)


def _refused(page: Page, refusal: Refused) -> Screen:
    onward = [press(t("Update"), Update(), "primary")] if refusal.code == "link_newer" else []
    return Fixed(page, t("Challenge"), dead_end(t("Challenge"), why_link_refused(refusal), *onward))
