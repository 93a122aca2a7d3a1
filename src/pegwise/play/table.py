"""A game in progress. Live play and loading a log both go through `Table.after`."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from pegwise.game import Board, Clue, Code, Match, Round, RuleError, Rules
from pegwise.game.words import printable
from pegwise.notation.links import check_address
from pegwise.play.edits import Change, change_made, difference, reversed_change, spliced
from pegwise.play.moves import (
    Amend,
    Answer,
    Arrangement,
    Guess,
    Hide,
    Hint,
    Move,
    Redo,
    Rematch,
    Resign,
    Revert,
    Sign,
    Sit,
    Splice,
    Stop,
    Undo,
    Unseat,
)
from pegwise.play.setup import Seat, Setup
from pegwise.solver.candidates import codes_left, possible_codes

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
    first_rules: Rules
    """As they were agreed, before any repair."""
    version: int = 0
    """How many moves have been made. A move names the version that it was made on."""
    changed: int = 0
    """The version at which the board last changed. A hint leaves it as it was."""
    assisted: bool = False
    joined: bool = False
    stopped_by: Literal[0, 1] | None = None
    rematch: str | None = None
    reply_to: str | None = None
    """The address of the site that the friend's links come from."""
    unseated_in: int | None = None
    """The latest round in which the guest's seat changed hands."""
    sealed_round: int | None = None
    """The latest round in which it did so while the guest's code was hidden."""
    reasons: Mapping[tuple[int, int], str] = field(default_factory=dict)
    """The computer's reason for each of its guesses, by round and row."""
    changes: tuple[Change, ...] = ()
    """Those that can be undone, the latest last."""
    undone: tuple[Change, ...] = ()
    """Those that can be made again, the latest last. The inverse of each is the change itself."""

    @classmethod
    def start(cls, id: str, setup: Setup) -> "Table":
        first = Round(Board(setup.rules), open_ended=setup.allows.extra_rows)
        return cls(id, setup, Match(setup.terms, (first,)), setup.rules)

    @property
    def round(self) -> Round:
        return self.match.round

    @property
    def board(self) -> Board:
        return self.round.board

    @property
    def rows_played(self) -> int:
        """In this round, leaving out those that were on the board at the start."""
        return len(self.board.rows) - self.setup.given

    @property
    def pasted(self) -> int:
        """How many of the first rows came all at once."""
        return next((change.pasted for change in reversed(self.changes) if change.pasted), 0)

    @property
    def phase(self) -> Phase:
        if self.match.over:
            return "over"
        if self.setup.guest_seat is not None and not self.joined:
            return "join"
        if self.round.secret is None and self.setup.hides_a_code:
            return "hide"
        return "guess" if self.round.waiting is None else "mark"

    @property
    def turn(self) -> int | None:
        """The seat that the game is waiting for."""
        return {"hide": self.match.maker, "mark": self.match.maker, "guess": self.match.breaker}.get(self.phase)

    @property
    def computers_turn(self) -> bool:
        return self.turn is not None and self.setup.seats[self.turn].level is not None

    @property
    def round_index(self) -> int:
        return len(self.match.rounds) - 1

    @property
    def sealed(self) -> bool:
        """Whoever holds the maker's seat may not have hidden this code, so nobody sees it, and the program marks."""
        return self.sealed_round == self.round_index

    @property
    def begun(self) -> bool:
        """Whether anything has been done at it that would be missed."""
        # The computer's first guess comes unasked.
        asked = self.round.waiting is not None and self.setup.kind != "maker"
        played = self.rows_played > 0 or asked
        given_up = self.round.resigned and (self.setup.is_puzzle or self.setup.by_link is not None)
        return played or given_up or self.assisted or self.setup.is_match or self._code_is_set

    @property
    def _code_is_set(self) -> bool:
        """Any number of friends may break it, each at a table of their own."""
        return self.setup.kind == "friend" and self.round.secret is not None

    @property
    def finished(self) -> bool:
        """Nothing is left to find. In the assistant, one code left is enough: a riddle has no winning row."""
        return self.match.over or self._code_is_set or (self.setup.kind == "assist" and codes_left(self.board) == 1)

    @property
    def unaided(self) -> bool:
        """No hint was taken, and the player had not met this seed before."""
        return not (self.assisted or self.setup.replay)

    def revealed(self, index: int) -> Code | None:
        """The code behind the screen in one round, once that round is over."""
        played = self.match.rounds[index]
        if not played.over:
            return None
        if played.won:
            return played.board.rows[-1].guess
        return next(iter(possible_codes(played.board, 1)), None) if self.setup.devious else played.secret

    def for_review(self, index: int) -> tuple[Board, Code | None]:
        """The rows, and the secret if it has been shown. Reviewing a live round would be a hint by another name."""
        if not 0 <= index < len(self.match.rounds):
            raise RuleError(f"This game has no round {index + 1}.")
        played = self.match.rounds[index]
        if not (played.over or self.setup.allows.live_review):
            raise RuleError("A round can be reviewed once it is over.")
        return played.board, self.revealed(index)

    def unchanged_since(self, version: int) -> bool:
        return self.changed <= version <= self.version

    def expect(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise RuleError(_NOT_NOW[self.phase])

    def after(self, move: Move) -> "Table":
        """The table once the move is made, whoever made it."""
        if self.version >= MAX_MOVES:
            raise RuleError(f"A game holds at most {MAX_MOVES:,} moves. Start a new one.")
        version = self.version + 1
        return replace(self._apply(move), version=version, changed=self.changed if isinstance(move, Hint) else version)

    def _apply(self, move: Move) -> "Table":
        if isinstance(move, Hide | Guess | Answer | Resign):
            return self._played(move)
        if isinstance(move, Undo | Amend | Splice | Revert | Redo):
            return self._edited(move)
        return self._arranged(move)

    def _played(self, move: Hide | Guess | Answer | Resign) -> "Table":
        match move:
            case Hide(code):
                self.expect("hide")
                return self._with(self.round.hide(code))
            case Guess(code, reason):
                self.expect("guess")
                place = (self.round_index, len(self.board.rows))
                table = self._with(self.round.ask(code))
                return replace(table, reasons={**self.reasons, place: printable(reason)}) if reason else table
            case Answer(black, white):
                self.expect("mark")
                table = replace(self, match=self.match.answer(Clue(black, white)))
                if self.setup.allows.editing:
                    return replace(table, changes=self._changes_after(difference(self.board, table.board)), undone=())
                return table
            case Resign():
                self.expect("guess", "mark")
                return self._with(self.round.resign())

    def _edited(self, move: Undo | Amend | Splice | Revert | Redo) -> "Table":
        if not self.setup.allows.editing:
            raise RuleError("Rows can be changed only where the clues are yours to give.")
        match move:
            case Splice():
                return self._with_board(spliced(self.board, move), self._changes_after(move))
            case Amend(board):
                return self._edited(difference(self.board, board))
            case Revert():
                if not self.changes:
                    raise RuleError("There is nothing to undo.")
                board, back = reversed_change(self.board, self.changes[-1])
                return replace(self._with_board(board, self.changes[:-1]), undone=(*self.undone, back))
            case Redo():
                if not self.undone:
                    raise RuleError("There is nothing to redo.")
                board, back = reversed_change(self.board, self.undone[-1])
                return replace(self._with_board(board, (*self.changes, back)), undone=self.undone[:-1])
            case Undo():
                if not self.board.rows:
                    raise RuleError("There is no clue to take back.")
                changes = self._changes_after(Splice(len(self.board.rows) - 1, removed=1))
                return self._with_board(self.board.first(-1), changes, waiting=self.board.rows[-1].guess)

    def _changes_after(self, splice: Splice) -> tuple[Change, ...]:
        change = change_made(self.board, splice)
        return (*self.changes, change) if change else self.changes

    def _with_board(self, board: Board, changes: tuple[Change, ...], waiting: Code | None = None) -> "Table":
        setup = self.setup if board.rules == self.setup.rules else replace(self.setup, rules=board.rules)
        edited = Round(board, waiting=waiting, open_ended=self.round.open_ended)
        return replace(self, setup=setup, match=Match(self.match.terms, (edited,)), changes=changes, undone=())

    def _arranged(self, move: Arrangement) -> "Table":
        match move:
            case Hint():
                self.expect("guess")
                if not self.setup.allows.hints:
                    raise RuleError("Hints were not agreed for this game.")
                return replace(self, assisted=True)
            case Stop(seat):
                if not self.setup.is_match:
                    raise RuleError("Only a match can be stopped.")
                return replace(self, match=self.match.stop(), stopped_by=seat)
            case Sit(name):
                self.expect("join")
                return replace(self._named(self.setup.guest_seat or 0, name), joined=True)
            case Sign(name, seat, address):
                return replace(self._signed(seat, name), reply_to=check_address(address) if address else self.reply_to)
            case Unseat():
                self.expect("hide", "guess", "mark")
                guests_code = self.match.maker == self.setup.guest_seat and self.round.secret is not None
                return replace(
                    self, unseated_in=self.round_index, sealed_round=self.round_index if guests_code else None
                )
            case Rematch(game):
                if self.phase != "over":
                    raise RuleError("This match is not over yet.")
                return replace(self, rematch=game)

    def _signed(self, seat: int, name: str) -> "Table":
        if not self.setup.by_link:
            raise RuleError("Only a game by link is signed.")
        return self._named(seat, name)

    def _named(self, seat: int, name: str) -> "Table":
        first, second = self.setup.seats
        return replace(self, setup=replace(self.setup, seats=(first, Seat(name)) if seat else (Seat(name), second)))

    def _with(self, played: Round) -> "Table":
        return replace(self, match=self.match.update(played))
