"""Puzzles to print."""

from dataclasses import dataclass

from pegwise.coach.grades import PuzzleGrade
from pegwise.game import Rules
from pegwise.routes.route import Routes
from pegwise.service import new_games, puzzles
from pegwise.service.context import Context

routes = Routes("/puzzles")


@dataclass(frozen=True)
class NewSheet:
    grade: PuzzleGrade
    count: int
    seed: str | None = None


@routes.post("/sheet", thinks=True)
def make_sheet(context: Context, body: NewSheet) -> puzzles.Sheet:
    """Classic puzzles and their worked answers, as an HTML document."""
    seed = new_games.fresh_seed() if body.seed is None else body.seed
    return puzzles.make_sheet(Rules(), seed, body.count, body.grade, context.coach.keys)
