"""The next guess, from any position."""

import time

from pegwise.game import Board, ContradictionError
from pegwise.solver.advice.adviser import Advice
from pegwise.solver.advice.backend import Backend, Searcher
from pegwise.solver.advice.book import book_guess
from pegwise.solver.advice.deepening import search_in_time
from pegwise.solver.advice.evident import names_the_code
from pegwise.solver.heuristics import Heuristic
from pegwise.solver.space import possible_codes, remaining, unpack


def advise(
    backend: Backend, board: Board, strategy: str | Heuristic, seconds: float, *, to_win: bool = False
) -> Advice:
    left, deadline = remaining(board), time.monotonic() + seconds
    if not left:
        raise ContradictionError
    if strategy != "optimal":
        guess, estimate = backend.by_rule_of_thumb(board, strategy, seconds, to_win=to_win)
        return Advice(guess, "estimate" if estimate else "rule")
    if not to_win and (booked := book_guess(board)):
        return Advice(booked, "book")
    if left <= 2:
        return Advice(possible_codes(board, 1)[0], "proof", 2 - 1 / left)

    def search(searcher: Searcher) -> tuple[int, int]:
        if not to_win:
            return searcher.best()
        return searcher.best_among(backend.promising_guesses(board, to_win=True)[: searcher.width or None])

    if found := search_in_time(backend, board, seconds, search):
        (total, packed), proved = found
        return Advice(unpack(packed, board.rules.pegs), "proof" if proved else "estimate", total / left)
    guess, _ = backend.by_rule_of_thumb(board, "entropy", max(deadline - time.monotonic(), seconds / 2), to_win=to_win)
    return Advice(guess, "proof", 2 - 1 / left) if names_the_code(board, guess) else Advice(guess, "estimate")
