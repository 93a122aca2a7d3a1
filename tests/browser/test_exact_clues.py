from playwright.sync_api import expect

from pegwise import Rules
from pegwise.play.setup import maker
from visitor import PHONE


def test_choose_the_lock_with_exact_clues_and_play_it(visit):
    you = visit().ready()
    you.press("Rules")
    you.page.select_option("#rules [name=preset]", "lock")
    you.page.get_by_text("More rules").click()
    you.page.select_option("#rules [name=clues]", "exact")
    you.page.get_by_label("Devious maker").click()
    you.press("Start a game with these rules")
    you.sees("#subtitle", "Lock, exact clues")
    you.type("012")
    you.sees("#counter", "729")
    expect(you.page.locator(".row .keys.marked")).to_have_accessible_name("0 black")
    you.press("How to play")
    expect(you.page.get_by_text("nothing else earns one")).to_be_visible()
    expect(you.page.locator("#help .key.white:visible")).to_have_count(0)


def test_the_marker_asks_for_one_number(visit, player):
    player.start(maker(Rules(exact_clues=True), "knuth", in_mind=True))
    you = visit("/maker", size=PHONE)
    you.sees("#message", "Think of a code")
    expect(you.page.locator("#marker-white")).to_be_hidden()
    you.finds_it_accessible()
    you.page.keyboard.type("12")
    you.sees("#message", "Type one number")
    you.page.check("#marker-black [value='1']")
    expect(you.page.locator("#marker-clue")).to_have_text("1 black")
    you.page.click("#marker-submit")
    you.sees("#counter", "500")
    expect(you.page.locator("#marker-clue")).to_have_text("choose it first")
    expect(you.page.locator("#marker")).to_be_visible()
    you.page.keyboard.type("2\n")
    you.sees_rows(2)
    expect(you.page.locator(".row .keys.marked").last).to_have_accessible_name("2 black")
