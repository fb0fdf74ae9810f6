"""The boards on which the computer does the cracking. Each has its own key, which is its route."""

from itertools import chain, product

from game.rules import DIFFICULTIES, Difficulty
from game.rules.difficulty import GUESSES, SLOTS, SYMBOLS
from game.saves.device import Device
from game.saves.formats import plain
from game.solver.strategies.cracking import Cracking

CRACK = "crack/"
CRACKING = plain(Cracking, version=2)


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


def load_cracking(device: Device, key: str, difficulty: Difficulty) -> Cracking:
    saved = device.read(key, CRACKING)
    return saved if saved and saved.difficulty == difficulty else Cracking(difficulty)


def save_cracking(device: Device, key: str, cracking: Cracking) -> None:
    if cracking != Cracking(cracking.difficulty):
        device.write(key, CRACKING, cracking)
    else:
        device.remove(key)
