"""A room's match from one of its seats."""

from htpy import Node, bdi, div, p
from markupsafe import Markup

from game.host.match.messages import Resign, SeatMessage, SeatView
from game.host.room.messages import Member
from game.ui.app.page import Page
from game.ui.kit.controls import press
from game.ui.kit.words import rich
from game.ui.match.link import MatchLink
from game.ui.match.results_view import PlayAgain
from game.ui.match.screen import MatchScreen
from game.ui.net.socket import RelaySocket
from game.ui.room.link import RoomLink
from game.ui.room.parts import BACK, LeaveRoom, code_badge, way_out
from game.ui.room.play import Surroundings
from game.ui.room.words import game_is_now, status
from game.words import listed, t, tn


class _SeatLink(MatchLink):
    def __init__(self, socket: RelaySocket) -> None:
        self._socket = socket

    def send(self, message: SeatMessage) -> None:
        if isinstance(message, Resign):
            self._socket.insist(message)
        else:
            self._socket.send(message)

    def banner(self) -> Node:
        return self._socket.banner()

    def doubt(self) -> str | None:
        if self._socket.state != "reconnecting":
            return None
        return t("If the relay has stopped, nobody loses. If the match goes on, you forfeit it.")


class SeatedMatch(MatchScreen):
    back = BACK

    def __init__(self, page: Page, link: RoomLink, seen: SeatView) -> None:
        super().__init__(page, _SeatLink(link.socket))
        self.receive(seen)

    @property
    def over(self) -> bool:
        return bool(self.seen and self.seen.verdict)

    def cut_off(self) -> None:
        """A match that is cut short leaves nothing to show."""

    def view_in(self, around: Surroundings) -> Node:
        self._around = around
        return self.view()

    def badge(self) -> Node:
        return code_badge(self._around)

    def onward(self, seen: SeatView) -> Node:
        around, room = self._around, self._around.room
        if room.playing or not around.lasting:
            return div(".buttons")[way_out(around)]
        # With a seat empty there is nobody to play again, but the lobby can invite someone.
        rematch = room.ready and room.member(room.you) in room.members and room.rules.fixed_seats
        return [
            (news := _since_the_match(around)) and p(".caption.room-status")[news],
            div(".buttons")[
                press(t("Leave room"), LeaveRoom()),
                press(t("Rematch") if rematch else t("Back to the lobby"), PlayAgain(), "primary"),
            ],
        ]


def _since_the_match(around: Surroundings) -> Node:
    def named(members: list[Member]) -> Markup:
        return Markup(listed([str(bdi[member.name]) for member in members], "comma"))  # escaped

    room = around.room
    if room.member(room.you) in room.line:
        return status(room)
    if not room.rules.fixed_seats:
        return game_is_now(around.rules_summary)
    if len(room.everyone) == 1:
        return t("You are the only one left in the room.")
    if free := room.free_seats:
        return tn("{count} seat is empty now.", "{count} seats are empty now.", free)
    if away := [member for member in room.members if member.away]:
        return rich("Away: {names}", names=named(away))
    keen = [member for member in room.members if not member.at_table and not member.simulated]
    return rich("Ready for a rematch: {names}", names=named(keen)) if keen else None
