"""Where a lesson reopens and ends, and the figures and the method that the lessons give."""

import math
import re
from itertools import permutations

import pytest

from helpers import COACH, code, every_guess, plain_candidates
from pegwise import Rules, score
from pegwise.api.lessons import MOST_PAGES, get_lesson
from pegwise.coach.training.drills import DRILLS
from pegwise.coach.training.lessons import LESSONS, judge_answer, pages_of


@pytest.mark.parametrize("lesson", LESSONS)
def test_each_lesson_ends_in_a_drill(context, lesson):
    *earlier, last = get_lesson(context, lesson)
    assert last.drill in DRILLS and not any(page.drill for page in earlier) and len(earlier) < MOST_PAGES


def test_a_lesson_reopens_where_it_stopped_until_it_is_finished(client):
    place = "/api/lessons/reading/place"
    for kept, status, reopens in [(2, 200, 2), (-1, 422, 2), (MOST_PAGES, 422, 2), (MOST_PAGES - 1, 200, 4)]:
        assert client.post(place, json={"page": kept}).status_code == status
        assert client.get(place).json() == {"page": reopens}
    assert client.post("/api/lessons/chess/place", json={"page": 0}).status_code == 404
    client.post("/api/lessons/reading")
    assert client.get(place).json() == {"page": 0}


def test_the_colours_are_judged_by_the_totals_alone():
    rows = pages_of("every-row", COACH)[0].board.rows
    for guess in every_guess(Rules()):
        feedback = judge_answer("every-row", 0, guess, COACH)
        totals = [(sum(score(guess, asked)), sum(clue)) for asked, clue in rows]
        assert feedback.right == all(would == did for would, did in totals)
        if not feedback.right:
            row, would, did = map(int, re.findall(r"\d", feedback.text))
            assert totals[row - 1] == (would, did) and would != did


def test_the_worked_method_is_sound():
    _, places, check, *_ = pages_of("every-row", COACH)
    orders = set(permutations(code("2336")))
    first, second, third = places.board.rows
    by_the_text = {order for order in orders if 2 in order[2:] and order[1] != 3}
    assert by_the_text == {each for each in orders if all(score(each, g) == clue for g, clue in (first, second))}
    passed = {order for order in orders if judge_answer("every-row", 1, order, COACH).right}
    assert passed == {order for order in by_the_text if score(order, third.guess).black == 1} == {code("3632")}
    assert "only their order" in judge_answer("every-row", 1, code("1111"), COACH).text
    assert check.board.fits(check.secret) and check.waiting == third.guess and str(third.clue) in check.text
    assert check.solution != third.clue and sum(check.solution) == sum(third.clue)


def test_the_bits_are_in_the_words_and_not_only_beside_the_rows():
    page = pages_of("information", COACH)[0]
    left = [len(plain_candidates(page.board.first(rows))) for rows in range(4)]
    assert "leave {}, {} and {} codes".format(*left[1:]) in page.text
    assert "{:.1f}, {:.1f} and {:.1f} bits".format(*(math.log2(left[n] / left[n + 1]) for n in range(3))) in page.text
