"""Trying a puzzle: what a wrong try is told, and what nothing tells for free."""

import pytest

from helpers import code, send
from pegwise import Rules
from pegwise.coach.puzzles import make_puzzle
from pegwise.notation.codes import write_code
from terminal import Terminal

# Seed "a" gives the rows 3366 (nothing), 2221 (1 black), 3553 (nothing) and 5444 (2 black).
ANSWER = code("1441")


@pytest.fixture
def puzzle(client):
    return client.post("/api/games", json={"kind": "puzzle", "seed": "a"}).json()


def test_a_wrong_try_is_told_which_row_it_breaks(client, puzzle):
    view = puzzle
    for guess in (code("3333"), code("1444"), ANSWER):
        view = send(client, view, type="guess", code=guess).json()
    assert [(row["breaks"], row["reason"]) for row in view["round"]["rows"]] == [
        *[(None, "")] * 4,
        (1, "Not that one: against it, row 1 would have scored 2 black, 0 white, not 0 black, 0 white."),
        (2, "Not that one: against it, row 2 would have scored 0 black, 1 white, not 1 black, 0 white."),
        (None, ""),
    ]


def test_the_warning_treats_the_answer_like_any_other_code(client, puzzle):
    right, wrong = (
        client.get(f"/api/games/{puzzle['id']}/warning", params={"guess": guess}) for guess in (ANSWER, code("1444"))
    )
    assert right.is_client_error and (right.status_code, right.text) == (wrong.status_code, wrong.text)
    send(client, puzzle, type="resign")
    assert client.get(f"/api/games/{puzzle['id']}/warning", params={"guess": code("1444")}).json()["row"] == 2


@pytest.mark.parametrize("route", ["codes", "secret", "assistance"])
def test_no_other_route_gives_the_answer(client, puzzle, route):
    refused = client.get(f"/api/games/{puzzle['id']}/{route}")
    assert refused.is_client_error and refused.status_code != 404


def test_a_pipe_is_told_the_row_and_no_counts(pegwise):
    shown = pegwise("puzzle", "--seed", "a", stdin="1444\n1441\n").stdout
    assert "row 2 would have scored" in shown and "bits" not in shown and "still possible" not in shown


def test_a_terminal_is_told_the_row_and_no_counts(home):
    with Terminal(home, "puzzle", "--seed", "a") as you:
        you.answers("Guess 5 of 7:", "counter")
        you.answers("Guess 5 of 7:", "1444")
        you.sees("row 2 would have scored")
        assert "bits" not in you.written and "still possible" not in you.written


def test_history_has_each_puzzles_grade_and_outcome(client, pegwise):
    pegwise("puzzle", "--seed", "a", stdin="1444\n1441\n")
    pegwise("puzzle", "--seed", "b", "--grade", 2, stdin="give up\n")
    pegwise("puzzle", "--seed", "c", "--grade", 2, stdin=f"{write_code(make_puzzle(Rules(), 'c', 2)[1], Rules())}\n")
    wrong = write_code(make_puzzle(Rules(), "d", 1)[0].rows[0].guess, Rules())
    pegwise("puzzle", "--seed", "d", "--grade", 1, stdin=f"{wrong}\n" * 3)
    assert [(game["name"], game["state"]) for game in client.get("/api/history/games").json()["games"]] == [
        ("Gentle puzzle", "Not this time"),
        ("Moderate puzzle", "Solved at the first try"),
        ("Moderate puzzle", "Not this time"),
        ("Gentle puzzle", "Solved in 2 tries"),
    ]
    assert pegwise("stats").stdout.splitlines() == [
        "Gentle puzzles: solved 1 of 2, 0 at the first try without hints.",
        "Moderate puzzles: solved 1 of 2, 1 at the first try without hints.",
    ]
