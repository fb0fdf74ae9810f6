"""Everything on a device as one file, and reading such a file back.

Sign-ins and seats in rooms are not in it: they are keys to a relay, and a file gets passed around.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from game import codec
from game.codec import Malformed
from game.jobs import Job
from game.saves.backup.kinds import kind_of
from game.saves.backup.league import league_texts, open_part, with_ledger
from game.saves.backup.pieces import DEEPEST, TooDeep, parse_in_pieces
from game.saves.device import Device, batches
from game.saves.documents import Carried, StoredKind
from game.saves.formats import Newer
from game.saves.identity import LEAGUE_PREFIX
from game.saves.storage import LARGEST_FILE
from game.words import t

KIND, VERSION = "code-breaker-backup", 1
# What word processors and mail programs put in place of quotes and spaces.
TYPESET = str.maketrans("“”„\xa0", '""" ')
OPENING = re.compile(r"""\{[\s>]*["“”„](kind|version|documents)\b""")
QUOTING = re.compile(r"[> \xa0]*")
PIECE = 50_000  # characters that are mended in a few milliseconds

_ascii = json.JSONEncoder(separators=(",", ":")).encode


class NotABackup(ValueError):
    """The text is no backup that this release can take. The message is written for the player."""


@dataclass(frozen=True)
class Contents:
    documents: dict[str, Any]  # opened, by key
    league: dict[str, str]  # as text, by key
    skipped: dict[str, str] = field(default_factory=dict)  # the fault of each damaged document


def carried(key: str) -> tuple[StoredKind, str, Carried[Any]]:
    """A key's kind, its name there, and how a backup carries it. Raises Malformed."""
    kind = kind_of(key)
    if kind is None or not isinstance(kind.backup, Carried):
        raise Malformed("not something that the game stores")
    return kind, key.removeprefix(kind.key), kind.backup


def on_device(device: Device) -> Job[Contents]:
    found = yield from _documents_on(device)
    documents = {key: value for key, (_, value) in found.items()}
    return Contents(documents, (yield from league_texts(device)))


def _documents_on(device: Device) -> Job[dict[str, tuple[str, Any]]]:
    """The text and the value of each that opens."""
    found = {}
    yield
    for batch in batches(device.keys("")):
        yield
        for key, text in device.texts_at(batch).items():
            kind = kind_of(key)
            if kind and isinstance(kind.backup, Carried):
                if (value := device.open(key, text, kind.format)) is not None:
                    found[key] = text, value
                yield
    return found


def export(device: Device) -> Job[str]:
    texts = yield from league_texts(device)
    texts |= {key: text for key, (text, _) in (yield from _documents_on(device)).items()}
    yield
    # A document to a line, in ASCII, which survives any editor and any encoding. It has no
    # spaces, since mail programs turn those into line ends.
    lines = []
    for key in sorted(texts):
        yield
        lines.append(f"{_ascii(key)}:{_ascii(json.loads(texts[key]))}".replace(" ", r"\u0020"))
    head = f'{{"kind":"{KIND}","version":{VERSION},"documents":{{\n'
    text = head + ",\n".join(lines) + "\n}}\n"
    yield
    return text


def read_backup(text: str) -> Job[Contents]:
    """Raises NotABackup."""
    documents, league, skipped = {}, {}, {}
    for key, data in (yield from _envelope(text)).items():
        yield
        try:
            if isinstance(data, Malformed):
                raise data
            stored = codec.serialise(data)
            if key.startswith(LEAGUE_PREFIX):
                open_part(key, stored)
                league[key] = stored
            else:
                documents[key] = _open(key, stored)
        except Newer:
            raise _newer() from None
        except ValueError as fault:
            skipped[_printable(key[:40])] = _printable(str(fault)[:200])
    return Contents(documents, (yield from with_ledger(league)), skipped)


def _printable(text: str) -> str:
    return text.encode(errors="replace").decode()


def _envelope(text: str) -> Job[dict[str, object]]:
    if len(text) > LARGEST_FILE:
        raise NotABackup(
            t("This is over {size} MB: too large to be a backup.", size=LARGEST_FILE // 2**20)
        )
    if not text or text.isspace():
        raise NotABackup(t("There is nothing in it."))
    _check_encoding(text)
    data = yield from _parse(text)
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise _no_backup()
    version = data.get("version")
    if type(version) is int and version > VERSION:
        raise _newer()
    if version != VERSION:
        raise NotABackup(t("This backup is damaged: it has no version."))
    if not isinstance(documents := data.get("documents"), dict):
        raise _cut_short()
    return documents


def _check_encoding(text: str) -> None:
    """A browser reads a file as Unicode, and puts U+FFFD for each byte that is not."""
    if ("\ufffd" in text and KIND in text) or "\0".join(KIND) in text:
        raise NotABackup(t("This backup was saved in another encoding. Save it as UTF-8."))


def _parse(text: str) -> Job[object]:
    """Pasted text may come with words around it, quoted or wrapped lines, or typeset quotes."""
    inner = _unquoted(text)
    try:
        if KIND not in text:
            with suppress(Malformed):
                yield from parse_in_pieces(inner[:PIECE])
            raise _no_backup()
        with suppress(Malformed):
            return (yield from parse_in_pieces(inner))
        pieces = []
        for start in range(0, len(inner), PIECE):
            pieces += inner[start : start + PIECE].translate(TYPESET).splitlines()
            yield
        with suppress(Malformed):
            return (yield from parse_in_pieces("".join(pieces)))
        return (yield from _by_line(inner))
    except TooDeep:
        raise NotABackup(
            t("This is no backup: its brackets go more than {limit} deep.", limit=DEEPEST)
        ) from None


def _by_line(text: str) -> Job[object]:
    """As `export` lays it out, so that a line which is no longer JSON costs only itself."""
    head, *lines = (line.strip() for line in text.splitlines())
    if "}}" not in lines:
        raise _cut_short()
    try:
        whole = codec.parse(head + "}}")
        documents = whole["documents"] = {}
    except Malformed:
        raise _cut_short() from None
    for line in filter(None, lines[: lines.index("}}")]):
        try:
            documents.update(codec.parse("{" + line.removesuffix(",") + "}"))
        except Malformed as fault:
            documents[line.partition(":")[0].strip('"')] = fault
        yield
    return whole


def _cut_short() -> NotABackup:
    return NotABackup(t("This backup is damaged or cut short."))


def _unquoted(text: str) -> str:
    """From where the backup opens, without what a mail program put before each of its lines."""
    start = found.start() if (found := OPENING.search(text)) else max(text.find("{"), 0)
    quoting = QUOTING.match(text, text.rfind("\n", 0, start) + 1)
    return text[start:].replace(f"\n{quoting[0]}", "\n") if quoting else text[start:]


def _no_backup() -> NotABackup:
    return NotABackup(t("This is not a Code Breaker backup."))


def _newer() -> NotABackup:
    return NotABackup(t("This backup is from a newer version of the game. Update, then import it."))


def _open(key: str, text: str) -> object:
    kind, name, rule = carried(key)
    value = kind.format.loads(text)
    if not rule.belongs(name, value):
        raise Malformed("a game that does not belong there")
    return value
