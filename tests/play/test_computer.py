"""The computer as breaker, as a devious maker, and as a giver of hints."""

import pytest

from helpers import COACH, SECRET, ask, board_of, code, every_guess, parts_of, plain_candidates, send
from pegwise import Board, Round, Rules
from pegwise.play.computer import computer_guess, devious_clue
from pegwise.play.moves import Hide
from pegwise.play.setup import solo


def new(client, **wanted):
    return client.post("/api/games", json=wanted).json()


@pytest.mark.parametrize("level", ["beginner", "player", "expert", "knuth"])
def test_each_level_plays_a_game_to_its_end(client, level):
    view = send(client, new(client, kind="maker", level=level), type="hide", code=SECRET).json()
    assert client.get(f"/api/games/{view['id']}/secret").json() == list(SECRET)
    assert send(client, view, type="guess", code=SECRET).status_code == 403
    while view["phase"] == "guess":
        view = ask(client, view, "computer").json()
    assert view["round"]["outcome"] == "broken" or level == "beginner"
    assert all(row["reason"] for row in view["round"]["rows"])


def test_knuths_reason():
    guess = computer_guess(board_of("1122 1 0"), "knuth", COACH.adviser)
    assert guess.code == code("1344") and "at most 44 codes remain" in guess.reason


def test_the_beginner_forgets_and_the_player_does_not():
    board = board_of("1122 1 0", "1333 0 0", "5555 0 0", "6666 1 0")
    assert all(board.fits(computer_guess(board, "player", COACH.adviser).code) for _ in range(30))
    guesses = [computer_guess(board, "beginner", COACH.adviser) for _ in range(60)]
    assert all(board_of("5555 0 0", "6666 1 0").fits(guess.code) for guess in guesses)
    assert all(("forgets" in guess.reason) != board.fits(guess.code) for guess in guesses)
    assert any("forgets" in guess.reason for guess in guesses)


def test_clues_from_memory_can_be_undone(client):
    view = ask(client, new(client, kind="maker", level="knuth", in_mind=True), "computer").json()
    assert "cannot occur" in send(client, view, type="answer", black=3, white=1).json()["message"]
    view = ask(client, send(client, view, type="answer", black=0, white=4).json(), "computer").json()
    view = send(client, view, type="answer", black=0, white=0).json()
    assert view["round"]["remaining"] == 0
    assert "No code fits" in ask(client, view, "computer").json()["message"]
    view = send(client, view, type="undo").json()
    assert (view["round"]["waiting"], view["round"]["remaining"]) == ([2, 2, 1, 1], 1)


def test_a_hint_makes_the_game_assisted(client, player):
    game = f"/api/games/{player.start(solo(Rules()), [Hide(SECRET)]).table.id}"
    hinted = ask(client, client.get(game).json(), "hint").json()
    assert len(hinted["hint"]["guess"]) == 4
    assert client.get(f"{game}/secret").status_code == ask(client, hinted["view"], "computer").status_code == 403
    won = send(client, hinted["view"], type="guess", code=SECRET).json()
    assert (won["assisted"], won["best"]) == (True, None)


def test_the_devious_clue_leaves_the_most():
    board = board_of("1122 1 0", "3344 0 1")
    for guess in every_guess(board.rules)[::37]:
        parts = parts_of(board.rules, plain_candidates(board), guess)
        assert len(parts[devious_clue(board, guess)]) == max(map(len, parts.values()))


def test_devious_scores_are_kept_apart(client):
    view, board = new(client, kind="solo", devious=True), Board()
    while view["phase"] == "guess":
        view = send(client, view, type="guess", code=computer_guess(board, "knuth", COACH.adviser).code).json()
        row = view["round"]["rows"][-1]
        board = board.add(row["guess"], (row["black"], row["white"]))
    assert Round(board).won and view["best"] == 5
    assert new(client, kind="solo")["best"] is None


def test_the_terminal(pegwise):
    watched = pegwise("play", "--maker", "--level", "knuth", stdin="446\n4462\n", COLUMNS="200")
    assert "4 pegs" in watched.stderr
    assert "at most 44 codes remain" in watched.stdout and "broke your code in 5 guesses" in watched.stdout
    marked = pegwise("play", "--maker", "--level", "knuth", stdin="head\n1 0\nundo\n0 4\n4 black\n")
    assert "broke your code in 2 guesses" in marked.stdout
    assert "Try " in pegwise("play", stdin="show guess\n").stdout


@pytest.mark.parametrize("level", ["beginner", "player", "expert", "knuth"])
def test_a_repair_can_make_an_earlier_row_the_winner(level):
    assert computer_guess(board_of("1122 4 0", "1344 1 0"), level, COACH.adviser).code == code("1122")
