"""The guesses worth considering in a position, all of them or a sample: the twin of `engine/guess_pool.py`."""

import math
import random

import numpy as np

from pegwise.game import Rules
from pegwise.solver.advice.plain.clues import packed
from pegwise.solver.space import Codes, chunks, enumerate_codes, slots_of


def colours_in(rules: Rules, codes: Codes) -> set[int]:
    alive: set[int] = set()
    for chunk in chunks(codes):
        alive.update(np.flatnonzero(np.bincount(slots_of(chunk, rules.pegs).ravel())).tolist())
        if len(alive) == len(rules.palette):
            break
    return alive


def colours_to_try(rules: Rules, codes: Codes) -> tuple[int, ...]:
    """Colours that are in none of the codes all ask the same, so only the lowest are kept."""
    alive = colours_in(rules, codes)
    dead = [colour for colour in rules.palette if colour not in alive]
    return tuple(sorted([*alive, *dead[: rules.pegs if rules.distinct_guesses else 1]]))


def count_guesses(rules: Rules, codes: Codes) -> int:
    colours = len(colours_to_try(rules, codes))
    return math.perm(colours, rules.pegs) if rules.distinct_guesses else int(colours**rules.pegs)


def every_guess(rules: Rules, codes: Codes) -> Codes:
    return enumerate_codes(rules.pegs, colours_to_try(rules, codes), not rules.distinct_guesses)


def some_guesses(rules: Rules, codes: Codes, count: int) -> Codes:
    """At random, but always the same for these codes. One may come twice."""
    colours = np.array(colours_to_try(rules, codes), np.uint8)
    rows = len(colours) if rules.distinct_guesses else rules.pegs
    draws = np.frombuffer(random.Random(len(codes)).randbytes(2 * rows * count), "<u2").reshape(rows, count)
    picks = draws.argsort(axis=0, kind="stable")[: rules.pegs] if rules.distinct_guesses else draws % len(colours)
    return packed(colours[picks])
