"""A seed gives what it gave when it was released: fixtures/seeds-*.json hold each request and what it gave."""

import json
from pathlib import Path

import pytest

from helpers import send
from pegwise import Round, Rules, evaluate, possible_codes

FIXTURES = Path(__file__).parents[1] / "fixtures"
FIRST, SECOND = (json.loads((FIXTURES / f"seeds-{release}.json").read_text("utf-8")) for release in ("1.0", "2.0"))
PINNED = {part: FIRST.get(part, []) + SECOND[part] for part in SECOND}
# Only puzzles with a grade are still made.
GAMES = [case for case in PINNED["games"] if case["wanted"]["kind"] != "puzzle" or "grade" in case["wanted"]]
PUZZLES = [case for case in PINNED["puzzles"] if "--grade" in case["options"]]
GRADED = {1: "1441", 2: "1346", 3: "4336", 4: "6225"}


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case["wanted"]["kind"])
def test_a_seeded_game_hides_the_same_code(client, case):
    view = client.post("/api/games", json=case["wanted"]).json()
    assert [[row["guess"], row["black"], row["white"]] for row in view["round"]["rows"]] == case["rows"]
    assert send(client, view, type="resign").json()["round"]["secret"] == case["secret"]


def test_the_library_hides_the_same_codes():
    challenges = [case for case in PINNED["games"] if case["wanted"]["kind"] == "challenge"]
    hidden = [Round.start(Rules(**case["wanted"]["rules"]), seed=case["wanted"]["seed"]).secret for case in challenges]
    assert hidden == [tuple(case["secret"]) for case in challenges] != []


@pytest.mark.parametrize("case", PUZZLES, ids=lambda case: " ".join(case["options"]))
def test_the_command_makes_the_same_puzzle(pegwise, case):
    made = json.loads(pegwise("puzzle", "--json", *case["options"]).stdout)
    assert made == {name: case["json"][name] for name in ("rows", "answer", "seed", "grade")}


@pytest.mark.parametrize(("grade", "answer"), GRADED.items())
def test_a_graded_seed_keeps_its_puzzle(pegwise, grade, answer):
    """A change to the techniques can change which rows are of a grade."""
    assert json.loads(pegwise("puzzle", "--json", "--grade", grade, "--seed", "a").stdout)["answer"] == answer


@pytest.mark.parametrize("case", PINNED["samples"], ids=lambda case: repr(case["options"]))
def test_a_sample_holds_the_same_secrets(case):
    secrets = []

    def lowest_fit(board):
        (guess,) = possible_codes(board, 1)
        # A game's last guess is its secret.
        secrets[len(secrets) - bool(board.rows) :] = [list(guess)]
        return guess

    evaluate(lowest_fit, Rules(**case["rules"]), seconds=0, **case["options"])
    assert secrets == case["secrets"]
