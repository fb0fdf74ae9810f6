"""Practice: its setup, the question on return, and its matches."""

from dataclasses import replace
from typing import cast

from htpy import Node, div

from game.host.match.messages import SeatView, Waiting
from game.host.notice import Error
from game.league.player import Player, simulated_player
from game.rules.rivals import RIVALS, STRENGTHS, strength_of
from game.saves.league.history import YOU
from game.saves.matches import PRACTICE, PracticeChoice, load_choices, save_choices
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.kit.actions import Action
from game.ui.match.device_table import DeviceTable
from game.ui.match.names import PASS_AND_PLAY
from game.ui.match.practice_view import (
    OPPONENTS,
    ChooseDigits,
    ChooseOpponent,
    ChooseRival,
    Digits,
    PlayRival,
    practice_setup,
    stronger_rival,
)
from game.ui.match.results_view import PlayAgain, ToSetup
from game.ui.match.screen import MatchScreen
from game.ui.match.setup_view import ChooseLevel, Resume, StartFresh, StartMatch, unfinished_match
from game.words import t


class Beaten(set[str]):
    """The simulated players that were beaten in this visit. Practice records nothing."""

    def __init__(self, _: Page) -> None:
        super().__init__()


class Practice(MatchScreen):
    def __init__(self, page: Page) -> None:
        self._table = DeviceTable(page, PRACTICE, self.receive)
        super().__init__(page, self._table)
        self._choice = load_choices(page.device).practice
        if self._choice.rival not in RIVALS[strength_of(self._choice.rival)]:
            self._choice = replace(self._choice, rival=RIVALS["novice"][0])

    def receive(self, message: SeatView | Waiting | Error) -> None:
        if isinstance(message, SeatView) and (rival := _beaten(message)):
            self.page.service(Beaten).add(rival)
        super().receive(message)

    def onward(self, seen: SeatView) -> Node:
        if (rival := _beaten(seen)) and (strength := strength_of(rival)) != STRENGTHS[-1]:
            stronger = RIVALS[STRENGTHS[STRENGTHS.index(strength) + 1]]
            # A different one for each rival, so that a player meets them all.
            place = RIVALS[strength].index(rival) if rival in RIVALS[strength] else 0
            return div(".stack")[stronger_rival(stronger[place]), super().onward(seen)]
        return super().onward(seen)

    def title(self) -> str:
        return super().title() or t("Match for two")

    def view(self) -> Node:
        if self.seen:
            return super().view()
        if unfinished := self._table.unfinished():
            return unfinished_match(t("Match for two"), unfinished)
        return practice_setup(self._choice, self.page.service(Beaten))

    def act(self, action: Action) -> None:
        match action:
            case ChooseOpponent(kind):
                self._choice = replace(self._choice, kind=kind)
            case ChooseDigits(digits):
                self._choice = replace(self._choice, digits=digits)
            case ChooseLevel(level):
                self._choice = replace(self._choice, level=level)
            case ChooseRival(name):
                self._choice = replace(self._choice, rival=name)
            case PlayRival(name) if self.seen and self.seen.verdict:
                terms = self.seen.terms
                digits = cast("Digits", terms.digits)
                self._choice = PracticeChoice("computer", digits, terms.level, name)
                self._start()
            case StartMatch():
                self._start()
            case Resume():
                self._table.resume()
            case StartFresh():
                self._table.give_up()
            case PlayAgain() if self.seen:
                first, *others = (
                    Player(seat.name, seat.name, seat.simulated) for seat in self.seen.seats
                )
                self._table.deal(self.seen.terms, [*others, first])
            case ToSetup():
                self.put_away()
            case _:
                super().act(action)

    def _start(self) -> None:
        device = self.page.device
        save_choices(device, replace(load_choices(device), practice=self._choice))
        if self._choice.kind == "computer":
            players = [YOU, simulated_player(self._choice.rival)]
        else:
            players = [Player(name, name) for name in PASS_AND_PLAY]
        self._table.deal(self._choice.terms(), players)


def _beaten(seen: SeatView) -> str | None:
    won = seen.verdict and seen.verdict.outcome == "won"
    return next((seat.name for seat in seen.seats if won and seat.simulated), None)


def open_screen(page: Page, *rest: str) -> Screen | None:
    """`practice/computer` and `practice/pass_and_play` choose the opponent."""
    if rest not in ((), *((kind,) for kind in OPPONENTS)):
        return None
    screen = Practice(page)
    for kind in OPPONENTS:
        if rest == (kind,):
            page.rename("practice")
            screen.act(ChooseOpponent(kind))
    return screen
