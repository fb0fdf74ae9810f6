"""A challenge's table: a line for each person, and a column for each item."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.rules.challenges.challenge import NOBODY, Attempts, Person
from game.rules.challenges.kept import KeptChallenge
from game.rules.names import name_key


class TableLine(NamedTuple):
    person: Person
    attempts: Attempts
    side: Literal["sender", "replier"]
    own: bool = False
    other_names: tuple[str, ...] = ()

    @property
    def wins(self) -> int:
        return sum(attempt.won for attempt in self.attempts if attempt)

    @property
    def guesses(self) -> int:
        return sum(attempt.guesses for attempt in self.attempts if attempt)

    @property
    def merit(self) -> tuple[int, int, int]:
        """Lower is better: most wins, then fewest of them Assisted, then fewest guesses in them."""
        wins = [attempt for attempt in self.attempts if attempt and attempt.won]
        return -len(wins), sum(win.assisted for win in wins), sum(win.guesses for win in wins)


def table_of(kept: KeptChallenge, player: Person, own: Attempts) -> list[TableLine]:
    """The sender and this device's `player`, if they have results, and then each reply."""
    challenge, sent = kept.challenge, kept.role == "sent"
    senders = challenge.with_attempts(own).attempts if sent else challenge.attempts
    lines = [TableLine(challenge.sender, senders, "sender", own=sent)]
    if not sent:
        lines.append(TableLine(kept.replied_as or player, own, "replier", own=True))
    return [line for line in lines if any(line.attempts)] + _replies(kept, own)


def _replies(kept: KeptChallenge, own: Attempts) -> list[TableLine]:
    """One device's games are one line, under each name that they were sent with."""
    names: dict[tuple[int, Attempts], list[str]] = {}
    for reply in kept.replies:
        names.setdefault((reply.by.mark, reply.attempts), []).append(reply.by.name)
    # The player's own reply, in a link of the first version.
    names.pop((NOBODY.mark, tuple(mine and replace(mine, moves=()) for mine in own)), None)
    return [
        TableLine(Person(mark, known[-1]), attempts, "replier", other_names=tuple(known[:-1]))
        for (mark, attempts), known in names.items()
    ]


def ranked(lines: list[TableLine]) -> list[TableLine]:
    return sorted(by_name(lines), key=lambda line: line.merit)


def by_name(lines: list[TableLine]) -> list[TableLine]:
    return sorted(lines, key=lambda line: name_key(line.person.name))
