"""The assistant at a prompt: each line adds a row or is a command."""

import re
from contextlib import suppress
from dataclasses import replace

from pegwise.cli.assistance import show_assistance, show_certain
from pegwise.cli.prompt import Prompt, chosen
from pegwise.cli.screen import Screen
from pegwise.coach.assistant import Assistance, assist
from pegwise.game import Board, NotationError, Row, RuleError
from pegwise.game.words import counted
from pegwise.notation.clues import read_clue
from pegwise.notation.codes import write_code
from pegwise.notation.transcript import Transcript
from pegwise.play import setup
from pegwise.play.moves import Amend
from pegwise.play.player import Player, Sitting
from pegwise.play.view import row_views
from pegwise.store.logs import StaleError

HELP = (
    "Type a guess and its clue, such as 1122 1 0, or only the clue if you played our guess.\n"
    "Also: edit N GUESS CLUE, remove N, undo, fix N, list, grid, new, quit."
)


class AssistPrompt:
    def __init__(self, player: Player, sitting: Sitting, screen: Screen) -> None:
        self.player, self.sitting, self.screen = player, sitting, screen
        self.prompt = Prompt()
        self.transcript = Transcript(self.board.rules)
        self.earlier: list[Board] = []
        self.answer = Assistance(0)
        self._doubted: Row | None = None

    @property
    def board(self) -> Board:
        return self.sitting.table.board

    def run(self) -> Assistance:
        self.screen.say(f"Pegwise assistant: {self.board.rules.title}", style="bold")
        self.screen.palette()
        self.screen.say(HELP, style="dim")
        self._show(0)
        with suppress(EOFError):
            while True:
                try:
                    self._obey(self.prompt.ask(f"Row {len(self.board.rows) + 1}: "))
                except (NotationError, RuleError) as error:
                    self.screen.refuse(error if self.prompt.interactive else f"Line {self.prompt.lines}: {error}")
                except StaleError as error:
                    self.screen.refuse(error)
                    self.sitting = self.player.open(self.sitting.table.id)
                    self._show(0)
        self.screen.say("\nSaved. Run the same command to go on.")
        return self.answer

    def _obey(self, line: str) -> None:
        rows = self.board.rows
        match re.sub(r"\s+", " ", line.lower()).split(" ", 2):
            case ["help" | "?"]:
                self.screen.say(HELP)
            case ["list"]:
                more = self.answer.remaining - len(self.answer.candidates)
                codes = " ".join(write_code(code, self.board.rules) for code in self.answer.candidates)
                self.screen.say(codes + (f" and {counted(more, 'other')}" if more else ""))
            case ["grid"]:
                show_certain(self.screen, self.answer)
            case ["new"]:
                self.sitting, self.earlier = self.player.start(setup.assisted(self.board.rules)), []
                self._show(0)
            case ["undo"]:
                self._change(self.earlier[-1] if self.earlier else self.board.first(-1))
                del self.earlier[-2:]
            case ["fix", number]:
                repairs = self.answer.diagnosis.repairs if self.answer.diagnosis else []
                self._change(repairs[chosen(number, len(repairs), "repair")].board)
            case ["remove", number]:
                at = chosen(number, len(rows), "row")
                self._change(replace(self.board, rows=rows[:at] + rows[at + 1 :]))
            case ["edit", number, text]:
                at = chosen(number, len(rows), "row")
                if row := self._read(text, rows[at].guess):
                    self._change(replace(self.board, rows=(*rows[:at], row, *rows[at + 1 :])))
            case _:
                if row := self._read(line, self.answer.suggestions[0].guess if self.answer.suggestions else None):
                    self._change(self.board.add(*row), len(rows))

    def _read(self, text: str, usual_guess: tuple[int, ...] | None) -> Row | None:
        self.transcript.rules, header = self.board.rules, self.transcript.header
        try:
            row = self.transcript.feed(0, text)
            if row is None and self.transcript.header is header:
                raise NotationError(f"That is not a row. {HELP}")
        except (NotationError, RuleError) as fault:
            try:
                row = Row(usual_guess or (), read_clue(text))
            except NotationError:
                raise fault from None
            if not usual_guess:
                raise
        # Typed twice, it stands: the other game may count differently, which the repairs will find.
        if (
            row
            and row != self._doubted
            and self.prompt.interactive
            and (reason := self.board.rules.why_impossible(row.clue))
        ):
            self._doubted = row
            raise RuleError(f"{reason} If the other game really said so, type it again.")
        return row

    def _change(self, board: Board, shown: int = 0) -> None:
        before, self.sitting = self.board, self.player.play(self.sitting, Amend(board))
        self.earlier.append(before)
        self._show(shown)

    def _show(self, shown: int) -> None:
        for number, row in enumerate(row_views(self.board)[shown:], shown + 1):
            self.screen.row(number, row)
        with self.screen.thinking():
            self.answer = assist(self.board)
        show_assistance(self.screen, self.answer, grid=False)
        if self.answer.diagnosis and self.answer.diagnosis.repairs:
            self.screen.say("To apply the first repair, type: fix 1", style="dim")
