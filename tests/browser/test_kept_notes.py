"""Drafts, settings and lessons done belong to the player's data, not to one tab or port."""

import json

from playwright.sync_api import expect

from helpers import Server
from pegwise import Rules
from pegwise.coach.training.lessons import LESSONS
from pegwise.play import setup
from scenes import played


def test_an_idle_tab_overwrites_nothing(visit, player):
    played(player, setup.solo(Rules()))
    idle, busy = visit().ready(), visit().ready()
    busy.page.keyboard.type("1h2x3")
    busy.prefer("Red and white")
    busy.has_sent_everything()
    idle.prefer("Warn before")
    idle.has_sent_everything()
    idle.reloads()
    idle.sees_draft("red, held", "yellow", "empty", "empty")
    expect(idle.page.get_by_role("button", name="3 green, crossed out")).to_be_visible()
    idle.press("Settings")
    for label in ("Red and white", "Warn before"):
        expect(idle.page.get_by_label(label)).to_be_checked()


def test_lessons_and_another_port_keep_the_draft_and_the_settings(visit, player, server):
    played(player, setup.solo(Rules()))
    you = visit().ready()
    you.page.keyboard.type("4h")
    you.prefer("Show the codes")
    for lesson in LESSONS:
        you.goes_to(f"/learn?lesson={lesson}")
        you.sees("#subtitle", "Page 1")
        you.page.keyboard.type("12")
    you.has_sent_everything()
    with Server(server.home) as other_port:
        there = visit(at=other_port)
        there.sees_draft("blue, held", "empty", "empty", "empty")
        expect(there.page.locator("#counter")).to_be_hidden()
        there.page.close()


def test_what_release_one_kept_in_the_browser_is_taken_over(visit, player, server):
    game = played(player, setup.solo(Rules()))
    draft = {"pegs": [5, None, None, None], "held": [True, False, False, False], "crossed": [2], "cursor": 1}
    old = {
        "preferences": {"theme": "dark", "counter": True, "warn": True, "redKeys": False},
        "lessons": {"every-row": True},
        "drafts": [{"id": f"{game}/0/guess", "row": 0, "draft": draft}],
    }
    stored = [{"name": f"pegwise.{name}", "value": json.dumps(value)} for name, value in old.items()]
    upgraded = visit(storage_state={"origins": [{"origin": server.url, "localStorage": stored}]})
    upgraded.sees_draft("purple, held")
    upgraded.has_sent_everything()
    fresh = visit()
    fresh.sees_draft("purple, held")
    fresh.press("Notes")
    fresh.sees_notes("yellow in slot 1: ruled out", "yellow: at most 0", "red anywhere: possible")
    expect(fresh.page.locator("html")).to_have_attribute("data-chosen-theme", "dark")
    fresh.press("Learn")
    fresh.sees("[data-lesson=every-row]", "Done")
