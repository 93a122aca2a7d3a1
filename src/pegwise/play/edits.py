"""Changes to a board whose clues the player gives. Each is kept as only what differs, and so is its undoing."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pegwise.game import Board, Row, RuleError, Rules
from pegwise.game.board import MAX_ROWS
from pegwise.game.scoring import checked_clue
from pegwise.play.moves import Splice


@dataclass(frozen=True)
class Change:
    """One that can still be undone."""

    name: str
    """As in "the removal of row 2"."""
    inverse: Splice
    pasted: int
    """If it brought several rows at once, the number of the last. Otherwise 0."""


def difference(old: Board, new: Board) -> Splice:
    """It leaves out the rows that the two boards begin with, and those that they end with."""
    start = _shared(old.rows, new.rows)
    end = _shared(reversed(old.rows[start:]), reversed(new.rows[start:]))
    rules = None if new.rules == old.rules else new.rules
    return Splice(start, len(old.rows) - start - end, new.rows[start : len(new.rows) - end], rules)


def spliced(board: Board, splice: Splice) -> Board:
    """Rows that stay are checked again only if the rules change, so a long log replays quickly."""
    start, end = splice.start, splice.start + splice.removed
    if not 0 <= start <= end <= len(board.rows):
        raise RuleError("That change is to rows that the board does not have.")
    if len(board.rows) - splice.removed + len(splice.rows) > MAX_ROWS:
        raise RuleError(f"A game holds at most {MAX_ROWS:,} rows.")
    before, after = board.rows[:start], board.rows[end:]
    if splice.rules:
        return Board(splice.rules, _checked(splice.rules, before + splice.rows + after))
    return Board(board.rules, before + _checked(board.rules, splice.rows) + after)


def change_made(board: Board, splice: Splice) -> Change | None:
    """None if it leaves the board as it was."""
    inverse = _inverse(board, splice)
    if inverse.rows == splice.rows and not splice.rules:
        return None
    is_a_paste = len(splice.rows) > 1 and not _only_renumbers(splice, inverse.rows)
    pasted = splice.start + len(splice.rows) if is_a_paste else 0
    return Change(_name(splice, inverse.rows, board.rules), inverse, pasted)


def reversed_change(board: Board, change: Change) -> tuple[Board, Change]:
    """The board with the change taken back, and the change of the same name that would take that back."""
    return spliced(board, change.inverse), replace(change, inverse=_inverse(board, change.inverse))


def _inverse(board: Board, splice: Splice) -> Splice:
    removed = board.rows[splice.start : splice.start + splice.removed]
    return Splice(splice.start, len(splice.rows), removed, board.rules if splice.rules else None)


def _only_renumbers(splice: Splice, removed: tuple[Row, ...]) -> bool:
    """Other symbols renumber the pegs, though the rows read as they did."""
    return splice.rules is not None and [row.clue for row in removed] == [row.clue for row in splice.rows]


def _name(splice: Splice, removed: tuple[Row, ...], old: Rules) -> str:
    if splice.rules and replace(splice.rules, known=()) == replace(old, known=()):
        return "the change to what is known"
    if splice.rules and old.words and len(differing := set(old.words) ^ set(splice.rules.words or ())) == 1:
        word = differing.pop()
        return f"the removal of {word}" if word in old.words else f"the addition of {word}"
    if splice.rules:
        return "the change of rules" if _only_renumbers(splice, removed) else "the change of rules and rows"
    match len(removed), len(splice.rows):
        case 0, 1:
            return f"the entry of row {splice.start + 1}"
        case 1, 0:
            return f"the removal of row {splice.start + 1}"
        case 1, 1:
            return f"the change to row {splice.start + 1}"
    return "the change of rows"


def _shared(first: Iterable[Row], second: Iterable[Row]) -> int:
    count = 0
    for one, other in zip(first, second, strict=False):
        if one != other:
            break
        count += 1
    return count


def _checked(rules: Rules, rows: tuple[Row, ...]) -> tuple[Row, ...]:
    return tuple(Row(rules.check_guess(guess), checked_clue(clue)) for guess, clue in rows)
