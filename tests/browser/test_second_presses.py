"""A press that was meant for one state never acts on the next."""

import pytest
from playwright.sync_api import expect

import network
from helpers import board_of
from pegwise import Rules, Terms
from pegwise.play import setup
from pegwise.play.moves import Amend, Answer, Guess
from scenes import MISSES, SEATS, SECRET, played
from visitor import PHONE

NOON = "2026-03-01T12:00:00"
GAPS = pytest.mark.parametrize("gap", [150, 600])


@pytest.fixture
def phone(visit):
    return lambda path="/": visit(path, size=PHONE, clock=NOON)


def rows_of(player, kind):
    return [(guess, tuple(clue)) for guess, clue in player.recent(kind)[0].table.board.rows]


@GAPS
@pytest.mark.parametrize(("last", "result"), [("4462", "You won in 10"), ("1111", "Not this time")])
def test_the_result_is_seen_and_new_game_takes_no_hint(phone, player, gap, last, result):
    game = played(player, setup.solo(Rules()), *MISSES, MISSES[0])
    you = phone().ready()
    you.page.keyboard.type(last)
    you.double_tap("#submit", gap, lambda: you.sees("#card", result))
    you.sees("#card", result)
    assert player.recent("solo")[0].table.id == game
    you.double_tap("#card .primary", gap, you.ready)
    you.sees("#message", "first guess")
    assert player.recent("solo")[0].table.unaided


@GAPS
def test_a_second_enter_does_not_give_a_clue(phone, player, gap):
    you = phone("/assist").ready()
    you.page.keyboard.type("1122")
    you.press_twice(lambda: you.page.keyboard.press("Enter"), gap, lambda: you.sees("#message", "What clue"))
    you.sees("#message", "What clue did row 1 get?")
    you.page.keyboard.press("Enter")
    you.sees("#message", "Choose how many")
    assert not rows_of(player, "assist")
    you.press("No key pegs")
    you.page.click("#marker-submit")
    you.sees_rows(1)
    assert rows_of(player, "assist") == [((1, 1, 2, 2), (0, 0))]


@GAPS
def test_look_away_and_the_end_of_a_match_are_not_skipped(phone, player, gap):
    game = played(player, setup.match(Rules(), SEATS, Terms(rounds=2)), MISSES[0])
    us = phone("/match").ready()
    us.page.keyboard.type("4462")
    us.double_tap("#submit", gap, lambda: us.sees("#card", "look away"))
    us.sees("#card", "look away")
    us.press("Make the code")
    us.ready().page.keyboard.type("1234")
    us.double_tap("#submit", gap, lambda: us.sees("#card", "Hand over"))
    us.press("Start guessing")
    us.ready().page.keyboard.type("1234")
    us.double_tap("#submit", gap, lambda: us.sees("#card", "Final score"))
    us.sees("#card", "Final score")
    assert player.recent("match")[0].table.id == game


def test_strict_marking_is_not_spoiled(phone, player):
    game = played(player, setup.match(Rules(), SEATS, Terms(strict=True), by_hand=True), MISSES[0], Answer(1, 0))
    us = phone("/match").ready()
    us.page.keyboard.type("4424")
    us.double_tap("#submit", 300, lambda: us.sees("#message", "mark this guess"))
    us.page.click("#marker-submit", force=True)
    us.sees("#message", "Choose how many")
    assert player.open(game).table.phase == "mark"
    assert player.open(game).table.match.scores == (0, 0)


def test_undo_takes_back_one_clue_and_gives_none(phone, player):
    player.start(
        setup.maker(Rules(), "knuth", in_mind=True), [Guess(MISSES[0]), Answer(1, 0), Guess(SECRET), Answer(4, 0)]
    )
    you = phone("/maker")
    you.double_tap("#card button:text('Undo')", 300, lambda: expect(you.page.locator("#marker")).to_be_visible())
    assert rows_of(player, "maker") == [(MISSES[0], (1, 0))]


def test_a_repair_is_applied_once_and_with_no_complaint(phone, player):
    player.start(setup.assistant(Rules()), [Amend(board_of("1122 1 0", "1333 0 0", "4424 1 2", "4452 3 0"))])
    you = phone("/assist")
    you.double_tap(".repairs li:first-child button", 150, lambda: you.sees("#counter", "1 code"))
    expect(you.page.locator("#notice")).to_be_hidden()
    you.ready().sees_rows(4)


def test_a_tap_waits_out_a_slow_answer(visit, player):
    game = played(player, setup.solo(Rules()))
    you = visit(size=PHONE).ready()
    network.delay(you.page, "/moves", 1200)
    you.page.keyboard.type("4462")
    box = you.page.locator("#submit").bounding_box()
    for _ in range(8):
        you.page.mouse.click(box["x"] + 20, box["y"] + 20)
        you.page.wait_for_timeout(200)
    you.settles()
    you.sees("#card", "You won in 1")
    assert player.recent("solo")[0].table.id == game


@pytest.mark.parametrize(("between_keys", "save"), [(120, 150), (0, 400), (30, 0)])
def test_keys_typed_during_a_save_keep_their_order(visit, player, between_keys, save):
    you = visit("/assist").ready()
    network.delay(you.page, "/rows/", save)
    you.page.keyboard.type("1122\n10\n1333\n00\n4424\n21\n", delay=between_keys)
    you.sees_rows(3)
    assert player.recent("assist")[0].table.board == board_of("1122 1 0", "1333 0 0", "4424 2 1")


def test_keys_behind_a_failed_save_play_nothing(visit, player):
    played(player, setup.solo(Rules()))
    you = visit().ready()
    network.lose_requests(you.page, "**/moves?*")
    you.type("1122", "1333")
    you.sees("#notice", "cannot be reached")
    network.mend(you.page)
    you.press("Try again")
    you.sees_rows(1)
    you.settles()
    assert rows_of(player, "solo") == [(MISSES[0], (1, 0))]
