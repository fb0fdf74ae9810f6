"""The boards of Crack mine, and the analysis board. Each has its own key, which is its route."""

from itertools import product

from game.rules import DIFFICULTIES, Difficulty
from game.rules.analysis import ANALYSIS
from game.rules.cracking import Cracking
from game.rules.difficulty import SLOTS, SYMBOLS, board_of
from game.saves.device import Device
from game.saves.documents import Carried, Document, Folder, Stage
from game.saves.formats import plain
from game.saves.previews import difficulty_name
from game.words import Phrase, facts, t, tn

CRACK = "crack/"
HELPER = "helper"
CRACK_MODES = {
    "think": Phrase("Think of a code"),
    "watch": Phrase("Enter it and watch"),
    HELPER: Phrase("Help with a real board"),
}


def custom_name(shape: Difficulty) -> str:
    """A custom board's part of the route."""
    return f"{shape.slots}x{shape.symbols}{'' if shape.repeats else '-distinct'}"


def board_named(name: str) -> Difficulty | None:
    shapes = product(SLOTS, SYMBOLS, (True, False))
    boards = (board_of(slots, n, repeats) for slots, n, repeats in shapes if repeats or n >= slots)
    return DIFFICULTIES.get(name) or next((b for b in boards if custom_name(b) == name), None)


def _title(name: str) -> str:
    board, _, mode = name.partition("/")
    return facts(
        t("Crack mine"),
        difficulty_name(board),
        CRACK_MODES[mode]() if mode in CRACK_MODES else "",
    )


def _belongs(name: str, cracking: Cracking) -> bool:
    board, _, mode = name.partition("/")
    if mode == HELPER:  # it opens in the analysis board, where its size can change
        return board_named(board) is not None
    return mode in CRACK_MODES and cracking.difficulty == board_named(board)


def _rows(cracking: Cracking) -> str:
    return tn("{count} row", "{count} rows", len(cracking.clues))


CRACKINGS = Folder(
    CRACK,
    plain(Cracking, version=3),
    Carried(_title, _rows, lambda _: Stage.UNFINISHED, belongs=_belongs),
)
ANALYSED = Document(
    ANALYSIS,
    plain(Cracking),
    Carried(lambda _: t("Analysis board"), _rows, lambda _: Stage.UNFINISHED),
)


def load_cracking(device: Device, save: Document[Cracking], difficulty: Difficulty) -> Cracking:
    saved = device.read(save)
    return saved if saved and saved.difficulty == difficulty else Cracking(difficulty)


def keep_cracking(device: Device, save: Document[Cracking], now: Cracking, blank: Cracking) -> None:
    """`blank` is what the board shows with no save."""
    if now != blank:
        device.write(save, now)
    else:
        device.remove(save)
