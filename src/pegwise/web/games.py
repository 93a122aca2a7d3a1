"""Routes for starting a game, seeing it and making moves."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import Field

from pegwise.coach.warning import Objection, objection_to
from pegwise.game import Code
from pegwise.play import setup
from pegwise.play.moves import Amend, Answer, Guess, Hide, Resign, Stop, Undo
from pegwise.play.view import VIEW, View, view_of
from pegwise.solver.space import possible_codes, remaining
from pegwise.web.context import TheHouse, ThePlayer
from pegwise.web.new_games import NewGame

router = APIRouter(prefix="/api/games", tags=["games"])
CODES_PER_PAGE = 200


@dataclass(frozen=True)
class Turn:
    version: int
    move: Annotated[Hide | Guess | Answer | Resign | Undo | Amend | Stop, Field(discriminator="type")]


@dataclass(frozen=True)
class CodeList:
    remaining: int
    codes: list[Code]


@router.post("", status_code=201)
def start_game(player: ThePlayer, house: TheHouse, wanted: NewGame) -> View:
    house.limits.new_games.spend(player.id)
    return view_of(player, wanted.start(player))


@router.get("")
def recent_games(player: ThePlayer, kind: setup.Kind, limit: Annotated[int, Query(ge=1, le=20)] = 1) -> list[View]:
    """The player's games of one kind, the most recently played first."""
    return [view_of(player, sitting) for sitting in player.recent(kind, limit)]


@router.get("/{game}")
def see_game(player: ThePlayer, game: str) -> View:
    return view_of(player, player.open(game))


@router.post("/{game}/moves", response_model=View)
def make_move(player: ThePlayer, house: TheHouse, game: str, turn: Turn) -> Response:
    """The move is on the disk before this answers. A stale `version` gets 409, and changes nothing."""
    view = house.news.publish(view_of(player, player.play(player.open(game, turn.version), turn.move)))
    # This is the busiest route, and FastAPI would check the view again, in another thread.
    return Response(VIEW.dump_json(view), media_type="application/json")


@router.get("/{game}/secret")
def peek(player: ThePlayer, game: str) -> Code:
    """The maker's own code."""
    return player.open(game).peek()


@router.get("/{game}/codes")
def list_codes(player: ThePlayer, game: str, offset: Annotated[int, Query(ge=0, le=2**24)] = 0) -> CodeList:
    """A page of the codes still possible, lowest first."""
    board = player.open(game).table.board_for_listing()
    return CodeList(remaining(board), possible_codes(board, CODES_PER_PAGE, offset))


@router.get("/{game}/warning")
def check_guess(player: ThePlayer, game: str, guess: Annotated[list[int], Query()]) -> Objection | None:
    """Why the guess cannot win, or null if it can."""
    board = player.open(game).table.board
    return objection_to(board, board.rules.check_guess(guess))
