"""A board that the computer cracks.

In `think` the player scores each guess. In `watch` the game does, from a code that they entered.
"""

from dataclasses import replace

from htpy import Node

from game.rules import Code, Difficulty, Refused, score
from game.rules.answering import Answering
from game.rules.cracking import Cracking
from game.rules.draft import Draft
from game.saves.cracking import CRACK, CRACKINGS, keep_cracking, load_cracking
from game.saves.previews import difficulty_name
from game.solver.sets.lens import look
from game.solver.strategies.cracking import next_guess
from game.ui.analysis import scoring
from game.ui.analysis.contradiction import Contradiction, contradiction_in, where_wrong
from game.ui.app.errand import Errand
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.board.aids import Undo, spoken_count
from game.ui.board.row_input import Edit, RowInput, action_for
from game.ui.board.rows import Submit
from game.ui.board.symbols import spoken_row, spoken_win
from game.ui.coach.actions import OpenWalk
from game.ui.coach.walk import Walk, Walks
from game.ui.crack import state
from game.ui.crack.board_view import crack_board
from game.ui.crack.dock_view import prompt
from game.ui.crack.state import AwaitingStep, CrackPhase, Found, Mode, Thinking
from game.ui.kit.actions import Action, CloseDialog
from game.ui.kit.words import sentences
from game.words import facts, t

SECONDS_A_ROW = 0.9


class CrackBoard(Screen):
    def __init__(self, page: Page, name: str, difficulty: Difficulty, mode: Mode) -> None:
        super().__init__(page)
        self._walks = Walks(page.say)
        self.name, self.difficulty, self.mode = name, difficulty, mode
        self._save = CRACKINGS / f"{name}/{mode}"
        self.phase: CrackPhase = Thinking()
        self._input = RowInput(page.say, page.cue)
        self._asking = self._by_hand = False
        self._errand = Errand(page)  # it ends with the phase
        self._open(load_cracking(page.device, self._save, difficulty))

    def title(self) -> str:
        return facts(t("My code"), difficulty_name(self.name))

    def view(self) -> Node:
        shown = state.CrackState(
            self.title(),
            CRACK + self.name,
            self.mode,
            self.cracking,
            self.lens,
            self.phase,
            self._input.message,
            self._by_hand,
            self.page.settings.sound,
        )
        return [
            crack_board(shown),
            self._asking and scoring.start_over_question(),
            self._walks.view(),
        ]

    def bookmark(self) -> object:
        return self._by_hand

    def returned(self, bookmark: object) -> None:
        self._by_hand = bool(bookmark)
        self._open(self.cracking)

    def storage_changed(self) -> None:
        self._reload()

    def visibility_changed(self, visible: bool) -> None:
        self._reload()

    def _reload(self) -> bool:
        """Whether another tab had changed the board."""
        saved = load_cracking(self.page.device, self._save, self.difficulty)
        if changed := saved != self.cracking:
            self._open(saved)
        return changed

    # Input.

    def key(self, key: str) -> Action | None:
        match self.phase:
            case Answering():
                return scoring.action_for_key(key)
            case Draft():
                return action_for(key)
            case AwaitingStep() if key in ("Enter", "ArrowRight"):
                return state.NextGuess()
        return None

    def act(self, action: Action) -> None:
        with self._input.attempt():
            if not self._reload():  # else the action was meant for rows that are gone
                self._handle(action)

    def _handle(self, action: Action) -> None:
        cracking, phase = self.cracking, self.phase
        self._asking = False
        self._walks.act(action)
        match action, phase:
            case OpenWalk(), Contradiction(spoken=title, walk=Walk() as walk):
                self._walks.open(title, walk)
            case CloseDialog(), _:
                pass
            case scoring.StartOver(confirmed=False), _ if cracking.clues and phase != Found():
                self._asking = True
            case scoring.StartOver(), _:
                self._store(Cracking(self.difficulty))
            case scoring.CallOff(), _:
                self._open(cracking)
            case scoring.Correct(row), _ if row < len(cracking.clues):
                self._enter(Answering(row, cracking.clues[row][0], *cracking.clues[row][1]))
            case state.TellCode(), _:
                self._ask_for_code(cracking.secret)
            case state.Mend(), _:
                self._store_rows(cracking.mended())
            case state.ToggleByHand(), _:
                self._by_hand = not self._by_hand
                if isinstance(phase, Thinking | AwaitingStep):
                    self._open(cracking)
            case state.NextGuess(), AwaitingStep():
                self._think()
            case Undo(), _ if not cracking.clues:
                raise Refused(code="nothing_to_undo")
            case Undo(), _ if self.mode == "watch":
                self._by_hand = True
                self._store(cracking.without(len(cracking.clues) - 1))
            case Undo(), _:
                self._store_rows(cracking.without(len(cracking.clues) - 1))
            case Submit(), Draft() as draft:
                self._store(replace(cracking, secret=draft.code()))
            case _, Draft() as draft if isinstance(action, Edit):
                self.phase = self._input.edit(draft, action, self.difficulty)
            case Submit(), Answering() as answering:
                self._store_rows(cracking.answered(answering.row, answering.clue()))
            case scoring.RemoveRow(), Answering(row):
                self._store_rows(cracking.without(row))
            case _, Answering() as answering if isinstance(action, scoring.ScoreEdit):
                self.phase = scoring.scored(answering, action, self.page.say)

    # What comes next.

    def _store_rows(self, cracking: Cracking) -> None:
        """A code that was told to find a mistake is forgotten, once the answers agree again."""
        self._store(cracking if cracking.mistakes() else replace(cracking, secret=None))

    def _store(self, cracking: Cracking) -> None:
        if len(cracking.clues) > len(self.cracking.clues):
            self.page.cue("win" if cracking.cracked_in else "markers")
        keep_cracking(self.page.device, self._save, cracking, Cracking(self.difficulty))
        self._open(cracking)

    def _open(self, cracking: Cracking) -> None:
        self.cracking, self.lens = cracking, look(self.difficulty, cracking.clues)
        self._enter(Thinking())
        if not self.lens.count:
            self._errand.work(contradiction_in(cracking), self._contradicted)
        elif cracking.cracked_in:
            self.phase = Found()
            self.page.say(spoken_win(cracking.cracked_in))
        elif self.mode == "watch" and not cracking.secret:
            self._ask_for_code(None)
        else:
            if cracking.clues:
                self.page.say(spoken_count(self.lens.count))
            self._guess_in_time()

    def _guess_in_time(self) -> None:
        if self.mode == "think":
            self._think()
        elif self._by_hand:
            self.phase = AwaitingStep()
        else:
            self._errand.after(SECONDS_A_ROW if self.cracking.clues else 0, self._think)

    def _think(self) -> None:
        self._enter(Thinking())
        self._errand.work(next_guess(self.cracking), self._guessed)

    def _guessed(self, guess: Code) -> None:
        cracking, row = self.cracking, len(self.cracking.clues)
        if self.mode == "watch" and cracking.secret:
            answer = score(cracking.secret, guess)
            self.page.say(spoken_row(row, (guess, answer)))
            self._store(cracking.answered(row, (guess, answer)))
        else:
            self._enter(Answering(row, guess))

    def _contradicted(self, contradiction: Contradiction) -> None:
        self.phase = contradiction
        self.page.say(sentences(where_wrong(self.cracking, contradiction), contradiction.spoken))

    def _ask_for_code(self, code: Code | None) -> None:
        draft = Draft.empty(self.difficulty.slots)
        self._enter(draft.filled_with(code) if code else draft)

    def _enter(self, phase: CrackPhase) -> None:
        self._errand.stop()
        self.phase = phase
        if isinstance(phase, Answering):
            self.page.say(scoring.spoken_question(phase))
        elif isinstance(phase, Draft):
            self.page.say(prompt(self.mode, self.cracking, phase))
