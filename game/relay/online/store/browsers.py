"""The browsers that have signed in to an account. Each is known by a secret of its own making."""

from sqlite3 import Connection

from game.relay.online.store.sessions import digest

KEPT = 10  # for each account


def remember(db: Connection, player: int, secret: str) -> None:
    db.execute("REPLACE INTO browsers VALUES (NULL, ?, ?)", (player, _hash(player, secret)))
    db.execute(
        """DELETE FROM browsers WHERE id IN
        (SELECT id FROM browsers WHERE player = ? ORDER BY id DESC LIMIT -1 OFFSET ?)""",
        (player, KEPT),
    )


def recognise(db: Connection, player: int, secret: str) -> bytes | None:
    """What stands for this browser, if it has signed in to the account."""
    query = "SELECT secret_hash FROM browsers WHERE secret_hash = ?"
    row = db.execute(query, (_hash(player, secret),)).fetchone()
    return row[0] if row else None


def _hash(player: int, secret: str) -> bytes:
    return digest(f"{player} {secret}")
