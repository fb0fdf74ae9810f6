"""Solo, Daily and challenge games. A save is a seed and the moves, replayed through the rules.

A game's key is also its route: `solo/easy`, `solo/custom`, `daily/2027-03-28`, `challenge/TOKEN`.
"""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from game import codec
from game.jobs import Job
from game.rules import Code, Difficulty
from game.rules.daily import DAY, run_back
from game.rules.draft import Draft
from game.rules.notes import Copies, Notes
from game.rules.records import Result
from game.rules.seeds import code_for
from game.rules.solo import Game, Moment
from game.saves.daily_marks import DailyMarks, Mark
from game.saves.device import BATCH, Device
from game.saves.formats import Format, plain
from game.solver.evasion import play

SOLO, DAILY, CHALLENGE, RESULTS = "solo/", "daily/", "challenge/", "result/"
CUSTOM = f"{SOLO}custom"
PRACTICE_KEY = "practice"  # named here, so that Home can look for it without loading match code


@dataclass(frozen=True)
class SavedGame:
    difficulty: Difficulty
    seed: str
    chosen: Code | None
    guesses: tuple[Code, ...]
    draft: Draft
    strict: bool
    evasive: bool
    aided: bool
    lens: bool
    crossed_out: frozenset[int]
    seconds: float | None
    first_guess: Moment | None
    last_guess: Moment | None
    crossed_in_slot: frozenset[tuple[int, int]] = frozenset()  # since version 2
    noted_copies: tuple[Copies, ...] = ()  # since version 2

    @property
    def notes(self) -> Notes:
        return Notes(self.crossed_out, self.crossed_in_slot, self.noted_copies)


def _encode(game: Game) -> Any:
    seeded = game.evasive or game.secret == code_for(game.seed, game.difficulty)
    return codec.encode(
        SavedGame(
            game.difficulty,
            game.seed,
            None if seeded else game.secret,
            tuple(guess for guess, _ in game.clues),
            game.draft,
            game.strict,
            game.evasive,
            game.aided,
            game.lens,
            game.notes.everywhere,
            game.seconds,
            game.first_guess,
            game.last_guess,
            game.notes.in_slot,
            game.notes.copies,
        )
    )


def _replay(data: Any) -> Game:
    saved = codec.decode(SavedGame, data)
    game = Game.new(saved.difficulty, saved.seed, saved.chosen)
    game = game.with_twists(strict=saved.strict, evasive=saved.evasive)
    for guess in saved.guesses:
        if not (saved.first_guess and saved.last_guess):
            raise ValueError("a guess with no date")
        game = play(game, guess, saved.last_guess)
    _check_input(saved)
    return replace(
        game,
        draft=saved.draft,
        aided=saved.aided or saved.lens,
        lens=saved.lens,
        notes=saved.notes,
        seconds=saved.seconds,
        first_guess=saved.first_guess,
        last_guess=saved.last_guess,
    )


def _check_input(saved: SavedGame) -> None:
    saved.draft.check(saved.difficulty)
    saved.notes.check(saved.difficulty)
    if (saved.seconds or 0) < 0:
        raise ValueError("a negative time")


GAME = Format(2, _encode, _replay)
RESULT = plain(Result)


def load_game(device: Device, key: str) -> Game | None:
    return device.read(key, GAME)


def save_game(device: Device, key: str, game: Game) -> None:
    device.write(key, GAME, game)


def daily_key(day: date) -> str:
    return f"{DAILY}{day.isoformat()}"


def parse_day(text: str) -> date | None:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if day.isoformat() == text and day > date.min else None


def load_dailies(device: Device) -> Job[dict[date, Game]]:
    """A finished Daily is its date's result."""
    games = yield from device.read_all(DAILY, GAME)
    return {day: game for text, game in games.items() if (day := parse_day(text))}


def record(device: Device, difficulty: str, game: Game) -> None:
    """The seed is the result's id, so a game is counted once however often this is called."""
    key = RESULTS + game.seed
    if game.begun and device.read(key, RESULT) is None:
        from game.saves.tally import TALLY, TALLY_KEY  # the page starts without it

        result = Result.of(difficulty, game)
        if device.write(key, RESULT, result) and (tally := device.cached(TALLY_KEY, TALLY)):
            device.cache(TALLY_KEY, TALLY, tally.then(result, RESULT.dumps(result)))


def load_results(device: Device) -> Job[list[Result]]:
    return list((yield from device.read_all(RESULTS, RESULT)).values())


def current_streak(device: Device, today: date) -> Job[int]:
    """Reads back from today only as far as the streak goes."""
    marks, texts = DailyMarks(device, GAME), dict[str, str | None]()

    def counts(day: date) -> bool:
        if (key := daily_key(day)) not in texts:
            ahead = min(len(texts) + 7, BATCH, day.toordinal())
            keys = [daily_key(day - n * DAY) for n in range(ahead)]
            texts.update(dict.fromkeys(keys) | device.texts_at(keys))
        return marks.of(day, key, texts[key]) is Mark.COUNTS

    length = 0
    for _ in run_back(counts, today, load_game(device, daily_key(today))):
        length += 1
        yield
    marks.keep()
    return length
