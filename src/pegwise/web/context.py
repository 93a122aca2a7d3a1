"""What a route is given: the server's shared state, and the player who is asking."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from fastapi import Depends, Request

from pegwise.game import Board, Rules
from pegwise.play.player import LOCAL, Player
from pegwise.store.database import Database
from pegwise.web.limits import Limits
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
    limits: Limits = field(default_factory=Limits)
    news: News = field(default_factory=News)


@dataclass(frozen=True)
class Thinker:
    """Runs a function in the solver's process, on one player's allowance."""

    house: House
    player: str

    def __call__(self, function: Callable[..., T], board: Board, *more: object) -> T:
        return self.under(board.rules, function, board, *more)

    def under(self, rules: Rules, function: Callable[..., T], *arguments: object) -> T:
        with self.house.limits.solver.held_by(self.player):
            return self.house.solver.worker_for(rules).run(function, *arguments)


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def _player(request: Request) -> AsyncIterator[Player]:
    house = await _house(request)
    player = Player(house.database, request.scope.get("player", LOCAL))
    with house.limits.requests.held_by(player.id):
        yield player


TheHouse = Annotated[House, Depends(_house)]
ThePlayer = Annotated[Player, Depends(_player, scope="function")]


async def _thinker(house: TheHouse, player: ThePlayer) -> Thinker:
    return Thinker(house, player.id)


async def _follower(house: TheHouse, request: Request) -> AsyncIterator[None]:
    with house.limits.streams.held_by(request.scope.get("player", LOCAL)):
        yield


Think = Annotated[Thinker, Depends(_thinker)]
OPEN_STREAM = Depends(_follower)
"""Held until the stream ends."""
