"""Games whose clues the player gives, and so can get wrong. Rows count from 1."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from pegwise.coach.assistant import Assistance, assist, is_riddle
from pegwise.coach.repairs import doubt_about
from pegwise.game import Board, Clue, Row, RuleError, Rules
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.transcript.reader import read_transcript, write_game
from pegwise.play.edits import difference
from pegwise.play.moves import Revert, Splice
from pegwise.play.view import View
from pegwise.service.context import Context
from pegwise.service.errors import RowsDoNotFitError


@dataclass(frozen=True)
class Pasted:
    view: View
    remark: str | None
    riddle: bool
    """The rows leave one code, and none of them is that code."""


def get_assistance(context: Context, game: str) -> Assistance:
    return assist(own_board(context, game), context.coach)


def check_clue(context: Context, game: str, guess: Sequence[int], black: int, white: int, row: int) -> str | None:
    """Why this would be a doubtful row to put there, if it would."""
    board = own_board(context, game)
    others = replace(board, rows=board.rows[: row - 1] + board.rows[row:])
    return doubt_about(others, others.rules.check_guess(guess), Clue(black, white), context.coach.keys)


def set_row(context: Context, game: str, version: int, row: int, guess: Sequence[int], black: int, white: int) -> View:
    """Change a row, or add the one after the last."""

    def edit(board: Board) -> Splice:
        _check_row(row, len(board.rows) + 1)
        removed = 1 if row <= len(board.rows) else 0
        return Splice(row - 1, removed, (Row(tuple(guess), Clue(black, white)),))

    return _amend(context, game, version, edit)


def remove_row(context: Context, game: str, version: int, row: int) -> View:
    def edit(board: Board) -> Splice:
        _check_row(row, len(board.rows))
        return Splice(row - 1, removed=1)

    return _amend(context, game, version, edit)


def change_rules(context: Context, game: str, version: int, rules: Rules) -> View:
    """The rows stay as they were written: 1234 is still 1234 where the colours count from 0."""

    def edit(old: Board) -> Splice:
        colours, board = {rules.symbol(colour): colour for colour in rules.palette}, Board(rules)
        try:
            for guess, clue in old.rows:
                board = board.add([colours[old.rules.symbol(colour)] for colour in guess], clue)
        except (KeyError, RuleError) as error:
            raise RowsDoNotFitError(f"Row {len(board.rows) + 1} cannot be played under these rules.") from error
        return difference(old, board)

    return _amend(context, game, version, edit)


def undo(context: Context, game: str, version: int) -> View:
    """Takes back the latest change, which the view names as its `undo`."""
    return context.moved(context.player.change(game, version, lambda _: Revert()))


def get_transcript(context: Context, game: str) -> str:
    return write_game(context.player.open(game).table.board)


def paste_transcript(
    context: Context, game: str, version: int, text: str, rules: Rules | None = None, order: ClueOrder | None = None
) -> Pasted:
    """Replaces every row, and the rules if others are given, in one move. Text that cannot be read changes nothing."""
    transcript = read_transcript(text, rules or own_board(context, game).rules, order)
    view = _amend(context, game, version, lambda old: difference(old, transcript.board))
    return Pasted(view, transcript.remark, riddle=is_riddle(transcript.board))


def _amend(context: Context, game: str, version: int, edit: Callable[[Board], Splice]) -> View:
    return context.moved(context.player.change(game, version, lambda sitting: edit(sitting.table.board)))


def own_board(context: Context, game: str) -> Board:
    table = context.player.open(game).table
    if not table.setup.allows.editing:
        raise RuleError("The assistant helps only where the clues are yours to give.")
    return table.board


def _check_row(row: int, last: int) -> None:
    if not 1 <= row <= last:
        raise RuleError(f"There is no row {row}.")
