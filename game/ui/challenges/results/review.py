"""The review of one cell of the table, replayed from its moves."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, div, h2, li, ol, section

from game.rules.challenges.items import Attempt
from game.rules.codes import first_contradicted
from game.rules.puzzle import Puzzle
from game.rules.solo import Moment
from game.saves.challenges.items import note_seen
from game.solver.reasoner import Step, solution
from game.ui.app.screen import Screen
from game.ui.board.rows import sent_row
from game.ui.board.symbols import code_chips
from game.ui.challenges import words
from game.ui.challenges.opened import OpenChallenge
from game.ui.challenges.results.worksheet_view import solution_code, worked_solution
from game.ui.kit.controls import bar, frame, group, loading
from game.ui.kit.words import rich
from game.ui.review.review import Review
from game.words import t


def cell_review(opened: OpenChallenge, line_number: str, number: int) -> Screen | None:
    lines = {str(n): line for n, line in enumerate(opened.table())}
    line, item, page = lines.get(line_number), opened.challenge.items[number], opened.page
    if not (line and (attempt := line.attempts[number]) and opened.may_see(number)):
        return None
    note_seen(page.device, item)
    name = words.named(line.person.name, own=line.own)
    if isinstance(item, Puzzle):
        return PuzzleReview(opened, item, attempt, name)
    game, now = item.new_game(), Moment(page.now(), page.today())
    for move in attempt.moves:
        game = game.guessed(move, now)
    game = replace(game, aided=attempt.assisted, seconds=attempt.seconds)
    return (
        Review(page, opened.route("table"), game, None if line.own else name) if game.over else None
    )


class PuzzleReview(Screen):
    """The rows, each answer that was given with the row that it breaks, and the solution."""

    def __init__(self, opened: OpenChallenge, puzzle: Puzzle, attempt: Attempt, name: Node) -> None:
        super().__init__(opened.page)
        self._puzzle, self._attempt, self._name = puzzle, attempt, name
        self._back = opened.route("table")
        self._solution: Node = loading()
        self.page.work(solution(puzzle.board, puzzle.clues), self._solved)

    def _solved(self, steps: Sequence[Step] | None) -> None:
        self._solution = worked_solution(self._puzzle, steps)

    def title(self) -> str:
        return t("Review")

    def view(self) -> Node:
        puzzle, told = self._puzzle, words.result(self._puzzle, self._attempt)
        answers = (
            li(data_testid="answer")[
                code_chips(move), _verdict(first_contradicted(move, puzzle.clues))
            ]
            for move in self._attempt.moves
        )
        content = [
            section(".greeting")[h2[rich("{name}: {result}", name=self._name, result=told)]],
            div(style=f"--slots:{puzzle.board.slots}")[
                ol(".rows", aria_label=t("Rows"))[
                    (sent_row(*row) for row in enumerate(puzzle.clues))
                ]
            ],
            bool(self._attempt.moves) and group(t("Answers given"), ol(".listing")[answers]),
            group(t("Solution"), solution_code(puzzle), self._solution),
        ]
        return frame(bar(self.title(), back=self._back), content)


def _verdict(row: int | None) -> str:
    return t("Solved") if row is None else t("Does not fit row {row}", row=row + 1)
