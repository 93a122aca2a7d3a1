"""Routes for the lessons."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, HTTPException, Path, Query

from pegwise.coach.exercises import Feedback
from pegwise.coach.lessons import LESSONS, judge_answer
from pegwise.game import Rules
from pegwise.play.lessons import PageView, page_views
from pegwise.web.context import Think, Thinker

router = APIRouter(prefix="/api/lessons", tags=["coach"])
T = TypeVar("T")


@router.get("/{lesson}")
def get_lesson(think: Think, lesson: str) -> list[PageView]:
    return _run(think, page_views, lesson)


@router.get("/{lesson}/{page}")
def check_answer(
    think: Think, lesson: str, page: Annotated[int, Path(ge=0)], answer: Annotated[list[int], Query()]
) -> Feedback:
    """The answer is a guess, or black and then white. Pages count from 0."""
    return _run(think, judge_answer, lesson, page, tuple(answer))


def _run(think: Thinker, function: Callable[..., T], lesson: str, *more: object) -> T:
    if lesson not in LESSONS:
        raise HTTPException(404, "There is no such lesson")
    return think.under(Rules(), function, lesson, *more) if LESSONS[lesson].needs_engine else function(lesson, *more)
