"""A shuffled position is the same problem, and never the same picture."""

from dataclasses import replace
from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from helpers import board_of, codes_under, plain_candidates, positions
from pegwise import PRESETS, Board, Rules, remaining
from pegwise.coach.training.cards import Shuffle, position_key, shuffle_for
from pegwise.game.facts import ColourFact


@settings(max_examples=60)
@given(positions(most_guesses=300), st.text(max_size=4), st.data())
def test_a_shuffle_keeps_the_problem_and_changes_the_picture(board, seed, data):
    guess = data.draw(codes_under(board.rules, not board.rules.distinct_guesses))
    shuffle = shuffle_for(board, guess, seed)
    shown = shuffle.board(board)
    assert sorted(map(shuffle.code, plain_candidates(board))) == plain_candidates(shown)
    assert shuffle.code(guess) != guess and (shown != board or not board.rows)
    assert all(old != new for old, new in shuffle.colours.items())
    assert position_key(shown) == position_key(board)


def test_boards_share_a_key_just_when_one_is_a_shuffle_of_the_other():
    rules = Rules(3, 3)
    shuffles = [
        Shuffle(dict(zip(rules.palette, colours, strict=True)), slots)
        for colours, slots in product(permutations(rules.palette), permutations(range(3)))
    ]
    pairs = set()
    for guesses in product(product(rules.palette, repeat=3), repeat=2):
        board = Board(rules).add(guesses[0], (1, 0)).add(guesses[1], (0, 1))
        pairs.add((position_key(board), min(shuffle.board(board).rows for shuffle in shuffles)))
    assert len(pairs) == len({key for key, _ in pairs}) == len({form for _, form in pairs}) > 20


def test_clues_and_rules_tell_positions_apart_and_a_key_never_changes():
    boards = [board_of("1122 1 0"), board_of("1122 0 1"), board_of("1122 1 0", rules=Rules(rows=6))]
    assert len(set(map(position_key, boards))) == 3
    assert position_key(board_of("1122 1 0", "1333 0 0")) == "ab317d71cb531d676afa0f18"


@pytest.mark.parametrize(
    "rules", [replace(PRESETS["lock"], leading_zero=False), Rules(3, 10, known=(ColourFact(1, 0, 0),))]
)
def test_a_position_stays_the_same_problem_where_colours_or_slots_differ(rules):
    one, other = (Board(rules).add(guess, (1, 0)) for guess in [(1, 2, 3), (4, 2, 3)])
    assert remaining(one) != remaining(other) and position_key(one) != position_key(other)
    assert {remaining(shuffle_for(one, (2, 3, 4), str(seed)).board(one)) for seed in range(20)} == {remaining(one)}
