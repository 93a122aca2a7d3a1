"""On one screen, nothing that the breaker does after Submit shows the code."""

import pytest
from playwright.sync_api import expect

import network
from pegwise import PRESETS, Rules, Terms
from pegwise.play import setup
from pegwise.play.moves import Hide
from scenes import SEATS

SIZES = [(320, 568), (390, 664), (667, 375), (768, 1024), (1366, 768)]
NOON = "2026-03-01T12:00:00"
BOXES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON()).filter((box) => box.width)"
WATCH = """new MutationObserver(() => (window.shown ||= Boolean(document.querySelector(".secret .peg"))))
  .observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def breaker(visit, player):
    """They have filled a row, and have yet to submit it."""

    def start(rules=None, **options):
        rules = rules or Rules()
        player.start(setup.match(rules, SEATS, Terms(), by_hand=True, hints=True), [Hide((1,) * rules.pegs)])
        us = visit("/match", **options)
        us.press("Start guessing")
        us.ready().page.keyboard.type("2" * rules.pegs)
        us.page.evaluate(WATCH)
        return us

    return start


def peek_button(us):
    return us.page.get_by_role("button", name="Hold to peek")


def never_saw_the_code(us):
    us.page.wait_for_timeout(1200)
    return not us.page.evaluate("window.shown")


def overlap(one, other):
    return all(one[a] < other[b] and other[a] < one[b] for a, b in (("left", "right"), ("top", "bottom")))


@pytest.mark.parametrize("rules", [Rules(), PRESETS["super"], Rules(pegs=8, colours=3)], ids=["4", "5", "8"])
def test_peek_is_never_where_a_row_was_filled(breaker, rules):
    us, controls = breaker(rules), {}
    for width, height in SIZES:
        us.page.set_viewport_size({"width": width, "height": height})
        us.page.wait_for_timeout(300)
        controls[width, height] = us.page.eval_on_selector_all("#composer button, .draft .hole", BOXES)
    us.page.keyboard.press("Enter")
    expect(peek_button(us)).to_be_visible()
    for (width, height), boxes in controls.items():
        us.page.set_viewport_size({"width": width, "height": height})
        us.page.wait_for_timeout(300)
        [peek] = peek_button(us).evaluate_all(BOXES)
        assert len(boxes) > rules.pegs + rules.colours
        assert not [box for box in boxes + us.page.eval_on_selector_all(".secret", BOXES) if overlap(box, peek)], width
        assert min(peek["width"], peek["height"]) >= 44, width
        assert not us.out_of_view([".peek"]), width


def test_taps_on_peek_itself_show_nothing(breaker):
    us = breaker(clock=NOON)
    us.page.click("#submit")
    peek_button(us).hover()
    us.page.clock.pause_at(us.page.evaluate("Date.now()") / 1000 + 2)
    for _ in range(4):
        us.page.mouse.down()
        us.page.clock.run_for(450)
        us.page.wait_for_timeout(100)
        us.page.mouse.up()
    us.page.clock.resume()
    us.sees("#message", "keep pressing")
    assert never_saw_the_code(us)
    us.peek()


@pytest.mark.parametrize("key", ["Enter", " "])
def test_a_key_that_is_held_from_submit_shows_nothing_and_the_makers_own_does(breaker, key):
    us = breaker()
    us.page.keyboard.press("Tab")
    us.page.focus("#submit")
    if key == " ":
        us.page.keyboard.press(key)
    us.page.keyboard.down(key)
    peek_button(us).focus()
    for _ in range(5):
        us.page.keyboard.down(key)
    assert never_saw_the_code(us)
    us.page.keyboard.up(key)
    us.settles()
    us.page.keyboard.down(key)
    expect(us.page.locator(".secret .peg")).to_have_count(4)
    us.page.keyboard.up(key)
    expect(us.page.locator(".secret .peg")).to_have_count(0)


def test_a_code_that_arrives_after_the_clue_was_given_stays_covered(breaker):
    us = breaker()
    us.page.click("#submit")
    network.hold(us.page, "/secret")
    peek_button(us).hover()
    us.page.mouse.down()
    us.page.wait_for_timeout(900)
    us.page.keyboard.type("00\n")
    us.sees_rows(1)
    network.release(us.page)
    assert never_saw_the_code(us)
