"""Help with a game played elsewhere."""

from dataclasses import dataclass, field
from typing import Literal

from pegwise.coach.certainties import ColourFacts, certainties
from pegwise.coach.reasons import promise
from pegwise.coach.repairs import Diagnosis, diagnose
from pegwise.game import Board, Code
from pegwise.game.words import counted
from pegwise.solver.space import possible_codes, remaining

LISTED_CODES = 100
SECONDS = 0.3


@dataclass(frozen=True)
class Suggestion:
    aim: Literal["in-time", "best", "to-win"]
    title: str
    guess: Code
    reason: str


@dataclass(frozen=True)
class Assistance:
    remaining: int
    candidates: list[Code] = field(default_factory=list)
    """The lowest hundred."""
    certain: list[ColourFacts] = field(default_factory=list)
    suggestions: list[Suggestion] = field(default_factory=list)
    """The one to play first."""
    diagnosis: Diagnosis | None = None
    """Set when no code fits."""


def assist(board: Board) -> Assistance:
    left = remaining(board)
    if not left:
        return Assistance(0, diagnosis=diagnose(board))
    codes = possible_codes(board, LISTED_CODES)
    if left == 1:
        suggestions = [Suggestion("best", "The code", codes[0], promise(board, codes[0]))]
    else:
        suggestions = _suggestions(board, left)
    return Assistance(left, codes, certainties(board), suggestions)


def _suggestions(board: Board, left: int) -> list[Suggestion]:
    from pegwise.solver.advice import advise
    from pegwise.solver.last_rows import FEW_ROWS, best_chance

    best = advise(board, seconds=SECONDS)
    doubt = " This is an estimate." if best.estimate else ""
    found = [Suggestion("best", "Best guess", best.guess, promise(board, best.guess) + doubt)]
    if not board.fits(best.guess):
        winner = advise(board, seconds=SECONDS / 2, to_win=True).guess
        found.append(Suggestion("to-win", "Best that could win", winner, promise(board, winner)))
    if 0 < board.rows_left <= FEW_ROWS:
        chance = best_chance(board, best.guess, SECONDS)
        odds = (
            "every code"
            if chance.wins == left
            else f"{'' if chance.exact else 'at least '}{chance.wins:,} of the {left:,}"
        )
        reason = f"With {counted(board.rows_left, 'row')} left, it can find {odds} in time."
        if chance.guess == best.guess:
            found[0] = Suggestion("best", found[0].title, best.guess, f"{found[0].reason} {reason}")
        else:
            found.insert(0, Suggestion("in-time", "Best chance in time", chance.guess, reason))
    return found
