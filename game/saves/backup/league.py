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
from game.saves.league.history import HISTORY, sheet_of
from game.saves.league.ledger import LEDGER, Ledger, ledger_of, load_ledger
from game.saves.matches import LEAGUE_MATCH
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


def open_part(key: str, text: str) -> Any:
    """Raises Malformed, or Newer."""
    return _format_of(key).loads(text)


def with_ledger(texts: dict[str, str]) -> Job[dict[str, str]]:
    """If a backup's ledger was damaged, its history is added up again."""
    if LEDGER.key in texts:
        return texts
    sheets = []
    for key in filter(HISTORY.holds, texts):
        sheets.append(open_part(key, texts[key]))
        yield
    ledger = yield from ledger_of(sheets)
    return texts | {LEDGER.key: LEDGER.format.dumps(ledger)} if ledger.matches else texts


def goes_further(theirs: dict[str, str], ours: dict[str, str]) -> bool:
    """Whether `theirs` has more matches, and among them every one that `ours` has."""
    held, offered = _ledger(ours), _ledger(theirs)
    if not held.matches:
        return offered.matches > 0
    key = sheet_of(held.matches).key
    if offered.matches <= held.matches or key not in theirs or LEAGUE_MATCH.key in ours:
        return False
    return any(e.record.result.id == held.last_match for e in HISTORY.format.loads(theirs[key]))


def _ledger(texts: dict[str, str]) -> Ledger:
    return LEDGER.format.loads(texts[LEDGER.key]) if LEDGER.key in texts else Ledger()


def league_words(texts: dict[str, str]) -> str:
    name = NAME.format.loads(texts[NAME.key]).name if NAME.key in texts else t("No name")
    ledger = _ledger(texts)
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
    raise Malformed("not part of a league")
