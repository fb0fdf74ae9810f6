"""Skill in words: what the player's choices cost in a game, and their commonest error."""

from htpy import Node, b, p

from game.rules.training.kept import Form, Slip
from game.ui.kit.words import richn
from game.words import Phrase, number, t

SLIPS = {
    Slip.CERTAIN: Phrase("Your most common mistake: missing the code when only one fitted."),
    Slip.RULED_OUT: Phrase("Your most common mistake: guesses that an earlier row ruled out."),
    Slip.OPENING: Phrase("Your most common mistake: a first guess that tells too little."),
    Slip.POOR_SPLIT: Phrase(
        "Your most common mistake: guesses that fit, but leave too many codes."
    ),
}


def skill_words(form: Form) -> Node:
    return [
        p(".note", data_testid="skill-figure", data_cost=f"{form.cost:.2f}")[
            richn(
                "In your last Clean game, your choices cost <b>{cost}</b> guesses. "
                "Best play costs 0.",
                "In your last {count} Clean games, your choices cost <b>{cost}</b> guesses a game. "
                "Best play costs 0.",
                form.games,
                b=b,
                cost=number(form.cost, 2),
            )
        ],
        p(".note")[SLIPS[form.slip]() if form.slip else t("Every guess was Good or better.")],
    ]
