"""Hints and worked solutions, stepped through on the board."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from helpers import board_of
from pegwise import Rules
from pegwise.coach.hints import reasoning_from
from pegwise.coach.reasoning.explanation import explain
from pegwise.coach.reasoning.notes import Notes
from pegwise.game.rules import choose_secret
from pegwise.game.words import BLACK_KEYS
from pegwise.play import setup
from pegwise.play.moves import Amend
from scenes import MISSES, a_puzzle_that_needs_a_supposition, played
from visitor import DESKTOP, PHONE

LIT_PEGS = """() => [...document.querySelectorAll(".row")].flatMap((row, index) =>
  [...row.querySelectorAll(".hole")].flatMap((hole, slot) => hole.matches(".lit") ? [[index + 1, slot + 1]] : []))"""


def hints_for(player, game, notes=None):
    return reasoning_from(player.open(game).table.board, notes, BLACK_KEYS).steps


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


def test_each_press_is_one_step_that_goes_into_the_notes_in_its_own_ink(visit, player):
    game = played(player, setup.solo(Rules()), MISSES[0], MISSES[1])
    you = visit(size=PHONE).ready()
    you.press("Notes")
    you.note("green anywhere").click()
    first, second, *others = hints_for(player, game, replace(Notes.blank(Rules()), most=(0, 4, 4, 0, 4, 4, 4)))
    you.press("Hint")
    sees_step(you, first.step)
    you.sees("#walk-title", f"1 of {2 + len(others)}")
    you.sees("#subtitle", "assisted")
    you.sees_notes("red anywhere: ruled out", "green anywhere: ruled out", "yellow anywhere: possible")
    expect(you.page.locator(".colour-line .hinted")).to_have_accessible_name("red anywhere: ruled out")
    you.finds_it_accessible()
    you.press("Where to look")
    expect(you.page.locator("#walk-text")).to_have_text(second.look)
    you.press("Next")
    sees_step(you, second.step)
    you.press("Back")
    sees_step(you, first.step)


def test_steps_outlast_a_reload_and_none_comes_twice(visit, player):
    rows = [(1, 1, 2, 3), (2, 4, 4, 5), (3, 6, 1, 4)]
    game = played(player, setup.challenge(Rules(), "q707"), *rows, secret=choose_secret(Rules(), "q707"))
    steps = [each.step for each in hints_for(player, game)]
    you = visit(f"/challenge?game={game}").ready()
    you.asks_for_a_step()
    you.has_sent_everything()
    you.reloads()
    you.asks_for_a_step()
    sees_step(you, steps[1])
    you.press("All that's certain")
    you.sees("#walk-title", "All that is certain")
    crosses = you.page.locator("#notes .slot-line .out").count()
    you.has_sent_everything()
    elsewhere = visit(f"/challenge?game={game}").ready()
    elsewhere.press("Hint")
    elsewhere.sees("#walk-title", "All that is certain")
    expect(elsewhere.page.locator("#notes .slot-line .out.hinted")).to_have_count(crosses)
    elsewhere.press("Back")
    elsewhere.sees("#walk-title", f"{len(steps)} of {len(steps)}")
    assert crosses


def test_a_wrong_mark_comes_first_and_only_it_is_rubbed_out(visit, player):
    played(player, setup.solo(Rules()), MISSES[1])
    you = visit().ready()
    you.press("Notes")
    for cell in ("green in slot 2", "blue in slot 2", "blue in slot 2"):
        you.note(cell).click()
    you.press("Hint")
    you.sees("#walk-text", "slot 2 is blue")
    you.press("Rub it out")
    you.sees("#walk-title", "1 of 1")
    you.sees_notes("blue in slot 2: possible", "pink in slot 2: possible", "green in slot 2: ruled out")
    expect(you.note("green in slot 2")).not_to_have_class(re.compile("hinted"))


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
    you.sees("#walk-title", "All that is certain")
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
    for control in ("#hint", "#walk-next", "#walk-look", "#notes-button", "#hint"):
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
