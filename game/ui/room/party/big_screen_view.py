"""A party for those who watch it: on a television, or on a phone."""

from htpy import Element, Node, aside, bdi, div, h2, li, main, ol, p, small, span, strong

from game.host.party.messages import Contestant, PartyView
from game.ui.kit.controls import bar, press
from game.ui.kit.faces import face
from game.ui.kit.words import signed
from game.ui.match.results_view import PlayAgain
from game.ui.room.parts import BACK, ChangeRules, code_badge, poster, start_button, way_out
from game.ui.room.party import words
from game.ui.room.party.debrief import debrief
from game.ui.room.party.parts import (
    Clocks,
    and_others,
    countdown,
    guess_count,
    latest_markers,
    next_round_buttons,
    own_code,
    podium,
    ranked,
    revealed_code,
    small_board,
    standing_marks,
    timer,
    waiting,
)
from game.ui.room.play import Surroundings
from game.ui.room.words import status
from game.words import facts, number, t, tn

# So many are ranked in public unless the host says everyone, and so many boards fit side by side.
FIRST = 5


def gathering(around: Surroundings, primer: str) -> Element:
    members = around.room.members
    cards = [
        li(class_=[member.away and "away"], id=f"member-{member.id}", data_testid="member")[
            face(member.name), strong[bdi[member.name]]
        ]
        for member in members
    ]
    head = _head(tn("{count} player", "{count} players", len(members)), around.rules_summary)
    controls = _between_games(around, t("Start"))
    return _screen("names", [head, _list(cards), p(".primer")[primer]], controls, around)


def big_screen(seen: PartyView, clocks: Clocks, around: Surroundings) -> Element:
    rules = words.rules_line(seen.rules)
    if seen.phase == "round":
        progress = facts(words.cracked_count(seen), rules)
        head = _head(words.round_title(seen), progress, timer(clocks.round))
        return _screen("round", [head, _race(seen)], waiting(seen, clocks, around), around)
    code = seen.rules.shared_code and revealed_code(seen)
    if seen.phase == "standings":
        head = _head(words.round_title(seen), rules, code)
        controls = [countdown(seen, clocks.round), next_round_buttons(seen, around)]
    else:
        head = _head(words.verdict(seen), rules, code)
        again = t("Play again") if around.room.rules.party else t("Start")
        controls = [_between_games(around, again)]
    band = div(".big-band")[seen.phase == "over" and podium(seen), debrief(seen)]
    return _screen(seen.phase, [head, band, _standings(seen)], controls, around)


def _between_games(around: Surroundings, start: str) -> Node:
    room = around.room
    if not around.lasting:
        return way_out(around)
    if not room.watching:
        return press(t("Back to the lobby"), PlayAgain(), "primary")
    return [
        p(".note")[status(room)],
        start_button(around, start),
        room.hosting and press(t("Change game"), ChangeRules()),
    ]


def _head(title: str, detail: str, end: Node = None) -> Element:
    return div(".big-head")[div[h2[title], p[detail]], end]


def _screen(stage: str, content: Node, controls: Node, around: Surroundings) -> Element:
    return div(f"#stage-big.screen.big-screen.at-{stage}")[
        bar(t("Big screen"), back=BACK, end=code_badge(around)),
        main(".scroll", tabindex="0", aria_label=t("Content"))[
            div(".big-players")[content],
            aside(aria_label=t("Invitation"))[around.banner, poster(around), controls],
        ],
    ]


def _list(cards: list[Element]) -> Element:
    size = "few" if len(cards) <= 8 else "some" if len(cards) <= 20 else "many"
    return ol(f".big-cards.{size}", aria_label=t("Players"))[cards]


def _in_public(seen: PartyView) -> list[Contestant]:
    """Those whose place is shown. Among many, it takes a point to be one of the first."""
    players = ranked(seen)
    if seen.rules.full_standings or len(players) <= FIRST:
        return players
    return [player for player in players[:FIRST] if player.points]


def _race(seen: PartyView) -> Element:
    """Everyone's markers. The order of those with no place on show tells nothing."""
    public, shape = _in_public(seen), seen.rules.board
    return _list(
        [
            li(
                id=f"player-{player.id}",
                class_=[player.cracked and "cracked", player.away and "away"],
            )[
                _name(seen, player)
                if player in public
                else [face(player.name), strong[bdi[player.name]]],
                small[t("away") if player.away else guess_count(len(player.scores), shape)],
                latest_markers(player, shape.slots),
            ]
            for player in (*public, *(each for each in seen.players if each not in public))
        ]
    )


def _standings(seen: PartyView) -> Node:
    public = _in_public(seen)
    if len(public) > FIRST:
        return _list([li(standing_marks(p))[_name(seen, p)] for p in public])
    if not public:
        return p(".primer")[t("Nobody has points yet.")] if seen.phase == "standings" else None
    tied = sum(each.points == public[-1].points for each in seen.players if each not in public)
    cards = [
        li(standing_marks(player))[
            _name(seen, player),
            player is public[-1] and and_others(tied),
            not seen.rules.shared_code and bool(player.code) and own_code(player),
            small_board(player),
        ]
        for player in public
    ]
    rows = max(len(player.scores) for player in public)
    sizes = f"--cards:{len(cards)};--rows:{rows}"
    return ol(".big-cards.boards", aria_label=t("Standings"), style=sizes)[cards]


def _name(seen: PartyView, player: Contestant) -> Node:
    return [
        span(".rank")[number(seen.place(player))] if player.points else face(player.name),
        strong[bdi[player.name]],
        span(".value", role="img", aria_label=words.points_label(player.points))[
            seen.phase == "standings"
            and player.cracked
            and small(".gained")[signed(player.earned)],
            number(player.points),
        ],
    ]
