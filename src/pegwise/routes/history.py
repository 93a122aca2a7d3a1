"""A player's past games: the list, the statistics, and the history file."""

import io
from typing import Annotated

from pydantic import Field

from pegwise.notation.files import read_text
from pegwise.play.records.export import MAX_HISTORY_BYTES, Imported
from pegwise.play.records.listing import GameList
from pegwise.play.records.statistics import Statistics
from pegwise.routes.route import Download, Routes
from pegwise.service import findings, history
from pegwise.service.context import Context

routes = Routes()
GAMES_AT_A_TIME = 3


@routes.get("/history/games")
def list_games(context: Context, after: str | None = None) -> GameList:
    """Games of every kind, the unfinished first. `after` is the `next` of the page before."""
    return history.list_games(context, after)


@routes.get("/statistics")
def get_statistics(context: Context, offset: Annotated[int, Field(ge=0, le=10**9)] = 0) -> Statistics:
    """`offset` pages through the history."""
    return history.get_statistics(context, offset)


@routes.post("/statistics/reviews", thinks=True)
def review_recent_games(context: Context) -> int:
    """Works out the cost of a few recent games, and says how many still have none."""
    return findings.review_recent_games(context, GAMES_AT_A_TIME)


@routes.get("/history")
def export_games(context: Context) -> Download:
    return Download("pegwise-history.json", history.export_games(context))


@routes.post("/history")
def import_games(context: Context, body: bytes) -> Imported:
    """The body is an exported file, gzipped or not."""
    return history.import_games(context, read_text(io.BytesIO(body), MAX_HISTORY_BYTES))
