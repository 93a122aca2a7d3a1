"""With red key pegs, no sentence calls one black, takes one for a red peg, or renames a colour."""

import random
import re

import pytest

from helpers import COACH, ask, board_of, code, send
from pegwise import Board, Rules, possible_codes, remaining
from pegwise.coach import Coach
from pegwise.coach.assistant import assist
from pegwise.coach.hints import hinted_guess, reasoning_from
from pegwise.coach.reasoning.explanation import explain
from pegwise.coach.review.report import review
from pegwise.coach.training.lessons import LESSONS, pages_of
from pegwise.game.words import RED_KEYS

RED = Coach(COACH.adviser, RED_KEYS)
NEUTRAL = Rules(symbols=("ant", "bee", "cat", "dog", "eel", "fox"))
BOXED = Rules(symbols=("red", "blue", "green", "yellow", "black", "white"))


def sentences(rules, coach):
    """Hints, reviews and repairs over the same few games, whatever the colours are called."""
    chance = random.Random(3)
    for _ in range(12):
        board, secret = Board(rules), tuple(chance.choices(rules.palette, k=4))
        for _ in range(3):
            guess = tuple(chance.choices(rules.palette, k=4))
            board = board.add(guess, rules.score(secret, guess))
            yield hinted_guess(board, coach).text
            yield from (step.in_full for step in explain(board, coach.keys).steps)
        yield from (remark.text for row in review(board, coach).rows for remark in row.remarks)
        if not remaining(slipped := board.add(possible_codes(board, 1)[0], (0, 1))):
            diagnosis = assist(slipped, coach).diagnosis
            yield from (diagnosis.text, *(repair.text for repair in diagnosis.repairs))


def test_a_red_key_peg_is_always_called_so():
    said = " ".join(sentences(NEUTRAL, RED))
    assert said.count("red key peg") > 20 and not re.search(r"\bblacks?\b|\breds?\b(?! key peg)", said, re.IGNORECASE)


def test_the_colours_keep_their_names():
    names = dict(zip(NEUTRAL.symbols, BOXED.symbols, strict=True))
    renamed = [
        re.sub(rf"\b({'|'.join(names)})\b", lambda word: names[word[0]], text.lower())
        for text in sentences(NEUTRAL, RED)
    ]
    assert [text.lower() for text in sentences(BOXED, RED)] == renamed and "black" in " ".join(renamed)


@pytest.mark.parametrize(
    ("coach", "rules", "words"), [(RED, Rules(), "no red key peg"), (COACH, BOXED, "no black key peg")]
)
def test_a_row_with_no_peg_in_place(coach, rules, words):
    steps = reasoning_from(board_of("1155 0 1", rules=rules), None, coach.keys).steps
    assert f"Row 1 has {words}:" in steps[0].step.text


def test_the_lessons():
    text = " ".join(page.text for lesson in LESSONS for page in pages_of(lesson, RED))
    assert "black" not in text.lower() and "One red key peg: one of those four" in text


def test_the_terminal(pegwise):
    options = ("--symbols", ",".join(BOXED.symbols), "--red-keys", "--seed", "2027-01-01")
    done = pegwise("play", *options, stdin="black black red red\nhint\nhint\nhint\nhint\npink\n", COLUMNS="200")
    assert "0 red key pegs, 1 white." in done.stdout and "Row 1 has no red key peg" in done.stdout
    assert "green, yellow, black and white" in done.stderr
    assert "3 red key pegs, 1 white cannot" in pegwise("play", "--in-head", "--red-keys", stdin="3 1\n").stderr


def test_the_routes_and_their_refusals(client):
    client.params = {"keys": "red"}
    wanted = {"kind": "match", "by_hand": True, "hints": True, "rules": {"symbols": BOXED.symbols}}
    view = send(client, client.post("/api/games", json=wanted).json(), type="hide", code=code("5234")).json()
    view = send(client, view, type="guess", code=code("5111")).json()
    assert send(client, view, type="answer", black=2, white=0).json()["message"] == (
        "It is not 2 red key pegs, 0 white. This guess earns 1 red key peg, 0 white. "
        "Right colour, right slot: black in slot 1."
    )
    assert ask(client, send(client, view, type="answer", black=1, white=0).json(), "hint").status_code == 200
