"""Which rows rule out which codes, and so the fewest rows that prove something.

A set of codes is an integer, with a bit for each secret that the rules allow. Rows count from 1.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce
from operator import and_

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Board, Row
from pegwise.solver.packed import Codes, Spread, chunks, every_code, narrow, pack_clue

MOST_BITS = 20 << 24
"""Rows × secrets. Past this, only the rows that narrowed the field are weighed."""
MOST_STEPS = 20_000


class Evidence:
    def __init__(self, board: Board) -> None:
        self.rules, self.secrets = board.rules, every_code(board.rules.secrets)
        self.everything = (1 << len(self.secrets)) - 1
        rows = board.distinct_rows()
        if len(rows) * len(self.secrets) > MOST_BITS:
            rows = dict(self._narrowing(rows))
        packed: dict[int, list[bytes]] = {number: [] for number in rows}
        for chunk in chunks(self.secrets):
            spread = Spread(self.rules, chunk)
            for number, (guess, clue) in rows.items():
                packed[number].append(_packed(spread.clues(guess) == pack_clue(clue, self.rules.pegs)))
        self.fits = {number: int.from_bytes(b"".join(packed.pop(number)), "little") for number in rows}

    def _narrowing(self, rows: dict[int, Row]) -> Iterator[tuple[int, Row]]:
        codes = self.secrets
        for number, row in rows.items():
            before, codes = len(codes), narrow(self.rules, codes, [row])
            if len(codes) < before:
                yield number, row

    def where(self, test: Callable[[Spread], NDArray[np.bool_]]) -> int:
        flags = (_packed(test(Spread(self.rules, chunk))) for chunk in chunks(self.secrets))
        return int.from_bytes(b"".join(flags), "little")

    def codes(self, members: int) -> Codes:
        flags = np.frombuffer(members.to_bytes((len(self.secrets) + 7) // 8, "little"), np.uint8)
        return self.secrets[np.unpackbits(flags, count=len(self.secrets), bitorder="little").view(np.bool_)]

    def near_misses(self) -> Codes:
        """The codes that at most one of the weighed rows rules out."""
        miss_none, miss_one_at_most = self.everything, self.everything
        for fits in self.fits.values():
            miss_one_at_most = (miss_one_at_most & fits) | miss_none
            miss_none &= fits
        return self.codes(miss_one_at_most)

    def needed_rows(self, unwanted: int) -> list[int]:
        """Drop rows, from the last, for as long as the rest rule out all these codes."""
        rows = list(self.fits)
        for row in reversed(self.fits):
            if not self.left_by([other for other in rows if other != row], unwanted):
                rows.remove(row)
        return rows

    def fewest_rows(self, unwanted: int) -> tuple[int, ...]:
        """The fewest rows that rule out all these codes. If the steps run out, rows of which none can be spared.

        Each code that escapes a try becomes a witness: one of the rows that it fails must be in the answer.
        """
        rows = self.needed_rows(unwanted)
        witnesses: list[frozenset[int]] = []
        steps = iter(range(MOST_STEPS))
        for size in range(1, len(rows)):
            while (tried := _hitting_set(witnesses, size, frozenset(), steps)) is not None:
                left = self.left_by(tried, unwanted)
                if not left:
                    return tuple(sorted(tried))
                witness = 1 << (left.bit_length() - 1)
                witnesses.append(frozenset(row for row, fits in self.fits.items() if not fits & witness))
                witnesses.sort(key=len)
        return tuple(rows)

    def left_by(self, rows: Iterable[int], codes: int) -> int:
        """Those of the codes that fit all these rows."""
        return reduce(and_, (self.fits[row] for row in rows), codes)


def _packed(flags: NDArray[np.bool_]) -> bytes:
    return np.packbits(flags, bitorder="little").tobytes()


def _hitting_set(
    sets: list[frozenset[int]], size: int, barred: frozenset[int], steps: Iterator[int]
) -> set[int] | None:
    """At most `size` rows, with one from each set. None if there are none, or the steps run out."""
    if not sets:
        return set()
    if size == 0:
        return None
    for row in sorted(sets[0] - barred):
        if next(steps, None) is None:
            break
        if (rest := _hitting_set([other for other in sets if row not in other], size - 1, barred, steps)) is not None:
            return rest | {row}
        barred |= {row}
    return None
