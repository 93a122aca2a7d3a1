"""The solver's processes."""

import operator
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import httpx2
import pytest
from fastapi.testclient import TestClient

from helpers import Server, ask
from pegwise import Board
from pegwise.server.app import create_app
from pegwise.server.limits import BusyError
from pegwise.server.state import ServerState
from pegwise.server.workers import SolverFailedError, Worker, WorkerAdviser

pytestmark = pytest.mark.slow


@pytest.fixture
def adviser():
    with closing(WorkerAdviser()) as workers:
        yield workers


@pytest.fixture
def client(database, adviser):
    app = create_app(ServerState(database, adviser))
    return TestClient(app, base_url="http://localhost", raise_server_exceptions=False)


def hint(client):
    return ask(client, client.post("/api/games", json={"kind": "solo"}).json(), "hint")


def test_play_goes_on_when_the_worker_dies(client, adviser):
    assert hint(client).json()["hint"]
    first = adviser.quick.process
    first.kill()
    # The first answer is remembered, so this asks about another board.
    assert adviser.advise(Board().add((1, 1, 2, 2), (1, 0))).basis == "proof" and adviser.quick.process is not first


def test_a_heavy_board_does_not_hold_up_a_classic_one(client, adviser):
    with ThreadPoolExecutor(2) as pool:
        busy = adviser.heavy
        endless = pool.submit(busy.run, partial(time.sleep, 1000))
        while busy.process is None:
            time.sleep(0.01)
        try:
            assert pool.submit(hint, client).result(timeout=120).status_code == 200 and not endless.done()
        finally:
            adviser.close()
        assert isinstance(endless.exception(), BusyError)


@pytest.mark.parametrize("bug", [partial(operator.truediv, 1, 0), partial(os._exit, 1)], ids=["exception", "crash"])
def test_a_bug_in_the_worker_is_our_fault_and_not_a_reason_to_try_again(client, adviser, monkeypatch, bug):
    with monkeypatch.context() as patch:
        patch.setattr(adviser.quick, "run", lambda job: Worker.run(adviser.quick, bug))
        failed = hint(client)
    assert failed.status_code == 500 and "no fault of yours" in failed.json()["message"]
    assert "again" not in failed.json()["message"]
    assert adviser.advise(Board()).guess == (1, 1, 2, 3)


def test_only_a_question_for_the_solver_waits_for_it(client, adviser):
    adviser.close()
    view = client.post("/api/games", json={"kind": "maker", "level": "player", "in_mind": True}).json()
    assert ask(client, view, "computer").status_code == client.get("/api/lessons/openers").status_code == 200
    assert hint(client).status_code == 429


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
@pytest.mark.parametrize("stop", ["kill", "terminate"])
def test_no_worker_outlives_the_server(home, stop):
    def running(child):
        try:
            return Path(f"/proc/{child}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False

    with Server(home) as server, httpx2.Client(base_url=server.url, timeout=240) as client:
        ask(client, client.post("/api/games", json={"kind": "solo"}).json(), "hint").raise_for_status()
        listings = Path(f"/proc/{server.process.pid}/task").glob("*/children")
        children = [child for listing in listings for child in listing.read_text().split()]
        assert children
        getattr(server.process, stop)()
        deadline = time.monotonic() + 60
        while any(map(running, children)):
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_a_worker_that_hangs_is_given_up(adviser, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SolverFailedError):
        patch.setattr("pegwise.server.workers.PATIENCE_SECONDS", 0.1)
        adviser.quick.run(partial(time.sleep, 1000))
    assert adviser.quick.run(partial(operator.add, 1, 2)) == 3


def test_what_a_job_prints_is_not_taken_for_its_result(adviser):
    assert adviser.quick.run(partial(os.write, 1, b"noise")) == 5
