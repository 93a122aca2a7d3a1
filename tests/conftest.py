import gc
import io
import os
import signal
import subprocess
import sys
from contextlib import closing, redirect_stderr, redirect_stdout

import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings
from playwright.sync_api import sync_playwright

from chromium import launch
from helpers import COACH, PEGWISE, environment
from pegwise.api.route import Context
from pegwise.cli import main
from pegwise.play.player import Player
from pegwise.server.app import create_app
from pegwise.server.state import ServerState
from pegwise.store.database import Database
from static_host import built_once

pytest.register_assert_rewrite("remarks")
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would every command that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Typer colours its help for GitHub's logs, even through a pipe.
os.environ.pop("GITHUB_ACTIONS", None)


def pytest_collection_finish():
    # All that has been imported stays, and each full collection would look through it again.
    gc.freeze()


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def database(home):
    with closing(Database(home)) as opened:
        yield opened


@pytest.fixture
def player(database):
    return Player(database)


@pytest.fixture
def context(player):
    return Context(player, COACH)


@pytest.fixture
def client(database):
    """The routes, with the adviser in this process."""
    return TestClient(create_app(ServerState(database, COACH.adviser)), base_url="http://localhost")


def checked(done, status):
    assert "Traceback" not in done.stderr
    assert done.returncode == status, done.stderr
    return done


@pytest.fixture
def pegwise(home, tmp_path):
    """Runs the command in this process, and checks its exit status."""

    def run(*arguments, stdin="", status=0, **variables):
        (tmp_path / "stdin").write_bytes(stdin.encode() if isinstance(stdin, str) else stdin)
        encoding = variables.get("PYTHONIOENCODING", "utf-8")
        out, err = (io.TextIOWrapper(io.BytesIO(), encoding, newline="\n", write_through=True) for _ in range(2))
        with pytest.MonkeyPatch.context() as patch, (tmp_path / "stdin").open(encoding="utf-8") as source:
            # On Windows, Rich takes any pipe for an old console, and wraps its lines sooner.
            patch.setattr("rich.console.detect_legacy_windows", lambda: False)
            for name, value in ({"PEGWISE_HOME": str(home), "COLUMNS": "80"} | variables).items():
                patch.setenv(name, value)
            for name, value in {"argv": ["pegwise", *map(str, arguments)], "stdin": source}.items():
                patch.setattr(sys, name, value)
            with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
                main()
        texts = (stream.buffer.getvalue().decode() for stream in (out, err))
        return checked(subprocess.CompletedProcess(arguments, ended.value.code, *texts), status)

    return run


@pytest.fixture
def pegwise_process(home):
    """The same in a process of its own, for when that is the point."""

    def run(*arguments, stdin="", status=0, **variables):
        options = {"input": stdin, "capture_output": True, "encoding": "utf-8", "timeout": 240}
        command = [*PEGWISE, *map(str, arguments)]
        return checked(subprocess.run(command, env=environment(home, **variables), **options), status)

    return run


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    own = tmp_path_factory.getbasetemp()
    return built_once(own if worker_id == "master" else own.parent)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with closing(launch(playwright)) as launched:
        yield launched
