"""What a killed process leaves beside the database.

That is a journal, if it died in the middle of a write, or the write-ahead log that formats up to 4 were used with.
SQLite applies either to whatever file has the database's name, which would ruin a backup that has been restored since.
So both are tried on a copy first.
"""

import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

BUSY_SECONDS = 10


@contextmanager
def preview(path: Path) -> Iterator[tuple[sqlite3.Connection, Path | None]]:
    """The database as it will be once recovered, and any log beside it that is not its own. No file is changed."""
    log = _leftover_log(path)
    if log is None:
        with closing(_read_only(path)) as db:
            yield db, None
        return
    with _copy_of(path) as alone, _copy_of(path, log) as recovered:
        own = _is_own(log, alone, recovered)
        with closing(sqlite3.connect(recovered if own else alone)) as db:
            yield db, None if own else log


def is_sound(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")


def _leftover_log(path: Path) -> Path | None:
    wal, journal = (path.with_name(path.name + suffix) for suffix in ("-wal", "-journal"))
    if wal.exists():
        return wal
    if _is_marked_for_wal(path):
        return journal if journal.exists() else None
    try:
        with closing(_read_only(path)) as db:
            db.execute("PRAGMA user_version")
    except sqlite3.OperationalError as error:
        # The journal of a process that is still writing does not raise this.
        if error.sqlite_errorcode != sqlite3.SQLITE_READONLY_ROLLBACK:
            raise
        return journal
    return None


def _read_only(path: Path) -> sqlite3.Connection:
    # SQLite wants a Windows share's server in the path, and not as the host.
    uri = re.sub("^file://(?=[^/])", "file:////", path.as_uri())
    # To read a file that is marked for a write-ahead log, SQLite would create one.
    mode = "immutable=1" if _is_marked_for_wal(path) else "mode=ro"
    return sqlite3.connect(f"{uri}?{mode}", uri=True, timeout=BUSY_SECONDS)


@contextmanager
def _copy_of(path: Path, *logs: Path) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        for file in (path, *logs):
            shutil.copyfile(file, Path(folder, file.name))
        yield Path(folder, path.name)


def _is_own(log: Path, alone: Path, recovered: Path) -> bool:
    if log.name.endswith("-wal") and not _is_marked_for_wal(alone):
        return False
    before, after = _moves_in(alone), _moves_in(recovered)
    if before is None or after is None:
        # Only its own log can mend a file, and only another's can break it.
        return before is None
    if log.name.endswith("-journal"):
        # A journal undoes one commit at most.
        return _commits(alone) - _commits(recovered) in (0, 1) and after <= before
    # No release that used a write-ahead log ever removed a move.
    return before <= after


def _moves_in(path: Path) -> set[int] | None:
    """A hash of each move, or None if the file is damaged. Reading it applies any log beside it."""
    try:
        with closing(sqlite3.connect(path)) as db:
            if not is_sound(db):
                return None
            has_moves = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'moves'").fetchone()
            return set(map(hash, db.execute("SELECT * FROM moves"))) if has_moves else set()
    except sqlite3.DatabaseError:
        return None


def _is_marked_for_wal(path: Path) -> bool:
    return _header(path)[18:19] == b"\2"


def _commits(path: Path) -> int:
    return int.from_bytes(_header(path)[24:28])


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)
