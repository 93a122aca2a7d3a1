"""What a route is given: the server's shared state, and the player who is asking."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from pegwise.play.player import Player
from pegwise.store.database import Database


@dataclass
class House:
    """Everything that outlives a request."""

    database: Database


async def _house(request: Request) -> House:
    house: House = request.app.state.house
    return house


async def _player(request: Request) -> Player:
    return Player((await _house(request)).database)


TheHouse = Annotated[House, Depends(_house)]
ThePlayer = Annotated[Player, Depends(_player)]
