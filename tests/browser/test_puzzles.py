"""Grades, wrong tries and the printable sheet, on the page."""

from playwright.sync_api import expect

import network
from pegwise.api.new_games import NewPuzzle
from visitor import PHONE


def test_the_grade_is_kept_and_history_records_it(visit, player):
    you = visit("/puzzle", size=PHONE).ready()
    you.sees("#subtitle", "Gentle puzzle")
    you.page.select_option("#grade", label="Tricky")
    you.sees("#subtitle", "Tricky puzzle")
    first = player.recent("puzzle")[0].table.id
    with network.answer_to(you.page, "/games/next"):
        you.press("New puzzle")
    assert player.recent("puzzle")[0].table.id != first
    you.sees("#subtitle", "Tricky puzzle")
    you.press("Give up")
    you.page.click("#confirm-yes")
    you.sees("#card", "The code was")
    you.goes_to("/history")
    you.sees("#finished-list", "Tricky puzzle ·")
    you.sees("#records", "Tricky puzzles")


def test_a_wrong_try_is_shown_the_row_that_it_breaks(visit, player):
    NewPuzzle("puzzle", seed="a").start(player)
    you = visit("/puzzle", size=PHONE).ready()
    you.prefer("Warn before a guess that cannot win")
    you.type("1542")
    you.sees("#message", "row 2 would have scored 0 black, 2 white, not 1 black, 0 white. 2 tries left.")
    expect(you.page.locator(".row.cited .row-number")).to_have_text("2")
    assert "bits" not in you.page.inner_text("#table") and "possible" not in you.page.inner_text("#table")
    you.finds_it_accessible()
    you.type("1542", "1111")
    you.sees("#card", "row 4 would have scored")


def test_the_sheet_opens_with_its_style_and_can_be_saved(visit):
    you = visit("/puzzle", size=PHONE).ready()
    you.press("Print")
    you.page.fill("#sheet [name=count]", "0")
    you.press("Make the sheet")
    you.sees("#sheet .fault", "1 to 100")
    you.page.fill("#sheet [name=count]", "2")
    you.press("Make the sheet")
    you.sees("#sheet-made", "Open to print")
    you.settles()
    assert not you.out_of_view(["#sheet-made a"])
    with you.page.expect_download() as saved:
        you.press("Save")
    assert saved.value.path().read_text("utf-8").count("Gentle puzzle") == 4
    you.finds_it_accessible()
    with you.page.context.expect_page() as opened:
        you.press("Open to print")
    expect(opened.value.locator(".puzzle")).to_have_count(2)
    expect(opened.value.locator(".answers")).to_have_css("break-before", "page")
