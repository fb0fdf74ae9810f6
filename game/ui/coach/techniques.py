"""What each technique is called, and the question that leads a player to it."""

from game.solver.reasoner import Step, Technique
from game.solver.wording.facts import stated
from game.solver.wording.marks import lines, rows
from game.words import Phrase, t, tn

_LEFT = Phrase("What is left"), Phrase("Where is there only one choice left?")
_NO_COLOR = (
    Phrase("No Color"),
    Phrase("Each of its symbols is in the right slot, or earns nothing."),
)
_MISSING = Phrase("Missing symbols"), Phrase("Which symbols of the code does it not have?")
_SUM = Phrase("Add two rows"), Phrase("How much of the code do they hold together?")

WORDS = {
    Technique.LAST_SYMBOL: _LEFT,
    Technique.PLACED_COPIES: _LEFT,
    Technique.FEW_PLACES: _LEFT,
    Technique.ALL_PLACED: (
        Phrase("All copies placed"),
        Phrase("Which symbol needs no other slot?"),
    ),
    Technique.ONLY_PLACES: (
        Phrase("No other place"),
        Phrase("Which symbol has no choice of slot left?"),
    ),
    Technique.CODE_FULL: (
        Phrase("No more room"),
        Phrase("How much of the code do you know already?"),
    ),
    Technique.CODE_NEEDS: (
        Phrase("Fill the code"),
        Phrase("Which symbols are left to fill the code?"),
    ),
    Technique.NO_MARKERS: (Phrase("No markers"), Phrase("What does that say about its symbols?")),
    Technique.NO_EXACT: (
        Phrase("No Exact"),
        Phrase("Can any of its symbols be in the right slot?"),
    ),
    Technique.EXACTS_NEEDED: (
        Phrase("Find the Exacts"),
        Phrase("Which symbols can still be Exact?"),
    ),
    Technique.EXACTS_USED: (
        Phrase("Exacts used up"),
        Phrase("Which symbols do you know are Exact?"),
    ),
    Technique.MARKERS_NEEDED: (
        Phrase("Count the markers"),
        Phrase("Each marker means that one of its symbols is in the code. Which can they be?"),
    ),
    Technique.MARKERS_USED: (
        Phrase("Markers used up"),
        Phrase("Each marker means that one of its symbols is in the code. What would be too many?"),
    ),
    Technique.NO_COLOR_IN_PLACE: _NO_COLOR,
    Technique.NO_COLOR_NO_MORE: _NO_COLOR,
    Technique.MISSING_NEEDED: _MISSING,
    Technique.MISSING_FOUND: _MISSING,
    Technique.ONE_CHANGE: (Phrase("One change"), Phrase("Did the change earn or lose an Exact?")),
    Technique.COMPARE_EXACTS: (Phrase("Compare Exacts"), Phrase("In which slots do they differ?")),
    Technique.COMPARE_MARKERS: (
        Phrase("Compare markers"),
        Phrase("Which symbols does only one have?"),
    ),
    Technique.SUM_FOUND: _SUM,
    Technique.SUM_NEEDED: _SUM,
    Technique.SUPPOSE: (Phrase("Suppose"), Phrase("What goes wrong?")),
}


def technique_name(technique: Technique) -> str:
    """A few techniques share a name."""
    return WORDS[technique][0]()


def pointer(step: Step) -> str:
    """Where to look and what to ask, without the answer."""
    if step.supposed:
        look = t("Suppose {facts}.", facts=stated([step.supposed]))
    elif step.rows:
        look = tn(
            "Look at row {rows}.", "Look at rows {rows}.", len(step.rows), rows=rows(step.rows)
        )
    else:
        look = t("Look at your notes.")
    return lines(look, WORDS[step.technique][1]())
