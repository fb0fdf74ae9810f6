"""Playing one saved game. Solo, the Daily and challenges differ only at its edges."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from htpy import Node

from game.late import late
from game.rules import Clue, Difficulty
from game.rules.draft import Draft
from game.rules.solo import Game, Moment
from game.saves.games import game_at
from game.solver.evasion import play
from game.solver.hints.advice import advise
from game.solver.sets.lens import Lens, look
from game.solver.sets.split import Split
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.app.still import Still
from game.ui.board.aids import Hint, ToggleLens, Undo, lens_panel, spoken_count
from game.ui.board.board import Board, Position
from game.ui.board.rows import Submit
from game.ui.board.still import typing_still
from game.ui.board.symbols import code_name, spoken_row, spoken_win
from game.ui.coach.actions import AskNudge
from game.ui.coach.nudger import Nudger
from game.ui.kit.actions import Action
from game.ui.kit.words import sentences
from game.ui.solo import board_view as view
from game.ui.solo.open_game import OpenGame
from game.words import t, tn

with late():
    from game.ui.loop import ending
    from game.ui.solo import sharing


@lru_cache(maxsize=1)
def _lens(difficulty: Difficulty, clues: tuple[Clue, ...]) -> Lens:
    return look(difficulty, clues)


class BoardScreen(Screen):
    back = ""
    renewable = False
    by_owner = True  # only such games are kept, and feed skill and drills

    def __init__(self, page: Page, key: str) -> None:
        super().__init__(page)
        self.dialog: Callable[[], Node] | None = None
        self.board = Board(page, self._position, self._keep, Nudger)
        self._ticking = Errand(page)
        self.saved = OpenGame(page, key, self.new_game, self.prepared)
        self._seed = self.game.seed
        self._ended: ending.GameEnd | None = None
        self._settle()

    @property
    def game(self) -> Game:
        return self.saved.game

    # What the kinds of game decide.

    def new_game(self) -> Game:
        raise NotImplementedError

    def prepared(self, game: Game) -> Game:
        return game

    def finished(self) -> None:
        """Called whenever the game is found to be over, so maybe more than once."""

    def heading(self) -> tuple[str, str]:
        """The title in the bar, and a small line under it."""
        return self.title(), ""

    def banner(self) -> Node:
        return None

    def setup(self) -> Node:
        """What can be chosen until the first guess."""
        return None

    def prompt(self) -> Node:
        return view.prompt(self.game)

    def history(self) -> Node:
        """The player's earlier games of this kind."""
        return None

    def feat(self) -> Node:
        """What makes this win special."""
        return None

    def ending(self) -> tuple[Node, Node]:
        """A note under the result, and the way onward."""
        raise NotImplementedError

    def passing_on(self) -> Node:
        """The buttons by which a finished game reaches a friend."""
        return [view.challenge_button(self.saved.key), view.share_button()]

    def is_saved(self) -> bool:
        return self.page.device.is_saved(game_at(self.saved.key))

    # Drawing.

    def view(self) -> Node:
        game, sound = self.saved.timed(), self.page.settings.sound
        board = self.board.view(
            bar=view.game_bar(*self.heading(), self.back, game.assisted, sound),
            aids=not game.over and self.aids(game),
            status=[self.banner(), view.status(game)],
            setup=not game.begun and self.setup(),
            history=[not game.over and view.reading(), self.history()],
            prompt=self.prompt(),
            ending=game.over and self._outcome(game),
            kind="" if game.begun else "fresh",
        )
        return [board, self.dialog and self.dialog()]

    def aids(self, game: Game) -> Node:
        return [
            view.aids(game.lens, bool(game.clues), self.renewable, game.assisted),
            game.lens and lens_panel(_lens(game.difficulty, game.clues)),
        ]

    def _outcome(self, game: Game) -> Node:
        note, onward = self.ending()
        return view.outcome(
            game,
            self.saved.key,
            feat=self.feat(),
            note=[note, self._ended.offer() if self._ended else None],
            onward=onward,
            passing_on=self.passing_on(),
            saved=self.is_saved(),
        )

    def still(self) -> Still | None:
        game = self.game

        def view_with(draft: Draft) -> Node:
            self.saved.game = replace(game, draft=draft)
            return self.view()

        if game.over:
            return super().still()
        return typing_still(game.draft, game.difficulty, view_with, AskNudge(), ToggleLens())

    # Input.

    def key(self, key: str) -> Action | None:
        return None if self.game.over else self.board.key(key)

    def act(self, action: Action) -> None:
        self.dialog = None
        self._reload()
        with self.board.input.attempt():
            self.handle(action)

    def handle(self, action: Action) -> None:
        """Raises Refused."""
        game = self.game
        match action:
            case _ if game.over:
                self.share(action)
            case Submit():
                self._submit()
            case AskNudge():
                self.store(game.nudged())
                self.board.act(action)
            case ToggleLens():
                self.board.coach.close()  # a phone has room for only one of them
                self.store(game.with_lens(not game.lens))
                self.page.say(self._lens_words() or t("Lens hidden."))
            case Hint():
                self.board.input.think()
                self.page.work(advise(game.difficulty, game.clues), lambda a: self._hint(game, a))
            case Undo():
                self.store(game.undone())
                number = len(game.clues)
                self.board.input.tell(t("Guess {number} is back in the row.", number=number))
            case _:
                self.board.act(action)

    def _position(self) -> Position:
        game = self.game
        return Position(game.difficulty, game.clues, game.draft, game.notes)

    def _keep(self, position: Position) -> None:
        game = self.game.with_notes(position.notes)
        self.store(game if position.draft == game.draft else game.with_draft(position.draft))

    def _submit(self) -> None:
        now = Moment(self.page.now(), self.page.today())
        self.store(play(self.game, self.board.guess(), now))
        game = self.game
        if game.won:
            then = spoken_win(len(game.clues))
        elif game.over:
            then = t("No guesses left. The code: {code}.", code=code_name(game.secret))
        else:
            left = game.difficulty.guesses - len(game.clues)
            then = sentences(
                tn("{count} guess left.", "{count} guesses left.", left), self._lens_words()
            )
        self.page.say(sentences(spoken_row(len(game.clues) - 1, game.clues[-1]), then))
        self.page.cue("win" if game.won else "loss" if game.over else "markers")
        if game.over:
            self.page.platform.keep_storage()

    def _hint(self, asked: Game, advice: Split) -> None:
        self._reload()
        if (self.game.seed, self.game.clues) != (asked.seed, asked.clues):
            return
        self.store(self.game.hinted(advice.guess))
        self.board.input.hinted(advice)

    def share(self, action: Action) -> None:
        self.dialog = sharing.handle_sharing(self.page, action, self.game, self.title())

    def _lens_words(self) -> str:
        if not self.game.lens:
            return ""
        return spoken_count(_lens(self.game.difficulty, self.game.clues).count)

    # Storage.

    def store(self, game: Game) -> None:
        self.saved.store(game)
        self._settle()

    def visibility_changed(self, visible: bool) -> None:
        self._reload()
        self.saved.set_on_screen(visible)
        self._settle()

    def left(self) -> None:
        self.visibility_changed(False)

    def storage_changed(self) -> None:
        self._reload()
        self._settle()

    def _reload(self) -> None:
        if self.saved.reload():
            self.board.input.clear()
            self.dialog = None

    def _settle(self) -> None:
        if self._seed != self.game.seed:
            self._seed = self.game.seed
            self.board.start_afresh()
            if self._ended:
                self._ended.close()
            self._ended = None
        self.board.coach.follow()
        if self.game.over:
            self.finished()
            if self.by_owner and not self._ended:
                self._ended = ending.GameEnd(self.page, self.saved.key, self.game)
        self._tick()

    def _tick(self) -> None:
        """Redraws as each second of play turns."""
        self._ticking.stop()
        if self.saved.ticking:
            self._ticking.after(1 - (self.saved.timed().seconds or 0) % 1, self._tick)
