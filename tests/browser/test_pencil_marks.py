"""The grid of notes, by touch and by keyboard."""

from playwright.sync_api import expect

from pegwise import Rules
from pegwise.play import setup
from scenes import MISSES, played
from visitor import PHONE


def test_marks_are_made_by_touch_and_kept_with_the_game(visit, player):
    played(player, setup.solo(Rules()), MISSES[0])
    you = visit(size=PHONE, has_touch=True, is_mobile=True).ready()
    expect(you.page.locator("#notes")).to_be_hidden()
    you.press("Notes")
    for cell in (
        "red in slot 1",
        "blue in slot 2",
        "blue in slot 2",
        "green anywhere",
        "blue: at least",
        "pink: at most",
    ):
        you.note(cell).tap()
    marks = ["red in slot 1: ruled out", "blue in slot 2: fixed", "pink in slot 2: ruled out"]
    marks += ["green in slot 4: ruled out", "green: at most 0", "blue: at least 1", "pink: at most 3"]
    you.sees_notes(*marks)
    you.finds_it_accessible()
    you.type("1333")
    you.sees_rows(2)
    you.has_sent_everything()
    elsewhere = visit().ready()
    expect(elsewhere.page.get_by_role("button", name="3 green, crossed out")).to_be_visible()
    elsewhere.press("Notes")
    elsewhere.sees_notes(*marks)


def test_undoing_a_press_brings_back_the_marks_that_it_covered(visit):
    you = visit().ready()
    you.press("Notes")
    for cell in ("red in slot 1", *["blue in slot 1"] * 3, *["red anywhere"] * 2):
        you.note(cell).click()
    you.sees_notes("red in slot 1: ruled out", "blue in slot 1: possible", "pink in slot 1: possible")
    you.sees_notes("red in slot 2: possible", "red: at most 4")


def test_unfixing_a_slot_keeps_its_crosses_even_after_other_marks_and_a_reload(visit):
    you = visit().ready()
    you.press("Notes")
    for cell in ("red in slot 1", "blue in slot 1", "blue in slot 1", "pink in slot 3"):
        you.note(cell).click()
    you.has_sent_everything()
    you.reloads()
    you.ready().press("Notes")
    you.sees_notes("blue in slot 1: fixed")
    you.note("blue in slot 1").click()
    you.sees_notes("red in slot 1: ruled out", "blue in slot 1: possible", "pink in slot 1: possible")


def test_the_grid_is_one_tab_stop_and_keeps_its_keys(visit):
    you = visit().ready()
    keys = you.page.keyboard
    keys.type("12n")
    expect(you.note("red in slot 1")).to_be_focused()
    for key in ("ArrowRight", "ArrowDown", "Space", "End", "ArrowRight", "Enter"):
        keys.press(key)
    you.sees_notes("yellow in slot 2: ruled out", "pink in slot 2: ruled out")
    you.sees("#announcer", "pink in slot 2: ruled out.")
    keys.press("Tab")
    expect(you.page.locator("#notes-look")).to_be_focused()
    keys.press("Shift+Tab")
    expect(you.note("pink in slot 2")).to_be_focused()
    keys.press("Escape")
    expect(you.page.locator("#notes")).to_be_hidden()
    expect(you.page.locator("[data-slot='2']")).to_be_focused()
    you.sees_draft("red", "yellow", "empty", "empty")


def test_a_new_game_has_clean_notes(visit, player):
    played(player, setup.solo(Rules()))
    you = visit().ready()
    you.page.keyboard.type("x3")
    you.press("Notes")
    you.sees_notes("green anywhere: ruled out")
    you.type("4462")
    expect(you.page.locator("#notes")).to_be_hidden()
    you.press("New game")
    you.sees_notes("green anywhere: possible")
