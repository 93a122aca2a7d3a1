"""The one measure: first the chance of winning in the rows that are left, and then the guesses needed on average."""

from typing import Literal, get_args

from pegwise.game import Board
from pegwise.solver.advice.grading import Grade

Verdict = Literal["best", "good", "weak", "mistake"]
VERDICTS: dict[Verdict, str] = {"best": "Best", "good": "Good", "weak": "Could be sharper", "mistake": "A mistake"}
POOR: tuple[Verdict, ...] = ("weak", "mistake")
# The most that a good guess, and a weak one, may lose: in guesses, and as a share of the best chance.
COSTS = (0.15, 0.35)
SHARES = (0.02, 0.15)
ESTIMATE_MARGIN = 0.05


def verdict_on(board: Board, grade: Grade) -> Verdict:
    chance, best_chance = grade.chance, grade.options[0].chance
    by_cost = verdict_by_cost(grade)
    if chance is None or best_chance is None or chance == best_chance == 1:
        return by_cost
    if chance >= best_chance:
        return "best" if board.rows_left == 1 or by_cost == "best" else "good"
    by_chance = _verdict_for(1 - chance / best_chance, SHARES)
    # Where a win was sure, giving it up excuses no other loss.
    return max(by_chance, by_cost, key=get_args(Verdict).index) if best_chance == 1 else by_chance


def verdict_by_cost(grade: Grade) -> Verdict:
    if not grade.exact:
        return _verdict_for(extra_guesses(grade) - ESTIMATE_MARGIN, COSTS)
    return _verdict_for(extra_guesses(grade), COSTS) if extra_guesses(grade) else "best"


def extra_guesses(grade: Grade) -> float:
    """On average, beside the best guess for the rows left, which may not be the quickest."""
    return max(0, grade.expected - (grade.options[0].expected or grade.best_expected))


def chance_lost(grade: Grade) -> float:
    best_chance = grade.options[0].chance
    return 0 if grade.chance is None or best_chance is None else max(0, best_chance - grade.chance)


def _verdict_for(lost: float, limits: tuple[float, float]) -> Verdict:
    good, weak = limits
    if lost <= good:
        return "good"
    return "weak" if lost <= weak else "mistake"
