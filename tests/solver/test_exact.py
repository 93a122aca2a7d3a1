"""The search, against one with no pruning at all and against published totals."""

import gzip
import json
import math
import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import cache

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from helpers import COACH, board_of, code, codes_under, every_guess, parts_of, plain_candidates, positions
from pegwise import PRESETS, Board, NoStrategyError, Round, RuleError, Rules, advise, solve
from pegwise.coach.next_guess import hinted
from pegwise.notation.strategies import StrategyGame, read_strategy
from pegwise.play.computer import computer_guess
from pegwise.solver.advice.grading import grade
from pegwise.solver.advice.tables import BOOK
from pegwise.solver.engine import searcher, symmetry
from pegwise.solver.engine.memo import new_memo
from pegwise.solver.heuristics import RULES_OF_THUMB
from pegwise.solver.search import openings
from pegwise.solver.search.solve import rough_seconds
from pegwise.solver.verify import verify


class Unpruned:
    def __init__(self, rules, consistent=False):
        self.rules, self.guesses, self.consistent = rules, every_guess(rules), consistent
        self.least = cache(self.least)

    def least(self, codes, rows=math.inf):
        if rows < 1 or len(codes) == 1:
            return 1 if rows >= 1 else math.inf
        return min(self.after(codes, guess, rows) for guess in (codes if self.consistent else self.guesses))

    def after(self, codes, guess, rows=math.inf):
        parts = [tuple(part) for part in parts_of(self.rules, codes, guess).values() if part != [guess]]
        return math.inf if parts == [codes] else len(codes) + sum(self.least(part, rows - 1) for part in parts)


@st.composite
def small_positions(draw):
    """Whole small boards, and late positions on larger ones."""
    board = draw(positions(most_guesses=draw(st.sampled_from([32, 81, 260])), most_rows=2))
    # Exact clues split so little that a search with no pruning meets nearly every subset.
    most_codes = 12 if board.rules.exact_clues else math.inf
    while len(codes := plain_candidates(board)) > min(most_codes, 2200 / board.rules.guess_count):
        guess, secret = draw(st.permutations(codes))[:2]
        board = board.add(guess, board.rules.score(secret, guess))
    return board


@pytest.mark.slow
@settings(max_examples=120)
@given(small_positions(), st.sampled_from([None, None, 1, 2, 3, 4]), st.booleans())
def test_the_search_equals_an_unpruned_one(board, limit, forgetful):
    codes = plain_candidates(board)
    least = Unpruned(board.rules).least(tuple(codes), limit or math.inf)
    if least == math.inf:
        with pytest.raises(NoStrategyError):
            solve(board, "optimal", max_guesses=limit)
        return
    with pytest.MonkeyPatch.context() as patch:
        if forgetful:
            # Even 1 MB would hold every set of so small a position.
            patch.setattr(searcher, "new_memo", lambda entries: new_memo(4))
        built = solve(board, "optimal", max_guesses=limit)
    assert (built.total, built.proven) == (least, True) and built.worst <= (limit or math.inf)
    assert [game[-1] for game in built.games()] == codes
    assert limit or solve(board, "beam", width=1).total >= least == round(
        advise(board, seconds=60).expected * len(codes)
    )


@contextmanager
def crowded(pairs_per_piece, entries):
    """Even a small search is cut into many pieces, and the threads must fight over the memo's places."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(openings, "PAIRS_PER_PIECE", pairs_per_piece)
        patch.setattr(searcher, "new_memo", lambda _: new_memo(entries))
        yield


@pytest.mark.exhaustive
@settings(max_examples=150)
@given(small_positions(), st.sampled_from([None, None, 3, 4]), st.booleans(), st.sampled_from([4, 64, 4096]))
def test_threads_that_share_a_memo_equal_an_unpruned_search(board, limit, consistent, entries):
    codes = plain_candidates(board)
    least = Unpruned(board.rules, consistent).least(tuple(codes), limit or math.inf)
    for threads in (1, 2, 3, 8):
        with crowded(20, entries), nullcontext() if least < math.inf else pytest.raises(NoStrategyError):
            built = solve(board, "optimal", max_guesses=limit, consistent=consistent, threads=threads)
            assert built.total == least
            assert not consistent or plays_only_codes_that_fit(board, built)


@pytest.mark.slow
@pytest.mark.parametrize("threads", [2, 3, 8, 32])
@pytest.mark.parametrize(("entries", "options", "total"), [(256, {}, 5625), (1 << 16, {"max_guesses": 5}, 5626)])
def test_every_run_on_many_threads_proves_the_published_total(threads, entries, options, total):
    """Here the threads are in the engine together for long enough to race."""
    with crowded(10_000, entries):
        assert [solve(Rules(), "optimal", threads=threads, **options).total for _ in range(5)] == [total] * 5


def plays_only_codes_that_fit(board, built):
    """A guess fits if it would have given each earlier guess the clue that the secret gave."""
    score, codes = board.rules.score, set(plain_candidates(board))
    return all(
        guess in codes and all(score(guess, earlier) == score(game[-1], earlier) for earlier in game[:row])
        for game in built.games()
        for row, guess in enumerate(game)
    )


@pytest.mark.parametrize("strategy", [*RULES_OF_THUMB, "beam", "optimal", lambda sizes: sizes[0]])
@pytest.mark.parametrize("rules", [Rules(4, 5), Rules(3, 6, repeats=False), Rules(3, 4, exact_clues=True)])
def test_any_strategy_can_be_held_to_guesses_that_could_win(rules, strategy):
    assert plays_only_codes_that_fit(Board(rules), solve(rules, strategy, consistent=True))


def test_the_command_says_that_it_was_consistent_and_refuses_an_opener_that_is_not(pegwise):
    assert "Classic, consistent guesses only" in pegwise("solve", "--consistent").stdout
    refused = pegwise("solve", "--consistent", "--no-repeats", "--opener", "1122", status=2)
    assert "1122 could not win" in refused.stderr


@pytest.mark.slow
@settings(max_examples=80)
@given(small_positions(), st.data())
def test_the_exact_value_of_any_guess(board, data):
    guess, codes = data.draw(codes_under(board.rules, not board.rules.distinct_guesses)), tuple(plain_candidates(board))
    plain, graded = Unpruned(board.rules), grade(board, guess)
    total = min(plain.after(codes, guess), len(codes) + plain.least(codes))
    assert graded.exact and graded.expected == pytest.approx(total / len(codes))
    assert graded.best_expected == pytest.approx(plain.after(codes, graded.options[0].guess) / len(codes))
    assert graded.best_expected == pytest.approx(plain.least(codes) / len(codes))


@pytest.mark.slow
@settings(max_examples=40)
@given(small_positions())
def test_the_best_guess_that_could_win(board):
    codes = tuple(plain_candidates(board))
    assume(len(codes) > 1)
    plain, advice = Unpruned(board.rules), advise(board, seconds=60, to_win=True)
    assert advice.guess in codes and advice.basis == "proof"
    assert plain.after(codes, advice.guess) == min(plain.after(codes, guess) for guess in codes)


@pytest.mark.parametrize(
    ("rules", "options", "total"),
    [
        (Rules(), {}, 5625),
        (Rules(), {"max_guesses": 5}, 5626),
        (Rules(), {"consistent": True}, 5660),
        (Rules(), {"megabytes": 1, "threads": 8}, 5625),
        *(
            (Rules(), {"opener": code(o)}, t)
            for o, t in [("1111", 6318), ("1112", 5791), ("1122", 5702), ("1234", 5673)]
        ),
        (Rules(repeats=False), {}, 1435),
        (Rules(repeats=False, distinct_guesses=True), {}, 1446),
        (Rules(3, 3, exact_clues=True), {}, 95),
        pytest.param(Rules(colours=7), {}, 11_228, marks=pytest.mark.slow),
        pytest.param(Rules(colours=8), {}, 20_471, marks=pytest.mark.slow),
        pytest.param(Rules(colours=9), {}, 34_666, marks=pytest.mark.exhaustive),
        pytest.param(PRESETS["bulls-and-cows"], {}, 26_274, marks=pytest.mark.slow),
    ],
)
def test_known_optima(rules, options, total):
    built = solve(rules, "optimal", **options)
    verdict = verify(rules, (StrategyGame("", game[-1], game) for game in built.games()))
    assert (verdict.valid, verdict.total, built.proven) == (True, total, True)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_under_exact_clues_the_engine_equals_plain_python(seed):
    chance = random.Random(seed)
    pegs, colours = chance.choice([(2, 7), (3, 4), (3, 5), (4, 3), (4, 4), (6, 2)])
    repeats = colours < pegs or seed % 3 > 0
    rules = Rules(pegs, colours, repeats=repeats, blanks=seed % 4 == 0 and pegs < 4, exact_clues=True)
    board = Board(rules)
    while len(codes := plain_candidates(board)) > 14:
        guess, secret = chance.choice(every_guess(rules)), chance.choice(codes)
        board = board if guess == secret else board.add(guess, rules.score(secret, guess))
    assert solve(board, "optimal").total == Unpruned(rules).least(tuple(codes))
    for name in (*RULES_OF_THUMB, "beam"):
        games = (StrategyGame("", game[-1], game) for game in solve(rules, name).games())
        assert verify(rules, games).valid


@pytest.mark.slow
@pytest.mark.parametrize("size", [(2, 9), (3, 5), (4, 4), (5, 3)])
def test_renaming_each_slot_on_its_own_loses_no_better_strategy(size, monkeypatch):
    rules = Rules(*size, exact_clues=True)
    total = solve(rules, "optimal").total
    unreduced = symmetry.shape_of(rules)._replace(slots_apart=False)
    for module in (searcher, symmetry):
        monkeypatch.setattr(module, "shape_of", lambda _: unreduced)
    assert solve(rules, "optimal").total == total


@pytest.mark.slow
def test_the_memo_keeps_within_its_memory_and_the_total_is_the_same(monkeypatch):
    memos = []
    monkeypatch.setattr(searcher, "new_memo", lambda entries: memos.append(new_memo(entries)) or memos[-1])
    totals = [solve(Rules(colours=7), "optimal", megabytes=megabytes, threads=1).total for megabytes in (1, 512)]
    small, large = (memo for memo in memos if memo.nbytes > 500_000)
    assert totals == [11_228, 11_228] and small.nbytes <= 1_000_000
    assert np.count_nonzero(large) > len(small), "The search must have had more to remember than fitted."


def test_only_a_proof_that_may_be_out_of_reach_is_called_so():
    boards = [Rules(5, 6), Rules(4, 10), PRESETS["bulls-and-cows"], PRESETS["super"], Rules(3, 12)]
    assert [math.isinf(rough_seconds(rules, "optimal", None, 2)) for rules in boards] == [False] * 3 + [True] * 2


def test_a_wider_beam_does_better_and_proves_nothing():
    narrow, wide = (solve(Rules(colours=7), "beam", width=width) for width in (1, 27))
    assert 11_228 <= wide.total < narrow.total and not wide.proven
    assert list(solve(Rules(colours=7), "beam", width=27, threads=1).games()) == list(wide.games())


def test_a_limit_that_cannot_be_met(pegwise):
    done = pegwise("solve", "--strategy", "optimal", "--max-guesses", 4, "--json", status=1)
    assert "No strategy finds every code within 4 guesses" in done.stderr and json.loads(done.stdout)["total"] is None
    with pytest.raises(RuleError, match="optimal and beam"):
        solve(Rules(), "knuth", max_guesses=5)


def test_the_json_for_such_a_limit_stays_on_standard_output_beside_a_progress_bar(pegwise):
    job = ["--pegs", 2, "--strategy", "optimal", "--max-guesses", 1, "--json"]
    assert json.loads(pegwise("solve", *job, status=1, FORCE_COLOR="1").stdout)["total"] is None


def test_advice_says_what_it_rests_on():
    assert advise(board_of("1122 1 0"), seconds=60).expected == pytest.approx(3.50781, abs=1e-5)
    assert "Proved best" in hinted(Board(), COACH.adviser).figures
    assert "estimate" in computer_guess(board_of("12345 1 2", rules=PRESETS["super"]), "expert", COACH.adviser).reason


@pytest.mark.slow
def test_our_best_super_strategy_replays_and_the_expert_plays_it():
    rules, games = read_strategy(gzip.decompress(BOOK.read_bytes()).decode(), PRESETS["super"])
    games = list(games)
    verdict = verify(rules, games)
    assert (verdict.valid, verdict.total, verdict.worst) == (True, 178_317, 8)
    for _, secret, guesses in games[::3001]:
        played = Round(Board(rules)).hide(secret)
        while not played.over:
            played = played.guess(computer_guess(played.board, "expert", COACH.adviser).code)
        assert [row.guess for row in played.board.rows] == guesses


def test_searches_under_different_limits_share_a_memo_safely():
    with ThreadPoolExecutor(1) as pool:
        for limit, total in [(1, None), (None, 5625), (2, None), (1, None), (5, 5626), (6, 5625)]:
            with nullcontext() if total else pytest.raises(NoStrategyError):
                assert solve(Rules(), "optimal", max_guesses=limit, executor=pool, threads=1).total == total
