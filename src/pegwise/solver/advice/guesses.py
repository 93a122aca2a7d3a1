"""Which guesses are worth weighing in a position, and how each of them splits the codes."""

import random
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pegwise.game import Board, Rules
from pegwise.game.space import CodeSpace
from pegwise.solver.advice.symmetry import lowest_of_each_kind
from pegwise.solver.candidates import Candidates
from pegwise.solver.packed import Codes, Sizes, clue_count, colours_in, every_code, from_slots, pack, sizes_for

# How much a second of effort buys.
PAIRS_PER_SECOND = 1e8
GUESSES_COMPARED_PER_SECOND = 2e6
MOST_SIZES = 1 << 23
"""Guesses × clues, which bounds the memory."""
SAMPLED_SECRETS = 1024
FEWEST_SAMPLED_GUESSES = 64


class Splits(NamedTuple):
    guesses: Codes
    """Lowest first."""
    sizes: Sizes
    complete: bool
    """Every kind of guess is here, against every code. Otherwise the guesses are a sample, and the codes may be."""


def useful_guesses(rules: Rules, codes: Codes) -> CodeSpace:
    """Colours that are in none of the codes all ask the same, so keep only the lowest of them."""
    space = rules.guesses
    if not space.interchangeable:
        return space
    alive = colours_in(rules, codes)
    dead = [colour for colour in rules.palette if colour not in alive]
    return space.made_of([*alive, *dead[: 1 if space.repeats else rules.pegs]])


def random_guesses(space: CodeSpace, count: int, seed: int) -> Codes:
    """Draw about so many. One may come twice."""
    colours = np.array(space.colours, np.uint8)
    rows = space.pegs if space.repeats else len(colours)
    draws = np.frombuffer(random.Random(seed).randbytes(2 * rows * count), "<u2").reshape(rows, count)
    slots = colours[draws % len(colours) if space.repeats else draws.argsort(axis=0, kind="stable")[: space.pegs]]
    legal = [np.isin(drawn, allowed) for drawn, allowed in zip(slots, space.slots, strict=True)]
    return from_slots(slots[:, np.all(legal, axis=0)])


def distinct(*lists: Codes) -> Codes:
    """Join them, lowest first, with no code twice."""
    codes = np.sort(np.concatenate(lists))
    kept: Codes = codes[np.append(True, codes[1:] != codes[:-1])]
    return kept


@lru_cache(maxsize=2)
def splits_of(board: Board, seconds: float, *, to_win: bool = False) -> Splits:
    """Score one guess of each kind if the effort allows, and otherwise a sample. `to_win` tries only codes that fit."""
    rules, codes = board.rules, Candidates(board).packed
    space, clues = useful_guesses(rules, codes), clue_count(rules.pegs)

    def affordable(secrets: int) -> int:
        return max(FEWEST_SAMPLED_GUESSES, int(min(seconds * PAIRS_PER_SECOND / (secrets + clues), MOST_SIZES / clues)))

    if (len(codes) if to_win else space.size) <= min(seconds * GUESSES_COMPARED_PER_SECOND, MOST_SIZES / 4):
        guesses = codes if to_win else every_code(space)
        guesses = guesses[lowest_of_each_kind(rules, codes, [pack(row.guess) for row in board.rows], guesses)]
        if len(guesses) <= affordable(len(codes)):
            return Splits(guesses, sizes_for(rules, codes, guesses), complete=True)

    secrets = codes[random.Random(len(codes)).sample(range(len(codes)), min(len(codes), SAMPLED_SECRETS))]
    count = affordable(len(secrets)) // 2
    # Any secret could win, so they come first.
    winners = secrets[: max(FEWEST_SAMPLED_GUESSES, count if to_win else count // 2)]
    others = codes[:0] if to_win else random_guesses(space, max(count - len(winners), count // 2), seed=len(codes))
    guesses = distinct(winners, others)
    return Splits(guesses, sizes_for(rules, secrets, guesses), complete=False)
