"""The engine's choices, against plain Python and against published totals."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import board_of, code, every_guess, parts_of, plain_candidates, positions
from pegwise import PRESETS, Board, ContradictionError, RuleError, Rules, advise, solve
from pegwise.notation.strategies import StrategyGame
from pegwise.solver.heuristics import HEURISTICS
from pegwise.solver.verify import verify


def plain_choice(board, heuristic):
    codes = plain_candidates(board)

    def rank(guess):
        sizes = sorted(map(len, parts_of(board.rules, codes, guess).values()), reverse=True)
        return heuristic(sizes), guess not in codes, guess

    return min(every_guess(board.rules), key=rank)


@pytest.mark.slow
@settings(max_examples=150)
@given(positions(most_guesses=350), st.sampled_from(sorted(HEURISTICS)))
def test_the_engine_chooses_what_plain_python_chooses(board, name):
    advice = advise(board, name, seconds=60)
    assert (advice.guess, advice.basis) == (plain_choice(board, HEURISTICS[name]), "rule")


@pytest.mark.slow
@settings(max_examples=25)
@given(positions(most_guesses=7_800, least_rows=3, most_rows=5), st.sampled_from(sorted(HEURISTICS)))
def test_it_agrees_across_many_blocks_of_guesses(board, name):
    while len(codes := plain_candidates(board)) > 30:
        board = board.add(codes[0], board.rules.score(codes[len(codes) // 2], codes[0]))
    assert advise(board, name, seconds=60).guess == plain_choice(board, HEURISTICS[name])


@pytest.mark.slow
@settings(max_examples=40)
@given(positions(most_guesses=5_000, most_rows=1), st.sampled_from(sorted(HEURISTICS)))
def test_symmetry_never_changes_a_strategy(board, name):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("pegwise.solver.search.greedy.WORTH_REDUCING", 2**30)
        unreduced = list(solve(board, name).games())
        patch.setattr("pegwise.solver.search.greedy.WORTH_REDUCING", 12)
        assert list(solve(board, name).games()) == unreduced


@pytest.mark.parametrize(
    ("preset", "name", "opener", "total", "worst"),
    [
        ("classic", "first", "1111", 7471, 9),
        ("classic", "knuth", "1122", 5801, 5),
        ("classic", "expected-size", "1123", 5696, 6),
        ("classic", "entropy", "1234", 5722, 6),
        ("classic", "most-parts", "1123", 5668, 6),
        ("super", "knuth", "11223", 183_775, 7),
        ("super", "most-parts", "11223", 181_834, 8),
    ],
)
def test_published_totals(preset, name, opener, total, worst):
    built = solve(PRESETS[preset], name, opener=code(opener) if preset == "super" else None)
    assert (built.total, built.worst, built.opener) == (total, worst, code(opener))


def test_knuths_distribution_on_any_number_of_threads():
    for threads in (1, 3):
        assert solve(Rules(), "knuth", threads=threads).distribution == [1, 6, 62, 533, 694]


def test_a_heuristic_of_ones_own():
    assert solve(Rules(), lambda sizes: max(sizes)).total == 5801
    # Even one that prefers to learn nothing must find every code.
    rules = Rules(3, 3)
    games = [StrategyGame("", game[-1], game) for game in solve(rules, lambda sizes: -max(sizes)).games()]
    assert verify(rules, games).valid


def test_a_heuristic_sees_only_real_splits_and_keeps_its_own_errors():
    seen = []
    advise(Board(), lambda sizes: seen.append(sizes) or max(sizes), seconds=60)
    assert {sum(sizes) for sizes in seen} == {1296}
    with pytest.raises(AttributeError, match="largest"):
        solve(Rules(3, 3), lambda sizes: sizes.largest)


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [Rules(8, 8), Rules(8, 11, repeats=False), Rules(7, 12, repeats=False, distinct_guesses=True, per_slot=True)],
)
def test_the_largest_boards_get_an_estimate_and_are_won(rules):
    secret, board = (7, 3, 1, 8, 2, 6, 4, 5)[: rules.pegs], Board(rules)
    assert advise(board).basis == advise(board, "knuth").basis == "estimate"
    while not board.solved and len(board.rows) < 20:
        guess = advise(board, seconds=0.2).guess
        board = board.add(guess, rules.score(secret, guess))
    assert board.solved


def test_refusals():
    with pytest.raises(ContradictionError):
        advise(board_of("1111 0 0", "1111 1 0"))
    with pytest.raises(RuleError, match="most-parts"):
        solve(Rules(), "best")
    with pytest.raises(RuleError, match="threads is 1 or more"):
        solve(Rules(), "optimal", threads=-1)
    with pytest.raises(RuleError, match="legal guesses"):
        solve(Rules(8, 11, repeats=False), "knuth")
