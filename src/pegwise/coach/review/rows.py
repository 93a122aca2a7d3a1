"""What a review holds for one row. docs/coach.md gives the meaning of each figure."""

from dataclasses import dataclass

from pegwise.coach.review.habits import HabitKey
from pegwise.coach.review.remarks import Remark
from pegwise.coach.review.verdicts import Verdict
from pegwise.game import Clue, Code
from pegwise.solver.advice.grading import Option


@dataclass(frozen=True)
class Part:
    clue: Clue
    codes: int


@dataclass(frozen=True)
class RowReview:
    guess: Code
    black: int
    white: int
    before: int
    after: int
    consistent: bool
    """It could have won."""
    bits: float
    expected: float
    best_expected: float
    best_guess: Code
    loss: float
    luck: float
    exact: bool
    verdict: Verdict
    remarks: list[Remark]
    split: list[Part]
    best_split: list[Part]
    chance: float | None = None
    best_chance: float | None = None
    best_guesses: tuple[Option, ...] = ()
    habit: HabitKey | None = None
    harm: float = 0
    """What the habit is charged: the guesses lost beside `best_guess`, and the chance lost."""
    shown_loss: float = 0
    shown_luck: float = 0
    """To two places, and taking up the rounding, so that the rows add up to the summary."""

    @property
    def mistake(self) -> str | None:
        return self.habit

    @property
    def figures(self) -> str:
        """In one line, for where they are not laid out."""
        narrowing = f"Codes {self.before:,} to {self.after:,}, {self.bits:.1f} bits."
        return f"{narrowing} Cost {self.shown_loss:.2f}, luck {self.shown_luck:+.2f}."
