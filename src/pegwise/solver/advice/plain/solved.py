"""The classic board's large positions, solved by the engine and shipped, one of each kind.

A position is only its set of codes, so the table serves with repeats on or off, and however the set was reached.
"""

from functools import cache
from hashlib import blake2b
from importlib.resources import files
from itertools import permutations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Rules
from pegwise.solver.advice.backend import Guesses
from pegwise.solver.advice.plain.clues import packed
from pegwise.solver.space import Bytes, Codes, slots_of

TABLE = files("pegwise.solver.advice.plain") / "classic.npz"
PEGS, COLOURS = 4, 6
SMALL = 40
"""No set of up to this many codes is in the table."""


class Table(NamedTuple):
    """A position's leaders are its best few guesses, and every guess that does as well as the last of them."""

    keys: NDArray[np.uint64]
    """Lowest first."""
    counts: NDArray[np.uint16]
    """How many leaders each position has. They lie one position after another, best first."""
    leaders: NDArray[np.uint16]
    totals: NDArray[np.uint16]


class View(NamedTuple):
    """An order of the slots and new names for the colours."""

    order: tuple[int, ...]
    names: Bytes

    def of(self, codes: Codes | Guesses) -> NDArray[np.uint16]:
        return packed(self.names[slots_of(codes.astype(np.uint32), PEGS)[list(self.order)]]).astype(np.uint16)


def is_classic(rules: Rules) -> bool:
    """Whether the table serves these rules."""
    return (rules.pegs, len(rules.palette)) == (PEGS, COLOURS) and not (rules.per_slot or rules.exact_clues)


def total_of(rules: Rules, codes: Codes) -> int | None:
    found = _look_up(rules, codes)
    return min(found[1].values()) if found else None


def best_among(rules: Rules, codes: Codes, guesses: Guesses) -> tuple[int, int] | None:
    """The least total and the first guess that has it, if one of these guesses is a leader."""
    if not (found := _look_up(rules, codes)):
        return None
    view, leaders = found
    seen = zip(guesses.tolist(), view.of(guesses).tolist(), strict=True)
    return min(((leaders[image], guess) for guess, image in seen if image in leaders), key=_total, default=None)


def _total(leader: tuple[int, int]) -> int:
    return leader[0]


def usual_view(rules: Rules, codes: Codes) -> tuple[int, View]:
    """The set's key, and the view that gives it. Sets that share a key are alike but for slots and names.

    Colours are named in order of how often each slot holds them. Of the orders of slots, the lowest result is taken.
    """
    held = [np.bincount(colours, minlength=16).tolist() for colours in slots_of(codes, PEGS)]
    profiles = {
        order: sorted((tuple(held[slot][colour] for slot in order), colour) for colour in rules.palette)
        for order in permutations(range(PEGS))
    }
    shapes = {order: [counts for counts, _ in profile] for order, profile in profiles.items()}
    lowest, views = min(shapes.values()), {}
    for order, profile in profiles.items():
        if shapes[order] == lowest:
            view = View(order, np.zeros(16, np.uint8))
            view.names[[colour for _, colour in profile]] = range(COLOURS)
            views[np.sort(view.of(codes)).astype("<u2").tobytes()] = view
    form = min(views)
    digest = blake2b(form + bytes([rules.distinct_guesses]), digest_size=8).digest()
    return int.from_bytes(digest, "little"), views[form]


def _look_up(rules: Rules, codes: Codes) -> tuple[View, dict[int, int]] | None:
    """The usual view, and the total of each leader as it looks from there."""
    if len(codes) <= SMALL or not is_classic(rules):
        return None
    (key, view), (table, ends) = usual_view(rules, codes), shipped()
    index = table.keys.searchsorted(np.uint64(key))
    if index == len(table.keys) or int(table.keys[index]) != key:
        return None
    own = slice(ends[index] - table.counts[index], ends[index])
    return view, dict(zip(table.leaders[own].tolist(), table.totals[own].tolist(), strict=True))


@cache
def shipped() -> tuple[Table, NDArray[np.int32]]:
    """With where each position's leaders end."""
    with TABLE.open("rb") as file, np.load(file) as arrays:
        table = Table(**arrays)
    return table, np.cumsum(table.counts, dtype=np.int32)
