"""A guest's ways into rooms. An invitation says what its room is doing before it asks a name."""

from functools import partial

from htpy import Element, Node, button, form, h2, p, section, small

from game.host.room.messages import LOCKED, MOST_PLAYERS, PLAYERS_FULL, Glimpse, Peek
from game.host.wire import Goodbye
from game.ui.account.gate import Gate, TakeName
from game.ui.account.offer import other_way_in
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, group, link, name_field
from game.ui.kit.words import sentences
from game.ui.net.remote import Retry
from game.ui.net.socket import RelaySocket
from game.ui.room.games import offer_of
from game.ui.room.in_room import InRoom
from game.ui.room.lobby.view import entering, turned_away
from game.ui.room.words import room_name
from game.words import t, tn


class RoomGate(Gate):
    """It asks only for what a room needs, and does not advertise the league."""

    def title(self) -> str:
        return t("With friends")

    def view(self) -> Node:
        headline = section(".headline")[
            h2[t("Choose a name")], p[t("Then open a room, or join one.")]
        ]
        return frame(bar(self.title()), [headline, self._name_form(), other_way_in(self.page)])

    def _name_form(self) -> Element:
        return form(".stack", data_action=TakeName().wire)[
            name_field(self._known_name(), self._problem),
            button(".button.primary", type="submit")[t("Continue")],
            p(".note")[t("The others will see this name. You need no password and no email.")],
        ]


class Invitation(RoomGate):
    def __init__(self, page: Page, code: str) -> None:
        super().__init__(page, partial(InRoom, code=code))
        self._room = code
        self._answer: Glimpse | Goodbye | None = None
        self._socket = RelaySocket(page, f"rooms/{code}", Glimpse, Peek, self._hear)

    def title(self) -> str:
        return room_name(self._room)

    def view(self) -> Node:
        match self._answer or self._socket.trouble:
            case Goodbye() as trouble:
                return turned_away(trouble, self._room)
            case Glimpse(locked=True):
                return turned_away(LOCKED, self._room)
            case Glimpse(players=players) if players >= MOST_PLAYERS:
                return turned_away(PLAYERS_FULL, self._room)
            case Glimpse() as glimpse:
                return self._invitation(glimpse)
        return entering(self._room)

    def act(self, action: Action) -> None:
        if isinstance(action, Retry):
            self._answer = None
            self._socket.retry()
        else:
            super().act(action)

    def _hear(self, answer: Glimpse | Goodbye) -> None:
        self._answer = answer
        self._socket.close()

    def _invitation(self, glimpse: Glimpse) -> Element:
        offer = offer_of(glimpse.rules)
        here = tn("{count} player is here.", "{count} players are here.", glimpse.players)
        return frame(
            bar([self.title(), small[offer.summary(glimpse.rules)]]),
            [
                section(".headline.invited")[
                    h2[offer.invites(name=glimpse.host_name)],
                    p[sentences(here, _prospect(glimpse))],
                ],
                self._name_form(),
                group(t("How it goes"), p(".note")[offer.primer(glimpse.rules)]),
                link(t("Only watch"), f"room/{self._room}/watch", "quiet"),
                other_way_in(self.page),
            ],
            stage="invitation",
        )


def _prospect(glimpse: Glimpse) -> str:
    seats = glimpse.rules.fixed_seats
    if glimpse.playing and not seats:
        return t("The party has started, and you can join it now.")
    if glimpse.playing:
        return t("A match has started. You can watch it, and then take a seat.")
    if seats and glimpse.players >= seats:
        return t("The seats are taken. You can watch the next match, and then take a seat.")
    return t("The game has not started yet.")
