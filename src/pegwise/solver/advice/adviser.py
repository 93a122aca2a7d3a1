"""All that the coach asks of the solver. Whoever answers decides where, and how dearly, the work is done."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal, Protocol

from pegwise.game import Board, Code, Rules

Aim = Literal["optimal", "knuth"]
"""The fewest guesses on average, or the smallest largest part."""
FEW_ROWS = 4
"""With no more rows left than this, winning in time can call for another guess than winning soonest."""
OPTIONS = 3
SECONDS_FOR_A_PROOF = 5
"""Where a proof usually takes milliseconds, it is worth waiting out a busy machine for one."""


@dataclass(frozen=True)
class Advice:
    guess: Code
    basis: Literal["proof", "book", "rule", "estimate"]
    """Proved best; the opening book's; exactly a rule of thumb's choice; or the best found in the time."""
    expected: float | None = None
    """The mean number of guesses still needed, this one included, where a search has worked that out."""


@dataclass(frozen=True)
class Option:
    guess: Code
    expected: float | None = None
    """Set where it is proved."""
    chance: float | None = None
    """Of winning in the rows left, where that is proved."""


@dataclass(frozen=True)
class Grade:
    expected: float
    """Mean guesses to finish, this one included, with best play afterwards and no limit on the rows."""
    best_expected: float
    exact: bool
    options: tuple[Option, ...]
    """The best few guesses: by their chance if rows are few, and then by their mean."""
    chance: float | None = None


@dataclass(frozen=True)
class Chance:
    guess: Code
    wins: int
    """How many of the codes it is known to find in time."""
    exact: bool
    """No other guess finds more."""


class Adviser(Hashable, Protocol):
    """Some code must fit the board. `seconds` is the time for an estimate: a proof within reach may take longer."""

    def advise(self, board: Board, seconds: float, aim: Aim = "optimal", *, to_win: bool = False) -> Advice:
        """The guess to play. With `to_win`, the best of the codes that still fit."""

    def grade(self, board: Board, guess: Code, seconds: float) -> Grade:
        """What a guess is worth, beside the best."""

    def best_chance(self, board: Board, preferred: Code, seconds: float) -> Chance:
        """The guess that finds the most codes in the rows left. A tie goes to the lower mean.

        `preferred` is the guess with the lowest mean of all.
        """

    def current(self) -> "Adviser":
        """This adviser as it stands now. One may improve with time, so remember its answers under this."""


def is_classic(rules: Rules) -> bool:
    """Four pegs of six colours, counted in the usual way. Here every adviser proves its means, and they all agree."""
    return (rules.pegs, len(rules.palette)) == (4, 6) and not (rules.per_slot or rules.exact_clues)
