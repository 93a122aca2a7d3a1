"""The drills."""

from pegwise.routes.route import Routes
from pegwise.service import drills
from pegwise.service.context import Context

routes = Routes("/drills")


@routes.get("")
def drill_tallies(context: Context) -> dict[str, drills.DrillTally]:
    return drills.drill_tallies(context)


@routes.get("/{drill}")
def get_question(context: Context, drill: str, seed: str | None = None) -> drills.QuestionView:
    """A new question, or the one that a seed gives."""
    return drills.get_question(context, drill, seed)


@routes.post("/{drill}")
def answer_question(context: Context, drill: str, body: drills.DrillAnswer) -> drills.Judged:
    return drills.answer_question(context, drill, body)
