"""What a route is given: the server's shared state, and the player who is asking."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from pegwise.game import Board
from pegwise.play.player import Player
from pegwise.store.database import Database
from pegwise.web.worker import Solver

T = TypeVar("T")


@dataclass
class House:
    """Everything that outlives a request."""

    database: Database
    solver: Solver = field(default_factory=Solver)


@dataclass(frozen=True)
class Thinker:
    """Runs a function of a board in the solver's process."""

    house: House

    def __call__(self, function: Callable[..., T], board: Board, *more: object) -> T:
        return self.house.solver.worker_for(board.rules).run(function, board, *more)


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def _player(request: Request) -> Player:
    return Player((await _house(request)).database)


async def _thinker(request: Request) -> Thinker:
    return Thinker(await _house(request))


Think = Annotated[Thinker, Depends(_thinker)]
TheHouse = Annotated[House, Depends(_house)]
ThePlayer = Annotated[Player, Depends(_player)]
