"""Taking a link in: its challenge is kept, and its reply joins the table."""

from dataclasses import replace

from game.jobs import Job
from game.rules import Refused
from game.rules.challenges.challenge import Challenge, Person
from game.rules.challenges.kept import KeptChallenge
from game.rules.challenges.link import ChallengeLink
from game.rules.puzzle import Puzzle
from game.saves.challenges.first_version import as_sent
from game.saves.challenges.items import own_attempts
from game.saves.challenges.kept import CHALLENGES
from game.saves.device import Device
from game.solver.sets.space import space_of


class Intake:
    """Any number of links, for one write of each challenge that they change."""

    def __init__(self, device: Device, player: Person, now: float) -> None:
        self._device, self._player, self._now = device, player, int(now)
        self._changed: dict[str, KeptChallenge] = {}

    def take(self, link: ChallengeLink) -> Job[bool]:
        """Whether it held a reply that was new. Raises Refused."""
        if link.back:
            self._keep((yield from self._known(link.back)))
            if not self._held(link.challenge):  # it is over, and came only for the score
                return False
        before = yield from self._known(link.challenge)
        kept = before.told(link.challenge)
        if link.reply and link.reply.by.mark != self._player.mark:
            kept = kept.answered(link.reply)
        self._keep(kept)
        return kept.replies != before.replies

    def save(self) -> None:
        for name, kept in self._changed.items():
            # Another tab may have taken replies meanwhile.
            held = self._device.read(CHALLENGES / name) or kept
            self._device.write(CHALLENGES / name, replace(held.joined(kept), at=self._now))

    def _keep(self, kept: KeptChallenge) -> None:
        if kept != self._held(kept.challenge):
            self._changed[kept.challenge.id] = kept

    def _held(self, challenge: Challenge) -> KeptChallenge | None:
        return self._changed.get(challenge.id) or self._device.read(CHALLENGES / challenge.id)

    def _known(self, challenge: Challenge) -> Job[KeptChallenge]:
        if held := self._held(challenge):
            if held.challenge.items != challenge.items and challenge.sender.mark:
                raise Refused(code="link_damaged")
            return held
        for item in challenge.items:
            if isinstance(item, Puzzle):
                fitting = yield from space_of(item.board).narrowing(item.clues)
                if fitting.bit_count() != 1:
                    raise Refused(code="link_damaged")
        sent = challenge if challenge.sender.mark == self._player.mark else None
        if sent := sent or as_sent(self._device, challenge):
            return KeptChallenge(sent, "sent", self._now)
        waiting = not all(own_attempts(self._device, challenge))
        return KeptChallenge(challenge, "received", self._now, waiting=waiting)
