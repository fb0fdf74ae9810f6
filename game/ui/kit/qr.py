"""A QR code as SVG."""

from itertools import groupby

from markupsafe import Markup
from segno.encoder import encode

from game.words import cached_words, t

QUIET_ZONE = 4


@cached_words(1)
def qr_code(text: str) -> Markup:
    """Black on white in every theme, which is what cameras expect."""
    matrix = encode(text, micro=False).matrix  # type: ignore[no-untyped-call]
    strokes = []
    for y, row in enumerate(matrix, QUIET_ZONE):
        x = QUIET_ZONE
        for dark, modules in groupby(row):
            length = len(list(modules))
            if dark:
                strokes.append(f"M{x} {y}.5h{length}")
            x += length
    return Markup(
        '<svg class="qr" viewBox="0 0 {0} {0}" shape-rendering="crispEdges" role="img" '
        'aria-label="{2}"><path fill="#fff" d="M0 0h{0}v{0}H0z"/>'
        '<path stroke="#000" d="{1}"/></svg>'
    ).format(len(matrix) + 2 * QUIET_ZONE, "".join(strokes), t("QR code of the invitation link"))
