"""Playing an item of a challenge, on the board that Solo or the puzzles have."""

from htpy import Node, p

from game.rules.challenges.items import Secret
from game.rules.puzzle import Puzzle
from game.rules.solo import Game
from game.rules.solving import Solving
from game.saves.challenges.items import save_of
from game.saves.puzzles import lessons_done, load_unrated
from game.ui.app.screen import Screen
from game.ui.board.symbols import legend
from game.ui.challenges import words
from game.ui.challenges.opened import OpenChallenge
from game.ui.challenges.playing import view
from game.ui.challenges.sending import AskName, ReplyDialog, back_button
from game.ui.challenges.table_view import duel_score
from game.ui.kit.actions import Action
from game.ui.kit.controls import press
from game.ui.puzzles.board import PuzzleScreen
from game.ui.puzzles.board_view import Edges, Skip
from game.ui.solo.board import BoardScreen
from game.ui.solo.board_view import challenge_button
from game.words import facts, t


class NextItem(Action): ...


class ItemInPlay:
    """What stands around an item's board, whether it is a code or a puzzle."""

    def __init__(self, opened: OpenChallenge, number: int) -> None:
        self.opened, self.number = opened, number
        self.dialog = ReplyDialog(opened)

    def title(self) -> str:
        challenge = self.opened.challenge
        return facts(words.kind_name(challenge), words.place(self.number, len(challenge.items)))

    def welcome(self) -> Node:
        return not any(self.opened.own) and view.welcome(self.opened)

    def onward_name(self) -> str:
        if self.opened.next_item is not None or self.opened.sent:
            return t("Continue")
        return t("Set a code") if self.opened.kept.role == "handed" else t("Reply")

    def go_on(self) -> None:
        opened = self.opened
        if (number := opened.next_item) is not None:
            opened.page.go(opened.route(number + 1), replace=True)
        elif opened.kept.role == "received":
            self.dialog.takes(AskName())
        else:
            opened.page.go(opened.route("table") if opened.sent else "challenge", replace=True)

    def pass_on(self, key: str) -> Node:
        """Within a set it would lead away from the rest."""
        return len(self.opened.challenge.items) == 1 and challenge_button(key)

    def send_one_back(self) -> Node:
        opened = self.opened
        return opened.kept.role == "received" and opened.next_item is None and back_button(opened)


class ChallengeBoard(BoardScreen):
    back = "challenges"

    def __init__(self, opened: OpenChallenge, number: int, secret: Secret) -> None:
        self._item, self._secret = ItemInPlay(opened, number), secret
        self.by_owner = opened.kept.role != "handed"
        super().__init__(opened.page, save_of(secret).key)

    def title(self) -> str:
        return self._item.title()

    def new_game(self) -> Game:
        return self._secret.new_game()

    def finished(self) -> None:
        self._item.opened.note_progress()

    def view(self) -> Node:
        return [super().view(), self._item.dialog.view()]

    def banner(self) -> Node:
        return not self.game.begun and self._item.welcome()

    def prompt(self) -> Node:
        return super().prompt() if self.game.clues else legend()

    def heading(self) -> tuple[str, str]:
        return self.title(), words.to_beat(self._item.opened.challenge, self._item.number)

    def aids(self, game: Game) -> Node:
        if self._item.opened.challenge.aids:
            return super().aids(game)
        return p(".caption.no-aids")[t("This challenge allows no aids.")]

    def setup(self) -> Node:
        opened = self._item.opened
        knows = opened.sent or opened.challenge.duel or any(opened.own)
        return not (knows or lessons_done(self.page.device)) and view.primer()

    def ending(self) -> tuple[Node, Node]:
        onward = press(self._item.onward_name(), NextItem(), "primary")
        return view.standing(self._item.opened), [onward, self._item.send_one_back()]

    def passing_on(self) -> Node:
        return self._item.pass_on(self.saved.key)

    def handle(self, action: Action) -> None:
        if isinstance(action, NextItem):
            self._item.go_on()
        elif not self._item.dialog.takes(action):
            super().handle(action)


class BackBoard(ChallengeBoard):
    """The fresh code of Send one back, which its sender plays first."""

    def __init__(self, opened: OpenChallenge) -> None:
        super().__init__(opened, 0, opened.fresh_code())

    def title(self) -> str:
        return t("Duel")

    def banner(self) -> Node:
        return not self.game.begun and view.back_welcome(self._item.opened)

    def heading(self) -> tuple[str, str]:
        return self.title(), ""

    def ending(self) -> tuple[Node, Node]:
        note = p(".note")[t("One link holds your reply and this code.")]
        reply = press(t("Reply"), AskName(back=True), "primary")
        return [duel_score(self._item.opened.score()), note], reply

    def passing_on(self) -> Node:
        return None


class ChallengePuzzle(PuzzleScreen):
    def __init__(self, opened: OpenChallenge, number: int, puzzle: Puzzle) -> None:
        super().__init__(opened.page, save_of(puzzle))
        self._item, self._skipping = ItemInPlay(opened, number), False
        self.show(load_unrated(self.page.device, save_of(puzzle), puzzle))

    def title(self) -> str:
        return self._item.title()

    def view(self) -> Node:
        question = self._skipping and view.skip_question()
        return [super().view(), self._item.dialog.view(), question]

    def edges(self, solving: Solving) -> Edges:
        item, aids = self._item, self._item.opened.challenge.aids
        stakes = t("Each wrong answer counts as a try. Nudge makes your result Assisted.")
        return Edges(
            stakes=stakes if aids else t("Each wrong answer counts as a try."),
            note=solving.ending and view.standing(item.opened),
            onward=item.onward_name(),
            banner=not solving.missed and item.welcome(),
            nudges=aids,
            passing_on=[item.send_one_back(), item.pass_on(self._document.key)],
        )

    def onward(self) -> None:
        self._item.go_on()

    def act(self, action: Action) -> None:
        self._skipping = isinstance(action, Skip)
        if not (self._skipping or self._item.dialog.takes(action)):
            super().act(Skip() if isinstance(action, view.GiveUp) else action)
            self._item.opened.note_progress()


def item_board(opened: OpenChallenge, number: int) -> Screen:
    item = opened.challenge.items[number]
    if isinstance(item, Secret):
        return ChallengeBoard(opened, number, item)
    return ChallengePuzzle(opened, number, item)
