"""The top of Home: today's Daily, and whatever is unfinished."""

from datetime import date

from htpy import Element, Node, a, div, span, strong

from game.rules.daily import counts_for_streak
from game.rules.solo import Game
from game.saves.games import CUSTOM, SOLO, daily_key
from game.saves.previews import difficulty_name
from game.ui.board.symbols import code_chips
from game.ui.home.progress import Progress
from game.ui.kit.controls import card
from game.ui.kit.icons import icon
from game.ui.solo.daily_words import daily_name, daily_result
from game.words import t, tn, written_date

MOST_GAMES = 3


def daily_card(progress: Progress) -> Element:
    """One link. Until today's is over, it is the brightest thing on the screen."""
    today = max(progress.week)
    game, streak = progress.week[today], progress.streak
    if game and game.over:
        state = span(".today-result")[daily_result(game), icon("next")]
    else:
        state = span(".button.primary")[
            _next_row(game) if game and game.begun else t("Play today’s code")
        ]
    return a(class_=["today", bool(game and game.over) and "done"], href="#/daily")[
        span(".today-head")[
            strong[daily_name(today)],
            streak > 0 and span[tn("{count}-day streak", "{count}-day streak", streak)],
        ],
        span(".week", aria_hidden="true")[(_day(*day) for day in progress.week.items())]
        if any(progress.week.values())
        else span(".no-week")[t("One code for everyone today")],
        state,
    ]


def _day(day: date, game: Game | None) -> Element:
    won = counts_for_streak(day, game)
    return span(class_=won and "won")[written_date(day, "initial"), won and icon("check")]


def _next_row(game: Game) -> str:
    row, rows = len(game.clues) + 1, game.difficulty.guesses
    return t("Resume at guess {number} of {guesses}", number=row, guesses=rows)


def in_play(route: str, game: Game) -> bool:
    """A custom game's shape was chosen, so it is worth coming back to before its first guess."""
    return not game.over and (game.begun or route == CUSTOM)


def unfinished(progress: Progress) -> Node:
    """The latest few. A mark in the Solo strip shows the others."""
    games = [(route, game) for route, game in progress.games.items() if in_play(route, game)]
    games.sort(key=lambda item: item[1].last_guess.at if item[1].last_guess else 0, reverse=True)
    cards = [*progress.challenges, *(_game(route, game) for route, game in games[:MOST_GAMES])]
    if streak := progress.open_streak:
        stake = tn(
            "Win it today for a streak of {count} day",
            "Win it today for a streak of {count} days",
            streak.days,
        )
        cards.insert(0, card(daily_key(streak.day), t("Yesterday’s Daily"), stake, icon("next")))
    if code := progress.room:
        name = t("Room {code}", code=code)
        cards.insert(0, card(f"room/{code}", name, t("Go back to your friends"), icon("next")))
    return bool(cards) and div(".cards.unfinished")[cards]


def _game(route: str, game: Game) -> Element:
    name = difficulty_name(route.removeprefix(SOLO))
    end = span(aria_hidden="true")[code_chips(game.clues[-1][0])] if game.clues else icon("next")
    return card(route, name, _next_row(game), end)
