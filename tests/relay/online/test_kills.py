import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

from tools.bench.kills import audit, kill_repeatedly


async def test_every_result_that_was_shown_survives_sigkill_whole(database):
    found = await kill_repeatedly(database, kills=5, rng=Random(1))
    assert found.faults == set()
    assert found.stored >= len({match for match, _ in found.shown}) >= 5

    # The audit would have noticed.
    match, _ = next(iter(found.shown))
    for damage, fault in {
        "UPDATE players SET points = points + 1": "has a standing",
        "DELETE FROM seats WHERE seat = 1": "missing from someone's history",
        f"DELETE FROM matches WHERE id = '{match}'": "was shown",
    }.items():
        with closing(sqlite3.connect(database)) as db, db:
            db.execute(damage)
        audit(database, later := replace(found, faults=set()))
        assert any(fault in line for line in later.faults)
