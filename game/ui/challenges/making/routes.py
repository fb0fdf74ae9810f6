"""`challenges` makes one and lists them all. Its further routes lead into it, or to one of them."""

from dataclasses import replace

from htpy import Node, div

from game.jobs import Job
from game.rules import DIFFICULTIES, Refused
from game.rules.challenges.challenge import MOST_ITEMS
from game.rules.challenges.items import Item, Secret
from game.rules.challenges.kept import KeptChallenge
from game.rules.puzzle import Puzzle
from game.saves.challenges.first_version import adopt_games
from game.saves.challenges.kept import CHALLENGE_DRAFT, CHALLENGES, ChallengeDraft, challenger
from game.solver.sets.space import CodeSet, space_of
from game.ui.app.page import Page
from game.ui.app.refusals import why_refused
from game.ui.app.screen import Screen
from game.ui.challenges.making import view
from game.ui.challenges.making.adding import Adding, AddingByHand, AddingPuzzles, ChooseCount
from game.ui.challenges.making.from_game import from_game
from game.ui.challenges.making.make import make
from game.ui.challenges.opened import OpenChallenge
from game.ui.challenges.pasting import PasteBox, PasteReplies
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.controls import bar, frame, press
from game.words import t

AT_A_TIME = 12
HOMEWORK = 5  # puzzles


class Challenges(Screen):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._adding: Adding | None = None
        self._trouble, self._shown = "", AT_A_TIME
        self._all: list[KeptChallenge] = []
        self._paste = PasteBox(page, then=self.storage_changed)
        self.storage_changed()

    @property
    def _draft(self) -> ChallengeDraft:
        return self.page.device.read(CHALLENGE_DRAFT) or ChallengeDraft()

    def title(self) -> str:
        return t("Challenges")

    def view(self) -> Node:
        device, name = self.page.device, challenger(self.page.device, self.page.random).name
        waiting = [kept for kept in self._all if kept.waiting]
        others = [kept for kept in self._all if not kept.waiting][: self._shown]
        sent = [kept for kept in others if kept.role == "sent"]
        received = [kept for kept in others if kept.role != "sent"]
        lists = {
            t("Waiting for you"): waiting[: self._shown],
            t("Sent"): sent,
            t("Received"): received,
        }
        first, *rest = (
            view.listed_cards(title, [view.kept_line(device, kept) for kept in some])
            for title, some in lists.items()
        )
        more = sum(map(len, lists.values())) < len(self._all)
        content = div(".challenges")[
            div("#waiting")[first],
            view.composer(self._draft, name, self._trouble),
            div("#kept")[rest, more and press(t("Show more"), view.ShowMore()), self._paste.view()],
        ]
        return [
            frame(bar(self.title()), content, kind="wide"),
            self._adding.view() if self._adding else None,
        ]

    def key(self, key: str) -> Action | None:
        return self._adding.key(key) if self._adding else None

    def act(self, action: Action) -> None:
        draft = self._draft
        match action:
            case view.OpenAdding("hand"):
                self._adding = AddingByHand(self.page, self._add, self._hand_over)
            case view.OpenAdding(kind):
                adding = Adding if kind == "codes" else AddingPuzzles
                self._adding = adding(self.page, max(1, MOST_ITEMS - len(draft.items)), self._add)
            case view.RemoveItem(index):
                self._keep(replace(draft, items=draft.items[:index] + draft.items[index + 1 :]))
            case view.AllowAids(allowed):
                self._keep(replace(draft, aids=allowed))
            case view.MakeLink(name, title):
                self._make(name, title)
            case view.ShowMore():
                self._shown += AT_A_TIME
            case PasteReplies(text):
                self._paste.take(text)
            case CloseDialog() if self._adding:
                self._adding.close()
                self._adding = None
            case _ if self._adding:
                self._adding.act(action)

    def add_puzzle(self, token: str) -> None:
        """From the analysis board."""

        def checked(fitting: CodeSet) -> None:
            if fitting.bit_count() == 1:
                self._add([puzzle])
            else:
                self._trouble = why_refused(Refused(code="link_damaged"))

        try:
            puzzle = Puzzle.read(token)
        except Refused as refusal:
            self._trouble = why_refused(refusal)
        else:
            self.page.work(space_of(puzzle.board).narrowing(puzzle.clues), checked)

    def storage_changed(self) -> None:
        self.page.work(self._listing(), self._listed)

    def _listing(self) -> Job[list[KeptChallenge]]:
        """Of a duel, only its latest challenge."""
        yield from adopt_games(self.page.device)
        found = (yield from self.page.device.read_all(CHALLENGES)).values()
        answered = {duel.after for kept in found if (duel := kept.challenge.duel)}
        latest = (k for k in found if not (k.challenge.duel and k.challenge.id in answered))
        return sorted(latest, key=lambda kept: -kept.at)

    def _listed(self, found: list[KeptChallenge]) -> None:
        self._all = found

    def _add(self, items: list[Item]) -> None:
        together = tuple(dict.fromkeys((*self._draft.items, *items)))
        self._keep(replace(self._draft, items=together[:MOST_ITEMS]))
        self._adding = None
        if len(together) > MOST_ITEMS:
            self.page.toast(t("A challenge holds ten at most."))
        else:
            self.page.say(t("Added."))

    def _keep(self, draft: ChallengeDraft) -> None:
        self.page.device.write(CHALLENGE_DRAFT, draft)

    def _make(self, name: str, title: str) -> None:
        draft = self._draft
        items = draft.items or (Secret.drawn(DIFFICULTIES["standard"], self.page.random),)
        try:
            route = make(self.page, replace(draft, items=items), name, title)
        except Refused as refusal:
            self._trouble = why_refused(refusal)
        else:
            self.page.device.remove(CHALLENGE_DRAFT)
            self.page.go(route)

    def _hand_over(self, secret: Secret) -> None:
        self.page.go(
            make(self.page, ChallengeDraft((secret,), self._draft.aids), "", role="handed")
        )


def open_screen(page: Page, *rest: str) -> Screen | None:
    match rest:
        case ():
            return Challenges(page)
        case ("homework",):
            page.rename("challenges")
            screen = Challenges(page)
            screen.act(view.OpenAdding("puzzles"))
            screen.act(ChooseCount(HOMEWORK))
            return screen
        case "add", token:
            page.rename("challenges")
            screen = Challenges(page)
            screen.add_puzzle(token)
            return screen
        case "from", *key:
            return from_game(page, "/".join(key))
        case name, *part if kept := page.device.read(CHALLENGES / name):
            part = part or (["back"] if kept.back and kept.waiting else [])
            page.go(OpenChallenge(page, kept).route(*part), replace=True)
            return Screen(page)
    return None
