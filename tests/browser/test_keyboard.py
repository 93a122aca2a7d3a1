"""Keys go to the game, whatever was last used."""

import pytest
from playwright.sync_api import expect

import network
from pegwise import Rules, Terms
from pegwise.play import setup
from scenes import MISSES, SEATS, played


@pytest.mark.parametrize(("path", "field", "choice"), [("/maker", "#level", "player"), ("/puzzle", "#grade", "2")])
def test_after_a_list_is_used(visit, path, field, choice):
    you = visit(path).ready()
    you.page.focus(field)
    with network.answer_to(you.page, "/games?"):
        you.page.select_option(field, choice)
    you.page.keyboard.type("1b")
    you.sees_draft("red", "blue")
    you.page.keyboard.press("ArrowUp")
    you.settles()
    expect(you.page.locator(field)).to_have_value(choice)


def test_a_digit_goes_to_the_focused_slot_and_escape_only_puts_the_pencil_down(visit):
    you = visit().ready()
    you.page.focus("[data-slot='2']")
    you.page.keyboard.type("5x")
    you.page.keyboard.press("Escape")
    you.page.keyboard.type("6")
    you.sees_draft("empty", "empty", "purple", "pink")


def test_enter_submits_after_the_list_of_codes(visit, player):
    played(player, setup.solo(Rules()), MISSES[0])
    you = visit().ready()
    you.page.click("#counter")
    expect(you.page.locator("#codes")).to_be_visible()
    you.page.keyboard.press("Escape")
    you.type("1333")
    you.sees_rows(2)
    expect(you.page.locator("#codes")).to_be_hidden()


def test_enter_gives_the_clue_after_a_peek(visit, player):
    played(player, setup.match(Rules(), SEATS, Terms(), by_hand=True), MISSES[0])
    us = visit("/match")
    us.peek()
    us.page.mouse.up()
    us.page.keyboard.type("10\n")
    us.sees_rows(1)


def test_the_last_three_colours_have_the_keys_that_the_help_gives(visit, player):
    player.start(setup.solo(Rules(colours=12)))
    you = visit().ready()
    you.press("How to play")
    keys = [you.page.locator("#colour-keys li").nth(index).locator("kbd").first.text_content() for index in (9, 10, 11)]
    you.page.keyboard.press("Escape")
    you.type("".join(keys).lower() + "1")
    you.sees_rows(1)
    assert player.recent("solo")[0].table.board.rows[0].guess == (10, 11, 12, 1)


def test_a_row_typed_while_the_board_loads_does_not_press_the_button_that_has_focus(visit):
    you = visit("/challenge").ready()
    network.hold(you.page, "/draft")
    you.press("New code")
    you.page.get_by_role("textbox").fill("rain")
    you.press("Play it")
    you.sees("#subtitle", "rain")
    you.type("1122")
    network.release(you.page)
    you.sees_rows(1)
    expect(you.page.locator("dialog[open]")).to_have_count(0)


def test_focus_follows_the_cursor_to_the_next_row_and_after_a_tap(visit):
    you = visit()
    you.type("1122")
    you.sees_rows(1)
    expect(you.page.locator("[data-slot='0']")).to_be_focused()
    you.page.locator("#palette button").first.click()
    expect(you.page.locator("[data-slot='1']")).to_be_focused()
