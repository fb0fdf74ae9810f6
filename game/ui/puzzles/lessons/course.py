"""The lessons, in order. A lesson's name is stored, and its number is in its address."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Node, b, span

from game.rules import Code
from game.solver.puzzles.tiers import TACTICS
from game.solver.reasoner import Technique
from game.ui.board.symbols import marker, symbol_for
from game.ui.kit.words import rich
from game.ui.puzzles.lessons.questions import (
    Question,
    WhatIsIn,
    WhereIs,
    WhichExact,
    WhichExactUnseen,
    WhichFits,
    WhichIsIn,
    WhichIsOut,
    WhichMarkers,
    WhichTells,
)
from game.words import Phrase


class Exercise(NamedTuple):
    tip: Callable[[], Node]
    question: Question
    technique: Technique | None = None  # the one that the answer ends on


class Lesson(NamedTuple):
    name: str
    title: Phrase
    boards: tuple[Exercise, ...]

    @property
    def practice(self) -> str:
        """The route to more of what its last board teaches. The first lessons have none."""
        _, question, technique = self.boards[-1]
        if technique:
            return f"train/skill/{TACTICS[technique].value}"
        return "solo/standard" if isinstance(question, WhichTells) else ""


def _codes(text: str) -> tuple[Code, ...]:
    return tuple(tuple(symbol_for(int(digit)) for digit in word) for word in text.split())


def _played(code: str, guesses: str) -> tuple[Code, tuple[Code, ...]]:
    return _codes(code)[0], _codes(guesses)


def _exact_tip() -> Node:
    return rich(
        "You find a code by guessing, and each guess earns markers. {marker} <b>Exact</b> means a "
        "right symbol in the right slot.",
        marker=span(aria_hidden="true")[marker("exact")],
        b=b,
    )


def _color_tip() -> Node:
    return rich(
        "{marker} <b>Color</b> means a right symbol in the wrong slot. A symbol that is not in the "
        "code earns nothing.",
        marker=span(aria_hidden="true")[marker("color")],
        b=b,
    )


MARKERS = (
    Exercise(_exact_tip, WhichExact(*_played("514", "264"))),
    Exercise(_color_tip, WhichMarkers(*_played("362", "265"), ((2, 0), (1, 0), (1, 1)))),
    Exercise(
        Phrase("In a game the code is hidden. You see only your guess and its markers."),
        WhichExactUnseen(*_played("215", "416")),
    ),
)
REPEATS = (
    Exercise(
        Phrase("A guess can repeat a symbol. But each symbol of the code gives only one marker."),
        WhichMarkers(*_played("135", "411"), ((0, 1), (0, 2), (1, 1))),
    ),
    Exercise(
        Phrase("Exact comes first. A symbol of the code that gives an Exact gives no Color."),
        WhichMarkers(*_played("426", "223"), ((1, 1), (0, 1), (1, 0))),
    ),
    Exercise(
        Phrase("The code can repeat a symbol too. Then each copy can give a marker."),
        WhichMarkers(*_played("553", "355"), ((1, 1), (1, 2), (2, 1))),
    ),
)
CROSSING_OUT = (
    Exercise(
        Phrase("If a row has no markers, none of its symbols is in the code."),
        WhatIsIn(*_played("333", "241"), 4, slot=1),
        Technique.NO_MARKERS,
    ),
    Exercise(
        Phrase("If a row has no Exact, none of its symbols is in the right slot."),
        WhatIsIn(*_played("344", "112 231"), 4, slot=1),
        Technique.NO_EXACT,
    ),
    Exercise(
        Phrase("If a symbol is wrong in every slot, it is not in the code."),
        WhichIsOut(*_played("341", "214 422"), 4),
        Technique.NO_EXACT,
    ),
    Exercise(
        Phrase("Now with four slots. Cross out what each row rules out, and see what is left."),
        WhatIsIn(*_played("2424", "1533 3232"), 5, slot=1),
        Technique.NO_EXACT,
    ),
)
COUNTING = (
    Exercise(
        Phrase("Each marker, Exact or Color, means that one symbol of the row is in the code."),
        WhichIsIn(*_played("422", "113 341"), 5),
        Technique.MARKERS_NEEDED,
    ),
    Exercise(
        Phrase("When you know which symbols earn all of a row’s markers, the others earn nothing."),
        WhichIsOut(*_played("433", "444 424"), 4),
        Technique.MARKERS_USED,
    ),
    Exercise(
        Phrase("A row with two markers misses just one symbol of the code. Find that one first."),
        WhichIsOut(*_played("234", "433 223"), 4),
        Technique.MISSING_FOUND,
    ),
    Exercise(
        Phrase("Now with four slots, as in a game. First cross out what cannot earn a marker."),
        WhichIsIn(*_played("3435", "1211 3323"), 5),
        Technique.MARKERS_NEEDED,
    ),
)
EXACTS = (
    Exercise(
        Phrase("Cross out the symbols that cannot earn a row’s Exact. See what is left."),
        WhatIsIn(*_played("414", "232 213"), 4, slot=1),
        Technique.EXACTS_NEEDED,
    ),
    Exercise(
        Phrase("When you have found all of a row’s Exacts, its other symbols cannot be Exact."),
        WhatIsIn(*_played("222", "434 233 211"), 4, slot=2),
        Technique.EXACTS_USED,
    ),
    Exercise(
        Phrase("If a row has no Color, each of its symbols is Exact or earns nothing."),
        WhereIs(*_played("134", "333 132"), 4, symbol=symbol_for(3)),
        Technique.NO_COLOR_IN_PLACE,
    ),
    Exercise(
        Phrase("Now with four slots. A row with no Exact shows where another row cannot have one."),
        WhatIsIn(*_played("3535", "1453 1455"), 5, slot=3),
        Technique.EXACTS_NEEDED,
    ),
)
FILLING = (
    Exercise(
        Phrase("When you know a symbol for every slot, there is no room for another."),
        WhichIsOut(*_played("423", "324"), 4),
        Technique.CODE_FULL,
    ),
    Exercise(
        Phrase("If a symbol is in the code and only one slot is left for it, it goes there."),
        WhereIs(*_played("342", "233 324"), 4, symbol=symbol_for(3)),
        Technique.ONLY_PLACES,
    ),
    Exercise(
        Phrase("Every slot needs a symbol. Count how many slots each symbol can fill."),
        WhichIsIn(*_played("222", "113 424"), 4),
        Technique.CODE_NEEDS,
    ),
    Exercise(
        Phrase("Now with four slots. A row with three markers misses just one symbol of the code."),
        WhichIsOut(*_played("2315", "5555 1123"), 5),
        Technique.MISSING_FOUND,
    ),
)
TWO_ROWS = (
    Exercise(
        Phrase("If two rows differ in one slot, only that slot can change the number of Exacts."),
        WhatIsIn(*_played("431", "232 432"), 4, slot=0),
        Technique.COMPARE_EXACTS,
    ),
    Exercise(
        Phrase("If two rows differ by one symbol, only that can change the number of markers."),
        WhichIsIn(*_played("213", "424 324"), 4),
        Technique.COMPARE_MARKERS,
    ),
    Exercise(
        Phrase("If two rows share no symbol, add their markers. Is that the whole code?"),
        WhichIsOut(*_played("125", "112 335"), 5),
        Technique.SUM_FOUND,
    ),
    Exercise(
        Phrase(
            "Now with four slots. What two rows share earns the same in both, so look at the rest."
        ),
        WhatIsIn(*_played("2315", "1342 1345"), 5, slot=3),
        Technique.COMPARE_EXACTS,
    ),
)
SUPPOSING = (
    Exercise(
        Phrase("To test a code, suppose that it is right. Would each row earn the same markers?"),
        WhichFits(*_played("312", "123 114"), _codes("231 321 312")),
    ),
    Exercise(
        Phrase(
            "You can test one slot too. Row 1 is wrong in just one slot. Suppose that this is "
            "slot 3. Could row 2 still earn its Exact?"
        ),
        WhatIsIn(*_played("324", "124 214"), 4, slot=2),
        Technique.SUPPOSE,
    ),
    Exercise(
        Phrase("When nothing else helps, try each answer. A wrong one cannot fit every row."),
        WhatIsIn(*_played("232", "334 242"), 4, slot=0),
        Technique.SUPPOSE,
    ),
    Exercise(
        Phrase(
            "Now with four slots. Row 2 is wrong in just one slot. Suppose that this is slot 1."
        ),
        WhatIsIn(*_played("1223", "1454 1323"), 5, slot=0),
        Technique.SUPPOSE,
    ),
)
GUESSING = (
    Exercise(
        Phrase("A good guess tests something that you do not know yet."),
        WhichTells(*_played("123", "121 124 221"), _codes("123 124")),
    ),
    Exercise(
        Phrase("The best guess earns different markers from each code that is left."),
        WhichTells(*_played("123", "123 213 111"), _codes("123 132 213")),
    ),
    Exercise(
        Phrase("Sometimes the guess that tells you most cannot be the code."),
        WhichTells(*_played("441", "441 443 122"), _codes("441 442 443")),
    ),
    Exercise(
        Phrase("Now with four slots. Work out the markers that each code would give the guess."),
        WhichTells(*_played("1234", "1243 1234 1122"), _codes("1234 1243 1324")),
    ),
)

LESSONS = (
    Lesson("markers", Phrase("Exact and Color"), MARKERS),
    Lesson("repeats", Phrase("Repeated symbols"), REPEATS),
    Lesson("cross-out", Phrase("Cross out"), CROSSING_OUT),
    Lesson("count", Phrase("Count the markers"), COUNTING),
    Lesson("exacts", Phrase("Find the Exacts"), EXACTS),
    Lesson("fill", Phrase("Fill the code"), FILLING),
    Lesson("two-rows", Phrase("Compare two rows"), TWO_ROWS),
    Lesson("suppose", Phrase("Suppose"), SUPPOSING),
    Lesson("guess", Phrase("Choose a guess"), GUESSING),
)
