"""How many of the codes a guess finds in the rows that are left."""

import numpy as np

from pegwise.game import Code
from pegwise.solver.advice.clue_table import ClueTable, Members, is_always_proved
from pegwise.solver.advice.symmetry import lowest_of_each_kind
from pegwise.solver.packed import Packed, pack, sizes_in, unpack

# Work is counted in pairs of a guess and a secret. A call from Python costs as much as many of those.
WORK_OF_A_CALL = 60_000
MOST_WORK, MOST_WORK_FOR_A_PROOF = 50_000_000, 400_000_000


class Lookahead:
    """For a complete table, and at least two rows. Once the work runs out, a count is only a lower bound."""

    def __init__(self, table: ClueTable, rows: int) -> None:
        self.table, self.rows, self.finished = table, rows, True
        self.work_left = MOST_WORK_FOR_A_PROOF if is_always_proved(table.rules) else MOST_WORK
        self._known: dict[tuple[Members, int], int] = {}

    def wins(self, guess: Code) -> int:
        return self._wins(self.table.everyone, self.rows, self.table.played, pack(guess))

    def leaders(self, count: int) -> dict[Code, int]:
        """Find the wins of the best so many guesses and of all that tie with them, with one guess of each kind."""
        table, best = self.table, [0] * count
        found: dict[Packed, int] = {}
        for guess, bound in self._by_promise(table.everyone, self.rows, table.played):
            if bound < best[0] or (found and self._out_of_work()):
                break
            found[guess] = bound if self.rows == 2 else self._wins(table.everyone, self.rows, table.played, guess)
            best = sorted([*best, found[guess]])[1:]
        return {unpack(guess, table.rules.pegs): wins for guess, wins in found.items() if wins >= best[0]}

    def _wins(self, members: Members, rows: int, played: list[Packed], guess: Packed) -> int:
        # With two rows, each part yields one win.
        if rows == 2:
            return len(set(self.table.clues_for(members, guess)))
        parts = self.table.parts(members, guess)
        return sum(self._most_wins(parts[clue], rows - 1, [*played, guess]) for clue in sorted(parts))

    def _most_wins(self, members: Members, rows: int, played: list[Packed]) -> int:
        if len(members) <= rows:
            return len(members)
        if (members, rows) not in self._known:
            self._known[members, rows] = self._search(members, rows, played)
        return self._known[members, rows]

    def _search(self, members: Members, rows: int, played: list[Packed]) -> int:
        self.work_left -= WORK_OF_A_CALL + len(members) * len(self.table.guesses)
        most = self._wins(members, rows, played, self.table.most_parts(members))
        if rows == 2 or most == len(members) or self._out_of_work():
            return most
        for guess, bound in self._by_promise(members, rows, played):
            if bound <= most or self._out_of_work():
                break
            self.work_left -= WORK_OF_A_CALL
            most = max(most, self._wins(members, rows, played, guess))
        return most

    def _by_promise(self, members: Members, rows: int, played: list[Packed]) -> list[tuple[Packed, int]]:
        """List each kind of guess with the most that it could win, highest first, and then the most even split."""
        table = self.table
        kept = lowest_of_each_kind(table.rules, table.codes.take(members), played, table.guesses)
        sizes = sizes_in(table.clues.take(members, axis=0).take(kept, axis=1), table.rules.pegs)
        self.work_left -= WORK_OF_A_CALL + 10 * len(members) * len(kept)
        # No guess splits a part more ways than it splits the whole.
        branches = int(np.count_nonzero(sizes, axis=1).max())
        most_of_a_part = branches if rows == 3 else sum(branches**row for row in range(rows - 1))
        bounds = np.minimum(sizes, min(most_of_a_part, len(members))).sum(axis=1)
        order = np.lexsort((np.square(sizes, dtype=np.int64).sum(axis=1), -bounds))
        return list(zip(table.guesses[kept[order]].tolist(), bounds[order].tolist(), strict=True))

    def _out_of_work(self) -> bool:
        self.finished = self.work_left > 0
        return not self.finished
