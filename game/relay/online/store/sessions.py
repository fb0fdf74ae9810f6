"""Sessions: one for each account, kept as the hash of its token."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from sqlite3 import Connection

from game.host.league.messages import SESSION_EXPIRED, SESSION_LAPSED, SIGNED_IN_ELSEWHERE
from game.host.notice import Error

REPLACED_KEPT = 5


@dataclass(frozen=True, slots=True)
class Session:
    player: int
    name: str
    expires_at: int
    unused: bool = False  # it still has its receipt
    rating: int = field(default=0, compare=False)


def digest(secret: str) -> bytes:
    """Enough for a secret of the relay's own making, which is too random to be searched for."""
    return sha256(secret.encode(errors="replace")).digest()


def start_session(
    db: Connection, player: int, expires_at: int, receipt: bytes | None = None
) -> str:
    """Ends the account's session, and gives the token of its new one."""
    token = secrets.token_urlsafe(32)
    db.execute("UPDATE sessions SET replaced = 1, receipt = NULL WHERE player = ?", (player,))
    db.execute(
        """DELETE FROM sessions WHERE id IN
        (SELECT id FROM sessions WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (player, REPLACED_KEPT),
    )
    db.execute(
        "INSERT INTO sessions (token_hash, player, expires_at, receipt) VALUES (?, ?, ?, ?)",
        (digest(token), player, expires_at, receipt and sha256(receipt).digest()),
    )
    return token


def has_receipt(db: Connection, player: int, receipt: bytes) -> bool:
    """Whether the account's session began with this receipt, and has not been used."""
    query = "SELECT 1 FROM sessions WHERE player = ? AND receipt = ?"
    return db.execute(query, (player, sha256(receipt).digest())).fetchone() is not None


def find_session(db: Connection, token: str, now: float) -> Session | Error:
    """The token's session, or why it has none."""
    row = db.execute(
        """SELECT replaced, player, name, expires_at, receipt IS NOT NULL,
        (SELECT rating FROM players WHERE players.id = player)
        FROM sessions JOIN accounts USING (player) WHERE token_hash = ?""",
        (digest(token),),
    ).fetchone()
    if row is None:
        return SESSION_EXPIRED
    if row[3] <= now:
        return SESSION_LAPSED
    return SIGNED_IN_ELSEWHERE if row[0] else Session(row[1], row[2], row[3], bool(row[4]), row[5])


def find_sessions(db: Connection, tokens: Iterable[str], now: float) -> dict[str, Session | Error]:
    return {token: find_session(db, token, now) for token in tokens}


def extend_session(db: Connection, token: str, expires_at: int) -> None:
    db.execute(
        "UPDATE sessions SET expires_at = ?, receipt = NULL WHERE token_hash = ?",
        (expires_at, digest(token)),
    )


def shift_sessions(db: Connection, first: float, last: float, seconds: int) -> None:
    """Moves the expiries that lie between `first` and `last`."""
    query = "UPDATE sessions SET expires_at = expires_at + ? WHERE expires_at BETWEEN ? AND ?"
    db.execute(query, (seconds, first, last))


def end_session(db: Connection, token: str) -> bool:
    """Whether it was still the account's session."""
    query = "DELETE FROM sessions WHERE token_hash = ? AND NOT replaced"
    return db.execute(query, (digest(token),)).rowcount > 0
