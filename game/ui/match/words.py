"""A match in words: for titles, for Round Result and for Results."""

from game.host.match.messages import SeatView, Verdict
from game.host.match.terms import Terms
from game.rules.match import Seat
from game.ui.kit.words import ordinal, sentences
from game.ui.match.kinds import match_kind
from game.ui.match.names import PASS_AND_PLAY, anothers_name
from game.words import Phrase, facts, listed, number, t, tn

IDLE_WARNING = Phrase(
    "Nobody is guessing. If every player misses one more turn, the match is cancelled."
)
OUTCOMES = {
    "won": Phrase("You win"),
    "lost": Phrase("You lose"),
    "drawn": Phrase("outcome", "Draw"),
    "cancelled": Phrase("Cancelled"),
}


def is_you(seen: SeatView, seat: Seat) -> bool:
    return seat == seen.you and not match_kind(seen.terms).shared_screen


def called(seen: SeatView, seat: Seat) -> str:
    """As a label. A sentence about the player is a message of its own."""
    name = seen.seats[seat].name
    if match_kind(seen.terms).shared_screen and name in PASS_AND_PLAY:
        return PASS_AND_PLAY[name]()
    return t("You") if is_you(seen, seat) else anothers_name(name)


def code_length(digits: int) -> str:
    return tn("{count} digit", "{count} digits", digits)


def round_name(round: int) -> str:
    return t("Round {number}", number=round)


def how_it_goes(terms: Terms) -> str:
    """The whole game in brief, for someone who came by an invitation and has read nothing."""
    return sentences(
        tn(
            "Take turns guessing one hidden code of {count} digit.",
            "Take turns guessing one hidden code of {count} different digits.",
            terms.digits,
        ),
        t("You share the guesses, and both see every tile.")
        if match_kind(terms).shared_screen
        else t("You share the guesses, and see only your own tiles."),
        t("Whoever cracks it wins the round. A match has two or three rounds."),
    )


def match_title(seen: SeatView) -> str:
    stage = t("Results") if seen.verdict else round_name(len(seen.rounds))
    return facts(match_kind(seen.terms).name(), stage)


def whose_turn(seen: SeatView, mover: Seat) -> str:
    return t("Your turn") if is_you(seen, mover) else t("{name}’s turn", name=called(seen, mover))


def round_taken(seen: SeatView) -> str:
    round, winner = len(seen.rounds), seen.rounds[-1].winner
    if winner is None:
        return t("Nobody cracked round {number}", number=round)
    if is_you(seen, winner):
        return t("You won round {number}", number=round)
    return t("{name} won round {number}", name=called(seen, winner), number=round)


def tally(seen: SeatView) -> str:
    """Who leads, and by how much. No number follows a name, which may itself end in one."""
    won = {n: seat.rounds_won for n, seat in enumerate(seen.seats) if not seat.forfeited}
    most = max(won.values(), default=0)
    score = "–".join(map(number, sorted(won.values(), reverse=True)))
    leaders = [n for n in won if won[n] == most]
    others = [called(seen, n) for n in leaders if not is_you(seen, n)]
    if most == 0:
        return t("No score yet")
    if len(leaders) == len(won):
        return t("Tied at {score}", score=score)
    if not others:
        return t("You lead {score}", score=score)
    if len(others) < len(leaders):
        return t("You and {name} lead {score}", name=listed(others), score=score)
    if len(others) == 1:
        return t("{name} leads {score}", name=others[0], score=score)
    return t("{names} lead {score}", names=listed(others), score=score)


def starts_next(seen: SeatView, starter: Seat) -> str:
    round = len(seen.rounds) + 1
    if is_you(seen, starter):
        return t("You start round {number}", number=round)
    return t("{name} starts round {number}", name=called(seen, starter), number=round)


def forfeited(seen: SeatView, seat: Seat) -> str:
    if is_you(seen, seat):
        return t("You forfeited.")
    return t("{name} forfeited.", name=called(seen, seat))


def headline(seen: SeatView, verdict: Verdict) -> str:
    if verdict.ending == "void":
        return t("Match void")
    if match_kind(seen.terms).shared_screen and verdict.outcome != "drawn":
        winner = next(n for n, seat in enumerate(seen.seats) if seat.place == 1)
        return t("{name} wins", name=called(seen, winner))
    return OUTCOMES[verdict.outcome]()


def reason(seen: SeatView, verdict: Verdict) -> str:
    """Why the match ended as it did."""
    own = seen.seats[seen.you]
    if verdict.ending == "void":
        return t("It could not be finished, and costs nobody anything.")
    if verdict.ending == "walkover" and len(seen.seats) == 2:
        return forfeited(seen, next(n for n, seat in enumerate(seen.seats) if seat.forfeited))
    if own.forfeited:
        return t("You forfeited.")
    if verdict.ending == "walkover":
        return t("Everyone else forfeited.")
    if verdict.ending == "cancelled":
        return t("Every player missed two turns in a row.")
    if len(seen.seats) > 2 and own.place:
        # Translators: As in "2nd of 4, with 1 round.", for the rounds that the player won.
        return tn(
            "{place} of {seats}, with {count} round.",
            "{place} of {seats}, with {count} rounds.",
            own.rounds_won,
            place=ordinal(own.place),
            seats=len(seen.seats),
        )
    most, *_, fewest = sorted((seat.rounds_won for seat in seen.seats), reverse=True)
    if most > fewest:
        # Translators: The margin of a win or a loss.
        return tn("By {count} round to {few}.", "By {count} rounds to {few}.", most, few=fewest)
    if most:
        return tn("{count} round each.", "{count} rounds each.", most)
    return t("Nobody cracked a code.")
