"""Routes for games whose clues the player gives, and so can get wrong."""

from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Query

from pegwise.coach.assistant import Assistance, assist
from pegwise.coach.repairs import challenge
from pegwise.game import Board, Clue, RuleError
from pegwise.notation.transcript import read_transcript, write_game
from pegwise.play.moves import Amend
from pegwise.play.player import Player
from pegwise.play.view import View, view_of
from pegwise.web.context import ThePlayer, Think

router = APIRouter(prefix="/api/games", tags=["assistant"])
Count = Annotated[int, Query(ge=0, le=99)]


@dataclass(frozen=True)
class Pasted:
    version: int
    text: str


@dataclass(frozen=True)
class Read:
    view: View
    remark: str | None


def _own_board(player: Player, game: str) -> Board:
    table = player.open(game).table
    if table.setup.marking != "memory":
        raise RuleError("The assistant helps only where the clues are yours to give.")
    return table.board


@router.get("/{game}/assistance")
def get_assistance(player: ThePlayer, think: Think, game: str) -> Assistance:
    """What is left and what to play, or repairs if no code fits."""
    return think(assist, _own_board(player, game))


@router.get("/{game}/challenge")
def check_clue(
    player: ThePlayer,
    game: str,
    guess: Annotated[list[int], Query()],
    black: Count,
    white: Count,
    row: Annotated[int, Query(ge=1, description="The row that it would become.")],
) -> str | None:
    """Why this clue looks wrong, or null."""
    board = _own_board(player, game)
    others = replace(board, rows=board.rows[: row - 1] + board.rows[row:])
    return challenge(others, board.rules.check_guess(guess), Clue(black, white))


@router.get("/{game}/transcript")
def get_transcript(player: ThePlayer, game: str) -> str:
    return write_game(player.open(game).table.board)


@router.post("/{game}/transcript")
def paste_transcript(player: ThePlayer, game: str, pasted: Pasted) -> Read:
    """Replaces every row. Text that cannot be read changes nothing."""
    sitting = player.open(game, pasted.version)
    transcript = read_transcript(pasted.text, sitting.table.board.rules)
    return Read(view_of(player, player.play(sitting, Amend(transcript.board))), transcript.remark)
