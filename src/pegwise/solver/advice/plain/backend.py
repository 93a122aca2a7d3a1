"""NumPy as a backend. Its limits keep the memory to tens of megabytes on any board."""

import math
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from pegwise.game import Board
from pegwise.solver.advice.backend import EVERY_GUESS, Guesses, Searcher, T
from pegwise.solver.advice.plain import quick_guess
from pegwise.solver.advice.plain.clues import count_guesses
from pegwise.solver.advice.plain.position import Position, position_of
from pegwise.solver.advice.plain.search import OutOfTimeError, PlainSearcher
from pegwise.solver.advice.plain.solved import is_classic
from pegwise.solver.heuristics import typical_totals
from pegwise.solver.space import candidates, clue_count

MOST_GUESSES = 1 << 16
MOST_PAIRS = 1 << 21
# Measured: the narrowest beam's speed.
BEAM_PAIRS_PER_SECOND = 2e7
PROVABLE = 150
"""With more codes left than this, a proof is worth trying only with the table's help."""


class PlainBackend:
    by_rule_of_thumb = staticmethod(quick_guess.by_rule_of_thumb)

    def can_weigh_every_guess(self, board: Board) -> bool:
        codes = candidates(board)
        guesses = count_guesses(board.rules, codes)
        return guesses <= MOST_GUESSES and guesses * len(codes) <= MOST_PAIRS

    def promising_guesses(self, board: Board, *, to_win: bool = False) -> Guesses:
        guesses, sizes = position_of(board).kinds
        size, missed = len(candidates(board)), sizes[:, :-1]
        useful = sizes[:, -1] > 0 if to_win else missed.max(axis=1) < size
        order = np.argsort(typical_totals(np.arange(size + 1), board.rules)[missed].sum(axis=1), kind="stable")
        promising: Guesses = guesses[order[useful[order]]]
        return promising

    def splitter(self, board: Board) -> Position:
        return position_of(board)

    def seconds_for_a_beam(self, board: Board) -> float:
        if not self.can_weigh_every_guess(board):
            return math.inf
        rules, codes = board.rules, candidates(board)
        return count_guesses(rules, codes) * (len(codes) + clue_count(rules.pegs)) / BEAM_PAIRS_PER_SECOND

    def search(self, board: Board, width: int, seconds: float, work: Callable[[Searcher], T]) -> T | None:
        if width == EVERY_GUESS and len(candidates(board)) > PROVABLE and not is_classic(board.rules):
            return None
        with suppress(OutOfTimeError):
            return work(PlainSearcher(position_of(board), width, seconds))
        return None


PLAIN = PlainBackend()
