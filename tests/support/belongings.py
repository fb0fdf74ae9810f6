"""All that a player has begun or earned on a device, read from the saves and from no cache."""

from datetime import date

from game.jobs import finish
from game.rules.daily import counts_for_streak
from game.saves.cache import CACHE
from game.saves.device import Device
from game.saves.games import DAILIES, SOLO_GAMES
from game.saves.puzzles import DATED, LINKED, SHEETS, lessons_done
from game.saves.records import load_records
from game.saves.results import RESULTS
from tests.support.platform import FakeStorage


def _fail(trouble):
    raise AssertionError(trouble)


class Belongings:
    def __init__(self, texts, today):
        saves = {key: text for key, text in texts.items() if not key.startswith(CACHE)}
        device = Device(FakeStorage(saves), _fail)
        self.today, self.lessons = today, lessons_done(device)
        self.records = finish(load_records(device, today))
        self.results = finish(device.read_all(RESULTS))
        self.dailies = finish(device.read_all(DAILIES))
        games = [*finish(device.read_all(SOLO_GAMES)).values(), *self.dailies.values()]
        self.games = {game.seed: game for game in games if game.begun}
        unrated = finish(device.read_all(DATED)) | finish(device.read_all(LINKED))
        self.begun_puzzles = {name for name, it in unrated.items() if it.begun or it.ending}
        entries = [e for sheet in finish(device.read_all(SHEETS)).values() for e in sheet.results]
        self.puzzles = {text: (solved, at) for at, text, _, solved, _ in entries}
        assert len(self.puzzles) == len(entries), "a puzzle counts twice"

    def check_results_since(self, before):
        """Whatever the player does. Only a win that keeps a streak may replace a Daily's result."""
        for seed, was in before.results.items():
            assert self.results.get(seed) == was or not was.finished, "a result changed"
        for name, was in before.dailies.items():
            now, day = self.dailies[name], date.fromisoformat(name)
            mended = counts_for_streak(day, now) > counts_for_streak(day, was)
            assert now.clues == was.clues or mended or not was.over, "a Daily changed"
        assert before.puzzles.items() <= self.puzzles.items(), "a puzzle's result changed"
        assert before.lessons <= self.lessons, "a lesson is undone"
        assert self.records.daily.best_streak >= before.records.daily.best_streak

    def check_nothing_lost_since(self, before):
        """After anything but play: a reload, midnight, another tab, an import's defaults."""
        for seed, was in before.games.items():
            now = self.games.get(seed)
            went_on = now and (now.over or now.clues[: len(was.clues)] == was.clues)
            assert went_on or seed in self.results or was.over, "a begun game is lost"
        assert before.begun_puzzles <= self.begun_puzzles, "a begun puzzle is lost"
        if self.today == before.today:
            assert self.records.daily.streak >= before.records.daily.streak, "a streak is cut"
        for name, was in before.records.solo.items():
            now = self.records.solo[name]
            assert now.games >= was.games and now.wins >= was.wins, "a record fell"
            assert now.clean_wins >= was.clean_wins, "a record fell"
