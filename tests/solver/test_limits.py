"""Searches under a limit on guesses, and what may be called a proof."""

import json
import math
import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from helpers import board_of, code, every_guess, parts_of, plain_candidates
from pegwise import PRESETS, Board, NoStrategyError, PegwiseError, Rules, advise, remaining, solve
from pegwise.notation.strategies import StrategyGame
from pegwise.solver.engine import searcher
from pegwise.solver.engine.memo import new_memo
from pegwise.solver.packed import pack
from pegwise.solver.search.replay import replays
from pegwise.solver.search.subproblem import Subproblem, settle
from pegwise.solver.strategy import EVERY_GUESS, NO_GUESS
from pegwise.solver.verify import verify

SCORINGS = [{}, {"per_slot": True}, {"exact_clues": True}]


def least_within(board, limit, consistent):
    """The least total by plain Python. It prunes only by one guess for a set's first code and two for each other."""
    rules, guesses, known = board.rules, every_guess(board.rules), {}

    def least(codes, rows):
        if rows < 2 or len(codes) == 1:
            return 1 if len(codes) <= rows else math.inf
        if (codes, rows) not in known:
            splits = {
                frozenset(tuple(part) for part in parts_of(rules, codes, guess).values() if part != [guess])
                for guess in (codes if consistent else guesses)
            }
            best = math.inf
            for parts in sorted(splits - {frozenset([codes])}, key=len, reverse=True):
                total = len(codes) + sum(2 * len(part) - 1 for part in parts)
                for part in sorted(parts, key=len, reverse=True):
                    if total < best:
                        total += least(part, rows - 1) - (2 * len(part) - 1)
                best = min(best, total)
            known[codes, rows] = best
        return known[codes, rows]

    return least(tuple(plain_candidates(board)), limit)


def position(rules, most_codes, chance):
    board = Board(rules)
    while len(codes := plain_candidates(board)) > most_codes:
        guess, secret = chance.choice(every_guess(rules)), chance.choice(codes)
        board = board if guess == secret else board.add(guess, rules.score(secret, guess))
    return board


def total_of(board, strategy, limit, consistent=False, **options):
    """Infinite if none is found. Only a complete search may claim a proof."""
    try:
        built = solve(board, strategy, max_guesses=limit, consistent=consistent, threads=1, **options)
    except NoStrategyError as none:
        assert none.proven == (strategy == "optimal")
        return math.inf
    assert built.proven == (strategy == "optimal") and built.worst <= limit
    assert [game[-1] for game in built.games()] == plain_candidates(board)
    return built.total


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_limited_searches_agree_with_plain_python(seed, monkeypatch):
    chance = random.Random(seed)
    pegs, colours = chance.choice([(2, 5), (2, 6), (3, 3), (3, 4), (3, 5), (4, 3), (5, 2)])
    clues = chance.choice([{}, *SCORINGS])
    rules = Rules(pegs, colours, repeats=colours < pegs or chance.random() < 0.7, **clues)
    board, consistent = position(rules, 16 if rules.exact_clues else 40, chance), chance.random() < 0.3
    if seed % 2:
        monkeypatch.setattr(searcher, "new_memo", lambda _: new_memo(16))
    for limit in range(1, 7):
        least = least_within(board, limit, consistent)
        assert total_of(board, "optimal", limit, consistent) == least
        assert all(total_of(board, "beam", limit, consistent, width=width) >= least for width in (1, 3))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_on_larger_positions_a_limit_costs_nothing_until_it_binds(seed):
    """These sets are large enough for a beam to leave guesses out."""
    chance = random.Random(seed)
    board = position(chance.choice([Rules(), Rules(3, 8), Rules(4, 5), Rules(5, 4)]), 250, chance)
    free = solve(board, "optimal")
    assert free.total == round(advise(board, seconds=600).expected * remaining(board))
    limits = range(free.worst, 0, -1)
    totals = [total_of(board, "optimal", limit) for limit in limits]
    assert totals[0] == free.total and totals == sorted(totals)
    for limit, least in zip(limits, totals, strict=True):
        assert all(total_of(board, "beam", limit, width=width) >= least for width in (1, 2, 3))


@pytest.mark.slow
@pytest.mark.parametrize(("row", "rules"), [("1234 1 0", Rules(colours=9)), ("11234 1 0", PRESETS["super"])])
def test_a_beam_that_found_a_strategy_gives_one(row, rules):
    """In each, the beam solves some set in time, but not with the three guesses that it tries there later."""
    board = board_of(row, rules=rules)
    found = settle(Subproblem(board, (), 3, 5, False, 1 << 30, 512), np.zeros(1, np.int64))
    assert replays(board, found.games, 5, consistent=False) and not found.proved


def test_a_complete_search_finds_what_no_beam_can_find_again(monkeypatch):
    solve_sets = searcher._solve

    def only_the_first_time(search, room, members, starts, history, bar):
        totals, chosen = solve_sets(search, room, members, starts, history, bar)
        forgotten = search.width != EVERY_GUESS and history.shape[1] > 1
        return totals, np.full_like(chosen, NO_GUESS) if forgotten else chosen

    monkeypatch.setattr(searcher, "_solve", only_the_first_time)
    assert 206 <= total_of(Board(Rules(3, 4)), "beam", 4) < math.inf


@pytest.mark.exhaustive
def test_no_strategy_finds_every_code_of_nine_colours_within_six_guesses():
    with pytest.raises(NoStrategyError, match="No strategy finds") as raised:
        solve(Rules(colours=9), "optimal", max_guesses=6)
    assert raised.value.proven


@pytest.mark.parametrize(("strategy", "proven"), [("optimal", True), ("beam", False)])
def test_the_command_calls_finding_none_a_proof_only_after_a_complete_search(pegwise, strategy, proven):
    done = pegwise("solve", "--strategy", strategy, "--max-guesses", 4, "--json", status=1)
    assert json.loads(done.stdout) == {"strategy": strategy, "total": None, "worst": None, "proven": proven}


class Faulty(ThreadPoolExecutor):
    def __init__(self, spoil):
        super().__init__(1)
        self.spoil = spoil

    def submit(self, work, *arguments):
        return super().submit(lambda: self.spoil(work(*arguments)))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda found: found if found.games is None else replace(found, games=found.games[::-1]),
        lambda found: found if found.games is None else replace(found, total=found.total - 1),
    ],
)
def test_a_strategy_that_does_not_replay_to_its_total_is_an_error_and_no_proof(spoil):
    with Faulty(spoil) as pool, pytest.raises(PegwiseError, match="failed its replay") as raised:
        solve(Rules(3, 4), "optimal", executor=pool)
    assert not isinstance(raised.value, NoStrategyError)


@pytest.mark.parametrize(
    ("games", "limit", "consistent", "sound"),
    [
        ("11, 11 12, 11 12 21, 11 22", 3, True, True),
        ("11, 11 12, 11 12 21, 11 22", 2, False, False),
        ("11, 11 12, 11 12 21, 11 12 22", None, False, True),
        ("11, 11 12, 11 12 21, 11 12 22", None, True, False),
        ("11, 11 12, 11 21, 11 22", None, False, False),
        ("11 11, 11 12, 11 12 21, 11 22", None, False, False),
        ("11, 11 12, 11 12 21, 11 33 22", None, False, False),
        ("11, 11 12, 11 12 21", None, False, False),
        ("11, 11 12, 11 12, 11 22", None, False, False),
    ],
)
def test_a_replay_checks_the_games_and_the_options(games, limit, consistent, sound):
    played = laid_out([[code(guess) for guess in game.split()] for game in games.split(",")])
    assert replays(Board(Rules(2, 2)), played, limit, consistent=consistent) == sound


@pytest.mark.parametrize("built_under", SCORINGS)
@pytest.mark.parametrize("replayed_under", SCORINGS)
def test_a_replay_scores_as_verify_does(built_under, replayed_under):
    games, rules = list(solve(Rules(3, 4, **built_under), "knuth").games()), Rules(3, 4, **replayed_under)
    valid = verify(rules, (StrategyGame("", game[-1], game) for game in games)).valid
    assert replays(Board(rules), laid_out(games), None, consistent=False) == valid
    assert valid or built_under != replayed_under


def laid_out(games):
    longest = max(map(len, games))
    return np.array([[*map(pack, game), *[NO_GUESS] * (longest - len(game))] for game in games])
