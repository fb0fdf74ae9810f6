"""Kept games: a shelf of the latest for each difficulty, for custom boards, and for the Daily."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game import codec
from game.jobs import Job
from game.rules.puzzle import Puzzle
from game.rules.records import TREND_WINDOW
from game.rules.solo import Game
from game.rules.training.kept import (
    KINDS,
    SHELVES,
    Form,
    KeptGame,
    Measure,
    Shelf,
    measures,
    shelf_for,
    shelved,
    shelves_of,
)
from game.saves.device import Device
from game.saves.documents import Carried, Summary, SummedFolder
from game.saves.formats import Format, field_format
from game.saves.games import DAILY
from game.words import t, tn

KEPT_GAME = "game/"  # with its id, the route of one for a review
# A game is a list rather than an object: field names would double the space.
_Fields = tuple[str, float, str, str, str, int, str, float, tuple[int, ...], str]


def _decode(data: dict[str, Any]) -> Shelf:
    shelf = tuple(KeptGame(*it) for it in codec.decode(list[_Fields], data.get("games")))
    for game in shelf:
        game.check()
    return shelf


@dataclass(frozen=True)
class Spine:
    """What can be told of a shelf without opening it."""

    at: float  # of its latest game
    ungraded: bool
    latest: tuple[Measure, ...]

    @classmethod
    def of(cls, shelf: Shelf) -> "Spine":
        ungraded = any(game.awaits_grading for game in shelf)
        return cls(shelf[-1].at if shelf else 0, ungraded, tuple(measures(shelf)[-TREND_WINDOW:]))


def _spines(shelves: dict[str, Shelf]) -> Job[dict[str, Spine]]:
    yield
    return {name: Spine.of(shelf) for name, shelf in shelves.items()}


def _counted(games: int) -> str:
    return tn("{count} game to review", "{count} games to review", games)


def _not_played_otherwise(documents: Mapping[str, Any]) -> Callable[[Shelf], Shelf | None]:
    """A date has one Daily. If the player takes the backup's, it is kept when it is next opened."""

    def agrees(kept: KeptGame) -> bool:
        own = documents.get(DAILY + kept.id)
        return not own or kept.rows.startswith(Puzzle(own.difficulty, own.clues).text)

    return lambda shelf: tuple(filter(agrees, shelf)) or None


KEPT_GAMES = SummedFolder(
    "games/",
    Format(1, lambda shelf: {"games": shelf}, _decode),
    Carried[Shelf](
        lambda _: t("Your games"),
        lambda shelf: _counted(len(shelf)),
        counted=_counted,
        size=len,
        joined=shelved,
        unsettled=_not_played_otherwise,
    ),
    SHELVES.__contains__,
    summary=Summary(
        field_format("shelves", dict[str, Spine]),
        _spines,
        lambda spines, name, shelf: spines | {name: Spine.of(shelf)},
    ),
)


def load_shelf(device: Device, name: str) -> Shelf:
    return device.read(KEPT_GAMES / name) or ()


def load_shelves(device: Device) -> Job[dict[str, Shelf]]:
    return device.read_all(KEPT_GAMES, [(KEPT_GAMES / name).key for name in SHELVES])


def shelve(device: Device, name: str, game: KeptGame) -> KeptGame:
    """The game as it is then kept. It takes the place of another on the same code."""
    before = load_shelf(device, name)
    others = tuple(kept for kept in before if kept.id != game.id or kept.rows == game.rows)
    if (after := shelved(others, (game,))) != before:
        device.write(KEPT_GAMES / name, after)
    return next((kept for kept in after if kept.id == game.id), game)


def keep_game(device: Device, route: str, game: Game) -> KeptGame | None:
    """For a finished game, however often. A replay is not kept."""
    kind = route.partition("/")[0]
    if kind not in KINDS:
        return None
    return shelve(device, shelf_for(kind, game), KeptGame.of(kind, game))


def latest_form(device: Device) -> Job[tuple[str, Form] | None]:
    """On the difficulty that was played last."""
    spines = yield from device.summary(KEPT_GAMES)
    for name in sorted(spines.keys() - {"custom"}, key=lambda name: -spines[name].at):
        difficulty = "standard" if name == "daily" else name
        shelves = [spines[it] for it in shelves_of(difficulty) if it in spines]
        if form := Form.of(game for spine in shelves for game in spine.latest):
            return difficulty, form
    return None


def latest_game(device: Device) -> Job[KeptGame | None]:
    spines = yield from device.summary(KEPT_GAMES)
    shelf = load_shelf(device, max(spines, key=lambda name: spines[name].at)) if spines else ()
    return shelf[-1] if shelf else None


def find_kept(device: Device, id: str) -> KeptGame | None:
    games = (game for name in SHELVES for game in load_shelf(device, name))
    return next((game for game in games if game.id == id), None)
