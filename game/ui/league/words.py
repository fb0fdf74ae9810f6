"""What the league calls its players and their matches."""

from game.league.result import LeagueKind
from game.rules.feedback import Level
from game.rules.match import Outcome
from game.ui.match.characters import simulated_label
from game.ui.match.kinds import KINDS
from game.ui.match.levels import LEVELS
from game.words import Phrase, facts, t

OUTCOMES: dict[Outcome, Phrase] = {
    "won": Phrase("one match", "Won"),
    "lost": Phrase("one match", "Lost"),
    "drawn": Phrase("one match", "Drawn"),
    "cancelled": Phrase("one match", "Cancelled"),
}


def kind_and_level(kind: LeagueKind, level: Level) -> str:
    return facts(KINDS[kind].name(), LEVELS[level].name())


def player_note(name: str, *, simulated: bool, own: bool) -> str:
    """For under a name in a list."""
    return simulated_label(name) if simulated else t("you") if own else ""
