"""Keeping what a review found, for the statistics and for practice."""

from datetime import datetime

from pegwise.coach.practice.cards import Card
from pegwise.coach.review.report import Review, review
from pegwise.play.records import deck
from pegwise.play.records.statistics import TREND_GAMES
from pegwise.play.table import Table
from pegwise.service.context import Context
from pegwise.store import logs, results
from pegwise.store.logs import SavedGame


def keep_findings(context: Context, table: Table, round: int, found: Review) -> None:
    if len(found.rows) < found.length:
        return
    player, board = context.player, table.match.rounds[round].board
    with player.database.writing() as db:
        results.add_review(db, table.id, found.cost, [row.habit for row in found.rows if row.habit], found.habit_costs)
        saved = logs.game_by_id(db, table.id)
        if saved and _guessed_it(context, saved, round):
            played = datetime.fromisoformat(saved.touched)
            cards = [
                Card(board.first(index), row.guess, row.habit, table.id, played)
                for index, row in enumerate(found.rows)
                if row.habit and index >= table.setup.given
            ]
            deck.add_cards(db, player.id, cards)


def review_recent_games(context: Context, games: int | None = None) -> int:
    """Review the recent games that are waiting for it, or so many of them. Returns how many are left."""
    with context.player.database.reading() as db:
        waiting = results.unreviewed(db, context.player.id, TREND_GAMES)
    batch = waiting[:games]
    for game in batch:
        table = context.player.open(game).table
        keep_findings(context, table, 0, review(table.board, context.coach))
    return len(waiting) - len(batch)


def _guessed_it(context: Context, saved: SavedGame, round: int) -> bool:
    """Whether the guesses of this round are surely the player's own."""
    sitting = context.player.open(saved.id)
    setup, breaker = sitting.table.setup, 1 - sitting.table.match.makers[round]
    if setup.allows.editing:
        # Rows that are typed or pasted in may be anyone's.
        return False
    # Two people at one screen hold both seats, and cannot be told apart.
    return sitting.seats == {breaker}
