"""A lesson as a player is shown it."""

from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from pegwise.api.refusals import NotFoundError
from pegwise.api.route import Context, get, post
from pegwise.coach.training.lessons import LESSONS, judge_answer, pages_of
from pegwise.coach.training.lessons.exercises import Feedback
from pegwise.game import Code, RuleError
from pegwise.play.view import RowView, row_views
from pegwise.store import profiles

MOST_PAGES = 20


@dataclass(frozen=True)
class PageView:
    text: str
    rows: list[RowView]
    secret: Code | None
    waiting: Code | None
    solution: tuple[int, ...] | None
    """Set if there is something to do: a clue for the waiting guess, or else a guess."""
    drill: str | None = None
    """On the last page, the drill that follows."""


@dataclass(frozen=True)
class LessonPlace:
    page: int
    """Where the lesson reopens, from 0."""


@get("/lessons/{lesson}", slow=True)
def get_lesson(context: Context, lesson: str) -> list[PageView]:
    pages = pages_of(_known(lesson), context.coach)
    views = [PageView(page.text, row_views(page.board), page.secret, page.waiting, page.solution) for page in pages]
    return [*views[:-1], replace(views[-1], drill=LESSONS[lesson].drill)]


@get("/lessons/{lesson}/pages/{page}", slow=True)
def check_answer(context: Context, lesson: str, page: Annotated[int, Field(ge=0)], answer: list[int]) -> Feedback:
    """Judge a guess, or black and then white. Pages count from 0."""
    return judge_answer(_known(lesson), page, tuple(answer), context.coach)


@get("/lessons")
def lessons_done(context: Context) -> list[str]:
    with context.player.database.reading() as db:
        return profiles.lessons_done(db, context.player.id)


@get("/lessons/{lesson}/place", slow=True)
def get_place(context: Context, lesson: str) -> LessonPlace:
    last = len(pages_of(_known(lesson), context.coach)) - 1
    with context.player.database.reading() as db:
        return LessonPlace(min(last, profiles.lesson_places(db, context.player.id).get(lesson, 0)))


@post("/lessons/{lesson}/place")
def keep_place(context: Context, lesson: str, body: LessonPlace) -> LessonPlace:
    """The pages are not counted here, since making them can keep the solver busy."""
    if not 0 <= body.page < MOST_PAGES:
        raise RuleError(f"A lesson's pages count from 0, and none has more than {MOST_PAGES}.")
    with context.player.database.writing() as db:
        profiles.save_lesson_place(db, context.player.id, _known(lesson), body.page)
    return body


@post("/lessons/{lesson}")
def finish_lesson(context: Context, lesson: str) -> list[str]:
    """Mark it as done. It will reopen at its first page."""
    with context.player.database.writing() as db:
        profiles.add_lesson(db, context.player.id, _known(lesson))
        profiles.save_lesson_place(db, context.player.id, lesson, 0)
    return lessons_done(context)


def _known(lesson: str) -> str:
    if lesson not in LESSONS:
        raise NotFoundError("There is no such lesson.")
    return lesson
