"""On small screens nothing overlaps or overflows, and what is spoken of is in view."""

import os
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pegwise import Rules
from pegwise.play.setup import solo
from scenes import AT_EACH_SIZE, MISSES, SCENES, played
from visitor import PHONE

SIZES = [(375, 553), (320, 568), (844, 340), (390, 664), (1366, 768)]
FAULTS = """() => {
  const faults = [], page = document.documentElement;
  const shown = (each) => each.getClientRects().length && getComputedStyle(each).clipPath === "none";
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter(shown).map((each) => [each, each.getBoundingClientRect()]);
  if (page.scrollWidth > innerWidth) faults.push("The page is too wide.");
  if (boxes(".table").length && page.scrollHeight > innerHeight) faults.push("The page is too tall.");
  const parts = boxes(".top > *, .title, .gauge, .score-track, .board, .answer, .notes, .controls > *");
  for (const [index, [one, a]] of parts.entries()) {
    const name = (each) => each.id || each.className;
    if (a.bottom > innerHeight + 1 || a.right > innerWidth + 1) faults.push(`${name(one)} is off the screen.`);
    for (const [other, b] of parts.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`${name(one)} overlaps ${name(other)}.`);
    }
  }
  for (const [control] of boxes(".controls button, .gauge, .board-rows")) {
    if (control.scrollWidth > control.clientWidth + 1) faults.push(`${control.innerText} does not fit its box.`);
  }
  if (boxes(".board .peg").some(([, box]) => box.width < 22)) faults.push("A peg is too small to read.");
  return faults;
}"""
DARK_SCENES = [
    "a_step_on_rows_far_apart",
    "a_refusal_of_rules",
    "the_end_of_a_match",
    "more_repairs_than_fit",
    "the_preview_of_a_riddle",
    "a_drill_with_a_chart",
    "the_path",
    "history",
    "a_win",
    "the_first_clue",
    "a_review",
]
ON_TWO_DEVICES = ["an_invitation", "taking_a_seat"]


@pytest.mark.parametrize("name", [name for name in SCENES if name not in ON_TWO_DEVICES])
def test_it_fits(visit, player, target, name):
    check_scene(name, visit, player, target)


@pytest.mark.parametrize("name", ON_TWO_DEVICES)
def test_it_fits_on_two_devices(visit, player, shared_server, name):
    check_scene(name, visit, player, shared_server)


def check_scene(name, visit, player, at):
    def open_page(path):
        return visit(path, size={"width": 375, "height": 553}, at=at, theme=os.environ.get("PEGWISE_THEME", "light"))

    you, wanted = SCENES[name](open_page, player)
    for selector in wanted:
        you.page.wait_for_selector(selector)
    faults = []
    for width, height in SIZES:
        you.page.set_viewport_size({"width": width, "height": height})
        you.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        if again := AT_EACH_SIZE.get(name):
            again(you)
        if folder := os.environ.get("PEGWISE_SCREENSHOTS"):
            you.page.screenshot(path=Path(folder) / type(at).__name__.lower() / f"{width}x{height}-{name}.png")
        faults += [f"{width}×{height}: {fault}" for fault in you.page.evaluate(FAULTS) + you.out_of_view(wanted)]
    assert not faults


def test_a_swipe_on_played_pegs_scrolls_the_rows(visit, player):
    played(player, solo(Rules(rows=30)), *MISSES * 3)
    you = visit(size=PHONE, has_touch=True, is_mobile=True).ready()
    first = you.page.locator(".row").first
    expect(first).not_to_be_in_viewport()
    peg = you.page.locator(".row:nth-child(16) .peg").first.bounding_box()
    touch = you.page.context.new_cdp_session(you.page)
    start = {"x": peg["x"] + 10, "y": peg["y"] + 10}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [start]})
    for down in range(20, 420, 20):
        moved = {"x": start["x"], "y": start["y"] + down}
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [moved]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(first).to_be_in_viewport()
    you.sees_draft("empty", "empty", "empty", "empty")


@pytest.mark.parametrize("name", DARK_SCENES)
def test_the_dark_theme_has_enough_contrast(visit, player, name):
    """Themes differ only in their colours, and the other tests check the light one."""
    you, wanted = SCENES[name](partial(visit, theme="dark"), player)
    you.page.wait_for_selector(wanted[0])
    you.finds_it_accessible(runOnly=["color-contrast", "link-in-text-block"])
