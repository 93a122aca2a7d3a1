import re

from playwright.sync_api import expect

import network
from helpers import board_of
from pegwise import Rules
from pegwise.play.moves import Amend
from pegwise.play.setup import maker
from visitor import PHONE


def test_watch_the_computer_break_a_code(visit):
    you = visit("/maker").ready()
    with network.answer_to(you.page, "/games?"):
        you.page.select_option("#level", "knuth")
    expect(you.page.locator("#level")).to_have_value("knuth")
    you.tap("1344")
    you.sees("#message", "at most 256 codes remain")
    expect(you.page.get_by_role("img", name="The code: red green blue blue")).to_be_visible()
    you.sees("#card", "The computer got it in 2 guesses")
    expect(you.page.locator("#card p")).to_have_count(0)
    expect(you.page.locator(".row.winning .row-count")).to_be_empty()
    you.press("Why these guesses?")
    you.sees("#reasons", "at most 44 codes remain")
    you.finds_it_accessible()


def test_give_the_clues_yourself_and_undo(visit, player):
    player.start(maker(Rules(), "knuth", in_mind=True))
    you = visit("/maker", size=PHONE)
    expect(you.page.locator("#message")).to_have_text("Think of a code, and mark this guess.")
    you.finds_it_accessible()
    you.mark(1, 0)
    you.sees("#message", "at most 44 codes remain")
    you.press("Undo")
    you.sees("#message", "Think of a code")
    you.page.keyboard.type("31\n")
    you.sees("#notice", "cannot occur")
    you.page.keyboard.type("04\n")
    you.sees("#message", "the only code that fits")
    you.mark(4, 0)
    you.sees("#card", "The computer got it in 2 guesses")


def test_clashing_clues_leave_their_rows_and_undo_in_view(visit, player):
    player.start(maker(Rules(), "knuth", in_mind=True), [Amend(board_of("1123 0 1", "2445 0 0", "2363 0 0"))])
    you = visit("/maker", size={"width": 390, "height": 664})
    you.sees("#card", "Rows 1, 2 and 3 cannot all be true")
    expect(you.page.locator(".row.cited .row-count")).to_have_text([re.compile("bits"), re.compile("bits"), "0 left"])
    assert not you.out_of_view([".row.cited", ".repairs li:first-child", "#card .actions"])
    you.finds_it_accessible()


def test_a_shown_guess_fills_the_row_and_marks_the_game(visit):
    you = visit().ready()
    you.press("Hint")
    you.press("Show a guess")
    you.sees("#message", "Try")
    you.sees("#subtitle", "assisted")
    you.page.keyboard.press("Enter")
    you.sees_rows(1)


def test_the_devious_maker_is_among_the_rules(visit):
    you = visit().ready()
    you.press("Rules")
    you.page.get_by_label("Devious maker").click()
    you.press("Start a game with these rules")
    you.sees("#subtitle", "devious")
    you.type("1111")
    you.sees("#counter", "625")
