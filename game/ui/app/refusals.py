"""What the rules refuse, in the player's language."""

from game.rules.refusals import REFUSALS, Refused


def why_refused(refusal: Refused) -> str:
    """A screen's own refusal has no code, and is worded already."""
    return REFUSALS[refusal.code](**refusal.facts) if refusal.code else str(refusal)
