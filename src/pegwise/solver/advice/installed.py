"""The installed game's adviser: the plain one for whatever that proves in time, and the engine for the rest."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from pegwise.game import Board, Code
from pegwise.solver.advice.adviser import FEW_ROWS, Advice, Adviser, Aim, Chance, Grade, is_classic
from pegwise.solver.advice.compiled import CompiledAdviser, readiness
from pegwise.solver.advice.plain import PlainAdviser
from pegwise.solver.space import possible_clues, remaining

T = TypeVar("T")
PLAIN, COMPILED = PlainAdviser(), CompiledAdviser()
SECONDS_FOR_A_GLANCE = 0.15
"""For the plain adviser, when the engine can take over."""


@dataclass(frozen=True)
class InstalledAdviser:
    patient: bool = False
    """Whether to wait for the compiler. If not, it runs in the background, and the plain estimates stand meanwhile."""
    on_compiling: Callable[[], None] | None = None
    """Called whenever a question needs the engine, and that has not been compiled."""

    def advise(self, board: Board, seconds: float, aim: Aim = "optimal", *, to_win: bool = False) -> Advice:
        return self._answer(
            board,
            seconds,
            lambda adviser, time: adviser.advise(board, time, aim, to_win=to_win),
            lambda advice: advice.basis != "estimate",
        )

    def grade(self, board: Board, guess: Code, seconds: float) -> Grade:
        return self._answer(
            board,
            seconds,
            lambda adviser, time: adviser.grade(board, guess, time),
            lambda grade: _is_proved(board, grade),
        )

    def best_chance(self, board: Board, preferred: Code, seconds: float) -> Chance:
        return self._answer(
            board,
            seconds,
            lambda adviser, time: adviser.best_chance(board, preferred, time),
            lambda chance: chance.exact,
        )

    def current(self) -> "InstalledAdviser":
        """Once the engine is compiled, there is nothing to wait for."""
        return self if self.patient else replace(self, patient=readiness.is_compiled())

    def _answer(
        self, board: Board, seconds: float, ask: Callable[[Adviser, float], T], is_final: Callable[[T], bool]
    ) -> T:
        if is_classic(board.rules):
            return ask(PLAIN, seconds)
        engine_at_hand = self.current().patient
        # Once it is loaded the engine is quicker, but it cannot search the largest boards, however few codes are left.
        if engine_at_hand and readiness.is_loaded() and remaining(board) > possible_clues(board.rules):
            return ask(COMPILED, seconds)

        answer = ask(PLAIN, min(seconds, SECONDS_FOR_A_GLANCE) if engine_at_hand else seconds)
        if is_final(answer):
            return answer
        if self.on_compiling and not readiness.is_compiled():
            self.on_compiling()
        if engine_at_hand:
            return ask(COMPILED, seconds)
        readiness.start_compiling()
        return answer


def _is_proved(board: Board, grade: Grade) -> bool:
    """On the last row only a code that fits will do, so the options have no means."""
    means = [] if board.rows_left == 1 else [option.expected for option in grade.options]
    chances = [grade.chance, *(option.chance for option in grade.options)] if 0 < board.rows_left <= FEW_ROWS else []
    return grade.exact and None not in means + chances
