"""Reviewing a saved round."""

from dataclasses import dataclass
from datetime import datetime

from pegwise.coach.review.habits import HABITS, Habit
from pegwise.coach.review.report import Review, review
from pegwise.game import Code, RuleError, Rules
from pegwise.game.marking import Payment, explain_mark, payments
from pegwise.play.endings import BestScore, ending_of
from pegwise.play.pieces import Pieces, pieces_of
from pegwise.play.scoreboard import round_title
from pegwise.play.table import Table
from pegwise.service.context import Context
from pegwise.service.findings import keep_findings
from pegwise.solver.candidates import remaining
from pegwise.store import logs


@dataclass(frozen=True)
class ClueExplained:
    payments: list[Payment]
    text: str


@dataclass(frozen=True)
class Reviewed:
    rules: Rules
    review: Review
    secret: Code | None
    markings: list[ClueExplained]
    """Why each row got its clue, once the secret has been shown."""
    pieces: Pieces
    habit: Habit | None = None
    """The costliest, with its lesson and its drill."""


@dataclass(frozen=True)
class LastRound:
    game: str
    round: int
    rules: Rules
    description: str
    """Which game it was, when it was played, and how it ended."""


def review_round(context: Context, game: str, round: int = 0, rows: int | None = None) -> Reviewed:
    """With `rows`, only the first so many, so that a screen can show them as they come."""
    table = context.player.open(game).table
    board, secret = table.for_review(round)
    rules, found = board.rules, review(board, context.coach, rows, given=table.setup.given, secret=secret)
    keep_findings(context, table, round, found)
    markings = [
        ClueExplained(payments(rules, secret, row.guess), explain_mark(rules, secret, row.guess, context.coach.keys))
        for row in found.rows
        if secret
    ]
    return Reviewed(rules, found, secret, markings, pieces_of(rules), HABITS[found.habit] if found.habit else None)


def last_round(context: Context) -> LastRound:
    """The latest finished round with a guess in it. Moves carry no time, so games go by their last move."""
    with context.player.database.reading() as db:
        games = logs.games_of(db, context.player.id)
    for saved in sorted(games, key=lambda game: game.touched, reverse=True):
        table = context.player.open(saved.id).table
        if table.setup.is_puzzle:
            # Its rows were not the player's choice, and its tries are only right or wrong.
            continue
        for index, played in reversed(list(enumerate(table.match.rounds))):
            guessed = len(played.board.rows) > table.setup.given
            # Clues that no code fits are waiting for a repair, so that round has not really ended.
            if played.over and guessed and remaining(played.board):
                return LastRound(saved.id, index, played.board.rules, _described(table, index, saved.touched))
    raise RuleError("You have no finished game to review. Play one first, or name a file that holds one.")


def _described(table: Table, index: int, touched: str) -> str:
    setup, day = table.setup, datetime.fromisoformat(touched).astimezone().date()
    name = setup.title
    if setup.allows.rematch:
        name += f", {setup.seats[0].name} against {setup.seats[1].name}, {round_title(table, index).lower()}"
    elif setup.seed:
        name += f", {setup.kind} {setup.seed}"
    return f"{name}, played on {day}. {ending_of(table, index, BestScore()).sentence}"
