"""The review: how the game adds up, then each row. Words come first, and numbers after."""

from collections.abc import Sequence

from htpy import Element, Node, div, h2, p, section, small, span, strong
from markupsafe import Markup

from game.rules import Difficulty
from game.rules.puzzle import Puzzle
from game.rules.records import Records
from game.rules.solo import Game
from game.saves.games import CHALLENGE, DAILY
from game.saves.previews import board_name
from game.solver.grading.grades import ONE, GradedGame, Hundredths
from game.solver.hints.line import HintedRow
from game.solver.sets.groups import EXACT
from game.ui.board.aids import purity_badge
from game.ui.board.symbols import code_chips, cracked_in
from game.ui.kit.actions import Action
from game.ui.kit.charts import histogram
from game.ui.kit.controls import bar, dead_end, dock, frame, group, link, loading, press
from game.ui.kit.words import clock, rich, sentences
from game.ui.review import words
from game.ui.review.narrowing import fall_chart
from game.ui.review.rows_view import solver_rows
from game.ui.solo.extra_rules import rule_names
from game.words import cached_words, facts, number, t, tn


class PlayLine(Action): ...


def nothing_to_review(key: str) -> Node:
    return dead_end(
        t("Review"),
        t("There is no finished game here. A review opens when a game ends."),
        link(t("Go to the game"), key, "primary"),
        link(t("Your games"), "games"),
    )


def no_longer_kept() -> Node:
    return dead_end(
        t("Review"),
        t("This game is not kept on this device."),
        link(t("Your games"), "games", "primary"),
    )


def review(
    key: str,
    game: Game,
    graded: GradedGame | None,
    rows: Node,
    more: Node,
    player: Node,
    offer: Node,
) -> Node:
    """`graded` and `more` are None until they are ready."""
    slots = game.difficulty.slots
    return frame(
        bar([t("Review"), player and small[player]], back=key, end=purity_badge(game.assisted)),
        div(".review", style=f"--slots:{slots}")[
            div(".review-top")[
                div[
                    _head(key, game),
                    p(".review-summary", data_testid="review-summary")[words.summary(game, graded)]
                    if graded
                    else div(".review-summary")[loading(t("Reviewing…"))],
                ],
                _sum(game, graded) if graded else div(".sum"),
            ],
            rows,
            _missed(game, graded) if graded else None,
            more,
        ],
        dock(
            offer,
            div(".buttons")[
                press(t("Show solver’s game"), PlayLine(), "solver", disabled=more is None),
                link(t("Done"), key, "primary", back=True),
            ],
        ),
        kind="wide",
    )


def _head(key: str, game: Game) -> Element:
    return section(class_=["review-head", "won" if game.won else "lost"])[
        div[
            h2[cracked_in(len(game.clues)) if game.won else t("Not cracked")],
            small[facts(_kind(key, game.difficulty), rule_names(game), clock(game.seconds or 0))],
        ],
        code_chips(game.secret),
    ]


def _kind(key: str, difficulty: Difficulty) -> str:
    if key.startswith((DAILY, CHALLENGE)):
        return t("Daily") if key.startswith(DAILY) else t("Challenge")
    return board_name(difficulty)


def _sum(game: Game, graded: GradedGame) -> Element:
    exact, luck, used = graded.rows[0].exact, sum(graded.lucks), len(game.clues)

    def term(kind: str, guesses: Hundredths, name: str, about: bool = not exact) -> Element:
        whole = game.evasive or (kind == "total" and game.won)
        shown = number(guesses // ONE) if whole else words.figure(guesses)
        return span(class_=["term", kind])[
            small[about and t("about")], " ", strong[shown], " ", small[name], " "
        ]

    def sign(text: str) -> Element:
        return span(".sign")[text, " "]

    luck_name = t("good luck") if luck < 0 else t("bad luck") if luck else t("luck")
    return p(".sum", data_testid="review-sum")[
        term("par", graded.par, t("best play")),
        any(not row.hinted for row in graded.rows)
        and [sign("+"), term("cost", graded.own_cost, t("choices"))],
        bool(by_hints := graded.cost - graded.own_cost)
        and [sign("+"), term("par", by_hints, t("hints"))],
        not game.evasive and [sign("−" if luck < 0 else "+"), term("luck", luck, luck_name)],
        sign("="),
        # Translators: a label under the number of guesses, which is not part of it.
        term("total", graded.total, tn("guess", "guesses", used), about=False)
        if game.won
        else term("total", graded.total, t("needed"), about=graded.rows[-1].after > EXACT),
    ]


def _missed(game: Game, graded: GradedGame) -> Node:
    if (row := graded.missed_row) is None:
        return None
    position = Puzzle.on(game.difficulty, game.clues[:row])
    return div(".missed", data_testid="certain")[
        p[t("After row {row} only one code fitted, and it was missed.", row=row)],
        link(t("Solve it as a puzzle"), f"puzzles/{position.token}", "solver"),
    ]


def comparisons(
    game: Game, graded: GradedGame, line: Sequence[HintedRow], played: int, records: Records
) -> Element:
    """`played` steps of the solver's `line` are on show."""
    return div(".review-more")[
        _beside_solver(game, graded, line, played),
        div(".stack")[records.wins > 1 and _wins(game, records), _glossary(game.evasive)],
    ]


def _beside_solver(
    game: Game, graded: GradedGame, line: Sequence[HintedRow], played: int
) -> Element:
    counts = [row.after for row in graded.rows], [step.after for step in line]
    return group(
        t("Codes left after each guess"),
        fall_chart(game.difficulty.size, *counts),
        p(".fall-key", aria_hidden="true")[
            span(".yours")[t("This game")], span(".solvers")[t("Solver")]
        ],
        p(".aside", data_testid="beside-solver")[
            sentences(t("The solver always plays the hint."), words.beside_solver(game, line))
        ],
        played > 0 and solver_rows(line[:played]),
    )


def _wins(game: Game, records: Records) -> Element:
    this_game = len(game.clues) if game.won and not game.evasive else None
    chart = histogram(records.histogram, game.difficulty.guesses, this_game)
    return group(t("Your wins by guesses"), chart)


@cached_words()
def _glossary(evasive: bool) -> Markup:
    if evasive:
        best = rich(
            "<b>Best play</b> is the fewest guesses that crack this evasive code.", b=strong
        )
        luck = rich(
            "<b>Luck</b> does not count: an evasive code always gives the answer that leaves the "
            "most.",
            b=strong,
        )
    else:
        best = rich(
            "<b>Best play</b> is the guesses that a perfect player needs, on average.", b=strong
        )
        luck = rich("<b>Luck</b> is what the answers then added or saved.", b=strong)
    choices = rich(
        "<b>Choices</b> is what the guesses cost beside the best ones. A guess is graded by what "
        "could be known before its answer.",
        b=strong,
    )
    return Markup(
        group(t("Reading the numbers"), [p(".aside")[text] for text in (best, choices, luck)])
    )
