"""What a player has asked of the relay, kept until the relay is known to have it.

A socket that seems open may be dead, so sending proves nothing. The relay deals with a socket's
messages in order, so its answer to a later ping does.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any

from game.host.match.messages import Resign
from game.host.notice import Error
from game.host.wire import Ping, frame, read_frame
from game.ui.app.page import Page
from game.ui.net.tab_memory import memorise, recall


@dataclass(frozen=True)
class Unsent:
    frames: tuple[str, ...]


class Intents:
    """Those of the union `lasting` outlast a reload too, for the next socket with this `path`."""

    def __init__(
        self, page: Page, path: str | None, lasting: Any, send: Callable[[object], None]
    ) -> None:
        self._page, self._key, self._lasting = page, path and f"intents/{path}", lasting
        unsent = self._key and recall(page, self._key, Unsent)
        messages = (read_frame(lasting, text) for text in (unsent.frames if unsent else ()))
        self.kept: list[object] = list(filter(None, messages))
        self._send, self._ids = send, count(1)
        self._after_pong: dict[int, Callable[[], object]] = {}

    @property
    def forfeit(self) -> Resign | None:
        return next((each for each in reversed(self.kept) if isinstance(each, Resign)), None)

    def add(self, message: object) -> None:
        if [message] != self.kept[-1:]:
            self._keep([*(each for each in self.kept if each != message), message])
            self._offer([message])

    def connected(self) -> None:
        """A new socket has been greeted. What the last one was asked, it will never answer."""
        self._after_pong.clear()
        if self.kept:
            self._offer(list(self.kept))

    def when_caught_up(self, callback: Callable[[], object]) -> None:
        """Once this socket has brought the answers to all that was sent on it, if it ever does."""
        id = next(self._ids)
        self._after_pong[id] = callback
        self._send(Ping(id))

    def answered(self, id: int) -> None:
        if callback := self._after_pong.pop(id, None):
            callback()

    def needless(self, error: Error) -> bool:
        """Whether this only says that a forfeit or a removal had happened already."""
        return bool(self.kept) and error.code in ("forfeited", "match_over", "not_away")

    def _keep(self, messages: list[object]) -> None:
        self.kept = messages
        if self._key:
            frames = tuple(frame(each) for each in messages if isinstance(each, self._lasting))
            memorise(self._page, self._key, Unsent(frames) if frames else None)

    def _offer(self, messages: list[object]) -> None:
        def arrived() -> None:
            self._keep([message for message in self.kept if message not in messages])

        for message in messages:
            self._send(message)
        self.when_caught_up(arrived)
