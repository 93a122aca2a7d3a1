"""The game itself: immutable values that need only the standard library."""

from pegwise.game.board import Board, Row
from pegwise.game.errors import (
    ContradictionError,
    NoStrategyError,
    NotationError,
    PegwiseError,
    RuleError,
    WrongMarkError,
)
from pegwise.game.match import Match, Terms
from pegwise.game.round import Round
from pegwise.game.rules import PRESETS, Rules
from pegwise.game.scoring import Clue, score
from pegwise.game.space import Code

__all__ = [
    "PRESETS",
    "Board",
    "Clue",
    "Code",
    "ContradictionError",
    "Match",
    "NoStrategyError",
    "NotationError",
    "PegwiseError",
    "Round",
    "Row",
    "RuleError",
    "Rules",
    "Terms",
    "WrongMarkError",
    "score",
]
