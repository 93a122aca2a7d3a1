"""Games whose clues the player gives: changing rows and rules, pasting, and its preview. Rows count from 1."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Annotated, Literal

from pydantic import Field

from pegwise.api.refusals import RowsDoNotFitError
from pegwise.api.route import Context, File, get, post
from pegwise.coach.assistant import Assistance, assist, doubt_about, is_riddle
from pegwise.game import Board, Clue, Code, NotationError, PegwiseError, Row, RuleError, Rules
from pegwise.game.words import counted
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.files import numbered_lines, read_text
from pegwise.notation.transcript.offers import offers_for
from pegwise.notation.transcript.reader import (
    MAX_TRANSCRIPT_BYTES,
    Gap,
    ReadLine,
    excerpt,
    harmless,
    read_transcript,
    write_game,
)
from pegwise.notation.transcript.scan import Role
from pegwise.play.edits import difference
from pegwise.play.moves import Redo, Revert, Splice
from pegwise.play.pieces import Pieces, pieces_of
from pegwise.play.view import View
from pegwise.solver.candidates import remaining

KeyPegs = Annotated[int, Field(ge=0, le=99)]


@dataclass(frozen=True)
class Pasted:
    view: View
    remark: str | None
    riddle: bool
    """The rows leave one code, and none of them is that code."""


@get("/games/{game}/assistance", slow=True)
def get_assistance(context: Context, game: str) -> Assistance:
    """Say what is left and what to play, or give repairs if no code fits."""
    return assist(own_board(context, game), context.coach)


@get("/games/{game}/doubt")
def check_clue(
    context: Context, game: str, guess: list[int], black: KeyPegs, white: KeyPegs, row: Annotated[int, Field(ge=1)]
) -> str | None:
    """Say why this would be a doubtful row to put there, if it would."""
    board = own_board(context, game)
    others = replace(board, rows=board.rows[: row - 1] + board.rows[row:])
    return doubt_about(others, others.rules.check_guess(guess), Clue(black, white), context.coach.keys)


@post("/games/{game}/rows/{row}")
def set_row(context: Context, game: str, version: int, row: int, guess: Code, black: int, white: int) -> View:
    """Change a row, or add the one after the last. A row that wins ends the game, so any after it go."""

    def edit(board: Board) -> Splice:
        _check_row(row, len(board.rows) + 1)
        following = len(board.rows) - row + 1
        return Splice(
            row - 1,
            following if (black, white) == (board.rules.pegs, 0) else min(1, following),
            (Row(guess, Clue(black, white)),),
        )

    return _amend(context, game, version, edit)


@post("/games/{game}/rows/{row}/removal")
def remove_row(context: Context, game: str, version: int, row: int) -> View:
    def edit(board: Board) -> Splice:
        _check_row(row, len(board.rows))
        return Splice(row - 1, removed=1)

    return _amend(context, game, version, edit)


@post("/games/{game}/rules")
def change_rules(context: Context, game: str, version: int, rules: Rules) -> View:
    """Keep the rows, if they are legal under the new rules."""

    def edit(old: Board) -> Splice:
        colours, board = _same_colours(old.rules, rules), Board(rules)
        try:
            for guess, clue in old.rows:
                board = board.add([colours[colour] for colour in guess], clue)
        except (KeyError, RuleError) as error:
            raise RowsDoNotFitError(f"Row {len(board.rows) + 1} cannot be played under these rules.") from error
        return difference(old, board)

    return _amend(context, game, version, edit)


def _same_colours(old: Rules, new: Rules) -> dict[int, int]:
    """Match each by its symbol, or else by its name, or else by its place in the palette if that is still free.

    So 1234 is still 1234 where the colours count from 0, and red is still red in any box.
    """
    same: dict[int, int] = {}
    for label in (Rules.symbol, lambda rules, colour: rules.name(colour).casefold(), lambda _, colour: colour):
        free = {label(new, colour): colour for colour in new.palette if colour not in same.values()}
        same |= {each: free[label(old, each)] for each in old.palette if each not in same and label(old, each) in free}
    return same


@post("/games/{game}/undo")
def undo(context: Context, game: str, version: int) -> View:
    """Take back the latest change, which the view names as its `undo`."""
    return context.moved(context.player.change(game, version, lambda _: Revert()))


@post("/games/{game}/redo")
def redo(context: Context, game: str, version: int) -> View:
    """Make again the change that the view names as its `redo`."""
    return context.moved(context.player.change(game, version, lambda _: Redo()))


@get("/games/{game}/transcript")
def get_transcript(context: Context, game: str) -> str:
    return write_game(context.player.open(game).table.board)


@post("/games/{game}/transcript")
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


MOST_LINES = 120
LINES_AROUND_A_FAULT = 1


@dataclass(frozen=True)
class PreviewLine:
    number: int | None
    text: str
    role: Role | Literal["gap", "refused", "unread"]
    guess: Code | None = None
    clue: tuple[int, int] | None = None


@dataclass(frozen=True)
class OtherReading:
    title: str
    rules: Rules
    order: ClueOrder | None


@dataclass(frozen=True)
class Preview:
    title: str
    """Of the rules that it was read under."""
    pieces: Pieces
    lines: list[PreviewLine]
    summary: str = ""
    usable: bool = False
    refusal: str | None = None
    offers: list[OtherReading] = field(default_factory=list)
    """After a refusal, ways in which the whole text can be read."""


@post("/games/{game}/transcript/preview", slow=True)
def preview_transcript(
    context: Context, game: str, text: str, rules: Rules | None = None, order: ClueOrder | None = None
) -> Preview:
    """Read the text under the game's rules or those given, and change nothing. A refusal is an answer too."""
    old = own_board(context, game)
    rules = rules or old.rules
    try:
        transcript = read_transcript(text, rules, order)
    except (NotationError, RuleError) as error:
        return _refused(error, text, rules, order)
    lines = [_shown(line) for line in excerpt(transcript.read, MOST_LINES)]
    summary = _summary(transcript.board, old) if text.strip() else ""
    return Preview(rules.title, pieces_of(rules), lines, summary, usable=bool(transcript.rows))


@post("/transcripts/file")
def text_of_file(body: File) -> str:
    return read_text(body, MAX_TRANSCRIPT_BYTES)


def _shown(line: ReadLine | Gap) -> PreviewLine:
    if isinstance(line, Gap):
        return PreviewLine(None, line.text, "gap")
    if line.row:
        return PreviewLine(line.number, line.text, line.role, line.row.guess, line.row.clue)
    return PreviewLine(line.number, line.text, line.role)


def _summary(new: Board, old: Board) -> str:
    if not new.rows:
        return "There is no row here yet."
    rows = counted(len(new.rows), "row")
    if left := remaining(new):
        found = f"{rows}, leaving {counted(left, 'code')}."
    else:
        found = f"{rows}, which no code fits. Check the rules and the order, or go on to the repairs."
    return f"{found} This replaces the {counted(len(old.rows), 'row')} on the board." if old.rows else found


def _refused(error: PegwiseError, text: str, rules: Rules, order: ClueOrder | None) -> Preview:
    reason = error.reason if isinstance(error, NotationError) else str(error)
    lines = _lines_around(text, error.line) if error.line else []
    offers = [OtherReading(offer.title, offer.rules, offer.order) for offer in offers_for(text, rules, order)]
    return Preview(rules.title, pieces_of(rules), lines, refusal=reason, offers=offers)


def _lines_around(text: str, fault: int) -> list[PreviewLine]:
    near = islice(numbered_lines(text), max(0, fault - 1 - LINES_AROUND_A_FAULT), fault + LINES_AROUND_A_FAULT)
    return [
        PreviewLine(number, harmless(line), "refused" if number == fault else "unread")
        for number, line in near
        if line.strip()
    ]
