"""Draws rows until they make a puzzle of the tier, and one that is a pleasure to solve."""

from collections.abc import Sequence

from game.jobs import Job
from game.rules import DIFFICULTIES, Clue, Code, Difficulty, score
from game.rules.puzzle import Puzzle
from game.rules.seeds import Dice
from game.solver.puzzles.tiers import TACTICS, TIERS, Graded, Tier, links
from game.solver.reasoner import Step
from game.solver.reasoner.facts import IN_SLOT
from game.solver.reasoner.reasoning import reason_out
from game.solver.sets.space import CodeSet, space_of

LONGEST_CHAIN = 4
MOST_ALIKE = 3  # copies of a symbol, in the code or in a row


def make(board: Difficulty, tier: int, seed: str) -> Job[Graded]:
    """The same arguments give the same puzzle. Raises ValueError if the board has no such tier."""
    blank = Puzzle.on(board, ())
    if tier not in TIERS or blank.board not in (DIFFICULTIES[b] for b in TIERS[tier].boards):
        raise ValueError(f"this board has no puzzles of tier {tier}")
    dice, wanted = Dice(f"{blank.text} {tier} {seed}"), TIERS[tier]
    # Left to chance, most puzzles would have the number of rows that is easiest to come by.
    fewest = dice.pick((2, 3, 3, 3) if tier == 1 else (3, 3, 4))
    while True:
        clues = _rows(board, dice)
        yield
        if (
            len(clues) >= fewest
            and _inviting(board, clues)
            and (steps := (yield from _judged(board, clues, wanted)))
        ):
            return Graded.by(Puzzle(blank.board, clues), steps)


def _rows(board: Difficulty, dice: Dice) -> tuple[Clue, ...]:
    """Rows that leave one code, with none to spare and none that wins."""
    space, secret = space_of(board), _code(board, dice)
    left = space.everything
    fitting: dict[Clue, CodeSet] = {}
    while left.bit_count() > 1:
        # A row that is like an earlier one invites a comparison, as in a real game.
        varied = fitting and dice.below(4) == 0
        guess = _varied(dice.pick([*fitting])[0], board, dice) if varied else _code(board, dice)
        clue = guess, score(secret, guess)
        if guess != secret and left & (codes := space.narrow(space.everything, clue)) != left:
            left, fitting[clue] = left & codes, codes
    for clue in dice.shuffled(fitting):
        without = space.everything
        for other, codes in fitting.items():
            without &= codes if other != clue else without
        if without == left:
            del fitting[clue]
    return tuple(dice.shuffled(fitting))


def _code(board: Difficulty, dice: Dice) -> Code:
    if not board.repeats:
        return tuple(dice.shuffled(range(board.symbols))[: board.slots])
    while True:
        code = tuple(dice.below(board.symbols) for _ in range(board.slots))
        if max(map(code.count, code)) <= MOST_ALIKE:
            return code


def _varied(guess: Code, board: Difficulty, dice: Dice) -> Code:
    """With another symbol in one slot, or with two slots swapped."""
    row = list(guess)
    slot, other = dice.shuffled(range(board.slots))[:2]
    if dice.below(2):
        row[slot], row[other] = row[other], row[slot]
    else:
        most = MOST_ALIKE if board.repeats else 1
        row[slot] = dice.pick([s for s in range(board.symbols) if row.count(s) < most])
    return tuple(row)


def _inviting(board: Difficulty, clues: Sequence[Clue]) -> bool:
    """Many rows, or one answer again and again, make a chore of crossing out."""
    answers = [answer for _, answer in clues]
    return (
        len(clues) <= board.slots + board.repeats
        and max(map(answers.count, answers)) <= 2
        and answers.count((0, 0)) <= 1
    )


def _judged(board: Difficulty, clues: Sequence[Clue], tier: Tier) -> Job[list[Step] | None]:
    """The solution, if it will do."""
    reasoning = yield from reason_out(
        board, clues, "two_rows" if tier.suppositions[0] else tier.hardest
    )
    if tier.suppositions[0]:
        if reasoning.solved or not _way_in(reasoning.steps()):
            return None
        yield from reasoning.run("suppose", tier.suppositions[-1])
    # A player cannot know which steps will be of use, so the tier holds with the others too.
    if not reasoning.solved or not tier.holds(reasoning.steps()):
        return None
    yield
    steps = reasoning.steps(reasoning.known & IN_SLOT)
    return steps if tier.holds(steps) and _pleasing(steps) else None


def _way_in(steps: Sequence[Step]) -> bool:
    """Something can be crossed out before anything has to be supposed."""
    return len(steps) >= 2 and bool(steps[-1].notes.everywhere or steps[-1].notes.in_slot)


def _pleasing(steps: Sequence[Step]) -> bool:
    """It opens on one row, has more than one idea, and no chain is long."""
    ideas = {TACTICS.get(step.technique) for step in steps} - {None}
    return (
        steps[0].level == "one_row"
        and len(ideas) > 1
        and all(len(links(step)) <= LONGEST_CHAIN for step in steps)
        and not any(link.chain for step in steps for link in links(step))
    )
