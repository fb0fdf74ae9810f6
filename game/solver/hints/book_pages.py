"""The book's text, read from `generated/` on first import. `book` explains the lines."""

from pkgutil import get_data

from game.rules import DIFFICULTIES


def _page(name: str) -> str:
    # `get_data` asks the package's own loader, so it reads the page's zip as it does a folder.
    text = get_data("game.solver", f"generated/book-{name}.txt")
    assert text is not None
    return f"\n{text.decode()}"


# Every line follows a line break, the first one too, so that a search can match its start.
PAGES = {name: _page(name) for name in DIFFICULTIES}
