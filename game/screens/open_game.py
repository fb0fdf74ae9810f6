"""A game that is on screen: its save, which another tab may share, and its clock."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.solo import Game
from game.saves.games import load_game, save_game
from game.screens.page import Page


class OpenGame:
    """`game` has the time played up to its last change. `timed()` has it up to now."""

    def __init__(
        self, page: Page, key: str, new: Callable[[], Game], prepared: Callable[[Game], Game]
    ) -> None:
        self._page, self.key, self._prepared = page, key, prepared
        self._on_screen, self._since = page.platform.visible(), page.now()
        self.game = prepared(load_game(page.device, key) or new())

    @property
    def ticking(self) -> bool:
        return self._on_screen and self.game.seconds is not None and not self.game.over

    def timed(self) -> Game:
        return self.game.played_for(self._page.now() - self._since) if self.ticking else self.game

    def reload(self) -> bool:
        """Call before each change. Returns whether another tab had moved the game on."""
        latest = self._prepared(load_game(self._page.device, self.key) or self.game)
        if latest == self.game:
            return False
        # That tab has counted the time since.
        self.game, self._since = latest, self._page.now()
        return True

    def store(self, game: Game) -> None:
        if self.ticking and game.seed == self.game.seed:
            game = replace(game, seconds=self.timed().seconds)
        self.game, self._since = game, self._page.now()
        save_game(self._page.device, self.key, game)

    def set_on_screen(self, on_screen: bool) -> None:
        if self.ticking:
            self.store(self.game)
        self._on_screen, self._since = on_screen, self._page.now()
