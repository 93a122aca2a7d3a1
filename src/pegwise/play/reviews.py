"""Which rounds may be reviewed, and keeping what a review found for the statistics."""

from collections.abc import Callable

from pegwise.coach.review import Review
from pegwise.game import Board, Code, RuleError
from pegwise.play.player import Player
from pegwise.play.statistics import TREND_GAMES
from pegwise.play.table import Table
from pegwise.play.view import revealed
from pegwise.store import results


def board_for_review(table: Table, index: int) -> tuple[Board, Code | None]:
    """The rows, and the secret if it has been shown. Reviewing a live round would be a hint by another name."""
    if not 0 <= index < len(table.match.rounds):
        raise RuleError(f"This game has no round {index + 1}.")
    played = table.match.rounds[index]
    if not (played.over or table.setup.kind == "retry" or table.setup.marking == "memory"):
        raise RuleError("A round can be reviewed once it is over.")
    return played.board, revealed(table, index)


def keep_review(player: Player, game: str, whole: Review) -> None:
    with player.database.writing() as db:
        results.add_review(db, game, whole.cost, " ".join(row.mistake for row in whole.rows if row.mistake))


def review_backlog(player: Player, review: Callable[[Board], Review], games: int) -> int:
    """Review some of the recent games that have no cost yet. Returns how many are left."""
    with player.database.reading() as db:
        waiting = results.unreviewed(db, player.id, TREND_GAMES)
    for game in waiting[:games]:
        keep_review(player, game, review(player.open(game).table.board))
    return len(waiting[games:])
