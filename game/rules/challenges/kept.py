"""A challenge as one device knows it, with the replies that it has seen."""

from dataclasses import dataclass, replace
from typing import Literal

from game.rules.challenges.challenge import NOBODY, Challenge, Person, Reply
from game.rules.challenges.items import Secret
from game.rules.refusals import Refused

MOST_REPLIES = 500

# A challenge that is handed over is set by one person and played by another, on the same phone.
ChallengeRole = Literal["sent", "received", "handed"]


@dataclass(frozen=True)
class KeptChallenge:
    """The player's own games are not here. Each is saved under its code or its puzzle."""

    challenge: Challenge
    role: ChallengeRole
    at: int  # when there was last any news of it
    replies: tuple[Reply, ...] = ()  # other people's
    replied_as: Person | None = None
    back: Secret | None = None  # the fresh code of Send one back
    waiting: bool = False  # something of it is left to play or to send back

    def check(self) -> None:
        """Raises ValueError. Each reply was checked as it came, so this is only for a save."""
        for reply in self.replies:
            self.challenge.check(reply.attempts)

    def told(self, challenge: Challenge) -> "KeptChallenge":
        """With what another link to the same challenge says of its sender's results."""
        (attempt, *_), (known, *_) = challenge.attempts, self.challenge.attempts
        if challenge.sender == NOBODY and attempt and attempt != known:
            return self.answered(Reply(NOBODY, (attempt,)))  # as the first version replied
        if self.role == "sent":
            return self
        return replace(self, challenge=self.challenge.with_attempts(challenge.attempts))

    def answered(self, reply: Reply) -> "KeptChallenge":
        """The same reply counts once. Raises Refused."""
        if reply in self.replies or (self.replied_as and self.replied_as.mark == reply.by.mark):
            return self
        if len(self.replies) >= MOST_REPLIES:
            raise Refused(code="table_full", replies=MOST_REPLIES)
        return replace(self, replies=(*self.replies, reply))

    def joined(self, other: "KeptChallenge") -> "KeptChallenge":
        """All that two devices know of one challenge."""
        first, second = (other, self) if other.role == "sent" != self.role else (self, other)
        replied_as = self.replied_as or other.replied_as
        replies = dict.fromkeys((*self.replies, *other.replies))
        return KeptChallenge(
            first.challenge.with_attempts(second.challenge.attempts),
            first.role,
            self.at,
            tuple(reply for reply in replies if reply.by != replied_as),
            replied_as,
            self.back or other.back,
            self.waiting and other.waiting,
        )
