"""The codes that still fit a board. Everything outside the solver asks here, and never sees how they are held."""

import math
import random
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from threading import Lock

import numpy as np
from cachetools import LRUCache

from pegwise.game import Board, Clue, Code, Row
from pegwise.solver.evidence import Evidence
from pegwise.solver.packed import (
    CACHE_BYTES,
    Codes,
    Spread,
    chunks,
    clues_for,
    count_by_clue,
    every_code,
    narrow,
    pack_clue,
    sizes_for,
    slots_of,
    unpack,
)

_remembered = LRUCache[Board, Codes](CACHE_BYTES, getsizeof=lambda codes: codes.nbytes + 4096)
_lock = Lock()


@dataclass(frozen=True)
class ColourFacts:
    colour: int
    slots: list[int]
    """For each slot, how many of the codes still possible have this colour there."""
    least: int
    most: int


class Candidates:
    """Recent boards' codes are remembered, so a new row costs one pass. Rows and slots count from 1."""

    def __init__(self, board: Board) -> None:
        self.board, self.rules = board, board.rules

    @cached_property
    def packed(self) -> Codes:
        """For the solver's own use. Lowest first."""
        board, rules = self.board, self.rules
        if not board.rows:
            return every_code(rules.secrets)
        with _lock:
            known, earlier = _remembered.get(board), _remembered.get(board.first(-1))
        if known is None:
            if earlier is None:
                known = narrow(rules, every_code(rules.secrets), dict.fromkeys(board.rows))
            else:
                known = narrow(rules, earlier, board.rows[-1:])
            known.flags.writeable = False
            with _lock:
                _remembered[board] = known
        return known

    @property
    def count(self) -> int:
        return len(self.packed) if self.board.rows else self.rules.size

    @property
    def exist(self) -> bool:
        return self.count > 0

    def lowest(self, limit: int | None = None, offset: int = 0) -> list[Code]:
        slots = slots_of(self.packed[offset:][:limit], self.rules.pegs)
        # Bytes yield plain ints, many times sooner than unpacking each code would.
        return list(zip(*(colours.tobytes() for colours in slots), strict=True))

    def sample(self, count: int, chance: random.Random) -> list[Code]:
        """Draw so many different codes at random, or all of them if there are fewer."""
        picks = chance.sample(range(self.count), min(count, self.count))
        return [unpack(self.packed[pick], self.rules.pegs) for pick in picks]

    def after(self, row: Row) -> "Candidates":
        """Add a row without remembering the result, which suits a caller who tries many."""
        if row in self.board.rows:
            return self
        later = Candidates(Board(self.rules, (*self.board.rows, row)))
        later.packed = narrow(self.rules, self.packed, [row])
        return later

    def split(self, guess: Code) -> dict[Clue, int]:
        """Count the codes that would give each clue, lowest clue first."""
        return count_by_clue(self.rules, self.packed, guess)

    def worst_cases(self) -> list[int]:
        """For every legal guess, lowest first, the most codes that it could leave."""
        worst: list[int] = sizes_for(self.rules, self.packed, every_code(self.rules.guesses)).max(axis=1).tolist()
        return worst

    def certainties(self) -> list[ColourFacts]:
        """Find where each colour can be, and how many of it there can be. Some code must fit."""
        rules = self.rules
        slots = np.zeros((rules.colours + 1, rules.pegs), np.int64)
        least, most = [rules.pegs] * len(slots), [0] * len(slots)
        for chunk in chunks(self.packed):
            spread = Spread(rules, chunk)
            for colour in rules.palette:
                slots[colour] += [np.count_nonzero(slot == colour) for slot in spread.slots]
                least[colour] = min(least[colour], int(spread.held(colour).min()))
                most[colour] = max(most[colour], int(spread.held(colour).max()))
        return [ColourFacts(colour, slots[colour].tolist(), least[colour], most[colour]) for colour in rules.palette]

    def any_has(self, pegs: Mapping[int, int]) -> bool:
        """Whether some code has all these colours, each in its slot."""
        slots, wanted = [slot - 1 for slot in pegs], np.array(list(pegs.values()), np.uint8)[:, None]
        return any((slots_of(chunk, self.rules.pegs)[slots] == wanted).all(0).any() for chunk in chunks(self.packed))

    def clashing_rows(self) -> tuple[int, ...]:
        """Find the fewest rows that cannot all be true. No code must fit."""
        return self._evidence.fewest_rows(self._evidence.everything)

    def rows_ruling_out(self, pegs: Collection[tuple[int, int]]) -> tuple[int, ...]:
        """Find the fewest rows that rule out every one of these pegs. Each is a slot and a colour."""
        unwanted = self._evidence.where(lambda codes: np.any([codes.slots[at - 1] == peg for at, peg in pegs], axis=0))
        return self._evidence.fewest_rows(unwanted)

    def needed_rows(self) -> tuple[Row, ...]:
        """Drop rows, from the last, for as long as the rest leave the same one code."""
        evidence = self._evidence
        kept = evidence.needed_rows(evidence.everything & ~evidence.left_by(evidence.fits, evidence.everything))
        return tuple(self.board.rows[row - 1] for row in kept)

    def other_clues(self) -> Iterator[tuple[int, Clue, int]]:
        """Yield each row and clue for it with which some codes would fit, and how many. No code must fit."""
        rules, codes = self.rules, self._evidence.near_misses()
        failed = np.zeros(len(codes), np.int16)
        for row, (guess, clue) in enumerate(self.board.rows, 1):
            fails = clues_for(rules, codes, guess) != pack_clue(clue, rules.pegs)
            kept = ~fails | (failed == 0)
            codes, failed = codes[kept], np.where(fails, row, failed)[kept]
        for row in sorted(set(failed.tolist()) - {0}):
            for clue, count in count_by_clue(rules, codes[failed == row], self.board.rows[row - 1].guess).items():
                yield row, clue, count

    @cached_property
    def _evidence(self) -> Evidence:
        return Evidence(self.board)


def remaining(board: Board) -> int:
    """How many codes are still possible."""
    return Candidates(board).count


def possible_codes(board: Board, limit: int | None = None, offset: int = 0) -> list[Code]:
    """The codes still possible, lowest first."""
    return Candidates(board).lowest(limit, offset)


def bits(before: int, after: int) -> float:
    """The information in a clue: one bit halves the field."""
    return math.log2(before / after) if after else 0.0
