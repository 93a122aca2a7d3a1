"""Turns the solver's numbers into reasons. Everything here works from a board, so it cannot see a secret."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pegwise.game.words import BLACK_KEYS, KeyNames

if TYPE_CHECKING:
    # It loads NumPy, which commands that only name a grade should not wait for.
    from pegwise.solver.advice.adviser import Adviser


@dataclass(frozen=True)
class Coach:
    """What the coach is handed: whom to ask for figures, and what this player calls the key pegs."""

    adviser: "Adviser"
    keys: KeyNames = BLACK_KEYS
