"""Many players ask at once: all are answered, and they take turns."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier, Event

import pytest
from fastapi.testclient import TestClient

from helpers import COACH, ask, send
from pegwise.coach.training.lessons import LESSONS, Lesson, pages_of
from pegwise.server.app import create_app
from pegwise.server.state import ServerState
from pegwise.server.workers import Turns, Worker
from processes import wait_until

CLASS = 45


def waiting_at(turns):
    return sum(map(len, list(turns._queues.values())))


def test_turns_go_round_the_players_however_much_each_asks():
    turns, served = Turns(), []

    def take(player):
        with turns.taken_by(player):
            served.append(player)

    with ThreadPoolExecutor(6) as pool, turns.taken_by("keen"):
        for count, player in enumerate(["keen", "keen", "keen", "quiet", "late", "quiet"], 2):
            pool.submit(take, player)
            wait_until(lambda count=count: waiting_at(turns) == count)
    assert served == ["quiet", "late", "keen", "quiet", "keen", "keen"]


def test_a_turn_that_fails_is_passed_on():
    turns = Turns()
    with pytest.raises(ZeroDivisionError), turns.taken_by("one"):
        raise ZeroDivisionError
    assert waiting_at(turns) == 0


def test_a_whole_class_waits_for_the_solver_while_moves_go_on(database, monkeypatch):
    """There are more players than shared threads. The solver is held until all of them are in its queue."""
    released, together = Event(), Barrier(CLASS)
    monkeypatch.setattr(Worker, "_ask", lambda worker, job: released.wait(120) and job())
    state = ServerState(database, shared=True)

    def hint_for(name):
        browser = as_player(name)
        view = browser.post("/api/games", json={"kind": "solo"}).json()
        together.wait(120)
        return ask(browser, view, "hint").status_code

    def as_player(name):
        browser = TestClient(client.app, base_url="http://localhost", cookies={"pegwise": f"{name:x>43}"})
        # One event loop for all, as in a real server.
        browser.portal = client.portal
        return browser

    with ExitStack() as stack:
        client = stack.enter_context(TestClient(create_app(state), base_url="http://localhost"))
        pool = stack.enter_context(ThreadPoolExecutor(CLASS))
        stack.callback(released.set)
        hints = pool.map(hint_for, range(CLASS))
        wait_until(lambda: len(state.adviser.quick._turns._queues) == CLASS, seconds=60)
        view = client.post("/api/games", json={"kind": "solo"}).json()
        assert send(client, view, type="guess", code=[1, 1, 2, 2]).status_code == 200
        released.set()
        assert list(hints) == [200] * CLASS


def test_a_lesson_that_all_open_at_once_is_made_once(monkeypatch):
    made, asked = [], []

    def pages(coach):
        made.append(coach)
        wait_until(lambda: len(asked) == 5)
        return []

    def open_it(player):
        asked.append(player)
        return pages_of("new", COACH)

    monkeypatch.setitem(LESSONS, "new", Lesson("New", pages, "mark"))
    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(open_it, range(5))) == [()] * 5 and made == [COACH]
