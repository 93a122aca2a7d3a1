"""The path, and a player's own mistakes."""

from typing import Annotated

from pydantic import Field

from pegwise.coach.practice.path import Path
from pegwise.routes.route import Routes
from pegwise.service import practice
from pegwise.service.context import Context

routes = Routes()


@routes.get("/path")
def get_path(context: Context) -> Path:
    """It reviews nothing. While games are `waiting`, post to /api/statistics/reviews and ask again."""
    return practice.get_path(context)


@routes.get("/practice")
def own_mistakes(context: Context, habit: str | None = None) -> practice.OwnMistakes:
    """With the position to play next. Those of the habit come first."""
    return practice.own_mistakes(context, habit)


@routes.post("/practice/{key}", thinks=True)
def answer_position(
    context: Context, key: Annotated[str, Field(pattern="^[0-9a-f]{24}$")], body: practice.PositionAnswer
) -> practice.PositionJudged:
    """Only the first answer to a showing counts. Later ones are judged, and change nothing."""
    return practice.answer_position(context, key, body)
