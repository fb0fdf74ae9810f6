"""The analysis board in Chromium.

Rows of seeded games are typed in. Times run from the Submit that sends a row's answer, to the drawn
count and shares, and to the drawn table of guesses. In every other game each guess fits the rows
before it, and in the rest each is random. The longest task is from Chromium's trace of it all,
until the coach's steps are drawn too.

Target: on Expert, 100 ms to the count and 1,000 ms to the table; no task over 50 ms.
"""

from random import Random
from statistics import median

from playwright.sync_api import Page

from game.rules import DIFFICULTIES, Clue, Difficulty, score
from game.rules.analysis import analysis_route
from game.rules.difficulty import board_of
from game.solver.sets.space import space_of
from game.ui.board.symbols import numbers
from tools.bench.harness import UNTIL_DRAWN, longest_task, open_game, report, site_in_chromium

BOARDS = (
    ("Standard", DIFFICULTIES["standard"], 4),
    ("Expert", DIFFICULTIES["expert"], 6),
    ("6 by 10", board_of(6, 10, True), 2),
)
IDLE = "main:not(:has(.busy))"

_SEND = """row => Promise.all([
    until(`main:has(#row-${row}) [data-testid=lens-count]`, () => {}),
    until(`main:has(#row-${row}) [data-testid=weighed]`, () => {
        document.querySelector(".send").click();
    }),
])"""


def run() -> None:
    with site_in_chromium() as (browser, host):
        for name, board, games in BOARDS:
            page = open_game(browser, f"{host.url}#/analysis")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            page.evaluate(UNTIL_DRAWN)
            with longest_task(browser, page):
                rows = [row for game in range(games) for row in _play(page, board, game)]
                parts = "count and shares", "table of guesses"
                for part, times in zip(parts, zip(*rows, strict=True), strict=True):
                    figure = f"{median(times):.0f} / {max(times):.0f} ms"
                    report(f"{name}, {part}, median / slowest of {len(rows)}", figure)
            page.close()


def _play(page: Page, board: Difficulty, game: int) -> list[list[float]]:
    dice, space = Random(game), space_of(board)
    secret, times = space.nth(space.everything, dice.randrange(board.size)), []
    clues: list[Clue] = []
    page.evaluate("route => location.hash = route", f"#/{analysis_route(board, ())}")
    page.wait_for_selector(f".analysis[style$=':{board.slots}'] {IDLE}:not(:has(#row-0))")
    while space.fitting(clues).bit_count() > 1:
        codes = space.fitting(clues if game % 2 else [])
        guess = space.nth(codes, dice.randrange(codes.bit_count()))
        clues.append((guess, score(secret, guess)))
        for key in *numbers(guess), "Enter", *map(str, clues[-1][1]):
            page.keyboard.press(key)
        times.append(page.evaluate(_SEND, len(clues) - 1))
        page.wait_for_selector(IDLE)
    return times
