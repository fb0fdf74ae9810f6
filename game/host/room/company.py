"""Who is in a room: in its seats, in line for them or only watching, and who is host."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import chain, count
from typing import Literal

from game.host.room.messages import Member
from game.league.player import Player
from game.rules.names import LONGEST, name_key

Token = str
MemberId = int
Role = Literal["seated", "in_line", "watching"]


@dataclass(slots=True, eq=False)
class Sitter:
    id: MemberId
    name: str
    token: Token
    role: Role
    simulated: Player | None = None
    away_since: float | None = None
    at_table: bool = False  # from the start of a game until they leave its results
    wins: int = 0
    removed: bool = False  # by the host, and has not come back

    @property
    def connected(self) -> bool:
        return self.away_since is None and not self.simulated

    def member(self) -> Member:
        away, simulated = self.away_since is not None, bool(self.simulated)
        return Member(self.id, self.name, away, self.at_table, self.wins, simulated)


class Company:
    def __init__(self, likeness: Callable[[str], str]) -> None:
        self.host = 0
        self._likeness, self._ids = likeness, count()
        # In order of joining. Whoever is sent to the back of the line counts as joining then.
        self._sitters: dict[Token, Sitter] = {}
        self._caretaker = False  # the host is a watcher only because no player was there

    def __iter__(self) -> Iterator[Sitter]:
        return iter(list(self._sitters.values()))

    def __contains__(self, token: Token) -> bool:
        return token in self._sitters

    def __getitem__(self, token: Token) -> Sitter:
        return self._sitters[token]

    def with_role(self, role: Role) -> list[Sitter]:
        return [sitter for sitter in self._sitters.values() if sitter.role == role]

    @property
    def people(self) -> list[Sitter]:
        return [sitter for sitter in self._sitters.values() if not sitter.simulated]

    @property
    def players(self) -> list[Sitter]:
        return [sitter for sitter in self.people if sitter.role != "watching"]

    @property
    def connected(self) -> list[Sitter]:
        return [sitter for sitter in self._sitters.values() if sitter.connected]

    def newcomer(self, token: Token, name: str, others: Collection[str] = ()) -> Sitter:
        """Not yet in the room. A second Ada is "Ada 2", also beside an Ada among `others`."""
        keys = name_key, self._likeness
        taken = {key(name) for name in (*(s.name for s in self), *others) for key in keys}
        ends = (f" {n}" for n in count(2))
        names = chain([name], (name[: LONGEST - len(end)].rstrip() + end for end in ends))
        free = next(each for each in names if taken.isdisjoint(key(each) for key in keys))
        return Sitter(next(self._ids), free, token, "in_line")

    def add(self, sitter: Sitter, role: Role) -> None:
        """Also moves one who is here, to the back of the line or among the watchers."""
        self._sitters.pop(sitter.token, None)
        self._sitters[sitter.token], sitter.role = sitter, role
        if self._caretaker and role != "watching":
            self.pass_host([sitter])

    def add_simulated(self, player: Player) -> None:
        id = next(self._ids)
        token = f"simulated {id}"  # too short for any client to send
        self._sitters[token] = Sitter(id, player.name, token, "seated", player)

    def remove(self, sitter: Sitter) -> None:
        del self._sitters[sitter.token]
        if sitter.id == self.host and (heirs := self.heirs() or self.players or self.people):
            self.pass_host(heirs)

    def heirs(self) -> list[Sitter]:
        """Who may follow a host who is away. A television may not."""
        return [sitter for sitter in self.connected if sitter.role != "watching"]

    def pass_host(self, heirs: list[Sitter]) -> None:
        """To the next in order of joining, around the table."""
        heir = min(heirs, key=lambda sitter: (sitter.id <= self.host, sitter.id))
        self.host, self._caretaker = heir.id, heir.role == "watching"

    def fit(self, seats: int | None) -> None:
        """Seats the line as far as `seats` allow, or with None everyone. People come first."""
        seated = self.with_role("seated")
        simulated = [sitter for sitter in seated if sitter.simulated]
        people = [sitter for sitter in seated if not sitter.simulated]
        people += [s for s in self.with_role("in_line") if s.connected or seats is None]
        chosen = people if seats is None else (people + simulated)[:seats]
        for sitter in people + simulated:
            sitter.role = "seated" if sitter in chosen else "in_line"
            if sitter.simulated and sitter not in chosen:
                self.remove(sitter)

    def make_way(self, seats: int, place: Callable[[MemberId], int]) -> None:
        """After a match the line takes the seats: of those away first, then from the last place."""
        people = [sitter for sitter in self.players if sitter.role == "seated"]
        waiting = sum(sitter.connected for sitter in self.with_role("in_line"))
        people.sort(key=lambda sitter: (sitter.connected, -place(sitter.id)))
        for sitter in people[: max(len(people) + waiting - seats, 0)]:
            self.add(sitter, "in_line")
