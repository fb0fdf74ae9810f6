"""The leaderboards: a podium, a list, and the player's own rank under the thumb."""

from typing import NamedTuple

from htpy import Element, Node, bdi, li, ol, p, small, span, strong

from game.league.leaderboard import BoardPage, Leaderboard, Placing
from game.ui.kit.actions import Action
from game.ui.kit.controls import choice, dock, empty, frame, link
from game.ui.kit.faces import face
from game.ui.kit.words import ordinal
from game.ui.league.lines import placing_line
from game.ui.league.venue import Venue, league_top
from game.ui.league.words import player_note
from game.ui.match.names import shown_name
from game.ui.net.remote import Remote, more, when_ready
from game.words import Phrase, number, t, tc


class LeaderboardWords(NamedTuple):
    name: Phrase
    nobody: Phrase
    unranked: Phrase


BOARDS: dict[Leaderboard, LeaderboardWords] = {
    "rating": LeaderboardWords(
        Phrase("Rating"),
        Phrase("Nobody is here yet. A place is earned in a Ranked match."),
        Phrase("You have no rank yet. Play a Ranked match for one."),
    ),
    "points": LeaderboardWords(
        Phrase("Points"),
        Phrase("Nobody is here yet. A place is earned in a Casual or Ranked match."),
        Phrase("You have no rank yet. Play a Casual or Ranked match for one."),
    ),
}


class ChooseLeaderboard(Action):
    board: Leaderboard


def leaderboards(
    board: Leaderboard, remote: Remote[tuple[BoardPage, ...]], venue: Venue, *, guest: bool
) -> Element:
    def listing(pages: tuple[BoardPage, ...]) -> Node:
        placings, own = _once_each(pages), pages[-1].own
        if not placings:
            return empty(BOARDS[board].nobody())
        rest = (placing_line(placing, own=placing == own) for placing in placings[3:])
        return [
            ol(".podium")[(_step(placing, own=placing == own) for placing in placings[:3])],
            len(placings) > 3 and ol(".listing", start=4)[rest],
            pages[-1].more and more(len(placings), remote),
        ]

    boards = ((words.name(), ChooseLeaderboard(key), key == board) for key, words in BOARDS.items())
    return frame(
        league_top("leaderboards", venue),
        [choice(t("Ranked by"), boards), when_ready(remote, listing)],
        dock(_own_rank(board, remote.value[-1].own, guest)) if remote.value else None,
        kind="ranks",
    )


def _once_each(pages: tuple[BoardPage, ...]) -> list[Placing]:
    """Online, a player may slip from one page to the next while the first is being read."""
    listed: dict[str, Placing] = {}
    for page in pages:
        for placing in page.placings:
            listed.setdefault(placing.player.id, placing)
    return list(listed.values())


def _step(placing: Placing, *, own: bool) -> Element:
    """Read first, second, third, and drawn second, first, third."""
    return li(class_=[own and "own"])[
        face(placing.player.name),
        strong[bdi[shown_name(placing.player.name)]],
        small[player_note(placing.player.name, simulated=placing.player.simulated, own=own)],
        span(".step")[
            span(".rank")[ordinal(placing.rank)], strong(".value")[number(placing.value)]
        ],
    ]


def _own_rank(board: Leaderboard, own: Placing | None, guest: bool) -> Node:
    if own:
        return ol(".listing", aria_label=t("Your rank"))[placing_line(own, own=True)]
    return [
        p(".note")[BOARDS[board].unranked()],
        link(t("Sign up and play") if guest else tc("a league match", "Play"), "play", "primary"),
    ]
