"""Solo and Daily records, and a place for the puzzles'."""

from collections.abc import Mapping, Sequence
from datetime import date

from htpy import Element, Node, a, b, div, h2, h3, li, ol, p, section, span

from game.rules import DIFFICULTIES
from game.rules.daily import DatedRecords, counts_for_streak
from game.rules.records import TREND_WINDOW, Records, running_means
from game.rules.solo import Game
from game.rules.training.kept import Form, Measure
from game.saves.previews import difficulty_name
from game.saves.records import AllRecords
from game.solver.hints.averages import AVERAGE_GUESSES
from game.ui.kit.charts import cost_trend, histogram, trend
from game.ui.kit.controls import bar, figures, frame, link, loading
from game.ui.kit.icons import icon
from game.ui.kit.navigation import tabs
from game.ui.kit.words import clock, rich, richn
from game.ui.loop.skill_view import skill_words
from game.ui.solo.daily_words import daily_result
from game.words import number, t, tc, tn, written_date


def records(summary: AllRecords | None, puzzles: Node) -> Element:
    content: Node = loading(t("Counting your games…"))
    if summary:
        content = [
            div(".buttons")[link(t("Training"), "train"), link(t("Your games"), "games")],
            div(".record-panels")[
                _daily(summary.daily, summary.recent),
                puzzles,
                (
                    _difficulty(name, summary.solo[name], summary.skill[name])
                    for name in DIFFICULTIES
                ),
            ],
            p(".caption")[
                rich(
                    "Records are only on this device. <a>Back them up</a> to keep or move them.",
                    a=a(href="#/backup"),
                )
            ],
        ]
    return frame(bar(t("Records"), back=None), content, tabs("records"), kind="wide")


def _daily(daily: DatedRecords, recent: Mapping[date, Game]) -> Element:
    return section(".panel.record.daily-record")[
        div(".stack")[
            h2[t("Daily")],
            figures(
                [
                    (t("Streak"), span(data_testid="streak")[daily.streak]),
                    (t("Best streak"), daily.best_streak),
                    (tc("how many", "Played"), number(daily.played)),
                    (tc("how many", "Won"), number(daily.won)),
                ]
            ),
            div(".buttons")[
                link(
                    # Translators: today’s Daily.
                    t("Today’s"),
                    "daily",
                ),
                link([icon("calendar"), t("Archive")], "archive"),
            ],
        ],
        ol(".daily-history", aria_label=t("Latest Dailies"))[
            (_day(day, game) for day, game in recent.items())
        ]
        if recent
        else p(".note")[t("Win the Daily on consecutive dates to build a streak.")],
    ]


def _day(day: date, game: Game) -> Element:
    return li[
        a(href=f"#/daily/{day}")[
            span(".note")[written_date(day, "short")],
            span(class_=game.won and "won")[daily_result(game)],
            game.assisted and span(".badge.caution")[t("Assisted")],
            game.won
            and not counts_for_streak(day, game)
            and span(".badge.plain")[
                # Translators: a Daily that was won too late to count for the streak.
                t("Late")
            ],
        ]
    ]


def _difficulty(name: str, record: Records, skill: Sequence[Measure]) -> Element:
    return section(
        ".panel.record",
        data_testid=f"records-{name}",
        data_games=record.games,
        data_wins=record.wins,
        data_clean_wins=record.clean_wins,
    )[
        h2[difficulty_name(name)],
        _skill(name, skill),
        _numbers(name, record)
        if record.games
        else p(".note")[
            rich(
                "No games yet. <a>Play {difficulty}</a>",
                a=a(href=f"#/solo/{name}"),
                difficulty=difficulty_name(name),
            )
        ],
    ]


def _skill(name: str, games: Sequence[Measure]) -> Node:
    form, means = Form.of(games), running_means([game.cost for game in games], len(games))
    if form is None:
        return None
    return div(".stack", data_testid=f"skill-{name}")[
        h3(".label")[t("Skill")], skill_words(form), len(means) > 1 and cost_trend(means)
    ]


def _numbers(name: str, record: Records) -> Node:
    best, wins = record.best, record.latest
    return [
        figures(
            [
                (t("Games"), number(record.games)),
                (t("Wins"), number(record.wins)),
                (t("Clean wins"), number(record.clean_wins)),
            ]
        ),
        p(".note")[
            richn(
                "Best Clean win: <b>{count} guess in {time}</b>",
                "Best Clean win: <b>{count} guesses in {time}</b>",
                best.guesses,
                b=b,
                time=clock(best.seconds),
            )
            if best
            else t("Best Clean win: none yet")
        ],
        bool(wins)
        and [
            h3(".label")[t("Wins by guesses")],
            histogram(record.histogram, DIFFICULTIES[name].guesses, lit=wins[-1]),
        ],
        len(wins) > 1
        and [
            h3(".label")[
                tn(
                    "Trend: mean of {count} win",
                    "Trend: mean of {count} wins",
                    min(len(wins), TREND_WINDOW),
                )
            ],
            trend(running_means(wins), AVERAGE_GUESSES[name]),
        ],
    ]
