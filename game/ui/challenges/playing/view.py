"""What a challenge puts around a board: a welcome before it, and the results after."""

from htpy import Element, Node, div, h2, p, section, small, span

from game.rules import score
from game.rules.challenges.challenge import Challenge
from game.rules.challenges.link import ChallengeLink
from game.ui.board.symbols import code_chips, legend, markers
from game.ui.challenges import words
from game.ui.challenges.opened import OpenChallenge
from game.ui.challenges.table_view import duel_score, results_table, table_button
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, link, question
from game.ui.kit.faces import face
from game.ui.kit.words import rich
from game.words import t, tn

EXAMPLE_CODE, EXAMPLE_GUESS = (0, 1, 2, 3), (0, 2, 4, 4)
MOST_LINES = 3  # beside a board


class GiveUp(Action): ...


def welcome(opened: OpenChallenge) -> Element:
    challenge, name = opened.challenge, opened.challenge.sender.name
    if challenge.duel:
        return section(".greeting")[
            h2(".unseen")[t("Duel")], duel_score(opened.score()), _last_round(opened.arrived)
        ]
    if opened.sent:
        heading: Node = t("Your own challenge")
    elif name:
        heading = rich("{name} challenges you", name=words.quoted(name))
    else:
        heading = t("A friend challenges you")
    return section(".greeting")[
        face(name),
        div[
            h2[heading],
            challenge.title and p[words.quoted(challenge.title)],
            small[_task(challenge)],
        ],
        bool(opened.kept.replies) and table_button(challenge),
    ]


def _task(challenge: Challenge) -> str:
    attempt = challenge.attempts[0]
    if len(challenge.items) == 1 and attempt and attempt.won:
        return t("To beat: {result}", result=words.result(challenge.items[0], attempt))
    return words.contents(challenge)


def _last_round(arrived: ChallengeLink | None) -> Node:
    if not (arrived and arrived.reply and arrived.back):
        return None
    told = words.result(arrived.challenge.items[-1], arrived.reply.attempts[-1])
    return small[
        rich(
            "{name} on the last code: {result}",
            name=words.named(arrived.reply.by.name),
            result=told,
        )
    ]


def back_welcome(opened: OpenChallenge) -> Element:
    name = words.named(opened.challenge.sender.name)
    return section(".greeting")[
        h2(".unseen")[t("Duel")],
        duel_score(opened.score()),
        small[rich("Crack this fresh code first. Then {name} tries to beat you.", name=name)],
    ]


def primer() -> Element:
    """The markers, for someone who has never seen them."""
    return section(".primer", aria_label=t("An example"))[
        div(".primer-rows")[
            span[t("If the code were")],
            code_chips(EXAMPLE_CODE),
            span,
            span[t("This guess would get")],
            code_chips(EXAMPLE_GUESS),
            markers(score(EXAMPLE_CODE, EXAMPLE_GUESS), len(EXAMPLE_CODE)),
        ],
        p(".caption")[t("The markers count symbols. They do not say which ones.")],
        link(t("New here? Take the first lesson"), "learn/1"),
    ]


def early_welcome() -> Element:
    """For a first visit, until Python can read the link."""
    return frame(
        bar(t("Challenge")),
        [
            section(".greeting")[
                face(""),
                div[
                    h2[t("You have a challenge")],
                    small[t("It opens here as soon as the game has loaded.")],
                ],
            ],
            p[t("Find a hidden code of symbols. Each guess is answered with markers.")],
            div(".stack.legend")[legend()],
            primer(),
        ],
        kind="early-welcome",
    )


def skip_question() -> Element:
    cost = t("It counts as not solved, and you cannot come back to it.")
    return question(t("Skip this puzzle?"), cost, t("Keep playing"), t("Skip"), GiveUp())


def standing(opened: OpenChallenge) -> Node:
    """The player's results beside the sender's, and beside the reply that they came by."""
    lines = opened.table()
    first = sorted(lines, key=lambda it: (not it.own, it.side != "sender", not opened.came_by(it)))
    more = len(lines) - MOST_LINES
    alone = len(lines) == len(opened.challenge.items) == 1
    return [
        duel_score(opened.score()),
        not alone and results_table(opened, first[:MOST_LINES]),
        more > 0
        and link(
            tn("{count} more result", "{count} more results", more), opened.route("table"), "quiet"
        ),
    ]
