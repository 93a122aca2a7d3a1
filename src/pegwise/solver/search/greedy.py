"""Builds a rule of thumb's whole strategy, one row of every game at a time."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np

from pegwise.game import Board, Code
from pegwise.solver.advice.guesses import useful_guesses
from pegwise.solver.candidates import Candidates
from pegwise.solver.engine.chooser import WORTH_REDUCING, Chooser
from pegwise.solver.engine.guess_pool import laid_out
from pegwise.solver.engine.splits import divide
from pegwise.solver.engine.tables import Words, lay_out_guesses
from pegwise.solver.heuristics import Heuristic
from pegwise.solver.packed import pack
from pegwise.solver.search.workers import ctrl_c_put_off, results_of
from pegwise.solver.strategy import NO_GUESS, Progress, Strategy

# Large enough to hide the cost of a task, small enough to keep every thread busy.
SECRETS_PER_TASK = 1024


def build(
    board: Board, strategy: str | Heuristic, opener: Code | None, threads: int, progress: Progress, *, consistent: bool
) -> Strategy:
    rules, codes = board.rules, Candidates(board).packed
    # The first code that fits is found without weighing any guess.
    weighed = (
        lay_out_guesses(rules, codes[:0]) if strategy == "first" else laid_out(rules, useful_guesses(rules, codes))
    )
    chooser = Chooser(rules, strategy, codes, weighed, consistent=consistent)
    history = [np.broadcast_to(pack(row.guess), len(codes)) for row in board.rows]
    members, starts = np.arange(len(codes)), np.zeros(1, np.int64)
    done = 0.0

    def choose(sets: slice) -> Words:
        first = starts[sets.start]
        if sizes[sets.start] < WORTH_REDUCING or strategy == "first":
            return chooser.choose_many(members, starts[sets], sizes[sets], chooser.guesses)
        own = members[first : first + sizes[sets.start]]
        played = np.array([row[own[0]] for row in history], np.int64)
        return np.array([chooser.choose(own, chooser.worth_scoring(own, played))])

    with ThreadPoolExecutor(threads) as pool:
        try:
            while len(members):
                sizes = np.diff(starts, append=len(members))
                chosen = np.empty(len(starts), np.int64)
                opening = len(history) == len(board.rows)
                if opening and opener is not None:
                    chosen[0] = pack(opener)
                else:
                    tasks = sorted(_tasks(starts, sizes), key=lambda sets: -sizes[sets.start])
                    with ctrl_c_put_off():
                        futures = [pool.submit(choose, sets) for sets in tasks]
                    for sets, guesses in zip(tasks, results_of(futures), strict=True):
                        chosen[sets] = guesses
                        done += 0 if opening else _progress(sizes[sets], len(codes))
                        progress(min(done, 1), None)
                history.append(np.full(len(codes), NO_GUESS))
                history[-1][members] = np.repeat(chosen, sizes)
                members, starts = divide(chooser.secrets, members, sizes, history[-1][members])
        finally:
            chooser.stop[0] = 1
            pool.shutdown(cancel_futures=True)
    return Strategy(rules, np.column_stack(history[len(board.rows) :]))


def _tasks(starts: Words, sizes: Words) -> Iterator[slice]:
    """Runs of small sets, and each large set alone."""
    large = sizes >= WORTH_REDUCING
    cuts = np.flatnonzero(large[1:] | large[:-1] | (np.diff(starts // SECRETS_PER_TASK) > 0)) + 1
    return (slice(*ends) for ends in pairwise([0, *cuts.tolist(), len(starts)]))


def _progress(sizes: Words, secrets: int) -> float:
    """A guess narrows its set about tenfold, and the job is done when every secret stands alone."""
    return float(sizes @ np.log10(np.minimum(sizes, 10)) / (secrets * max(1, np.log10(secrets) - 1)))
