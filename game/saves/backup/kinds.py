"""Every stored kind, found in the modules that declare them."""

from functools import lru_cache

from game.saves import (
    cracking,
    games,
    identity,
    keeping,
    matches,
    puzzles,
    results,
    room_token,
    room_visit,
    session,
    settings,
)
from game.saves.challenges import first_version, kept
from game.saves.documents import Document, Folder, StoredKind
from game.saves.league import history, ledger, moves
from game.saves.training import drills
from game.saves.training import games as kept_games

MODULES = (
    results,
    games,
    kept,
    first_version,
    cracking,
    puzzles,
    kept_games,
    drills,
    matches,
    settings,
    identity,
    keeping,
    ledger,
    history,
    moves,
    session,
    room_token,
    room_visit,
)
KINDS: tuple[StoredKind, ...] = tuple(
    dict.fromkeys(
        value
        for module in MODULES
        for value in vars(module).values()
        if isinstance(value, Document | Folder)
    )
)


@lru_cache(1)  # an import asks about each key several times over
def kind_of(key: str) -> StoredKind | None:
    return next((kind for kind in KINDS if kind.holds(key)), None)
