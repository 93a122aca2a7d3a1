"""A whole strategy, held as the game that it plays against each secret."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Code, Rules
from pegwise.solver.packed import unpack

NO_GUESS = -1
EVERY_GUESS = 0
"""The width of a complete search."""
Progress = Callable[[float, int | None], None]
"""Told how much of a job is done, from 0 to 1, and the best total so far if there is one."""


@dataclass(frozen=True, eq=False)
class Strategy:
    rules: Rules
    _guesses: NDArray[np.int64] = field(repr=False)
    """A row of packed guesses for each secret, lowest secret first, padded with NO_GUESS."""
    proven: bool = False
    """A complete search showed that no strategy has a lower total, of those that meet the same options."""

    @property
    def distribution(self) -> list[int]:
        """How many secrets take 1, 2, 3 and more guesses."""
        return list(map(int, np.bincount((self._guesses != NO_GUESS).sum(axis=1))[1:]))

    @property
    def total(self) -> int:
        return int((self._guesses != NO_GUESS).sum())

    @property
    def mean(self) -> float:
        return self.total / len(self._guesses)

    @property
    def worst(self) -> int:
        return len(self.distribution)

    @property
    def opener(self) -> Code:
        return unpack(self._guesses[0, 0], self.rules.pegs)

    def games(self) -> Iterator[list[Code]]:
        """The guesses against each secret, lowest secret first. The last guess is the secret."""
        for row in self._guesses:
            yield [unpack(guess, self.rules.pegs) for guess in row.tolist() if guess != NO_GUESS]
