"""The review's rows. Each has its grade, and the open one says why."""

from collections.abc import Sequence

from htpy import Element, Node, button, div, li, ol, p, small, span, strong
from markupsafe import Markup

from game.rules import Clue
from game.rules.solo import Game
from game.solver.grading.grades import ONE, GradedRow, Hundredths
from game.solver.hints.line import HintedRow
from game.ui.board.rows import row_number
from game.ui.board.symbols import code_chips, markers
from game.ui.kit.actions import Action
from game.ui.review import words
from game.ui.review.splits import splits
from game.words import cached_words, t


class OpenRow(Action):
    row: int


def verdicts(game: Game, rows: Sequence[GradedRow], opened: int | None, story: Node) -> Element:
    """`rows` are those graded so far. The row that is `opened` shows the `story`."""
    return ol(".verdicts", aria_label=t("Row by row"), style=f"--rows:{len(game.clues)}")[
        (
            li(
                class_=["verdict", row.grade.value],
                style=f"--row:{n}",
                data_testid="verdict",
                data_grade=row.grade.value,
                data_cost=f"{row.cost / ONE:.2f}",
            )[_graded(n, row, n == opened), n == opened and story]
            for n, row in enumerate(rows)
        ),
        (
            li(".verdict.waiting", style=f"--row:{n}")[_waiting(n, clue)]
            for n, clue in enumerate(game.clues)
            if n >= len(rows)
        ),
    ]


@cached_words(64)
def _graded(n: int, row: GradedRow, opened: bool) -> Markup:
    grade: Node = [
        strong[words.GRADES[row.grade]()],
        " ",
        small[words.codes_left(row.after, won=row.won)],
    ]
    return Markup(
        button(
            ".played",
            type="button",
            data_action=OpenRow(n).wire,
            aria_expanded="true" if opened else "false",
        )[_played(n, (row.played.guess, row.answer), grade)]
    )


@cached_words(32)
def _waiting(n: int, clue: Clue) -> Markup:
    return Markup(div(".played")[_played(n, clue, None)])


def _played(n: int, clue: Clue, outcome: Node) -> Node:
    guess, answer = clue
    return row_number(n), code_chips(guess), span(".grade")[outcome], markers(answer, len(guess))


def story(
    n: int, row: GradedRow, luck: Hundredths | None, reasons: Node, *, followed: bool
) -> Element:
    """Why a row has its grade. There is no `luck` against an evasive code."""
    evasive = luck is None
    fortune = None if luck is None else words.fortune(row, luck)
    return div(".story", id=f"story-{n}", data_testid="story")[
        div(".story-lead", data_follow=str(n) if followed else None)[
            p(".story-title", aria_hidden="true")[
                t("Row {row}", row=n + 1), strong[words.GRADES[row.grade]()]
            ],
            p(data_testid="choice")[words.choice(row, evasive=evasive)],
        ],
        splits(row, evasive=evasive),
        fortune and p(data_testid="luck")[fortune],
        reasons,
    ]


def solver_rows(steps: Sequence[HintedRow]) -> Element:
    return ol(".solver-rows")[
        (
            li(".played", data_testid="solver-row", data_follow=n)[
                _played(
                    n, (step.guess, step.answer), small[words.codes_left(step.after, won=step.won)]
                )
            ]
            for n, step in enumerate(steps)
        )
    ]
