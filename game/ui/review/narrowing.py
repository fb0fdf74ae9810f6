"""A chart of how the codes left fall, on a scale where each halving is the same step."""

from collections.abc import Sequence
from math import ceil, log

from htpy import Element

from game.words import number, t

svg, g, path, text = map(Element, ("svg", "g", "path", "text"))

# As wide as the narrowest phone's column, so that its text is never scaled down.
WIDTH, HEIGHT = 288, 140
TOP, RIGHT, BOTTOM, GAP, DIGIT_WIDTH = 8, 10, 26, 8, 7.6
LINE_HEIGHT = 15


def _share(count: int, total: int) -> float:
    return log(count) / log(total)


def fall_chart(total: int, yours: Sequence[int], solvers: Sequence[int]) -> Element:
    """Two lines from `total` down: the codes left after each of your guesses, and the solver's."""
    rows = max(len(yours), len(solvers))
    left = round(GAP + DIGIT_WIDTH * len(number(total)))

    def x(row: int) -> int:
        return round(left + (WIDTH - left - RIGHT) * row / rows)

    def y(count: int) -> int:
        return round(TOP + (HEIGHT - TOP - BOTTOM) * (1 - _share(count, total)))

    def line(name: str, counts: Sequence[int]) -> Element:
        points = [f"{x(row)} {y(count)}" for row, count in enumerate([total, *counts])]
        # A stroke of no length draws its cap alone, which makes a dot.
        dots = "".join(f"M{point}h0" for point in points[1:])
        return g(class_=name)[path(".line", d="M" + "L".join(points)), path(".dots", d=dots)]

    def told(counts: Sequence[int]) -> str:
        return "; ".join(map(number, counts))

    # Only the labels that have room.
    levels = [10**power for power in range(6) if y(10**power) - y(total) >= LINE_HEIGHT] + [total]
    every = ceil((len(str(rows)) + 1) * DIGIT_WIDTH * rows / (x(rows) - x(0)))
    return svg(
        ".fall-chart",
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        role="img",
        aria_label=t(
            "Codes left, from {total}. This game: {yours}. The solver: {solvers}.",
            total=total,
            yours=told(yours),
            solvers=told(solvers),
        ),
    )[
        path(".grid", d="".join(f"M{left} {y(level)}H{x(rows)}" for level in levels)),
        g(".levels")[(text(x=left - GAP, y=y(level) + 4)[number(level)] for level in levels)],
        g(".turns")[(text(x=x(row), y=HEIGHT - 4)[row] for row in range(every, rows + 1, every))],
        line("solvers", solvers),
        line("yours", yours),
    ]
