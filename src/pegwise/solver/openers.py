"""A position's guesses, one of each kind, in order of promise."""

import numpy as np

from pegwise.game import Board
from pegwise.solver.engine.splits import part_sizes
from pegwise.solver.engine.symmetry import lowest_of_each_kind
from pegwise.solver.engine.tables import Words, lay_out_guesses, lay_out_secrets
from pegwise.solver.heuristics import outcomes_of, typical_totals
from pegwise.solver.pool import Pool
from pegwise.solver.space import candidates, pack


def promising(board: Board, *, to_win: bool = False) -> Words:
    """Guesses that would leave every code possible are left out."""
    rules, codes = board.rules, candidates(board)
    secrets, members = lay_out_secrets(rules, codes), np.arange(len(codes))
    pool = (codes if to_win else Pool.for_codes(rules, codes).codes()).astype(np.int64)
    played = np.array([pack(row.guess) for row in board.rows], np.int64)
    guesses = lowest_of_each_kind(rules, secrets, members, played, pool)
    missed = part_sizes(lay_out_guesses(rules, guesses), secrets, members)[:, :-1]
    order = np.argsort(typical_totals(np.arange(len(codes) + 1), outcomes_of(rules))[missed].sum(axis=1), kind="stable")
    useful: Words = guesses[order[missed.max(axis=1)[order] < len(codes)]]
    return useful
