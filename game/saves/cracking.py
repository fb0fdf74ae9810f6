"""The boards on which the computer does the cracking. Each has its own key, which is its route."""

from itertools import chain, product

from game.rules import DIFFICULTIES, Difficulty
from game.rules.difficulty import GUESSES, SLOTS, SYMBOLS
from game.saves.device import Device
from game.saves.documents import Carried, Folder, Stage
from game.saves.formats import plain
from game.saves.previews import difficulty_name, facts
from game.solver.strategies.cracking import Cracking
from game.words import Phrase, t, tn

CRACK = "crack/"
CRACK_MODES = {
    "think": Phrase("Think of a code"),
    "watch": Phrase("Enter it and watch"),
    "helper": Phrase("Help with a real board"),
}


def custom_name(shape: Difficulty) -> str:
    """A custom board's part of the route."""
    return f"{shape.slots}x{shape.symbols}{'' if shape.repeats else '-distinct'}"


def board_named(name: str) -> Difficulty | None:
    """A custom board with the shape of a difficulty is that difficulty, and so gets its book."""
    customs = (
        Difficulty(slots, symbols, repeats, GUESSES[-1])
        for slots, symbols, repeats in product(SLOTS, SYMBOLS, (True, False))
        if repeats or symbols >= slots
    )
    alike = (shape for shape in chain(DIFFICULTIES.values(), customs) if custom_name(shape) == name)
    return DIFFICULTIES.get(name) or next(alike, None)


def _title(name: str) -> str:
    board, _, mode = name.partition("/")
    return facts(
        t("Crack mine"),
        difficulty_name(board),
        CRACK_MODES[mode]() if mode in CRACK_MODES else "",
    )


def _belongs(name: str, cracking: Cracking) -> bool:
    board, _, mode = name.partition("/")
    return mode in CRACK_MODES and cracking.difficulty == board_named(board)


CRACKINGS = Folder(
    CRACK,
    plain(Cracking, version=2),
    Carried(
        lambda _: Stage.UNFINISHED,
        _title,
        lambda cracking: tn("{count} row", "{count} rows", len(cracking.clues)),
        belongs=_belongs,
    ),
)


def load_cracking(device: Device, key: str, difficulty: Difficulty) -> Cracking:
    saved = device.read(CRACKINGS / key.removeprefix(CRACK))
    return saved if saved and saved.difficulty == difficulty else Cracking(difficulty)


def save_cracking(device: Device, key: str, cracking: Cracking) -> None:
    if cracking != Cracking(cracking.difficulty):
        device.write(CRACKINGS / key.removeprefix(CRACK), cracking)
    else:
        device.remove(CRACKINGS / key.removeprefix(CRACK))
