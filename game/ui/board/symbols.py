"""Solo's symbols and markers. Each symbol has a colour, a shape, a number and a spoken name."""

from collections.abc import Iterable
from typing import Literal, cast

from htpy import Element, b, span
from markupsafe import Markup, escape

from game.jobs import Job, T
from game.rules import Clue, Code, Score
from game.rules.codes import digit_of
from game.ui.kit.words import rich
from game.words import Phrase, cached_words, forget_cached_words, listed, t, tc, tn

MarkerKind = Literal["exact", "color"]
KINDS: tuple[MarkerKind, ...] = "exact", "color"

# The name, the outline on a 40-unit grid, and the baseline that centres the number in it.
SHAPES = (
    (Phrase("red circle"), "M20 3a17 17 0 100 34 17 17 0 000-34", 27),
    (Phrase("cyan square"), "M5 5h30v30H5z", 27),
    (Phrase("yellow triangle"), "M20 3l18 33H2z", 32),
    (Phrase("purple diamond"), "M20 2l18 18-18 18L2 20z", 27),
    (Phrase("green hexagon"), "M11 4h18l9 16-9 16H11L2 20z", 27),
    (Phrase("orange cross"), "M13 3h14v10h10v14H27v10H13V27H3V13h10z", 27),
    (Phrase("pink star"), "M20 2l6.5 10.5 12 3-8 9.5 1 12.5L20 33 8.5 37.5l1-12.5-8-9.5 12-3z", 28),
    (Phrase("silver drop"), "M20 2c7 8 14.5 13 14.5 22a14.5 14 0 01-29 0C5.5 15 13 10 20 2z", 30),
    (Phrase("blue shield"), "M5 4h30v16c0 9-7 14-15 18C12 34 5 29 5 20z", 26),
    (Phrase("brown arch"), "M4 36V20a16 16 0 0132 0v16z", 29),
)
DIGIT = "M9 3h22a5 5 0 015 5v24a5 5 0 01-5 5H9a5 5 0 01-5-5V8a5 5 0 015-5z", 29


_lowest: int | None = None


def draw_symbols(lowest: int | None) -> None:
    """From now on as digits from `lowest`, or with None as shapes.

    Like the language, this holds for everything that is drawn or spoken. Only the analysis board
    changes it, for as long as it is open.
    """
    global _lowest
    if lowest != _lowest:
        _lowest = lowest
        forget_cached_words()


def in_shapes(job: Job[T]) -> Job[T]:
    """For a job that draws another screen behind the one on show."""
    while True:
        shown = _lowest
        draw_symbols(None)
        try:
            next(job)
        except StopIteration as done:
            return cast("T", done.value)
        finally:
            draw_symbols(shown)
        yield


def number(symbol: int) -> int:
    """The number on a symbol and its key."""
    return digit_of(symbol, _lowest)


def symbol_for(digit: int) -> int:
    return (digit - number(0)) % 10


def numbers(slots: Iterable[int | None]) -> str:
    """`numbers((0, None, 2, None)) == "1_3"`"""
    return "".join("_" if s is None else str(number(s)) for s in slots).rstrip("_")


@cached_words()
def symbol_name(symbol: int) -> str:
    return f"{number(symbol)} {SHAPES[symbol][0]()}" if _lowest is None else str(number(symbol))


def code_name(code: Code) -> str:
    return listed(map(symbol_name, code), "comma")


def count_name(kind: MarkerKind, count: int) -> str:
    if kind == "exact":
        return tn("{count} Exact", "{count} Exact", count)
    return tn("{count} Color", "{count} Color", count)


def score_name(score: Score) -> str:
    return listed(map(count_name, KINDS, score), "comma")


def spoken_row(index: int, clue: Clue) -> str:
    code, score = code_name(clue[0]), score_name(clue[1])
    return t("Guess {number}: {code}. {score}.", number=index + 1, code=code, score=score)


@cached_words()
def chip(symbol: int, kind: str = "") -> Markup:
    """One symbol, hidden from screen readers. It is as wide as `--chip`."""
    outline, baseline = SHAPES[symbol][1:] if _lowest is None else DIGIT
    classes = f"chip {f's{symbol}' if _lowest is None else 'digit-chip'} {kind}".strip()
    return Markup(
        f'<svg class="{classes}" viewBox="0 0 40 40" aria-hidden="true"><path d="{outline}"/>'
        f'<text x="20" y="{baseline}">{number(symbol)}</text></svg>'
    )


@cached_words(256)
def code_chips(code: Code) -> Markup:
    chips = Markup().join(map(chip, code))
    return Markup('<span class="code" role="img" aria-label="{}">{}</span>').format(
        code_name(code), chips
    )


def marker_letter(kind: MarkerKind) -> str:
    # Translators: the first letters of Exact and Color, or two other signs that differ.
    return tc("marker", "E") if kind == "exact" else tc("marker", "C")


def marker(kind: MarkerKind) -> Element:
    return span(f".marker.{kind}", translate="no")[marker_letter(kind)]


@cached_words()
def markers(score: Score, slots: int) -> Markup:
    """E first, then C, then blanks. In a line, they would seem to belong to the slots."""
    exact, color = score
    return Markup(
        span(
            ".markers",
            role="img",
            aria_label=score_name(score),
            style=f"--across:{(slots + 1) // 2}",
        )[
            [marker("exact")] * exact,
            [marker("color")] * color,
            [span(".marker")] * (slots - exact - color),
        ]
    )


@cached_words()
def drawn_score(score: Score) -> Markup:
    """For a sentence, where "4 Color" would be read as the symbol 4."""
    exact, color = score
    if not exact + color:
        return escape(t("no markers"))
    only = count_name("exact" if exact else "color", exact + color)
    return Markup(
        span(".score", role="img", aria_label=score_name(score) if exact and color else only)[
            [marker("exact")] * exact, [marker("color")] * color
        ]
    )


def meaning(kind: MarkerKind) -> Markup:
    if kind == "exact":
        return rich("<b>Exact</b>: right symbol, right slot", b=b)
    return rich("<b>Color</b>: right symbol, wrong slot", b=b)


@cached_words()
def legend() -> Markup:
    return Markup().join(span(".told")[marker(kind), span[meaning(kind)]] for kind in KINDS)


def spoken_win(guesses: int) -> str:
    return tn("Cracked in {count} guess.", "Cracked in {count} guesses.", guesses)


def cracked_in(guesses: int) -> str:
    return t("Cracked in {guesses}", guesses=guesses)
