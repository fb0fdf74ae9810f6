"""What a screen reader is told as a match goes on."""

from collections.abc import Iterator

from game.host.match.messages import SeatView, SeenRow
from game.rules.match import Seat
from game.ui.kit.words import as_sentence, sentences
from game.ui.match.digits import spoken_tiles
from game.ui.match.kinds import match_kind
from game.ui.match.words import (
    IDLE_WARNING,
    called,
    forfeited,
    headline,
    is_you,
    reason,
    round_name,
    round_taken,
    starts_next,
    tally,
)
from game.words import t, tn


def announcements(before: SeatView | None, seen: SeatView) -> str:
    """What has happened between two views of a match."""
    same_round = before is not None and len(before.rounds) == len(seen.rounds)
    heard = len(before.rows) if before and same_round else len(seen.rows)
    said = [_row(seen, row) for row in seen.rows[heard:]]
    if not before and (caution := match_kind(seen.terms).caution):
        said.append(caution())
    if before and not seen.verdict:
        said += _seat_changes(before, seen)
    if before and (before.turn, before.phase) == (seen.turn, seen.phase):
        return sentences(*said)
    if before:
        said.append(_skipped(before, seen))
    if seen.idle_warning:
        said.append(IDLE_WARNING())
    if seen.verdict:
        said += as_sentence(headline(seen, seen.verdict)), reason(seen, seen.verdict)
    elif seen.mover is not None and seen.phase == "round_result":
        said += map(as_sentence, (round_taken(seen), tally(seen), starts_next(seen, seen.mover)))
    elif seen.mover is not None:
        if not same_round:
            said.append(as_sentence(round_name(len(seen.rounds))))
        said.append(_turn(seen, seen.mover))
    return sentences(*said)


def _row(seen: SeatView, row: SeenRow) -> str:
    digits = spoken_tiles(row.digits, row.feedback)
    if is_you(seen, row.seat):
        return t("You guessed {digits}.", digits=digits)
    return t("{name} guessed {digits}.", name=called(seen, row.seat), digits=digits)


def _turn(seen: SeatView, mover: Seat) -> str:
    left = seen.guesses_left
    if is_you(seen, mover):
        return tn("Your turn, {count} guess left.", "Your turn, {count} guesses left.", left)
    return tn(
        "{name}’s turn, {count} guess left.",
        "{name}’s turn, {count} guesses left.",
        left,
        name=called(seen, mover),
    )


def skipped_seat(before: SeatView, seen: SeatView) -> Seat | None:
    """The seat whose turn it was, if that turn has passed with no guess."""
    mover = before.mover
    if before.phase != "turn" or mover is None or before.turn == seen.turn:
        return None
    guessed = any(row.seat == mover for row in seen.rows[len(before.rows) :])
    new_round = len(before.rounds) != len(seen.rounds)
    return None if guessed or new_round or seen.seats[mover].forfeited else mover


def _skipped(before: SeatView, seen: SeatView) -> str:
    if (mover := skipped_seat(before, seen)) is None:
        return ""
    if is_you(seen, mover):
        return t("Your turn was skipped.")
    return t("{name}’s turn was skipped.", name=called(seen, mover))


def _seat_changes(before: SeatView, seen: SeatView) -> Iterator[str]:
    for n, (was, now) in enumerate(zip(before.seats, seen.seats, strict=True)):
        away, was_away = now.seconds_to_return is not None, was.seconds_to_return is not None
        if now.forfeited and not was.forfeited:
            yield forfeited(seen, n)
        elif away and not was_away:
            yield t("{name} is disconnected.", name=now.name)
        elif was_away and not away:
            yield t("{name} is back.", name=now.name)
