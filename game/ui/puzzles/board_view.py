"""A puzzle's board: while it is being solved, and once it is over."""

from collections.abc import Sized
from typing import NamedTuple

from htpy import Element, Node, b, div, h2, li, p, span
from markupsafe import Markup

from game.rules import Code
from game.rules.solving import Solving
from game.ui.board.aids import analysis_link
from game.ui.board.board import Board
from game.ui.board.frame import board_frame
from game.ui.board.rows import sent_row
from game.ui.board.symbols import code_chips, legend
from game.ui.coach.actions import CloseWalk, OpenWalk
from game.ui.coach.nudger import nudge_button
from game.ui.coach.panel import close_button, lit
from game.ui.coach.walk import Walk
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, icon_button, loading, press
from game.ui.kit.words import sentences, signed
from game.ui.puzzles.finding import Finder
from game.ui.puzzles.wrong_answer import objection
from game.words import cached_words, t


class Skip(Action): ...


class NextPuzzle(Action): ...


class SharePuzzle(Action): ...


class Edges(NamedTuple):
    """What one kind of puzzle says: in the bar, before the answer, and after it."""

    stakes: str
    onward: str
    verdict: str = ""
    badge: Markup = Markup()
    note: Node = None
    banner: Node = None
    history: Node = None  # the player's earlier puzzles
    nudges: bool = True
    passing_on: Node = None  # buttons beside the way onward
    offer: Node = None  # the best thing to do instead


@cached_words(4)
def rating_badge(rating: int, change: int | None) -> Markup:
    return Markup(
        span(".puzzle-rating")[
            span(".unseen")[t("Your rating")],
            b(data_testid="puzzle-rating")[str(rating)],
            change is not None and span(class_="up" if change > 0 else "down")[signed(change)],
        ]
    )


def plain_badge(text: str) -> Markup:
    return Markup(span(".badge.plain")[text])


def waiting(title: str) -> Element:
    return frame(bar(title), loading(t("Setting up the puzzle…")))


def unsolved(board: Board, title: str, edges: Edges, solving: Solving) -> Element:
    against = objection(solving)
    return board.view(
        bar=_bar(title, edges.badge),
        aids=[
            _task(solving.puzzle.board.repeats, edges.nudges),
            p("#aid-cost.caption")[edges.stakes],
        ],
        status=edges.banner,
        history=edges.history,
        prompt=legend(),
        remark=against and against.remark,
        kind=board_kind(solving.puzzle.clues),
        stage=solving.text,
    )


def over(
    title: str, edges: Edges, solving: Solving, code: Code, walk: Walk | None, finder: Finder
) -> Element:
    solved, puzzle = solving.ending == "solved", solving.puzzle
    bright = not walk or walk.at_end
    onward = press(edges.onward, NextPuzzle(), "onward primary" if bright else "onward")
    follow = li("#end", aria_hidden="true", data_follow=f"{walk and walk.at} {finder.asking}")
    last: Node
    ending: Node
    if walk and finder.asking:
        lights = lit(walk.slide.step.rows)
        last, ending = [finder.notes(walk), follow], finder.question(walk)
    elif walk:
        lights = walk.lights
        last = [walk.at_end and _code_row(code), follow]
        # Step forward lies where Solution was, so that tapping on walks through it.
        ending = [
            finder.verdict(),
            walk.card([finder.switch(), close_button(CloseWalk())]),
            div(".buttons")[onward, walk.buttons()],
        ]
    else:
        lights, last = {}, _code_row(code, solved)
        ending = [
            h2(tabindex="-1", data_focus=True)[t("Solved") if solved else t("Skipped")],
            edges.verdict and p[edges.verdict],
            edges.note and div(".caption")[edges.note],
            edges.offer,
            div(".buttons")[
                onward,
                edges.passing_on,
                press(t("Solution"), OpenWalk(), "solver"),
                analysis_link(puzzle.board, puzzle.clues),
            ],
        ]
    rows = (sent_row(i, clue, light=lights.get(i)) for i, clue in enumerate(puzzle.clues))
    return board_frame(
        puzzle.board.slots,
        bar=_bar(title, edges.badge),
        aids=None,
        status=edges.banner,
        rows=[rows, last],
        under=walk and not finder.asking and walk.notes(),
        dock=[
            div(".ending", data_testid="outcome", data_outcome="won" if solved else "lost")[ending],
            not walk and edges.history and div(".history")[edges.history],
        ],
        lit=len(lights),
        over=True,
        kind=board_kind(solving.puzzle.clues),
        stage=solving.text,
    )


def board_kind(clues: Sized) -> str:
    return "puzzle tall" if len(clues) > 4 else "puzzle"


# What a key press does not change is cached as markup.


@cached_words()
def _task(repeats: bool, nudges: bool) -> Markup:
    rule = t("Symbols may repeat.") if repeats else t("No symbol repeats.")
    return Markup(
        div(".puzzle-task")[
            p[sentences(t("Find the one code that fits every row."), rule)],
            nudges and nudge_button(aria_describedby="aid-cost"),
            press(t("Skip"), Skip(), aria_describedby="aid-cost"),
        ]
    )


@cached_words(4)
def _bar(title: str, badge: Markup) -> Markup:
    return Markup(bar(title, end=[badge, icon_button("share", t("Share"), SharePuzzle())]))


def _code_row(code: Code, solved: bool = True) -> Element:
    return li("#code", class_=["row answer", solved and "cracked"], data_follow=True)[
        span(".row-number", aria_hidden="true")["="], code_chips(code), span[t("The code")]
    ]
