"""Searches every chapter and writes the book's pages, the same on every run."""

import argparse
from pathlib import Path

from game.rules import DIFFICULTIES
from game.rules.codes import spell
from tools.book.chapters import CHAPTERS

TARGET = Path(__file__).parents[2] / "game" / "solver" / "generated"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.book", description=__doc__)
    parser.add_argument("--out", type=Path, default=TARGET, help="the folder to write them in")
    out = parser.parse_args().out

    pages = dict.fromkeys(DIFFICULTIES, "")
    for chapter in CHAPTERS:
        total, lines = chapter.write()
        pages[chapter.difficulty] += "".join(f"{line}\n" for line in lines)
        opening = f"{chapter.difficulty} {spell(chapter.opening)}"
        print(f"{opening}: {total:,} guesses in all, {len(lines):,} lines", flush=True)
    out.mkdir(parents=True, exist_ok=True)
    for name, page in pages.items():
        (out / f"book-{name}.txt").write_text(page, encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
