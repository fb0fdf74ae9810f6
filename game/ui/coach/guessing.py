"""What Nudge says when it is time to guess: the open question, and what the typed row would do."""

from collections import Counter
from collections.abc import Iterator, Mapping

from htpy import Node

from game.rules import Code, Score, score
from game.solver.reasoner import FewLeft, GuessAgain
from game.solver.sets.space import space_of
from game.solver.wording.marks import code, lines, slots, symbols
from game.ui.board.board import Position
from game.ui.board.splits import split_chart
from game.ui.coach.pictures import answers_to
from game.words import t, tn

# A longer list of symbols that were all tried gives the player no aim.
WORTH_NAMING = 4


def typed_row(now: Position) -> Code | None:
    filled = tuple(symbol for symbol in now.draft.slots if symbol is not None)
    return filled if now.draft.full else None


def among_many(again: GuessAgain, now: Position) -> tuple[str, Node]:
    """Its words, and its picture."""
    questions = [*_open_questions(again)] if now.clues else [t("Try a mix of symbols.")]
    if guess := typed_row(now):
        sizes = space_of(now.difficulty).sizes(again.codes, guess)
        return lines(*_weighed(sizes, guess), *questions[:1]), split_chart(sizes)
    stuck = t("No simple step follows.") if now.clues else t("The rows tell nothing yet.")
    return lines(stuck, *questions, t("Type a row, and see here how much it would tell.")), None


def among_few(few: FewLeft, now: Position) -> tuple[str, Node]:
    """The codes, each with its answer to the row being typed, or else to a guess that helps."""
    guess = typed_row(now) or few.guess
    columns = enumerate(zip(*few.codes, strict=True))
    open_slots = [slot for slot, column in columns if len({*column}) > 1]
    if not open_slots:
        return t("Only this code fits every row."), answers_to(guess, few.codes)
    differ = tn(
        "These {codes} codes fit. They differ in slot {slots}.",
        "These {codes} codes fit. They differ in slots {slots}.",
        len(open_slots),
        codes=len(few.codes),
        slots=slots(open_slots),
    )
    worst = max(Counter(score(each, guess) for each in few.codes).values())
    apart = (
        t("{guess} gets a different answer from each.", guess=code(guess))
        if worst == 1
        else t("{guess} gets the same answer from {count} of them.", guess=code(guess), count=worst)
    )
    return lines(differ, apart), answers_to(guess, few.codes)


def _weighed(sizes: Mapping[Score, int], guess: Code) -> Iterator[str]:
    codes, worst = sum(sizes.values()), max(sizes.values())
    if worst == codes:
        yield t(
            "All {codes} codes give your row one answer, so it would tell nothing.", codes=codes
        )
        return
    yield t("Your row leaves at most {worst} of the {codes} codes.", worst=worst, codes=codes)
    yield t("It could be the code.") if (len(guess), 0) in sizes else t("It cannot be the code.")


def _open_questions(again: GuessAgain) -> Iterator[str]:
    if not again.untried and len(again.unsure) > WORTH_NAMING:
        yield t("Find out which symbols are in the code.")
    elif unsure := again.untried or again.unsure:
        yield tn(
            "Find out whether {symbols} is in the code.",
            "Find out which of {symbols} are in the code.",
            len(unsure),
            symbols=symbols(unsure),
        )
    if again.unplaced:
        yield tn(
            "Find out where {symbols} goes.",
            "Find out where {symbols} go.",
            len(again.unplaced),
            symbols=symbols(again.unplaced),
        )
    elif again.uncounted and not again.unsure:
        yield t(
            "Find out how often {symbols} is in the code.", symbols=symbols(again.uncounted, "or")
        )
