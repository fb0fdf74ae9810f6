"""The four strategies that weigh every guess, each played against every code, beside NumPy.

The baseline is what a student would write with NumPy: a full table of scores, and `bincount` over
its rows at each position. Its time includes the table. Each run has a new process, so that no cache
is warm, and is timed in CPU seconds after its imports. Standard's figures are the best of five.

Target: no slower than NumPy on Standard.
"""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from numpy.typing import NDArray

from game.rules import DIFFICULTIES, Difficulty
from game.solver import STRATEGIES, evaluate
from tools.bench.harness import report

NAMES = "worst-case", "entropy", "expected-size", "most-parts"
RUNS = {"standard": 5, "hard": 1}
ROWS_AT_ONCE = 1_500  # of the table, to bound the memory on Hard

Ints = NDArray[np.intp]


def table_of_scores(board: Difficulty) -> NDArray[np.uint8]:
    codes = np.array([*board.codes()], np.uint8)
    copies = (codes[:, :, None] == np.arange(board.symbols)).sum(1, dtype=np.uint8)
    table = np.zeros((board.size, board.size), np.uint8)
    for slot in codes.T.copy():
        table += slot[:, None] == slot
    table *= board.slots + 1
    for symbol in copies.T.copy():
        table += np.minimum(symbol[:, None], symbol)
    return table


def baseline(board: Difficulty, name: str) -> int:
    table, scores = table_of_scores(board), (board.slots + 1) ** 2
    offsets, sizes = np.arange(board.size) * scores, np.arange(board.size + 1)
    weights = sizes * np.log2(np.maximum(sizes, 1))
    measures: dict[str, Callable[[Ints], NDArray[np.number]]] = {
        "worst-case": lambda parts: parts.max(1),
        "entropy": lambda parts: weights[parts].sum(1).round(6),
        "expected-size": lambda parts: (parts * parts).sum(1),
        "most-parts": lambda parts: -np.count_nonzero(parts, axis=1),
    }

    def total(left: Ints) -> int:
        if len(left) <= 2:
            return 2 * len(left) - 1
        parts = np.zeros(board.size * scores, np.intp)
        for start in range(0, len(left), ROWS_AT_ONCE):
            cells = table[left[start : start + ROWS_AT_ONCE]] + offsets
            parts += np.bincount(cells.ravel(), minlength=len(parts))
        measured = measures[name](parts.reshape(board.size, scores))
        best = measured == measured.min()
        fitting = left[best[left]]
        answers = table[fitting[0] if len(fitting) else best.argmax(), left]
        unsolved = (answer for answer in np.unique(answers) if answer != scores - 1)
        return len(left) + sum(total(left[answers == answer]) for answer in unsolved)

    return total(np.arange(board.size))


def ours(board: Difficulty, name: str) -> int:
    return evaluate(board, STRATEGIES[name]).total


def timed(play: Callable[[Difficulty, str], int], board: str, name: str) -> tuple[float, int]:
    start = time.process_time()
    total = play(DIFFICULTIES[board], name)
    return time.process_time() - start, total


def run() -> None:
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for board, runs in RUNS.items():
            for name in NAMES:
                pairs = [
                    [pool.submit(timed, play, board, name).result() for play in (ours, baseline)]
                    for _ in range(runs)
                ]
                (seconds, total), (theirs, their_total) = map(min, zip(*pairs, strict=True))
                if total != their_total:
                    sys.exit(f"{board}, {name}: {total} guesses, but NumPy's has {their_total}")
                report(
                    f"{board}, {name}: {total:,} guesses",
                    f"{seconds:.3f} s / {theirs:.3f} s = {seconds / theirs:.2f}",
                )
