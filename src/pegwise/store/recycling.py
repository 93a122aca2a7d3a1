"""The bin: deleted games, kept for a little while so that deleting can be undone. No other query sees them."""

import json
from sqlite3 import Connection
from typing import Literal

NOBODY = "nobody"
"""Holds the seat of a player who has deleted a match that the other still has."""
_SEED = "json_extract(contents, '$.games[0][6]')"
"""A game with a seed stays in the bin, or its link or its date would give a second try."""
_KEYS = {"games": "id", "moves": "game", "results": "game", "drafts": "game"}
"""Each table that holds part of a game, and the column that names it."""


def put_game(db: Connection, player: str, game: str) -> None:
    rows = {
        table: db.execute(f"SELECT * FROM {table} WHERE {key} = ?", (game,)).fetchall() for table, key in _KEYS.items()
    }
    _remove(db, game)
    _put(db, player, game, rows)


def put_seat(db: Connection, player: str, game: str, seat: Literal["host", "guest"]) -> None:
    db.execute(f"UPDATE games SET {seat} = ? WHERE id = ?", (NOBODY, game))
    _put(db, player, game, seat)


def restore(db: Connection, player: str, game: str) -> None:
    """Do nothing if the game is not in the bin, or has come back by an import."""
    found = db.execute("SELECT contents FROM bin WHERE player = ? AND game = ?", (player, game)).fetchall()
    db.execute("DELETE FROM bin WHERE player = ? AND game = ?", (player, game))
    for (text,) in found:
        contents = json.loads(text)
        if contents in ("host", "guest"):
            db.execute(f"UPDATE games SET {contents} = ? WHERE id = ?", (player, game))
        elif not db.execute("SELECT 1 FROM games WHERE id = ?", (game,)).fetchone():
            for table in _KEYS:
                for row in contents[table]:
                    db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def seeded_games(db: Connection, player: str) -> dict[str, str]:
    """The seed of each, by its id."""
    return dict(db.execute(f"SELECT game, {_SEED} FROM bin WHERE player = ? AND {_SEED} IS NOT NULL", (player,)))


def purge(db: Connection) -> None:
    """Forget what was deleted over an hour ago. A match goes once neither player can have it back."""
    forgetting = f"DELETE FROM bin WHERE deleted < datetime('now', '-1 hour') AND {_SEED} IS NULL"
    if db.execute(forgetting).rowcount:
        abandoned = "SELECT id FROM games WHERE host = ? AND guest = host AND id NOT IN (SELECT game FROM bin)"
        for (game,) in db.execute(abandoned, (NOBODY,)).fetchall():
            _remove(db, game)


def _remove(db: Connection, game: str) -> None:
    for table, key in reversed(_KEYS.items()):
        db.execute(f"DELETE FROM {table} WHERE {key} = ?", (game,))


def _put(db: Connection, player: str, game: str, contents: object) -> None:
    purge(db)
    db.execute("REPLACE INTO bin VALUES (?, ?, ?, datetime('now'))", (player, game, json.dumps(contents)))
