"""A whole league as texts by key, which is how a backup carries it."""

from contextlib import suppress
from typing import Any

from game.codec import Malformed
from game.jobs import Job
from game.saves.backup.kinds import kind_of
from game.saves.device import Device
from game.saves.documents import WithLeague
from game.saves.formats import Format
from game.saves.identity import LEAGUE_PREFIX, NAME
from game.saves.league.ledger import LEDGER, Ledger, load_ledger
from game.words import t, tn


def league_texts(device: Device) -> Job[dict[str, str]]:
    """All of the device's league that opens, so that one damaged save costs only itself."""
    load_ledger(device)
    texts = {}
    yield
    for key, text in device.texts_at(device.keys(LEAGUE_PREFIX)).items():
        with suppress(Malformed):
            if device.open(key, text, _format_of(key)) is not None:
                texts[key] = text
        yield
    return texts


def summarise_league(texts: dict[str, str]) -> str:
    """One line about the documents under `league/`, by full key. Raises Malformed, or Newer."""
    opened = {key: _format_of(key).loads(text) for key, text in texts.items()}
    name = opened[NAME.key].name if NAME.key in opened else t("No name")
    ledger: Ledger = opened.get(LEDGER.key, Ledger())
    if not ledger.matches:
        return t("{name}: no matches yet", name=name)
    return tn(
        "{name}: {count} match, Rating {rating}, Points {points}",
        "{name}: {count} matches, Rating {rating}, Points {points}",
        ledger.matches,
        name=name,
        rating=ledger.you.rating,
        points=ledger.you.points,
    )


def _format_of(key: str) -> Format[Any]:
    kind = kind_of(key)
    if kind and isinstance(kind.backup, WithLeague):
        return kind.format
    raise Malformed("not part of a league", (key,))
