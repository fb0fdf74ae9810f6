"""The top of Home. One thing is brightest: the first that is left to do today."""

from datetime import date

from htpy import Element, Node, a, div, h2, p, section, span, strong

from game.rules import score
from game.rules.daily import counts_for_streak
from game.rules.solo import Game
from game.ui.board.symbols import code_chips, markers
from game.ui.home.agenda import Agenda, AgendaCounts
from game.ui.kit.controls import card_text, link
from game.ui.kit.icons import icon
from game.ui.solo.daily_words import daily_name, daily_result, streak_words
from game.words import t, tn, written_date

SAMPLE_CODE, SAMPLE_GUESSES = (0, 1, 2, 3), ((4, 4, 0, 5), (0, 2, 1, 5), (0, 4, 1, 3))


def welcome() -> Element:
    rows = (
        div(".sample")[code_chips(guess), markers(score(SAMPLE_CODE, guess), len(guess))]
        for guess in SAMPLE_GUESSES
    )
    return section(".today.welcome")[
        h2[t("Find the hidden code")],
        div(".samples", aria_hidden="true")[rows],
        p[t("Each guess gives you a clue.")],
        div(".buttons")[
            link(t("First lesson"), "learn/1", "primary"), link(t("Daily code"), "daily")
        ],
    ]


def today(agenda: Agenda, tally: AgendaCounts) -> Element:
    daily_over, due = bool(agenda.daily and agenda.daily.over), agenda.drills.due
    return section(".todays", aria_label=t("Today"))[
        _daily(agenda, tally.streak),
        _puzzle(agenda, tally.puzzle_streak, lit=daily_over and not due),
        _drills(agenda, lit=daily_over),
    ]


def next_row(game: Game) -> str:
    row, rows = len(game.clues) + 1, game.difficulty.guesses
    return t("Resume at guess {number} of {guesses}", number=row, guesses=rows)


def _daily(agenda: Agenda, streak: int) -> Element:
    game = agenda.daily
    if game and game.over:
        state = span(".today-result")[icon("check"), span[daily_result(game)], icon("next")]
    else:
        state = span(".button.primary")[
            next_row(game) if game and game.begun else t("Play today’s code")
        ]
    return a(class_=["today", bool(game and game.over) and "done"], href="#/daily")[
        span(".today-head")[
            strong[daily_name(agenda.today)], streak > 0 and span[streak_words(streak)]
        ],
        span(".week", aria_hidden="true")[(_day(*day) for day in agenda.week.items())]
        if any(agenda.week.values())
        else span(".no-week")[t("One code for everyone today")],
        state,
    ]


def _day(day: date, game: Game | None) -> Element:
    won = counts_for_streak(day, game)
    return span(class_=won and "won")[written_date(day, "initial"), won and icon("check")]


def _puzzle(agenda: Agenda, streak: int, *, lit: bool) -> Element:
    puzzle, title = agenda.puzzle, t("Today’s puzzle")
    if puzzle and puzzle.ending:
        solved = streak_words(streak) if streak > 1 else t("Solved")
        state = solved if puzzle.ending == "solved" else t("Skipped")
        return _task("puzzles/today", title, state, done=True)
    state = t("Unfinished") if puzzle and puzzle.begun else t("Not solved yet")
    return _task("puzzles/today", title, state, lit=lit)


def _drills(agenda: Agenda, *, lit: bool) -> Element:
    (due, done), title = agenda.drills, t("Drills")
    if due:
        return _task("train/drill", title, tn("{count} is due", "{count} are due", due), lit=lit)
    return _task("train", title, t("Done for today") if done else t("None are due"), done=done)


def _task(route: str, title: str, state: Node, *, done: bool = False, lit: bool = False) -> Element:
    return a(class_=["card today-task", done and "done", lit and "lit"], href=f"#/{route}")[
        card_text(title, [done and icon("check"), state])
    ]
