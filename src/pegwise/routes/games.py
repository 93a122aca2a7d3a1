"""Starting a game, seeing it and making moves."""

from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from pegwise.game import Code, Rules
from pegwise.notation import rules
from pegwise.play.moves import Amend, Answer, Guess, Hide, Resign, Stop, Undo
from pegwise.play.records import drafts
from pegwise.play.setup import Kind
from pegwise.play.view import View
from pegwise.routes.route import Routes
from pegwise.service import challenges, games, new_games
from pegwise.service.context import Context

routes = Routes()
Wanted = Annotated[new_games.NewGame, Field(discriminator="kind")]


@dataclass(frozen=True)
class Seen:
    version: int
    """Of the view that the player acted on. If the game has moved on, the answer is 409 and nothing changes."""


@dataclass(frozen=True)
class Turn(Seen):
    move: Annotated[Hide | Guess | Answer | Resign | Undo | Amend | Stop, Field(discriminator="type")]


@dataclass(frozen=True)
class ChallengeText:
    text: Annotated[str, Field(max_length=2000)]
    """A link, a shared result, or a seed to play under `rules`."""
    rules: Rules = field(default_factory=Rules)
    again: bool = False


@routes.post("/games", status=201, starts_a_game=True)
def start_game(context: Context, body: Wanted) -> View:
    return new_games.start_game(context, body)


@routes.post("/games/next", starts_a_game=True)
def next_game(context: Context, body: Wanted, after: str | None = None) -> View:
    """Starts a game, unless one of its kind other than `after` is being played. Then that is the answer."""
    return new_games.next_game(context, body, after)


@routes.post("/challenges", starts_a_game=True)
def take_challenge(context: Context, body: ChallengeText) -> View:
    return challenges.take_challenge(context, body.text, body.rules, again=body.again)


@routes.get("/games")
def recent_games(context: Context, kind: Kind, limit: Annotated[int, Field(ge=1, le=20)] = 1) -> list[View]:
    """The player's games of one kind, the most recently played first."""
    return games.recent_games(context, kind, limit)


@routes.get("/games/{game}")
def see_game(context: Context, game: str) -> View:
    return games.see_game(context, game)


@routes.post("/games/{game}/moves")
def make_move(context: Context, game: str, body: Turn) -> View:
    """The move is on the disk before this answers."""
    return games.make_move(context, game, body.version, body.move)


@routes.post("/games/{game}/computer", thinks=True)
def let_the_computer_guess(context: Context, game: str, body: Seen) -> View:
    return games.let_the_computer_guess(context, game, body.version)


@routes.get("/games/{game}/secret")
def peek(context: Context, game: str) -> Code:
    """The maker's own code."""
    return games.peek(context, game)


@routes.get("/games/{game}/draft")
def get_draft(context: Context, game: str) -> drafts.SavedDraft:
    return drafts.get_draft(context.player, game)


@routes.post("/games/{game}/draft")
def save_draft(context: Context, game: str, body: drafts.SavedDraft) -> drafts.SavedDraft:
    """A part that is left out stays as it was."""
    return drafts.change_draft(context.player, game, body)


@routes.post("/rules")
def read_rules(body: rules.RuleChoices) -> Rules:
    """The rules that a form's fields describe, if they are legal."""
    return rules.read_rules(body)
