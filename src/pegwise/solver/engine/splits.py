"""The kernel: how a set of secrets is split by a whole block of guesses at once."""

import numpy as np
from numpy.typing import NDArray

from pegwise.solver import packed
from pegwise.solver.engine.compiling import compiled, entry, inlined
from pegwise.solver.engine.counters import add_two, bit_length, ripple
from pegwise.solver.engine.intrinsics import (
    LANES,
    WORDS,
    Pointer,
    add_where,
    as_words,
    every_lane,
    load,
    local_lanes,
    pointer,
)
from pegwise.solver.engine.tables import MAX_CLUES, Guesses, Secrets, Words, clue_count, clue_of, tally

COUNTER_LANES = MAX_CLUES * 25
"""Room to count 2**24 secrets for each clue."""
BATCH = 8
SUMS = 9
"""A sum of planes is from 0 to 8."""
_BATCH_SUMS = BATCH * SUMS


@inlined
def add_planes(block: Pointer, picks: Pointer, count: int, pegs: int, exactly: Pointer) -> None:
    """Leave in `exactly[k]` the guesses that are in exactly k of the picked planes."""
    at_least = local_lanes(SUMS)
    at_least[0] = every_lane(1)
    for k in range(pegs):
        at_least[k + 1] = every_lane(0)
    for pick in range(count):
        plane = load(block, picks[pick])
        for step in range(pegs):
            at_least[pegs - step] |= at_least[pegs - step - 1] & plane
    for k in range(pegs):
        exactly[k] = at_least[k] & ~at_least[k + 1]
    exactly[pegs] = at_least[pegs]


@inlined
def _count(
    pegs: int, width: int, block: Pointer, picks: Pointer, members: Pointer, size: int, counts: Pointer, levels: int
) -> None:
    blacks, totals = local_lanes(_BATCH_SUMS), local_lanes(_BATCH_SUMS)
    for level in range(clue_count(pegs) * levels):
        counts[level] = every_lane(0)
    for start in range(0, size, BATCH):
        for at in range(BATCH):
            if start + at < size:
                own = pointer(picks, members[start + at] * width)
                add_planes(block, own, pegs, pegs, pointer(blacks, at * SUMS))
                add_planes(block, pointer(own, pegs), width - pegs, pegs, pointer(totals, at * SUMS))
            else:
                for k in range(pegs + 1):
                    blacks[at * SUMS + k], totals[at * SUMS + k] = every_lane(0), every_lane(0)
        counter = counts
        for total in range(pegs + 1):
            t = pointer(totals, total)
            t0, t1, t2, t3 = t[0], t[SUMS], t[2 * SUMS], t[3 * SUMS]
            t4, t5, t6, t7 = t[4 * SUMS], t[5 * SUMS], t[6 * SUMS], t[7 * SUMS]
            for black in range(total + 1):
                # A tree of carry-save adders takes eight secrets for seven additions.
                b = pointer(blacks, black)
                b0, b1, b2, b3 = b[0] & t0, b[SUMS] & t1, b[2 * SUMS] & t2, b[3 * SUMS] & t3
                b4, b5, b6, b7 = b[4 * SUMS] & t4, b[5 * SUMS] & t5, b[6 * SUMS] & t6, b[7 * SUMS] & t7
                first = add_two(counter, 1, add_two(counter, 0, b0, b1), add_two(counter, 0, b2, b3))
                second = add_two(counter, 1, add_two(counter, 0, b4, b5), add_two(counter, 0, b6, b7))
                ripple(counter, 3, levels, add_two(counter, 2, first, second))
                counter = pointer(counter, levels)


@compiled
def count_block(
    guesses: Guesses, start: int, secrets: Secrets, members: Pointer, size: int, counts: Pointer, levels: int
) -> None:
    """Fill one counter of `levels` (3 or more) for each clue, with how many members give that clue."""
    block, picks = pointer(guesses.planes, start // LANES * guesses.stride), pointer(secrets.picks, 0)
    pegs, width = secrets.pegs, secrets.picks.shape[1]
    if pegs == 4 and width == 8:
        _count(4, 8, block, picks, members, size, counts, levels)
    elif pegs == 5 and width == 10:
        _count(5, 10, block, picks, members, size, counts, levels)
    elif pegs == 6 and width == 12:
        _count(6, 12, block, picks, members, size, counts, levels)
    else:
        _count(pegs, width, block, picks, members, size, counts, levels)


@entry
def _fill_sizes(guesses: Guesses, secrets: Secrets, members: Words, sizes: NDArray[np.int32]) -> None:
    counts, levels = local_lanes(COUNTER_LANES), max(3, bit_length(len(members)))
    for start in range(0, len(guesses.codes), LANES):
        count_block(guesses, start, secrets, pointer(members, 0), len(members), counts, levels)
        for clue in range(len(sizes)):
            for word in range(WORDS):
                for level in range(levels):
                    bits = as_words(counts)[(clue * levels + level) * WORDS + word]
                    add_where(pointer(sizes, clue * sizes.shape[1] + start + 64 * word), bits, 1 << level)


def part_sizes(guesses: Guesses, secrets: Secrets, members: Words) -> NDArray[np.int32]:
    """A row for each guess and a column for each clue, the win last."""
    clues, count = packed.clue_count(secrets.pegs), len(guesses.codes)
    sizes = np.zeros((clues, count + -count % LANES), np.int32)
    _fill_sizes(guesses, secrets, members, sizes)
    return np.ascontiguousarray(sizes.T[:count])


@entry
def clues_for_each(secrets: Secrets, members: Words, guesses: Words, clues: Words) -> None:
    """The clue of each member against its own guess."""
    for at in range(len(members)):
        low, high = tally(guesses[at], secrets.pegs, 0)
        clues[at] = clue_of(secrets, members[at], guesses[at], low, high)


def divide(secrets: Secrets, members: Words, sizes: Words, guesses: Words) -> tuple[Words, Words]:
    """The next row's members, and where each set starts. Sets are parted by clue, and solved secrets drop out."""
    clues = np.empty(len(members), np.int64)
    clues_for_each(secrets, members, guesses, clues)
    unsolved = np.flatnonzero(secrets.codes[members] != guesses)
    # Sorting stably by clue alone is enough: within a clue, the sets stay apart and in order.
    order = unsolved[np.argsort(clues[unsolved].astype(np.uint8), kind="stable")]
    parts = (np.repeat(np.arange(len(sizes)), sizes) * 64 + clues)[order]
    return members[order], np.flatnonzero(np.diff(parts, prepend=-1))
