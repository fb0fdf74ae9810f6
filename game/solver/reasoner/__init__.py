"""Reasons about the rows as a person would, in steps that can be put into words."""

from game.solver.reasoner.comparison import Comparison, comparison
from game.solver.reasoner.facts import AtLeast, AtMost, Fact, InSlot, NotInSlot
from game.solver.reasoner.nudges import Cracked, FewLeft, GuessAgain, HastyNotes, Nudge, nudge
from game.solver.reasoner.objections import Clash, RuledOut, clash, ruled_out
from game.solver.reasoner.reasoning import deduction, proof, solution
from game.solver.reasoner.slides import Slide, showed, slides
from game.solver.reasoner.steps import Step
from game.solver.reasoner.techniques import LEVELS, StepLevel, Technique

__all__ = [
    "LEVELS",
    "AtLeast",
    "AtMost",
    "Clash",
    "Comparison",
    "Cracked",
    "Fact",
    "FewLeft",
    "GuessAgain",
    "HastyNotes",
    "InSlot",
    "NotInSlot",
    "Nudge",
    "RuledOut",
    "Slide",
    "Step",
    "StepLevel",
    "Technique",
    "clash",
    "comparison",
    "deduction",
    "nudge",
    "proof",
    "ruled_out",
    "showed",
    "slides",
    "solution",
]
