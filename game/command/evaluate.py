"""`codebreaker evaluate`: plays a strategy against every code of a board."""

import runpy
import shutil
import sys
import traceback
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import Never

from tqdm import tqdm

from game.rules import DIFFICULTIES
from game.saves.cracking import board_named
from game.solver.strategies.evaluation import BadStrategy, Evaluation, Strategy, evaluate
from game.solver.strategies.named import STRATEGIES

BAR = 40  # characters


def run(parser: ArgumentParser, arguments: Sequence[str]) -> int:
    boards = f"{', '.join(DIFFICULTIES)}, or slots and symbols as in 3x10 or 4x10-distinct"
    parser.add_argument(
        "strategy", metavar="STRATEGY", help=f"{', '.join(STRATEGIES)}, or file.py:function"
    )
    parser.add_argument(
        "--board", default="standard", metavar="NAME", help=f"{boards} (default: standard)"
    )
    given = parser.parse_args(arguments)
    if not (board := board_named(given.board.lower())):
        parser.error(f"there is no board {given.board}. There are {boards}")
    try:
        strategy = STRATEGIES.get(given.strategy) or _from_file(parser, given.strategy)
        with _progress_bar(board.size) as bar:
            result = evaluate(board, strategy, lambda cracked: bar.update())
    except BadStrategy as fault:
        print(fault, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except Exception:  # in the student's code
        traceback.print_exc()
        return 1
    print(_report(result))
    return 0


def _progress_bar(codes: int) -> "tqdm[Never]":
    """Only on a terminal. tqdm alone would draw nothing on one that reports no size."""
    columns, lines = shutil.get_terminal_size()
    return tqdm(
        total=codes, unit=" codes", disable=None, leave=False, ncols=columns - 1, nrows=lines
    )


def _from_file(parser: ArgumentParser, given: str) -> Strategy:
    file, _, name = given.rpartition(":")
    if not file:
        parser.error(f"STRATEGY is one of {', '.join(STRATEGIES)}, or file.py:function")
    if not (path := Path(file)).is_file():
        parser.error(f"there is no file {file}")
    sys.path.insert(0, str(path.resolve().parent))  # as `python file.py` would
    strategy: Strategy | None = runpy.run_path(file).get(name)
    if not callable(strategy):
        parser.error(f"{file} has no function {name}")
    return strategy


def _report(result: Evaluation) -> str:
    most = max(result.histogram.values())
    return "\n".join(
        [
            f"Total    {result.total}",
            f"Average  {result.average:.3f}",
            f"Longest  {result.longest}",
            "",
            "Guesses    Codes",
            *(
                f"{guesses:7} {codes:8}  {'#' * -(-BAR * codes // most)}"
                for guesses, codes in result.histogram.items()
            ),
        ]
    )
