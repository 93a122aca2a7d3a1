"""One guess by a rule of thumb, within a time limit: from every guess if there is time, and otherwise from a sample."""

import random
import time

import numpy as np

from pegwise.game import Board, Code, Rules
from pegwise.solver.advice.evident import names_the_code
from pegwise.solver.advice.plain.clues import PAIRS_AT_ONCE, part_sizes
from pegwise.solver.advice.plain.guesses import count_guesses, every_guess, some_guesses
from pegwise.solver.advice.plain.symmetry import lowest_of_each_kind
from pegwise.solver.heuristics import Heuristic, part_costs
from pegwise.solver.space import Codes, candidates, clue_count, pack, unpack

# Cautious, so that on most machines the plan, and not the clock, decides the answer.
PAIRS_PER_SECOND = 4e7
GUESSES_REDUCED_PER_SECOND = 1e6
MOST_REDUCED = 1 << 18
MOST_SECRETS = 1 << 15
SAMPLED_SECRETS = 1024
FEWEST_SAMPLED_GUESSES, MOST_SAMPLED_GUESSES = 64, 1 << 13


def by_rule_of_thumb(
    board: Board, strategy: str | Heuristic, seconds: float, *, to_win: bool = False
) -> tuple[Code, bool]:
    """The rule's choice, and whether that is only an estimate. Only the named rules can be asked for."""
    assert isinstance(strategy, str)
    deadline = time.monotonic() + seconds
    rules, codes = board.rules, candidates(board)
    if strategy == "first" or len(codes) == 1:
        return unpack(codes[0], rules.pegs), False
    guesses = _every_kind(board, seconds, to_win=to_win)
    whole = guesses is not None
    if guesses is None:
        codes, guesses = _samples(rules, codes, seconds, to_win=to_win)

    costs = part_costs(strategy, len(codes))
    ranked: list[tuple[int, int]] = []
    step = max(FEWEST_SAMPLED_GUESSES, PAIRS_AT_ONCE // _work_of_a_guess(rules, codes))
    for start in range(0, len(guesses), step):
        if ranked and time.monotonic() > deadline:
            whole = False
            break
        batch = guesses[start : start + step]
        sizes = part_sizes(rules, codes, batch)
        cost = costs[sizes].max(axis=1) if strategy == "knuth" else costs[sizes].sum(axis=1)
        # A tie goes to a code that could win, and then to the lowest.
        ranks = 2 * cost - sizes[:, -1]
        ranked.append((int(ranks.min()), int(batch[ranks == ranks.min()].min())))
    guess = unpack(min(ranked)[1], rules.pegs)
    return guess, not (whole or names_the_code(board, guess))


def _work_of_a_guess(rules: Rules, codes: Codes) -> int:
    """In pairs. Each clue's count must be priced too."""
    return len(codes) + clue_count(rules.pegs)


def _every_kind(board: Board, seconds: float, *, to_win: bool) -> Codes | None:
    """One guess of each kind, if there is time to score them all."""
    rules, codes = board.rules, candidates(board)
    if len(codes) > MOST_SECRETS:
        return None
    count = len(codes) if to_win else count_guesses(rules, codes)
    if count > min(MOST_REDUCED, seconds * GUESSES_REDUCED_PER_SECOND):
        return None
    guesses = codes if to_win else every_guess(rules, codes)
    if count * len(codes) > PAIRS_AT_ONCE:
        guesses = guesses[lowest_of_each_kind(rules, codes, [pack(row.guess) for row in board.rows], guesses)]
    return guesses if len(guesses) * _work_of_a_guess(rules, codes) <= seconds * PAIRS_PER_SECOND else None


def _samples(rules: Rules, codes: Codes, seconds: float, *, to_win: bool) -> tuple[Codes, Codes]:
    """Some secrets, and some guesses. Secrets come first among the guesses, because any of them could win."""
    chance = random.Random(len(codes))
    secrets = codes[chance.sample(range(len(codes)), min(len(codes), SAMPLED_SECRETS))]
    affordable = int(seconds * PAIRS_PER_SECOND / 2 / _work_of_a_guess(rules, secrets))
    count = max(FEWEST_SAMPLED_GUESSES, min(affordable, MOST_SAMPLED_GUESSES))
    if to_win:
        return secrets, secrets[:count]
    own = secrets[: count // 2]
    return secrets, np.concatenate([own, some_guesses(rules, secrets, count - len(own))])
