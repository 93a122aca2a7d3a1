"""How each solo game ended. The statistics read this, so that they need not replay any log."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple


class Result(NamedTuple):
    game: str
    key: str
    """Results with the same key share a best score."""
    assisted: bool
    won: bool
    guesses: int
    finished: str
    cost: float | None = None
    """Expected guesses lost against best play, once the game has been reviewed."""
    habits: str | None = None
    """What each habit cost, as JSON."""
    reviewer: str | None = None
    """The version of the coach that made the review, if that is known."""


_RESULT_COLUMNS = ", ".join(Result._fields)


def add_result(db: Connection, player: str, result: Result) -> None:
    values = ", ".join("?" * (len(result) + 1))
    db.execute(f"INSERT OR IGNORE INTO results (player, {_RESULT_COLUMNS}) VALUES ({values})", (player, *result))


def result_of(db: Connection, game: str) -> Result | None:
    found = db.execute(f"SELECT {_RESULT_COLUMNS} FROM results WHERE game = ?", (game,)).fetchone()
    return Result._make(found) if found else None


def results_of(db: Connection, player: str) -> list[Result]:
    """Oldest first."""
    rows = db.execute(f"SELECT {_RESULT_COLUMNS} FROM results WHERE player = ? ORDER BY finished", (player,))
    return list(map(Result._make, rows))


def latest_unaided(db: Connection, player: str, limit: int) -> list[Result]:
    """Newest first."""
    query = f"SELECT {_RESULT_COLUMNS} FROM results WHERE player = ? AND assisted = 0 ORDER BY finished DESC LIMIT ?"
    return list(map(Result._make, db.execute(query, (player, limit))))


class DailyResult(NamedTuple):
    day: str
    utc_offset: int | None
    started: str
    finished: str
    won: bool
    guesses: int


def daily_results(db: Connection, player: str, key: str) -> list[DailyResult]:
    query = """SELECT json_extract(setup, '$.seed') AS day, json_extract(setup, '$.utc_offset'),
            started, finished, won, guesses
        FROM games JOIN results ON game = id
        WHERE host = ? AND kind = 'daily' AND key = ? AND day = date(day, '+0 days')"""
    return list(map(DailyResult._make, db.execute(query, (player, key))))


def has_results(db: Connection, player: str) -> bool:
    return db.execute("SELECT 1 FROM results WHERE player = ?", (player,)).fetchone() is not None


def count_seed_once(db: Connection, player: str, seed: str) -> None:
    """Games from two machines end up as they would on one, where a daily code cannot be played twice.

    The first to finish stands. A second daily game has no result, and any other counts as assisted.
    """
    query = "SELECT game, kind FROM games JOIN results ON game = id WHERE host = ? AND seed = ? ORDER BY finished, game"
    games = db.execute(query, (player, seed)).fetchall()
    dailies = [(game,) for game, kind in games if kind == "daily"]
    db.executemany("UPDATE results SET assisted = 1 WHERE game = ?", [(game,) for game, _ in games[1:]])
    db.executemany("DELETE FROM results WHERE game = ?", dailies[1:])


def best_score(db: Connection, player: str, key: str, without: str = "") -> int | None:
    """The fewest guesses in a game won without help, leaving one game out if asked."""
    best: int | None = db.execute(
        "SELECT min(guesses) FROM results WHERE player = ? AND key = ? AND assisted = 0 AND won = 1 AND game != ?",
        (player, key, without),
    ).fetchone()[0]
    return best


def best_scores(db: Connection, player: str, without: Sequence[str]) -> dict[str, int]:
    """The same for every key."""
    counting = f"player = ? AND assisted = 0 AND won = 1 AND game NOT IN ({', '.join('?' * len(without))})"
    return dict(db.execute(f"SELECT key, min(guesses) FROM results WHERE {counting} GROUP BY key", (player, *without)))


def save_review(
    db: Connection, game: str, cost: float | None, habits: Mapping[Any, float] | None, reviewer: str | None
) -> None:
    db.execute(
        "UPDATE results SET cost = ?, habits = ?, reviewer = ? WHERE game = ?",
        (cost, None if habits is None else json.dumps(habits), reviewer, game),
    )


def unreviewed(db: Connection, player: str, latest: int, reviewer: str) -> list[str]:
    """Of the latest games played without help under each key, list those that this reviewer has not, newest first."""
    query = """SELECT game FROM (
        SELECT game, finished, reviewer, row_number() OVER (PARTITION BY key ORDER BY finished DESC) AS age
        FROM results WHERE player = ? AND assisted = 0
    ) WHERE age <= ? AND reviewer IS NOT ? ORDER BY finished DESC"""
    return [game for (game,) in db.execute(query, (player, latest, reviewer))]
