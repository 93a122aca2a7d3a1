"""How many of the codes a guess finds in the rows that are left.

The search is bounded by work and not by a clock, so that a hint and a review come to the same answer.
"""

import numpy as np

from pegwise.game import Board, Code
from pegwise.solver.advice.adviser import Chance
from pegwise.solver.advice.backend import Backend, Members
from pegwise.solver.space import pack, remaining, unpack

# Work is counted in pairs of a guess and a secret. A call from Python costs as much as many of those.
WORK_OF_A_CALL = 60_000


class Lookahead:
    """For a board with at least two rows left. Once the work runs out, a count is only a lower bound."""

    def __init__(self, backend: Backend, board: Board) -> None:
        self.board, self.everyone = board, np.arange(remaining(board))
        self.splitter = backend.splitter(board)
        self.played = [pack(row.guess) for row in board.rows]
        self.work_left, self.finished = self.splitter.work_allowed, True
        self._known: dict[tuple[bytes, int], int] = {}

    def chance_of(self, guess: Code) -> Chance:
        wins = self._wins(self.everyone, self.board.rows_left, self.played, pack(guess))
        return Chance(guess, wins, self.finished or wins == len(self.everyone))

    def leaders(self, count: int) -> dict[Code, int]:
        """The wins of the best so many guesses and of all that tie with them, with one guess of each kind."""
        rows, best = self.board.rows_left, [0] * count
        found: dict[int, int] = {}
        for guess, bound in self._by_promise(self.everyone, rows, self.played):
            if bound < best[0] or (found and self._out_of_work()):
                break
            found[guess] = bound if rows == 2 else self._wins(self.everyone, rows, self.played, guess)
            best = sorted([*best, found[guess]])[1:]
        return {unpack(guess, self.board.rules.pegs): wins for guess, wins in found.items() if wins >= best[0]}

    def _wins(self, members: Members, rows: int, played: list[int], guess: int) -> int:
        clues = self.splitter.clues(members, guess)
        kinds = set(clues.tolist())
        # With two rows, each part yields one win.
        if rows == 2:
            return len(kinds)
        return sum(self._most_wins(members[clues == clue], rows - 1, [*played, guess]) for clue in kinds)

    def _most_wins(self, members: Members, rows: int, played: list[int]) -> int:
        if len(members) <= rows:
            return len(members)
        key = (members.tobytes(), rows)
        if key not in self._known:
            self._known[key] = self._search(members, rows, played)
        return self._known[key]

    def _search(self, members: Members, rows: int, played: list[int]) -> int:
        self.work_left -= WORK_OF_A_CALL + len(members) * self.splitter.guess_count
        most = self._wins(members, rows, played, self.splitter.most_parts(members))
        if rows == 2 or most == len(members) or self._out_of_work():
            return most
        for guess, bound in self._by_promise(members, rows, played):
            if bound <= most or self._out_of_work():
                break
            self.work_left -= WORK_OF_A_CALL
            most = max(most, self._wins(members, rows, played, guess))
        return most

    def _by_promise(self, members: Members, rows: int, played: list[int]) -> list[tuple[int, int]]:
        """Each guess with the most that it could win, highest first, and then the most even split."""
        guesses, sizes = self.splitter.splits(members, played)
        self.work_left -= WORK_OF_A_CALL + 10 * len(members) * len(guesses)
        # No guess splits a part more ways than it splits the whole.
        branches = int(np.count_nonzero(sizes, axis=1).max())
        most_of_a_part = branches if rows == 3 else sum(branches**row for row in range(rows - 1))
        bounds = np.minimum(sizes, most_of_a_part).sum(axis=1)
        order = np.lexsort((np.square(sizes, dtype=np.int64).sum(axis=1), -bounds))
        return list(zip(guesses[order].tolist(), bounds[order].tolist(), strict=True))

    def _out_of_work(self) -> bool:
        self.finished = self.work_left > 0
        return not self.finished
