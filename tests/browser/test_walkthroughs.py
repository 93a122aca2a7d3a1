"""Hints and worked solutions, stepped through on the board."""

import pytest
from playwright.sync_api import expect

from helpers import board_of
from pegwise import Rules
from pegwise.coach.hints import next_step
from pegwise.coach.reasoning.explanation import explain
from pegwise.game.words import BLACK_KEYS
from pegwise.play import setup
from pegwise.play.moves import Amend
from scenes import MISSES, a_puzzle_that_needs_a_supposition, played
from visitor import DESKTOP, PHONE

LIT_PEGS = """() => [...document.querySelectorAll(".row")].flatMap((row, index) =>
  [...row.querySelectorAll(".hole")].flatMap((hole, slot) => hole.matches(".lit") ? [[index + 1, slot + 1]] : []))"""


def hint_for(player, game, notes=None):
    return next_step(player.open(game).table.board, notes, BLACK_KEYS)


def sees_step(you, step, text=None):
    expect(you.page.locator("#walk-text")).to_have_text(text or step.in_full)
    assert you.page.evaluate(LIT_PEGS) == [list(peg) for peg in sorted(step.pegs)]
    expect(you.page.locator(".keys.lit")).to_have_count(len({count.row for count in step.counts}))


def steps_through(you, steps):
    def sees_its_notes(shown, supposed):
        expect(you.page.locator("#notes .slot-line .out")).to_have_count(24 - sum(map(len, shown.notes.slots)))
        expect(you.page.locator("#notes.supposed")).to_have_count(int(supposed))

    for step in steps:
        if step.suppose:
            sees_step(you, step)
            expect(you.page.locator("#notes.supposed .changed").first).to_be_visible()
            you.page.keyboard.press("ArrowRight")
        for link in step.chain:
            sees_step(you, link)
            sees_its_notes(link, supposed=True)
            you.page.keyboard.press("ArrowRight")
        sees_step(you, step, step.text if step.suppose else None)
        sees_its_notes(step, supposed=False)
        you.page.keyboard.press("ArrowRight")


def test_a_hint_says_where_to_look_then_the_step_and_goes_in_the_notes(visit, player):
    game = played(player, setup.solo(Rules()), MISSES[0], MISSES[1])
    first = hint_for(player, game)
    you = visit(size=PHONE).ready()
    you.press("Hint")
    expect(you.page.locator("#walk-text")).to_have_text(first.look)
    expect(you.page.locator("#walk-note")).to_be_disabled()
    you.sees("#subtitle", "assisted")
    you.press("Next")
    sees_step(you, first.step)
    you.press("Add to notes")
    you.sees_notes("red anywhere: ruled out", "green anywhere: ruled out", "yellow anywhere: possible")
    you.finds_it_accessible()
    you.press("Next")
    you.sees("#walk-title", "Where to look")
    you.press("Next")
    sees_step(you, hint_for(player, game, first.notes).step)
    you.press("Back")
    you.press("Back")
    sees_step(you, first.step)


def test_without_notes_no_step_comes_twice(visit, player):
    game = played(player, setup.solo(Rules()), MISSES[1])
    first = hint_for(player, game)
    you = visit().ready()
    you.asks_for_a_step()
    sees_step(you, first.step)
    you.type("1122")
    you.sees_rows(2)
    expect(you.page.locator("#walkthrough")).to_be_hidden()
    you.has_sent_everything()
    you.reloads()
    you.asks_for_a_step()
    sees_step(you, hint_for(player, game, first.notes).step)
    you.press("Notes")
    you.sees_notes("red anywhere: possible")


def test_a_wrong_mark_comes_first(visit, player):
    played(player, setup.solo(Rules()), MISSES[1])
    you = visit().ready()
    you.press("Notes")
    for cell in ("red in slot 2", "red in slot 2", "green in slot 1"):
        you.note(cell).click()
    you.press("Hint")
    you.sees("#walk-title", "Check your notes")
    you.press("Rub it out")
    you.sees_notes("blue in slot 2: possible", "green in slot 1: ruled out")
    you.press("Next")
    you.sees("#walk-title", "Where to look")


def test_escape_closes_a_hint_and_leaves_the_row(visit, player):
    played(player, setup.solo(Rules()), MISSES[1])
    you = visit().ready()
    you.page.keyboard.type("24")
    you.asks_for_a_step()
    you.page.keyboard.press("Escape")
    expect(you.page.locator("#walkthrough")).to_be_hidden()
    expect(you.page.locator(".lit, .cited")).to_have_count(0)
    you.sees_draft("yellow", "blue", "empty", "empty")


def test_only_show_a_guess_shows_a_guess(visit, player):
    played(player, setup.solo(Rules()), MISSES[1])
    you = visit().ready()
    you.asks_for_a_step()
    you.page.keyboard.press("?")
    you.sees("#walk-title", "No more steps")
    you.page.keyboard.type("???")
    you.press("Hint")
    you.settles()
    you.sees_draft("empty", "empty", "empty", "empty")
    you.press("Show a guess")
    you.sees("#message", "Try")
    you.page.keyboard.press("Enter")
    you.sees_rows(2)


@pytest.mark.parametrize("size", [DESKTOP, {"width": 320, "height": 568}, {"width": 844, "height": 340}])
def test_show_a_guess_never_comes_under_the_finger(visit, player, size):
    played(player, setup.solo(Rules()), MISSES[0], MISSES[1])
    you = visit(size=size).ready()
    for control in ("#hint", "#walk-next", "#walk-note", "#notes-button", "#hint"):
        pressed = you.page.locator(control).bounding_box()
        you.page.click(control)
        you.settles()
        guess = you.page.locator("#walk-guess").bounding_box()
        assert any(
            guess[start] >= pressed[start] + pressed[length] or pressed[start] >= guess[start] + guess[length]
            for start, length in (("x", "width"), ("y", "height"))
        ), control


def test_a_puzzle_given_up_is_worked_through_link_by_link(visit, player):
    explanation = explain(a_puzzle_that_needs_a_supposition(player))
    assert any(step.chain for step in explanation.steps)
    you = visit("/puzzle").ready()
    you.press("Give up")
    you.page.click("#confirm-yes")
    you.press("Worked solution")
    steps_through(you, explanation.steps)
    you.sees("#walk-text", "The code is")
    you.finds_it_accessible()
    you.page.keyboard.press("Escape")
    expect(you.page.locator("#solution")).to_be_focused()
    expect(you.page.locator("#notes")).to_be_hidden()


@pytest.mark.parametrize(("last_row", "ending"), [("4424 2 1", "Conclusion"), ("3355 1 0", "The clash")])
def test_the_assistant_says_why(visit, player, last_row, ending):
    board = board_of("1122 1 0", "1333 0 0", "5555 0 0", last_row)
    player.start(setup.assistant(Rules()), [Amend(board)])
    you = visit("/assist", size=PHONE).ready()
    you.press("Why?")
    steps = explain(board).steps
    assert steps
    steps_through(you, steps)
    you.sees("#walk-title", ending)
    you.finds_it_accessible()
    you.page.get_by_role("button", name="Edit row 1").click()
    expect(you.page.locator("#walkthrough")).to_be_hidden()
    expect(you.page.locator("#marker")).to_be_visible()
