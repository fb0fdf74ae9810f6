"""A challenge, a reply to it, and the score of the duel that they make."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple
from unicodedata import category, normalize

from game.rules.challenges.items import Attempt, Item, Secret
from game.rules.names import LONGEST, name_key
from game.rules.puzzle import Puzzle
from game.rules.seeds import fingerprint

MOST_ITEMS = 10
LONGEST_TITLE = 40
MARKS, IDS = 2**40, 2**48

Attempts = tuple[Attempt | None, ...]  # one for each item


def one_line(text: str) -> str:
    """Without what could break a line, hide, or turn the words around it backwards.

    >>> one_line(" Week\\t3\\u202e ")
    'Week 3'
    """
    shown = (c for c in text if c.isspace() or c in "\u200c\u200d" or category(c) not in _UNSHOWN)
    return normalize("NFC", " ".join("".join(shown).split()))


_UNSHOWN = "Cc", "Cf", "Cs"


@dataclass(frozen=True)
class Person:
    """Each device draws a `mark`, so that two people with one name stay two."""

    mark: int
    name: str

    def __post_init__(self) -> None:
        if self.mark not in range(MARKS) or len(self.name) > LONGEST:
            raise ValueError("no such person")


NOBODY = Person(0, "")  # whoever sent a link of the first version


@dataclass(frozen=True)
class Duel:
    """What went before a challenge that was sent back: the codes that each side has taken."""

    after: str  # the id of the challenge that it answers
    rival: Person
    senders: int
    rivals: int

    def is_with(self, person: Person) -> bool:
        """A chat app's own browser, or a new phone, has another mark."""
        return person.mark == self.rival.mark or name_key(person.name) == name_key(self.rival.name)


@dataclass(frozen=True)
class Challenge:
    sender: Person
    items: tuple[Item, ...]
    attempts: Attempts  # the sender's
    title: str = ""
    aids: bool = True
    duel: Duel | None = None

    def __post_init__(self) -> None:
        if not 1 <= len(set(self.items)) == len(self.items) <= MOST_ITEMS:
            raise ValueError(f"a challenge has 1 to {MOST_ITEMS} different items")
        if len(self.title) > LONGEST_TITLE:
            raise ValueError("the title is too long")
        self.check(self.attempts)

    @cached_property
    def id(self) -> str:
        """It leaves out the sender's attempts, which a later link may add."""
        items = (i.text if isinstance(i, Puzzle) else i.id for i in self.items)
        who = str(self.sender.mark), self.sender.name, self.duel.after if self.duel else ""
        parts = *who, self.title, str(int(self.aids)), *items
        return f"{fingerprint(chr(0).join(parts).encode()) % IDS:012x}"

    def check(self, attempts: Attempts) -> None:
        """Raises ValueError unless they fit the items."""
        for item, attempt in zip(self.items, attempts, strict=True):
            if attempt:
                attempt.check(item)

    def with_attempts(self, more: Attempts) -> "Challenge":
        """Those that it has already stand."""
        pairs = zip(self.attempts, more, strict=True)
        return replace(self, attempts=tuple(had or new for had, new in pairs))

    def score(self, person: Person, attempts: Attempts) -> "DuelScore":
        """The score so far counts only for the person with whom it was made."""
        senders = rivals = 0
        if self.duel and self.duel.is_with(person):
            senders, rivals = self.duel.senders, self.duel.rivals
        for sent, answered in zip(self.attempts, attempts, strict=True):
            if sent and answered:
                senders, rivals = senders + sent.beats(answered), rivals + answered.beats(sent)
        return DuelScore(senders, rivals)

    def sent_back(self, reply: "Reply", secret: Secret, attempt: Attempt) -> "Challenge":
        """The next in a duel, in which the two have changed places."""
        score = self.score(reply.by, reply.attempts)
        duel = Duel(self.id, self.sender, senders=score.rivals, rivals=score.senders)
        return Challenge(reply.by, (secret,), (attempt,), aids=self.aids, duel=duel)


class DuelScore(NamedTuple):
    senders: int
    rivals: int


@dataclass(frozen=True)
class Reply:
    by: Person
    attempts: tuple[Attempt, ...]
