"""One piece of a long search, which any machine can settle: the position after an opener and a clue."""

from dataclasses import dataclass, replace

import numpy as np

from pegwise.game import Board
from pegwise.solver.engine.searcher import Searcher
from pegwise.solver.engine.tables import Words
from pegwise.solver.strategy import EVERY_GUESS, NO_GUESS, Strategy


@dataclass(frozen=True)
class Subproblem:
    board: Board
    guesses: tuple[int, ...]
    """If there are any, the next guess must be one of these. They are packed."""
    width: int
    max_guesses: int | None
    consistent: bool
    bar: int
    """Only a total under this is of any use."""
    megabytes: int

    def on_one_of(self, threads: int) -> "Subproblem":
        """A process's threads share one memo for a proof, but each beam has its own."""
        return self if self.width == EVERY_GUESS else self.with_share_of_memory(threads)

    def with_share_of_memory(self, ways: int) -> "Subproblem":
        return replace(self, megabytes=max(1, self.megabytes // ways))


@dataclass(frozen=True)
class Solution:
    total: int
    games: Words | None
    """None if nothing under the bar was found. The total is then a bound."""
    proved: bool
    """Whether a complete search showed that no lower total is possible."""


def settle(problem: Subproblem, stop: Words) -> Solution:
    searcher = Searcher(
        problem.board,
        problem.width,
        stop,
        max_guesses=problem.max_guesses,
        consistent=problem.consistent,
        megabytes=problem.megabytes,
    )
    total, guess = searcher.best_among(np.array(problem.guesses, np.int64), problem.bar)
    proved = problem.width == EVERY_GUESS
    if guess == NO_GUESS:
        return Solution(total, None, proved)
    games = searcher.games(guess)
    # A beam may find another strategy than it did at first.
    return Solution(total if proved else Strategy(problem.board.rules, games).total, games, proved)
