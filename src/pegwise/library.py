"""The coach as the public library offers it: with black and white key pegs."""

from collections.abc import Callable, Sequence

from pegwise.coach import Coach, assistant
from pegwise.coach.reasoning import explanation
from pegwise.coach.review import report
from pegwise.evaluation.games import Breaker, play_games
from pegwise.evaluation.report import Evaluation, report_on
from pegwise.game import Board, Clue, RuleError, Rules
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.advice.best_guess import USUAL_SECONDS, Advice, best_guess
from pegwise.solver.candidates import Candidates
from pegwise.solver.heuristics import RULES_OF_THUMB, Heuristic, check_strategy, wrap_heuristic_errors

_COACH = Coach(Adviser())


def advise(
    board: Board, strategy: str | Heuristic = "optimal", *, seconds: float = USUAL_SECONDS, to_win: bool = False
) -> Advice:
    """What a strategy would guess on this board. With `to_win`, it chooses among the codes that still fit.

    `seconds` names an amount of work, and not a deadline, so the answer is the same on every machine.
    """
    check_strategy(strategy, (*RULES_OF_THUMB, "optimal"))
    return best_guess(board, wrap_heuristic_errors(strategy), seconds, to_win)


def assist(board: Board) -> assistant.Assistance:
    """What is left and what to play, or the repairs if no code fits."""
    return assistant.assist(board, _COACH)


def evaluate(
    breaker: Breaker,
    rules: Rules | None = None,
    *,
    sample: int | None = None,
    seed: int | str = 0,
    seconds: float | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Evaluation:
    """Play a function from a board to a code against every secret, or a seeded sample, and set it beside best play.

    `seconds` is the effort for finding its costliest decisions: by default 1 on the classic board, and 10 on any other.
    `progress` is told the share of the games that has been played, from 0 to 1.
    """
    if not callable(breaker):
        raise RuleError("A breaker is a function from a board to a code. For a strategy with a name, use solve.")
    return report_on(play_games(breaker, rules or Rules(), sample, str(seed), progress), _COACH.adviser, seconds)


def explain(board: Board) -> explanation.Explanation:
    """The reasoning that the rows allow, step by step."""
    return explanation.explain(board)


def review(board: Board, rows: int | None = None) -> report.Review:
    """What each guess cost, and what was luck: as far as the game goes, or only its first rows."""
    return report.review(board, _COACH, rows)


def split(board: Board, guess: Sequence[int]) -> dict[Clue, int]:
    """How many of the codes still possible would give this guess each clue, lowest clue first."""
    return Candidates(board).split(board.rules.check_guess(guess))
