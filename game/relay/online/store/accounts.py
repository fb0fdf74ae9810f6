"""Accounts: who a player is, and how they prove it."""

from dataclasses import dataclass, replace
from sqlite3 import Connection

from game.relay.names import likeness
from game.relay.online.store.buckets import bucket, refile
from game.rules import Refused
from game.rules.names import name_key

SEATS_AT_ONCE = 100

_ACCOUNTS = """SELECT player, name, password_hash, recovery_hash, username, username_key,
    google_subject FROM accounts"""


class NameTaken(Refused):
    def __init__(self) -> None:
        super().__init__(code="name_taken")


@dataclass(frozen=True, slots=True)
class Account:
    player: int
    name: str
    password_hash: str | None  # None, like the recovery hash and the username, for a Google account
    recovery_hash: bytes | None
    username: str | None = None
    username_key: str | None = None
    google_subject: str | None = None


def create_account(
    db: Connection,
    name: str,
    *,
    password_hash: str | None = None,
    recovery_hash: bytes | None = None,
    google_subject: str | None = None,
) -> Account:
    """With a password, `name` is the username for good, and the display name to begin with."""
    _check_free(db, name, None)
    (player,) = db.execute("INSERT INTO players DEFAULT VALUES RETURNING id").fetchone()
    username, key = (name, name_key(name)) if password_hash else (None, None)
    account = Account(player, name, password_hash, recovery_hash, username, key, google_subject)
    _save(db, account)
    return account


def by_player(db: Connection, player: int) -> Account | None:
    row = db.execute(f"{_ACCOUNTS} WHERE player = ?", (player,)).fetchone()
    return Account(*row) if row else None


def by_username(db: Connection, username: str) -> Account | None:
    key = name_key(username)
    return next((found for found in _filed(db, key) if found.username_key == key), None)


def by_name(db: Connection, name: str) -> Account | None:
    key = name_key(name)
    return next((found for found in _filed(db, key) if name_key(found.name) == key), None)


def by_google_subject(db: Connection, subject: str) -> Account | None:
    return next((found for found in _filed(db, subject) if found.google_subject == subject), None)


def gone(db: Connection, players: list[str]) -> list[str]:
    """Those of them who have no account any more."""
    return [player for player in players if not by_player(db, int(player))]


def set_secrets(
    db: Connection, player: int, password_hash: str, recovery_hash: bytes | None
) -> None:
    if account := by_player(db, player):
        _save(db, replace(account, password_hash=password_hash, recovery_hash=recovery_hash))


def rename(db: Connection, player: int, name: str) -> None:
    if (account := by_player(db, player)) and name != account.name:
        _check_free(db, name, player)
        _save(db, replace(account, name=name))


def erase(db: Connection, player: int) -> None:
    """Ends the account. Follow it with `sweep` until that is done, and with `empty_log`."""
    _blank(db, player)
    db.execute(
        "UPDATE players SET identity = NULL, rating_board = NULL, points_board = NULL WHERE id = ?",
        (player,),
    )
    db.execute("DELETE FROM sessions WHERE player = ?", (player,))
    db.execute("DELETE FROM browsers WHERE player = ?", (player,))
    db.execute("DELETE FROM meetings WHERE ? IN (one, other)", (player,))
    refile(db, player)
    sweep(db)


def sweep(db: Connection) -> bool:
    """Removes a part of what erased accounts have left, so that a long career holds up nobody.

    Gives whether it found nothing left.
    """
    leaving = db.execute(
        """SELECT id FROM players INDEXED BY leaving
        WHERE identity IS NULL AND simulated_name IS NULL LIMIT 1"""
    ).fetchone()
    if leaving:
        removed = db.execute(
            """DELETE FROM seats WHERE player = :id
            AND match IN (SELECT match FROM seats WHERE player = :id LIMIT :most)""",
            {"id": leaving[0], "most": SEATS_AT_ONCE},
        )
        if removed.rowcount < SEATS_AT_ONCE:
            db.execute("DELETE FROM players WHERE id = ?", leaving)
    return not leaving


def _save(db: Connection, account: Account) -> None:
    """A row of `identities` must never change its size, so a change is a new row."""
    _blank(db, account.player)
    names = account.name, account.username, account.username_key
    proofs = account.password_hash, account.recovery_hash, account.google_subject
    row = db.execute("INSERT INTO identities VALUES (NULL, ?, ?, ?, ?, ?, ?)", (*names, *proofs))
    db.execute("UPDATE players SET identity = ? WHERE id = ?", (row.lastrowid, account.player))
    refile(db, account.player)


def _blank(db: Connection, player: int) -> None:
    query = "SELECT * FROM identities WHERE id = (SELECT identity FROM players WHERE id = ?)"
    for id, *values in db.execute(query, (player,)).fetchall():
        blanks = [
            " " * len(value.encode()) if isinstance(value, str) else value and bytes(len(value))
            for value in values
        ]
        db.execute(
            """UPDATE identities SET name = ?, username = ?, username_key = ?, password_hash = ?,
            recovery_hash = ?, google_subject = ? WHERE id = ?""",
            (*blanks, id),
        )


def _filed(db: Connection, key: str) -> list[Account]:
    """Any account that has this key, among others."""
    query = f"{_ACCOUNTS} JOIN buckets USING (player) WHERE bucket = ?"
    return [Account(*row) for row in db.execute(query, (bucket(key),))]


def _check_free(db: Connection, name: str, owner: int | None) -> None:
    """Usernames and display names are one pool, so any name means one account at most."""
    for key_of in name_key, likeness:
        key = key_of(name)
        for other in _filed(db, key):
            theirs = key_of(other.name), other.username and key_of(other.username)
            if key in theirs and other.player != owner:
                raise NameTaken
