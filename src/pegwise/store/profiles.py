"""What is kept for a player besides moves: settings, lessons, drills, drafts and positions. Values are opaque text."""

from collections.abc import Iterable, Mapping
from sqlite3 import Connection


def players(db: Connection) -> set[str]:
    """Everyone for whom anything is kept."""
    tables = ("settings", "lessons", "lesson_places", "drills", "positions")
    selections = ["SELECT host FROM games", *(f"SELECT player FROM {table}" for table in tables)]
    return {player for (player,) in db.execute(" UNION ".join(selections))}


def settings_of(db: Connection, player: str) -> dict[str, str]:
    return dict(db.execute("SELECT name, value FROM settings WHERE player = ?", (player,)))


def save_settings(db: Connection, player: str, values: Mapping[str, str]) -> None:
    db.executemany("REPLACE INTO settings VALUES (?, ?, ?)", [(player, *setting) for setting in values.items()])


def lessons_done(db: Connection, player: str) -> list[str]:
    return [lesson for (lesson,) in db.execute("SELECT lesson FROM lessons WHERE player = ?", (player,))]


def add_lesson(db: Connection, player: str, lesson: str) -> None:
    db.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?)", (player, lesson))


def lesson_places(db: Connection, player: str) -> dict[str, int]:
    return dict(db.execute("SELECT lesson, page FROM lesson_places WHERE player = ?", (player,)))


def save_lesson_place(db: Connection, player: str, lesson: str, page: int) -> None:
    db.execute("REPLACE INTO lesson_places VALUES (?, ?, ?)", (player, lesson, page))


def drill_tallies(db: Connection, player: str) -> dict[str, tuple[int, int]]:
    """For each drill, how many were tried and how many passed."""
    found = db.execute("SELECT drill, tried, passed FROM drills WHERE player = ?", (player,))
    return {drill: (tried, passed) for drill, tried, passed in found}


def merge_drill_tally(db: Connection, player: str, drill: str, tried: int, passed: int) -> None:
    """Keeps the larger of each count, so that the same tally can be merged twice."""
    db.execute(
        """INSERT INTO drills VALUES (?, ?, ?, ?) ON CONFLICT (player, drill)
        DO UPDATE SET tried = max(tried, excluded.tried), passed = max(passed, excluded.passed)""",
        (player, drill, tried, passed),
    )


def drafts_of(db: Connection, game: str) -> dict[str, str]:
    """By player."""
    return dict(db.execute("SELECT player, draft FROM drafts WHERE game = ?", (game,)))


def save_draft(db: Connection, player: str, game: str, draft: str) -> None:
    db.execute("REPLACE INTO drafts VALUES (?, ?, ?)", (game, player, draft))


def positions_of(db: Connection, player: str) -> list[str]:
    return [card for (card,) in db.execute("SELECT card FROM positions WHERE player = ? ORDER BY key", (player,))]


def position(db: Connection, player: str, key: str) -> str | None:
    found = db.execute("SELECT card FROM positions WHERE player = ? AND key = ?", (player, key)).fetchone()
    return found[0] if found else None


def count_positions(db: Connection, player: str) -> int:
    count: int = db.execute("SELECT count(*) FROM positions WHERE player = ?", (player,)).fetchone()[0]
    return count


def save_position(db: Connection, player: str, key: str, card: str) -> None:
    db.execute("REPLACE INTO positions VALUES (?, ?, ?)", (player, key, card))


def drop_positions(db: Connection, player: str, keys: Iterable[str]) -> None:
    db.executemany("DELETE FROM positions WHERE player = ? AND key = ?", [(player, key) for key in keys])
