"""Help with a game played elsewhere."""

from dataclasses import dataclass, field

from pegwise.coach.certainties import ColourFacts, certainties
from pegwise.coach.repairs import Diagnosis, diagnose
from pegwise.coach.suggestions import Suggestion, suggest, suggest_a_winner
from pegwise.game import Board, Code
from pegwise.solver.space import possible_codes, remaining

LISTED_CODES = 100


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
    suggestions = suggest(board)
    if not any(board.fits(suggestion.guess) for suggestion in suggestions):
        suggestions.append(suggest_a_winner(board))
    return Assistance(left, possible_codes(board, LISTED_CODES), certainties(board), suggestions)
