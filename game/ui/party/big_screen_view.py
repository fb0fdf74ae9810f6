"""A party for those who watch it: on a television, or on a phone."""

from collections.abc import Sequence

from htpy import Element, Node, aside, bdi, div, h2, li, main, ol, p, small, span, strong

from game.host.party.messages import Contestant, PartyRules, PartyView
from game.host.room.messages import Member
from game.ui.kit.controls import bar, press
from game.ui.kit.faces import face
from game.ui.kit.words import signed
from game.ui.party import words
from game.ui.party.parts import (
    StartNextRound,
    Surroundings,
    countdown,
    guess_count,
    latest_markers,
    podium,
    ranked,
    revealed_code,
    small_board,
    standing_marks,
    timer,
)
from game.words import number, t, tn

# With more players, their boards would be too small to read across a room.
MOST_BOARDS = 8


def gathering(
    rules: PartyRules, members: Sequence[Member], status: str, around: Surroundings
) -> Element:
    cards = [
        li(class_=[member.away and "away"], id=f"member-{member.id}", data_testid="member")[
            face(member.name), strong[bdi[member.name]]
        ]
        for member in members
    ]
    count = tn("{count} player", "{count} players", len(members))
    head = [h2[count], p[status]]
    primer = p(".note")[words.how_a_party_goes()]
    return _screen(words.rules_line(rules), head, cards, around, [primer, around.onward], "names")


def big_screen(seen: PartyView, seconds: int, around: Surroundings) -> Element:
    head: Node
    controls: Node = None
    if seen.phase == "round":
        head = [h2[words.round_title(seen)], p[words.cracked_count(seen)], timer(seconds)]
    elif seen.phase == "standings":
        head = [h2[words.round_title(seen)], revealed_code(seen), countdown(seconds)]
        controls = around.hosting and press(t("Next round"), StartNextRound(), "primary")
    else:
        head = [div(".stack")[h2[words.verdict(seen)], revealed_code(seen)], podium(seen)]
        controls = around.onward
    cards = [_card(seen, player) for player in ranked(seen)]
    return _screen(words.rules_line(seen.rules), head, cards, around, controls, seen.phase)


def _screen(
    title: str, head: Node, cards: list[Element], around: Surroundings, controls: Node, stage: str
) -> Element:
    size = "few" if len(cards) <= MOST_BOARDS else "some" if len(cards) <= 20 else "many"
    return div(f"#stage-big.screen.big-screen.{size}.at-{stage}")[
        bar([t("Big screen"), small[title]], back=around.back, end=around.badge),
        main(".scroll", tabindex="0", aria_label=t("Content"))[
            div(".big-players")[
                around.banner, div(".big-head")[head], ol(aria_label=t("Players"))[cards]
            ],
            aside(aria_label=t("Invitation"))[around.invitation, controls],
        ],
    ]


def _card(seen: PartyView, player: Contestant) -> Element:
    live, shape = seen.phase == "round", seen.rules.board
    classes = [player.cracked and seen.phase != "over" and "cracked", player.away and "away"]
    progress: Node = None
    if not live and len(seen.players) <= MOST_BOARDS:
        progress = small_board(player.clues)
    elif seen.phase != "over":
        count = t("away") if player.away else guess_count(len(player.scores), shape)
        progress = [
            small[count, player.cracked and span(".gained")[signed(player.earned)]],
            latest_markers(player, shape.slots),
        ]
    points = words.points_label(player.points)
    return li({} if live else standing_marks(player), class_=classes, id=f"player-{player.id}")[
        span(".rank")[number(seen.place(player))] if player.points else face(player.name),
        strong[bdi[player.name]],
        span(".value", role="img", aria_label=points)[number(player.points)],
        progress,
    ]
