"""How the player's guess splits the codes, beside the best one."""

from htpy import Element, Node, div, p, small, strong

from game.rules import Score
from game.solver.grading.grades import GradedRow
from game.solver.sets.split import Split
from game.ui.board.splits import split_chart
from game.ui.board.symbols import code_chips
from game.ui.review import words
from game.words import t, tc


def splits(row: GradedRow, *, evasive: bool) -> Node:
    """The player's guess, beside the best one if that is another."""
    if row.before == 1 or row.last:
        return (
            row.cost > 0
            and p(".split-name.best")[
                strong[t("The code") if row.before == 1 else t("This could win")],
                code_chips(row.best.guess),
            ]
        )
    longest = max(*row.played.sizes.values(), *row.best.sizes.values())

    def split(kind: str, name: str, split: Split, came: Score | None) -> Element:
        return div(class_=["split", kind])[
            p(".split-name")[
                strong[name], code_chips(split.guess), small[words.leaves(split, evasive=evasive)]
            ],
            split_chart(split.sizes, came=came, longest=longest),
        ]

    return div(".splits")[
        split("yours", tc("guess", "Played"), row.played, row.answer),
        row.cost > 0 and split("best", tc("guess", "Best"), row.best, None),
        p(".aside")[
            t("Each bar counts the codes that would give one answer. The real answer is filled.")
        ],
    ]
