"""Home's ways onward, named by what a person came for."""

from htpy import Element, Node, a, nav, small, span, strong

from game.rules.training.kept import KeptGame
from game.ui.home.agenda import Agenda, AgendaCounts
from game.ui.kit.faces import face
from game.ui.kit.icons import icon
from game.words import t, tc

FRIENDS = "Atbash", "Padlock", "Parity"  # for their faces


def doors(agenda: Agenda, tally: AgendaCounts) -> Element:
    together = t("Party, challenge, homework") if agenda.has_rooms else t("Challenge, homework")
    return nav(".doors", aria_label=t("Ways to play"))[
        door("alone", t("Play alone"), t("A new code, Easy to Expert"), icon("play")),
        door("friends", t("With friends"), together, map(face, FRIENDS)),
        door("study", t("Learn"), t("Lessons, puzzles, training"), icon("book")),
        door("analysis", t("Solve"), t("A lock puzzle, or any board"), icon("lock")),
        _league(paused=agenda.league_paused),
        tally.last_game and _review(tally.last_game),
    ]


def door(route: str, title: str, detail: Node, picture: Node, style: str = "") -> Element:
    return a(class_=f"card door {style}".strip(), href=f"#/{route}")[
        strong[title], small[detail], span(".door-picture", aria_hidden="true")[picture]
    ]


def _league(*, paused: bool) -> Element:
    title = t("Resume match") if paused else t("League")
    detail = span(".resume")[tc("a match", "It is paused")] if paused else t("Ranked matches")
    return door("play", title, detail, icon("trophy"), "side-door league-door")


def _review(game: KeptGame) -> Element:
    route = f"review/game/{game.id}"
    return door(route, t("Last game"), t("See its review"), icon("chart"), "side-door")
