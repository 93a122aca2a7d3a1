"""The site's adviser. It has NumPy, and no compiler."""

from functools import lru_cache
from typing import Any

from pegwise.game import Board, Code
from pegwise.solver.advice.adviser import Advice, Aim, Chance, Grade


class SiteAdviser:
    """A request is run again if a move was stored while it thought. So answers are kept, and that run is quick."""

    def advise(self, board: Board, seconds: float, aim: Aim = "optimal", *, to_win: bool = False) -> Advice:
        advice: Advice = _ask("advise", board, seconds, aim, to_win=to_win)
        return advice

    def grade(self, board: Board, guess: Code, seconds: float) -> Grade:
        grade: Grade = _ask("grade", board, guess, seconds)
        return grade

    def best_chance(self, board: Board, preferred: Code, seconds: float) -> Chance:
        chance: Chance = _ask("best_chance", board, preferred, seconds)
        return chance

    def current(self) -> "SiteAdviser":
        return self


@lru_cache(maxsize=256)
def _ask(question: str, *about: object, **options: object) -> Any:
    # The worker that plays the moves never needs this.
    from pegwise.solver.advice.plain import PlainAdviser

    return getattr(PlainAdviser(), question)(*about, **options)
