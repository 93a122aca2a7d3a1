"""The adviser that runs the engine in this process.

Loading the engine takes a second, and compiling it far longer, so it is imported only when it is first asked.
"""

from dataclasses import dataclass

from pegwise.game import Board, Code, Rules
from pegwise.solver.advice import best_chance, best_guess, grading
from pegwise.solver.advice.adviser import SECONDS_FOR_A_PROOF, Advice, Aim, Chance, Grade
from pegwise.solver.advice.backend import Backend


@dataclass(frozen=True)
class CompiledAdviser:
    def advise(self, board: Board, seconds: float, aim: Aim = "optimal", *, to_win: bool = False) -> Advice:
        return best_guess.advise(engine(), board, aim, _patience(board.rules, seconds), to_win=to_win)

    def grade(self, board: Board, guess: Code, seconds: float) -> Grade:
        return grading.grade(engine(), board, guess, _patience(board.rules, seconds))

    def best_chance(self, board: Board, preferred: Code, seconds: float) -> Chance:
        return best_chance.best_chance(engine(), board, preferred, _patience(board.rules, seconds))

    def current(self) -> "CompiledAdviser":
        return self


def engine() -> Backend:
    from pegwise.solver.advice.compiled.backend import ENGINE

    return ENGINE


def _patience(rules: Rules, seconds: float) -> float:
    provable = rules.guess_count <= Rules().guess_count and rules.pegs > 3
    return max(seconds, SECONDS_FOR_A_PROOF) if provable else seconds
