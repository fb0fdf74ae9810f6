"""The operator's commands. All but `restore` are safe beside a running relay."""

import sqlite3
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from filelock import BaseFileLock

from game.relay.names import vetted_name
from game.relay.online.store import accounts, copies
from game.relay.online.store.database import (
    BUSY_SECONDS,
    connect,
    empty_log,
    explaining,
    open_database,
    transaction,
    version_of,
)
from game.relay.online.store.locks import claim_for_relay, writers_turn
from game.relay.settings import Unusable
from game.rules import Refused

PAUSE_SECONDS = 0.05  # in which a running relay has its turn


def backup(parser: ArgumentParser, arguments: Sequence[str]) -> int:
    parser.add_argument("copy", type=Path, help="a file that does not exist yet")
    # As it is: a backup keeps the version, which an earlier relay may still be using.
    with _league_named(parser, arguments) as chosen, closing(connect(chosen.db)) as db:
        copies.back_up(db, chosen.copy)
    print(f"Copied the league to {chosen.copy}.")
    return 0


def restore(parser: ArgumentParser, arguments: Sequence[str]) -> int:
    parser.add_argument("copy", type=Path, help="a backup, which is left as it is")
    parser.add_argument("--db", type=Path, required=True, metavar="FILE")
    chosen = parser.parse_args(arguments)
    try:
        with explaining(chosen.db), ExitStack() as claims:
            claims.callback(claim_for_relay(chosen.db).release)
            kept = copies.restore(chosen.db, chosen.copy)
    except Unusable as error:
        sys.exit(f"{error} Nothing was restored.")
    print(f"Restored {chosen.db} from {chosen.copy}.")
    if kept:
        print(f"What was there is kept as {kept}. It holds personal data: delete it when you can.")
    return 0


def rename(parser: ArgumentParser, arguments: Sequence[str]) -> int:
    parser.add_argument("name", help="its display name or its username")
    parser.add_argument("new_name")
    with _league_named(parser, arguments) as chosen, _writing(chosen.db) as (db, turn):
        print(_rename(db, turn, chosen.name, chosen.new_name))
    return 0


def remove(parser: ArgumentParser, arguments: Sequence[str]) -> int:
    parser.add_argument("name", help="its display name or its username")
    with _league_named(parser, arguments) as chosen, _writing(chosen.db) as (db, turn):
        print(_remove(db, turn, chosen.name))
    return 0


@contextmanager
def _league_named(parser: ArgumentParser, arguments: Sequence[str]) -> Iterator[Namespace]:
    """The parsed arguments. Whatever goes wrong with the league ends the command plainly."""
    parser.add_argument("--db", type=Path, required=True, metavar="FILE")
    chosen = parser.parse_args(arguments)
    try:
        with closing(connect(chosen.db)) as db:
            if not version_of(db, chosen.db):
                raise Unusable(f"{chosen.db}: this file is empty, and holds no league.")
        yield chosen
    except (Refused, Unusable) as error:
        sys.exit(str(error))
    except (sqlite3.Error, OSError) as error:
        sys.exit(f"{chosen.db}: {error}. Nothing was changed.")


@contextmanager
def _writing(path: Path) -> Iterator[tuple[Connection, BaseFileLock]]:
    if copy := copies.copy_if_outdated(path):
        print(f"Upgrading the database. A copy of it as it was is in {copy}.")
    with closing(open_database(path, create=False)) as db:
        turn = writers_turn(path)
        turn.timeout = BUSY_SECONDS
        yield db, turn


def _rename(db: Connection, turn: BaseFileLock, name: str, typed: str) -> str:
    new_name = vetted_name(typed)
    with turn, transaction(db):
        account = _account(db, name)
        accounts.rename(db, account.player, new_name)
    return f"{account.name} is now {new_name}."


def _remove(db: Connection, turn: BaseFileLock, name: str) -> str:
    with turn, transaction(db):
        account = _account(db, name)
        accounts.erase(db, account.player)

    def in_turn(step: Callable[[Connection], bool]) -> bool:
        with turn:
            done = step(db)
        if not done:
            time.sleep(PAUSE_SECONDS)
        return done

    while not in_turn(_sweep):
        pass
    give_up_at = time.monotonic() + BUSY_SECONDS
    while not in_turn(empty_log):
        if time.monotonic() > give_up_at:
            return (
                f"Removed {account.name}. Something is reading the database, so its files keep "
                "traces of the account until every program has closed it."
            )
    return f"Removed {account.name}."


def _sweep(db: Connection) -> bool:
    with transaction(db):
        return accounts.sweep(db)


def _account(db: Connection, name: str) -> accounts.Account:
    printable = name.encode(errors="replace").decode()
    if account := accounts.by_name(db, printable) or accounts.by_username(db, printable):
        return account
    raise Refused(f"No account has the name {printable!r}.")
