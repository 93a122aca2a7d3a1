"""A review names the habit, says it once, and gives the idea of a better guess."""

import random
from collections import Counter

import pytest

from helpers import board_of, code
from pegwise import Board, Rules, explain, review, solve
from pegwise.coach.training.path import ANY_FIT, BEST_PLAY, WITH_HABIT
from simulated_players import WITH_ONE_HABIT, any_that_fits, mean_guesses, play_out

ONE_AT_A_TIME = ("1111 1 0", "2222 0 0", "3333 1 0", "4444 1 0", "1345 1 3", "5314 4 0")


def test_one_colour_at_a_time_is_named_and_explained_once():
    found = review(board_of(*ONE_AT_A_TIME))
    assert found.headline.startswith("What cost most: testing too few colours at once, in rows 1 to 4. Put two or")
    first, *others = (row.remarks[0].text for row in found.rows[:4])
    assert "only about red" in first and others == ["The same habit as in row 1."] * 3
    assert all(any(remark.kind == "better" for remark in row.remarks) for row in found.rows[:4])
    assert [len(row.best_guesses) for row in found.rows[:4]] == [3] * 4


def test_what_could_have_been_known_comes_with_its_reasoning():
    row = review(board_of("1122 0 0", "3344 0 2", "3355 0 1")).rows[-1]
    (known,) = (remark for remark in row.remarks if remark.kind == "known")
    assert "slots 1 and 2 are not green" in known.text and "Row 2 has no black" in known.steps[0]


def test_the_expert_plays_against_the_same_code_once_it_is_known():
    board = board_of(*ONE_AT_A_TIME)
    expert = review(board).expert
    assert expert[-1].guess == code("5314") and all(
        Rules().score(code("5314"), guess) == clue for guess, clue in expert
    )
    assert {row.verdict for row in review(Board(rows=tuple(expert))).rows} == {"best"}
    assert review(board.first(5)).expert == review(board, 5).expert == []


def test_a_notebook_draws_a_review_and_an_explanation_with_symbols_as_text():
    rules = Rules(symbols=("<i>", "b", "c", "d", "e", "f"))
    board = Board(rules).add((1, 1, 1, 1), (0, 0)).add((1, 2, 3, 4), (3, 0))
    for drawn, words in ((review(board), "What cost most"), (explain(board), "Row 1 got no key pegs")):
        html = drawn._repr_html_()
        assert words in html and html.count("<svg") >= 2 and "&lt;i&gt;" in html and "<i>" not in html
        assert "{" not in html


@pytest.mark.exhaustive
@pytest.mark.parametrize("habit", WITH_ONE_HABIT)
def test_a_planted_habit_is_named_within_ten_games_and_its_guesses_get_reasons_about_pegs(habit):
    chance, named, weak = random.Random(1), [], []
    for _ in range(10):
        costs = Counter()
        for _ in range(10):
            found = review(play_out(WITH_ONE_HABIT[habit], Rules(), any_that_fits(Board(), chance), chance))
            costs.update(found.habit_costs)
            weak += [{remark.kind for remark in row.remarks} for row in found.rows if row.habit]
        named.append(costs.most_common(1)[0][0])
    assert named.count(habit) >= 9
    assert sum(bool(kinds - {"narrow", "luck", "known", "solved", "in-time"}) for kinds in weak) >= 0.9 * len(weak)


@pytest.mark.exhaustive
def test_what_each_habit_is_worth():
    assert solve(Rules(), "optimal").mean == pytest.approx(BEST_PLAY, abs=0.005)
    assert mean_guesses(any_that_fits, 2) == pytest.approx(ANY_FIT, abs=0.05)
    means = {habit: mean_guesses(breaker, 1) for habit, breaker in WITH_ONE_HABIT.items()}
    assert means == pytest.approx(WITH_HABIT, rel=0.04)
