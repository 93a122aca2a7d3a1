"""When requests fail, the page says only what is so, and never waits for ever."""

import pytest
from playwright.sync_api import expect

import network
from helpers import board_of
from pegwise import Rules
from pegwise.play import setup
from pegwise.play.moves import Amend, Hide
from scenes import MISSES, SECRET, played


def test_a_move_whose_reply_is_lost_counts_once_and_quietly(visit, player):
    game = played(player, setup.solo(Rules()))
    you = visit().ready()
    network.lose_replies(you.page, "**/moves?*", times=1)
    you.type("1122", "1333")
    you.sees_rows(2)
    expect(you.page.locator("#notice")).to_be_hidden()
    assert player.open(game).table.board == board_of("1122 1 0", "1333 0 0")


@pytest.mark.parametrize(("route", "presses"), [("steps", ["Hint"]), ("hint", ["Hint", "Show a guess"])])
def test_a_guess_made_while_a_hint_loads_is_played(visit, player, route, presses):
    played(player, setup.solo(Rules()), MISSES[0])
    you = visit().ready()
    with network.answer_to(you.page, f"/{route}"):
        network.delay(you.page, f"/{route}", 1000)
        for name in presses:
            you.press(name)
    you.type("1333")
    you.sees_rows(2)
    you.page.wait_for_timeout(1200)
    you.sees("#message", "8 rows left")
    expect(you.page.locator("#walkthrough")).to_be_hidden()
    expect(you.page.locator("#notice")).to_be_hidden()


def test_old_advice_never_stands_for_new(visit, player):
    player.start(setup.assistant(Rules()), [Amend(board_of("1122 1 0"))])
    you = visit("/assist")
    you.sees("#answer", "Proved best")
    network.lose_requests(you.page, "**/assistance?*")
    you.type("1333", "00")
    you.sees("#answer", "cannot be reached")
    expect(you.page.locator("#answer")).not_to_contain_text("Proved best")
    network.mend(you.page)
    you.press("Try again")
    you.sees("#answer", "Proved best")


def test_the_computer_is_asked_again_and_then_a_button_is_offered(visit, player):
    player.start(setup.maker(Rules(), "knuth", in_mind=False), [Hide(SECRET)])
    you = visit("/history")
    network.lose_requests(you.page, "**/computer?*", times=1)
    you.goes_to("/maker")
    you.sees_rows(1)
    network.lose_requests(you.page, "**/computer?*")
    you.sees("#stalled", "cannot be reached")
    expect(you.page.locator("#message")).not_to_contain_text("hinking")
    network.mend(you.page)
    you.press("Try again")
    you.sees("#card", "The computer got it")


def test_a_review_comes_in_the_end(visit, player):
    game = played(player, setup.solo(Rules()), *MISSES[:2], SECRET)
    you = visit("/learn")
    network.lose_replies(you.page, "**/review?*rows=2*")
    you.goes_to(f"/review?game={game}")
    you.sees("#takeaway", "cannot be reached")
    network.mend(you.page)
    you.page.click("#takeaway button")
    you.sees("#summary", "Par")
    expect(you.page.locator("#rows > li")).to_have_count(3)


def test_a_lessons_grade_comes_after_a_lost_reply(visit):
    you = visit("/learn?lesson=every-row").ready()
    network.lose_replies(you.page, "**/lessons/**", times=1)
    you.type("1111")
    you.sees("#feedback", "row 1")


def test_a_success_takes_the_last_error_away(visit, player):
    played(player, setup.solo(Rules()))
    you = visit().ready()
    network.lose_requests(you.page, "**/moves?*")
    you.type("1122")
    you.sees("#notice", "cannot be reached")
    network.mend(you.page)
    you.page.click("#submit")
    you.sees_rows(1)
    expect(you.page.locator("#notice")).to_be_hidden()
