"""Exact clues, from the rules to the terminal and the files. The coach's and the solver's own tests cover them too."""

import json
import re
from dataclasses import replace

import pytest

from helpers import SECRET, code, exported, imported, send
from pegwise import PRESETS, RuleError, Rules, remaining
from pegwise.api.practice import PositionAnswer, answer_position, own_mistakes
from pegwise.api.puzzles import PUZZLE_TRIES, set_puzzle
from pegwise.api.reviews import review_round
from pegwise.game.marking import explain_mark
from pegwise.game.rules import choose_secret
from pegwise.play import setup
from pegwise.play.moves import Guess, Hide, Resign
from pegwise.play.player import Player

EXACT = Rules(exact_clues=True)
OPTION = ("--clues", "exact")
SMALL = ("--pegs", 3, "--colours", 3)


def speaks_of_whites(text):
    return re.search("white|total", text, re.IGNORECASE)


def play(player, rules, *guesses):
    sitting = player.start(setup.solo(rules), [Hide(SECRET)])
    for guess in guesses:
        sitting = player.play(sitting, Guess(code(guess)))
    return player.play(sitting, Resign()).table.id


def test_they_have_their_own_key_and_exclude_per_slot_clues():
    assert (EXACT.key, EXACT.title) == (f"{Rules().key},exact", "Classic, exact clues")
    with pytest.raises(RuleError, match="per slot"):
        replace(EXACT, per_slot=True)


def test_the_lock_is_three_digits_with_the_seeds_of_any_such_board():
    lock, plain = PRESETS["lock"], Rules(3, 10)
    assert (lock.title, plain.title) == ("Lock", "3 pegs, 10 colours, 10 rows")
    assert lock.size == 1000 and choose_secret(lock, "a") == choose_secret(plain, "a")


def test_a_mark_is_explained_by_the_pegs_in_place():
    assert explain_mark(EXACT, SECRET, code("4624")) == (
        "This guess earns 1 black. Right colour, right slot: blue in slot 1. "
        "Nothing, as only pegs in place count: pink in slot 2, yellow in slot 3 and blue in slot 4."
    )
    assert explain_mark(EXACT, SECRET, code("2244")) == "This guess earns 0 black. None of its pegs is in place."


def test_a_game_in_the_terminal_never_speaks_of_whites(pegwise):
    done = pegwise("play", *OPTION, "--seed", "a", stdin="1122\n3344\n1355\n" + "hint\n" * 6 + "give up\n")
    assert "3344" in re.sub(r"[^\d\n]", "", done.stdout) and "The code was" in done.stdout
    assert not speaks_of_whites(done.stdout + done.stderr)
    assert pegwise("score", *OPTION, "4462", "4424").stdout == "2 black\n"


def test_the_maker_answers_with_one_number(pegwise):
    done = pegwise("play", "--in-head", "--level", "knuth", *OPTION, stdin="5\n1 2\n0\n4\n", COLUMNS="200")
    assert "5 black cannot occur" in done.stderr and "only the pegs in place" in done.stderr
    assert "broke your code in 2 guesses" in done.stdout and not speaks_of_whites(done.stdout)


def test_the_devious_maker_keeps_to_them(client):
    view = client.post("/api/games", json={"kind": "solo", "devious": True, "rules": {"exact_clues": True}}).json()
    (row,) = send(client, view, type="guess", code=[1, 2, 3, 4]).json()["round"]["rows"]
    assert (row["black"], row["white"], row["remaining"]) == (0, 0, 5**4)


def test_a_weak_guess_comes_back_as_practice(context):
    review_round(context, play(context.player, EXACT, "3333", "3331"))
    position = own_mistakes(context).position
    judged = answer_position(context, position.key, PositionAnswer(position.showing, position.rows[0].guess))
    assert position.title == EXACT.title and not position.pieces.whites
    assert not re.search(r"\d white", repr(judged))


def test_an_export_keeps_them(player):
    play(player, Rules(), "4624")
    play(player, EXACT, "4624")
    text, newcomer = exported(player), Player(player.database, "newcomer")
    assert imported(newcomer, text).added == 2
    assert {sitting.table.board.rows[0].clue for sitting in newcomer.recent("solo", 2)} == {(1, 3), (1, 0)}


def test_a_saved_strategy_and_a_checkpoint_keep_them(pegwise, tmp_path):
    tree, games, checkpoint = (tmp_path / name for name in ("tree.json", "games.tsv", "checkpoint"))
    search = ("solve", *SMALL, "--strategy", "optimal", "--checkpoint", checkpoint)
    pegwise(*search, *OPTION, "--tree", tree, "--games", games)
    for arguments in ([tree], [games, *SMALL, *OPTION]):
        assert json.loads(pegwise("verify", *arguments, "--json").stdout)["total"] == 95
    assert json.loads(pegwise(*search, *OPTION, "--resume", "--json").stdout)["total"] == 95
    assert "differs in its rules" in pegwise(*search, "--resume", status=2, COLUMNS="200").stderr


def test_the_sheet_never_speaks_of_whites(pegwise):
    sheet = pegwise("puzzle", *OPTION, "--grade", 2, "--seed", "a", "--count", 2, "--sheet", "-").stdout
    words = re.sub(r"<[^>]*>", "", sheet.partition("<main>")[2])
    assert "another slot earns nothing" in words and not speaks_of_whites(words)


@pytest.mark.slow
@pytest.mark.parametrize("grade", [1, 2])
def test_a_puzzle_with_many_colours_leaves_rows_to_answer_in(grade):
    puzzle = set_puzzle(Rules(5, 12, blanks=True, exact_clues=True), "a", grade)
    assert remaining(puzzle.board) == 1 and puzzle.setup.rules.rows - puzzle.setup.given == PUZZLE_TRIES
