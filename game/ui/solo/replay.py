"""Another go at a code that the player knows. It is Assisted, and leaves no record."""

from htpy import Node

from game.rules.solo import Game
from game.saves.games import REPLAYS
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.controls import link
from game.ui.solo.board import BoardScreen
from game.ui.solo.board_view import note
from game.words import t, tc


class Replay(BoardScreen):
    def __init__(self, page: Page, game: Game) -> None:
        self._game = game
        super().__init__(page, (REPLAYS / game.seed).key)

    def title(self) -> str:
        return tc("noun", "Replay")

    def new_game(self) -> Game:
        return self._game

    def ending(self) -> tuple[Node, Node]:
        done = link(t("Done"), "", "primary", back=True)
        return note(t("This game stays out of your records.")), done


def open_screen(page: Page, *rest: str) -> Screen | None:
    game = page.device.read(REPLAYS / "/".join(rest))
    return Replay(page, game) if game else None
