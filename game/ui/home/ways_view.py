"""Every way to play, the common ones largest."""

from htpy import Element, Node, a, div, nav, small, span, strong

from game.rules import DIFFICULTIES
from game.saves.games import SOLO
from game.saves.previews import difficulty_name
from game.ui.board.symbols import chip
from game.ui.home.progress import Progress
from game.ui.home.today_view import in_play
from game.ui.kit.controls import group
from game.ui.kit.faces import face
from game.ui.kit.icons import icon
from game.ui.kit.words import facts
from game.words import t, tc

FRIENDS = "Atbash", "Padlock", "Parity", "Nonce"  # for their faces


def ways_to_play(progress: Progress, league_tile: Node, *, guest: bool) -> Node:
    return [
        group(t("Solo"), div(".strip")[(_difficulty(name, progress) for name in DIFFICULTIES)]),
        div(".ways")[
            _puzzles(progress),
            _with_friends(has_rooms=progress.has_rooms),
            tile(
                "practice",
                t("Practice"),
                span(".resume")[t("Resume")] if progress.practising else t("A match for two"),
                face("Typex"),
            ),
            league_tile,
        ],
        _links(guest=guest, has_rooms=progress.has_rooms),
    ]


def tile(route: str, title: str, detail: Node, picture: Node, *, lit: bool = False) -> Element:
    return a(class_=["card way", lit and "lit"], href=f"#/{route}")[
        span(".card-text")[strong[title], small[detail]],
        span(".way-picture", aria_hidden="true")[picture],
    ]


def guests_league() -> Element:
    return tile("play", t("League"), t("Needs only a name"), icon("trophy"))


def league_tile(*, paused: bool) -> Element:
    if paused:
        detail = span(".resume")[tc("a match", "It is paused")]
        return tile("play", t("Resume match"), detail, icon("trophy"))
    return tile("play", t("Play in the league"), facts(t("Casual"), t("Ranked")), icon("trophy"))


def _difficulty(name: str, progress: Progress) -> Element:
    game = progress.games.get(SOLO + name)
    return a(href=f"#/{SOLO}{name}")[
        difficulty_name(name),
        game is not None
        and in_play(name, game)
        and span(".open")[span(".unseen")[t("Unfinished")]],
    ]


def _puzzles(progress: Progress) -> Element:
    """They are what is next, once today's Daily is over."""
    rating, daily = progress.puzzle_rating, progress.week[max(progress.week)]
    lit = daily is not None and daily.over
    if rating is None:
        return tile("puzzles", t("Puzzles"), t("One code fits"), map(chip, (1, 4, 3)), lit=lit)
    rated = t("Your rating: {rating}", rating=str(rating))
    return tile("puzzles", t("Puzzles"), rated, icon("chart"), lit=lit)


def _with_friends(*, has_rooms: bool) -> Element:
    """A challenge is only a link, so it works on a site with no relay."""
    if has_rooms:
        return tile("room", t("With friends"), t("A party of up to 40"), map(face, FRIENDS))
    return tile("challenges", t("With friends"), t("Send them a code"), map(face, FRIENDS))


def _links(*, guest: bool, has_rooms: bool) -> Element:
    links = {
        "learn": t("Lessons"),
        "puzzles/today": t("Today’s puzzle"),
        "custom": t("Custom game"),
        "crack": t("Crack mine"),
    }
    if has_rooms:
        links["challenges"] = t("Challenge a friend")
    if guest:
        links |= {
            "leaderboards": t("Leaderboards"),
            "history": t("History"),
            "profile": t("Profile"),
        }
    return nav(".more-ways", aria_label=t("More"))[
        (a(href=f"#/{route}")[name] for route, name in links.items())
    ]
