"""Choosing the shape of a custom game."""

from htpy import Node

from game.jobs import Job
from game.rules import DIFFICULTIES
from game.rules.seeds import new_seed
from game.rules.solo import Game
from game.saves.games import CUSTOM, load_game, save_game, slow_replay
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, frame, loading
from game.ui.solo.board_view import NewCode, new_code_question
from game.ui.solo.custom_view import Begin, ChooseShape, custom
from game.ui.solo.extra_rules import ChooseExtraRules, keep_rules, rule_switches
from game.words import t


class Custom(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        last = load_game(page.device, CUSTOM)
        self._chosen = last.difficulty if last else DIFFICULTIES["standard"]
        self._asking = False

    def title(self) -> str:
        return t("Custom game")

    def view(self) -> Node:
        question = self._asking and new_code_question(counted=False)
        rules = rule_switches(self.page.settings.strict, self.page.settings.evasive)
        return [custom(self._chosen, self._unfinished() is not None, rules), question]

    def act(self, action: Action) -> None:
        self._asking = False
        match action:
            case ChooseShape(difficulty):
                self._chosen = difficulty
            case ChooseExtraRules():
                keep_rules(self.page, action)
            case Begin() if (game := self._unfinished()) and game.begun:
                self._asking = True
            case Begin() | NewCode():
                game = Game.new(self._chosen, new_seed(self.page.random))
                save_game(self.page.device, CUSTOM, game)
                self.page.go(CUSTOM)

    def _unfinished(self) -> Game | None:
        game = load_game(self.page.device, CUSTOM)
        return game if game and not game.over else None


class Replaying(Screen):
    def __init__(self, page: Page, replay: Job[None]) -> None:
        super().__init__(page)
        page.work(replay, lambda _: page.go(page.route, replace=True))

    def view(self) -> Node:
        return frame(bar(t("Custom game")), loading())

    def still(self) -> None:
        return None


def while_replaying(page: Page) -> Screen | None:
    replay = slow_replay(page.device)
    return Replaying(page, replay) if replay else None


def open_screen(page: Page, *rest: str) -> Screen | None:
    return None if rest else while_replaying(page) or Custom(page)
