"""Codes and rows drawn by chance."""

from collections.abc import Iterable, Sequence
from random import Random

from pegwise.game import Board, Code, Rules

RULES = Rules()


def any_code(chance: Random, colours: Sequence[int] = RULES.palette) -> Code:
    return tuple(chance.choices(colours, k=RULES.pegs))


def some_colours(chance: Random, count: int) -> list[int]:
    return chance.sample(RULES.palette, count)


def shuffled(chance: Random, code: Code) -> Code:
    return tuple(chance.sample(code, len(code)))


def board_against(secret: Code, guesses: Iterable[Code]) -> Board:
    """A guess that repeats another, or wins, is left out."""
    board = Board(RULES)
    for guess in dict.fromkeys(guesses):
        if guess != secret:
            board = board.add(guess, RULES.score(secret, guess))
    return board


def any_board(chance: Random, rows: int) -> Board:
    """Some code fits it, and no row is that code."""
    while True:
        board = board_against(any_code(chance), [any_code(chance) for _ in range(rows)])
        if len(board.rows) == rows:
            return board
