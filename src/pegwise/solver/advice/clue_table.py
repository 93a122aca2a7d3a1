"""A position laid out for searching: the clue that each of its codes gives to each guess."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Board
from pegwise.solver.advice.guesses import distinct, random_guesses, useful_guesses
from pegwise.solver.candidates import Candidates
from pegwise.solver.packed import Bytes, clue_count, clue_table, every_code, pack

MOST_PAIRS = 1 << 21
"""In a table of guesses by codes, or by clues. Each takes up to a dozen bytes."""
FEWEST_SAMPLED, SAMPLED_PAIRS = 2048, 1 << 17
MOST_CODES_FOR_A_SAMPLE = 600
Members = tuple[int, ...]
"""Some of the position's codes, by their indices, lowest first."""


class ClueTable:
    """Where there is no room for every guess, a sample stands in. The arrays are made when they are first needed."""

    def __init__(self, board: Board) -> None:
        self.rules, self.codes = board.rules, Candidates(board).packed
        self.played = [pack(row.guess) for row in board.rows]
        self.win = clue_count(self.rules.pegs) - 1
        space, count = useful_guesses(self.rules, self.codes), len(self.codes)
        self.complete = space.size * max(count, self.win + 1) <= MOST_PAIRS
        self.fits_in_memory = self.complete or count <= MOST_CODES_FOR_A_SAMPLE
        if self.complete:
            self.guesses = every_code(space)
        else:
            # The codes themselves are always there, since only they can win.
            others = random_guesses(space, max(FEWEST_SAMPLED, SAMPLED_PAIRS // (count + 4)), seed=count)
            self.guesses = distinct(self.codes[:MOST_CODES_FOR_A_SAMPLE], others)

    @cached_property
    def everyone(self) -> Members:
        return tuple(range(len(self.codes)))

    @cached_property
    def clues(self) -> Bytes:
        """A row for each code, and a column for each guess."""
        return clue_table(self.rules, self.codes, self.guesses)

    def clues_for(self, members: Members, guess: int) -> list[int]:
        """The guess need not be in the table."""
        column = int(self.guesses.searchsorted(np.uint32(guess)))
        if column < len(self.guesses) and self.guesses[column] == guess:
            clues = self.clues[:, column].take(members)
        else:
            clues = clue_table(self.rules, self.codes.take(members), np.array([guess], np.uint32))[:, 0]
        listed: list[int] = clues.tolist()
        return listed

    def parts(self, members: Members, guess: int) -> dict[int, Members]:
        """Sort the members by the clue that they give the guess."""
        parts: dict[int, list[int]] = {}
        for member, clue in zip(members, self.clues_for(members, guess), strict=True):
            parts.setdefault(clue, []).append(member)
        return {clue: tuple(part) for clue, part in parts.items()}

    def reach(self, members: Members) -> int:
        """The highest score of any guess: one for each part, and one more if it can win."""
        return int(np.bitwise_count(self._clues_seen(members)).max())

    def most_parts(self, members: Members) -> int:
        """Find the guess that makes the most parts. A tie goes to one that could win, and then to the lowest."""
        seen = self._clues_seen(members)
        can_win = seen >> (self.win + 1)
        parts = np.bitwise_count(seen) - can_win
        return int(self.guesses[np.argmax(2 * parts + can_win)])

    def _clues_seen(self, members: Members) -> NDArray[np.unsignedinteger]:
        seen: NDArray[np.unsignedinteger] = np.bitwise_or.reduce(self._bits.take(members, axis=0))
        return seen

    @cached_property
    def _bits(self) -> NDArray[np.unsignedinteger]:
        """The table with a bit for each clue, and two for the win."""
        bits: NDArray[np.unsignedinteger] = np.left_shift(1, self.clues, dtype=np.min_scalar_type(2 << self.win))
        bits[self.clues == self.win] = 3 << self.win
        return bits


@lru_cache(maxsize=1)
def clue_table_of(board: Board) -> ClueTable:
    """A hint or a grade asks several questions of one position."""
    return ClueTable(board)
