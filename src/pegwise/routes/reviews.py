"""Reviews of saved rounds."""

from typing import Annotated

from pydantic import Field

from pegwise.routes.route import Routes
from pegwise.service import reviews
from pegwise.service.context import Context

routes = Routes()


@routes.get("/games/{game}/review", thinks=True)
def review_round(
    context: Context, game: str, round: int = 0, rows: Annotated[int | None, Field(ge=0)] = None
) -> reviews.Reviewed:
    """With `rows`, only the first so many, so that a page can show them as they come."""
    return reviews.review_round(context, game, round, rows)
