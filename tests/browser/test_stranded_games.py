"""Every game that is in the database can be reached."""

from contextlib import closing, suppress
from datetime import date

import pytest
from playwright.sync_api import Error, expect

import network
from chromium import launch
from pegwise import Rules, Terms
from pegwise.play import setup
from pegwise.play.moves import Guess
from scenes import MISSES, SEATS, SECRET, played


@pytest.mark.parametrize("cached", [False, pytest.param(True, marks=pytest.mark.exhaustive)])
def test_back_shows_the_game_as_it_now_stands(playwright, visit, player, cached):
    game = played(player, setup.solo(Rules()))
    options = {"whole": True, "ignore_default_args": ["--disable-back-forward-cache"]} if cached else {}
    with closing(launch(playwright, **options)) as browser:
        you = visit(using=browser)
        you.type("1122")
        you.sees_rows(1)
        you.page.evaluate("window.sameDocument = true")
        you.page.wait_for_load_state("networkidle")
        you.page.goto(you.page.get_attribute("link[rel=icon]", "href"))
        player.play(player.open(game), Guess(MISSES[1]))
        # Playwright's locators do not follow a page out of the cache, so the page is asked directly.
        page = you.page.context.new_cdp_session(you.page)
        page.send("Runtime.evaluate", {"expression": "history.back()"})
        state = "[document.querySelectorAll('.row .keys.marked').length, window.sameDocument === true]"
        shown = None
        for _ in range(600):
            you.page.wait_for_timeout(100)
            # A question that is asked just as the page changes gets no answer.
            with suppress(Error):
                shown = page.send("Runtime.evaluate", {"expression": state, "returnByValue": True})["result"].get(
                    "value"
                )
            if shown and shown[0] == 2:
                break
        assert shown == [2, cached]
        assert [sitting.table.id for sitting in player.recent("solo", 5)] == [game]


def test_back_between_screens(visit, player):
    played(player, setup.solo(Rules()))
    you = visit()
    you.type("1122")
    you.sees_rows(1)
    you.press("History")
    you.sees("#unfinished", "1 row played")
    you.goes_back()
    you.sees_rows(1)


def test_an_idle_tab_follows_the_current_game(visit, player):
    played(player, setup.solo(Rules()), SECRET)
    idle = visit()
    idle.sees("#card", "You won")
    busy = idle.opens_tab()
    busy.press("New game")
    busy.type("1111")
    idle.sees_rows(1)
    expect(idle.page.locator(".row").first).to_contain_text("1111")


def test_new_game_in_an_idle_browser_strands_nothing(visit, player):
    played(player, setup.solo(Rules()), SECRET)
    idle = visit()
    idle.sees("#card", "You won")
    game = played(player, setup.solo(Rules()), *MISSES[:3])
    idle.press("New game")
    idle.sees_rows(3)
    assert player.recent("solo")[0].table.id == game


def test_history_has_the_unfinished_first_and_lists_each_game_once(visit, player):
    match = played(player, setup.match(Rules(), SEATS, Terms(rounds=2)), MISSES[0])
    for _ in range(64):
        played(player, setup.match(Rules(), SEATS, Terms(rounds=1)), SECRET)
    you = visit("/history")
    entries = you.page.locator("[data-game]")
    expect(entries).to_have_count(30)
    network.delay(you.page, "/history/games", 300)
    you.page.dblclick("#older", delay=75)
    expect(entries).to_have_count(60)
    you.press("Older games")
    expect(entries).to_have_count(65)
    assert len(set(entries.evaluate_all("all => all.map((each) => each.dataset.game)"))) == 65
    expect(entries.first).to_have_attribute("data-game", match)
    entries.first.click()
    you.ready().sees_rows(1)


def test_a_daily_code_outlasts_midnight(visit, player):
    played(player, setup.daily(Rules(), date(2026, 3, 1)), MISSES[0])
    you = visit("/daily", clock="2026-03-02T12:00:00")
    you.sees("#subtitle", "Mar 2")
    you.press("Finish Mar 1")
    you.sees_rows(1)
    you.reloads()
    you.sees_rows(1)
    you.press("History")
    you.sees("#unfinished", "Daily code 2026-03-01")


def test_five_menu_entries_and_an_address_for_each_screen(visit):
    you = visit()
    expect(you.page.locator("#menu a")).to_have_text(["Play", "Match", "Assistant", "Learn", "History"])
    headings = {"/history": "History", "/daily": "The daily code", "/puzzle": "Puzzles"}
    for path, heading in (headings | {"/maker": "Make a code", "/learn?lesson=every-row": "every row"}).items():
        you.goes_to(path)
        you.sees("h1:visible", heading)


def test_an_invitation_with_its_token_in_the_path(visit):
    visit("/join/x").sees("h1:visible", "Join a match")
