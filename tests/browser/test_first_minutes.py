"""What someone meets who has never played: the first clue, the ending, the menus and History."""

import re

from playwright.sync_api import expect

import network
from pegwise import Rules, Terms
from pegwise.play import setup
from scenes import MISSES, SEATS, SECRET, played
from visitor import PHONE

JARGON = re.compile(r"\b(bits|par|seed|proved|grade)\b", re.IGNORECASE)


def test_the_first_clue_is_explained_once_and_any_clue_when_it_is_tapped(visit, player):
    played(player, setup.solo(Rules()))
    you = visit(size=PHONE)
    note = you.page.locator(".clue-note")
    you.type("4243")
    expect(note).to_contain_text("1 right colour, right slot. 2 right colour, wrong slot.")
    you.sees("#announcer", "It does not say which pegs.")
    you.type("5555")
    you.sees_rows(2)
    expect(note).to_have_count(0)
    you.press("Explain row 2's clue: 0 black, 0 white")
    expect(note).to_contain_text("None of these colours is in the code.")
    you.finds_it_accessible()
    you.type("4462")
    you.sees("#card.won", "You won in 3 guesses")
    you.sees(".takeaway", "Row 2 cost you")
    assert not JARGON.search(you.page.inner_text("#page"))
    you.press("New game")
    you.sees_rows(0)
    you.type("1111")
    you.sees_rows(1)
    expect(note).to_have_count(0)


def test_figures_are_one_setting_and_the_lesson_on_information_always_has_them(visit, player):
    played(player, setup.solo(Rules()), *MISSES[:2])
    you = visit("/learn?lesson=information")
    expect(you.page.locator(".row-count").get_by_text("bits").first).to_be_visible()
    for place in ("Play", "Daily", "Puzzles", "Friend", "Assistant"):
        you.press(place)
        you.ready()
        assert not JARGON.search(you.page.inner_text("#page")), place
    you.prefer("figures")
    expect(you.page.get_by_text("Proved best").first).to_be_visible()
    you.press("Play")
    expect(you.page.get_by_text("2.3 bits")).to_be_visible()


def test_a_win_is_showered_with_pegs_unless_motion_is_reduced(visit, player):
    for motion, showers in (("reduce", 0), ("no-preference", 1)):
        played(player, setup.solo(Rules()))
        you = visit()
        you.page.emulate_media(reduced_motion=motion)
        you.page.evaluate("Animation.prototype.__defineGetter__('finished', () => new Promise(() => {}))")
        you.type("4462")
        you.sees("#card", "You won")
        expect(you.page.locator(".confetti")).to_have_count(showers)


def test_all_of_supers_rows_are_in_view_on_a_phone_and_a_longer_board_shows_that_it_scrolls(visit, player):
    played(player, setup.solo(Rules(5, 8, 12)), (1, 1, 2, 2, 3), (4, 4, 5, 5, 6), secret=(1, 2, 3, 4, 5))
    you = visit(size={"width": 390, "height": 664}).ready()
    assert not you.out_of_view([".row"])
    assert you.page.locator(".row .key.black").first.bounding_box()["width"] >= 16
    played(player, setup.solo(Rules(rows=30)))
    you.reloads()
    expect(you.page.locator(".board-rows")).to_have_class(re.compile("more-below"))


def test_a_blank_is_announced_and_is_drawn_as_no_peg(visit, player):
    played(player, setup.solo(Rules(blanks=True)), (1, 0, 0, 2))
    you = visit()
    you.sees("#message", "A slot may stay empty.")
    expect(you.page.locator(".row .peg .blank")).to_have_count(2)


def test_another_opponent_keeps_the_pegs_and_leaves_no_empty_game(visit):
    you = visit("/maker").ready()
    you.page.keyboard.type("12")
    with network.answer_to(you.page, "/games?"):
        you.page.select_option("#level", "knuth")
    you.sees_draft("red", "yellow", "empty", "empty")
    you.page.click("#in-mind")
    you.sees("#message", "Think of a code")
    you.press("History")
    expect(you.page.locator("#empty")).to_be_visible()


def test_a_game_is_deleted_and_comes_back_with_undo(visit, player):
    played(player, setup.solo(Rules()), SECRET)
    game = played(player, setup.solo(Rules()), MISSES[0], SECRET)
    you = visit("/history", size=PHONE)
    you.sees("#records", "2 of 2")
    you.page.get_by_role("button", name="Delete: You won in 2").click()
    you.sees("#records", "1 of 1")
    you.finds_it_accessible()
    you.press("Undo")
    you.sees("#records", "2 of 2")
    assert player.open(game).table.round.won


def test_back_returns_to_the_same_place_in_history(visit, player):
    for _ in range(35):
        played(player, setup.match(Rules(), SEATS, Terms(rounds=1)), SECRET)
    you = visit("/history", size=PHONE)
    you.press("Older games")
    last = you.page.locator("[data-game]").nth(34)
    last.click()
    you.sees("#card", "wins")
    you.goes_back()
    expect(last).to_be_in_viewport()


def test_a_visitor_at_the_hosts_own_address_is_told_what_to_ask_for(visit, shared_server):
    for path in ("/match?game=someone-elses", "/review?game=someone-elses"):
        visitor = visit(path, at=shared_server)
        visitor.sees("#why-missing", "ask its host for the invitation link")
    assert "--shared" not in visitor.page.inner_text("body")
    visitor.press("Play a game")
    visitor.ready()


def test_the_match_form_is_short_and_warns_of_a_target(visit):
    you = visit("/match", size=PHONE)
    expect(you.page.get_by_label("Allow hints")).to_be_hidden()
    you.page.get_by_label("Play for").select_option("target")
    expect(you.page.get_by_text("even if the other player has not made a code")).to_be_visible()
