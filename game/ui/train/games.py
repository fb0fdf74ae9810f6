"""The kept games, and every Daily. Each leads to its review."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from htpy import Node, a, p, span

from game.jobs import Job
from game.rules.daily import parse_day
from game.rules.training.kept import SHELF_SIZE, KeptGame
from game.saves.games import DAILIES, daily_key
from game.saves.previews import difficulty_name
from game.saves.training.games import KEPT_GAME, load_shelves
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.board.symbols import cracked_in
from game.ui.kit.controls import card_text, empty, link
from game.ui.solo.daily_words import daily_name
from game.ui.train.listing import Listing
from game.words import facts, t, tn, written_date


class Line(NamedTuple):
    at: float
    shelf: str
    day: date | None  # a Daily's
    won_in: int
    kept: KeptGame | None  # an older Daily has only its own save


class Games(Listing[Line]):
    def title(self) -> str:
        return t("Your games")

    def items(self) -> Job[Sequence[Line]]:
        """A Daily's own save says how it went."""
        marks = yield from self.page.device.summary(DAILIES)
        lines, listed = [], set()
        for shelf, games in (yield from load_shelves(self.page.device)).items():
            for game in games:
                day, won_in = parse_day(game.id), game.guesses * game.won
                if day is None or (day in marks and marks[day].won_in == won_in):
                    lines.append(Line(game.at, shelf, day, won_in, game))
                    listed.add(day)
            yield
        for day in marks.keys() - listed:
            start = self.page.platform.start_of(day)
            lines.append(Line(start, "daily", day, marks[day].won_in, None))
            yield
        return sorted(lines, key=lambda line: line.at)[::-1]

    def line(self, item: Line) -> Node:
        kept = item.kept
        if item.day:
            name, route = daily_name(item.day), daily_key(item.day)
        else:
            assert kept
            name = t("Challenge") if kept.kind == "challenge" else difficulty_name(item.shelf)
            route = KEPT_GAME + kept.id
        outcome = cracked_in(item.won_in) if item.won_in else t("Not cracked")
        played = written_date(item.day or self.page.platform.date_at(item.at), "short")
        return a(".card", href=f"#/review/{route}", data_testid="kept-game")[
            card_text(facts(name, outcome), facts(played, kept and _grades(kept))),
            kept and kept.assisted and span(".badge.caution")[t("Assisted")],
        ]

    def nothing(self) -> Node:
        return empty(
            t("Games that you finish are kept here, to review again."),
            link(
                t("Play {difficulty}", difficulty=difficulty_name("standard")),
                "solo/standard",
                "primary",
            ),
        )

    def footnote(self) -> Node:
        return p(".caption")[
            t(
                "Every Daily is kept, and the latest {games} games of each difficulty.",
                games=SHELF_SIZE,
            )
        ]


def _grades(game: KeptGame) -> str:
    if not game.costs:
        return ""
    if mistakes := len(game.mistakes):
        return tn("{count} mistake", "{count} mistakes", mistakes)
    return t("No mistakes")


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else Games(page)
