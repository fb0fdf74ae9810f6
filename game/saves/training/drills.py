"""Every drill, the work on the one that is open, and the steps that were tried."""

from collections.abc import Iterable

from game.jobs import Job
from game.rules.puzzle_rating import Tallies
from game.rules.solving import Solving
from game.rules.training.drills import Drill, Drills
from game.rules.training.steps import StepTries, Tried, all_tried, with_steps
from game.saves.device import Device
from game.saves.documents import Carried, Document, Folder, LeftOut
from game.saves.formats import field_format, plain
from game.saves.puzzles import SHEETS
from game.words import t, tn

DRILLS = Document(
    "drills",
    plain(Drills),
    Carried[Drills](
        lambda _: t("Drills"),
        lambda drills: tn("{count} drill to come", "{count} drills to come", len(drills.waiting)),
        joined=Drills.joined,
    ),
)
OPEN_DRILL = Document("open-drill", plain(Drill), LeftOut("It is among the drills."))
# The work on that one is `try/drill`, and on a row from a review, `try/again`.
TRIES = Folder("try/", plain(Solving), LeftOut("It stands for a few taps."))
STEPS_TRIED = Document(
    "steps-tried",
    field_format("puzzles", Tried),
    Carried[Tried](
        lambda _: t("Find the step"),
        lambda tried: tn("{count} puzzle", "{count} puzzles", len(tried)),
        joined=all_tried,
    ),
)


def load_drills(device: Device) -> Drills:
    return device.read(DRILLS) or Drills()


def add_drills(device: Device, drills: Iterable[Drill]) -> None:
    before = load_drills(device)
    if (after := before.joined(Drills(tuple(drills)))) != before:
        device.write(DRILLS, after)


def note_step(device: Device, puzzle: str, tries: StepTries) -> None:
    device.write(STEPS_TRIED, all_tried(device.read(STEPS_TRIED) or {}, {puzzle: tries}))


def with_tried_steps(device: Device, tallies: Tallies) -> Tallies:
    return with_steps(tallies, (device.read(STEPS_TRIED) or {}).values())


def load_tallies(device: Device) -> Job[Tallies]:
    """How the player does at each technique, by puzzles and by steps."""
    return with_tried_steps(device, (yield from device.summary(SHEETS)).tallies())
