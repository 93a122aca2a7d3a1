"""The guesses worth considering in a position, laid out for the engine."""

from functools import lru_cache

import numpy as np

from pegwise.game import Board, Rules
from pegwise.game.space import CodeSpace
from pegwise.solver.advice.guesses import useful_guesses
from pegwise.solver.candidates import Candidates
from pegwise.solver.engine.ladder import Ladder, lay_out_ladder
from pegwise.solver.engine.splits import part_sizes
from pegwise.solver.engine.symmetry import lowest_of_each_kind
from pegwise.solver.engine.tables import Guesses, Words, lay_out_guesses, lay_out_secrets
from pegwise.solver.heuristics import typical_totals
from pegwise.solver.packed import every_code, pack

_WORTH_KEEPING = 1 << 18


def laid_out(rules: Rules, space: CodeSpace) -> Guesses:
    return (_laid_out if space.size <= _WORTH_KEEPING else _laid_out.__wrapped__)(rules, space)


def ladder_of(rules: Rules, space: CodeSpace) -> Ladder:
    return (_ladder if space.size <= _WORTH_KEEPING else _ladder.__wrapped__)(rules, space)


@lru_cache(maxsize=16)
def _laid_out(rules: Rules, space: CodeSpace) -> Guesses:
    return lay_out_guesses(rules, every_code(space))


@lru_cache(maxsize=8)
def _ladder(rules: Rules, space: CodeSpace) -> Ladder:
    return lay_out_ladder(rules, every_code(space), space.colours)


def promising_guesses(board: Board, *, to_win: bool = False) -> Words:
    """One guess of each kind, the likeliest to be best first. Any that would tell nothing is left out."""
    rules, codes = board.rules, Candidates(board).packed
    secrets, members = lay_out_secrets(rules, codes), np.arange(len(codes))
    pool = (codes if to_win else every_code(useful_guesses(rules, codes))).astype(np.int64)
    played = np.array([pack(row.guess) for row in board.rows], np.int64)
    guesses = lowest_of_each_kind(rules, secrets, members, played, pool)
    missed = part_sizes(lay_out_guesses(rules, guesses), secrets, members)[:, :-1]
    order = np.argsort(typical_totals(np.arange(len(codes) + 1), rules)[missed].sum(axis=1), kind="stable")
    useful: Words = guesses[order[missed.max(axis=1)[order] < len(codes)]]
    return useful
