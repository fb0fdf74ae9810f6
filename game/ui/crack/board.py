"""A board that the computer cracks. The modes differ in who guesses, and in who answers.

| Mode | Guesses | Answers |
|---|---|---|
| think | the computer | the player |
| watch | the computer | scored from the code that the player entered |
| helper | the player | the player |
"""

from dataclasses import replace

from htpy import Node

from game.jobs import Job
from game.rules import Code, Difficulty, Refused, score
from game.rules.answering import Answering
from game.rules.cracking import Cracking
from game.rules.draft import Draft
from game.rules.notes import Notes
from game.saves.cracking import CRACK, load_cracking, save_cracking
from game.saves.previews import difficulty_name
from game.solver.analysis.position import suspects
from game.solver.hints.advice import Advice, advise
from game.solver.sets.lens import look
from game.solver.strategies.cracking import next_guess
from game.ui.app.page import Page
from game.ui.app.platform import Cancel
from game.ui.app.screen import Screen
from game.ui.board.aids import Hint, Undo, spoken_count
from game.ui.board.board import Board, Position
from game.ui.board.notes import ToggleNotes
from game.ui.board.row_input import KEYS, Edit, action_for
from game.ui.board.rows import Clear, Erase, Submit
from game.ui.board.symbols import code_name, count_name, spoken_row, spoken_win
from game.ui.coach.actions import CloseNudge, Nudge
from game.ui.coach.nudger import Nudger
from game.ui.crack import board_view as view
from game.ui.crack import state
from game.ui.crack.answering_view import SetColor, SetExact, TypeCount
from game.ui.crack.dock_view import explanation, prompt
from game.ui.crack.setup_view import Mode
from game.ui.crack.state import Contradiction, Cracked, Entering, Phase, Thinking
from game.ui.kit.actions import Action
from game.ui.kit.words import as_sentence, facts, sentences
from game.words import t

SECONDS_A_ROW = 0.9


class CrackBoard(Screen):
    def __init__(self, page: Page, name: str, difficulty: Difficulty, mode: Mode) -> None:
        super().__init__(page)
        self.name, self.difficulty, self.mode = name, difficulty, mode
        self.route = f"{CRACK}{name}/{mode}"
        self.phase: Phase = Thinking()
        board = Board(page, self._position, self._lent, Nudger)
        self._input, self._pencil, self._nudger = board.input, board.pencil, board.coach
        self._asking = False
        self._stop_work: Cancel = lambda: None
        self._open(self._saved())

    def title(self) -> str:
        return facts(
            t("Helper") if self.mode == "helper" else t("My code"), difficulty_name(self.name)
        )

    def view(self) -> Node:
        shown = state.CrackState(
            self.title(),
            CRACK + self.name,
            self.mode,
            self.cracking,
            self.lens,
            self.phase,
            self._input.message,
            self._pencil,
            self._nudger,
            self.page.settings.sound,
        )
        return [view.board(shown), self._asking and view.start_over_question()]

    def storage_changed(self) -> None:
        self._reload()

    def visibility_changed(self, visible: bool) -> None:
        self._reload()

    def _saved(self) -> Cracking:
        """Nobody knows a real board's code, so one that a save holds was only a guess."""
        saved = load_cracking(self.page.device, self.route, self.difficulty)
        return replace(saved, secret=None) if self.mode == "helper" else saved

    def _reload(self) -> bool:
        """Whether another tab had changed the board."""
        saved = self._saved()
        if changed := saved != self.cracking:
            self._open(saved)
        return changed

    # Input.

    def key(self, key: str) -> Action | None:
        if isinstance(self.phase, Answering):
            return TypeCount(int(key)) if key.isdecimal() else KEYS.get(key)
        if key == "n" and state.takes_notes(self.mode, self.phase):
            return ToggleNotes()
        return action_for(key) if isinstance(self.phase, Entering) else None

    def act(self, action: Action) -> None:
        with self._input.attempt():
            if not self._reload():  # else the action was meant for rows that are gone
                self._handle(action)

    def _handle(self, action: Action) -> None:
        cracking, phase = self.cracking, self.phase
        asked, self._asking = self._asking, False
        match action:
            case state.CallOff() if asked:
                pass
            case state.StartOver(confirmed=False) if cracking.clues and phase != Cracked():
                self._asking = True
            case state.StartOver():
                self._nudger.close()
                self._store(Cracking(self.difficulty))
            case state.CallOff():
                self._open(cracking)
            case state.Correct(row) if row < len(cracking.clues):
                guess, answer = cracking.clues[row]
                self._enter(Answering(row, guess, *answer))
            case state.ChangeSymbols() if isinstance(phase, Answering):
                draft = self._filled(phase.guess).picked(0)
                self._enter(Entering(draft, secret=False, correcting=phase))
            case state.TellCode() if self.mode != "helper":
                self._ask_for_code(cracking.secret)
            case state.Mend():
                self._store_rows(cracking.mended())
            case Undo():
                self._undo()
            case Hint():
                self._ask_for_hint()
            case Nudge() if not self.lens.count or cracking.cracked_in:
                self._nothing_to_work_out()
            case Nudge() | CloseNudge():
                self._nudger.act(action)
            case _ if self._pencil.takes(action) and state.takes_notes(self.mode, phase):
                self._write(self._pencil.write(action, cracking.notes, self.difficulty))
            case _ if isinstance(phase, Entering):
                self._typing(phase, action)
            case _ if isinstance(phase, Answering):
                self._answering(phase, action)

    def _typing(self, phase: Entering, action: Action) -> None:
        if isinstance(action, Edit):
            self._stop_work()
            self._nudger.make_way()
            draft = self._input.edit(phase.draft, action, self.difficulty)
            self.phase = replace(phase, draft=draft)
            if state.takes_notes(self.mode, phase):
                self._keep(replace(self.cracking, draft=draft if draft.symbols else None))
        elif action == Submit() and phase.secret:
            self._store(replace(self.cracking, secret=phase.draft.code()))
        elif action == Submit():
            clues = self.cracking.clues
            answering = phase.correcting or Answering(len(clues), ())
            others = ((n, guess) for n, (guess, _) in enumerate(clues) if n != answering.row)
            self._enter(replace(answering, guess=phase.draft.new_code(others)))

    def _answering(self, phase: Answering, action: Action) -> None:
        match action:
            case SetExact(count):
                self.phase = phase.with_exact(count)
            case SetColor(count):
                self.phase = phase.with_color(count)
            case TypeCount(count):
                self.phase = typed = phase.typed(count)
                named = count_name("exact" if typed.color is None else "color", count)
                self.page.say(as_sentence(named))
            case Erase() | Clear():
                self.phase = Answering(phase.row, phase.guess)
                self.page.say(t("Answer cleared."))
            case Submit():
                answered = self.cracking.answered(phase.row, phase.clue())
                is_new = phase.row == len(self.cracking.clues)
                self._store_rows(replace(answered, draft=None) if is_new else answered)
            case state.RemoveRow():
                self._store_rows(self.cracking.without(phase.row))

    def _undo(self) -> None:
        if not self.cracking.clues:
            raise Refused(code="nothing_to_undo")
        row = len(self.cracking.clues) - 1
        guess, _ = self.cracking.clues[row]
        draft = self._filled(guess) if self.mode == "helper" else None
        self._store_rows(replace(self.cracking.without(row), draft=draft))

    def _position(self) -> Position:
        cracking = self.cracking
        draft = cracking.draft or self._filled(None)
        return Position(self.difficulty, cracking.clues, draft, cracking.notes)

    def _lent(self, position: Position) -> None:
        self._write(position.notes)
        if position.draft != self._position().draft:
            self._fill(position.draft.code())

    def _write(self, notes: Notes) -> None:
        self._keep(replace(self.cracking, notes=notes))

    def _fill(self, code: Code) -> None:
        self._keep(replace(self.cracking, draft=self._filled(code)))
        self._pencil.put_down()
        self.phase = Entering(self._filled(code), secret=False)

    def _ask_for_hint(self) -> None:
        def hinted(advice: Advice) -> None:
            self._fill(advice.code)
            self._input.hinted(advice)

        if not self.lens.count or self.cracking.cracked_in:
            self._nothing_to_work_out()
            return
        self._stop_work()
        self._input.think()
        self._stop_work = self.page.work(advise(self.difficulty, self.cracking.clues), hinted)

    def _nothing_to_work_out(self) -> None:
        self.page.toast(
            t("It is cracked.") if self.lens.count else t("No code fits these answers.")
        )

    # What comes next.

    def _store_rows(self, cracking: Cracking) -> None:
        """A code that was told to find a mistake is forgotten, once the answers agree again."""
        self._store(cracking if cracking.mistakes() else replace(cracking, secret=None))

    def _store(self, cracking: Cracking) -> None:
        if len(cracking.clues) > len(self.cracking.clues):
            self.page.cue("win" if cracking.cracked_in else "markers")
        self._keep(cracking)
        self._open(cracking)

    def _keep(self, cracking: Cracking) -> None:
        self.cracking = cracking
        save_cracking(self.page.device, self.route, cracking)

    def _open(self, cracking: Cracking) -> None:
        self.cracking, self.lens = cracking, look(self.difficulty, cracking.clues)
        self._nudger.follow()
        self._enter(Thinking())
        if not self.lens.count:
            self._stop_work = self.page.work(_contradiction(cracking), self._contradicted)
        elif cracking.cracked_in:
            self.phase = Cracked()
            self.page.say(spoken_win(cracking.cracked_in))
        elif self.mode == "helper":
            self._say_count()
            self._enter(Entering(cracking.draft or self._filled(None), secret=False))
        elif self.mode == "think":
            self._say_count()
            self._think()
        elif cracking.secret:
            self._say_count()
            self._stop_work = self.page.after(SECONDS_A_ROW if cracking.clues else 0, self._think)
        else:
            self._ask_for_code(None)

    def _think(self) -> None:
        self._stop_work = self.page.work(next_guess(self.cracking), self._guessed)

    def _guessed(self, guess: Code) -> None:
        cracking, row = self.cracking, len(self.cracking.clues)
        if self.mode == "watch" and cracking.secret:
            answer = score(cracking.secret, guess)
            self.page.say(spoken_row(row, (guess, answer)))
            self._store(cracking.answered(row, (guess, answer)))
        else:
            self._enter(Answering(row, guess))

    def _contradicted(self, contradiction: Contradiction) -> None:
        from game.ui.coach.facts import spoken

        self.phase = contradiction
        self.page.say(
            sentences(explanation(self.cracking, contradiction), spoken(contradiction.why))
        )

    def _ask_for_code(self, code: Code | None) -> None:
        self._enter(Entering(self._filled(code), secret=True))

    def _filled(self, code: Code | None) -> Draft:
        draft = Draft.empty(self.difficulty.slots)
        return draft.filled_with(code) if code else draft

    def _enter(self, phase: Phase) -> None:
        self._stop_work()
        self._pencil.put_down()
        self.phase = phase
        if isinstance(phase, Answering):
            self.page.say(
                t(
                    "Guess {number}: {code}. Choose Exact and Color.",
                    number=phase.row + 1,
                    code=code_name(phase.guess),
                )
            )
        elif isinstance(phase, Entering):
            self.page.say(prompt(self.mode, self.cracking, phase))

    def _say_count(self) -> None:
        if self.cracking.clues:
            self.page.say(spoken_count(self.lens.count))


def _contradiction(cracking: Cracking) -> Job[Contradiction]:
    # Most boards never need the reasoner.
    from game.solver.reasoner import clash
    from game.ui.coach.explanations import why_clashing
    from game.ui.coach.panel import panel

    rows = yield from suspects(cracking)
    found = yield from clash(cracking.difficulty, cracking.clues)
    assert found
    why = panel(t("Why"), why_clashing(found, cracking.clues), testid="clash")
    return Contradiction(rows, why)
