"""The pages of a worksheet. Shapes are outlines with their numbers, so they need no colour."""

from collections.abc import Mapping, Sequence

from htpy import Element, div, h2, h3, header, li, ol, p, section, small, span
from markupsafe import Markup

from game.rules.challenges.challenge import Challenge
from game.rules.puzzle import Puzzle
from game.solver import hint
from game.solver.reasoner import Step
from game.solver.wording.marks import symbol
from game.solver.wording.plain import plain
from game.ui.board.symbols import code_chips, legend, markers, numbers
from game.ui.challenges import words
from game.ui.coach.drawing import shown
from game.ui.kit.qr import qr_code
from game.ui.kit.words import sentences
from game.words import number, t


def sheet(challenge: Challenge, puzzles: Mapping[int, Puzzle], address: str) -> Markup:
    instructions = sentences(
        t("Find the one code that fits every row."),
        t("The markers count symbols. They do not say which ones."),
        t("Cross out the small numbers as you rule them out."),
    )
    return Markup(
        section(".paper", data_testid="worksheet")[
            header[
                div(".stack")[
                    _heading(challenge),
                    p(".blanks")[span[t("Name")], span[t("Date")]],
                    p[instructions],
                    div(".legend")[legend()],
                ],
                div(".scan")[qr_code(address), small[t("Scan to play")]],
            ],
            div(".paper-puzzles")[(_puzzle(n, puzzle) for n, puzzle in puzzles.items())],
        ]
    )


def answers(
    challenge: Challenge,
    puzzles: Mapping[int, Puzzle],
    solutions: Mapping[int, Sequence[Step] | None],
) -> Markup:
    return Markup(
        section(".paper.answers", data_testid="answers")[
            header[_heading(challenge, t("Answers"))],
            ol(".paper-key")[
                (
                    li[t("Puzzle {number}", number=n + 1), solution_code(puzzle)]
                    for n, puzzle in puzzles.items()
                )
            ],
            div(".paper-answers")[
                (
                    section[
                        h3[t("Puzzle {number}", number=n + 1)],
                        worked_solution(puzzle, solutions[n]),
                    ]
                    for n, puzzle in puzzles.items()
                )
            ],
        ]
    )


def solution_code(puzzle: Puzzle) -> Markup:
    return code_chips(hint(puzzle.board, puzzle.clues))


def worked_solution(puzzle: Puzzle, steps: Sequence[Step] | None) -> Markup:
    if not steps:
        return Markup(p[t("The coach cannot explain this puzzle in steps.")])
    told = (plain(step, puzzle.clues, symbol).splitlines() for step in steps)
    return Markup(ol(".worked-steps")[(li[[p[shown(line)] for line in lines]] for lines in told)])


def _heading(challenge: Challenge, part: str = "") -> Element:
    name = challenge.sender.name
    return div[
        h2[
            part and f"{part} · ",
            words.quoted(challenge.title) if challenge.title else t("Puzzles"),
        ],
        small[span(translate="no")["Code Breaker"], name and [" · ", words.quoted(name)]],
    ]


def _puzzle(index: int, puzzle: Puzzle) -> Element:
    board = puzzle.board
    rule = t("Symbols may repeat.") if board.repeats else t("No symbol repeats.")
    symbols = numbers(range(board.symbols))
    return section(".paper-puzzle", style=f"--slots:{board.slots}")[
        h3[t("Puzzle {number}", number=index + 1)],
        small[sentences(t("Symbols: {symbols}.", symbols=" ".join(symbols)), rule)],
        ol[
            (
                li[span[number(row)], code_chips(guess), markers(got, board.slots)]
                for row, (guess, got) in enumerate(puzzle.clues, 1)
            ),
            li(aria_hidden="true")[span["="], span(".code.boxes")[[span] * board.slots]],
            # To cross out, as the notes on a screen.
            li(aria_hidden="true")[
                span,
                span(".code.scratch")[
                    [span[(span[sign] for sign in symbols)] for _ in range(board.slots)]
                ],
            ],
        ],
    ]
