"""The leaderboards, by Rating and by Points: a podium, a list, and the player's own rank."""

from collections.abc import Sequence
from typing import NamedTuple

from htpy import Element, Node, bdi, li, ol, p, small, span, strong

from game.league.leaderboard import BoardPage, Leaderboard, Placing
from game.saves.identity import player_name
from game.ui.account.gate import gated
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import choice, dock, empty, frame, link
from game.ui.kit.faces import face
from game.ui.kit.words import ordinal
from game.ui.league.lines import placing_line
from game.ui.league.sources.current import LeagueScreen
from game.ui.league.venue import Venue, league_top
from game.ui.league.words import player_note
from game.ui.match.names import shown_name
from game.ui.net.fetching import Done, Failed, Pages
from game.ui.net.remote import More, Remote, Retry, more, when_ready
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


class Leaderboards(LeagueScreen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._show("rating")

    def title(self) -> str:
        return t("Leaderboards")

    def view(self) -> Node:
        guest = player_name(self.page.device) is None
        return leaderboards(self._board, self._pages.state, self.league.venue, guest=guest)

    def act(self, action: Action) -> None:
        match action:
            case ChooseLeaderboard(board):
                self._show(board)
            case More() | Retry() if not self._pages.state.loading:
                self._pages.refresh()

    def bookmark(self) -> ChooseLeaderboard:
        return ChooseLeaderboard(self._board)

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, ChooseLeaderboard) and bookmark.board != self._board:
            self.act(bookmark)

    def _show(self, board: Leaderboard) -> None:
        def ask(pages: Sequence[BoardPage], done: Done[BoardPage], failed: Failed) -> None:
            self.league.leaderboard(board, sum(len(page.placings) for page in pages), done, failed)

        self._board = board
        self._pages = Pages(ask)


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else gated(page, Leaderboards, may_look=True)
