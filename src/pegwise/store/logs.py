"""Move logs. Set-ups and moves are opaque text here: the table that replays them knows what they mean."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, fields
from datetime import UTC, datetime
from sqlite3 import Connection

from pegwise.game import PegwiseError


class StaleError(PegwiseError):
    """The move was made on a board that has since moved on."""

    def __init__(self, message: str = "This game has moved on elsewhere, so that move was not played.") -> None:
        super().__init__(message)


class AlreadyPlayedError(StaleError):
    """The very same move was made on that board: its answer was lost, or it was sent twice."""

    def __init__(self) -> None:
        super().__init__("That move has been played already.")


@dataclass(frozen=True)
class SavedGame:
    id: str
    host: str
    guest: str | None
    invite: str | None
    kind: str
    setup: str
    seed: str | None
    """The same in all games that hide one code from one seat."""
    started: str
    touched: str
    over: bool
    """Nothing is left for the player to do, though in the assistant the rows can still be changed."""
    begun: bool = False
    """Something has been played, so it belongs in the history."""

    @property
    def on_two_devices(self) -> bool:
        """Another browser has a seat, or is invited to one. An imported match goes on at one screen."""
        return self.guest is not None or self.invite is not None


_GAME_COLUMNS = ", ".join(column.name for column in fields(SavedGame))


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def add_game(db: Connection, game: SavedGame) -> None:
    values = astuple(game)
    db.execute(f"INSERT INTO games ({_GAME_COLUMNS}) VALUES ({', '.join('?' * len(values))})", values)


def append_moves(db: Connection, game: str, after: int, moves: Sequence[str]) -> None:
    """Add moves to a log that holds exactly `after` of them."""
    (length,) = db.execute("SELECT coalesce(max(number), 0) FROM moves WHERE game = ?", (game,)).fetchone()
    if length != after:
        raise StaleError
    db.executemany(
        "INSERT INTO moves VALUES (?, ?, ?)",
        [(game, number, move) for number, move in enumerate(moves, after + 1)],
    )


def touch(db: Connection, game: str, when: str, *, over: bool, begun: bool) -> None:
    """A game stays begun even if its rows are removed, since its log still holds them."""
    db.execute("UPDATE games SET touched = ?, over = ?, begun = begun OR ? WHERE id = ?", (when, over, begun, game))


def moves_of(db: Connection, game: str, after: int = 0) -> list[str]:
    rows = db.execute("SELECT move FROM moves WHERE game = ? AND number > ? ORDER BY number", (game, after))
    return [move for (move,) in rows]


def _select(db: Connection, condition: str, *values: object) -> list[SavedGame]:
    return [SavedGame(*row) for row in db.execute(f"SELECT {_GAME_COLUMNS} FROM games WHERE {condition}", values)]


def _one(db: Connection, condition: str, *values: object) -> SavedGame | None:
    return next(iter(_select(db, f"{condition} LIMIT 1", *values)), None)


def game_by_id(db: Connection, game: str) -> SavedGame | None:
    return _one(db, "id = ?", game)


def setup_of(db: Connection, game: str) -> str:
    setup: str = db.execute("SELECT setup FROM games WHERE id = ?", (game,)).fetchone()[0]
    return setup


def game_by_invite(db: Connection, invite: str) -> SavedGame | None:
    return _one(db, "invite = ?", invite)


def recent_games(db: Connection, player: str, kind: str, limit: int) -> list[SavedGame]:
    """The most recently played first."""
    found = [
        game
        for seat in ("host", "guest")
        for game in _select(db, f"{seat} = ? AND kind = ? ORDER BY touched DESC LIMIT ?", player, kind, limit)
    ]
    return sorted(found, key=lambda game: game.touched, reverse=True)[:limit]


def unfinished_games(db: Connection, player: str, kind: str) -> list[SavedGame]:
    return _select(db, "host = ? AND kind = ? AND NOT over ORDER BY touched DESC", player, kind)


def games_by_seed(db: Connection, player: str, seed: str) -> list[SavedGame]:
    """The latest first."""
    return _select(db, "host = ? AND seed = ? ORDER BY started DESC", player, seed)


def begun_games(db: Connection, player: str, after: tuple[bool, str, str] | None, limit: int) -> list[SavedGame]:
    """Unfinished games and then finished ones, each the latest first. `after` is a game's over, touched and id."""
    own, order = "(host = ? OR guest = ?) AND begun", "ORDER BY over, touched DESC, id DESC LIMIT ?"
    if after is None:
        return _select(db, f"{own} {order}", player, player, limit)
    over, touched, game = after
    later = "(NOT over, touched, id) < (?, ?, ?)"
    return _select(db, f"{own} AND {later} {order}", player, player, not over, touched, game, limit)


def seeds_of(db: Connection, player: str) -> list[str]:
    rows = db.execute("SELECT DISTINCT seed FROM games WHERE host = ? AND seed IS NOT NULL", (player,))
    return [seed for (seed,) in rows]


def has_begun_another(db: Connection, player: str, kinds: Sequence[str], games: Sequence[str]) -> bool:
    others = f"kind IN ({', '.join('?' * len(kinds))}) AND begun AND id NOT IN ({', '.join('?' * len(games))})"
    return any(_one(db, f"{seat} = ? AND {others}", player, *kinds, *games) for seat in ("host", "guest"))


def others_have_games(db: Connection, player: str) -> bool:
    return _one(db, "host != ? AND begun", player) is not None


def has_games(db: Connection, player: str) -> bool:
    return _one(db, "host = ? AND begun", player) is not None


def seat_guest(db: Connection, game: str, player: str | None, invite: str) -> None:
    db.execute("UPDATE games SET guest = ?, invite = ? WHERE id = ?", (player, invite, game))


def games_of(db: Connection, player: str) -> list[SavedGame]:
    return _select(db, "host = ? OR guest = ? ORDER BY started", player, player)


def all_games(db: Connection) -> list[SavedGame]:
    return _select(db, "TRUE ORDER BY started")


def copies_of(db: Connection, game: str, player: str) -> list[SavedGame]:
    """The player's games that have this id, alone or followed by a tilde and a suffix."""
    family = "(id = ? OR id BETWEEN ? AND ?)"
    return _select(db, f"{family} AND ? IN (host, guest)", game, f"{game}~", f"{game}~~", player)
