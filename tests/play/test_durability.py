"""Nothing acknowledged is lost, and nothing that we cannot read is touched."""

import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx2
import pytest

from crashes import crash
from helpers import Server, environment, send
from pegwise import Rules
from pegwise.play.player import Player
from pegwise.play.setup import solo
from pegwise.store.database import Database

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="It uses prlimit or /proc.")
LONG_GAME = {"kind": "solo", "rules": {"pegs": 6, "colours": 8, "rows": 30}}
MISS = {"type": "guess", "code": [1] * 6}


@pytest.mark.slow
def test_a_killed_server_has_lost_no_move(home):
    made, lost = crash(home, rounds=4)
    assert made >= 4 and lost == 0


@pytest.mark.slow
def test_the_terminal_and_the_server_write_at_once(home, pegwise_process, player):
    with (
        Server(home) as server,
        httpx2.Client(base_url=server.url, timeout=120) as client,
        ThreadPoolExecutor(3) as pool,
    ):
        match = ("match", "--rounds", 60, "--json", "--players")
        terminals = [
            pool.submit(pegwise_process, *match, names, stdin="1234\n1234\n" * 60) for names in ("A,B", "C,D", "E,F")
        ]
        view, moves = client.post("/api/games", json={"kind": "assist"}).json(), 0
        while not all(terminal.done() for terminal in terminals):
            view, moves = send(client, view, type="amend", board={}).raise_for_status().json(), moves + 1
    assert [json.loads(terminal.result().stdout)["scores"] for terminal in terminals] == [[30, 30]] * 3
    assert [sitting.table.version for sitting in player.recent("match", 5)] == [180] * 3
    assert player.open(view["id"]).table.version == moves > 0


@pytest.mark.slow
@ON_LINUX
def test_a_full_disk_acknowledges_nothing_and_play_goes_on_when_there_is_room(home):
    import resource

    with Server(home) as server, httpx2.Client(base_url=server.url) as client:
        view = client.post("/api/games", json=LONG_GAME).json()
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1000, usual[1]))
        refused = send(client, view, **MISS)
        assert refused.status_code == 507 and "Not saved" in refused.text and "disk is not full" in refused.text
        assert client.get(f"/api/games/{view['id']}").json() == view
        assert [game["id"] for game in client.get("/api/history").json()["games"]] == [view["id"]]
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert len(send(client, view, **MISS).json()["round"]["rows"]) == 1


# Root may write anywhere, so the command becomes someone else once it has loaded.
AS_ANYONE = """
import os, sys, pegwise.cli.prompts.game, pegwise.cli.local, pegwise.cli.render.statistics
import pegwise.api.reviews, pegwise.api.history, pegwise.api.practice
from pegwise.cli import main
os.geteuid() or os.setuid(65534)
main()
"""


@pytest.mark.slow
@pytest.mark.parametrize("played_before", [False, True])
def test_a_read_only_folder(played_before):
    with tempfile.TemporaryDirectory() as folder:
        if played_before:
            Database(Path(folder)).close()
        for path in [*Path(folder).iterdir(), Path(folder)]:
            path.chmod(0o555)
        command = [sys.executable, "-c", AS_ANYONE, "play"]
        done = subprocess.run(command, env=environment(folder), input="1122\n", capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "") and "read-only" in done.stderr and "PEGWISE_HOME" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("killed", [False, True])
def test_a_read_only_folder_of_an_earlier_format_is_exported_whole(killed):
    with tempfile.TemporaryDirectory() as folder:
        with closing(sqlite3.connect(":memory:")) as made, closing(sqlite3.connect(Path(folder, "old.db"))) as db:
            made.executescript((Path(__file__).parents[1] / "fixtures" / "database-2.0.sql").read_text("utf-8"))
            db.execute("PRAGMA journal_mode = WAL")
            made.backup(db)
            if not killed:
                db.execute("PRAGMA wal_checkpoint")
            for suffix in ("", "-wal") if killed else ("",):
                shutil.copy(Path(folder, f"old.db{suffix}"), Path(folder, f"pegwise.db{suffix}"))
        for path in [*Path(folder).iterdir(), Path(folder)]:
            path.chmod(0o555)
        command = [sys.executable, "-c", AS_ANYONE, "stats", "--export", "-"]
        done = subprocess.run(command, env=environment(folder), capture_output=True, text=True)
    assert done.stderr == "Exported 7 games.\n" and len(json.loads(done.stdout)["games"]) == 7


def spoil_an_index(path):
    """SQLite's quick check passes this."""
    with closing(Database(path.parent)) as database:
        game = Player(database).start(solo(Rules())).table.id.encode()
    before, _, after = path.read_bytes().partition(game)
    path.write_bytes(before + game[::-1] + after)


def written_by(statement):
    def spoil(path):
        with closing(sqlite3.connect(path)) as db:
            db.execute(statement)

    return spoil


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (lambda path: path.write_bytes(b"not a database" * 500), "move it aside"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 20_000), "move it aside"),
        (spoil_an_index, "move it aside"),
        (written_by("PRAGMA user_version = 99"), "Upgrade Pegwise"),
        (written_by("PRAGMA application_id = 7"), "another program"),
    ],
)
def test_a_database_that_we_cannot_read_is_left_untouched(home, pegwise, spoil, advice):
    Database(home).close()
    spoil(path := home / "pegwise.db")
    before = path.read_bytes()
    for command in (["play"], ["serve", "--no-open", "--port", 0]):
        assert advice in pegwise(*command, status=2).stderr
    assert path.read_bytes() == before
