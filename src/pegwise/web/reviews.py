"""Routes for looking back: reviews, statistics and the history file."""

import io
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from pegwise.coach.review import Review, review
from pegwise.game import Code, Rules
from pegwise.game.marking import Payment, explain_mark, payments
from pegwise.notation.files import read_text
from pegwise.play import history
from pegwise.play.reviews import board_for_review, keep_review, review_backlog
from pegwise.play.statistics import Statistics, statistics_of
from pegwise.web.context import ThePlayer, Think

router = APIRouter(prefix="/api", tags=["coach"])
GAMES_AT_A_TIME = 3


@dataclass(frozen=True)
class Marking:
    payments: list[Payment]
    text: str


@dataclass(frozen=True)
class Reviewed:
    rules: Rules
    review: Review
    secret: Code | None
    markings: list[Marking]
    """Why each row got its clue, once the secret has been shown."""


@router.get("/games/{game}/review")
def review_round(
    player: ThePlayer, think: Think, game: str, round: int = 0, rows: Annotated[int | None, Query(ge=0)] = None
) -> Reviewed:
    """With `rows`, only the first so many, so that a page can show them as they come."""
    board, secret = board_for_review(player.open(game).table, round)
    rules, found = board.rules, think(review, board, rows)
    if len(found.rows) == found.length:
        keep_review(player, game, found)
    markings = [
        Marking(payments(rules, secret, row.guess), explain_mark(rules, secret, row.guess))
        for row in found.rows
        if secret
    ]
    return Reviewed(rules, found, secret, markings)


@router.get("/statistics")
def get_statistics(player: ThePlayer, offset: Annotated[int, Query(ge=0, le=10**9)] = 0) -> Statistics:
    """`offset` pages through the history."""
    return statistics_of(player, offset)


@router.post("/statistics/reviews")
def review_recent_games(player: ThePlayer, think: Think) -> int:
    """Works out the cost of a few recent games, and says how many still have none."""
    return review_backlog(player, lambda board: think(review, board), GAMES_AT_A_TIME)


@router.get("/history")
def export_games(player: ThePlayer) -> Response:
    download = {"Content-Disposition": 'attachment; filename="pegwise-history.json"'}
    return Response(history.export_history(player), media_type="application/json", headers=download)


@router.post("/history", openapi_extra={"requestBody": {"content": {"application/json": {"schema": {}}}}})
async def import_games(player: ThePlayer, request: Request) -> history.Imported:
    """The body is an exported file, gzipped or not."""
    body = io.BytesIO(await request.body())
    return await run_in_threadpool(lambda: history.import_history(player, read_text(body, history.MAX_BYTES)))
