"""The dialogs that add to a challenge: random codes, a code set by hand, and puzzles."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div, ol

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.challenges.items import Item, Secret
from game.rules.draft import Draft
from game.rules.puzzle_rating import Tactic
from game.rules.seeds import new_seed
from game.saves.previews import difficulty_name
from game.solver.puzzles.by_tactic import make_needing
from game.solver.puzzles.maker import make
from game.solver.puzzles.tiers import TIERS
from game.ui.app.page import Page
from game.ui.app.platform import Cancel
from game.ui.board.message import message_line
from game.ui.board.row_input import Edit, RowInput, action_for
from game.ui.board.rows import Submit, draft_row, input_keys, symbol_keys
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import choice, loading, modal, press
from game.ui.puzzles.records_view import TACTIC_NAMES
from game.words import number, t

COUNTS = 1, 2, 3, 5, 10


class ChooseBoard(Action):
    name: str


class ChooseCount(Action):
    count: int


class ChooseSource(Action):
    tier: int = 1
    tactic: Tactic | None = None  # which takes the place of the tier and the board


class HandOver(Action): ...


class Adding:
    """Random codes. `add` gets the items, of which there is `room` for so many."""

    def __init__(self, page: Page, room: int, add: Callable[[list[Item]], None]) -> None:
        self.page, self.room, self.add = page, room, add
        self.board, self.count = "standard", 1

    def key(self, key: str) -> Action | None:
        return None

    def act(self, action: Action) -> None:
        match action:
            case ChooseBoard(name):
                self.board = name
            case ChooseCount(count):
                self.count = min(count, self.room)
            case Submit():
                self.submit()

    def submit(self) -> None:
        board = DIFFICULTIES[self.board]
        self.add([Secret.drawn(board, self.page.random) for _ in range(self.count)])

    def close(self) -> None: ...

    def view(self) -> Node:
        return modal(t("Random codes"), CloseDialog(), self.boards(), self.counts(), _buttons())

    def boards(self, offered: tuple[str, ...] = (*DIFFICULTIES,)) -> Node:
        return choice(
            t("Difficulty"),
            (
                (
                    difficulty_name(name),
                    ChooseBoard(name) if name in offered else None,
                    name == self.board,
                )
                for name in DIFFICULTIES
            ),
        )

    def counts(self) -> Node:
        counts = sorted({min(count, self.room) for count in COUNTS})
        return choice(t("How many"), ((number(n), ChooseCount(n), n == self.count) for n in counts))


class AddingPuzzles(Adding):
    def __init__(self, page: Page, room: int, add: Callable[[list[Item]], None]) -> None:
        super().__init__(page, room, add)
        self._level = ChooseSource()
        self._stop: Cancel | None = None

    def act(self, action: Action) -> None:
        if isinstance(action, ChooseSource):
            self._level = action
            self.board = self.board if self.board in TIERS[action.tier].boards else "standard"
        elif not self._stop:
            super().act(action)

    def submit(self) -> None:
        self._stop = self.page.work(self._making(), self.add)

    def close(self) -> None:
        if self._stop:
            self._stop()

    def _making(self) -> Job[list[Item]]:
        level, board, made = self._level, DIFFICULTIES[self.board], list[Item]()
        for _ in range(self.count):
            seed = new_seed(self.page.random)
            job = (
                make_needing(level.tactic, seed) if level.tactic else make(board, level.tier, seed)
            )
            made.append((yield from job).puzzle)
        return made

    def view(self) -> Node:
        tier, tactic = self._level.tier, self._level.tactic
        ways = (
            (t("By tier"), ChooseSource(tier), not tactic),
            (t("By technique"), ChooseSource(tier, tactic or Tactic.NO_MARKERS), bool(tactic)),
        )
        tiers = ((number(n), ChooseSource(n), n == tier) for n in TIERS)
        tactics = (
            (name(), ChooseSource(tier, each), each == tactic)
            for each, name in TACTIC_NAMES.items()
        )
        return modal(
            t("Puzzles"),
            CloseDialog(),
            choice(t("Choose"), ways),
            choice(t("Technique"), tactics)
            if tactic
            else [choice(t("Tier, from easy to hard"), tiers), self.boards(TIERS[tier].boards)],
            self.counts(),
            loading(t("Making the puzzles…")) if self._stop else _buttons(),
        )


class AddingByHand(Adding):
    def __init__(
        self, page: Page, add: Callable[[list[Item]], None], hand_over: Callable[[Secret], None]
    ) -> None:
        super().__init__(page, 1, add)
        self._input, self._hand_over = RowInput(page.say, page.cue), hand_over
        self._draft = Draft.empty(DIFFICULTIES[self.board].slots)

    def key(self, key: str) -> Action | None:
        return action_for(key)

    def act(self, action: Action) -> None:
        with self._input.attempt():
            if isinstance(action, Edit):
                self._draft = self._input.edit(self._draft, action, DIFFICULTIES[self.board])
            elif isinstance(action, HandOver):
                self._hand_over(self._secret())
            elif isinstance(action, ChooseBoard):
                self.board, self._draft = action.name, Draft.empty(DIFFICULTIES[action.name].slots)
            elif isinstance(action, Submit):
                self.add([self._secret()])

    def _secret(self) -> Secret:
        drawn = Secret.drawn(DIFFICULTIES[self.board], self.page.random)
        return replace(drawn, code=self._draft.code(), chosen=True)

    def view(self) -> Node:
        board, message = DIFFICULTIES[self.board], self._input.message
        return modal(
            t("Set a code"),
            CloseDialog(),
            self.boards(),
            div(".picker", style=f"--slots:{board.slots}")[
                ol(".rows", aria_label=t("The code"))[
                    draft_row(0, self._draft, refusals=message.refusals)
                ]
            ],
            div[
                message_line(
                    message, t("Add it to the link, or let someone crack it on this phone.")
                ),
                symbol_keys(board.symbols),
                input_keys(self._draft.full, send=t("Add")),
            ],
            div(".buttons")[
                press(t("Cancel"), CloseDialog()), press(t("Hand over this phone"), HandOver())
            ],
            name="by-hand",
        )


def _buttons() -> Node:
    return div(".buttons")[press(t("Cancel"), CloseDialog()), press(t("Add"), Submit(), "primary")]
