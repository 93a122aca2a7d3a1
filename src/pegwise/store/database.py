"""Opening the database, and turning its failures into messages that say what to do."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from threading import RLock

from pegwise.game import PegwiseError
from pegwise.store.recovery import BUSY_SECONDS, is_sound, preview
from pegwise.store.schema import APPLICATION_ID, STEPS


class StoreError(PegwiseError):
    """The saved games cannot be read or written."""


class UnwritableError(StoreError):
    """The disk is full, or the folder is read-only."""


def home_folder() -> Path:
    # The site has no folders, and so does without this library.
    from platformdirs import user_data_path

    chosen = os.environ.get("PEGWISE_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("pegwise", appauthor=False)


class Database:
    """One connection, which threads take in turn. Other processes may have the file open too.

    It uses a rollback journal, so between writes the one file holds everything.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or home_folder()).absolute() / "pegwise.db"
        self._lock = RLock()
        self._refusal: StoreError | None = None
        with self._explained():
            self._open()

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            yield self._connection

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time the outermost block ends."""
        if self._refusal:
            raise StoreError(*self._refusal.args)
        with self.reading() as connection:
            if connection.in_transaction:
                yield connection
                return
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield connection
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    def _open(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.exists():
            self._open_the_file()
            return
        with preview(self.path) as (contents, foreign_log):
            self._check(contents)
            try:
                with self._explained():
                    if foreign_log:
                        foreign_log.replace(foreign_log.with_name(f"{foreign_log.name}.set-aside"))
                    self._open_the_file()
            except UnwritableError as refusal:
                # A full or read-only folder cannot be upgraded, but its games can still be seen and exported.
                self._connect(":memory:")
                contents.backup(self._connection)
                self._migrate()
                self._refusal = refusal

    def _open_the_file(self) -> None:
        self._connect(self.path)
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            # Without fullfsync, macOS leaves a write in the drive's own cache.
            for setting in ("synchronous = EXTRA", "fullfsync = ON", "journal_mode = DELETE"):
                self._connection.execute(f"PRAGMA {setting}")
            self._migrate(before=self._keep_a_copy)
            on_failure.pop_all()

    def _connect(self, file: Path | str) -> None:
        self._connection = sqlite3.connect(file, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        self._connection.execute("PRAGMA foreign_keys = ON")

    def _check(self, contents: sqlite3.Connection) -> None:
        query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        owner, version, tables = contents.execute(query).fetchone()
        if tables and owner != APPLICATION_ID:
            raise self._damaged("it belongs to another program")
        if version > len(STEPS):
            raise StoreError(
                f"{self.path} was written by a newer Pegwise (format {version}; this one reads up to "
                f"{len(STEPS)}). It has not been changed. Upgrade Pegwise, or set PEGWISE_HOME to another folder."
            )
        if not is_sound(contents):
            raise self._damaged("it fails SQLite's own check")

    def _migrate(self, before: Callable[[int], None] | None = None) -> None:
        """Bring the tables up to date in one transaction. `before` is told the old format, if there is one."""
        if self._format() >= len(STEPS):
            return
        with self.writing() as connection:
            # Another process may have migrated it while this one waited for the lock.
            version = self._format()
            if before and 0 < version < len(STEPS):
                before(version)
            for number, step in enumerate(STEPS[version:], version + 1):
                for statement in step:
                    connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {number}")

    def _format(self) -> int:
        return int(self._connection.execute("PRAGMA user_version").fetchone()[0])

    def _keep_a_copy(self, version: int) -> None:
        """For going back to the earlier release. The caller holds the write lock, so nothing changes meanwhile."""
        copy = self.path.with_name(f"pegwise-format-{version}.db")
        partial = copy.with_suffix(".partial")
        partial.unlink(missing_ok=True)
        try:
            with (
                closing(sqlite3.connect(self.path, timeout=BUSY_SECONDS)) as source,
                closing(sqlite3.connect(partial)) as target,
            ):
                source.backup(target)
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)

    def _damaged(self, cause: str) -> StoreError:
        return StoreError(
            f"{self.path} cannot be read as saved games: {cause}. It has not been changed. "
            "Copy a backup over it, or move it aside to start afresh."
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._unwritable(error.strerror or str(error)) from error
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise self._damaged(str(error)) from error
            if code == sqlite3.SQLITE_BUSY:
                raise StoreError(f"Not saved: another program has locked {self.path}. Try again.") from error
            raise self._unwritable(str(error)) from error

    def _unwritable(self, cause: str) -> StoreError:
        return UnwritableError(
            f"Not saved: Pegwise cannot write to {self.path.parent} ({cause}). "
            "Check that the disk is not full and the folder is not read-only, or set PEGWISE_HOME to another folder."
        )
