"""What the coach's controls do."""

from game.ui.kit.actions import Action


class AskNudge(Action): ...


class NextStep(Action):
    """Notes the step on screen, and tells the next at once."""


class CloseNudge(Action): ...


class OpenWalk(Action):
    which: int = 0


class CloseWalk(Action): ...


class WalkBy(Action):
    slides: int


class Trace(Action):
    """Leads to the steps that showed these `Facts`, which are in hexadecimal."""

    facts: str
