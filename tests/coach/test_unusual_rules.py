"""What the coach says stays true with known facts, no leading zero, shared clues, words and very large boards."""

import string
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from helpers import COACH
from pegwise import PRESETS, Board, RuleError, Rules, assist, explain, read_game, remaining, review
from pegwise.coach.hints import reasoning_from
from pegwise.coach.next_guess import objection_to
from pegwise.game.facts import ColourFact

NO_RED = Rules(known=(ColourFact(1, 0, 0),))
NO_ZERO = replace(PRESETS["lock"], leading_zero=False)
RHYMES = Rules(words=("BAT", "CAT", "HAT", "MAT", "RAT"), rows=2)


def said_of_the_last_row(text, rules):
    return " ".join(remark.text for remark in review(read_game(text, rules)).rows[-1].remarks)


@pytest.mark.parametrize(
    ("text", "rules", "said"),
    [
        ("1112 0 1", NO_RED, "Red was ruled out by what was known,"),
        ("2233 0 0\n1124 0 1", NO_RED, "ruled out by row 1 and what was known,"),
        ("012 0", replace(NO_ZERO, exact_clues=True), "The rules had ruled out 0 in slot 1"),
        ("BAT 2 0", RHYMES, "of the 5 words in time, and no guess in the list finds more."),
    ],
)
def test_a_review_names_its_true_grounds(text, rules, said):
    assert said in said_of_the_last_row(text, rules)


def test_both_bounds_of_a_known_fact_are_stated():
    objection = objection_to(Board(Rules(known=(ColourFact(1, 1, 2),))), (1, 1, 1, 2), COACH.keys)
    assert "at most two reds" in objection.text


def test_a_secret_that_does_begin_with_0_is_a_repair():
    rows = "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1"
    (repair,) = [each for each in assist(read_game(rows, NO_ZERO)).diagnosis.repairs if each.kind == "leading-zero"]
    assert repair.board == read_game(rows, PRESETS["lock"]) and repair.remaining == 1


def test_a_word_may_be_missing_from_the_list():
    assert "missing from the list" in assist(read_game("BAT 0 0\nCAT 0 0", RHYMES)).diagnosis.text


@pytest.mark.slow
def test_a_rare_clue_one_slip_away_is_a_repair_on_a_very_large_board():
    rules, secret = Rules(10, 10), (1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
    board = Board(rules).add((1,) * 10, (1, 0)).add((2,) * 10, (1, 0))
    repairs = assist(board.add(secret, (9, 1))).diagnosis.repairs
    counts = {(repair.black, repair.white): repair.remaining for repair in repairs if repair.row == 3}
    assert (counts[10, 0], counts[9, 0], counts[8, 2]) == (1, 8 * 7, 45)


def test_a_row_that_did_not_win_is_not_named_as_the_code():
    explanation = explain(read_game("1111 0 4\n2222 0 0", Rules(shared_clues=True)))
    assert not explanation.fits and "which did not win. So no code fits" in explanation.conclusion


def test_par_under_shared_clues_allows_for_trying_each_order():
    orders = Counter(tuple(sorted(code)) for code in product(range(6), repeat=4)).values()
    least = sum(count * (count + 1) // 2 for count in orders) / 1296
    assert least < COACH.adviser.grade(Board(Rules(shared_clues=True)), (1, 1, 2, 3)).best_expected < least + 4


def test_a_list_of_words_has_no_steps_and_may_have_many_rows():
    with pytest.raises(RuleError, match="has no notes"):
        reasoning_from(Board(RHYMES), None, COACH.keys)
    words = (*(f"{letter}AAA" for letter in string.ascii_uppercase), "BBBB", "BBBA", "BBAA")
    board = read_game("ZZZZ 0", Rules(words=words, exact_clues=True, rows=20))
    assert remaining(board) == 28 and "chance of winning" in assist(board).words.odds
