"""A position laid out for searching, with what has been proved about its sets."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Board
from pegwise.solver.advice.adviser import is_classic
from pegwise.solver.advice.backend import MOST_WORK, Guesses, Members, Sizes
from pegwise.solver.advice.openers import openers_of
from pegwise.solver.advice.plain.clues import clue_table, part_sizes, sizes_in
from pegwise.solver.advice.plain.guesses import count_guesses, every_guess, some_guesses
from pegwise.solver.advice.plain.symmetry import lowest_of_each_kind
from pegwise.solver.space import Bytes, candidates, clue_count, pack

MOST_PAIRS = 1 << 21
"""In a table of guesses by codes, or by clues. Each takes up to a dozen bytes."""
FEWEST_SAMPLED, SAMPLED_PAIRS = 2048, 1 << 17
Set = tuple[int, ...]
"""Members, lowest first, in a form that can be a key."""


class Known(NamedTuple):
    total: int
    """A lower bound, or the total itself once that is settled."""
    settled: bool
    reach: int


def has_room_for_every_guess(board: Board) -> bool:
    codes = candidates(board)
    most = MOST_PAIRS // max(len(codes), clue_count(board.rules.pegs))
    return most >= len(codes) and count_guesses(board.rules, codes) <= most


def sample_size(codes: int) -> int:
    """How many guesses stand in for all of them, where there is no room."""
    return max(FEWEST_SAMPLED, SAMPLED_PAIRS // (codes + 4))


class Position:
    """Its tables are made when they are first needed. It is also the plain `Splitter`."""

    def __init__(self, board: Board) -> None:
        self.rules, self.codes = board.rules, candidates(board)
        self.played = [pack(row.guess) for row in board.rows]
        self.sampled = not (has_room_for_every_guess(board) or openers_of(board))
        if self.sampled:
            # The codes themselves are always there: only they can win.
            others = some_guesses(self.rules, self.codes, sample_size(len(self.codes)))
            self.guesses = np.array(sorted({*self.codes.tolist(), *others.tolist()}), np.uint32)
        else:
            self.guesses = every_guess(self.rules, self.codes)
        self.guess_count, self.win = len(self.guesses), clue_count(self.rules.pegs) - 1
        # On the classic board it must get as far as the engine. Elsewhere that would take too long.
        self.work_allowed = MOST_WORK if is_classic(self.rules) else MOST_WORK // 8
        self.proved: dict[Set, Known] = {}

    @cached_property
    def kinds(self) -> tuple[Guesses, Sizes]:
        """One guess of each kind, lowest first, and the sizes of their parts. A sample is kept whole."""
        guesses = self.guesses
        if not self.sampled:
            guesses = guesses[lowest_of_each_kind(self.rules, self.codes, self.played, guesses)]
        return guesses.astype(np.int64), part_sizes(self.rules, self.codes, guesses)

    @cached_property
    def table(self) -> Bytes:
        return clue_table(self.rules, self.codes, self.guesses)

    @cached_property
    def _marks(self) -> NDArray[np.unsignedinteger]:
        """The table with a bit for each clue, and two for the win."""
        marks: NDArray[np.unsignedinteger] = np.left_shift(1, self.table, dtype=np.min_scalar_type(2 << self.win))
        marks[self.table == self.win] = 3 << self.win
        return marks

    def scores(self, members: Set | Members) -> Bytes:
        """For each guess, one for each part and one more if it can win."""
        scores: Bytes = np.bitwise_count(self._clues_seen(members))
        return scores

    def _clues_seen(self, members: Set | Members) -> NDArray[np.unsignedinteger]:
        seen: NDArray[np.unsignedinteger] = np.bitwise_or.reduce(self._marks.take(members, axis=0))
        return seen

    def clues(self, members: Members, guess: int) -> Bytes:
        column = int(self.guesses.searchsorted(np.uint32(guess)))
        if column < self.guess_count and self.guesses[column] == guess:
            return self.table[:, column].take(members)
        return clue_table(self.rules, self.codes[members], np.array([guess], np.int64))[:, 0]

    def most_parts(self, members: Members) -> int:
        seen = self._clues_seen(members)
        can_win = seen >> (self.win + 1)
        parts = np.bitwise_count(seen) - can_win
        return int(self.guesses[np.argmax(2 * parts + can_win)])

    def splits(self, members: Members, played: list[int]) -> tuple[Guesses, Sizes]:
        kept = lowest_of_each_kind(self.rules, self.codes[members], played, self.guesses)
        # The engine keeps every guess where few would go. Work is counted in guesses, so the two must agree.
        if 2 * len(kept) > self.guess_count + len(members):
            kept = np.arange(self.guess_count)
        return self.guesses[kept].astype(np.int64), sizes_in(self.table[members].take(kept, axis=1), self.rules.pegs)


@lru_cache(maxsize=1)
def position_of(board: Board) -> Position:
    """A hint or a grade asks several questions of one position."""
    return Position(board)
