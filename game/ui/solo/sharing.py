"""What a finished game offers behind Share."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node

from game.rules.seeds import new_seed
from game.rules.solo import Game
from game.saves.games import REPLAYS
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.solo import sharing_view as view
from game.ui.solo.board_view import OpenSharing


def handle_sharing(page: Page, action: Action, game: Game, title: str) -> Callable[[], Node] | None:
    """Returns the dialog to show, if any."""
    match action:
        case OpenSharing():
            # An evasive game had no one code to play again.
            return lambda: view.sharing_dialog(game, title, replays=not game.evasive)
        case view.ShareResult():
            page.share(f"{view.result_text(game, title)}\n{page.platform.address}")
        case view.ReplayCode():
            known = Game.new(game.difficulty, new_seed(page.random), game.secret)
            page.device.write(REPLAYS / known.seed, replace(known, aided=True))
            page.go((REPLAYS / known.seed).key)
    return None
