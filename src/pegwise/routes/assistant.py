"""Games whose clues the player gives, and so can get wrong."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from pegwise.coach.assistant import Assistance
from pegwise.game import Code, Rules
from pegwise.notation.clues.convention import ClueOrder
from pegwise.play.view import View
from pegwise.routes.games import Seen
from pegwise.routes.route import File, Routes
from pegwise.service import assistant, previews
from pegwise.service.context import Context

routes = Routes()
Count = Annotated[int, Field(ge=0, le=99)]


@dataclass(frozen=True)
class NewRow(Seen):
    guess: Code
    black: int
    white: int


@dataclass(frozen=True)
class NewRules(Seen):
    rules: Rules


@dataclass(frozen=True)
class WrittenGame:
    text: str
    rules: Rules | None = None
    """If they are not the game's own."""
    order: ClueOrder | None = None
    """What two bare numbers mean."""


@dataclass(frozen=True)
class NewTranscript(WrittenGame, Seen):
    pass


@routes.get("/games/{game}/assistance", thinks=True)
def get_assistance(context: Context, game: str) -> Assistance:
    """What is left and what to play, or repairs if no code fits."""
    return assistant.get_assistance(context, game)


@routes.get("/games/{game}/challenge")
def check_clue(
    context: Context,
    game: str,
    guess: list[int],
    black: Count,
    white: Count,
    row: Annotated[int, Field(ge=1, description="The row that it would become.")],
) -> str | None:
    """Why this clue looks wrong, or null."""
    return assistant.check_clue(context, game, guess, black, white, row)


@routes.post("/games/{game}/rows/{row}")
def set_row(context: Context, game: str, row: int, body: NewRow) -> View:
    """Changes a row, counted from 1, or adds the one after the last."""
    return assistant.set_row(context, game, body.version, row, body.guess, body.black, body.white)


@routes.post("/games/{game}/rows/{row}/removal")
def remove_row(context: Context, game: str, row: int, body: Seen) -> View:
    return assistant.remove_row(context, game, body.version, row)


@routes.post("/games/{game}/rules")
def change_rules(context: Context, game: str, body: NewRules) -> View:
    """Keeps the rows as they were written. If they could not be played under these rules, the answer is 412."""
    return assistant.change_rules(context, game, body.version, body.rules)


@routes.post("/games/{game}/undo")
def undo(context: Context, game: str, body: Seen) -> View:
    """Takes back the change that the view names as its `undo`."""
    return assistant.undo(context, game, body.version)


@routes.get("/games/{game}/transcript")
def get_transcript(context: Context, game: str) -> str:
    return assistant.get_transcript(context, game)


@routes.post("/games/{game}/transcript")
def paste_transcript(context: Context, game: str, body: NewTranscript) -> assistant.Pasted:
    """Replaces every row, and the rules if others are given. Text that cannot be read changes nothing."""
    return assistant.paste_transcript(context, game, body.version, body.text, body.rules, body.order)


@routes.post("/games/{game}/transcript/preview")
def preview_transcript(context: Context, game: str, body: WrittenGame) -> previews.Preview:
    """Changes nothing. Text that cannot be read is an answer too, with the reason and other ways to read it."""
    return previews.preview_transcript(context, game, body.text, body.rules, body.order)


@routes.post("/transcripts/file")
def text_of_file(body: File) -> str:
    """The body is a file's bytes, in any of the usual encodings."""
    return previews.text_of_file(body.read())
