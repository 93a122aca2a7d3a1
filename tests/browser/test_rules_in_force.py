"""The page shows the rules that are in force, and they change only when the player changes them."""

from playwright.sync_api import expect

from helpers import board_of
from pegwise import PRESETS, Rules
from pegwise.play import setup
from pegwise.play.moves import Amend
from scenes import played


def test_settings_forget_what_was_not_applied_and_refuse_in_plain_words(visit):
    you = visit().ready()
    you.press("Rules")
    you.page.get_by_label("Devious").check()
    you.page.get_by_label("Pegs", exact=True).fill("")
    you.press("Start a game with these rules")
    expect(you.page.locator("#rules .fault")).to_have_text('"pegs" must be a whole number.')
    you.press("Close")
    you.press("Rules")
    expect(you.page.get_by_label("Pegs", exact=True)).to_have_value("4")
    expect(you.page.get_by_label("Devious")).not_to_be_checked()
    expect(you.page.locator("#rules .fault")).to_be_hidden()


def test_a_repair_to_the_rules_lasts_one_game(visit, player):
    per_slot = board_of("1122 1 1", "4462 4 0", rules=Rules(per_slot=True))
    player.start(setup.maker(Rules(), "knuth", in_mind=True), [Amend(per_slot)])
    you = visit("/maker")
    you.sees("#subtitle", "per-slot")
    you.press("New game")
    expect(you.page.locator("#subtitle")).to_have_text("Classic")


def test_a_repair_that_makes_a_win_ends_the_game(visit, player):
    player.start(
        setup.maker(Rules(), "knuth", in_mind=True), [Amend(board_of("1122 3 0", "1123 3 0", "1112 3 0", "2122 3 0"))]
    )
    you = visit("/maker")
    you.page.get_by_role("button", name="4 black").click()
    you.sees("#card", "The computer got it in 1 guess")


def test_repeats_on_and_off_give_bulls_and_cows_back(visit, player):
    player.start(setup.solo(PRESETS["bulls-and-cows"]))
    you = visit().ready()
    you.page.click("#repeats")
    you.sees("#counter", "10,000")
    you.page.click("#repeats")
    expect(you.page.locator("#subtitle")).to_have_text("Bulls and Cows")


def test_with_blanks_a_slot_may_be_left_empty(visit, player):
    played(player, setup.solo(Rules(blanks=True)), secret=(1, 0, 2, 0))
    you = visit()
    you.tap("1")
    you.sees_rows(1)
    you.page.keyboard.type("1")
    you.page.click("[data-slot='2']")
    you.tap("2")
    you.sees("#card", "You won in 2")
