"""A finished game or puzzle, passed on with the player's result to beat."""

from dataclasses import replace

from htpy import Node, div, h2, p, section

from game.rules import Refused
from game.rules.challenges.items import Attempt, Item, Secret
from game.rules.solo import Game
from game.rules.solving import Solving
from game.saves.backup.kinds import kind_of
from game.saves.challenges.items import note_played, own_attempt
from game.saves.challenges.kept import ChallengeDraft, challenger
from game.saves.games import DAILY
from game.solver import hint
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Fixed, Screen
from game.ui.challenges import words
from game.ui.challenges.making.make import make
from game.ui.challenges.making.view import AllowAids, MakeLink, details_form
from game.ui.kit.actions import Action
from game.ui.kit.controls import bar, dead_end, frame, link
from game.words import facts, t


class FromGame(Screen):
    def __init__(self, page: Page, item: Item) -> None:
        super().__init__(page)
        self._item, self._aids, self._trouble = item, True, ""

    def title(self) -> str:
        return t("Challenge a friend")

    def view(self) -> Node:
        item, device = self._item, self.page.device
        attempt = own_attempt(device, item)
        summary = section(".greeting")[
            div[
                h2[facts(words.item_name(item), words.result(item, attempt) if attempt else None)],
                p(".caption")[t("Your friend gets the same one, and can reply with their result.")],
            ]
        ]
        name = challenger(device, self.page.random).name
        return frame(
            bar(self.title()), [summary, details_form(self._aids, name, self._trouble, focus=True)]
        )

    def act(self, action: Action) -> None:
        if isinstance(action, AllowAids):
            self._aids = action.allowed
        elif isinstance(action, MakeLink):
            draft = ChallengeDraft((self._item,), self._aids)
            try:
                self.page.go(make(self.page, draft, action.name, action.title), replace=True)
            except Refused as refusal:
                self._trouble = why_refused(refusal)


def from_game(page: Page, key: str) -> Screen:
    """`key` is where it is saved. A Daily is never passed on: that would spoil a friend's."""
    kind = kind_of(key) if not key.startswith(DAILY) else None
    played = kind and page.device.open(key, page.device.text(key), kind.format)
    if not (isinstance(played, Game | Solving) and Attempt.of(played)):
        onward = link(t("Challenges"), "challenges", "primary")
        return Fixed(
            page,
            t("Challenge"),
            dead_end(t("Challenge"), t("There is no finished game here."), onward),
        )
    if isinstance(played, Solving):
        puzzle = played.puzzle
        if played.ending == "solved" and not played.answers:  # an earlier release kept none
            played = replace(
                played, answers=(hint(puzzle.board, puzzle.clues),), helped=played.missed
            )
        note_played(page.device, puzzle, replace(played, rating=0))
        return FromGame(page, puzzle)
    # An evasive code ran from its player, so that result is none to beat.
    secret = replace(Secret.of(played), chosen=played.evasive)
    if not played.evasive:
        note_played(page.device, secret, played)
    return FromGame(page, secret)
