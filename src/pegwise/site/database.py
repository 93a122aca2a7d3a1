"""The database in a browser. Its file is a copy in memory, and the worker stores whatever is written to it."""

from pegwise.store.database import Database, StoreError
from pegwise.store.schema import STEPS


class BrowserDatabase(Database):
    def refuse_a_newer_format(self) -> None:
        """Another tab may be running a later release, and have migrated the games since they were opened here."""
        with self.reading():
            version = self._format()
        if version > len(STEPS):
            raise StoreError("A newer Pegwise has opened your games. They are safe: reload the page to go on.")

    def _open(self) -> None:
        """The browser stores a request's writes all together or not at all, so there is nothing to recover."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._connect(self.path)
        self._connection.execute("PRAGMA journal_mode = MEMORY")
        self._connection.execute("PRAGMA synchronous = OFF")
        self._migrate()

    def _damaged(self, cause: str) -> StoreError:
        return StoreError(
            f"The games in this browser cannot be read: {cause}. "
            "Clear this site's data to start afresh, and then import your last export."
        )

    def _unwritable(self, cause: str) -> StoreError:
        return StoreError(f"Not saved: this browser cannot hold any more ({cause}).")
