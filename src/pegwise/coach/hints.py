"""Help with the next guess, made from the board alone."""

from dataclasses import dataclass

from pegwise.coach.deductions import deduce
from pegwise.coach.suggestions import suggest
from pegwise.game import Board, Code
from pegwise.game.words import rows_named
from pegwise.notation.codes import marked_up


@dataclass(frozen=True)
class Step:
    text: str
    rows: tuple[int, ...] = ()
    """The rows that it speaks of, from 1."""
    guess: Code | None = None


def hint_steps(board: Board) -> list[Step]:
    """Where to look, then what follows, and last a guess."""
    best = suggest(board)[0]
    guess = Step(f"Try {marked_up(best.guess)}. {best.reason}", guess=best.guess)
    if not board.rows:
        return [guess]
    found = deduce(board)
    look = f"Look at {rows_named(found.rows)}{' together' * (len(found.rows) > 1)}. What must be true of the code?"
    return [Step(look, found.rows), Step(found.text, found.rows), guess]
