"""Tables to their saved logs, and back."""

from collections.abc import Sequence
from functools import reduce
from sqlite3 import Connection
from threading import Lock

from cachetools import LRUCache
from pydantic import TypeAdapter

from pegwise.game.symbols import as_stored
from pegwise.play.moves import MOVE, Hint, Move
from pegwise.play.setup import Setup
from pegwise.play.table import Table
from pegwise.store import logs, results
from pegwise.store.database import Database, StoreError
from pegwise.store.logs import SavedGame

SETUP = TypeAdapter(Setup)

# A table that was loaded before needs only the moves made since. Each is kept with its last move, which tells
# whether the log is still the same one: a backup may have been copied over the file.
_loaded = LRUCache[tuple[Database, str], tuple[Table, str]](1024)
_loaded_lock = Lock()


class DamagedGameError(StoreError):
    """Its log cannot be replayed. The other games are not affected."""


@as_stored()
def read_setup(text: str) -> Setup:
    return SETUP.validate_json(text)


@as_stored()
def load(database: Database, saved: SavedGame) -> Table:
    with _loaded_lock:
        table, last = _loaded.get((database, saved.id), (None, ""))
    with database.reading() as db:
        moves, settled = logs.moves_of(db, saved.id, table.version - 1 if table else 0), not db.in_transaction
        if table and moves[:1] != [last]:
            table, moves = None, logs.moves_of(db, saved.id)
    try:
        unseen = map(MOVE.validate_json, moves[1:] if table else moves)
        table = reduce(Table.after, unseen, table or Table.start(saved.id, read_setup(saved.setup)))
    except ValueError as error:
        raise DamagedGameError(f"The saved game {saved.id} is damaged. You can delete it in History.") from error
    if settled and moves:
        with _loaded_lock:
            _loaded[database, saved.id] = table, moves[-1]
    return table


@as_stored()
def rewound(database: Database, saved: SavedGame, version: int) -> tuple[Table, Move | None]:
    """The table as it stood at an earlier version, and the next move that changed its board."""
    with database.reading() as db:
        moves = [MOVE.validate_json(move) for move in logs.moves_of(db, saved.id)]
    table = reduce(Table.after, moves[:version], Table.start(saved.id, read_setup(saved.setup)))
    return table, next((move for move in moves[version:] if not isinstance(move, Hint)), None)


def seed_key(setup: Setup) -> str | None:
    """Games with the same key hide the same code from the same seat."""
    if setup.by_link:
        return f"link {setup.by_link.id} {setup.by_link.seat}"
    return f"{setup.key}:{setup.seed}" if setup.seed and setup.allows.best_score else None


def describe(table: Table, host: str, started: str) -> SavedGame:
    """The entry for a table on which no move has been made."""
    setup = table.setup
    text = SETUP.dump_json(setup).decode()
    return SavedGame(table.id, host, None, None, setup.kind, text, seed_key(setup), started, started, False)


def save_moves(
    db: Connection, player: str, table: Table, moves: Sequence[Move], when: str, *, begun: bool = False
) -> None:
    """Store the moves that led to this table, and its result if they ended a scored game."""
    setup, guesses = table.setup, len(table.board.rows)
    texts = [MOVE.dump_json(move).decode() for move in moves]
    logs.append_moves(db, table.id, table.version - len(moves), texts)
    logs.touch(db, table.id, when, over=table.finished, begun=begun or table.begun)
    if table.match.over and setup.allows.best_score and guesses:
        result = results.Result(table.id, setup.key, not table.unaided, table.round.won, guesses, when)
        results.add_result(db, player, result)
        if seed := seed_key(setup):
            results.count_seed_once(db, player, seed)
