"""Searches every chapter and writes game/solver/book_pages.py, the same on every run."""

import argparse
from pathlib import Path

from game.rules import DIFFICULTIES
from game.solver.book import spell
from tools.book.chapters import CHAPTERS

TARGET = Path(__file__).parents[2] / "game" / "solver" / "book_pages.py"
HEADING = '"""Made by `python -m tools.book`: do not edit. `book` explains the lines."""\n'


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.book", description=__doc__)
    parser.add_argument("--out", type=Path, default=TARGET, help="where to write the module")
    out = parser.parse_args().out

    pages = dict.fromkeys(DIFFICULTIES, "")
    for chapter in CHAPTERS:
        total, lines = chapter.write()
        pages[chapter.difficulty] += "".join(f"{line}\n" for line in lines)
        opening = f"{chapter.difficulty} {spell(chapter.opening)}"
        print(f"{opening}: {total:,} guesses in all, {len(lines):,} lines", flush=True)
    entries = "".join(f'    "{name}": """\n{page}""",\n' for name, page in pages.items())
    out.write_text(f"{HEADING}\nPAGES = {{\n{entries}}}\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
