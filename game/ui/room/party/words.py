"""A party in words, to be shown or spoken."""

from game.host.party.messages import Contestant, PartyRules, PartyView
from game.rules import Code
from game.rules.match import Outcome
from game.rules.party import FIRST_BONUS
from game.saves.previews import difficulty_name
from game.ui.board.symbols import code_name, spoken_row, spoken_win
from game.ui.kit.words import clock, sentences
from game.words import facts, listed, t, tn

MOST_NAMED = 3


def rules_line(rules: PartyRules) -> str:
    rounds = tn("{count} round", "{count} rounds", rules.rounds)
    return facts(t("Party"), difficulty_name(rules.difficulty), rounds, clock(rules.seconds))


def how_a_party_goes(*, shared_code: bool = False) -> str:
    return sentences(
        t("Everyone cracks the same code at the same time, each on their own board.")
        if shared_code
        else t("Everyone cracks a code of their own, all at the same time."),
        t("Fewer guesses earn more points."),
        tn(
            "The first to crack a code earns {count} more point.",
            "The first to crack a code earns {count} more points.",
            FIRST_BONUS,
        ),
    )


def round_title(seen: PartyView) -> str:
    if seen.phase == "over":
        return t("Results")
    return t("Round {number} of {rounds}", number=seen.round, rounds=seen.rules.rounds)


def points_label(points: int) -> str:
    return tn("{count} point", "{count} points", points)


def cracked_count(seen: PartyView) -> str:
    cracked = sum(player.cracked for player in seen.players)
    players = sum(seen.phase == "round" or bool(p.code or p.scores) for p in seen.players)
    # Translators: How many of the players have cracked their code in this round.
    return t("Cracked: {cracked} of {players}", cracked=cracked, players=players)


def waiting_for(seen: PartyView) -> str:
    names = [player.name for player in seen.players if player.id in seen.waiting_for]
    if len(names) > MOST_NAMED:
        return tn(
            "Waiting for {count} player to reconnect.",
            "Waiting for {count} players to reconnect.",
            len(names),
        )
    return t("Waiting for {names} to reconnect.", names=listed(names))


def last_code(seen: PartyView) -> Code:
    """The viewer's, in the round that has just ended. () if they had none, or were never told."""
    return seen.past[-1].code if len(seen.past) == seen.round else ()


def own_place(seen: PartyView, own: Contestant) -> str | None:
    """It takes a point to have a place."""
    if not own.points:
        return None
    return tn(
        "You are in place {place} of {players}, with {count} point.",
        "You are in place {place} of {players}, with {count} points.",
        own.points,
        place=seen.place(own),
        players=len(seen.players),
    )


def earnings(own: Contestant) -> str:
    if not own.cracked:
        return t("No points in this round.")
    earned = tn("You earn {count} point.", "You earn {count} points.", own.earned)
    return sentences(t("You were first.") if own.first else None, earned)


def leaders(seen: PartyView) -> list[Contestant]:
    return [player for player in seen.players if player.points and seen.place(player) == 1]


def outcome(seen: PartyView) -> Outcome:
    if seen.cut_short:
        return "cancelled"
    if not (first := leaders(seen)):
        return "drawn"
    return "lost" if seen.own not in first else "won" if len(first) == 1 else "drawn"


def verdict(seen: PartyView) -> str:
    first = leaders(seen)
    if seen.cut_short:
        return t("The party ended early.")
    if not first:
        return t("Nobody cracked a code.")
    if seen.own in first:
        return t("You win!") if len(first) == 1 else t("You share first place.")
    if len(first) == 1:
        return t("{name} wins.", name=first[0].name)
    if len(first) > MOST_NAMED:
        return tn("{count} player is first.", "{count} players share first place.", len(first))
    return t("{names} share first place.", names=listed(player.name for player in first))


def announcements(before: PartyView | None, seen: PartyView) -> str:
    """The player's own results, and each round's start and end. Nothing of the others' guesses."""
    own, said = seen.own, []
    if before and (before.party, before.round) != (seen.party, seen.round):
        before = None
    if own and before and before.own and len(own.scores) > len(before.own.scores):
        said.append(_own_row(seen, own))
    if seen.waiting_for and not (before and before.waiting_for == seen.waiting_for):
        said.append(waiting_for(seen))
    if before and before.phase == seen.phase:
        return sentences(*said)
    if seen.phase == "round":
        return t(
            "Round {number} of {rounds} has begun.", number=seen.round, rounds=seen.rules.rounds
        )
    if code := last_code(seen):
        said.append(t("The round is over. The code: {code}.", code=code_name(code)))
    else:
        said.append(t("The round is over."))
    if seen.phase == "over":
        said.append(verdict(seen))
    return sentences(*said, own_place(seen, own) if own else None)


def _own_row(seen: PartyView, own: Contestant) -> str:
    used = len(own.scores)
    row = spoken_row(used - 1, own.clues[-1])
    if own.cracked:
        return sentences(row, spoken_win(used), earnings(own))
    left = seen.rules.board.guesses - used
    return sentences(row, tn("{count} guess left.", "{count} guesses left.", left))
