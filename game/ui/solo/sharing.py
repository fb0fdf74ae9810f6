"""What a finished game offers behind Share. A result gives away nothing of the code."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Element, Node, div, pre

from game.rules.seeds import new_seed
from game.rules.solo import Game
from game.saves.games import REPLAYS
from game.ui.app.page import Page
from game.ui.board.symbols import marker_letter
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import modal, press
from game.ui.kit.words import clock
from game.ui.solo.board_view import OpenSharing
from game.words import facts, t


class ShareResult(Action): ...


class ReplayCode(Action): ...


def result_text(
    game: Game, title: str, par: int | None = None, marks: tuple[str, ...] = ("🟢", "🟡", "⚫")
) -> str:
    """Emoji suit a chat. On our own screen, `marks` are letters that every device has."""
    slots, (exact_mark, color_mark, blank) = game.difficulty.slots, marks
    told = facts(
        f"{len(game.clues) if game.won else 'X'}/{game.difficulty.guesses}",
        t("Par {guesses}", guesses=par) if par else None,
        clock(game.seconds or 0),
        t("Assisted") if game.assisted else t("Clean"),
        t("Evasive") if game.evasive else None,
    )
    rows = [
        exact_mark * exact + color_mark * color + blank * (slots - exact - color)
        for _, (exact, color) in game.clues
    ]
    return "\n".join([facts("Code Breaker", title), told, *rows])


def sharing_dialog(game: Game, title: str, par: int | None = None, *, replays: bool) -> Element:
    letters = marker_letter("exact"), marker_letter("color"), "·"
    result = pre(".shared-text", tabindex="0", translate="no")[
        result_text(game, title, par, letters)
    ]
    ways = div(".stack")[
        press(t("Send this result"), ShareResult(), "primary", autofocus=True),
        replays and press(t("Replay"), ReplayCode()),
        press(t("Close"), CloseDialog(), "quiet"),
    ]
    return modal(t("Share"), CloseDialog(), div(".sharing")[result, ways])


def handle_sharing(page: Page, action: Action, game: Game, title: str) -> Callable[[], Node] | None:
    """Returns the dialog to show, if any."""
    match action:
        case OpenSharing():
            # An evasive game had no one code to play again.
            return lambda: sharing_dialog(game, title, replays=not game.evasive)
        case ShareResult():
            page.share(f"{result_text(game, title)}\n{page.platform.address}")
        case ReplayCode():
            known = Game.new(game.difficulty, new_seed(page.random), game.secret)
            page.device.write(REPLAYS / known.seed, replace(known, aided=True))
            page.go((REPLAYS / known.seed).key)
    return None
