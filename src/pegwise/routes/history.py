"""A player's past games: the list, the statistics, and the history file."""

from typing import Annotated

from pydantic import Field

from pegwise.play.records.importing import Imported
from pegwise.play.records.listing import GameList
from pegwise.play.records.statistics import Statistics
from pegwise.routes.route import Download, File, Routes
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
    return Download("pegwise-history.json", history.export_games(context).text)


@routes.post("/history")
def import_games(context: Context, body: File) -> Imported:
    """The body is an exported file, gzipped or not."""
    return history.import_games(context, body)
