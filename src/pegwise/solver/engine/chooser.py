"""Applies one rule of thumb to sets of secrets, each with the guesses that led to it."""

from functools import cache

import numpy as np

from pegwise.game import Rules
from pegwise.solver.engine.ranking import choose_for_each, prices_from
from pegwise.solver.engine.splits import part_sizes
from pegwise.solver.engine.symmetry import lowest_of_each_kind
from pegwise.solver.engine.tables import Guesses, Words, lay_out_guesses, lay_out_secrets
from pegwise.solver.heuristics import Heuristic, part_costs
from pegwise.solver.packed import Codes

WORTH_REDUCING = 256
"""Below this many secrets, finding the symmetric guesses takes longer than scoring them."""


class Chooser:
    """Safe to share between threads. Setting `stop[0]` makes every search return its best so far."""

    def __init__(
        self, rules: Rules, strategy: str | Heuristic, codes: Codes, guesses: Guesses, *, consistent: bool = False
    ) -> None:
        self.rules, self.strategy, self.guesses, self.consistent = rules, strategy, guesses, consistent
        self.secrets = lay_out_secrets(rules, codes)
        self.stop = np.zeros(1, np.int64)
        if callable(strategy):
            self._judge = cache(strategy)
        else:
            costs = part_costs(strategy, len(codes))
            self._prices = prices_from(costs, worst_case=strategy == "knuth", must_win=consistent)

    def worth_scoring(self, members: Words, played: Words) -> Guesses:
        """One guess of each kind."""
        kept = lowest_of_each_kind(self.rules, self.secrets, members, played, self.guesses.codes)
        return (
            self.guesses
            if 2 * len(kept) > len(self.guesses.codes) + len(members)
            else lay_out_guesses(self.rules, kept)
        )

    def choose(self, members: Words, guesses: Guesses) -> int:
        return int(self.choose_many(members, np.zeros(1, np.int64), np.array([len(members)]), guesses)[0])

    def choose_many(self, members: Words, starts: Words, sizes: Words, guesses: Guesses) -> Words:
        """A guess for each set. The sets lie one after another in `members`, each lowest first."""
        if self.strategy == "first":
            return self.secrets.codes[members[starts]]
        if callable(self.strategy):
            return np.array(
                [self._by_own_rule(members[at:][:size], guesses) for at, size in zip(starts, sizes, strict=True)]
            )
        chosen = np.empty(len(starts), np.int64)
        choose_for_each(self._prices, guesses, self.secrets, members, starts, sizes, chosen, self.stop)
        return chosen

    def _by_own_rule(self, members: Words, guesses: Guesses) -> int:
        if len(members) == 1 or self.stop[0]:
            return int(self.secrets.codes[members[0]])
        sizes = part_sizes(guesses, self.secrets, members)
        # Thousands of guesses share a few splits, so the heuristic sees each only once.
        described = np.column_stack([-np.sort(-sizes), 1 - sizes[:, -1]])
        _, firsts = np.unique(described.view(f"V{described.strides[0]}"), return_index=True)
        # A guess that tells nothing would be played for ever.
        useful = [index for index in firsts if described[index, 1] and (sizes[index, -1] or not self.consistent)]
        best = min(
            useful, key=lambda i: (self._judge(tuple(filter(None, described[i, :-1].tolist()))), described[i, -1], i)
        )
        return int(guesses.codes[best])
