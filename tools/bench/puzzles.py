"""Puzzles: their variety, how ratings settle, and the wait for the next one.

Variety: 1,000 seeds for each tier on Standard. Two puzzles are the same if renaming symbols and
reordering slots and rows turns one into the other.

Settling: each simulated solver gets 40 puzzles as a player would. It solves those that need nothing
above its level, but slips on one in ten, and never guesses one right.

The wait: in Chromium, from the click on Next until the frame after the new rows are in the page.
Each puzzle is skipped after 0.6 seconds, and Next follows 0.4 later, which is far quicker
than anyone solves them. Stored results set the rating before each group, so that every tier is met.

Target: 200 distinct in tier 1 and 900 in the others; 200 points between levels; a wait of 100 ms.
"""

from collections.abc import Sequence
from itertools import pairwise, permutations
from random import Random
from statistics import median

from game.jobs import finish
from game.rules import DIFFICULTIES, Clue
from game.rules.puzzle_rating import PuzzleProgress, PuzzleResult
from game.saves.puzzles import SHEETS, Sheet
from game.solver import deduce, puzzle
from game.solver.puzzles.stock import Stock
from game.solver.puzzles.tiers import TIERS
from game.solver.reasoner import LEVELS, StepLevel
from tools.bench.harness import open_game, percentile, report, site_in_chromium

SEEDS, SOLVERS, PUZZLES, SLIPS = 1000, 5, 40, 0.1
RATINGS, NEXTS = (500, 800, 1150, 1600, 2300), 20

NEXT_PUZZLE = """async () => {
    const pause = ms => new Promise(done => setTimeout(done, ms));
    const frame = () => new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    await pause(600);
    document.querySelector(".puzzle-task > :last-child").click();
    await pause(400);
    const start = performance.now();
    document.querySelector(".onward").click();
    const ready = !!document.querySelector("#draft");
    while (!document.querySelector("#draft")) await pause(0);
    await frame();
    return [performance.now() - start, ready];
}"""


def pattern(clues: Sequence[Clue]) -> object:
    """The same for puzzles that differ only in names and order: a symbol is the places it has."""
    answers = sorted(answer for _, answer in clues)
    return tuple(answers), min(
        tuple(sorted(_places([[guess[slot] for slot in slots] for guess, _ in rows])))
        for rows in permutations(clues)
        if [answer for _, answer in rows] == answers
        for slots in permutations(range(len(clues[0][0])))
    )


def _places(rows: list[list[int]]) -> list[tuple[int, ...]]:
    cells = [symbol for row in rows for symbol in row]
    return [tuple(i for i, s in enumerate(cells) if s == symbol) for symbol in set(cells)]


def settled(level: StepLevel, random: Random) -> int:
    progress, stock = PuzzleProgress(), Stock(random)
    for n in range(PUZZLES):
        made = finish(stock.dealing(progress))
        steps = deduce(made.puzzle.board, made.puzzle.clues)
        able = all(LEVELS.index(step.level) <= LEVELS.index(level) for step in steps)
        solved = able and random.random() >= SLIPS
        progress.add(made.dealt().result(n)._replace(solved=solved))
        finish(stock.filling(progress))
    return progress.rating


def variety() -> None:
    for tier in TIERS:
        made = (puzzle(DIFFICULTIES["standard"], tier, str(seed)) for seed in range(SEEDS))
        distinct = len({pattern(clues) for clues in made})
        report(f"Distinct among {SEEDS:,} of tier {tier}", str(distinct))


def settling() -> None:
    middles = []
    for level in LEVELS:
        ratings = sorted(settled(level, Random(seed)) for seed in range(SOLVERS))
        middles.append(median(ratings))
        spread = f"{middles[-1]:.0f} ({ratings[0]} to {ratings[-1]})"
        report(f"Rating after {PUZZLES} puzzles, up to {level}: median", spread)
    report("Least gap between levels", f"{min(b - a for a, b in pairwise(middles)):.0f}")


def results_reaching(rating: int) -> str:
    progress = PuzzleProgress()
    while abs(progress.rating - rating) > 20:
        n = len(progress.results)
        progress.add(PuzzleResult(n, f"46r-{n:06}", progress.rating, progress.rating < rating, ""))
    return SHEETS.format.dumps(Sheet(tuple(progress.results.values())))


def waiting() -> None:
    turns = []
    with site_in_chromium() as (browser, host):
        for rating in RATINGS:
            page = open_game(browser, f"{host.url}#/help")
            page.evaluate(
                "([key, text]) => { localStorage[loader.storagePrefix + key] = text }",
                [(SHEETS / 0).key, results_reaching(rating)],
            )
            page.goto(f"{host.url}#/puzzles")
            page.wait_for_selector("#draft")
            turns += [page.evaluate(NEXT_PUZZLE) for _ in range(NEXTS)]
            page.close()
    waits, ready = zip(*turns, strict=True)
    report("Next puzzle was made ahead", f"{sum(ready)} of {len(ready)}")
    figure = f"{median(waits):.0f} / {percentile(waits, 99):.0f} ms"
    report("Next to the puzzle on screen, median / 99th", figure)


def run() -> None:
    waiting()
    settling()
    variety()
