"""Playing at a table in the terminal: show what is new, ask whoever's turn it is, and repeat."""

import typer

from pegwise.cli.assistance import show_diagnosis
from pegwise.cli.commentary import Commentary
from pegwise.cli.prompt import Prompt, chosen
from pegwise.cli.reviewing import show_review
from pegwise.coach.hints import Step, hint_steps
from pegwise.coach.repairs import diagnose
from pegwise.game import Board, NotationError, RuleError
from pegwise.game.words import counted
from pegwise.notation.clues import read_clue
from pegwise.notation.codes import read_code, write_code
from pegwise.play import setup
from pegwise.play.computer import computer_guess
from pegwise.play.moves import Amend, Answer, Guess, Hide, Move, Resign, Undo
from pegwise.play.player import Player, Sitting
from pegwise.play.reviews import keep_review
from pegwise.play.view import View, view_of
from pegwise.solver.space import possible_codes, remaining
from pegwise.store.logs import StaleError

LISTED_CODES = 60
INTERRUPTED = 130


class Terminal:
    def __init__(self, player: Player, sitting: Sitting, commentary: Commentary) -> None:
        self.player, self.sitting, self.commentary = player, sitting, commentary
        self.screen = commentary.screen
        self.prompt = Prompt()
        self._hint: tuple[Board, list[Step]] | None = None

    @property
    def view(self) -> View:
        return view_of(self.player, self.sitting)

    @property
    def board(self) -> Board:
        return self.sitting.table.board

    def run(self) -> None:
        self.commentary.introduce(self.view)
        try:
            while True:
                self.commentary.follow(view := self.view)
                if view.phase == "over" and view.round.remaining:
                    break
                self._take_turn()
        except (EOFError, KeyboardInterrupt) as stop:
            self.commentary.paused(self.view)
            if isinstance(stop, KeyboardInterrupt):
                raise typer.Exit(INTERRUPTED) from None
        else:
            self._offer_review()

    def _offer_review(self) -> None:
        table = self.sitting.table
        if table.setup.scored and self.board.rows and self.prompt.agrees("Review this game? [y/N] "):
            keep_review(self.player, table.id, show_review(self.screen, self.board))

    def _take_turn(self) -> None:
        table = self.sitting.table
        try:
            if not remaining(self.board):
                move = self.ask_repair()
            elif table.computers_turn:
                with self.screen.thinking():
                    self.sitting = self.player.play_for_computer(self.sitting, computer_guess)
                return
            else:
                move = {"hide": self.ask_secret, "guess": self.ask_guess, "mark": self.ask_clue}[table.phase]()
            if move:
                self.sitting = self.player.play(self.sitting, move)
        except (NotationError, RuleError) as error:
            self.screen.refuse(error)
        except StaleError as error:
            self.screen.refuse(error)
            self.sitting = self.player.open(table.id)

    def ask_secret(self) -> Move | None:
        line = self.prompt.ask("Your code: ")
        if line.lower() != "head":
            return Hide(read_code(line, self.board.rules))
        level = self.sitting.table.setup.seats[1].level or "expert"
        self.sitting = self.player.resume(setup.maker(self.board.rules, level, in_mind=True))
        self.screen.say(self.commentary.instructions(self.view), style="dim")
        return None

    def ask_guess(self) -> Move | None:
        return self.read_guess(self.prompt.ask(f"Guess {len(self.board.rows) + 1} of {self.board.rules.rows}: "))

    def read_guess(self, line: str) -> Move | None:
        match " ".join(line.lower().split()):
            case "give up" | "resign":
                return Resign()
            case "list":
                self._list_codes()
            case "hint":
                self._give_hint()
            case "help" | "?":
                self.commentary.introduce(self.view)
            case _:
                return Guess(read_code(line, self.board.rules))
        return None

    def ask_clue(self) -> Move | None:
        line = self.prompt.ask(self.screen.worded("Clue (black white): "))
        return Undo() if line.lower() == "undo" else Answer(*read_clue(line))

    def ask_repair(self) -> Move | None:
        diagnosis = diagnose(self.board)
        show_diagnosis(self.screen, diagnosis)
        line = self.prompt.ask("Type a repair's number, or undo: ").lower().removeprefix("fix").strip()
        return (
            Undo() if line == "undo" else Amend(diagnosis.repairs[chosen(line, len(diagnosis.repairs), "repair")].board)
        )

    def _give_hint(self) -> None:
        if self._hint is None or self._hint[0] != self.board:
            with self.screen.thinking():
                self.sitting, steps = self.player.ask_for_hint(self.sitting, hint_steps)
            self._hint = self.board, steps
        steps = self._hint[1]
        more = " (Type hint for more.)" if len(steps) > 1 else ""
        self.screen.say(self.screen.sentence((steps.pop(0) if more else steps[0]).text + more))

    def _list_codes(self) -> None:
        board = self.sitting.table.board_for_listing()
        codes = [write_code(code, self.board.rules) for code in possible_codes(board, LISTED_CODES)]
        more = remaining(self.board) - len(codes)
        self.screen.say(" ".join(codes) + (f" and {counted(more, 'other')}" if more else ""))
