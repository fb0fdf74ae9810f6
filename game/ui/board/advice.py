"""A hint's reason, in one line."""

from game.solver.hints.advice import Advice
from game.words import t


def why(advice: Advice) -> str:
    if advice.candidates == 1:
        return t("Only this code fits every row.")
    if advice.worst == 1:
        return t(
            "One of {codes} that fit. If it is wrong, its answer will show the code.",
            codes=advice.candidates,
        )
    return t(
        "Could be the code. If not, at most {worst} of {codes} remain.",
        worst=advice.worst,
        codes=advice.candidates,
    )
