"""Results written in a line."""

from dataclasses import replace

from game.league.result import MatchResult, RoundSummary, SeatResult
from tests.host.sitting import player


def result(*outcomes, kind="ranked", level="standard", seconds=200, id="m1", names=None, **own):
    """`own` changes the first seat. Seats that lost are placed behind all the others."""
    ahead = sum(outcome != "lost" for outcome in outcomes)
    names = names or ("ada", "Cipher", "Rotor", "Nonce")
    seats = []
    for seat, outcome in enumerate(outcomes):
        facts = {
            "place": ahead + 1 if outcome == "lost" else 1,
            "rounds_won": 2 * (outcome == "won"),
            "first_guess_wins": 0,
            "disconnects": 0,
            "forfeited": False,
        }
        seats.append(SeatResult(player(names[seat]), outcome, **facts | (own if seat == 0 else {})))
    winner = outcomes.index("won") if "won" in outcomes else None
    digits = len(outcomes) + 2
    rounds = tuple(RoundSummary(tuple(range(n, n + digits)), winner, 5 + n) for n in range(2))
    ending = "cancelled" if "cancelled" in outcomes else "decided"
    return MatchResult(id, kind, level, ending, seconds, rounds, tuple(seats))


def with_player(played, seat, who):
    seats = (replace(s, player=who) if i == seat else s for i, s in enumerate(played.seats))
    return replace(played, seats=tuple(seats))
