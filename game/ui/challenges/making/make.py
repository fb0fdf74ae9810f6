"""From the items and a name to a challenge that is kept."""

from dataclasses import replace

from game.rules import Refused
from game.rules.challenges.challenge import LONGEST_TITLE, Challenge, one_line
from game.rules.challenges.items import Secret
from game.rules.challenges.kept import ChallengeRole, KeptChallenge
from game.rules.names import clean_name
from game.saves.challenges.items import note_seen, own_attempt
from game.saves.challenges.kept import CHALLENGER, CHALLENGES, ChallengeDraft, challenger
from game.ui.app.page import Page
from game.ui.challenges.opened import OpenChallenge
from game.words import t


def make(
    page: Page, draft: ChallengeDraft, name: str, title: str = "", role: ChallengeRole = "sent"
) -> str:
    """Keeps the challenge, and returns its route. Raises Refused."""
    device, title = page.device, one_line(title)
    if len(title) > LONGEST_TITLE:
        raise Refused(t("A title has at most {longest} characters.", longest=LONGEST_TITLE))
    sender = replace(challenger(device, page.random), name=name.strip() and clean_name(name))
    if sender.name:
        device.write(CHALLENGER, sender)
    attempts = tuple(own_attempt(device, item) for item in draft.items)
    challenge = Challenge(sender, draft.items, attempts, title, draft.aids)
    kept = KeptChallenge(challenge, role, int(page.now()), waiting=role == "handed")
    if not device.has(CHALLENGES / challenge.id):
        device.write(CHALLENGES / challenge.id, kept)
    for item in draft.items:
        if role == "sent" and isinstance(item, Secret) and item.chosen:
            note_seen(device, item)
    page.platform.keep_storage()
    return OpenChallenge(page, kept).route()
