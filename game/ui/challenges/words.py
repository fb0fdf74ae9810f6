"""What the screens of a challenge say of its people, its items and their results."""

from htpy import Element, bdi

from game.rules.challenges.challenge import Challenge
from game.rules.challenges.items import Attempt, Item, Secret, board_of
from game.rules.challenges.link import ChallengeLink
from game.rules.puzzle import Puzzle
from game.saves.previews import board_name
from game.ui.kit.words import guesses, sentences
from game.words import facts, t, tn


def quoted(text: str) -> Element:
    """A stranger's name or title. It stays text, and cannot reorder the words around it."""
    return bdi(translate="no")[text]


def named(name: str, *, own: bool = False) -> Element | str:
    return quoted(name) if name else t("You") if own else t("A friend")


def item_name(item: Item) -> str:
    return facts(t("Puzzle") if isinstance(item, Puzzle) else t("Code"), board_name(board_of(item)))


def item_counts(challenge: Challenge) -> str:
    if len(challenge.items) == 1:
        return item_name(challenge.items[0])
    codes = sum(isinstance(item, Secret) for item in challenge.items)
    puzzles = len(challenge.items) - codes
    return facts(
        tn("{count} code", "{count} codes", codes) if codes else None,
        tn("{count} puzzle", "{count} puzzles", puzzles) if puzzles else None,
    )


def contents(challenge: Challenge) -> str:
    return facts(item_counts(challenge), None if challenge.aids else t("No aids"))


def kind_name(challenge: Challenge) -> str:
    return t("Duel") if challenge.duel else t("Challenge")


def place(number: int, count: int) -> str:
    return t("{number} of {count}", number=number + 1, count=count) if count > 1 else ""


def result(item: Item, attempt: Attempt | None) -> str:
    if attempt is None:
        return t("Not played")
    if not attempt.won:
        return t("Not cracked") if isinstance(item, Secret) else t("Not solved")
    if isinstance(item, Secret):
        count = guesses(attempt.guesses)
    else:
        count = tn("{count} try", "{count} tries", attempt.guesses)
    return facts(count, t("Assisted") if attempt.assisted else None)


def to_beat(challenge: Challenge, number: int) -> str:
    """Empty where the sender has not played it."""
    if not (attempt := challenge.attempts[number]):
        return ""
    name = challenge.sender.name or t("A friend")
    return t("{name}: {result}", name=name, result=result(challenge.items[number], attempt))


def glance_note() -> str:
    return t("The link hides the codes only from a glance. Someone who tries can work them out.")


def message(link: ChallengeLink) -> str:
    """What goes with a link into a chat."""
    challenge, reply = link.challenge, link.reply
    if link.back and (attempt := link.back.attempts[0]):
        return sentences(t("Your turn in our duel!"), _boast(attempt))
    if reply:
        wins = sum(attempt.won for attempt in reply.attempts)
        words = t("My reply: I solved {wins} of {count}.", wins=wins, count=len(reply.attempts))
        if len(reply.attempts) == 1 and isinstance(challenge.items[0], Secret):
            words = _answer(reply.attempts[0])
    elif len(challenge.items) > 1:
        words = t("Here is a challenge for you. How many can you solve?")
    elif isinstance(challenge.items[0], Puzzle):
        words = t("One code fits these rows. Can you find it?")
    elif attempt := challenge.attempts[0]:
        words = _boast(attempt)
    else:
        words = t("I picked a code for you. Can you crack it?")
    return "\n".join(filter(None, [challenge.title, words]))


def _boast(attempt: Attempt) -> str:
    if not attempt.won:
        return t("I did not crack this code. Can you crack it?")
    if attempt.assisted:
        return tn(
            "I cracked this code in {count} guess (Assisted). Can you?",
            "I cracked this code in {count} guesses (Assisted). Can you?",
            attempt.guesses,
        )
    return tn(
        "I cracked this code in {count} guess. Can you?",
        "I cracked this code in {count} guesses. Can you?",
        attempt.guesses,
    )


def _answer(attempt: Attempt) -> str:
    if not attempt.won:
        return t("I did not crack your code.")
    if attempt.assisted:
        return tn(
            "I cracked your code in {count} guess (Assisted).",
            "I cracked your code in {count} guesses (Assisted).",
            attempt.guesses,
        )
    return tn(
        "I cracked your code in {count} guess.",
        "I cracked your code in {count} guesses.",
        attempt.guesses,
    )
