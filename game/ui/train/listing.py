"""A screen that lists a history, newest first, and shows more as it is scrolled."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from htpy import Node, li, ol
from markupsafe import Markup

from game.jobs import Job
from game.ui.app.page import Page
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, loading, press
from game.ui.loop.survey import Survey
from game.words import t

T = TypeVar("T")

AT_A_TIME = 20


class ListMore(Action): ...


class Listing(Survey, Generic[T]):
    def __init__(self, page: Page) -> None:
        self._items: Sequence[T] | None = None
        self._lines: list[Markup] = []
        self._shown = AT_A_TIME
        super().__init__(page)

    def items(self) -> Job[Sequence[T]]:
        raise NotImplementedError

    def line(self, item: T) -> Node:
        raise NotImplementedError

    def nothing(self) -> Node:
        raise NotImplementedError

    def footnote(self) -> Node:
        return None

    def count(self) -> Job[None]:
        self._items, self._lines = (yield from self.items()), []

    def view(self) -> Node:
        content: Node = loading() if self._items is None else self.nothing()
        if items := self._items:
            new = items[len(self._lines) : self._shown]
            self._lines += [Markup(li[self.line(item)]) for item in new]
            more = press(
                t("Show more"), ListMore(), data_when_seen=ListMore().wire, id=f"more-{self._shown}"
            )
            content = [
                ol(".cards")[self._lines],
                more if len(items) > self._shown else self.footnote(),
            ]
        return frame(bar(self.title(), back="train"), content)

    def act(self, action: Action) -> None:
        self._shown += AT_A_TIME

    def bookmark(self) -> object:
        return self._shown

    def returned(self, bookmark: object) -> None:
        if isinstance(bookmark, int):
            self._shown = bookmark
