"""A challenge that is on screen: what the device knows of it, and how far the player has come."""

from dataclasses import replace
from typing import Any, NamedTuple

from game.rules.challenges.challenge import Attempts, Challenge, Person, Reply
from game.rules.challenges.items import Secret, board_of
from game.rules.challenges.kept import KeptChallenge
from game.rules.challenges.link import ChallengeLink
from game.rules.challenges.table import TableLine, table_of
from game.saves.challenges.items import own_attempt, own_attempts
from game.saves.challenges.kept import CHALLENGER, CHALLENGES, challenger
from game.saves.games import CHALLENGE
from game.ui.app.page import Page


class Contender(NamedTuple):
    """Of a duel."""

    name: str
    codes: int


class OpenChallenge:
    """`arrived` is the link by which the player came, if they did."""

    def __init__(
        self, page: Page, kept: KeptChallenge, arrived: ChallengeLink | None = None
    ) -> None:
        self.page, self.arrived = page, arrived
        self._kept, self._token = kept, ChallengeLink(kept.challenge).token

    @property
    def kept(self) -> KeptChallenge:
        self._kept = self.page.device.read(CHALLENGES / self._kept.challenge.id) or self._kept
        return self._kept

    @property
    def challenge(self) -> Challenge:
        return self.kept.challenge

    @property
    def sent(self) -> bool:
        return self.kept.role == "sent"

    @property
    def own(self) -> Attempts:
        own = own_attempts(self.page.device, self.challenge)
        return self.challenge.with_attempts(own).attempts if self.sent else own

    @property
    def player(self) -> Person:
        if self.kept.role == "handed":  # not the phone's owner
            return Person(0, "")
        return self.kept.replied_as or challenger(self.page.device, self.page.random)

    @property
    def next_item(self) -> int | None:
        """The first that is left to play. Its sender has no game on a code that they chose."""
        for n, (item, attempt) in enumerate(zip(self.challenge.items, self.own, strict=True)):
            if not (attempt or (self.sent and isinstance(item, Secret) and item.chosen)):
                return n
        return None

    def may_see(self, item: int) -> bool:
        return self.sent or bool(own_attempt(self.page.device, self.challenge.items[item]))

    def route(self, *rest: object) -> str:
        return "/".join([CHALLENGE + self._token, *map(str, rest)])

    def table(self) -> list[TableLine]:
        return table_of(self.kept, self.player, self.own)

    def came_by(self, line: TableLine) -> bool:
        """Whether this is the reply whose link was opened."""
        reply = self.arrived.reply if self.arrived else None
        return bool(reply and (reply.by.mark, reply.attempts) == (line.person.mark, line.attempts))

    def score(self) -> tuple[Contender, Contender] | None:
        """The player's side and the other's, where it is between two people who both play."""
        challenge, duel = self.challenge, self.challenge.duel
        attempts: Attempts
        if self.sent:
            challenge = challenge.with_attempts(self.own)
            replies = [r for r in self.kept.replies if not duel or duel.is_with(r.by)]
            if len({reply.attempts for reply in replies}) == 1 and (duel or len(replies) == 1):
                rival, attempts = replies[-1].by, replies[-1].attempts
            elif duel:
                rival, attempts = duel.rival, (None,)
            else:
                return None
        else:
            rival, attempts = self.player, self.own
            if duel and not rival.name:
                rival = duel.rival
        if not duel and not any(a and b for a, b in zip(challenge.attempts, attempts, strict=True)):
            return None
        senders, rivals = challenge.score(rival, attempts)
        sides = Contender(challenge.sender.name, senders), Contender(rival.name, rivals)
        return sides if self.sent else (sides[1], sides[0])

    # Links.

    def link(self) -> ChallengeLink:
        """The one to send out. In a duel it also answers the challenge before."""
        challenge = self.challenge
        if self.sent and challenge.duel:
            before = self.page.device.read(CHALLENGES / challenge.duel.after)
            if before and (reply := self._reply(before)):
                return ChallengeLink(before.challenge, reply, challenge)
        return ChallengeLink(challenge.with_attempts(self.own) if self.sent else challenge)

    def reply(self, name: str) -> ChallengeLink:
        person = Person(self.player.mark, name)
        self.page.device.write(
            CHALLENGER, replace(challenger(self.page.device, self.page.random), name=name)
        )
        self._change(replied_as=person)
        return ChallengeLink(self.challenge, self._reply(self.kept))

    def fresh_code(self) -> Secret:
        """For Send one back. It is drawn once, so that a bad start cannot be thrown away."""
        if not (secret := self.kept.back):
            secret = Secret.drawn(board_of(self.challenge.items[-1]), self.page.random)
            self._change(back=secret, waiting=True)
        return secret

    def send_back(self, name: str) -> ChallengeLink:
        link, secret = self.reply(name), self.fresh_code()
        attempt = own_attempt(self.page.device, secret)
        assert link.reply
        assert attempt
        back = self.challenge.sent_back(link.reply, secret, attempt)
        if not self.page.device.has(CHALLENGES / back.id):
            kept = KeptChallenge(back, "sent", int(self.page.now()))
            self.page.device.write(CHALLENGES / back.id, kept)
        self._change(waiting=False)
        return link._replace(back=back)

    def note_progress(self) -> None:
        if self.kept.waiting and not self.kept.back and self.next_item is None:
            self._change(waiting=False)

    def _reply(self, kept: KeptChallenge) -> Reply | None:
        own = own_attempts(self.page.device, kept.challenge)
        return (
            Reply(kept.replied_as, (*filter(None, own),)) if kept.replied_as and all(own) else None
        )

    def _change(self, **changes: Any) -> None:
        self._kept = replace(self.kept, at=int(self.page.now()), **changes)
        self.page.device.write(CHALLENGES / self._kept.challenge.id, self._kept)
