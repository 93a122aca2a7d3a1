"""Going from one row of a whole strategy to the next."""

import numpy as np

from pegwise.solver.engine.ranking import clues_for_each
from pegwise.solver.engine.tables import Secrets, Words


def divide(secrets: Secrets, members: Words, sizes: Words, guesses: Words) -> tuple[Words, Words]:
    """The next row's members, and where each set starts. Sets are parted by clue, and solved secrets drop out."""
    clues = np.empty(len(members), np.int64)
    clues_for_each(secrets, members, guesses, clues)
    unsolved = np.flatnonzero(secrets.codes[members] != guesses)
    # Sorting stably by clue alone is enough: within a clue, the sets stay apart and in order.
    order = unsolved[np.argsort(clues[unsolved].astype(np.uint8), kind="stable")]
    parts = (np.repeat(np.arange(len(sizes)), sizes) * 64 + clues)[order]
    return members[order], np.flatnonzero(np.diff(parts, prepend=-1))
