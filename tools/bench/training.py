"""Whether skill means something, and what a long history costs Home and the training page.

Three simulated players each play 30 games for each seed. Their skill is the figure that Records
would then show, which is the mean cost of the latest ten.

One device has 100 results and 100 puzzles, and another 10,000 and 3,000. Both have as many kept
games and drills as their results would leave. Each page is opened from Settings, just after a
start, and timed as in `history`: the median of five starts, after one that counts the history.

Target: a long history takes at most 1.5 times as long, with no task over 50 ms.
"""

import json
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page

from game.jobs import finish
from game.rules import DIFFICULTIES, Code
from game.rules.records import TREND_WINDOW
from game.rules.solo import Game, Moment
from game.rules.training.drills import MOST_RETIRED, MOST_WAITING, Drill, Drills
from game.rules.training.kept import SHELF_SIZE, Form, KeptGame, measures
from game.saves.puzzles import SHEET_SIZE, SHEETS, Sheet
from game.saves.training.drills import DRILLS
from game.saves.training.games import KEPT_GAMES
from game.solver import hint
from game.solver.grading.slips import graded
from game.solver.sets.space import CodeSet, space_of
from tools.bench.harness import open_game, report, site_in_chromium
from tools.bench.history import STORE, Cost, go, history, measure

GAMES, SEEDS, STARTS = 30, 5, 5
SHORT, LONG = (100, 100), (10_000, 3_000)
Player = Callable[[Game, Random], Code]


def _any_of(codes: CodeSet, game: Game, dice: Random) -> Code:
    return space_of(game.difficulty).nth(codes, dice.randrange(codes.bit_count()))


PLAYERS: dict[str, Player] = {
    "at random": lambda game, dice: _any_of(space_of(game.difficulty).everything, game, dice),
    "any code that fits": lambda game, dice: _any_of(
        space_of(game.difficulty).fitting(game.clues), game, dice
    ),
    "the hints": lambda game, _: hint(game.difficulty, game.clues),
}


def played(player: Player, difficulty: str, seed: str, at: float) -> KeptGame:
    game, dice = Game.new(DIFFICULTIES[difficulty], seed), Random(seed)
    while not game.over:
        game = game.guessed(player(game, dice), Moment(at, date.min))
    return KeptGame.of("solo", game)


def skill_of(player: Player, difficulty: str, seed: str, count: int = GAMES) -> float:
    games = [played(player, difficulty, f"{seed} {n}", n) for n in range(count)]
    form = Form.of(measures(finish(graded(game)) for game in games[-TREND_WINDOW:]))
    assert form
    return form.cost


def run() -> None:
    for name, player in PLAYERS.items():
        costs = [skill_of(player, "standard", str(seed)) for seed in range(SEEDS)]
        report(f"Skill on Standard, playing {name}", " ".join(f"{cost:.2f}" for cost in costs))
    with site_in_chromium() as (browser, host):
        pages = [open_game(browser, f"{host.url}#/settings") for _ in (SHORT, LONG)]
        for page, size in zip(pages, (SHORT, LONG), strict=True):
            page.evaluate(STORE, json.dumps(trained(*size)))
        report_pages(browser, pages)


def trained(results: int, puzzles: int) -> dict[str, str]:
    """Stored texts by key."""
    texts = history(results, 5, date.today())
    for name in DIFFICULTIES:
        games = (
            played(PLAYERS["any code that fits"], name, str(n), 1.7e9 + n)
            for n in range(min(results // len(DIFFICULTIES), SHELF_SIZE))
        )
        shelf = tuple(g._replace(costs=(12,) * g.guesses, slips="s" * g.guesses) for g in games)
        texts[(KEPT_GAMES / name).key] = KEPT_GAMES.format.dumps(shelf)
    rows = [f"58r-{n:07}-0123411-2345602-3456711" for n in range(puzzles)]
    entries = [(1_700_000_000 + n, text, 900, n % 3 > 0, "bcdh") for n, text in enumerate(rows)]
    for n in range(0, puzzles, SHEET_SIZE):
        sheet = Sheet(tuple(entries[n : n + SHEET_SIZE]))
        texts[(SHEETS / (n // SHEET_SIZE)).key] = SHEETS.format.dumps(sheet)
    missed = rows[::3]
    waiting = (Drill(text, "puzzle", 1.7e9, date.today()) for text in missed[-MOST_WAITING:])
    retired = dict.fromkeys(missed[:-MOST_WAITING][:MOST_RETIRED], 1.7e9)
    return texts | {DRILLS.key: DRILLS.format.dumps(Drills(tuple(waiting), retired))}


def report_pages(browser: Browser, pages: list[Page]) -> None:
    def opened(page: Page, route: str, text: str) -> Cost:
        go(page, "settings")
        page.reload()
        page.wait_for_selector("html[data-ready]", state="attached")
        return measure(browser, page, lambda: go(page, route), "#app", text)

    for name, route, text in ("Home", "", "5-day streak"), ("Training", "train", "Clean games"):
        first, *later = ([opened(page, route, text) for page in pages] for _ in range(1 + STARTS))
        short, long = (median(costs[n].whole for costs in later) for n in range(2))
        longest = max(cost.longest for costs in later for cost in costs[1:])
        report(f"{name}: short history, long history", f"{short:.0f} ms, {long:.0f} ms")
        report("  as a ratio", f"{long / short:.2f}")
        report("  longest task, with the long one", f"{longest:.0f} ms")
        report("  and when it is first counted", f"{first[1].longest:.0f} ms")
        go(pages[1], "settings")
        again = measure(browser, pages[1], partial(go, pages[1], route), "#app", text)
        report("  and once its modules are imported", f"{again.longest:.0f} ms")
