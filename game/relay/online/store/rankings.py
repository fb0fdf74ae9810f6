"""Where players stand: the leaderboards, and a profile."""

from sqlite3 import Connection

from game.league.leaderboard import PAGE_SIZE, Board, BoardPage, Placing
from game.league.profile import CHART_POINTS, Profile, RatingPoint
from game.relay.online.store.players import load_player, load_standing

_COLUMNS: dict[Board, str] = {"rating": "rating_board", "points": "points_board"}


def board_page(db: Connection, board: Board, offset: int, player: int | None) -> BoardPage:
    """Among equals, whoever joined first is listed first."""
    column = _COLUMNS[board]
    rows = db.execute(
        f"""SELECT id, {column} FROM players WHERE {column} IS NOT NULL
        ORDER BY {column} DESC, id LIMIT ? OFFSET ?""",
        (PAGE_SIZE + 1, offset),
    ).fetchall()
    # The first value may have begun on an earlier page. Every other begins on this one.
    ranks = {value: _rank(db, board, value) for _, value in rows[:1]}
    placings = tuple(
        Placing(ranks.setdefault(value, position), load_player(db, listed), value)
        for position, (listed, value) in enumerate(rows[:PAGE_SIZE], start=offset + 1)
    )
    own = None if player is None else placing(db, board, player)
    return BoardPage(placings, own, more=len(rows) > PAGE_SIZE)


def placing(db: Connection, board: Board, player: int) -> Placing | None:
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
    return Profile(name, standing, own.rank if own else None, ratings)


def _rank(db: Connection, board: Board, value: int) -> int:
    ahead = db.execute(f"SELECT count(*) FROM players WHERE {_COLUMNS[board]} > ?", (value,))
    return int(ahead.fetchone()[0]) + 1
