"""Why a guess cannot be the code."""

from dataclasses import dataclass

from pegwise.game import Board, Code


@dataclass(frozen=True)
class Objection:
    text: str
    row: int | None = None
    """The row that it contradicts, from 1."""


def objection_to(board: Board, guess: Code) -> Objection | None:
    index = board.contradiction(guess)
    if index is not None:
        asked, clue = board.rows[index]
        would = board.rules.score(guess, asked)
        return Objection(f"against it, row {index + 1} would have scored {would}, not {clue}.", index + 1)
    return None if board.fits(guess) else Objection("it repeats a colour, and the code does not.")
