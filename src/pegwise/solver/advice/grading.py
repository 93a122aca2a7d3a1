"""What a guess is worth beside the best: its mean number of guesses, and with few rows left, its chance of winning."""

import math
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from pegwise.game import Board, Clue, Code, Row
from pegwise.solver.advice import tables
from pegwise.solver.advice.best_guess import (
    USUAL_SECONDS,
    best_guess,
    effort_on,
    lowest_mean,
    promising_guesses,
    prove,
)
from pegwise.solver.advice.clue_table import ClueTable, clue_table_of
from pegwise.solver.advice.guesses import splits_of
from pegwise.solver.advice.lookahead import Lookahead
from pegwise.solver.advice.search import COST_UNITS, GaveUpError, PositionSearch
from pegwise.solver.advice.symmetry import in_lowest_terms
from pegwise.solver.candidates import Candidates, codes_left, possible_codes
from pegwise.solver.heuristics import typical_totals
from pegwise.solver.packed import pack, slots_of, unpack

FEW_ROWS = 4
"""With no more rows left than this, winning in time can call for another guess than winning soonest."""
OPTIONS = 3


@dataclass(frozen=True)
class Option:
    guess: Code
    expected: float | None = None
    """Set where it is proved."""
    chance: float | None = None
    """Of winning in the rows left, where that is proved."""


@dataclass(frozen=True)
class Grade:
    expected: float
    """Mean guesses to finish, this one included, with best play afterwards and no limit on the rows."""
    best_expected: float
    exact: bool
    options: tuple[Option, ...]
    """The best few guesses: by their chance if rows are few, and then by their mean."""
    chance: float | None = None


@dataclass(frozen=True)
class Chance:
    guess: Code
    wins: int
    """How many of the codes it is known to find in time."""
    exact: bool
    """No other guess finds more."""


def grade(board: Board, guess: Code) -> Grade:
    left = codes_left(board)
    total, best_total, best, exact = _beside_the_best(board, guess)
    if total <= best_total:
        best, best_total = guess, total
    if not exact and (overlooked := _total_with_anagrams(board) - best_total) > 0:
        total, best_total = total + overlooked, best_total + overlooked
    options = [Option(best, best_total / left if exact else None)]
    if left > 2:
        options += _without_twin(board, _lowest_means(board, OPTIONS, proved=exact), best)[: OPTIONS - 1]
    chance = None
    if 0 < board.rows_left <= FEW_ROWS and Candidates(board).complete:
        options, own = _options_in_time(board, options), _chance_of(board, guess)
        chance = own.wins / left if own.exact else None
    return Grade(total / left, best_total / left, exact, tuple(options[:OPTIONS]), chance)


def loss(board: Board, guess: Code) -> float:
    """The guesses that it costs on average, as `grade` would find, without the work of ranking the others."""
    if tables.is_classic(board.rules) and board.rules.repeats:
        clues = tuple(clue for _, clue in board.rows)
        return _classic_loss(in_lowest_terms([*(row.guess for row in board.rows), guess]), clues)
    total, best_total, _, _ = _beside_the_best(board, guess)
    left = codes_left(board)
    return max(0.0, total / left - best_total / left)


@lru_cache(maxsize=1 << 15)
def _classic_loss(guesses: tuple[Code, ...], clues: tuple[Clue, ...]) -> float:
    """An agent asks for millions of these. One search serves them all, so that no set is solved twice."""
    search, played = _classic_search(), list(map(pack, guesses[:-1]))
    codes = Candidates(Board(rows=tuple(map(Row, guesses, clues)))).packed
    members = tuple(search.table.codes.searchsorted(codes).tolist())
    total, least = search.totals(members, pack(guesses[-1]), played)
    return total / len(members) - least / len(members)


@cache
def _classic_search() -> PositionSearch:
    return PositionSearch(ClueTable(Board()), math.inf, proof=True)


def best_chance(board: Board) -> Chance:
    own = _chance_of(board, best_guess(board, "optimal", USUAL_SECONDS, to_win=False).guess)
    if own.wins == codes_left(board):
        return own
    rivals, proved = _surest(board)
    if not rivals:
        return replace(own, exact=False)
    rival, wins = rivals[0]
    return replace(own, exact=proved) if own.wins >= wins else Chance(rival.guess, wins, proved)


def _effort(board: Board) -> float:
    return effort_on(board.rules, USUAL_SECONDS)


# The mean


def _beside_the_best(board: Board, guess: Code) -> tuple[float, float, Code, bool]:
    """Find the totals of the guess and of the best guess, the best guess, and whether both totals are proved.

    If either is only an estimate, both are weighed in the same way, so that neither is favoured.
    """
    candidates, seconds = Candidates(board), _effort(board)
    advice, parts = lowest_mean(board, seconds, False), candidates.split(guess)
    wasted = candidates.complete and len(parts) == 1 and not board.fits(guess)

    def total_of(search: PositionSearch, played: Code) -> int:
        return search.best_among(np.array([pack(played)], search.table.codes.dtype))[0]

    if advice.basis == "proof" and advice.expected:
        least = round(advice.expected * candidates.size)
        if wasted or max(parts.values()) <= 2:
            return least + candidates.size if wasted else _likely_total(board, guess), least, advice.guess, True
        with suppress(GaveUpError):
            if proof := prove(board, seconds, False):
                return total_of(proof.search.continued(seconds / 2), guess), least, advice.guess, True

    best = tables.book_guess(board) or advice.guess
    try:
        search = PositionSearch(clue_table_of(board), seconds, proof=False)
        totals: list[float] = [total_of(search, each) for each in ([best] if wasted else [best, guess])]
    except GaveUpError:
        totals = [_likely_total(board, each) for each in (best, guess)]
    return totals[0] + candidates.size if wasted else totals[1], totals[0], best, False


def _likely_total(board: Board, guess: Code) -> float:
    """Go by the sizes of its parts alone. That is exact if none has more than two codes."""
    parts = Candidates(board).split(guess)
    missed = np.array([size for clue, size in parts.items() if clue.black < board.rules.pegs], np.int64)
    totals = np.where(missed <= 2, 2 * missed - 1, typical_totals(missed, board.rules))
    # Rounded, since logarithms differ in their last bit between machines.
    return sum(parts.values()) + float(np.rint(totals * COST_UNITS).sum()) / COST_UNITS


def _total_with_anagrams(board: Board) -> float:
    """Where clues say nothing of places, the pegs are found first, and then their orders must be tried one by one.

    Estimates by the sizes of parts overlook that, which costs every guess about the same. It is 0 on other boards.
    """
    rules, candidates = board.rules, Candidates(board)
    if rules.scoring.has_blacks or not candidates.all_held:
        return 0
    _, orders = np.unique(np.sort(slots_of(candidates.packed, rules.pegs), axis=0), axis=1, return_counts=True)
    to_find_the_pegs = typical_totals(np.array([len(orders)]), rules)[0] / len(orders)
    return round(float(candidates.size * to_find_the_pegs + (orders * (orders - 1) // 2).sum()), 3)


def _lowest_means(board: Board, count: int, *, proved: bool, among: Collection[Code] | None = None) -> list[Option]:
    """Find the best few kinds of guess, best first. If they cannot be `proved`, take those that promise most."""
    seconds, pegs = _effort(board), board.rules.pegs
    promising = untaken = promising_guesses(board, splits_of(board, seconds, to_win=False), among)
    if proved and (proof := prove(board, seconds, False)):
        search = proof.search.continued(seconds / 4)
        with suppress(GaveUpError):
            options: list[Option] = []
            while len(untaken) and len(options) < count:
                total, best = search.best_among(untaken)
                options.append(Option(unpack(best, pegs), total / codes_left(board)))
                untaken = untaken[untaken != best]
            return options
    return [Option(unpack(guess, pegs)) for guess in promising[:count]]


def _without_twin(board: Board, options: list[Option], best: Code) -> list[Option]:
    """The best guess is among them already, perhaps with its colours and slots exchanged."""
    candidates = Candidates(board)
    sizes = candidates.split(best)
    twins = [option for option in options if option.guess == best]
    twins += [option for option in options if candidates.split(option.guess) == sizes]
    return [option for option in options if option not in twins[:1]]


# The chance of winning in time


def _chance_of(board: Board, guess: Code) -> Chance:
    if board.rows_left == 1:
        return Chance(guess, int(board.fits(guess)), True)
    if board.rows_left > 2 and clue_table_of(board).complete:
        lookahead = Lookahead(clue_table_of(board), board.rows_left)
        wins = lookahead.wins(guess)
        return Chance(guess, wins, lookahead.finished or wins == codes_left(board))
    # With two rows, each part yields one win. With more, that is all that is known.
    wins = len(Candidates(board).split(guess))
    return Chance(guess, wins, (board.rows_left == 2 and Candidates(board).complete) or wins == codes_left(board))


def _options_in_time(board: Board, quickest: list[Option]) -> list[Option]:
    """Rank guesses for the rows left, given those with the lowest mean. A tie in chance goes to the lower mean."""
    left = codes_left(board)
    found = [(option, _chance_of(board, option.guess).wins) for option in quickest]
    proved = all(wins == left for _, wins in found)
    if not proved:
        rivals, proved = _surest(board)
        found += [(rival, wins) for rival, wins in rivals if all(rival.guess != option.guess for option in quickest)]
    found.sort(key=lambda pair: -pair[1])
    return [replace(option, chance=wins / left if proved or wins == left else None) for option, wins in found if wins]


def _surest(board: Board) -> tuple[list[tuple[Option, int]], bool]:
    """Find the best few guesses with their wins, and whether it is proved that no other finds more."""
    if board.rows_left == 1:
        return [(Option(code), 1) for code in possible_codes(board, OPTIONS)], True
    if clue_table_of(board).complete:
        lookahead = Lookahead(clue_table_of(board), board.rows_left)
        leaders = lookahead.leaders(OPTIONS)
        found: list[tuple[Option, int]] = []
        for wins in sorted(set(leaders.values()), reverse=True):
            tied = [guess for guess in leaders if leaders[guess] == wins]
            found += [(option, wins) for option in _lowest_means(board, OPTIONS - len(found), proved=True, among=tied)]
        return found, lookahead.finished
    if board.rows_left > 2:
        return [], False
    advice = best_guess(board, "most-parts", USUAL_SECONDS, to_win=False)
    return [(Option(advice.guess), _chance_of(board, advice.guess).wins)], advice.basis == "rule"
