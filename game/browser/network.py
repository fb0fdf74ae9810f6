"""Websockets and requests to the relay."""

from collections.abc import Callable
from typing import Any

from game.browser.runtime import JsException, create_proxy, options, window
from game.browser.tasks import settle

REQUEST_TIMEOUT_MS = 15_000
ABNORMAL_CLOSE = 1006
EVENTS = ("open", "message", "close")


class WebSocket:
    def __init__(
        self,
        url: str,
        opened: Callable[[], None],
        received: Callable[[str], None],
        closed: Callable[[int], None],
    ) -> None:
        self._opened, self._received, self._closed = opened, received, closed
        self._listener = create_proxy(self._on_event)
        self._socket: Any = None
        self._live = True
        try:
            self._socket = window.WebSocket.new("ws" + url.removeprefix("http"))
        except JsException:
            # An https page may not open a plain socket, for one. The caller hears once it has us.
            settle(window.Promise.resolve(ABNORMAL_CLOSE), self._end, self._end)
            return
        for event in EVENTS:
            self._socket.addEventListener(event, self._listener)

    def send(self, text: str) -> None:
        if self._socket and self._socket.readyState == self._socket.OPEN:
            self._socket.send(text)

    def close(self) -> None:
        if not self._live:
            return
        self._live = False
        if self._socket:
            for event in EVENTS:
                self._socket.removeEventListener(event, self._listener)
            self._socket.close()
        self._listener.destroy()

    def _on_event(self, event: Any) -> None:
        if event.type == "open":
            self._opened()
        elif event.type == "close":
            self._end(event.code)
        elif isinstance(event.data, str):
            self._received(event.data)

    def _end(self, code: int) -> None:
        if self._live:
            self.close()
            self._closed(code)


class BrowserNetwork:
    connect = WebSocket

    def request(
        self,
        method: str,
        url: str,
        done: Callable[[int, str], None],
        body: str | None = None,
        token: str | None = None,
    ) -> None:
        headers = {"Content-Type": "application/json"} if body is not None else {}
        if token:
            headers["Authorization"] = f"Bearer {token}"
        signal = window.AbortSignal.timeout(REQUEST_TIMEOUT_MS)
        how = options(method=method, headers=headers, body=body, signal=signal, cache="no-store")

        def failed(_: object) -> None:
            done(0, "")

        def answered(response: Any) -> None:
            status = response.status
            settle(response.text(), lambda text: done(status, text), failed)

        settle(window.fetch(url, how), answered, failed)
