"""Shorter lists of guesses, for positions in which the higher colours have not been played.

Those colours are all alike, so only the guesses that bring them in lowest first need be scanned. There is a rung of
such guesses for each highest colour played.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Rules
from pegwise.solver.engine.compiling import inlined
from pegwise.solver.engine.intrinsics import LANES, Pointer
from pegwise.solver.engine.tables import Guesses, Words, colour_at, lay_out_guesses
from pegwise.solver.packed import Codes, slots_of


class Ladder(NamedTuple):
    guesses: Guesses
    """The rungs, one after another. Each starts a block."""
    starts: Words
    ends: Words


def lay_out_ladder(rules: Rules, codes: Codes, colours: tuple[int, ...]) -> Ladder:
    lowest_rung = _lowest_rungs(rules, codes, colours)
    rungs: list[Codes] = []
    starts, ends = np.zeros((2, rules.colours + 1), np.int64)
    for highest in range(rules.colours + 1):
        own = codes[lowest_rung <= highest]
        if highest and len(own) == ends[highest - 1] - starts[highest - 1]:
            starts[highest] = starts[highest - 1]
        else:
            starts[highest] = sum(map(len, rungs))
            rungs.append(np.pad(own, (0, -len(own) % LANES), "edge"))
        ends[highest] = starts[highest] + len(own)
    return Ladder(lay_out_guesses(rules, np.concatenate(rungs)), starts, ends)


def _lowest_rungs(rules: Rules, codes: Codes, colours: tuple[int, ...]) -> NDArray[np.int16]:
    """A guess that brings a colour in before the one below it is needed only once that one has been played."""
    below = np.zeros(rules.colours + 1, np.int16)
    below[list(colours[1:])] = colours[:-1]
    lowest, seen = np.zeros((2, len(codes)), np.int16)
    for slot in slots_of(codes, rules.pegs):
        lowest = np.maximum(lowest, np.where(seen >> below[slot] & 1, 0, below[slot]))
        seen |= np.int16(1) << slot
    return lowest


@inlined
def rung_for(ladder: Ladder, played: Pointer, rows: int, pegs: int) -> Guesses:
    highest = 0
    for row in range(rows):
        for slot in range(pegs):
            highest = max(highest, colour_at(played[row], slot, pegs))
    start, (codes, planes, stride) = ladder.starts[highest], ladder.guesses
    return Guesses(codes[start : ladder.ends[highest]], planes[start // LANES * stride :], stride)
