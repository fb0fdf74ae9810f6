"""What a room's screen asks of the game that it shows, and what it tells the game in return."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol

from htpy import Node

from game.host.room.messages import GameView, RoomView
from game.ui.kit.actions import Action


class Surroundings(NamedTuple):
    room: RoomView
    code: str
    address: str  # of the invitation
    rules_summary: str
    banner: Node  # about the connection
    connected: bool
    lasting: bool  # the room can play another game
    ended: bool  # the room is gone

    @property
    def welcoming(self) -> bool:
        """Whether a newcomer would get in, as far as this page knows."""
        return self.connected and self.lasting and not self.room.locked


class RoomPlay(Protocol):
    """One kind of game as a member follows it. It is made from the page, link and first view."""

    @property
    def seen(self) -> GameView | None:
        """The latest view."""

    @property
    def over(self) -> bool: ...

    def receive(self, message: Any) -> None:
        """One of its game's messages, or the error for one of its moves."""

    def cut_off(self) -> None:
        """The room has gone. The game stays on screen only if this leaves it `over`."""

    def title(self) -> str: ...

    def view_in(self, around: Surroundings) -> Node: ...

    def key(self, key: str) -> Action | None: ...

    def act(self, action: Action) -> None: ...

    def may_leave(self, leave: Callable[[], None]) -> bool | None:
        """As for a screen. None leaves the question to the room."""

    def left(self) -> None:
        """It is off the screen."""
