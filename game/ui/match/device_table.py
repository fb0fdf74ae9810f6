"""The host, run in the page: Practice, and the matches of the league on this device."""

from collections.abc import Sequence
from dataclasses import replace

from game.host.league.knockout import knockout
from game.host.match.messages import Delivery, Guess, SeatMessage, SeatView
from game.host.match.table import Table
from game.host.match.terms import Terms
from game.host.notice import Error
from game.jobs import Job
from game.league.player import Player
from game.rules.match import Seat
from game.saves.documents import Document
from game.saves.league.ledger import record_result, record_rivals
from game.saves.matches import LiveMatch
from game.ui.app.clock import PageClock
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.match.link import ELSEWHERE, Listener, MatchLink

TAKEN_OVER = Error(ELSEWHERE, reason="moved_on")


class DeviceTable(MatchLink):
    """Keeps its match under `key` after every change. The tab that wrote there last plays it."""

    def __init__(self, page: Page, document: Document[LiveMatch], listener: Listener) -> None:
        self.page, self.clock, self.listener = page, PageClock(page), listener
        self._document = document
        self._table: Table | None = None
        self._kept: str | None = None
        self._thought = Errand(page)

    @property
    def quick(self) -> bool:
        return not self.page.settings.online_pace

    def deal(self, terms: Terms, players: Sequence[Player]) -> None:
        self.draft = None
        self._sit(Table.deal(terms, players, self.page.random, self.clock.now(), quick=self.quick))

    def unfinished(self) -> SeatView | None:
        if saved := self._saved():
            table = Table(saved.table, self.page.random, 0)
            return table.view(_viewer(table))
        return None

    def resume(self) -> None:
        if saved := self._saved():
            self.draft = saved.draft
            self._sit(Table(saved.table, self.page.random, self.clock.now(), quick=self.quick))

    def give_up(self) -> None:
        """Forfeits the unfinished match without showing it."""
        if saved := self._saved():
            table = Table(saved.table, self.page.random, 0)
            table.forfeit(_viewer(table), 0)
            self._keep(table, 0)

    def send(self, message: SeatMessage) -> None:
        if table := self._still_ours():
            self._deliver(table, table.receive(_viewer(table), message, self.clock.now()))

    def resign(self, match: str, seat: Seat) -> None:
        if table := self._still_ours():
            self._deliver(table, table.forfeit(seat, self.clock.now()))

    def still_unplayed(self, guess: Guess) -> None:
        """Nothing is lost within the page: the guess was refused, and the Error comes next."""

    def visibility_changed(self, visible: bool) -> None:
        self.clock.run(visible)
        self._wake()

    def storage_changed(self) -> None:
        self._still_ours()

    def close(self) -> None:
        self.visibility_changed(False)

    def _saved(self) -> LiveMatch | None:
        return self.page.device.read(self._document)

    def _sit(self, table: Table) -> None:
        self._table = table
        self._deliver(table, table.advance(self.clock.now()))

    def _wake(self) -> None:
        if table := self._still_ours():
            self._deliver(table, table.advance(self.clock.now()))

    def _still_ours(self) -> Table | None:
        if self._table and self.page.device.text(self._document.key) != self._kept:
            self._table = None
            self.clock.wake_at(None, self._wake)
            self.listener(TAKEN_OVER)
        return self._table

    def _deliver(self, table: Table, deliveries: list[Delivery]) -> None:
        self._keep(table, self.clock.now())
        self._table = None if table.over else table
        self.clock.wake_at(table.deadline, self._wake)
        self.listener(replace(table.view(_viewer(table)), paused=not self.clock.running))
        for _, message in deliveries:
            if isinstance(message, Error):
                self.listener(message)
        self._thought.stop()
        if table.thinking:
            self._thought.work(_thinking(table))

    def _keep(self, table: Table, now: float) -> None:
        device = self.page.device
        if result := table.unsettled:
            table.settle(record_result(device, result, int(self.page.now())), now)
            _let_rivals_play(self.page)
        if table.over:
            device.remove(self._document)
        else:
            device.write(self._document, LiveMatch(table.save(), self.draft))
        self._kept = device.text(self._document.key)


def _let_rivals_play(page: Page) -> None:
    """Not by `Page.work`, whose jobs end when the player leaves Results."""

    def play() -> Job[None]:
        record_rivals(page.device, (yield from knockout(page.random)))

    job = play()
    page.platform.slice(lambda: next(job, False) is None)


def _thinking(table: Table) -> Job[None]:
    while table.thinking:
        table.think()
        yield


def _viewer(table: Table) -> Seat:
    """The one person at the table. In Pass & Play, whoever plays next, and in the end seat one."""
    people = [seat for seat, player in enumerate(table.players) if not player.simulated]
    return people[0] if len(people) == 1 else table.view(0).mover or 0
