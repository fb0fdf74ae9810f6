"""The one board of symbols: its rows, the row being typed, the notes, the coach and the keys.

A screen lends it a `Position`, and keeps each one that comes back. What Submit does, and what
stands around the rows, is all that the screen has to say:

    self.board = Board(page, self._position, self._keep, Nudger)

    def key(self, key):
        return self.board.key(key)

    def act(self, action):
        with self.board.input.attempt():
            if action == Submit():
                self._play(self.board.guess())
            else:
                self.board.act(action)

    def view(self):
        return self.board.view(bar=bar(title), aids=nudge_button(), prompt=legend())
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from htpy import Element, Node, div, li, small
from markupsafe import Markup

from game.rules import Clue, Code, Difficulty
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.ui.app.page import Page
from game.ui.app.steady import steady
from game.ui.board.frame import board_frame
from game.ui.board.message import message_line
from game.ui.board.note_pad import note_pad
from game.ui.board.notes import Pencil, RestoreNotes, ToggleNotes
from game.ui.board.row_input import Arrangement, RowInput, action_for
from game.ui.board.rows import (
    CopyRow,
    Light,
    Pick,
    ToggleHold,
    draft_row,
    row_number,
    rows_to_come,
    sent_row,
)
from game.ui.board.shortcuts import GUESSING, NOTING, TYPING, filling, shortcuts
from game.ui.board.symbols import code_chips, number
from game.ui.kit.actions import Action
from game.words import cached_words, t


class Position(NamedTuple):
    difficulty: Difficulty
    clues: tuple[Clue, ...]
    draft: Draft
    notes: Notes
    awaited: tuple[Code, ...] = ()  # guesses that were sent, and have no answer yet

    @property
    def guesses(self) -> list[Code]:
        return [*(guess for guess, _ in self.clues), *self.awaited]


class Remark(NamedTuple):
    """Words beside the rows, and the lights on those that they speak of.

    It may bring its own picture of the `notes`, which stands in their place.
    """

    panel: Node
    lights: Mapping[int, Light]
    notes: Node = None


class Coach:
    """The part of a board that remarks on the position. This one never does."""

    def __init__(self, board: "Board") -> None:
        self.board = board

    def remark(self) -> Remark | None:
        return None

    def act(self, action: Action) -> None:
        """It is offered each action that the board has no use for."""

    def follow(self) -> None:
        """The position may have changed."""

    def make_way(self) -> None:
        """The player is typing."""

    def close(self) -> None: ...


class Board:
    """Where the rows are `given`, as in a puzzle, the row being typed is an answer to them.

    Otherwise it is the next guess: a slot can be held for it, and an earlier row copied.
    """

    def __init__(
        self,
        page: Page,
        position: Callable[[], Position],
        keep: Callable[[Position], None],
        coach: Callable[["Board"], Coach] = Coach,
        *,
        given: bool = False,
    ) -> None:
        self.page, self.position, self._keep, self._given = page, position, keep, given
        self.input, self.pencil = RowInput(page.say, page.cue), Pencil(page.say)
        self.coach = coach(self)

    def key(self, key: str) -> Action | None:
        keys: dict[str, Action] = {"n": ToggleNotes()}
        if self.pencil.on and self.pencil.cleared:
            keys["z"] = RestoreNotes()
        if not self._given:
            keys["h"] = ToggleHold()
            if rows := len(self.position().clues):
                keys["ArrowUp"] = CopyRow(rows - 1, over_typing=True)
        return action_for(key) or keys.get(key)

    def act(self, action: Action) -> None:
        """Anything but Submit. Raises Refused."""
        now = self.position()
        if self.pencil.takes(action):
            self.write(self.pencil.write(action, now.notes, now.difficulty))
        elif isinstance(action, Arrangement):
            self.coach.make_way()
            if self._given and isinstance(action, Pick):
                self._type(self.input.edit(now.draft, action, now.difficulty))
            else:
                self._type(self.input.arrange(now.draft, action, now.difficulty, now.guesses))
        else:
            self.coach.act(action)

    def guess(self) -> Code:
        """The row, for Submit. Raises Refused if it is not full, or the player sent it before."""
        now = self.position()
        code = now.draft.new_code(() if self._given else enumerate(now.guesses))
        self.pencil = Pencil(self.page.say)
        return code

    def fill(self, code: Code) -> None:
        self._type(self.position().draft.filled_with(code))

    def write(self, notes: Notes) -> None:
        if notes != (now := self.position()).notes:
            self._keep(now._replace(notes=notes))
            self.coach.follow()

    def start_afresh(self) -> None:
        """For another code."""
        self.pencil = Pencil(self.page.say)
        self.input.clear()
        self.coach.close()

    def _type(self, draft: Draft) -> None:
        self.pencil.put_down()
        self._keep(self.position()._replace(draft=draft))

    def view(
        self,
        *,
        bar: Node,
        aids: Node,
        status: Node = None,
        setup: Node = None,
        history: Node = None,
        prompt: Node = None,
        ending: Node = None,
        remark: Remark | None = None,
        kind: str = "",
        stage: str | None = None,
    ) -> Element:
        """The `prompt` stands by the keys, and an `ending` in their place.

        A `remark` is shown instead of the coach's. Only a wide screen shows the `history`.
        """
        now, remark = self.position(), remark or self.coach.remark()
        lights = remark.lights if remark else {}
        newest_first = self.page.settings.newest_first and not self._given
        history = history and div(".history")[history]
        copyable = not (ending or self._given)
        return board_frame(
            now.difficulty.slots,
            bar=bar,
            aids=aids and [aids, remark and remark.panel, history],
            status=status,
            setup=setup,
            side=not ending
            and [note_pad(now.notes, now.difficulty), _key_help(now.difficulty, self._given)],
            lit=len(lights),
            rows=[
                steady(
                    sent_row(i, clue, copyable=copyable, light=lights.get(i))
                    for i, clue in enumerate(now.clues)
                ),
                li("#end", aria_hidden="true", data_follow=True)
                if ending
                else self._open_rows(now, remark, newest_first),
            ],
            under=self.slate(remark),
            dock=[ending, not aids and history] if ending else self.keys(now, prompt),
            over=bool(ending),
            kind=f"{kind} newest-first" if newest_first else kind,
            stage=stage,
        )

    def slate(self, remark: Remark | None) -> Node:
        return remark.notes if remark and not self.pencil.on else None

    def _open_rows(self, now: Position, remark: Remark | None, newest_first: bool) -> Node:
        played, notes = len(now.guesses), self.pencil.row(now.notes, now.difficulty)
        if self.slate(remark):
            notes = None
        # What takes room from the rows must bring the draft back into sight.
        crowding = f"{bool(notes)} {len(str(remark.panel)) if remark else 0}"
        draft = draft_row(
            played,
            now.draft,
            refusals=self.input.message.refusals,
            follow=crowding,
            label="?" if self._given else None,
        )
        if self._given:
            return [draft, notes]
        typing = [draft, notes] if played < now.difficulty.guesses else []
        return [
            (_awaited_row(i, guess) for i, guess in enumerate(now.awaited, len(now.clues))),
            typing[::-1] if newest_first else typing,
            steady(rows_to_come(played + 1, now.difficulty)),
        ]

    def keys(self, now: Position, prompt: Node) -> Node:
        message = self.input.message
        return [
            self.pencil.line()
            if self.pencil.on and not message.text
            else message_line(message, prompt),
            self.pencil.keys(now.notes, now.difficulty, full=now.draft.full),
        ]


def _awaited_row(index: int, guess: Code) -> Element:
    return li(".row.sent.awaited", id=f"sending-{index}")[
        row_number(index), code_chips(guess), small[t("Sending")]
    ]


@cached_words()
def _key_help(board: Difficulty, given: bool) -> Markup:
    fill = filling(number(0), number(board.symbols - 1))
    return Markup(shortcuts([fill, *TYPING, *(() if given else GUESSING), *NOTING]))
