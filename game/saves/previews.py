"""Games in the player's words, for the preview of an import."""

from game.rules import Difficulty
from game.rules.records import Result
from game.rules.solo import Game
from game.words import Phrase, facts, t, tn, written_date

DIFFICULTY_NAMES = {
    "easy": Phrase("difficulty", "Easy"),
    "standard": Phrase("difficulty", "Standard"),
    "hard": Phrase("difficulty", "Hard"),
    "expert": Phrase("difficulty", "Expert"),
}
CUSTOM = Phrase("difficulty", "Custom")


def game_words(game: Game | Result) -> str:
    if isinstance(game, Result):
        guesses, over, dropped = game.guesses, game.finished, True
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
    return facts(
        difficulty_name(game.difficulty) if isinstance(game, Result) else "",
        state,
        t("Assisted") if game.assisted else "",
        tn("{count} second", "{count} seconds", round(game.seconds)) if game.seconds else "",
        t("last played {date}", date=written_date(last.on)) if last else "",
    )


def difficulty_name(name: str) -> str:
    """Any board that is none of the four is a custom one."""
    return DIFFICULTY_NAMES.get(name, CUSTOM)()


def board_name(board: Difficulty) -> str:
    return difficulty_name(board.name)
