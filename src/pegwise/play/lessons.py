"""A lesson as a player is shown it."""

from dataclasses import dataclass

from pegwise.coach.lessons import pages_of
from pegwise.game import Code
from pegwise.play.view import RowView, row_views


@dataclass(frozen=True)
class PageView:
    text: str
    rows: list[RowView]
    secret: Code | None
    waiting: Code | None
    solution: tuple[int, ...] | None
    """Set if there is something to do: a clue for the waiting guess, or else a guess."""


def page_views(lesson: str) -> list[PageView]:
    return [PageView(p.text, row_views(p.board), p.secret, p.waiting, p.solution) for p in pages_of(lesson)]
