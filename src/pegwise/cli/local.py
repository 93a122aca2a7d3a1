"""The player at this terminal, as the API sees them."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from pegwise.api.route import Context
from pegwise.coach import Coach
from pegwise.game.words import BLACK_KEYS, RED_KEYS
from pegwise.play.player import Player
from pegwise.signals import unwinding_on_signals
from pegwise.solver.advice.adviser import Adviser
from pegwise.store.database import Database


def local_coach(*, red_keys: bool = False) -> Coach:
    return Coach(Adviser(), RED_KEYS if red_keys else BLACK_KEYS)


@contextmanager
def local_context(*, red_keys: bool = False) -> Iterator[Context]:
    with unwinding_on_signals(), closing(Database()) as database:
        yield Context(Player(database), local_coach(red_keys=red_keys))
