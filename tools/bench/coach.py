"""The solver's speed in Chromium, on Expert unless a line says otherwise.

Each part has a new page, and starts once the game has finished storing itself for offline play.

Lens      `look` (count and sample) beside keeping each code that `score` finds to fit, over seeded
          games of one to four rows, each at its best of several runs. The worst ratio is given.
Input     From a real key event's time stamp to just after the next frame is drawn, with the Lens
          on. That includes waiting for the frame, up to 17 ms at 60 Hz, so the time until the
          page's own work is done is given too.
Hint      From the tap to the drawn row for a page's first hint, which loads the book. Then the
          search alone: after each opening pattern and each of its answers, and in seeded games
          that leave the book with two random guesses.
Review    From the change of address to the first drawn grade, and to the drawn summary with every
          grade. The games are seeded. In every other one each guess is random, so the allowance is
          used up; in the rest each guess fits. The first also imports the screen.
Tasks     The longest task on the page's main thread, from Chromium's trace of those reviews and
          of the first hint.

Target: the Lens 100 times faster; a key 16 ms, Submit 50, a hint 150, a review 100 to its first row
and 500 in all; on the largest board 1,000 for a hint or a review; no task over 50.
"""

import json
from datetime import date
from random import Random
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from game.rules import DIFFICULTIES, Clue, Code, Difficulty, score
from game.rules.solo import Game, Moment
from game.saves.games import GAME
from game.solver.sets.space import space_of
from game.ui.board.symbols import numbers
from tools.bench.harness import (
    UNTIL_DRAWN,
    longest_task,
    open_game,
    percentile,
    report,
    run_python,
    site_in_chromium,
)
from tools.book.chapters import openings

EXPERT = DIFFICULTIES["expert"]
LARGEST = Difficulty(slots=6, symbols=10, repeats=True, guesses=10)

_TIMERS = """
import json
from time import perf_counter
from game.rules import Difficulty, score
from game.solver import hint
from game.solver.sets.lens import look

def score_every_code(shape, clues):
    return [c for c in shape.codes() if all(score(c, g) == got for g, got in clues)]

def times(work, shape, games, repeats):
    def ms(clues):
        start = perf_counter()
        for _ in range(repeats):
            work(shape, clues)
        return (perf_counter() - start) * 1000 / repeats
    return json.dumps([ms(clues) for clues in games])
"""


def run() -> None:
    with site_in_chromium() as (browser, host):
        for measure in _lens, _input, _hints, _reviews:
            page = open_game(browser, f"{host.url}#/solo/expert")
            page.evaluate("navigator.serviceWorker.ready.then(() => {})")
            page.evaluate(UNTIL_DRAWN)
            measure(browser, page, Random(1))
            page.close()


def _lens(_: Browser, page: Page, random: Random) -> None:
    games = [_random_clues(EXPERT, rows, random) for rows in (1, 2, 3, 4)]
    lens, plain = (
        list(map(min, *(_times(page, work, EXPERT, games, repeats) for _ in range(runs))))
        for work, repeats, runs in (("look", 5, 40), ("score_every_code", 1, 3))
    )
    ratio = min(slow / fast for slow, fast in zip(plain, lens, strict=True))
    report("Lens / scoring every code, median", f"{median(lens):.2f} / {median(plain):.0f} ms")
    report("Lens, times faster", f"{ratio:.0f}")


def _input(_: Browser, page: Page, random: Random) -> None:
    keys, submits = [], []

    def press(key: str) -> Any:
        # Landing anywhere between two frames, as a finger does.
        page.wait_for_timeout(random.uniform(30, 47))
        page.keyboard.press(key)
        return page.evaluate("lastKey")

    for _game in range(6):
        page.get_by_role("button", name="Candidate Lens").click()
        for _row in range(EXPERT.guesses - 1):
            keys += [press(key) for key in numbers(_random_code(EXPERT, random))]
            submits.append(press("Enter"))
        page.get_by_role("button", name="New code").click()
        page.get_by_role("button", name="Start over").click()
    for name, samples in ("Key press to painted row", keys), ("Submit to painted count", submits):
        handled, painted = zip(*samples, strict=True)
        report(f"{name}, median / 95th", _spread(painted))
        report("  of which before the wait for a frame", _spread(handled))


def _hints(browser: Browser, page: Page, random: Random) -> None:
    with longest_task(browser, page):
        first = page.get_by_role("button", name="Hint").evaluate(
            "button => until('#draft .filled', () => button.click())"
        )
        report("First hint, tap to painted row", f"{first:.0f} ms")
    space = space_of(EXPERT)
    after_opening = [
        [(opening[::-1], answer)]
        for opening in openings(EXPERT)
        for answer in space.partition(space.everything, opening)
    ]
    beyond = [_random_clues(EXPERT, 2, random) for _ in range(100)]
    largest = [_random_clues(LARGEST, rows % 5, random) for rows in range(15)]
    for name, shape, games in (
        (f"of {len(after_opening)} openings and answers", EXPERT, after_opening),
        (f"of {len(beyond)} beyond the book", EXPERT, beyond),
        (f"of {len(largest)} on 6 slots and 10 symbols", LARGEST, largest),
    ):
        report(f"Slowest hint {name}", f"{max(_times(page, 'hint', shape, games)):.0f} ms")


def _reviews(browser: Browser, page: Page, random: Random) -> None:
    for name, key, shape, games in (
        ("review", "solo/expert", EXPERT, 10),
        ("review, 6 by 10", "solo/custom", LARGEST, 4),
    ):
        with longest_task(browser, page):
            firsts, wholes = zip(
                *(
                    _review(page, key, _game(shape, random, fitting=n % 2 == 1))
                    for n in range(games)
                ),
                strict=True,
            )
            for part, times in ("First row of a", firsts), ("Whole", wholes):
                figure = f"{median(times):.0f} / {max(times):.0f} ms"
                report(f"{part} {name}, median / slowest", figure)


def _game(shape: Difficulty, random: Random, *, fitting: bool) -> Game:
    game, space = Game.new(shape, "bench", _random_code(shape, random)), space_of(shape)
    while not game.over:
        codes = space.fitting(game.clues if fitting else [])
        guess = space.nth(codes, random.randrange(codes.bit_count()))
        game = game.guessed(guess, Moment(0, date(2027, 1, 1)))
    return game


def _review(page: Page, key: str, game: Game) -> list[float]:
    page.evaluate("until('[href$=daily]', () => location.hash = '#/')")
    page.evaluate(
        "([key, text]) => localStorage.setItem(loader.storagePrefix + key, text)",
        [key, GAME.dumps(game)],
    )
    took: list[float] = page.evaluate(
        """hash => Promise.all([
            until("[data-testid=verdict]", () => {}),
            until("[data-testid=review-summary]", () => location.hash = hash),
        ])""",
        f"#/review/{key}",
    )
    page.get_by_test_id("beside-solver").wait_for()
    return took


def _times(
    page: Page, work: str, shape: Difficulty, games: list[list[Clue]], repeats: int = 1
) -> list[float]:
    source = f"{_TIMERS}times({work}, {shape!r}, {games!r}, {repeats})"
    times: list[float] = json.loads(str(run_python(page, source)))
    return times


def _random_code(shape: Difficulty, random: Random) -> Code:
    return tuple(random.choices(range(shape.symbols), k=shape.slots))


def _random_clues(shape: Difficulty, rows: int, random: Random) -> list[Clue]:
    secret, *guesses = (_random_code(shape, random) for _ in range(rows + 1))
    return [(guess, score(secret, guess)) for guess in guesses]


def _spread(times: tuple[float, ...]) -> str:
    return f"{median(times):.1f} / {percentile(times, 95):.1f} ms"
