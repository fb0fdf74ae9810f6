"""The review of a finished game. It only reads the save, so a Clean game stays Clean."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from htpy import Node, div

from game.jobs import Job
from game.rules.puzzle import Puzzle
from game.rules.records import Records
from game.rules.solo import Game
from game.rules.training.kept import LOOSE
from game.saves.games import CHALLENGE, DAILY, REPLAY, SOLO, is_code_id, load_game
from game.saves.results import solo_records
from game.saves.training.games import KEPT_GAME, find_kept
from game.solver.grading import grade_game
from game.solver.grading.grades import GradedGame, GradedRow
from game.solver.hints.line import HintedRow, solver_line
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.app.screen import Fixed, Screen
from game.ui.board.aids import analysis_link
from game.ui.coach.actions import OpenWalk
from game.ui.coach.walk import Walks
from game.ui.kit.actions import Action
from game.ui.kit.controls import link
from game.ui.kit.words import sentences
from game.ui.loop.onward import NextThing, best_next, offer, to_again
from game.ui.review import review_view as views
from game.ui.review.reasons import ReasonCard, reasons_for, reasons_view
from game.ui.review.rows_view import OpenRow, story, verdicts
from game.ui.review.words import step_sentence, summary
from game.words import t

T = TypeVar("T")

GAMES = "games"  # the route that a kept game's review goes back to
SECONDS_A_ROW = 0.6
# Rows that are ready are shown this often. Drawing after each would take longer than grading it.
DRAW_SECONDS = 0.1


def open_screen(page: Page, *rest: str) -> Screen | None:
    key = "/".join(rest)
    if key.startswith(KEPT_GAME):
        return _kept(page, key.removeprefix(KEPT_GAME))
    if not key.startswith((SOLO, DAILY, CHALLENGE, REPLAY)):
        return None
    game = load_game(page.device, key)
    if game and game.over:
        return Review(page, key, game)
    if key.startswith(CHALLENGE) and not is_code_id(key.removeprefix(CHALLENGE)):
        page.go(f"{key}/review", replace=True)  # only the link knows its game
    return Fixed(page, t("Review"), views.nothing_to_review(key))


def _kept(page: Page, id: str) -> Screen:
    with suppress(ValueError):
        if kept := find_kept(page.device, id):
            return Review(page, DAILY + id if kept.kind == "daily" else GAMES, kept.game())
    return Fixed(page, t("Review"), views.no_longer_kept())


class Review(Screen):
    """It fills in from the top: the grades, the open row's reasons, the solver, the records."""

    def __init__(self, page: Page, key: str, game: Game, player: Node = None) -> None:
        """`player` names whose game it is, if that is someone else."""
        super().__init__(page)
        self.game_key, self.game, self._player = key, game, player
        self.rows: list[GradedRow] = []
        self.graded: GradedGame | None = None
        self.opened: int | None = None
        self._tapped = False  # until then nothing scrolls, so the opening sentence stays in sight
        self.reasons: dict[int, list[ReasonCard]] = {}
        self._walks = Walks(page.say)
        self.line: list[HintedRow] = []
        self.played = 0  # how much of the solver's line is on show
        self.records = Records()
        self._playing, self._drawing = Errand(page), Errand(page)
        self._next(self._grading(), self._game_graded)

    def title(self) -> str:
        return t("Review")

    def view(self) -> Node:
        game, graded = self.game, self.graded
        rows = verdicts(game, self.rows, self.opened, self._story())
        more = None
        if graded and self.line:
            more = views.comparisons(game, graded, self.line, self.played, self.records)
        review = views.review(self.game_key, game, graded, rows, more, self._player, self._offer())
        return [review, self._walks.view()]

    def act(self, action: Action) -> None:
        self._walks.act(action)
        match action:
            case OpenRow(row):
                self._tapped = True
                self._open(None if row == self.opened else row)
            case OpenWalk(which):
                for title, _, _, walk in self._open_reasons[which : which + 1]:
                    if walk:
                        self._walks.open(title, walk)
            case views.PlayLine() if self.line:
                self._playing.stop()
                self.played = 0
                self._play_row()

    def bookmark(self) -> object:
        return self.opened

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, int) and bookmark < len(self.game.clues):
            self.opened = bookmark

    @property
    def _open_reasons(self) -> list[ReasonCard]:
        return self.reasons.get(self.opened or 0, [])

    def _story(self) -> Node:
        if self.opened is None or not self.graded:
            return None
        n = self.opened
        luck = None if self.game.evasive else self.graded.lucks[n]
        onward = analysis_link(self.game.difficulty, self.game.clues[:n], self.game.clues[n][0])
        again = n in self._mistakes and link(t("Try again"), self._again(n).route, "solver")
        more: Node = [reasons_view(self._open_reasons), div(".buttons")[again, onward]]
        return story(n, self.rows[n], luck, more, followed=self._tapped)

    @property
    def _trains(self) -> bool:
        """Not for a friend's game, nor in a room, which the player would have to leave."""
        return not self._player and self.game_key.startswith((SOLO, DAILY, CHALLENGE, GAMES))

    @property
    def _mistakes(self) -> list[int]:
        if self.game.evasive or not self._trains:
            return []
        return [n for n, row in enumerate(self.rows) if row.own_cost > LOOSE]

    def _again(self, row: int) -> NextThing:
        return to_again(Puzzle(self.game.difficulty, self.game.clues[: row + 1]))

    def _offer(self) -> Node:
        if not (self.graded and self._trains):
            return None
        worst = max(self._mistakes, key=lambda row: self.rows[row].own_cost, default=None)
        return offer(best_next(self.page) if worst is None else self._again(worst))

    def _next(self, job: Job[T], done: Callable[[T], object]) -> None:
        """Starts a job once what is ready has been drawn."""
        self.page.after(0, lambda: self.page.work(job, done))

    def _grading(self) -> Job[GradedGame]:
        game = self.game
        return grade_game(
            game.difficulty,
            game.clues,
            evasive=game.evasive,
            hints=game.hints,
            graded=self._row_graded,
        )

    def _row_graded(self, row: GradedRow) -> None:
        self.rows.append(row)
        if len(self.rows) == 1:
            self._drawing.after(0, self._keep_drawing)

    def _keep_drawing(self) -> None:
        self._drawing.after(DRAW_SECONDS, self._keep_drawing)

    def _game_graded(self, graded: GradedGame) -> None:
        self._drawing.stop()
        game, self.graded, self.rows = self.game, graded, list(graded.rows)
        self._open(graded.key_row if self.opened is None else self.opened)
        self.page.say(sentences(t("The review is ready."), summary(game, graded)))
        self._next(
            solver_line(game.difficulty, None if game.evasive else game.secret), self._solved
        )

    def _open(self, row: int | None) -> None:
        self.opened = row
        if row and row not in self.reasons:
            reasons = reasons_for(self.game.difficulty, self.game.clues, row)
            self._next(reasons, partial(self.reasons.__setitem__, row))

    def _solved(self, line: list[HintedRow]) -> None:
        self.line = line
        self._next(solo_records(self.page.device), self._compare)

    def _compare(self, records: dict[str, Records]) -> None:
        if self.game_key.startswith(SOLO):
            self.records = records.get(self.game_key.removeprefix(SOLO), self.records)

    def _play_row(self) -> None:
        self.played += 1
        self.page.say(step_sentence(self.played, self.line[self.played - 1]))
        if self.played < len(self.line):
            self._playing.after(SECONDS_A_ROW, self._play_row)
