from dataclasses import replace
from datetime import timedelta

from playwright.sync_api import expect

from helpers import SECRET, code
from pegwise import Rules
from pegwise.play.moves import Resign
from pegwise.play.records import deck
from pegwise.play.setup import solo
from pegwise.store import profiles
from scenes import ONE_COLOUR_AT_A_TIME, played
from visitor import PHONE


def a_day_passes(player):
    with player.database.writing() as db:
        for card in deck.cards_of(db, player.id):
            deck.save_card(db, player.id, replace(card, touched=card.touched - timedelta(days=1)))


def test_the_path_reviews_the_games_and_leads_to_the_work(visit, player):
    you = visit("/learn", size=PHONE)
    you.sees("#standing", "Finish a game")
    you.sees("#mistakes-due", "The drills need none")
    for _ in range(5):
        played(player, solo(Rules()), *ONE_COLOUR_AT_A_TIME, SECRET)
    you.reloads()
    you.sees("#standing", "going by 5 classic games")
    you.sees("#advice", "It showed in 5 of 5 games")
    you.sees("#ladder .you", "You")
    expect(you.page.locator("#reviewing")).to_be_empty()
    you.finds_it_accessible()
    you.press("Lesson: Openers")
    you.sees("#heading", "Openers")
    with player.database.writing() as db:
        profiles.add_lesson(db, player.id, "openers")
    you.press("Contents")
    you.press("Put your mistakes right")
    you.sees("#heading", "Your own")


def test_a_mistake_comes_back_until_it_is_passed_twice(visit, player):
    played(player, solo(Rules()), code("1111"), Resign())
    you = visit("/practice", size=PHONE)
    you.type("2222")
    you.sees("#feedback", "A mistake")
    you.sees("#text", "This position comes back in")
    you.finds_it_accessible()
    you.press("Next")
    you.sees("#why-none", "Nothing is due")
    you.finds_it_accessible()
    for fate in ("This position comes back in 20 hours", "it retires"):
        a_day_passes(player)
        you.reloads()
        you.type("1123")
        you.sees("#text", fate)
        expect(you.page.locator("#next")).to_be_focused()
    you.sees("#text", "your guess in the game was")
    expect(you.page.locator("#text .peg:not([data-colour='1'])")).to_have_count(4)
    you.settles()
    you.page.keyboard.press("Enter")
    you.sees("#why-none", "put right every position")


def test_an_answer_that_is_shown_is_neither_right_nor_wrong(visit, player):
    played(player, solo(Rules()), code("1111"), Resign())
    you = visit("/learn")
    for path in ("/learn?lesson=every-row", "/drill?name=find", "/practice"):
        you.goes_to(path).ready().press("Show me")
        expect(you.page.locator("#feedback")).to_have_class("feedback shown")
    spent = you.page.locator("#solve")
    you.settles()
    border = spent.evaluate("(button) => getComputedStyle(button).borderTopColor")
    you.page.mouse.move(0, 0)
    expect(spent).to_have_css("border-top-color", border)


def test_a_place_past_ten_guesses_fits_on_the_ladder(visit, player):
    played(player, solo(Rules()), *[code("1111")] * 10)
    you = visit("/learn", size=PHONE)
    you.page.get_by_text("Where you stand").click()
    figure = you.page.locator("#ladder .you b")
    assert float(figure.inner_text()) >= 10
    assert figure.evaluate("(figure) => figure.scrollWidth <= figure.clientWidth")
