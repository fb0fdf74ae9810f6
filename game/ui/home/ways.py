"""The ways to play and to learn. These pages read no save, so their stills are always fresh."""

from htpy import Element, Node, a, div, nav

from game.rules import DIFFICULTIES, Difficulty
from game.saves.previews import difficulty_name
from game.ui.app.page import Page
from game.ui.app.screen import Fixed, Screen
from game.ui.board.symbols import chip
from game.ui.home.doors_view import FRIENDS, door
from game.ui.kit.controls import bar, frame
from game.ui.kit.faces import face
from game.ui.kit.icons import icon
from game.ui.kit.navigation import tabs
from game.words import t, tc


def _alone() -> Node:
    return [
        (_solo(name, difficulty) for name, difficulty in DIFFICULTIES.items()),
        door("custom", t("Custom game"), t("Your own board and rules"), icon("settings")),
        door("archive", t("Past Dailies"), t("The code of any earlier day"), icon("calendar")),
        door(
            "practice/computer",
            t("Match against the computer"),
            t("Take turns on one code"),
            face("Typex"),
        ),
        door("crack", t("Crack mine"), t("The computer finds your code"), icon("lock")),
    ]


def _solo(name: str, difficulty: Difficulty) -> Element:
    size = t("{slots} slots, {symbols} symbols", slots=difficulty.slots, symbols=difficulty.symbols)
    return door(f"solo/{name}", difficulty_name(name), size, chip(difficulty.symbols - 1))


def _friends(*, has_rooms: bool) -> Node:
    """A challenge is only a link, so it works on a site with no relay."""
    return [
        has_rooms
        and door(
            "room",
            t("Party"),
            t("Up to 40 at once. Open a room, or join one."),
            map(face, FRIENDS),
        ),
        door(
            "challenges", t("Challenge"), t("Send a code in a link, or start a duel"), icon("share")
        ),
        door(
            "challenges/homework",
            t("Homework for a class"),
            t("Set puzzles, print them, collect the results"),
            icon("pencil"),
        ),
        door(
            "practice/pass_and_play",
            t("Match on one phone"),
            t("Two players take turns"),
            map(face, FRIENDS[1:]),
        ),
    ]


def _study() -> Node:
    return [
        door("learn", t("Lessons"), t("Start here: one idea in each"), icon("book")),
        door("puzzles", t("Puzzles"), t("Find the one code that fits"), icon("pencil")),
        door("train", t("Training"), t("Your mistakes, or one technique"), icon("flame")),
        door("games", t("Your games"), t("Review a game that you finished"), icon("chart")),
        door("puzzles/today", t("Today’s puzzle"), t("The same for everyone"), icon("calendar")),
        door("help", t("How to Play"), t("The rules of every mode"), icon("help")),
    ]


def _company(route: str) -> Element:
    names = {"alone": tc("how to play", "Alone"), "friends": t("With friends"), "play": t("League")}
    return nav(".company", aria_label=t("Ways to play"))[
        (a(href=f"#/{to}", aria_current=to == route and "page")[name] for to, name in names.items())
    ]


def open_screen(page: Page, *rest: str) -> Screen | None:
    if rest:
        return None
    if page.route == "study":
        title, tab, content = t("Learn"), "study", [div(".doors")[_study()]]
    else:
        ways = _alone() if page.route == "alone" else _friends(has_rooms=bool(page.site.relay))
        title, tab, content = (
            tc("a tab", "Play"),
            "alone",
            [_company(page.route), div(".doors")[ways]],
        )
    return Fixed(
        page, title, frame(bar(title, back=None), content, tabs(tab), kind=f"ways {page.route}")
    )
