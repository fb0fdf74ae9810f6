"""A difficulty's game, or the custom one."""

from htpy import Node

from game.jobs import Job
from game.rules import DIFFICULTIES, Difficulty
from game.rules.records import Records, Result
from game.rules.seeds import new_seed
from game.rules.solo import Game
from game.saves.games import CUSTOM, SOLO, load_game
from game.saves.previews import difficulty_name
from game.saves.results import RESULTS, record, solo_records
from game.solver.hints.averages import AVERAGE_GUESSES
from game.ui.app.page import AFTER_PAINTING, Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.ui.solo.board import BoardScreen
from game.ui.solo.board_view import NewCode, earlier_games, feat, new_code_question, note
from game.ui.solo.custom import while_replaying
from game.ui.solo.extra_rules import ChooseExtraRules, keep_rules, rule_switches
from game.words import facts, number, t


class Solo(BoardScreen):
    renewable = True

    def __init__(self, page: Page, name: str, difficulty: Difficulty) -> None:
        self._name, self._difficulty = name, difficulty
        self.back = "" if name in DIFFICULTIES else "custom"
        self._records: Records | None = None
        self._recorded = ""  # the seed of the last game that was counted into them
        super().__init__(page, SOLO + name)
        if load_game(page.device, self.saved.key) is None:
            self.store(self.game)
        if name in DIFFICULTIES:
            page.after(AFTER_PAINTING, self._read_records)

    @property
    def _counted(self) -> bool:
        return self._name in DIFFICULTIES and not self.game.evasive

    def title(self) -> str:
        return facts(t("Solo"), difficulty_name(self._name))

    def new_game(self) -> Game:
        return Game.new(self._difficulty, new_seed(self.page.random))

    def prepared(self, game: Game) -> Game:
        settings = self.page.settings
        return game.with_twists(strict=settings.strict, evasive=settings.evasive)

    def finished(self) -> None:
        if self._counted:
            record(self.page.device, self._name, self.saved.timed())
            if self._recorded != self.game.seed:
                self._recorded = self.game.seed
                self._read_records()

    def _read_records(self) -> None:
        def read() -> Job[None]:
            yield  # a win is drawn first
            self._records = (yield from solo_records(self.page.device))[self._name]

        self.page.work(read())

    def history(self) -> Node:
        lit = len(self.game.clues) if self.game.won and self._counted else None
        return (
            earlier_games(self._records, self._difficulty.guesses, lit) if self._records else None
        )

    def feat(self) -> Node:
        records = self._records
        if not records or not self._counted or records.best != Result.of(self._name, self.game):
            return None
        return feat("trophy", t("New record") if records.clean_wins > 1 else t("First record"))

    def setup(self) -> Node:
        return rule_switches(self.game.strict, self.game.evasive)

    def is_saved(self) -> bool:
        return super().is_saved() and self.page.device.is_saved(RESULTS / self.game.seed)

    def ending(self) -> tuple[Node, Node]:
        remark = t("This game stays out of your records.")
        if self._counted:
            remark = t(
                "The solver averages {mean} guesses here.",
                mean=number(AVERAGE_GUESSES[self._name], 1),
            )
        return note(remark), press(t("New code"), NewCode(), "primary")

    def handle(self, action: Action) -> None:
        match action:
            case NewCode(confirmed=False) if self.game.begun and not self.game.over:
                self.dialog = lambda: new_code_question(self._counted)
            case ChooseExtraRules():
                keep_rules(self.page, action)
                self.store(self.prepared(self.game))
            case NewCode():
                self.finished()
                self._difficulty = self.game.difficulty
                self.store(self.prepared(self.new_game()))
                self.page.say(t("A new code is set."))
            case _:
                super().handle(action)


def open_screen(page: Page, name: str = "", *rest: str) -> Screen | None:
    if name in DIFFICULTIES and not rest:
        return Solo(page, name, DIFFICULTIES[name])
    if SOLO + name != CUSTOM or rest:
        return None
    if waiting := while_replaying(page):
        return waiting
    if game := load_game(page.device, CUSTOM):
        return Solo(page, name, game.difficulty)
    page.go("custom", replace=True)
    return Screen(page)
