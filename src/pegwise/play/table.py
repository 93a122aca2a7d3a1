"""A game in progress. Live play and loading a log both go through `Table.after`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from pegwise.game import Board, Clue, Match, Round, RuleError
from pegwise.game.board import MAX_ROWS
from pegwise.play.moves import Amend, Answer, Guess, Hide, Hint, Move, Rematch, Resign, Sit, Stop, Undo
from pegwise.play.setup import Seat, Setup

Phase = Literal["join", "hide", "guess", "mark", "over"]
MAX_MOVES = 10_000

_NOT_NOW: dict[Phase, str] = {
    "join": "The other player has not joined yet.",
    "hide": "The code has not been hidden yet.",
    "guess": "It is the breaker's turn to guess.",
    "mark": "The last guess is still waiting for its clue.",
    "over": "This game is over.",
}


@dataclass(frozen=True)
class Table:
    id: str
    setup: Setup
    match: Match
    version: int = 0
    """How many moves have been made. A move names the version that it was made on."""
    assisted: bool = False
    joined: bool = False
    rematch: str | None = None
    reasons: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """The computer's reason for each of its guesses, by round and row."""

    @classmethod
    def start(cls, id: str, setup: Setup) -> "Table":
        return cls(id, setup, Match.start(setup.rules, setup.terms))

    @property
    def round(self) -> Round:
        return self.match.round

    @property
    def board(self) -> Board:
        return self.round.board

    @property
    def phase(self) -> Phase:
        if self.match.over:
            return "over"
        if self.setup.guest_seat is not None and not self.joined:
            return "join"
        if self.round.secret is None and self.setup.marking in ("program", "hand"):
            return "hide"
        return "guess" if self.round.waiting is None else "mark"

    @property
    def turn(self) -> int | None:
        """The seat that the game is waiting for."""
        return {"hide": self.match.maker, "mark": self.match.maker, "guess": self.match.breaker}.get(self.phase)

    @property
    def computers_turn(self) -> bool:
        return self.turn is not None and self.setup.seats[self.turn].level is not None

    def board_for_listing(self) -> Board:
        if self.setup.kind == "puzzle" and self.phase != "over":
            raise RuleError("In a puzzle, the list would be the answer. Ask for a hint instead.")
        return self.board

    def expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise RuleError(_NOT_NOW[self.phase])

    def after(self, move: Move) -> "Table":
        """The table once the move is made, whoever made it."""
        if self.version >= MAX_MOVES:
            raise RuleError(f"A game holds at most {MAX_MOVES:,} moves. Start a new one.")
        return replace(self._apply(move), version=self.version + 1)

    def _apply(self, move: Move) -> "Table":
        match move:
            case Hide(code):
                self.expect("hide")
                return self._with(self.round.hide(code))
            case Guess(code, reason):
                self.expect("guess")
                place = (len(self.match.rounds) - 1, len(self.board.rows))
                table = self._with(self.round.ask(code))
                return replace(table, reasons={**self.reasons, place: reason}) if reason else table
            case Answer(black, white):
                self.expect("mark")
                return replace(self, match=self.match.answer(Clue(black, white)))
            case Resign():
                self.expect("guess", "mark")
                return self._with(self.round.resign())
            case Undo():
                if not self.board.rows:
                    raise RuleError("There is no clue to take back.")
                return self._rewritten(Round(self.board.first(-1), waiting=self.board.rows[-1].guess))
            case Amend(board):
                return self._amended(board)
            case Hint():
                self.expect("guess")
                if not self.setup.hints:
                    raise RuleError("Hints were not agreed for this game.")
                return replace(self, assisted=True)
            case Stop():
                if self.setup.kind != "match":
                    raise RuleError("Only a match can be stopped.")
                return replace(self, match=self.match.stop())
            case Sit(name):
                self.expect("join")
                first, second = self.setup.seats
                seats = (first, Seat(name)) if self.setup.guest_seat else (Seat(name), second)
                return replace(self, setup=replace(self.setup, seats=seats), joined=True)
            case Rematch(game):
                if self.phase != "over":
                    raise RuleError("This match is not over yet.")
                return replace(self, rematch=game)

    def _with(self, played: Round) -> "Table":
        return replace(self, match=self.match.update(played))

    def _amended(self, board: Board) -> "Table":
        if len(board.rows) > MAX_ROWS:
            raise RuleError(f"A game holds at most {MAX_ROWS:,} rows.")
        checked = Board(board.rules)
        for guess, clue in board.rows:
            checked = checked.add(guess, clue)
        return replace(self._rewritten(Round(checked)), setup=replace(self.setup, rules=board.rules))

    def _rewritten(self, played: Round) -> "Table":
        if self.setup.marking != "memory":
            raise RuleError("Rows can be changed only where the clues are yours to give.")
        return replace(self, match=Match(self.match.terms, (played,)))
