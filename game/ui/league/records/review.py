"""The review of a match in the player's history."""

from htpy import Node

from game.league.history import Entry
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.kit.controls import empty, frame
from game.ui.league.records.details_view import NOT_KEPT, not_in_history, seat_names
from game.ui.league.sources.current import LeagueScreen
from game.ui.league.venue import league_bar
from game.ui.match.review.review import MatchReview
from game.ui.match.review.view import player_label
from game.ui.net.fetching import Done, Failed, Fetch
from game.ui.net.remote import Remote, Retry, when_ready
from game.words import t


class PastMatchReview(LeagueScreen):
    def __init__(self, page: Page, id: str) -> None:
        super().__init__(page)
        self._id = id
        self._review: MatchReview | None = None
        self._entry: Fetch[Entry | None] = Fetch(self._ask)

    def title(self) -> str:
        return t("Review")

    def view(self) -> Node:
        remote = self._entry.state
        content = not_in_history() if remote == Remote(None) else when_ready(remote, self._content)
        top = league_bar(t("Review"), self.league.venue, back=f"match/{self._id}")
        return frame(top, content, kind="match-review")

    def act(self, action: Action) -> None:
        if isinstance(action, Retry):
            self._entry.refresh()
        elif self._review:
            self._review.act(action)

    def _ask(self, done: Done[Entry | None], failed: Failed) -> None:
        def arrived(entry: Entry | None) -> None:
            if entry and entry.moves:
                result = entry.record.result
                played = result.rounds, entry.moves, result.level
                self._review = MatchReview(self.page, *played, entry.seat)
            done(entry)

        self.league.match(self._id, arrived, failed)

    def _content(self, entry: Entry | None) -> Node:
        if not entry or not self._review:
            return empty(NOT_KEPT())
        seats = zip(seat_names(entry), entry.record.result.seats, strict=True)
        return self._review.content(
            [player_label(name, s.player.name, simulated=s.player.simulated) for name, s in seats]
        )
