"""Home: what is waiting to be played."""

from htpy import Node

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.challenges.kept import KeptChallenge
from game.saves.games import (
    PRACTICE_KEY,
    SOLO,
    current_streak,
    load_game,
)
from game.saves.played import count_results, is_new
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.backup.safety import Safeguard
from game.ui.challenges.cards import challenge_card, waiting_challenges
from game.ui.home.home_view import home
from game.ui.home.progress import OpenStreak, Progress, load_week, open_streak
from game.ui.home.today_view import MOST_GAMES
from game.ui.home.ways_view import guests_league
from game.ui.kit.actions import Action
from game.ui.room.visit import current_room

# Named here, so that Home can look for them without loading their code.
PUZZLES_KEY = "puzzles/0"


class Home(Screen):
    """The Dashboard is a subclass that fills in `league_tile` and `dashboard`."""

    follows_session = True

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._streak = 0
        self._open_streak: OpenStreak | None = None
        self._challenges: list[KeptChallenge] = []
        self._puzzle_rating: int | None = None
        self._results: int | None = None
        self._new = False
        self._safeguard = Safeguard(page)
        self._look()

    def league_tile(self) -> Node:
        return guests_league()

    def dashboard(self) -> Node:
        return None

    def view(self) -> Node:
        guard = self._safeguard
        keeping = guard.welcome() if self._new else guard.offer(self._results or 0, self._streak)
        return [
            home(self._progress(), keeping, self.league_tile(), self.dashboard()),
            guard.dialog(),
        ]

    def act(self, action: Action) -> None:
        self._safeguard.act(action)

    def _progress(self) -> Progress:
        device = self.page.device
        routes = (SOLO + name for name in (*DIFFICULTIES, "custom"))
        games = {route: game for route in routes if (game := load_game(device, route))}
        week = load_week(device, self.page.today())
        return Progress(
            week,
            games,
            device.text(PRACTICE_KEY) is not None,
            self._streak,
            self._open_streak,
            self._puzzle_rating,
            newcomer=self._new,
            challenges=[challenge_card(device, kept) for kept in self._challenges],
            room=current_room(self.page),
            has_rooms=bool(self.page.site.relay),
        )

    def visibility_changed(self, visible: bool) -> None:
        self._look()

    def storage_changed(self) -> None:
        self._look()

    def date_changed(self) -> None:
        self._look()

    def _look(self) -> None:
        device, today = self.page.device, self.page.today()
        self.page.work(waiting_challenges(device, MOST_GAMES), self._set_challenges)
        self.page.work(self._count(), lambda _: None)
        self.page.work(open_streak(device, today), self._set_open_streak)
        self._count_puzzles()

    def _set_open_streak(self, streak: OpenStreak | None) -> None:
        self._open_streak = streak

    def _set_challenges(self, challenges: list[KeptChallenge]) -> None:
        self._challenges = challenges

    def _count_puzzles(self) -> None:
        """Puzzles are imported only for a player who has done one."""
        if self.page.device.text(PUZZLES_KEY) is not None:
            from game.saves.puzzles import load_progress

            job = load_progress(self.page.device)
            self.page.work(job, lambda progress: self._set_puzzle_rating(progress.ratings))

    def _set_puzzle_rating(self, ratings: list[int]) -> None:
        """The rating that everyone starts with is not shown as earned."""
        self._puzzle_rating = ratings[-1] if len(ratings) > 1 else None

    def _count(self) -> Job[None]:
        device = self.page.device
        self._streak = yield from current_streak(device, self.page.today())
        self._results = yield from count_results(device)
        self._new = is_new(device, self._results)
        self._safeguard.check_if_due(self._results, self._streak)
