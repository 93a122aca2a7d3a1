"""The classic board's large positions, solved by the engine and shipped, one of each kind.

A position is only its set of codes, so the table serves with repeats on or off, and however the set was reached.
"""

from functools import cache, lru_cache
from hashlib import blake2b
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Rules
from pegwise.solver.advice.adviser import is_classic
from pegwise.solver.advice.backend import Guesses
from pegwise.solver.advice.plain.views import View, usual_view
from pegwise.solver.space import Codes

TABLE = files("pegwise.solver.advice.plain") / "classic.npz"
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


def total_of(rules: Rules, codes: Codes) -> int | None:
    found = _look_up(rules, codes)
    return min(found[1].values()) if found else None


def best_among(rules: Rules, codes: Codes, guesses: Guesses) -> tuple[int, int] | None:
    """The least total and the first guess that has it, if one of these guesses is a leader."""
    if not (found := _look_up(rules, codes)):
        return None
    view, leaders = found
    seen = zip(guesses.tolist(), view.of(guesses).tolist(), strict=True)
    totals = {guess: leaders[image] for guess, image in seen if image in leaders}
    if not totals:
        return None
    best = min(totals, key=totals.__getitem__)
    return totals[best], best


def key_of(rules: Rules, codes: Codes, view: View) -> int:
    """Where guesses may not repeat a colour, the same set is another problem."""
    digest = blake2b(view.form(codes) + bytes([rules.distinct_guesses]), digest_size=8).digest()
    return int.from_bytes(digest, "little")


def _look_up(rules: Rules, codes: Codes) -> tuple[View, dict[int, int]] | None:
    """The usual view, and the total of each leader as it looks from there."""
    if len(codes) <= SMALL or not is_classic(rules):
        return None
    (view, key), (table, ends) = _view_and_key(rules, codes.tobytes()), shipped()
    index = table.keys.searchsorted(np.uint64(key))
    if index == len(table.keys) or int(table.keys[index]) != key:
        return None
    own = slice(ends[index] - table.counts[index], ends[index])
    return view, dict(zip(table.leaders[own].tolist(), table.totals[own].tolist(), strict=True))


@lru_cache(maxsize=256)
def _view_and_key(rules: Rules, buffer: bytes) -> tuple[View, int]:
    """A review meets each set several times, and every game starts with the same few."""
    codes = np.frombuffer(buffer, np.uint32)
    view = usual_view(rules, codes)
    return view, key_of(rules, codes, view)


@cache
def shipped() -> tuple[Table, NDArray[np.int32]]:
    """With where each position's leaders end."""
    with TABLE.open("rb") as file, np.load(file) as arrays:
        table = Table(**arrays)
    return table, np.cumsum(table.counts, dtype=np.int32)
