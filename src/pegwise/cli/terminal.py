"""Playing at a table in the terminal: show what is new, ask whoever's turn it is, and repeat."""

import typer

from pegwise.cli.prompt import Prompt
from pegwise.cli.screen import Screen
from pegwise.game import NotationError, RuleError
from pegwise.game.words import counted, guesses
from pegwise.notation.codes import read_code, write_code
from pegwise.play.moves import Guess, Move, Resign
from pegwise.play.player import Player, Sitting
from pegwise.play.view import RoundView, View, still_possible, view_of
from pegwise.solver.space import possible_codes, remaining
from pegwise.store.logs import StaleError

LISTED_CODES = 60
INTERRUPTED = 130


class Terminal:
    def __init__(self, player: Player, sitting: Sitting, screen: Screen) -> None:
        self.player, self.sitting, self.screen = player, sitting, screen
        self.prompt = Prompt()
        self.rows_shown = 0

    @property
    def view(self) -> View:
        return view_of(self.player, self.sitting)

    def run(self) -> None:
        self.introduce(self.view)
        try:
            while self._show_news().phase != "over":
                self._take_turn()
        except (EOFError, KeyboardInterrupt) as stop:
            self.screen.say("\nSaved. Run the same command to go on.")
            if isinstance(stop, KeyboardInterrupt):
                raise typer.Exit(INTERRUPTED) from None

    def introduce(self, view: View) -> None:
        rules = view.setup.rules
        self.screen.say(f"Pegwise: {view.title}", style="bold")
        self.screen.palette()
        example = write_code((list(rules.palette) * rules.pegs)[: rules.pegs], rules)
        self.screen.say(f"Type a guess such as {example}, or: list, give up, quit.", style="dim")
        best = f" Best score: {guesses(view.best)}." if view.best else ""
        self.screen.say(f"{still_possible(rules.size)}.{best}\n")

    def conclude(self, view: View, played: RoundView) -> None:
        if played.outcome == "broken":
            self.screen.say(f"\nYou broke the code in {guesses(len(played.rows))}.", style="bold")
        elif played.secret:
            ending = "You gave up" if played.outcome == "resigned" else "Out of rows"
            self.screen.say(f"\n{ending}. The code was ", self.screen.code(played.secret))
        if view.assisted:
            self.screen.say("An assisted game sets no best score.")
        if view.best:
            self.screen.say("A new best score!" if view.new_best else f"Best score: {guesses(view.best)}.")

    def _show_news(self) -> View:
        view = self.view
        for row in view.round.rows[self.rows_shown :]:
            self.rows_shown += 1
            self.screen.row(self.rows_shown, row)
        if view.round.outcome != "live":
            self.conclude(view, view.round)
        return view

    def _take_turn(self) -> None:
        try:
            if move := self._ask_guess():
                self.sitting = self.player.play(self.sitting, move)
        except (NotationError, RuleError) as error:
            self.screen.refuse(error)
        except StaleError as error:
            self.screen.refuse(error)
            self.sitting = self.player.open(self.sitting.table.id)

    def _ask_guess(self) -> Move | None:
        board = self.sitting.table.board
        line = self.prompt.ask(f"Guess {len(board.rows) + 1} of {board.rules.rows}: ")
        match " ".join(line.lower().split()):
            case "give up" | "resign":
                return Resign()
            case "list":
                self._list_codes()
            case "help" | "?":
                self.introduce(self.view)
            case _:
                return Guess(read_code(line, board.rules))
        return None

    def _list_codes(self) -> None:
        board = self.sitting.table.board
        codes = [write_code(code, board.rules) for code in possible_codes(board, LISTED_CODES)]
        more = remaining(board) - len(codes)
        self.screen.say(" ".join(codes) + (f" and {counted(more, 'other')}" if more else ""))
