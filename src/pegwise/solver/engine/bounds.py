"""Lower bounds on the total number of guesses that a set of secrets needs. docs/solver.md proves each one.

A set's reach is the most that any guess scores on it: one for each part, and one more if it can win.
"""

from pegwise.solver.engine.compiling import inlined

IMPOSSIBLE = 1 << 30
"""The total of a set that cannot be solved in the rows left."""


@inlined
def found_within(rows: int, reach: int, outcomes: int) -> int:
    """At most so many secrets of a set, or of any subset, can be found within this many guesses."""
    found = min(rows, 1)
    for _ in range(rows - 1):
        if found < IMPOSSIBLE:
            found = min(reach * found, 1 + (outcomes - 1) * found)
    return found


@inlined
def at_least(size: int, reach: int, outcomes: int, rows_left: int) -> int:
    total, rows, found = max(2 * size - 1, 3 * size - reach), 2, min(reach, outcomes)
    if rows_left < 2 and size > rows_left:
        return IMPOSSIBLE
    while found < size:
        rows, found = rows + 1, min(reach * found, 1 + (outcomes - 1) * found)
        total += max(0, size - found)
    return total if rows <= max(2, rows_left) else IMPOSSIBLE
