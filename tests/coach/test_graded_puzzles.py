"""Puzzles by grade, from the coach, the command and the routes."""

import json
import re
from dataclasses import replace

import pytest

from helpers import board_of, code, plain_candidates
from pegwise import PRESETS, Rules, remaining
from pegwise.coach.grades import GRADES
from pegwise.coach.puzzles import make_puzzle
from pegwise.coach.reasoning.explanation import explain, grade_of
from terminal import Terminal

TINY = ["--pegs", "2", "--colours", "2"]


def check_is_sound(board, answer, grade):
    assert plain_candidates(board) == [answer] and answer not in [row.guess for row in board.rows]
    assert explain(board).notes.code == answer and grade_of(board) == grade
    for spare in board.rows:
        assert remaining(replace(board, rows=tuple(row for row in board.rows if row != spare))) > 1


@pytest.mark.parametrize("wanted", GRADES)
@pytest.mark.parametrize("seed", "abc")
def test_a_classic_puzzle_needs_what_its_grade_says(seed, wanted):
    board, answer, grade = make_puzzle(Rules(), seed, wanted)
    check_is_sound(board, answer, wanted)
    steps = explain(board).steps
    assert grade == wanted and any(step.suppose for step in steps) == (wanted >= 3)
    if wanted <= 2:
        assert max(len(step.counts) for step in steps) == wanted


@pytest.mark.slow
@pytest.mark.parametrize("wanted", GRADES)
@pytest.mark.parametrize(
    "rules",
    [
        Rules(2, 2),
        Rules(repeats=False),
        Rules(3, 5, blanks=True, per_slot=True),
        PRESETS["bulls-and-cows"],
        Rules(exact_clues=True),
        Rules(3, 5, repeats=False, exact_clues=True),
    ],
    ids=lambda rules: rules.title,
)
def test_other_rules_give_a_sound_puzzle_of_the_grade_that_they_say(rules, wanted):
    check_is_sound(*make_puzzle(rules, "a", wanted))


def test_the_command_and_the_route_make_the_same_puzzle(pegwise, client):
    printed = json.loads(pegwise("puzzle", "--grade", 3, "--seed", "a", "--json").stdout)
    view = client.post("/api/games", json={"kind": "puzzle", "grade": 3, "seed": "a"}).json()
    board = board_of(*("{guess} {black} {white}".format(**row) for row in printed["rows"]))
    assert [tuple(row["guess"]) for row in view["round"]["rows"]] == [row.guess for row in board.rows]
    assert plain_candidates(board) == [code(printed["answer"])]
    assert printed["grade"] == view["setup"]["grade"] == 3 and view["title"] == "Tricky puzzle"


def test_a_board_that_is_too_small_gives_the_nearest_grade_and_says_so(pegwise):
    done = pegwise("puzzle", "--grade", 4, "--seed", "a", "--json", *TINY)
    puzzle = json.loads(done.stdout)
    said = f"the nearest: grade {puzzle['grade']}"
    assert puzzle["grade"] < 4 and said in done.stderr
    assert said in pegwise("puzzle", "--grade", 4, "--seed", "a", *TINY, COLUMNS="200").stdout
    assert pegwise("puzzle", "--grade", puzzle["grade"], "--seed", "a", "--json", *TINY).stdout == done.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--grade 0", "1 to 4"), ("--grade 5", "1 to 4")],
)
def test_a_bad_grade_is_refused(pegwise, options, cause):
    assert cause in pegwise("puzzle", *options.split(), status=2).stderr


def test_another_puzzle_keeps_the_grade(home):
    with Terminal(home, "puzzle", "--grade", "2", "--seed", "plums") as you:
        you.sees("Moderate puzzle")
        you.answers(":", "give up")
        you.answers("See the worked solution? [y/N]", "")
        you.answers("Another puzzle? [y/N]", "y")
        you.sees("Exactly one code fits")
        assert "Moderate puzzle" in you.text
        you.answers(":", "quit")
        assert you.status() == 0 and re.search(r"with --seed (\w+) to go on", you.text)[1] != "plums"


@pytest.mark.slow
def test_a_large_board_gives_a_puzzle_that_the_techniques_solve():
    board, answer, grade = make_puzzle(Rules(7, 8), "a", 2)
    assert remaining(board) == 1 and explain(board).notes.code == answer and grade_of(board) == grade
