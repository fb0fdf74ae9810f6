"""Where players stand: the leaderboards, and a profile."""

from sqlite3 import Connection

from game.league.leaderboard import PAGE_SIZE, BoardPage, Leaderboard, Placing
from game.league.profile import CHART_POINTS, Profile, RatingPoint
from game.relay.online.store.accounts import by_player
from game.relay.online.store.players import load_player, load_standing

_COLUMNS: dict[Leaderboard, str] = {"rating": "rating_board", "points": "points_board"}


def board_page(db: Connection, board: Leaderboard, offset: int, player: int | None) -> BoardPage:
    """Among equals, whoever joined first is listed first."""
    rows, ranks = [], {}
    if start := _start_of_page(db, board, offset):
        value, rank, first_id, skipped = start
        column = _COLUMNS[board]
        listing = f"SELECT id, {column} FROM players WHERE"
        rows = db.execute(
            f"{listing} {column} = ? AND id >= ? ORDER BY id LIMIT ? OFFSET ?",
            (value, first_id, PAGE_SIZE + 1, skipped),
        ).fetchall()
        rows += db.execute(
            f"{listing} {column} < ? ORDER BY {column} DESC, id LIMIT ?",
            (value, PAGE_SIZE + 1 - len(rows)),
        )
        # The first value may have begun on an earlier page. Every other begins on this one.
        ranks[value] = rank
    placings = tuple(
        Placing(ranks.setdefault(value, position), load_player(db, listed), value)
        for position, (listed, value) in enumerate(rows[:PAGE_SIZE], start=offset + 1)
    )
    own = None if player is None else placing(db, board, player)
    return BoardPage(placings, own, more=len(rows) > PAGE_SIZE)


def placing(db: Connection, board: Leaderboard, player: int) -> Placing | None:
    row = db.execute(f"SELECT {_COLUMNS[board]} FROM players WHERE id = ?", (player,)).fetchone()
    if row is None or row[0] is None:
        return None
    return Placing(_rank(db, board, row[0]), load_player(db, player), row[0])


def load_profile(db: Connection, player: int, name: str) -> Profile:
    standing, own = load_standing(db, player), placing(db, "rating", player)
    # A long career is thinned evenly, counting back from the latest match.
    stride = standing.rated // CHART_POINTS + 1
    points = db.execute(
        """SELECT ended_at, rating FROM (
            SELECT ended_at, rating, row_number() OVER (ORDER BY match DESC) - 1 AS age
            FROM seats WHERE player = ? AND rating IS NOT NULL
        ) WHERE age % ? = 0 ORDER BY age DESC""",
        (player, stride),
    )
    ratings = tuple(RatingPoint(*point) for point in points)
    account = by_player(db, player)
    username = account.username if account else None
    return Profile(name, standing, own.rank if own else None, ratings, username)


def _rank(db: Connection, board: Leaderboard, value: int) -> int:
    query = "SELECT total(players) FROM tallies WHERE board = ? AND value > ?"
    return int(db.execute(query, (board, value)).fetchone()[0]) + 1


def _start_of_page(
    db: Connection, board: Leaderboard, offset: int
) -> tuple[int, int, int, int] | None:
    """The value at `offset`, its rank, its block's first id, and how many in that come before."""
    values = "SELECT value, players FROM tallies WHERE board = ? ORDER BY value DESC"
    value, equals_before = _group_at(offset, db.execute(values, (board,)).fetchall())
    if value is None:
        return None
    blocks = "SELECT first_id, players FROM block_tallies WHERE board = ? AND value = ? ORDER BY 1"
    first_id, skipped = _group_at(equals_before, db.execute(blocks, (board, value)).fetchall())
    return value, offset - equals_before + 1, first_id or 0, skipped


def _group_at(offset: int, sizes: list[tuple[int, int]]) -> tuple[int | None, int]:
    """The group that holds this position, and the position within it."""
    for group, size in sizes:
        if offset < size:
            return group, offset
        offset -= size
    return None, offset
