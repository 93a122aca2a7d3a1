"""Help with the next guess, made from the board alone."""

from dataclasses import dataclass

from pegwise.coach.reasons import promise
from pegwise.game import Board, Code
from pegwise.notation.codes import marked_up


@dataclass(frozen=True)
class Step:
    text: str
    rows: tuple[int, ...] = ()
    """The rows that it speaks of, from 1."""
    guess: Code | None = None


def hint_steps(board: Board) -> list[Step]:
    from pegwise.solver.advice import advise

    advice = advise(board)
    doubt = " This is an estimate." if advice.estimate else ""
    return [Step(f"Try {marked_up(advice.guess)}. {promise(board, advice.guess)}{doubt}", guess=advice.guess)]
