"""Reviewing a saved round, and keeping what the review found for the statistics and for practice."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from pydantic import Field

from pegwise.api.route import Context, get, post
from pegwise.coach.assistant import is_riddle
from pegwise.coach.review.habits import HABITS, REVIEWER, Habit
from pegwise.coach.review.report import Review, review
from pegwise.coach.training.cards import Card
from pegwise.game import Code, RuleError, Rules
from pegwise.game.errors import NotSettledError
from pegwise.game.marking import Payment, explain_mark, payments
from pegwise.play.endings import BestScore, ending_of, round_title
from pegwise.play.pieces import Pieces, pieces_of
from pegwise.play.player import Sitting
from pegwise.play.records import deck
from pegwise.play.records.statistics import TREND_GAMES
from pegwise.play.table import Table
from pegwise.solver.candidates import codes_left
from pegwise.store import logs, results
from pegwise.store.logs import SavedGame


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


@get("/games/{game}/review", slow=True)
def review_round(
    context: Context, game: str, round: int = 0, rows: Annotated[int | None, Field(ge=0)] = None
) -> Reviewed:
    """With `rows`, only the first so many, so that a screen can show them as they come."""
    sitting = context.player.open(game)
    reviewed = review_at(context, sitting, round, rows)
    keep_findings(context, sitting.table, round, reviewed.review)
    return reviewed


def review_at(context: Context, sitting: Sitting, round: int, rows: int | None) -> Reviewed:
    table = sitting.table
    board, secret = table.for_review(round)
    # A riddle's rows were nobody's choice.
    given = table.pasted if table.pasted and is_riddle(board.first(table.pasted)) else table.setup.given
    theirs = 1 - table.match.makers[round] not in sitting.seats
    rules, found = (
        board.rules,
        review(board, context.coach, rows, given=given, secret=secret, theirs=theirs),
    )
    markings = [
        ClueExplained(payments(rules, secret, row.guess), explain_mark(rules, secret, row.guess, context.coach.keys))
        for row in found.rows
        if secret
    ]
    return Reviewed(
        rules, found, secret, markings, pieces_of(rules), HABITS[found.habit] if found.habit and not theirs else None
    )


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
            if played.over and guessed and codes_left(played.board):
                return LastRound(saved.id, index, played.board.rules, _described(table, index, saved.touched))
    raise RuleError("You have no finished game to review. Play one first, or name a file that holds one.")


def _described(table: Table, index: int, touched: str) -> str:
    setup, day = table.setup, datetime.fromisoformat(touched).astimezone().date()
    name = setup.title
    if setup.is_match:
        name += f", {setup.seats[0].name} against {setup.seats[1].name}, {round_title(table, index).lower()}"
    elif setup.seed:
        name += f", {setup.kind} {setup.seed}"
    return f"{name}, played on {day}. {ending_of(table, index, BestScore()).sentence}"


GAMES_AT_A_TIME = 3


def keep_findings(context: Context, table: Table, round: int, found: Review) -> None:
    if len(found.rows) < found.length:
        return
    player, board = context.player, table.match.rounds[round].board
    with player.database.writing() as db:
        results.save_review(db, table.id, found.cost, found.habit_costs, REVIEWER)
        saved = logs.game_by_id(db, table.id)
        if saved and _guessed_it(context, saved, round):
            played = datetime.fromisoformat(saved.touched)
            cards = [
                Card(board.first(index), row.guess, row.habit, table.id, played)
                for index, row in enumerate(found.rows)
                if row.habit and index >= table.setup.given
            ]
            deck.add_cards(db, player.id, cards)
            # An earlier reviewer may have blamed a guess that this one does not.
            sound = {(board.first(index), row.guess) for index, row in enumerate(found.rows) if not row.habit}
            deck.drop_cards(db, player.id, table.id, sound)


def review_recent_games(context: Context, games: int | None = None) -> int:
    """Review the recent games that are waiting for it, or so many of them. Returns how many are left."""
    with context.player.database.reading() as db:
        waiting = results.unreviewed(db, context.player.id, TREND_GAMES, REVIEWER)
    batch = waiting[:games]
    for game in batch:
        table = context.player.open(game).table
        try:
            keep_findings(context, table, 0, review(table.board, context.coach))
        except NotSettledError:
            with context.player.database.writing() as db:
                results.save_review(db, game, None, {}, REVIEWER)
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


@post("/statistics/reviews", slow=True)
def review_a_few_games(context: Context) -> int:
    """Work out the cost of a few recent games, and say how many still have none."""
    return review_recent_games(context, GAMES_AT_A_TIME)
