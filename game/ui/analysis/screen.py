"""The analysis board's screen: its position, and each way to change that."""

from dataclasses import replace

from htpy import Node

from game.rules import Code
from game.rules.analysis import ANALYSIS, analysis_route, redrawn, resized
from game.rules.answering import Answering
from game.rules.cracking import Cracking
from game.rules.draft import Draft
from game.saves.cracking import ANALYSED, keep_cracking
from game.saves.documents import Document
from game.solver.analysis.reading import Reading, Unreadable, read_rows
from game.ui.analysis import dialogs, scoring, view
from game.ui.analysis.findings import Analyst, Findings
from game.ui.analysis.guesses_view import ChooseGuess, PlayGuess
from game.ui.analysis.left_view import TurnTo
from game.ui.app.page import Page
from game.ui.app.screen import Screen
from game.ui.board.board import Board, Position
from game.ui.board.rows import Submit
from game.ui.board.symbols import draw_symbols
from game.ui.coach.actions import AskNudge, CloseWalk, OpenWalk, Trace, WalkBy
from game.ui.coach.nudger import Nudger
from game.ui.coach.walk import Walks
from game.ui.kit.actions import Action, CloseDialog
from game.ui.solo.custom_view import ChooseShape
from game.words import t


class AnalysisScreen(Screen):
    """A board with a `save` opens as that has it. One without lives in its address alone."""

    def __init__(self, page: Page, position: Cracking, save: Document[Cracking] | None) -> None:
        super().__init__(page)
        self.position = self._blank = position
        self._save = save
        self.board = Board(page, self._on_board, self._typed, Nudger, given=True)
        self.answering: Answering | None = None
        self._retyped: Draft | None = None  # the symbols of the row that is being corrected
        self._dialog: dialogs.Dialog | None = None
        self._walks = Walks(page.say)
        self._pasted = dialogs.Pasted()
        self._sized = False  # by the player, for the rows that they are about to paste
        self._sought = view.Seek("")
        self._analyst = Analyst(page, Findings.none_yet(position))
        page.own(lambda: draw_symbols(None))
        self._open(self._saved() if save else position)

    def title(self) -> str:
        return view.TITLE()

    def view(self) -> Node:
        shown = view.Shown(
            self.position,
            self._analyst.findings,
            self.board,
            self.answering,
            retyping=self._retyped is not None,
            saved=bool(self._save),
            sought=self._sought,
            sound=self.page.settings.sound,
        )
        return [view.analysis(shown), self._dialog_view(), self._walks.view()]

    def _dialog_view(self) -> Node:
        match self._dialog:
            case "paste":
                return dialogs.paste(self._pasted, replacing=bool(self.position.clues))
            case "size":
                return dialogs.size(self.position)
            case "empty":
                return scoring.start_over_question()
            case "keep":
                return dialogs.keep_question()
        return None

    def bookmark(self) -> object:
        return self.position, self._analyst.findings

    def returned(self, bookmark: object) -> None:
        match bookmark:
            case Cracking() as position, Findings() as findings:
                if findings.position == self._analyst.findings.position:
                    self.position = self.position if self._save else position
                    self._analyse(findings)

    def storage_changed(self) -> None:
        self._reload()

    def visibility_changed(self, visible: bool) -> None:
        self._reload()

    # Input.

    def key(self, key: str) -> Action | None:
        if self.answering and not self._retyped:
            return scoring.action_for_key(key)
        return self.board.key(key)

    def act(self, action: Action) -> None:
        with self.board.input.attempt():
            # After a change in another tab, the action was meant for rows that are gone.
            if not self._reload() and not self._acted_on_board(action):
                self._act_on_rows(action)

    def _acted_on_board(self, action: Action) -> bool:
        position, findings = self.position, self._analyst.findings
        match action:
            case WalkBy() | Trace() | CloseWalk():
                self._walks.act(action)
            case OpenWalk() if (wrong := findings.contradiction) and wrong.walk:
                self._walks.open(wrong.spoken, wrong.walk)
            case OpenWalk(slide) if findings.steps and (walk := findings.steps.walk):
                self._walks.open(t("Why"), walk._replace(at=slide))
            case dialogs.Open(dialog):
                self._dialog = dialog
            case CloseDialog():
                self._dialog = None
            case dialogs.Analyse(rows):
                self._paste(rows)
            case ChooseShape(shape) if after := resized(position, shape):
                self._sized = True
                self._change(after)
            case dialogs.Draw(lowest):
                self._change(redrawn(position, lowest))
            case scoring.StartOver(confirmed=False) if position.clues:
                self._dialog = "empty"
            case scoring.StartOver():
                self._dialog = None
                self._change(Cracking(position.difficulty, lowest=position.lowest))
            case dialogs.Keep(confirmed):
                self._keep_as_own(confirmed)
            case view.ShareLink():
                self.page.share(f"{self.page.platform.address}#/{self._route()}")
            case view.Seek(part):
                self._sought = view.Seek(part, self._sought.times + 1)
            case TurnTo(first):
                findings.first_code = first
            case ChooseGuess(guess):
                findings.chosen = guess
            case AskNudge() if findings.left and not findings.left.count:
                self.page.toast(t("No code fits these answers."))
            case _:
                return False
        return True

    def _act_on_rows(self, action: Action) -> None:
        position, answering = self.position, self.answering
        self._sought = view.Seek("")  # the page follows the rows again
        match action:
            case scoring.Correct(row) if row < len(position.clues):
                self._ask(Answering(row, position.clues[row][0], *position.clues[row][1]))
            case scoring.CallOff():
                self.answering = self._retyped = None
            case PlayGuess(guess):
                self.answering = self._retyped = None
                self.board.fill(guess)
                self._ask(self._to_answer(guess))
            case scoring.ChangeSymbols() if answering:
                self._retyped = Draft(answering.guess)
            case Submit() if self._retyped or not answering:
                self._ask(self._to_answer(self.board.guess()))
            case Submit() if answering:
                after = position.answered(answering.row, answering.clue())
                is_new = answering.row == len(position.clues)
                self._change(replace(after, draft=None) if is_new else after)
                self.page.cue("markers")
            case scoring.RemoveRow() if answering:
                self._change(position.without(answering.row))
            case _ if answering and not self._retyped and isinstance(action, scoring.ScoreEdit):
                self.answering = scoring.scored(answering, action, self.page.say)
            case _:
                self.board.act(action)

    def _to_answer(self, guess: Code) -> Answering:
        """Raises Refused if another row has this guess, or there is no room for one more."""
        answering = self.answering or Answering(len(self.position.clues), guess)
        rows = enumerate(self.position.clues)
        Draft(guess).new_code((n, sent) for n, (sent, _) in rows if n != answering.row)
        self.position.answered(answering.row, (guess, (0, 0)))
        return replace(answering, guess=guess)

    def _ask(self, answering: Answering) -> None:
        self.answering, self._retyped = answering, None
        self.board.pencil.put_down()
        self.page.say(scoring.spoken_question(answering))

    def _paste(self, text: str) -> None:
        try:
            reading = self._read(text)
        except Unreadable as fault:
            self._pasted = dialogs.Pasted(text, str(fault))
            return
        self._dialog, self._pasted, self._sized = None, dialogs.Pasted(), False
        self._sought = view.Seek("")
        self._change(reading.position)
        if reading.left_out:
            self.board.input.tell(dialogs.left_out(reading.left_out))

    def _read(self, text: str) -> Reading:
        reading, shape = read_rows(text), self.position.difficulty
        if self._sized and not self.position.clues:
            return replace(reading, position=resized(reading.position, shape) or reading.position)
        return reading

    def _keep_as_own(self, confirmed: bool) -> None:
        own = self.page.device.read(ANALYSED)
        if own and own.clues != self.position.clues[: len(own.clues)] and not confirmed:
            self._dialog = "keep"
        else:
            self.page.device.write(ANALYSED, self.position)
            self.page.go(ANALYSIS, replace=True)

    # The position.

    def _on_board(self) -> Position:
        position = self.position
        draft = self._retyped or position.draft or Draft.empty(position.difficulty.slots)
        return Position(position.difficulty, position.clues, draft, position.notes)

    def _typed(self, now: Position) -> None:
        if self._retyped:
            self._retyped = now.draft
            self._keep(replace(self.position, notes=now.notes))
            return
        draft, before = now.draft if now.draft.symbols else None, self.position.draft
        self._keep(replace(self.position, draft=draft, notes=now.notes))
        if draft and draft.full and (not before or before.slots != draft.slots):
            self._analyst.consider(draft.symbols)

    def _route(self) -> str:
        position = self.position
        guess = position.draft.symbols if position.draft and position.draft.full else ()
        return analysis_route(position.difficulty, position.clues, guess, position.lowest)

    def _saved(self) -> Cracking:
        """Nobody knows a real board's code, so one that an old save holds was only a guess."""
        saved = self._save and self.page.device.read(self._save)
        return replace(saved, secret=None) if saved else self._blank

    def _reload(self) -> bool:
        """Whether another tab had changed the board."""
        if changed := bool(self._save) and (saved := self._saved()) != self.position:
            self._open(saved)
        return changed

    def _change(self, position: Cracking) -> None:
        self._keep(position)
        self._open(position)

    def _keep(self, position: Cracking) -> None:
        self.position = position
        if self._save:
            keep_cracking(self.page.device, self._save, position, self._blank)
        elif (route := self._route()) != self.page.route:
            self.page.rename(route)

    def _open(self, position: Cracking) -> None:
        self.position, self.answering, self._retyped = position, None, None
        draw_symbols(position.lowest)
        self.board.start_afresh()
        findings = Findings.none_yet(position)
        if position.draft and position.draft.full:
            findings.own, findings.chosen = {position.draft.symbols: None}, position.draft.symbols
        self._analyse(findings)

    def _analyse(self, findings: Findings) -> None:
        self._analyst.stop()
        self._analyst = Analyst(self.page, findings)
        self._analyst.start()
