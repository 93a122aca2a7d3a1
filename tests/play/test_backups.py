"""The database is one file between moves, and a migration can be undone."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import httpx2
import pytest

from helpers import PEGWISE, Server, environment
from pegwise.game import Rules
from pegwise.play.moves import Guess
from pegwise.play.player import Player
from pegwise.play.setup import solo
from pegwise.signals import ENDING
from pegwise.store.database import Database, StoreError
from pegwise.store.schema import STEPS
from processes import started

POSIX = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals.")
RELEASED = Path(__file__).parents[1] / "fixtures" / "database-1.0.sql"


def files_in(home):
    return sorted(path.name for path in home.glob("pegwise*"))


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


@pytest.fixture(params=ENDING, ids=lambda number: number.name)
def ending(request, monkeypatch, tmp_path):
    # Ctrl-\ may leave a core file, and tests under nohup would hand on an ignored signal.
    monkeypatch.chdir(tmp_path)
    before = signal.signal(request.param, signal.SIG_DFL)
    yield request.param
    signal.signal(request.param, before)


@POSIX
@pytest.mark.slow
def test_a_signal_closes_the_servers_database(home, ending):
    with Server(home) as server:
        game = httpx2.post(f"{server.url}/api/games", json={"kind": "solo"}).json()["id"]
        server.process.send_signal(ending)
        assert server.process.wait(60) == -ending
    assert files_in(home) == ["pegwise.db"]
    with closing(Database(home)) as database:
        assert Player(database).open(game)


@POSIX
@pytest.mark.slow
def test_a_signal_closes_a_terminal_games_database(home, ending):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with ExitStack() as stack:
        game = started(stack, [*PEGWISE, "play"], env=environment(home, PYTHONUNBUFFERED="1"), **pipes)
        print("1122", file=game.stdin, flush=True)
        assert game.stdout.readline()
        game.send_signal(ending)
        assert game.wait(60) == -ending
    assert files_in(home) == ["pegwise.db"]


def add_games(home, count):
    with closing(Database(home)) as database, database.writing():
        for _ in range(count):
            Player(database).start(solo(Rules()))


def games_in(home):
    with closing(Database(home)) as database, database.reading() as db:
        return db.execute("SELECT count(*) FROM games").fetchone()[0]


def test_a_copy_that_is_made_between_moves_holds_every_game(home, player, tmp_path):
    for _ in range(12):
        player.start(solo(Rules()))
    assert files_in(home) == ["pegwise.db"]
    shutil.copy(home / "pegwise.db", tmp_path)
    assert games_in(tmp_path) == 12


def test_a_backup_that_is_restored_while_pegwise_runs_is_played_on(home, player):
    game = player.start(solo(Rules(pegs=8))).table.id
    backup = (home / "pegwise.db").read_bytes()
    player.play(player.open(game), Guess((1,) * 8))
    assert player.open(game).table.board.rows
    (home / "pegwise.db").write_bytes(backup)
    assert not player.open(game).table.board.rows
    assert len(player.change(game, 1, lambda _: Guess((2,) * 8)).table.board.rows) == 1


def as_if_killed(home, journal, saved, unsaved):
    """Leaves the files of a process that had `saved` games in the file, and more in its log or half written."""
    running, source = home.with_name("running"), home.with_name("source")
    add_games(running, saved)
    add_games(source, unsaved)
    with closing(sqlite3.connect(running / "pegwise.db")) as db:
        db.executescript(f"PRAGMA journal_mode = {journal}; PRAGMA cache_size = 1")
        db.execute("ATTACH ? AS source", (str(source / "pegwise.db"),))
        for table in ("games", "moves"):
            db.execute(f"INSERT INTO {table} SELECT * FROM source.{table}")
        if journal == "WAL":
            db.commit()
        shutil.copytree(running, home)
    assert len(files_in(home)) > 1


@pytest.mark.parametrize(("journal", "saved", "games"), [("WAL", 0, 60), ("WAL", 30, 90), ("DELETE", 30, 30)])
def test_what_a_killed_process_left_is_recovered(home, journal, saved, games):
    as_if_killed(home, journal, saved, 60)
    assert games_in(home) == games and files_in(home) == ["pegwise.db"]


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
@pytest.mark.parametrize("backups_journal", ["WAL", "DELETE"])
@pytest.mark.parametrize("games", [1, 40, 200])
def test_a_backup_is_restored_whatever_a_killed_process_left(home, tmp_path, journal, backups_journal, games):
    as_if_killed(home, journal, 12, 60)
    add_games(backup := tmp_path / "backup", games)
    with closing(sqlite3.connect(backup / "pegwise.db")) as db:
        db.execute(f"PRAGMA journal_mode = {backups_journal}")
    shutil.copy(backup / "pegwise.db", home)
    assert games_in(home) == games
    assert contents(home / "pegwise.db") == contents(backup / "pegwise.db")


def test_a_damaged_file_with_a_log_beside_it_stays_as_it_was(home):
    as_if_killed(home, "WAL", 200, 12)
    path = home / "pegwise.db"
    path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\xff"))
    before = {file.name: file.read_bytes() for file in home.iterdir()}
    for _ in range(2):
        with pytest.raises(StoreError, match="It has not been changed"):
            Database(home)
    assert {file.name: file.read_bytes() for file in home.iterdir()} == before


@pytest.fixture
def released(home):
    """What a database of release 1.0 holds. It is in the data folder."""
    home.mkdir()
    with closing(sqlite3.connect(home / "pegwise.db")) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript(RELEASED.read_text("utf-8"))
    return contents(home / "pegwise.db")


def test_a_copy_is_kept_before_a_migration_and_only_then(home, released):
    for _ in range(2):
        Database(home).close()
    assert files_in(home) == ["pegwise-format-1.db", "pegwise.db"]
    assert contents(home / "pegwise-format-1.db") == released
    assert contents(home / "pegwise.db")[0] == len(STEPS)


def test_nothing_is_migrated_if_the_copy_cannot_be_made(home, released):
    (home / "pegwise-format-1.db").mkdir()
    with closing(Database(home)) as database, pytest.raises(StoreError, match="cannot write"):
        Player(database).start(solo(Rules()))
    assert contents(home / "pegwise.db") == released


# With so small a cache, the half-made migration is on the disk when the process ends.
KILLED_IN_A_MIGRATION = """
import os, sys
from pegwise.store import database

def killed(step):
    yield "PRAGMA cache_size = 1"
    yield from step
    os._exit(9)

done = int(sys.argv[1])
database.STEPS = (*database.STEPS[:done], killed(database.STEPS[done]), *database.STEPS[done + 1 :])
database.Database()
"""


@pytest.mark.slow
@pytest.mark.parametrize("step", range(1, len(STEPS)))
def test_a_kill_in_the_middle_of_a_migration_loses_nothing(home, tmp_path, released, step):
    undisturbed = shutil.copytree(home, tmp_path / "undisturbed")
    Database(undisturbed).close()
    killed = subprocess.run([sys.executable, "-c", KILLED_IN_A_MIGRATION, str(step)], env=environment(home))
    assert killed.returncode == 9 and (home / "pegwise.db-journal").stat().st_size
    Database(home).close()
    assert contents(home / "pegwise.db") == contents(undisturbed / "pegwise.db")
    assert contents(home / "pegwise-format-1.db") == released
