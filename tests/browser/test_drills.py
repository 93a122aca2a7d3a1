"""A drill of each kind of answer."""

from playwright.sync_api import expect

import network
from pegwise.coach.training.drills import question_of
from pegwise.game.words import BLACK_KEYS


def drill(visit, name, seed):
    you, question = visit(f"/drill?name={name}&seed={seed}"), question_of(name, seed, BLACK_KEYS)
    you.sees("#text", question.text[-20:])
    return you, question


def test_marking_by_keyboard_and_the_tally(visit):
    you, question = drill(visit, "mark", "1")
    network.lose_replies(you.page, "**/drills/mark?*", times=1)
    you.page.keyboard.type("{}{}\n".format(*question.solution))
    you.sees("#announcer", "Right. This guess earns")
    you.sees("#subtitle", "1 of 1 right")
    expect(you.page.locator("#next")).to_be_focused()
    you.finds_it_accessible()
    you.settles()
    you.page.keyboard.type("\n44\n")
    you.sees("#subtitle", "1 of 2 right")
    you.press("Contents")
    you.sees("[data-drill=mark]", "1 of 2 right")


def test_naming_the_row_that_a_code_breaks(visit):
    you, question = drill(visit, "fits", "1")
    (row,) = question.solution
    you.finds_it_accessible()
    you.press("It fits")
    you.sees("#feedback", f"It does not fit. Against it, row {row}")
    expect(you.page.locator(f".row:nth-child({row}).cited")).to_be_visible()
    you.reloads()
    expect(you.page.locator("#choices")).to_be_visible()
    you.page.keyboard.type(f"{row}\n")
    you.sees("#feedback", "Right.")


def test_a_second_try_at_a_code_is_judged_and_not_counted(visit):
    you, question = drill(visit, "find", "1")
    you.tap("4444")
    you.sees("#feedback", "change a colour")
    you.finds_it_accessible()
    you.type("".join(map(str, question.solution)))
    you.sees("#announcer", "Right.")
    you.sees("#subtitle", "0 of 1 right")
    you.press("Next")
    expect(you.page.locator("#feedback")).to_be_hidden()
    you.sees_draft("empty", "empty", "empty", "empty")


def test_a_step_is_given_in_the_notes(visit):
    you, question = drill(visit, "one-peg-changed", "0")
    assert [row.guess for row in question.board.rows] == [(5, 6, 6, 3), (5, 6, 4, 3)]
    you.finds_it_accessible()
    you.note("purple anywhere").click()
    you.press("Check")
    you.sees("#feedback", "It does not follow that")
    you.note("purple anywhere").click()
    you.note("purple: at most").click()
    you.page.keyboard.press("Enter")
    you.sees("#feedback", "That is true, but it is another step. Compare rows 1 and 2")
    you.note("blue in slot 3").click()
    you.press("Check")
    you.sees("#feedback", "Right. The step shows more")
    you.sees_notes("pink in slot 3: ruled out")
    expect(you.page.locator(".hole.lit")).to_have_count(2)
    you.finds_it_accessible()
    you.press("Next")
    expect(you.page.locator("#feedback")).to_be_hidden()
    you.press("Show me")
    you.sees("#feedback", "differ only in slot")
    you.sees("#subtitle", "0 of 2 right")
