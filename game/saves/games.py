"""Solo, Daily and challenge games. A save is a seed and the moves, replayed through the rules.

A game's key is also its route: `solo/easy`, `solo/custom`, `daily/2027-03-28`, `challenge/ID`.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from game import codec
from game.jobs import Job, finish
from game.late import late
from game.rules import DIFFICULTIES, Code, Difficulty, Refused
from game.rules.challenges.items import Secret
from game.rules.daily import counts_for_streak, daily_game, daily_mark
from game.rules.draft import Draft
from game.rules.notes import Copies, Notes
from game.rules.seeds import code_for
from game.rules.solo import Game, Moment
from game.saves.dated import Calendar
from game.saves.device import Device
from game.saves.documents import Carried, Document, Folder, Stage, Summary, SummedFolder
from game.saves.formats import Format, field_format, plain
from game.saves.previews import difficulty_name, game_words
from game.saves.results import RESULTS
from game.solver.evasion import play
from game.words import facts, t, tc, tn, written_date

with late():
    from game.rules.challenges import link

SOLO, DAILY, CHALLENGE, REPLAY = "solo/", "daily/", "challenge/", "replay/"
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
    hints: frozenset[int] = frozenset()  # since version 3

    @property
    def must_dodge_again(self) -> bool:
        """Earlier releases kept no code for an Evasive game. On a large board, that is slow."""
        return self.evasive and self.chosen is None and bool(self.guesses)

    @property
    def notes(self) -> Notes:
        return Notes(self.crossed_out, self.crossed_in_slot, self.noted_copies)


def _encode(game: Game) -> Any:
    dodged = game.evasive and game.clues  # its code fits every row, so it scores them all again
    seeded = not dodged and game.secret == code_for(game.seed, game.difficulty)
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
            game.hints,
        )
    )


def _replay(saved: SavedGame) -> Job[Game]:
    game = Game.new(saved.difficulty, saved.seed, saved.chosen)
    game = game.with_twists(strict=saved.strict, evasive=saved.evasive)
    move = play if saved.must_dodge_again else Game.guessed
    for guess in saved.guesses:
        if not (saved.first_guess and saved.last_guess):
            raise ValueError("a guess with no date")
        yield
        game = move(game, guess, saved.last_guess)
    _check_input(saved)
    return replace(
        game,
        draft=saved.draft,
        aided=saved.aided or saved.lens,
        hints=saved.hints,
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


_MOVES = plain(SavedGame, 3)
GAME = Format(_MOVES.version, _encode, lambda data: finish(_replay(_MOVES.decode(data))))


def _stage(game: Game) -> Stage:
    if game.over:
        return Stage.FINISHED
    touched = game.begun or game.aided or game.draft.symbols or game.notes
    set_up = game.difficulty not in DIFFICULTIES.values()
    return Stage.UNFINISHED if touched or set_up else Stage.BLANK


def _reconciled(held: Game, offered: Game) -> Game:
    if held.seed == offered.seed and held.aided and not offered.over:
        offered = replace(offered, aided=True)  # Assisted is for good
    return held if replace(offered, seconds=held.seconds) == held else offered


def _later(held: Game, offered: Game) -> Game | None:
    """Where one is the other, some guesses further on. An Undo leaves fewer rows, and is later."""
    early, late = sorted((held, offered), key=lambda game: len(game.clues))
    if not (early.last_guess and late.last_guess) or len(early.clues) == len(late.clues):
        return None
    same_game = (early.seed, early.first_guess) == (late.seed, late.first_guess)
    undone = early.aided and early.last_guess.at >= late.last_guess.at
    return (
        late if same_game and early.clues == late.clues[: len(early.clues)] and not undone else None
    )


def _daily_words(game: Game) -> str:
    on_time = counts_for_streak(date.fromisoformat(game.seed), game)
    streak = t("Counts for the streak") if on_time else t("Too late for the streak")
    return facts(game_words(game), streak if game.won else "")


_CARRIED = Carried(str, game_words, _stage, reconciled=_reconciled, joined=_later)

SOLO_GAMES = Folder(
    SOLO,
    GAME,
    replace(
        _CARRIED,
        title=lambda name: facts(t("Solo"), difficulty_name(name)),
        result_key=lambda game: (RESULTS / game.seed).key,
        belongs=lambda name, game: name == "custom" or game.difficulty == DIFFICULTIES.get(name),
    ),
)
DAILY_CALENDAR = Calendar[Game](
    DAILY,
    GAME,
    replace(
        _CARRIED,
        title=lambda name: t("Daily of {date}", date=written_date(date.fromisoformat(name))),
        counted=lambda n: tn("{count} Daily result", "{count} Daily results", n),
        describe=_daily_words,
        belongs=lambda name, game: (
            game.secret == daily_game(date.fromisoformat(name)).secret and game.seed == name
        ),
    ),
    daily_mark,
    lambda game: game.first_guess.on if game.first_guess else None,
)
DAILIES = DAILY_CALENDAR.folder


def is_code_id(name: str) -> bool:
    """Otherwise it is a token, under which a link's first version kept its game."""
    return bool(re.fullmatch("[0-9a-f]{20}", name))


def code_id(name: str) -> str:
    """Of the code that a save's name stands for. It is empty for a damaged token."""
    with suppress(Refused):
        secret = None if is_code_id(name) else link.ChallengeLink.read(name).challenge.items[0]
        return secret.id if isinstance(secret, Secret) else name
    return ""


def _not_adopted(games: dict[str, Game]) -> Job[frozenset[str]]:
    yield
    return frozenset(name for name in games if code_id(name) not in games)


def _is_challenge(name: str, game: Game) -> bool:
    salt = int(code_id(name)[:4] or "0", 16)
    return Secret(game.difficulty, game.secret, salt).id == code_id(name)


CHALLENGE_GAMES = SummedFolder(
    CHALLENGE,
    GAME,
    replace(
        _CARRIED,
        title=lambda _: t("Challenge"),
        counted=lambda n: tn("{count} finished challenge", "{count} finished challenges", n),
        belongs=_is_challenge,
    ),
    summary=Summary(
        field_format("tokens", frozenset[str]),
        _not_adopted,
        lambda known, name, _: frozenset(token for token in known if code_id(token) != name),
    ),
)
REPLAYS = Folder(
    REPLAY,
    GAME,
    replace(
        _CARRIED,
        title=lambda _: tc("noun", "Replay"),
        counted=lambda n: tn("{count} replay", "{count} replays", n),
        belongs=lambda seed, game: game.seed == seed and game.aided,
    ),
)


def game_at(route: str) -> Document[Game]:
    folder = next(
        f for f in (SOLO_GAMES, DAILIES, CHALLENGE_GAMES, REPLAYS) if route.startswith(f.key)
    )
    return folder / route.removeprefix(folder.key)


def load_game(device: Device, route: str) -> Game | None:
    return device.read(game_at(route))


def save_game(device: Device, route: str, game: Game) -> None:
    device.write(game_at(route), game)


def slow_replay(device: Device) -> Job[None] | None:
    """The work after which the custom game opens at once, if it would now hold the page up."""
    text = device.text(CUSTOM)

    def replay(saved: SavedGame) -> Job[None]:
        try:
            game = yield from _replay(saved)
        except ValueError:
            load_game(device, CUSTOM)  # which sets it aside
        else:
            if device.text(CUSTOM) == text:
                save_game(device, CUSTOM, game)

    with suppress(ValueError):
        if text and (saved := _MOVES.loads(text)).must_dodge_again:
            return replay(saved)
    return None


def daily_key(day: date) -> str:
    return f"{DAILY}{day.isoformat()}"


def current_streak(device: Device, today: date) -> Job[int]:
    return DAILY_CALENDAR.streak(device, today)


def daily_wins(device: Device) -> Job[Counter[int]]:
    """How many Dailies were won in each number of guesses."""
    marks = yield from device.summary(DAILIES)
    return Counter(mark.won_in for mark in marks.values() if mark.won_in)
