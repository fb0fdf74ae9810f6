"""A whole league as texts by key, which is how a backup carries it."""

from contextlib import suppress
from typing import Any

from game.codec import Malformed
from game.jobs import Job
from game.saves.device import Device
from game.saves.formats import Format
from game.saves.identity import LEAGUE_PREFIX, NAME, NAME_KEY
from game.saves.league import CHART, CHART_KEY, LEDGER, LEDGER_KEY, MATCH_KEY, Ledger, load_ledger
from game.saves.league_history import SHEET, SHEET_PREFIX
from game.saves.matches import LIVE_MATCH

FORMATS: dict[str, Format[Any]] = {
    NAME_KEY: NAME,
    LEDGER_KEY: LEDGER,
    CHART_KEY: CHART,
    MATCH_KEY: LIVE_MATCH,
}


def league_texts(device: Device) -> Job[dict[str, str]]:
    """All of the device's league that opens, so that one damaged save costs only itself."""
    load_ledger(device)
    texts = {}
    for key, text in device.texts(LEAGUE_PREFIX).items():
        with suppress(Malformed):
            if device.read(key, _format_of(key)) is not None:
                texts[key] = text
        yield
    return texts


def summarise_league(texts: dict[str, str]) -> str:
    """One line about the documents under `league/`, by full key. Raises Malformed, or Newer."""
    opened = {key: _format_of(key).loads(text) for key, text in texts.items()}
    name = opened[NAME_KEY].name if NAME_KEY in opened else "No name"
    ledger: Ledger = opened.get(LEDGER_KEY, Ledger())
    if not ledger.matches:
        return f"{name}: no matches yet"
    matches = f"{ledger.matches:,} {'match' if ledger.matches == 1 else 'matches'}"
    return f"{name}: {matches}, Rating {ledger.you.rating:,}, Points {ledger.you.points:,}"


def _format_of(key: str) -> Format[Any]:
    if key in FORMATS:
        return FORMATS[key]
    if key.removeprefix(SHEET_PREFIX).isdecimal():
        return SHEET
    raise Malformed("not part of a league", (key,))
