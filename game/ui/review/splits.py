"""How a guess splits the codes: a bar with a block for each answer, as wide as its codes."""

from htpy import Element, Node, div, p, small, span, strong

from game.rules import Score
from game.solver.review.grades import GradedRow, Split
from game.ui.board.symbols import code_chips
from game.ui.review import words
from game.words import listed, number, t, tc

# The digits that fit across a bar on the narrowest phone.
DIGITS = 30


def splits(row: GradedRow, *, evasive: bool) -> Node:
    """The player's guess, over the best one if that is another."""
    if row.before == 1 or row.last:
        return (
            row.cost > 0
            and p(".split-name.best")[
                strong[t("The code") if row.before == 1 else t("This could win")],
                code_chips(row.best.guess),
            ]
        )
    return div(".splits")[
        _split("yours", tc("guess", "Yours"), row.played, row.answer, evasive),
        row.cost > 0 and _split("best", tc("guess", "Best"), row.best, None, evasive),
        p(".aside")[
            t("Each block counts the codes that would give one answer. You got the filled one.")
        ],
    ]


def _split(kind: str, name: str, split: Split, came: Score | None, evasive: bool) -> Element:
    total = sum(split.sizes.values())
    blocks = sorted(split.sizes.items(), key=lambda block: (-block[1], block[0]))
    sizes = listed(number(size) for _, size in blocks)
    return div(class_=["split", kind])[
        p(".split-name")[
            strong[name], code_chips(split.guess), small[words.leaves(split, evasive=evasive)]
        ],
        div(".blocks", role="img", aria_label=t("Codes for each answer: {sizes}", sizes=sizes))[
            (
                span(class_=answer == came and "came", style=f"flex-grow:{size}")[
                    len(label := number(size)) + 1 <= DIGITS * size / total and label
                ]
                for answer, size in blocks
            )
        ],
    ]
