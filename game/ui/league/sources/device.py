"""The league on this device, read from its saves."""

from collections.abc import Callable
from dataclasses import replace

from game.jobs import Job
from game.league.history import PAGE_SIZE, Entry, Filter, HistoryPage
from game.league.leaderboard import BoardPage, Leaderboard, board_page
from game.league.profile import Profile
from game.saves.identity import device_name, save_device_name
from game.saves.league.history import YOU
from game.saves.league.ledger import delete_league, load_history, load_profile, load_ranking
from game.saves.league.moves import with_moves
from game.ui.app.page import Page
from game.ui.league.venue import Venue
from game.ui.net.fetching import Done, Failed


class LeagueOnDevice:
    venue: Venue = "device"

    def __init__(self, page: Page) -> None:
        self._page, self._device = page, page.device

    def profile(self, done: Done[Profile], failed: Failed) -> None:
        done(load_profile(self._device))

    def history(
        self, filter: Filter, before: int | None, done: Done[HistoryPage], failed: Failed
    ) -> None:
        self._page.work(
            self._find(lambda entry: entry.passes(filter), PAGE_SIZE + 1, before),
            lambda found: done(HistoryPage(found[:PAGE_SIZE], more=len(found) > PAGE_SIZE)),
        )

    def match(self, id: str, done: Done[Entry | None], failed: Failed) -> None:
        self._page.work(
            self._find(lambda entry: entry.record.result.id == id, 1),
            lambda found: done(self._whole(found[0]) if found else None),
        )

    def leaderboard(
        self, board: Leaderboard, offset: int, done: Done[BoardPage], failed: Failed
    ) -> None:
        done(board_page(load_ranking(self._device, board), offset, YOU.id))

    def rename(self, name: str, done: Done[bool], failed: Failed) -> None:
        save_device_name(self._device, name)
        done(True)

    def delete(self, done: Done[bool], failed: Failed) -> None:
        delete_league(self._device)
        done(True)

    def wake(self) -> None:
        pass

    def _whole(self, entry: Entry) -> Entry:
        """With its moves, and the player under today's name."""
        you, result = replace(YOU, name=device_name(self._device) or YOU.name), entry.record.result
        seats = tuple(replace(s, player=you) if s.player == YOU else s for s in result.seats)
        record = replace(entry.record, result=replace(result, seats=seats))
        return with_moves(self._device, replace(entry, record=record))

    def _find(
        self, wanted: Callable[[Entry], bool], most: int, before: int | None = None
    ) -> Job[tuple[Entry, ...]]:
        found = []
        for entry in load_history(self._device, before):
            if wanted(entry):
                found.append(entry)
            if len(found) == most:
                break
            yield
        return tuple(found)
