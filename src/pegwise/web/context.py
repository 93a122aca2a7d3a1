"""What a route is given: the server's shared state, and the player who is asking."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from pegwise.game import Board, Rules
from pegwise.play.player import LOCAL, Player
from pegwise.store.database import Database
from pegwise.web.news import News
from pegwise.web.worker import Solver

T = TypeVar("T")


@dataclass
class House:
    """Everything that outlives a request."""

    database: Database
    solver: Solver = field(default_factory=Solver)
    public_url: str | None = None
    """Where other devices find the server, if it is shared."""
    news: News = field(default_factory=News)


@dataclass(frozen=True)
class Thinker:
    """Runs a function of a board in the solver's process."""

    house: House

    def __call__(self, function: Callable[..., T], board: Board, *more: object) -> T:
        return self.under(board.rules, function, board, *more)

    def under(self, rules: Rules, function: Callable[..., T], *arguments: object) -> T:
        return self.house.solver.worker_for(rules).run(function, *arguments)


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def _player(request: Request) -> Player:
    house = await _house(request)
    return Player(house.database, request.scope["player"] if house.public_url else LOCAL)


async def _thinker(request: Request) -> Thinker:
    return Thinker(await _house(request))


Think = Annotated[Thinker, Depends(_thinker)]
TheHouse = Annotated[House, Depends(_house)]
ThePlayer = Annotated[Player, Depends(_player)]
