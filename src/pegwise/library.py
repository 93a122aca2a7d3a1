"""The coach as the public library offers it: with black and white key pegs."""

from collections.abc import Callable, Sequence
from inspect import isfunction
from pathlib import Path
from secrets import token_hex

from pegwise.coach import Coach, assistant, puzzles
from pegwise.coach.grades import USUAL_GRADE, PuzzleGrade
from pegwise.coach.puzzles import Puzzle
from pegwise.coach.reasoning import explanation
from pegwise.coach.review import report
from pegwise.evaluation.contest import Contest
from pegwise.evaluation.games import Breaker, Referee, secrets_for
from pegwise.evaluation.logs import Log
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
    forgive: bool = False,
    log: str | Path | None = None,
    jobs: int = 1,
    name: str | None = None,
) -> Evaluation:
    """Play a function from a board to a code against every secret, or a seeded sample, and set it beside best play.

    `seconds` is the effort for grading its moves: by default 1 on the classic board, and 10 on any other.
    `progress` is told the share of the games that has been played, from 0 to 1. With `forgive`, an illegal answer costs
    a row. Each game is added to the `log` as it ends, and those that it has under this `name` are not played again. The
    name is by default the function's. `jobs` games are played at once, in threads.
    """
    if not callable(breaker):
        raise RuleError("A breaker is a function from a board to a code. For a strategy with a name, use solve.")
    rules, adviser = rules or Rules(), _COACH.adviser
    secrets = secrets_for(rules, sample, str(seed))
    contest = Contest(Referee(rules, forgive), secrets, Log(Path(log), rules, adviser) if log else None)
    games = contest.play(name or _name_of(breaker, contest.log), [breaker] * jobs, progress)
    return report_on(games, rules, str(seed), adviser, seconds)


def _name_of(breaker: Breaker, log: Log | None) -> str:
    """Lambdas, closures, partials and objects share their names, so one must not be given another's games."""
    name: str = getattr(breaker, "__name__", type(breaker).__name__)
    if log and log.earlier[name] and not (isfunction(breaker) and breaker.__qualname__.isidentifier()):
        raise RuleError(
            f'The log has games by "{name}", which may be another breaker. If it is this one, pass name="{name}". '
            "If not, pass another name."
        )
    return name


def make_puzzle(rules: Rules | None = None, *, grade: PuzzleGrade = USUAL_GRADE, seed: str | None = None) -> Puzzle:
    """Rows that leave one code. The grade is 1 to 4, and a seed gives the same puzzle everywhere."""
    return puzzles.make_puzzle(rules or Rules(), token_hex() if seed is None else seed, grade)


def explain(board: Board) -> explanation.Explanation:
    """The reasoning that the rows allow, step by step."""
    return explanation.explain(board)


def review(board: Board, rows: int | None = None) -> report.Review:
    """What each guess cost, and what was luck: as far as the game goes, or only its first rows."""
    return report.review(board, _COACH, rows)


def split(board: Board, guess: Sequence[int]) -> dict[Clue, int]:
    """How many of the codes still possible would give this guess each clue, lowest clue first.

    While `remaining` is None, these may be estimates.
    """
    return Candidates(board).split(board.rules.check_guess(guess))
