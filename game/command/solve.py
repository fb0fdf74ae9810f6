"""`codebreaker solve`: the analysis board's reasoning, for rows in a file."""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from game.rules.cracking import Cracking
from game.rules.difficulty import SYMBOLS
from game.solver.analysis.reading import MOST_CHARACTERS, Reading, Unreadable, read_rows
from game.solver.hints.advice import hint
from game.solver.sets.lens import count
from game.solver.wording.plain import plain_clash, plain_steps

NONE_FITS, UNREADABLE = 1, 2


def run(parser: ArgumentParser, arguments: Sequence[str]) -> int:
    parser.add_argument(
        "file",
        nargs="?",
        default="-",
        metavar="FILE",
        help="a row on each line, such as 1122 1 0 (default: standard input)",
    )
    parser.add_argument(
        "--symbols",
        type=int,
        choices=SYMBOLS,
        metavar="N",
        help="how many the board has, from 2 to 10 (default: inferred from the rows)",
    )
    parser.add_argument("--no-repeats", action="store_true", help="no code has a symbol twice")
    given = parser.parse_args(arguments)
    try:
        reading = read_rows(_text(given.file), given.symbols, repeats=not given.no_repeats)
    except Unreadable as fault:
        print(fault, file=sys.stderr)
        return UNREADABLE
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows has no minus sign
    print(_how_read(reading), file=sys.stderr)
    return _solve(reading.position)


def _text(name: str) -> str:
    try:
        source = sys.stdin.buffer if name == "-" else Path(name).open("rb")  # noqa: SIM115
        with TextIOWrapper(source, encoding="utf-8-sig") as file:
            return file.read(MOST_CHARACTERS + 1)
    except OSError as error:
        raise Unreadable(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Unreadable("The rows are not UTF-8 text. Save them as UTF-8.") from None


def _how_read(reading: Reading) -> str:
    position, board = reading.position, reading.position.difficulty
    digits = f"the digits {position.digit(0)} to {position.digit(board.symbols - 1)}"
    repeats = "repeats allowed" if board.repeats else "no repeats"
    lines = ", ".join(map(str, reading.left_out))
    left_out = f" Lines left out, as they hold no row: {lines}." if lines else ""
    return f"The board has {board.slots} slots and {digits}, {repeats}.{left_out}"


def _solve(position: Cracking) -> int:
    def name(symbol: int) -> str:
        return f"[{position.digit(symbol)}]"

    board, clues = position.difficulty, position.clues
    if not (left := count(board, clues)):
        print(plain_clash(board, clues, name))
        print("No code fits these rows.")
        return NONE_FITS
    for step in plain_steps(board, clues, name):
        print(step)
    guess = "".join(str(position.digit(symbol)) for symbol in hint(board, clues))
    print(guess if left == 1 else f"{left} codes are left. A good guess is {guess}")
    return 0
