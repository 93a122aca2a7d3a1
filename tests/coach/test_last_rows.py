"""When rows are short, the hint, the review, a second try and the assistant all mind them alike."""

import json
import random
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from helpers import COACH, board_of, code, every_guess, plain_candidates, positions, send, wins_in_time
from pegwise import PRESETS, Board, Rules, assist, review
from pegwise.coach.hints import hinted_guess
from pegwise.coach.review.assessment import assess
from pegwise.play.moves import Guess, Hide
from pegwise.play.setup import solo
from simulated_players import any_that_fits

MINI = PRESETS["mini"]
FIVE_ROWS = ("1111 1 0", "2222 0 0", "3333 1 0", "4444 1 0", "1345 1 3")


@pytest.mark.parametrize(
    ("last", "chance", "verdict"),
    [("1453 0 4", 0.125, "best"), ("5314 4 0", 0.125, "best"), ("1134 1 2", 0, "mistake")],
)
def test_on_the_last_row_only_a_code_that_fits_will_do(pegwise, last, chance, verdict):
    done = pegwise("review", "-", "--preset", "mini", "--json", stdin="\n".join([*FIVE_ROWS, last]))
    row = json.loads(done.stdout)["rows"][-1]
    assert (row["chance"], row["best_chance"], row["verdict"]) == (chance, 0.125, verdict)
    assert board_of(*FIVE_ROWS, rules=MINI).fits(code(row["best_guess"]))


@pytest.mark.parametrize(("guess", "verdict"), [("5314", "best"), ("1134", "mistake")])
def test_a_second_try_is_judged_alike(client, player, guess, verdict):
    moves = [Guess(code(row[:4])) for row in (*FIVE_ROWS, "1111")]
    game = player.start(solo(MINI), [Hide(code("5314"))])
    for move in moves:
        game = player.play(game, move)
    retry = client.post("/api/games", json={"kind": "retry", "game": game.table.id, "row": 6}).json()
    send(client, retry, type="guess", code=code(guess))
    found = client.get(f"/api/games/{retry['id']}/review").json()["review"]
    assert found["rows"][-1]["verdict"] == verdict
    assert "one-colour" not in found["habit_costs"]


@pytest.mark.slow
@settings(max_examples=60)
@given(positions(most_guesses=64, most_rows=1), st.integers(1, 4), st.randoms(use_true_random=False))
def test_chances_and_the_best_guesses_against_brute_force(board, left, chance):
    rules = replace(board.rules, rows=len(board.rows) + left)
    board, codes = replace(board, rules=rules), tuple(plain_candidates(board))
    assume(len(codes) > 2)
    most, wins = wins_in_time(rules)

    guess = chance.choice(every_guess(rules))
    found = assess(board, guess, COACH)
    assert found.chance == wins(codes, left, guess) / len(codes)
    assert found.best_chance == most(codes, left) / len(codes)
    assert all(each.chance == wins(codes, left, each.guess) / len(codes) for each in found.grade.options)
    assert found.verdict != "best" or found.chance == found.best_chance
    assert not found.poor or found.chance < found.best_chance or found.chance == 1


@pytest.mark.exhaustive
@settings(max_examples=40)
@given(positions(most_guesses=130, most_rows=2, least_rows=1))
def test_no_other_kind_of_guess_beats_the_three_best(board):
    assume(len(plain_candidates(board)) > 2 and board.rows_left > 4)
    options = assess(board, every_guess(board.rules)[0], COACH).grade.options
    means = {guess: COACH.adviser.grade(board, guess).expected for guess in every_guess(board.rules)}
    assert [means[each.guess] for each in options] == sorted(each.expected for each in options)
    assert {mean for mean in means.values() if mean < options[-1].expected} <= {each.expected for each in options}
    assert len({each.guess for each in options}) == len(options)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "games"),
    [
        pytest.param(MINI, 60, marks=pytest.mark.exhaustive),
        pytest.param(Rules(rows=5), 20, marks=pytest.mark.exhaustive),
        (Rules(), 25),
        (Rules(4, 6, 5, repeats=False), 25),
        (Rules(5, 8, 7), 2),
    ],
)
def test_a_hints_guess_is_never_marked_down(rules, games):
    chance = random.Random(14)
    for _ in range(games):
        board, secret = Board(rules), any_that_fits(Board(rules), chance)
        while board.rows_left and not board.solved:
            hinted = hinted_guess(board, COACH).guess
            row = review(board.add(hinted, rules.score(secret, hinted))).rows[-1]
            proved = row.exact and (board.rows_left > 4 or row.best_chance is not None)
            assert row.verdict in (("best",) if proved and rules.pegs < 5 else ("best", "good"))
            assert assist(board).suggestions[0].guess == hinted
            guess = any_that_fits(Board(rules) if chance.random() < 0.7 else board, chance)
            board = board.add(guess, rules.score(secret, guess))
