"""The next guess, from any position."""

from dataclasses import dataclass

from pegwise.game import Board, Code, ContradictionError
from pegwise.solver.heuristics import Heuristic, check_strategy
from pegwise.solver.space import remaining
from pegwise.solver.thumb import by_rule_of_thumb


@dataclass(frozen=True)
class Advice:
    guess: Code
    estimate: bool
    """The strategy's full search would not fit in the time, so it might have chosen otherwise."""


def advise(
    board: Board, strategy: str | Heuristic = "entropy", *, seconds: float = 1.0, to_win: bool = False
) -> Advice:
    """What a strategy would guess on this board. With `to_win`, it chooses among the codes that still fit.

    The first call in a process also loads the compiled code.
    """
    check_strategy(strategy)
    if not remaining(board):
        raise ContradictionError
    return Advice(*by_rule_of_thumb(board, strategy, seconds, to_win=to_win))
