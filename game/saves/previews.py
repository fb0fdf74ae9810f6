"""Stored values in the player's words, for the preview of an import."""

from typing import TYPE_CHECKING

from game.rules import DIFFICULTIES
from game.rules.records import Result
from game.rules.solo import Game
from game.saves.games import parse_day
from game.saves.settings import Settings
from game.words import Phrase, listed, t, tn, written_date

if TYPE_CHECKING:
    from game.saves.matches import LiveMatch
    from game.saves.sent import Sent
    from game.solver.strategies.cracking import Cracking

THEMES = {
    "black": Phrase("theme", "Black"),
    "light": Phrase("theme", "Light"),
    "contrast": Phrase("theme", "High contrast"),
}
SWITCHES = {
    "newest_first": Phrase("Newest row first"),
    "strict": Phrase("Strict"),
    "evasive": Phrase("Evasive"),
    "sound": Phrase("Sound"),
    "vibration": Phrase("Vibration"),
    "online_pace": Phrase("Online pace"),
}
DIFFICULTY_NAMES = {
    "easy": Phrase("difficulty", "Easy"),
    "standard": Phrase("difficulty", "Standard"),
    "hard": Phrase("difficulty", "Hard"),
    "expert": Phrase("difficulty", "Expert"),
}
CUSTOM = Phrase("difficulty", "Custom")
CRACK_MODES = {
    "think": Phrase("Think of a code"),
    "watch": Phrase("Enter it and watch"),
    "helper": Phrase("Help with a real board"),
}


def daily_title(rest: str) -> str:
    day = parse_day(rest)
    return t("Daily of {date}", date=written_date(day) if day else rest)


def solo_title(name: str) -> str:
    return _facts(t("Solo"), difficulty_name(name))


def cracking_title(rest: str) -> str:
    board, _, mode = rest.partition("/")
    return _facts(
        t("Crack mine"),
        difficulty_name(board),
        CRACK_MODES[mode]() if mode in CRACK_MODES else "",
    )


def is_finished(result: Result) -> bool:
    """Rather than dropped."""
    return result.won or result.guesses == DIFFICULTIES[result.difficulty].guesses


def game_words(game: Game | Result) -> str:
    if isinstance(game, Result):
        guesses, over, dropped = game.guesses, is_finished(game), True
    else:
        guesses, over, dropped = len(game.clues), game.over, False
    if game.won:
        state = tn("Won in {count} guess", "Won in {count} guesses", guesses)
    elif over:
        state = tn("Lost after {count} guess", "Lost after {count} guesses", guesses)
    elif dropped:
        state = tn("Dropped after {count} guess", "Dropped after {count} guesses", guesses)
    else:
        state = tn("Unfinished, {count} guess made", "Unfinished, {count} guesses made", guesses)
    last = game.last_guess if isinstance(game, Game) else None
    return _facts(
        difficulty_name(game.difficulty) if isinstance(game, Result) else "",
        state,
        t("Assisted") if game.assisted else "",
        tn("{count} second", "{count} seconds", round(game.seconds)) if game.seconds else "",
        t("last played {date}", date=written_date(last.on)) if last else "",
    )


def sent_words(sent: "Sent") -> str:
    if not (own := sent.attempt):
        return t("A friend may reply to it")
    return _facts(
        tn("Won in {count} guess", "Won in {count} guesses", own.guesses)
        if own.won
        else t("Not cracked"),
        tn("{count} second", "{count} seconds", own.seconds),
    )


def cracking_words(board: "Cracking") -> str:
    return tn("{count} row", "{count} rows", len(board.clues))


def match_words(match: "LiveMatch") -> str:
    table = match.table
    return _facts(
        t("Pass & Play") if table.terms.kind == "pass_and_play" else t("Against the computer"),
        tn("{count} digit", "{count} digits", table.terms.digits),
        tn("{count} move made", "{count} moves made", len(table.moves)),
    )


def settings_words(settings: Settings) -> str:
    on = [name() for field, name in SWITCHES.items() if getattr(settings, field)]
    return _facts(
        t("Theme: {theme}", theme=THEMES[settings.theme]()),
        t("Switched on: {settings}", settings=listed(on)) if on else t("Nothing switched on"),
    )


def difficulty_name(name: str) -> str:
    """Any board that is none of the four is a custom one."""
    return DIFFICULTY_NAMES.get(name, CUSTOM)()


def _facts(*labels: str) -> str:
    return " · ".join(filter(None, labels))
