"""`pegwise` with no command, when a server is running already, or only seems to be."""

import re
import signal
import socket
import subprocess
from contextlib import ExitStack

import httpx2
import pytest
from filelock import FileLock

from helpers import PEGWISE, Server, environment
from pegwise.game import PegwiseError
from pegwise.server.launch import Roster

pytestmark = pytest.mark.exhaustive
PATIENCE = 60


class Launch:
    """The bare command. Its browser only prints the address that it is given."""

    def __init__(self, home, browser):
        variables = environment(home, BROWSER=str(browser))
        self.process = subprocess.Popen(PEGWISE, env=variables, stdout=subprocess.PIPE, text=True)

    def outcome(self):
        """Whether it "served" or "reused", and the address at which it said so and opened the browser."""
        said = self.process.stdout.readline()
        url = re.search(r"http://\S+", said).group()
        assert next(line for line in self.process.stdout if "Opened" in line).endswith(f"Opened {url}\n")
        assert httpx2.get(url, timeout=PATIENCE).status_code == 200
        if "already running" in said:
            assert self.process.wait(PATIENCE) == 0
            return "reused", url
        return "served", url


@pytest.fixture
def launch(home, tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "Opened $1"\n')
    browser.chmod(0o755)
    with ExitStack() as stack:

        def start():
            launched = Launch(home, browser)
            stack.enter_context(launched.process)
            stack.callback(launched.process.kill)
            return launched

        yield start


def test_of_launches_at_the_same_moment_one_serves_and_the_rest_open_it(launch):
    launches = [launch() for _ in range(3)]
    outcomes = sorted(each.outcome() for each in launches)
    url = outcomes[0][1]
    assert outcomes == [("reused", url), ("reused", url), ("served", url)]


def test_nobody_else_has_a_turn_between_looking_and_signing_in(home, pegwise, monkeypatch):
    """That moment is too brief for real launches to be sure of meeting in it."""

    def look_at_the_turn(*_):
        with pytest.raises(TimeoutError), FileLock(home / "servers" / "turn.lock", timeout=0):
            pass
        raise PegwiseError("The turn was taken.")

    monkeypatch.setattr(Roster, "sign_in", look_at_the_turn)
    assert "The turn was taken." in pegwise(status=2).stderr


def test_serve_always_starts_a_server_and_any_that_is_left_is_found(home, launch):
    with Server(home) as first, Server(home) as second:
        assert first.port != second.port
        first.process.send_signal(signal.SIGINT)
        first.process.wait(PATIENCE)
        assert launch().outcome() == ("reused", f"{second.url}/")


def test_a_shared_server_is_left_alone(home, launch):
    with Server(home, "--shared"):
        assert launch().outcome()[0] == "served"


def test_a_killed_servers_port_may_have_gone_to_another_program(home, launch):
    with Server(home) as killed:
        port = int(killed.port)
    with socket.create_server(("127.0.0.1", port)):
        assert launch().outcome()[0] == "served"


def test_a_killed_servers_port_may_have_gone_to_a_pegwise_on_other_data(home, tmp_path, launch):
    with Server(home) as killed:
        port = killed.port
    with Server(tmp_path / "other", port=port):
        assert launch().outcome()[0] == "served"


def test_the_game_opens_even_if_the_roster_cannot_be_written(home, database, launch):
    (home / "servers").write_text("A file is in the way.")
    assert launch().outcome()[0] == "served"
