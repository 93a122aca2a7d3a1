"""A lesson as a player is shown it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pegwise.coach.lessons.course import LESSONS, judge_answer, pages_of
from pegwise.coach.lessons.exercises import Feedback
from pegwise.game import Code, RuleError
from pegwise.play.view import RowView, row_views
from pegwise.service.context import Context
from pegwise.service.errors import NoSuchLessonError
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


def get_lesson(context: Context, lesson: str) -> list[PageView]:
    pages = pages_of(_known(lesson), context.coach)
    views = [PageView(page.text, row_views(page.board), page.secret, page.waiting, page.solution) for page in pages]
    return [*views[:-1], replace(views[-1], drill=LESSONS[lesson].drill)]


def check_answer(context: Context, lesson: str, page: int, answer: Sequence[int]) -> Feedback:
    return judge_answer(_known(lesson), page, tuple(answer), context.coach)


def lessons_done(context: Context) -> list[str]:
    with context.player.database.reading() as db:
        return profiles.lessons_done(db, context.player.id)


def get_place(context: Context, lesson: str) -> LessonPlace:
    last = len(pages_of(_known(lesson), context.coach)) - 1
    with context.player.database.reading() as db:
        return LessonPlace(min(last, profiles.lesson_places(db, context.player.id).get(lesson, 0)))


def keep_place(context: Context, lesson: str, place: LessonPlace) -> LessonPlace:
    """The pages are not counted here, since making them can keep the solver busy."""
    if not 0 <= place.page < MOST_PAGES:
        raise RuleError(f"A lesson's pages count from 0, and none has more than {MOST_PAGES}.")
    with context.player.database.writing() as db:
        profiles.save_lesson_place(db, context.player.id, _known(lesson), place.page)
    return place


def finish_lesson(context: Context, lesson: str) -> list[str]:
    """It will reopen at its first page."""
    with context.player.database.writing() as db:
        profiles.add_lesson(db, context.player.id, _known(lesson))
        profiles.save_lesson_place(db, context.player.id, lesson, 0)
    return lessons_done(context)


def _known(lesson: str) -> str:
    if lesson not in LESSONS:
        raise NoSuchLessonError("There is no such lesson.")
    return lesson
