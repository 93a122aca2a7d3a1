"""Many codes at once, as NumPy arrays: listing them and scoring them.

A packed code holds four bits for each slot, first slot highest, so numeric order is the codes' own order.
"""

from collections.abc import Iterable, Iterator
from threading import Lock

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from pegwise.game import Clue, Code, Row, Rules
from pegwise.game.space import CodeSpace

Codes = NDArray[np.uint32]
Bytes = NDArray[np.uint8]
Sizes = NDArray[np.int32]
"""How many codes give each clue: a row for each guess, and a column for each clue, the win last."""

# Small enough for the processor's cache, large enough to hide NumPy's cost per call.
CHUNK = 1 << 16
PAIRS_AT_ONCE = 1 << 17
CACHE_BYTES = 96 << 20


def pack(code: Code) -> int:
    packed = 0
    for colour in code:
        packed = packed << 4 | colour
    return packed


def unpack(packed: int | np.integer, pegs: int) -> Code:
    return tuple(int(packed) >> shift & 15 for shift in range(4 * pegs - 4, -4, -4))


def slots_of(codes: Codes, pegs: int) -> Bytes:
    """Unpack the codes into one row of colours for each slot."""
    slots = np.empty((pegs, len(codes)), np.uint8)
    for slot in range(pegs):
        np.right_shift(codes, 4 * (pegs - 1 - slot), out=slots[slot], casting="unsafe")
    slots &= 15
    return slots


def from_slots(slots: Bytes) -> Codes:
    codes: Codes = np.zeros(slots.shape[1], np.uint32)
    for colours in slots:
        codes = codes << 4 | colours
    return codes


def chunks(codes: Codes) -> Iterator[Codes]:
    return (codes[start : start + CHUNK] for start in range(0, len(codes), CHUNK))


@cached(LRUCache[object, Codes](CACHE_BYTES, getsizeof=lambda codes: codes.nbytes), lock=Lock())
def every_code(space: CodeSpace) -> Codes:
    """Lowest first."""
    codes: Codes = np.zeros(1, np.uint32)
    used: NDArray[np.uint16] = np.zeros(1, np.uint16)
    for slot, allowed in enumerate(space.slots):
        colours = np.array(allowed, np.uint32)
        codes = ((codes << 4)[:, None] | colours).astype(np.uint32, copy=False).ravel()
        if not space.repeats:
            marks = (1 << colours).astype(np.uint16)
            fresh = (used[:, None] & marks).ravel() == 0
            codes = codes.compress(fresh)
            if slot < space.pegs - 1:
                used = (used[:, None] | marks).ravel().compress(fresh)
    codes.flags.writeable = False
    return codes


def colours_in(rules: Rules, codes: Codes) -> set[int]:
    found: set[int] = set()
    for chunk in chunks(codes):
        found.update(np.flatnonzero(np.bincount(slots_of(chunk, rules.pegs).ravel())).tolist())
        if len(found) == len(rules.palette):
            break
    return found


# One guess against many codes. A packed clue is `black × (pegs + 1) + white`.


def pack_clue(clue: Clue, pegs: int) -> int:
    """Clues with too many key pegs all become one that no guess earns."""
    return clue.black * (pegs + 1) + clue.white if sum(clue) <= pegs else 255


def unpack_clue(packed: int | np.integer, pegs: int) -> Clue:
    return Clue(*divmod(int(packed), pegs + 1))


class Spread:
    """A chunk of codes, laid out once to be scored against several guesses."""

    def __init__(self, rules: Rules, codes: Codes) -> None:
        self.rules, self.slots = rules, slots_of(codes, rules.pegs)
        self._held: dict[int, Bytes] = {}

    def held(self, colour: int) -> Bytes:
        """How many pegs of this colour each code has."""
        if colour not in self._held:
            self._held[colour] = _count(self.slots == colour)
        return self._held[colour]

    def clues(self, guess: Code) -> Bytes:
        scoring = self.rules.scoring
        blacks = _count(self.slots == np.array(guess, np.uint8)[:, None])
        clues = blacks * np.uint8(self.rules.pegs)
        if not scoring.has_whites:
            return clues + blacks
        for colour in set(guess):
            for nth in range(guess.count(colour)):
                clues += (self.held(colour) > (nth if scoring.matches_once else 0)).view(np.uint8)
        return clues


def _count(flags: NDArray[np.bool_]) -> Bytes:
    total: Bytes = np.add.reduce(flags.view(np.uint8), axis=0, dtype=np.uint8)
    return total


def clues_for(rules: Rules, codes: Codes, guess: Code) -> Bytes:
    """The packed clue that the guess earns against each code."""
    return np.concatenate([np.empty(0, np.uint8), *(Spread(rules, chunk).clues(guess) for chunk in chunks(codes))])


def narrow(rules: Rules, codes: Codes, rows: Iterable[Row]) -> Codes:
    """Keep the codes that fit these rows."""
    for guess, clue in rows:
        if len(codes):
            wanted = pack_clue(clue, rules.pegs)
            codes = np.concatenate([part.compress(clues_for(rules, part, guess) == wanted) for part in chunks(codes)])
    return codes


def count_by_clue(rules: Rules, codes: Codes, guess: Code) -> dict[Clue, int]:
    """Lowest clue first."""
    sizes = np.zeros((rules.pegs + 1) ** 2, np.int64)
    for chunk in chunks(codes):
        sizes += np.bincount(clues_for(rules, chunk, guess), minlength=len(sizes))
    return {unpack_clue(clue, rules.pegs): int(sizes[clue]) for clue in np.flatnonzero(sizes)}


# Many guesses against many codes. Clues are numbered as in the engine: by key pegs in all, and then by blacks.


def clue_count(pegs: int) -> int:
    """The ways to have at most so many key pegs. The engine compiles this too."""
    return (pegs + 1) * (pegs + 2) // 2


def clue_table(rules: Rules, codes: Codes, guesses: Codes) -> Bytes:
    """A row for each code, and a column for each guess."""
    hidden, asked = slots_of(codes, rules.pegs), slots_of(guesses, rules.pegs)
    blacks, totals = np.zeros((2, len(codes), len(guesses)), np.uint8)
    for slot in range(rules.pegs):
        blacks += (hidden[slot, :, None] == asked[slot]).view(np.uint8)
    if not rules.scoring.has_whites:
        return blacks + np.uint8(clue_count(rules.pegs - 1))
    for colour in rules.palette:
        held, played = _count(hidden == colour), _count(asked == colour)
        if not rules.scoring.matches_once:
            held[held > 0] = rules.pegs
        # NumPy has vector code for the minimum of two whole arrays, but not for a column against a row.
        totals += np.minimum(np.repeat(held, len(guesses)).reshape(totals.shape), played)
    clues: Bytes = (totals * (totals + 1) >> 1) + blacks
    return clues


def sizes_in(clues: Bytes, pegs: int) -> Sizes:
    """Count each guess's parts in some rows of a table of clues."""
    kinds, guesses = clue_count(pegs), clues.shape[1]
    sizes = np.zeros(guesses * kinds, np.int32)
    starts, step = np.arange(0, len(sizes), kinds), max(kinds, PAIRS_AT_ONCE // guesses)
    for row in range(0, len(clues), step):
        sizes += np.bincount((clues[row : row + step] + starts).ravel(), minlength=len(sizes))
    return sizes.reshape(guesses, kinds)


def sizes_for(rules: Rules, codes: Codes, guesses: Codes) -> Sizes:
    """Count each guess's parts without keeping the table, so that it takes little memory."""
    step = max(1, PAIRS_AT_ONCE // max(len(codes), clue_count(rules.pegs)))
    batches = (guesses[start : start + step] for start in range(0, len(guesses), step))
    return np.concatenate([sizes_in(clue_table(rules, codes, batch), rules.pegs) for batch in batches])
