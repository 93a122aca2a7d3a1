"""The adviser that needs only NumPy: no compiler, no thread and no timer, so it runs in a browser too.

It proves all that is asked of the classic board, and small positions on any other. The rest it estimates.
"""

from dataclasses import dataclass

from pegwise.game import Board, Code, Rules
from pegwise.solver.advice import best_chance, best_guess, grading
from pegwise.solver.advice.adviser import SECONDS_FOR_A_PROOF, Advice, Aim, Chance, Grade, is_classic
from pegwise.solver.advice.plain.backend import PLAIN


@dataclass(frozen=True)
class PlainAdviser:
    def advise(self, board: Board, seconds: float, aim: Aim = "optimal", *, to_win: bool = False) -> Advice:
        return best_guess.advise(PLAIN, board, aim, _patience(board.rules, seconds), to_win=to_win)

    def grade(self, board: Board, guess: Code, seconds: float) -> Grade:
        return grading.grade(PLAIN, board, guess, _patience(board.rules, seconds))

    def best_chance(self, board: Board, preferred: Code, seconds: float) -> Chance:
        return best_chance.best_chance(PLAIN, board, preferred, _patience(board.rules, seconds))

    def current(self) -> "PlainAdviser":
        return self


def _patience(rules: Rules, seconds: float) -> float:
    return max(seconds, SECONDS_FOR_A_PROOF) if is_classic(rules) else seconds
