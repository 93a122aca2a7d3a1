"""Many guesses against many codes at once.

Clues are numbered as in the engine: by key pegs in all and then by blacks, so the win is the last.
"""

import numpy as np

from pegwise.game import Rules
from pegwise.solver.advice.backend import Guesses, Sizes
from pegwise.solver.space import Bytes, Codes, clue_count, slots_of

# Counting takes up to eight bytes for each pair of a guess and a code.
PAIRS_AT_ONCE = 1 << 17


def packed(slots: Bytes) -> Codes:
    """The reverse of `slots_of`."""
    codes: Codes = np.zeros(slots.shape[1], np.uint32)
    for colours in slots:
        codes = codes << 4 | colours
    return codes


def clue_table(rules: Rules, codes: Codes, guesses: Codes | Guesses) -> Bytes:
    """A row for each code, and a column for each guess."""
    hidden, asked = slots_of(codes, rules.pegs), slots_of(guesses.astype(np.uint32), rules.pegs)
    blacks, totals = np.zeros((2, len(codes), len(guesses)), np.uint8)
    for slot in range(rules.pegs):
        blacks += (hidden[slot, :, None] == asked[slot]).view(np.uint8)
    if rules.exact_clues:
        return blacks + np.uint8(clue_count(rules.pegs - 1))
    for colour in rules.palette:
        held, played = ((slots == colour).sum(axis=0, dtype=np.uint8) for slots in (hidden, asked))
        if rules.per_slot:
            held[held > 0] = rules.pegs
        # NumPy has vector code for the minimum of two whole arrays, but not for a column against a row.
        totals += np.minimum(np.repeat(held, len(guesses)).reshape(totals.shape), played)
    clues: Bytes = (totals * (totals + 1) >> 1) + blacks
    return clues


def sizes_in(clues: Bytes, pegs: int) -> Sizes:
    """Each guess's parts, from some rows of a table of clues."""
    kinds, guesses = clue_count(pegs), clues.shape[1]
    sizes = np.zeros(guesses * kinds, np.int32)
    starts, step = np.arange(0, len(sizes), kinds), max(kinds, PAIRS_AT_ONCE // guesses)
    for row in range(0, len(clues), step):
        sizes += np.bincount((clues[row : row + step] + starts).ravel(), minlength=len(sizes))
    return sizes.reshape(guesses, kinds)


def part_sizes(rules: Rules, codes: Codes, guesses: Codes | Guesses) -> Sizes:
    """The same with no table kept, so that it takes little memory."""
    step = max(1, PAIRS_AT_ONCE // max(len(codes), clue_count(rules.pegs)))
    batches = (guesses[start : start + step] for start in range(0, len(guesses), step))
    return np.concatenate([sizes_in(clue_table(rules, codes, batch), rules.pegs) for batch in batches])
