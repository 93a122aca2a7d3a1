"""Help while a game is in play."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from pegwise.coach.objections import Objection
from pegwise.coach.reasoning.explanation import Explanation
from pegwise.coach.reasoning.notes import Notes
from pegwise.routes.games import Seen
from pegwise.routes.route import Routes
from pegwise.service import hints
from pegwise.service.context import Context

routes = Routes("/games")


@dataclass(frozen=True)
class Noted(Seen):
    notes: Notes | None = None


@routes.post("/{game}/step")
def ask_for_a_step(context: Context, game: str, body: Noted) -> hints.Stepped:
    """The next step of reasoning from these notes. Marks the game as assisted."""
    return hints.ask_for_a_step(context, game, body.version, body.notes)


@routes.get("/{game}/explanation")
def explain_game(context: Context, game: str) -> Explanation:
    """All the steps, once they can give nothing away."""
    return hints.explain_game(context, game)


@routes.post("/{game}/hint", thinks=True)
def ask_for_a_hint(context: Context, game: str, body: Seen) -> hints.Hinted:
    """Where to look, one step, and a guess. Marks the game as assisted."""
    return hints.ask_for_a_hint(context, game, body.version)


@routes.get("/{game}/codes")
def list_codes(context: Context, game: str, offset: Annotated[int, Field(ge=0, le=2**24)] = 0) -> hints.CodeList:
    """A page of the codes still possible, lowest first."""
    return hints.list_codes(context, game, offset)


@routes.get("/{game}/warning")
def check_guess(context: Context, game: str, guess: list[int]) -> Objection | None:
    """Why the guess cannot win, or null if it can."""
    return hints.check_guess(context, game, guess)
