"""Challenges and replies, made without a screen."""

from game.rules import DIFFICULTIES
from game.rules.challenges.challenge import Challenge, Person, Reply
from game.rules.challenges.items import Attempt, Secret
from game.rules.challenges.link import ChallengeLink
from game.rules.puzzle import Puzzle
from game.solver import hint
from tests.support.platform import ADDRESS

STANDARD = DIFFICULTIES["standard"]
ADA, BO = Person(1, "Ada"), Person(2, "Bo")
SECRET = Secret(STANDARD, (0, 1, 2, 3), salt=7)


def code_of(item):
    return item.code if isinstance(item, Secret) else hint(item.board, item.clues)


def won_in(guesses, item=SECRET, *, assisted=False):
    code = code_of(item)
    board = item.board if isinstance(item, Puzzle) else item.difficulty
    misses = (miss for miss in board.codes() if miss != code)
    moves = (*(next(misses) for _ in range(guesses - 1)), code)
    return Attempt.replayed(item, moves, assisted=assisted)


def challenge_of(*items, guesses=None, **more):
    items = items or (SECRET,)
    return Challenge(ADA, items, tuple(guesses and won_in(guesses, i) for i in items), **more)


def reply_to(challenge, by, *guesses):
    attempts = tuple(won_in(n, item) for n, item in zip(guesses, challenge.items, strict=True))
    return Reply(by, attempts)


def route_to(*parts):
    return f"challenge/{ChallengeLink(*parts).token}"


def address_of(*parts):
    return f"{ADDRESS}#/{route_to(*parts)}"


# With a Tab.


def named_link(tab, name):
    """Gives the name that is asked for, and returns the route of the link that comes of it."""
    tab.submit(name=name)
    return shown_link(tab)


def shown_link(tab):
    return tab.one("share-link")["value"].removeprefix(f"{ADDRESS}#/")


def crack_in(tab, guesses):
    for _ in range(guesses - 1):
        tab.miss()
    tab.win()


def table(tab):
    return [line.text for line in tab.all("sender") + tab.all("entry")]


def score(tab):
    sides = tab.one("duel-score").all("span")
    return {side["data-name"]: int(side["data-codes"]) for side in sides if side.get("data-codes")}
