"""What stands around the board while the player looks for a better guess."""

from htpy import Element, div, h2, li, p, small, span, ul

from game.solver.grading.grades import GradedRow
from game.solver.sets.split import Split
from game.ui.board.board import Board, Position, Remark
from game.ui.board.frame import board_frame
from game.ui.board.rows import sent_row
from game.ui.board.symbols import code_chips, legend
from game.ui.coach.panel import close_button, lit, panel
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, link, press
from game.ui.kit.words import as_sentence, sentences
from game.ui.puzzles.board_view import Edges, board_kind
from game.ui.review import words
from game.words import t


class GiveUpDrill(Action): ...


class NextDrill(Action): ...


class CloseVerdict(Action): ...


def unsolved(
    board: Board, title: str, edges: Edges, tried: GradedRow | None, weighing: bool
) -> Element:
    now = board.position()
    task = t("Find a good next guess.") if now.clues else t("Find a good first guess.")
    if len(now.clues) + 1 == now.difficulty.guesses:
        task = t("This is the last guess. Find one that could win.")
    rule = t("Symbols may repeat.") if now.difficulty.repeats else t("No symbol repeats.")
    return board.view(
        bar=bar(title, back="train", end=edges.badge),
        aids=[
            div(".puzzle-task")[
                p[sentences(task, rule)],
                press(t("Skip"), GiveUpDrill(), aria_describedby="aid-cost"),
            ],
            p("#aid-cost.caption")[edges.stakes],
        ],
        prompt=t("Grading your guess…") if weighing else legend(),
        remark=_remark(tried) if tried else None,
        kind=board_kind(now.clues),
    )


def verdict(row: GradedRow) -> str:
    return sentences(as_sentence(words.GRADES[row.grade]()), _why(row))


def _why(row: GradedRow) -> str:
    if row.ruled_out_by is None:
        return words.choice(row, evasive=False)
    unfit = as_sentence(t("Does not fit row {row}", row=row.ruled_out_by + 1))
    return sentences(unfit, words.choice(row, evasive=False))


def _remark(row: GradedRow) -> Remark:
    shown = panel(
        words.GRADES[row.grade](),
        p[_why(row)],
        [code_chips(row.played.guess), close_button(CloseVerdict())],
        testid="wrong-answer",
    )
    return Remark(shown, {} if row.ruled_out_by is None else lit([row.ruled_out_by]))


def heading(tried: GradedRow | None) -> str:
    return words.GRADES[tried.grade]() if tried else t("Skipped")


def over(
    title: str, edges: Edges, now: Position, tried: GradedRow | None, mistake: GradedRow
) -> Element:
    """`tried` is the guess that was good enough, unless the player gave up."""
    best = tried or mistake
    return board_frame(
        now.difficulty.slots,
        bar=bar(title, back="train", end=edges.badge),
        aids=None,
        rows=[
            (sent_row(i, clue) for i, clue in enumerate(now.clues)),
            li("#end", aria_hidden="true", data_follow=True),
        ],
        dock=div(".ending", data_testid="outcome", data_outcome="won" if tried else "lost")[
            h2(tabindex="-1", data_focus=True)[heading(tried)],
            ul(".compared")[
                _compared(t("Your guess now"), tried.played) if tried else None,
                best.cost > 0 and _compared(t("The best guess"), best.best),
                _compared(t("In your game"), mistake.played),
            ],
            edges.verdict and p(".note")[edges.verdict],
            div(".buttons")[
                press(edges.onward, NextDrill(), "onward primary"),
                link(t("Back"), "train", back=True),
            ],
        ],
        over=True,
        kind="puzzle",
    )


def _compared(name: str, split: Split) -> Element:
    if sum(split.sizes.values()) == 1:
        worth = t("The code") if split.could_win else t("cannot win")
    else:
        worth = words.leaves(split, evasive=False)
    return li[span(".card-text")[span[name], small[worth]], code_chips(split.guess)]
