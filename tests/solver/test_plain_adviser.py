"""The plain adviser against the engine, and the figures that are shipped for it."""

import random
from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings

import make_classic_table
from helpers import board_of, code, every_guess, positions
from pegwise import PRESETS, Board, Rules, possible_codes, remaining, solve
from pegwise.solver.advice.adviser import FEW_ROWS
from pegwise.solver.advice.compiled import CompiledAdviser
from pegwise.solver.advice.plain import PlainAdviser, search, solved
from pegwise.solver.advice.plain.position import position_of
from pegwise.solver.space import candidates

PLAIN, ENGINE = PlainAdviser(), CompiledAdviser()
AMPLE = 60


def random_guess(rules, chance):
    """As often as not a poor one, with few colours."""
    if rules.distinct_guesses:
        return tuple(chance.sample(rules.palette, rules.pegs))
    colours = chance.sample(rules.palette, chance.choice([1, 2, 3, 6, 6, 6]))
    return tuple(chance.choices(colours, k=rules.pegs))


def classic_position(chance):
    board = Board(chance.choice([Rules(), Rules(colours=5, blanks=True), *make_classic_table.STARTS]))
    secret = possible_codes(board, 1, chance.randrange(remaining(board)))[0]
    for _ in range(chance.choice([1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6])):
        if (guess := random_guess(board.rules, chance)) != secret:
            board = board.add(guess, board.rules.score(secret, guess))
    return board


def with_rows_left(board, rows):
    return replace(board, rules=replace(board.rules, rows=len(board.rows) + rows))


def answers(adviser, board, guess):
    best = adviser.advise(board, AMPLE)
    found = [best, adviser.advise(board, AMPLE, to_win=True), adviser.advise(board, AMPLE, "knuth")]
    if board.rows_left <= FEW_ROWS:
        found.append(adviser.best_chance(board, best.guess, AMPLE))
    return [*found, adviser.grade(board, guess, AMPLE)]


@pytest.fixture
def engine_answers(monkeypatch):
    """The engine's ties depend on what it remembers, so each position starts with an empty memo."""
    from pegwise.solver.engine import searcher
    from pegwise.solver.engine.memo import new_memo

    monkeypatch.setattr(searcher, "_proved_so_far", lambda rules, entries: new_memo(min(entries, 1 << 14)))
    return lambda board, guess: answers(ENGINE, board, guess)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_it_gives_the_engines_figures_and_guesses_on_the_classic_board(engine_answers, seed):
    chance = random.Random(seed)
    for _ in range(500):
        board = classic_position(chance)
        # Looking three or four rows ahead from a large position is slow, and has a test of its own.
        rows_left = chance.choice([1, 2, 3, 4, 9, 9] if remaining(board) < 40 else [1, 2, 9, 9])
        board, guess = with_rows_left(board, rows_left), random_guess(board.rules, chance)
        assert answers(PLAIN, board, guess) == engine_answers(board, guess), (board, guess)


@pytest.mark.slow
@pytest.mark.parametrize("rows_left", [3, 4])
@pytest.mark.parametrize(
    "board",
    [Board(), board_of("1111 0 0", "1112 0 1"), board_of("1122 1 0", rules=Rules(repeats=False))],
    ids=["start", "poor guesses", "no repeats"],
)
def test_it_looks_as_far_ahead_as_the_engine(engine_answers, board, rows_left):
    board = with_rows_left(board, rows_left)
    assert answers(PLAIN, board, code("1345")) == engine_answers(board, code("1345"))


@pytest.mark.slow
def test_it_agrees_with_the_engine_under_any_rules(engine_answers):
    @settings(max_examples=80)
    @given(positions(most_guesses=130))
    def check(board):
        guess = every_guess(board.rules)[-1]
        for each in (board, with_rows_left(board, 3)):
            assert answers(PLAIN, each, guess) == engine_answers(each, guess)

    check()


def test_it_has_the_published_classic_totals():
    assert PLAIN.advise(Board(), 0).expected == 5625 / 1296
    assert PLAIN.advise(Board(), 0, "knuth").guess == code("1122")
    graded = PLAIN.grade(Board(), code("1122"), 0)
    assert graded.exact and graded.expected == 5702 / 1296 and graded.options[0].guess == code("1123")


@pytest.mark.slow
def test_the_table_has_every_large_position_that_is_met():
    chance = random.Random(1)
    large = [board for _ in range(6000) if remaining(board := classic_position(chance)) > solved.SMALL]
    assert len(large) > 1000
    assert [board for board in large if solved.total_of(board.rules, candidates(board)) is None] == []


@pytest.mark.slow
def test_the_table_is_what_the_script_makes():
    """Making all of it takes a minute, so this makes the entries of some positions."""
    table, ends = solved.shipped()
    assert len(solved.TABLE.read_bytes()) < 1_000_000
    chance = random.Random(2)
    boards = [Board(rules) for rules in make_classic_table.STARTS] + [classic_position(chance) for _ in range(200)]
    for board in (board for board in boards if remaining(board) > solved.SMALL):
        index = table.keys.tolist().index(make_classic_table.key_of(board.rules, candidates(board)))
        own = slice(ends[index] - table.counts[index], ends[index])
        shipped = list(zip(table.totals[own].tolist(), table.leaders[own].tolist(), strict=True))
        assert shipped == make_classic_table.leaders_of(board)


def test_a_position_that_the_table_lacks_is_searched(monkeypatch):
    board = board_of("1122 1 0", "1344 0 1")
    with_the_table = answers(PLAIN, board, code("3526"))
    assert remaining(board) > solved.SMALL
    position_of.cache_clear()
    monkeypatch.setattr(solved, "shipped", lambda: (solved.Table(*[np.empty(0, np.uint64)] * 4), None))
    assert answers(PLAIN, board, code("3526")) == with_the_table


@pytest.mark.parametrize(
    ("rules", "opener", "total"),
    [
        (Rules(colours=7), "1123", 11_228),
        (Rules(blanks=True), "0012", 11_228),
        (Rules(colours=8), "1234", 20_471),
        (PRESETS["bulls-and-cows"], "1234", 26_274),
    ],
)
def test_the_shipped_openers_have_the_published_totals(rules, opener, total):
    advice, graded = PLAIN.advise(Board(rules), 0), PLAIN.grade(Board(rules), code("6543"), 0.01)
    assert (advice.guess, advice.basis, advice.expected) == (code(opener), "proof", total / rules.size)
    assert graded.exact and graded.best_expected == advice.expected
    assert len(graded.options) == (1 if rules.distinct_guesses else 3)


@pytest.mark.slow
def test_a_shipped_opener_is_worth_what_the_engine_proves():
    rules, opener = Rules(blanks=True), code("5050")
    total = solve(rules, "optimal", opener=opener, threads=1).total
    for adviser in (PLAIN, ENGINE):
        assert adviser.grade(Board(rules), opener, 0.01).expected == total / rules.size


@pytest.mark.parametrize(
    "rules", [Rules(colours=7, repeats=False), Rules(colours=7, per_slot=True), Rules(colours=8, exact_clues=True)]
)
def test_other_rules_do_not_borrow_the_openers(rules):
    assert PLAIN.advise(Board(rules), 0.01).basis == "estimate"


def test_it_opens_the_super_board_from_the_book():
    assert PLAIN.advise(Board(PRESETS["super"]), 0.01).basis == "book"


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [
        Rules(5, 8, rows=30),
        Rules(6, 10, rows=30, per_slot=True),
        Rules(6, 8, rows=30, exact_clues=True),
        Rules(7, 9, rows=30, repeats=False, distinct_guesses=True),
    ],
    ids=lambda rules: rules.title,
)
def test_its_estimates_break_a_code_on_a_large_board(rules):
    board, secret = Board(rules), possible_codes(Board(rules), 1, rules.size // 3)[0]
    assert not PLAIN.grade(board, secret, 0.05).exact
    while not board.solved:
        assert board.rows_left and board.fits(PLAIN.advise(board, 0.02, to_win=True).guess)
        guess = PLAIN.advise(board, 0.05).guess
        board = board.add(guess, rules.score(secret, guess))


@pytest.mark.slow
def test_a_proof_from_a_sample_of_the_guesses_is_the_engines():
    rules, chance, proofs = Rules(6, 8), random.Random(3), 0
    for _ in range(12):
        board, secret = Board(rules), random_guess(rules, chance)[:2] + tuple(chance.sample(rules.palette, 4))
        while remaining(board) > 9:
            guess = tuple(chance.choices(rules.palette, k=6))
            board = board.add(guess, rules.score(secret, guess))
        guess = possible_codes(board)[-1]
        plain, engine = (adviser.grade(board, guess, AMPLE) for adviser in (PLAIN, ENGINE))
        if plain.exact:
            assert (plain.expected, plain.best_expected) == (engine.expected, engine.best_expected)
            proofs += remaining(board) > 2 and position_of(board).sampled
    assert proofs >= 3


def test_a_search_stops_when_the_clock_says_so(monkeypatch):
    board = board_of("1123 1 1", "4456 1 1", rules=Rules(colours=7))
    assert PLAIN.advise(board, AMPLE).basis == "proof"
    position_of.cache_clear()
    monkeypatch.setattr(search.time, "monotonic", count(step=AMPLE).__next__)
    advice = PLAIN.advise(board, AMPLE)
    assert advice.basis == "estimate" and len(advice.guess) == 4
