"""What an Error or a Goodbye says, in the player's language."""

from contextlib import suppress

from game.host.notice import Notice
from game.host.sentences import SENTENCES
from game.rules.refusals import REFUSALS


def worded(notice: Notice) -> str:
    """A relay of another age may send a sentence, or facts, that only its English can tell."""
    key = notice.sentence
    # "match_over" is in both tables. As a reason, it is the rules that speak.
    first, second = (REFUSALS, SENTENCES) if notice.reason else (SENTENCES, REFUSALS)
    words = first.get(key) or second.get(key)
    if words:
        with suppress(KeyError):
            return words(**notice.facts)
    return notice.message
