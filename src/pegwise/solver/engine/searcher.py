"""The compiled search, set up for one position. Each thread has its own, and only a proof's memo is shared."""

from threading import Lock

import numpy as np
from cachetools import LRUCache, cached

from pegwise.game import Board, PegwiseError, Rules
from pegwise.solver.advice.guesses import useful_guesses
from pegwise.solver.candidates import Candidates
from pegwise.solver.engine.bounds import IMPOSSIBLE
from pegwise.solver.engine.branch_and_bound import room_per_row, solve_each
from pegwise.solver.engine.guess_pool import ladder_of
from pegwise.solver.engine.keys import keys_of
from pegwise.solver.engine.memo import ENTRY_BYTES, new_memo
from pegwise.solver.engine.parts import COST_UNITS, UNLIMITED, Search
from pegwise.solver.engine.ranking import prices_from
from pegwise.solver.engine.splits import divide
from pegwise.solver.engine.symmetry import shape_of
from pegwise.solver.engine.tables import Words, lay_out_secrets
from pegwise.solver.heuristics import typical_totals
from pegwise.solver.packed import pack
from pegwise.solver.strategy import EVERY_GUESS, NO_GUESS

MOST_SEARCHABLE_GUESSES = 1 << 22
MOST_GUESSES_DEEP = 32
RETRACING_ENTRIES = 1 << 16
"""Of the memo for one set whose guess a beam must find again: about 1 MB."""


class StoppedError(Exception):
    """The flag was raised before the search had an answer."""


@cached(LRUCache[object, Words](1), lock=Lock())
def _proved_so_far(rules: Rules, entries: int) -> Words:
    """What is proved holds in any position under the same rules, so all threads share one table."""
    return new_memo(entries)


def forget_proofs() -> None:
    _proved_so_far.cache_clear()


def _room_for(search: Search) -> Words:
    return np.empty(MOST_GUESSES_DEEP * room_per_row(search), np.int64)


class Searcher:
    """Every method raises StoppedError if `stop[0]` is set while it works."""

    def __init__(
        self,
        board: Board,
        width: int,
        stop: Words,
        *,
        max_guesses: int | None = None,
        megabytes: int = 64,
        consistent: bool = False,
    ) -> None:
        rules, codes = board.rules, Candidates(board).packed
        self.members = np.arange(len(codes))
        self.history = np.array([[pack(row.guess) for row in board.rows]], np.int64)
        most_entries = megabytes * 1_000_000 // ENTRY_BYTES
        if width == EVERY_GUESS:
            memo = _proved_so_far(rules, min(most_entries, rules.size**2 // 4))
        else:
            memo = new_memo(min(most_entries, 4 * len(codes) * width**2))
        secrets = lay_out_secrets(rules, codes)
        costs = np.rint(typical_totals(np.arange(len(codes) + 1), rules) * COST_UNITS).astype(np.int64)
        self.search = Search(
            ladder=ladder_of(rules, useful_guesses(rules, codes)),
            secrets=secrets,
            shape=shape_of(rules),
            prices=prices_from(costs, miss=COST_UNITS, must_win=consistent),
            keys=keys_of(secrets.codes),
            memo=memo,
            played=np.empty(len(board.rows) + MOST_GUESSES_DEEP, np.int64),
            stop=stop,
            given=np.empty(0, np.int64),
            first_row=len(board.rows),
            outcomes=len(rules.scoring.clues(rules.pegs)),
            most_rows=UNLIMITED if max_guesses is None else len(board.rows) + min(max_guesses, UNLIMITED // 2),
            width=width,
            consistent=consistent,
        )
        self._room = _room_for(self.search)

    def best(self) -> tuple[int, int]:
        """The least total, and the guess that gives it."""
        return self.best_among(self.search.given)

    def best_among(self, guesses: Words, bar: int = IMPOSSIBLE) -> tuple[int, int]:
        """The same, if the first guess must be one of any that are given. At least one must split the codes.

        If the total is not under the bar, the answer is a lower bound and NO_GUESS.
        """
        search = self.search._replace(given=guesses)
        totals, chosen = _solve(search, self._room, self.members, np.zeros(1, np.int64), self.history, bar)
        return int(totals[0]), int(chosen[0]) if totals[0] < bar else NO_GUESS

    def games(self, first: int) -> Words:
        """A row of guesses for each secret, as in a Strategy, that starts with a guess that `best_among` chose.

        The memo keeps totals and no guesses, so each set on the way is searched again.
        """
        members, starts, chosen = self.members, np.zeros(1, np.int64), np.array([first])
        games = np.tile(self.history, (len(members), 1))
        while len(members):
            if games.shape[1] == len(self.search.played):
                raise PegwiseError(f"The search cannot follow a game of {MOST_GUESSES_DEEP} guesses or more.")
            sizes = np.diff(starts, append=len(members))
            guesses = np.repeat(chosen, sizes)
            games = np.column_stack([games, np.full(len(games), NO_GUESS)])
            games[members, -1] = guesses
            members, starts = divide(self.search.secrets, members, sizes, guesses)
            chosen = _solve(self.search, self._room, members, starts, games[members[starts]], IMPOSSIBLE)[1]
            for lost in np.flatnonzero(chosen == NO_GUESS):
                own = np.split(members, starts[1:])[lost]
                chosen[lost] = self._find_again(own, games[own[:1]])
        return games[:, self.history.shape[1] :]

    def _find_again(self, members: Words, history: Words) -> int:
        """A guess for a set that a beam has solved within the limit, and then failed to solve a second time.

        The guesses that a beam tries depend on what its memo holds by then, and its total may have come from an image
        of the set. The strategy is there all the same, so a complete search must find it if no wider beam does.
        """
        for width in (3 * self.search.width, 9 * self.search.width, EVERY_GUESS):
            search = self.search._replace(width=width, memo=new_memo(RETRACING_ENTRIES))
            (guess,) = _solve(search, _room_for(search), members, np.zeros(1, np.int64), history, IMPOSSIBLE)[1]
            if guess != NO_GUESS:
                return int(guess)
        raise PegwiseError("The search contradicted itself, so it has no answer. This is a fault in Pegwise.")


def _solve(search: Search, room: Words, members: Words, starts: Words, history: Words, bar: int) -> tuple[Words, Words]:
    """The total and the guess of each set. The sets lie one after another in `members`."""
    edges = np.append(starts, len(members))
    # Within each set, codes of the same colours go side by side, which makes scoring quicker.
    sets = np.repeat(np.arange(len(starts)), np.diff(edges))
    members = members[np.lexsort((search.secrets.kinds[members], sets))]
    totals, chosen = np.empty((2, len(starts)), np.int64)
    search = search._replace(first_row=history.shape[1])
    solve_each(search, members, edges, history, bar, room, totals, chosen)
    if search.stop[0]:
        raise StoppedError
    return totals, chosen
