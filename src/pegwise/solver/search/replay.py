"""Replaying what a search found, before it is believed.

Like `verify`, it shares nothing with the engine. It plays all the games at once, so it adds little to a search's time.
"""

import numpy as np
from numpy.typing import NDArray

from pegwise.game import Board, Rules
from pegwise.solver.candidates import Candidates
from pegwise.solver.packed import Codes, every_code, slots_of
from pegwise.solver.strategy import NO_GUESS


def replays(board: Board, games: NDArray[np.int64], max_guesses: int | None, *, consistent: bool) -> bool:
    """Whether these games, laid out as in a Strategy, are a strategy for the board that meets the options."""
    rules, secrets = board.rules, Candidates(board).packed
    if games.ndim != 2 or len(games) != len(secrets):
        return False
    legal = every_code(rules.guesses)
    # Games that have had the same clues so far are in the same position.
    unwon, positions, played = np.arange(len(games)), np.zeros(len(games), np.int64), 0
    for row in games.T[:max_guesses]:
        guesses = row[unwon]
        _, firsts, positions = np.unique(positions, return_index=True, return_inverse=True)
        if (guesses != guesses[firsts][positions]).any() or not np.isin(guesses[firsts], legal).all():
            return False
        missed = guesses != secrets[unwon]
        if consistent and np.count_nonzero(~missed) < len(firsts):
            return False
        positions = positions * (rules.pegs + 1) ** 2 + _clues(rules, secrets[unwon], guesses.astype(np.uint32))
        unwon, positions, played = unwon[missed], positions[missed], played + len(guesses)
    return not len(unwon) and played == int((games != NO_GUESS).sum())


def _clues(rules: Rules, secrets: Codes, guesses: Codes) -> NDArray[np.int64]:
    """A number for the clue that each guess earns against the secret beside it."""
    hidden, played = slots_of(secrets, rules.pegs), slots_of(guesses, rules.pegs)
    clues: NDArray[np.int64] = (hidden == played).sum(axis=0, dtype=np.int64) * (rules.pegs + 1)
    if rules.scoring.has_whites:
        for colour in rules.palette:
            held, tried = (hidden == colour).sum(axis=0), (played == colour).sum(axis=0)
            clues += np.minimum(held, tried) if rules.scoring.matches_once else tried * (held > 0)
    return clues
