"""Seeing a game, and making moves in it.

A move names the version that it was made on, and is refused if the game has moved on.
"""

from typing import Annotated

from pydantic import Field

from pegwise.api.route import Context, get, post
from pegwise.game import Code
from pegwise.play.edits import difference
from pegwise.play.moves import Amend, Answer, Guess, Hide, Move, Resign, Sign, Stop, Undo
from pegwise.play.player import Sitting
from pegwise.play.records import drafts
from pegwise.play.setup import Kind
from pegwise.play.view import View

PlayersMove = Annotated[Hide | Guess | Answer | Resign | Undo | Amend | Stop | Sign, Field(discriminator="type")]


@get("/games")
def recent_games(context: Context, kind: Kind, limit: Annotated[int, Field(ge=1, le=20)] = 1) -> list[View]:
    """List the player's games of one kind, the most recently played first."""
    return [context.view(sitting) for sitting in context.player.recent(kind, limit)]


@get("/games/{game}")
def see_game(context: Context, game: str) -> View:
    return context.view(context.player.open(game))


@post("/games/{game}/moves")
def make_move(context: Context, game: str, version: int, move: PlayersMove) -> View:
    """Play a move. It is on the disk before this answers."""
    return context.moved(context.player.change(game, version, lambda sitting: _as_saved(move, sitting)))


def _as_saved(move: Move, sitting: Sitting) -> Move:
    if isinstance(move, Amend):
        return difference(sitting.table.board, move.board)
    # Only two people at one screen have to say which of them ends the match.
    if isinstance(move, Stop) and len(sitting.seats) == 1:
        return Stop(sitting.own_seat)
    if isinstance(move, Sign):
        return Sign(move.name.strip(), sitting.own_seat)
    return move


@post("/games/{game}/computer", slow=True)
def let_the_computer_guess(context: Context, game: str, version: int) -> View:
    sitting = context.player.open(game, version)
    return context.moved(context.player.play_for_computer(sitting, context.coach.adviser))


@get("/games/{game}/secret")
def peek(context: Context, game: str) -> Code:
    """Show the maker their own code."""
    return context.player.open(game).peek()


@get("/games/{game}/draft")
def get_draft(context: Context, game: str) -> drafts.SavedDraft:
    return drafts.get_draft(context.player, game)


@post("/games/{game}/draft")
def save_draft(context: Context, game: str, body: drafts.SavedDraft) -> drafts.SavedDraft:
    """Save notes or a half-built row. A part that is left out stays as it was."""
    return drafts.change_draft(context.player, game, body)
