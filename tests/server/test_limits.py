"""Quick refusals, and one player's load on another."""

import gzip
import subprocess
import sys
import time
from contextlib import ExitStack
from itertools import islice, product

import httpx2
import pytest

from helpers import Server, ask

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    ("path", "body", "status", "cause"),
    [
        ("/api/settings", b" " * 100_001, 413, "0.1 MB"),
        ("/api/games", b" " * 3_000_001, 413, "3 MB"),
        ("/api/settings", iter([b" " * 60_000] * 2), 413, "0.1 MB"),
        ("/api/games", b"[" * 17 + b"]" * 17, 422, "nested"),
        ("/api/games", b'{"kind": "challenge", "seed": "' + b"[" * 65 + b'"}', 422, "1 to 64 characters"),
        ("/api/games", b'{"kind": "match", "names": ["' + b"n" * 25 + b'", "B"]}', 422, "1 to 24 characters"),
        ("/api/games", b'{"kind": "solo", "give_up": "\\ud800"}', 404, "no such game"),
        ("/api/history", gzip.compress(b" " * 1_000_000) * 251, 422, "250 MB"),
        ("/api/history", b"[" * 100_000, 422, "Nothing was imported"),
    ],
    ids=range(9),
)
def test_refusals(client, path, body, status, cause):
    refused = client.post(path, content=body, headers=JSON)
    assert refused.status_code == status and cause in refused.json()["message"]


def test_every_answer_carries_a_strict_policy(client):
    for path in ("/", "/static/js/common/api.js", "/api/statistics", "/nowhere"):
        policy = client.get(path).headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy


@pytest.mark.slow
def test_new_games_and_streams_are_limited_for_each_player(home):
    with Server(home, "--shared") as server, ExitStack() as stack:
        keen, other = (stack.enter_context(httpx2.Client(base_url=server.url)) for _ in range(2))
        answers = [keen.post("/api/games", json={"kind": "solo"}) for _ in range(245)]
        assert {answer.status_code for answer in answers[:120]} == {201}
        assert any("too many new games" in answer.text for answer in answers)
        assert other.post("/api/games", json={"kind": "solo"}).status_code == 201
        events = f"/api/games/{answers[0].json()['id']}/events"
        streams = [stack.enter_context(keen.stream("GET", events)) for _ in range(9)]
        assert [stream.status_code for stream in streams] == [200] * 8 + [429]
        streams[0].close()
        deadline = time.monotonic() + 30
        while stack.enter_context(keen.stream("GET", events)).status_code != 200:
            assert time.monotonic() < deadline


def test_solver_requests_are_limited_for_each_player(client):
    view, limit = client.post("/api/games", json={"kind": "solo"}).json(), client.app.state.server.limits.solver
    with ExitStack() as stack:
        for _ in range(4):
            stack.enter_context(limit.held_by("local"))
        stack.enter_context(limit.held_by("someone else"))
        assert ask(client, view, "hint").status_code == 429
    assert not client.get(f"/api/games/{view['id']}").json()["assisted"]
    assert ask(client, view, "hint").status_code == 200


@pytest.mark.exhaustive
def test_schemathesis_finds_no_server_error(home, tmp_path):
    """Real games' ids are mixed in, so that requests get past the first lookup."""
    with Server(home) as server, httpx2.Client(base_url=server.url) as client:
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--seed", "1"]
        command += ["--checks", "not_a_server_error", "--max-examples", "12", "--phases", "fuzzing"]
        command += ["--exclude-path-regex", "events$", "--request-timeout", "240", "--generation-database", "none"]
        game = client.post("/api/games", json={"kind": "assist"}).json()["id"]
        (tmp_path / "schemathesis.toml").write_text(
            f'[parameters]\n"path.game" = "{game}"\n"path.lesson" = "reading"\n"path.drill" = "swap"\n'
        )
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0 and "passed" in done.stdout, done.stdout[-4000:]


def test_a_long_list_of_words_fits_every_request_that_takes_rules(client):
    rules = {"words": ["".join(letters) for letters in islice(product("ABCDEFGHIJ", repeat=5), 20_000)]}
    for path in ("/api/games/next", "/api/games"):
        view = client.post(path, json={"kind": "assist", "rules": rules}).raise_for_status().json()
    changed = client.post(f"/api/games/{view['id']}/rules", json={"version": 0, "rules": rules | {"rows": 5}})
    assert changed.json()["round"]["rows_left"] == 5
