"""What a Daily and its result are called."""

from datetime import date

from game.rules.daily import FIRST_DAILY, daily_number
from game.rules.solo import Game
from game.ui.board.symbols import cracked_in
from game.words import t, tn


def daily_name(day: date) -> str:
    if day < FIRST_DAILY:  # the device's clock is wrong
        return t("Daily")
    return t("Daily #{number}", number=str(daily_number(day)))


def daily_result(game: Game) -> str:
    return cracked_in(len(game.clues)) if game.won else t("Not cracked")


def streak_words(days: int) -> str:
    return tn("{count}-day streak", "{count}-day streak", days)
