"""The operator's commands. Each is safe beside a running relay."""

import argparse
import sqlite3
import sys
import time
from contextlib import closing
from sqlite3 import Connection

from game.relay.online.store import accounts
from game.relay.online.store.database import (
    BUSY_SECONDS,
    Unusable,
    back_up,
    empty_log,
    open_database,
    transaction,
)
from game.rules import Refused
from game.rules.names import clean_name


def operate(chosen: argparse.Namespace) -> int:
    try:
        with closing(open_database(chosen.db, create=False)) as db:
            match chosen.operation:
                case "rename-account":
                    print(_rename(db, chosen.name, chosen.new_name))
                case "remove-account":
                    print(_remove(db, chosen.name))
                case "backup":
                    back_up(db, chosen.copy)
                    print(f"Copied the league to {chosen.copy}.")
    except (Refused, Unusable) as error:
        sys.exit(str(error))
    except sqlite3.Error as error:
        sys.exit(f"{chosen.db}: {error}. Nothing was changed.")
    return 0


def _rename(db: Connection, name: str, typed: str) -> str:
    new_name = clean_name(typed)
    with transaction(db):
        account = _account(db, name)
        accounts.rename(db, account.player, new_name)
    return f"{account.name} is now {new_name}."


def _remove(db: Connection, name: str) -> str:
    with transaction(db):
        account = _account(db, name)
        accounts.erase(db, account.player)
    give_up_at = time.monotonic() + BUSY_SECONDS
    while not empty_log(db):
        if time.monotonic() > give_up_at:
            return (
                f"Removed {account.name}. Something is reading the database, so its files keep "
                "traces of the account until every program has closed it."
            )
    return f"Removed {account.name}."


def _account(db: Connection, name: str) -> accounts.Account:
    printable = name.encode(errors="replace").decode()
    if account := accounts.by_name(db, printable) or accounts.by_username(db, printable):
        return account
    raise Refused(f"No account has the name {printable!r}.")
