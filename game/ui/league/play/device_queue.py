"""The queue of the league on this device, which leads to a table in the page."""

from game.host.league.queue import Lineup, Queue, QueueNews
from game.host.match.terms import Wanted
from game.league.player import Player
from game.saves.identity import device_name
from game.saves.league.history import YOU
from game.saves.league.ledger import load_ledger
from game.saves.matches import LEAGUE_MATCH
from game.ui.app.page import Page
from game.ui.league.play.link import LeagueLink
from game.ui.match.device_table import TAKEN_OVER, DeviceTable
from game.ui.match.link import Listener

# Long enough to see who took the last seat.
LINEUP_SECONDS = 1


class DeviceQueue(DeviceTable, LeagueLink):
    can_fill = True

    def __init__(self, page: Page, listener: Listener) -> None:
        super().__init__(page, LEAGUE_MATCH, listener)
        self._queue = Queue(page.random)
        self._lineup: Lineup | None = None

    def join(self, wanted: Wanted) -> None:
        self.leave_queue()
        you = Player(YOU.id, device_name(self.page.device) or YOU.name)
        rating = load_ledger(self.page.device).you.rating
        news = self._queue.join(you, wanted, self.clock.now(), rating)
        self._hear(self._queue.fill(wanted) if self.quick else news)

    def leave_queue(self) -> None:
        self._queue, self._lineup = Queue(self.page.random), None
        self.clock.wake_at(None, self._start)

    def fill(self) -> None:
        if wanted := self._queue.wanted_by(YOU.id):
            self._hear(self._queue.fill(wanted))
        self._start()

    def _hear(self, news: QueueNews) -> None:
        if news.notices:
            self.listener(news.notices[-1][1])
        if news.lineups:
            self._lineup = news.lineups[0]
            self.clock.wake_at(self.clock.now() + LINEUP_SECONDS, self._start)
        else:
            self.clock.wake_at(self._queue.deadline, self._seat_another)

    def _seat_another(self) -> None:
        self._hear(self._queue.advance(self.clock.now()))

    def _start(self) -> None:
        if lineup := self._lineup:
            self.leave_queue()
            if self.unfinished():
                # Dealing over a match that another tab began would undo it without a forfeit.
                self.listener(TAKEN_OVER)
            else:
                self.deal(lineup.wanted.terms(on_device=True), lineup.players)
