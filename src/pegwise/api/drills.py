"""A drill's questions as a player is shown them, and the tally of their answers."""

import secrets
from dataclasses import dataclass, replace
from typing import Literal

from pegwise.api.refusals import NotFoundError
from pegwise.api.route import Context, get, post
from pegwise.coach.reasoning.notes import Notes
from pegwise.coach.training.drills import DRILLS, question_of
from pegwise.coach.training.drills.question import Judgement, Question
from pegwise.game import Code, RuleError
from pegwise.play.setup import MAX_SEED_LENGTH
from pegwise.play.view import RowView, row_views
from pegwise.store import profiles


@dataclass(frozen=True)
class DrillTally:
    tried: int = 0
    passed: int = 0


@dataclass(frozen=True)
class QuestionView:
    title: str
    seed: str
    asks_for: Literal["clue", "row", "code", "notes"]
    text: str
    rows: list[RowView]
    secret: Code | None
    waiting: Code | None
    notes: Notes | None
    tally: DrillTally


@dataclass(frozen=True)
class DrillAnswer:
    seed: str
    answer: tuple[int, ...] | Notes | None
    """Black and white; or the row that is broken, with 0 for none; or a guess; or notes. None asks to be shown."""
    tried: int
    """From the question's tally. Only an answer that follows the tally counts, so a second try changes nothing."""


@dataclass(frozen=True)
class Judged:
    judgement: Judgement
    tally: DrillTally


@get("/drills")
def drill_tallies(context: Context) -> dict[str, DrillTally]:
    with context.player.database.reading() as db:
        return {drill: DrillTally(*tally) for drill, tally in profiles.drill_tallies(db, context.player.id).items()}


@get("/drills/{drill}")
def get_question(context: Context, drill: str, seed: str | None = None) -> QuestionView:
    """A new one, unless the seed is given."""
    seed = secrets.token_hex(6) if seed is None else seed
    question, tally = _question(context, drill, seed), drill_tallies(context).get(drill, DrillTally())
    return QuestionView(
        DRILLS[drill].title,
        seed,
        question.asks_for,
        question.text,
        row_views(question.board),
        question.secret,
        question.waiting,
        question.notes,
        tally,
    )


@post("/drills/{drill}")
def answer_question(context: Context, drill: str, body: DrillAnswer) -> Judged:
    question = _question(context, drill, body.seed)
    judgement = question.shown() if body.answer is None else question.judge(body.answer)
    with context.player.database.writing() as db:
        tally = DrillTally(*profiles.drill_tallies(db, context.player.id).get(drill, ()))
        if tally.tried == body.tried and judgement.outcome != "aside":
            tally = replace(tally, tried=tally.tried + 1, passed=tally.passed + (judgement.outcome == "right"))
            profiles.merge_drill_tally(db, context.player.id, drill, tally.tried, tally.passed)
    return Judged(judgement, tally)


def _question(context: Context, drill: str, seed: str) -> Question:
    if drill not in DRILLS:
        raise NotFoundError("There is no such drill.")
    if not 0 < len(seed) <= MAX_SEED_LENGTH or not seed.isprintable():
        raise RuleError(f"A seed has from 1 to {MAX_SEED_LENGTH} printable characters.")
    return question_of(drill, seed, context.coach.keys)
