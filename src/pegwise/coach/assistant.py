"""Help with a game played elsewhere."""

from dataclasses import dataclass, field

from pegwise.coach import Coach
from pegwise.coach.next_guess import Suggestion, suggest, suggest_a_winner
from pegwise.coach.repairs import Diagnosis, diagnose
from pegwise.game import Board, Code
from pegwise.solver.candidates import Candidates, ColourFacts, possible_codes, remaining

MOST_CANDIDATES = 100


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


def assist(board: Board, coach: Coach) -> Assistance:
    left = remaining(board)
    if not left:
        return Assistance(0, diagnosis=diagnose(board, coach.keys))
    suggestions = suggest(board, coach.adviser)
    if not any(board.fits(suggestion.guess) for suggestion in suggestions):
        suggestions.append(suggest_a_winner(board, coach.adviser))
    return Assistance(left, possible_codes(board, MOST_CANDIDATES), Candidates(board).certainties(), suggestions)


def is_riddle(board: Board) -> bool:
    """Its rows leave one code, and none of them is that code. So what is wanted is the reasoning."""
    return remaining(board) == 1 and not board.until_solved().solved
