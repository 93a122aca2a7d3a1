"""The coach and the computer, away from the classic board."""

import pytest
from playwright.sync_api import expect

from helpers import code
from pegwise import PRESETS, Rules, remaining
from pegwise.play import setup
from pegwise.play.moves import Guess, Hide
from scenes import played

# The rules, a secret and a first guess. Eight pegs fill all 32 bits of a packed code.
BOARDS = {
    "super": (PRESETS["super"], "87316", "11223"),
    "eight colours": (Rules(colours=8), "8731", "1122"),
    "exact clues": (Rules(exact_clues=True), "4462", "1422"),
    "eight pegs": (Rules(8, 8, repeats=False), "87654312", "81234567"),
}


@pytest.mark.parametrize("name", BOARDS)
def test_a_step_a_guess_and_a_review(visit, player, name):
    rules, secret, first = BOARDS[name]
    game = played(player, setup.solo(rules), code(first), secret=code(secret))
    you = visit().ready()
    you.sees("#counter", f"{remaining(player.open(game).table.board):,} codes")
    you.press("Hint")
    you.press("Show a guess")
    you.sees("#message", "Try")
    you.page.keyboard.press("Escape")
    you.page.keyboard.press("Escape")
    you.type(secret)
    you.sees("#card", "You won in 2")
    you.press("Review")
    you.sees("#summary", "2 guesses")
    expect(you.page.locator("#rows > li")).to_have_count(2)


@pytest.mark.parametrize("level", ["beginner", "player", "expert", "knuth"])
def test_each_level_guesses_on_the_super_board(visit, player, level):
    rules, secret, first = BOARDS["super"]
    opening = [Hide(code(secret)), Guess(code(first))]
    game = player.start(setup.maker(rules, level, in_mind=False), opening).table.id
    you = visit("/maker")
    expect(you.page.locator(".row .keys.marked").nth(1)).to_be_visible()
    board = player.open(game).table.board
    assert remaining(board) < remaining(board.first(1))
