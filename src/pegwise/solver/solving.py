"""Building a whole strategy, by name."""

import os
from collections.abc import Callable, Sequence

from pegwise.game import Board, ContradictionError, RuleError, Rules
from pegwise.game.rules import MAX_CODES
from pegwise.solver import greedy
from pegwise.solver.heuristics import Heuristic, check_strategy
from pegwise.solver.space import remaining
from pegwise.solver.strategy import Strategy

# Secrets × guesses that one thread gets through in a second, over a whole strategy.
PAIRS_PER_SECOND = 4e9


def solve(
    start: Rules | Board,
    strategy: str | Heuristic,
    *,
    opener: Sequence[int] | None = None,
    threads: int | None = None,
    progress: Callable[[float], None] = lambda share: None,
) -> Strategy:
    """A strategy's game against every code that is still possible. The row limit is ignored."""
    board = start if isinstance(start, Board) else Board(start)
    check_job(board, strategy)
    first = None if opener is None else board.rules.check_guess(opener)
    return greedy.build(board, strategy, first, threads or cores(), progress)


def check_job(board: Board, strategy: str | Heuristic) -> None:
    check_strategy(strategy)
    if strategy != "first" and board.rules.guess_count > MAX_CODES:
        raise RuleError(
            f"This board has {board.rules.guess_count:,} legal guesses, and a whole strategy can consider at most "
            f"{MAX_CODES:,}. Use fewer pegs or colours, or --distinct-guesses."
        )
    if not remaining(board):
        raise ContradictionError


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def rough_seconds(rules: Rules, strategy: str, threads: int) -> float:
    """Good to within a factor of a few, which is enough to tell minutes from hours."""
    return 0 if strategy == "first" else rules.size * rules.guess_count / PAIRS_PER_SECOND / min(threads, cores())


def warm_up() -> None:
    """Load the compiled code, compiling it if this is the first run."""
    solve(Rules(), "knuth", threads=1)
