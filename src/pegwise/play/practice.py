"""Games that begin part-way through: puzzles, and second tries."""

import secrets
from dataclasses import replace

from pegwise.coach.puzzles import Difficulty, make_puzzle
from pegwise.game import Board, Code, RuleError, Rules
from pegwise.game.rules import LIMITS
from pegwise.play.moves import Answer, Guess, Hide, Move
from pegwise.play.player import Player, Sitting
from pegwise.play.reviews import board_for_review
from pegwise.play.setup import Setup
from pegwise.solver.space import possible_codes

PUZZLE_TRIES = 3


def fresh_seed() -> str:
    return secrets.token_hex(3)


def start_puzzle(player: Player, rules: Rules, difficulty: Difficulty, seed: str | None = None) -> Sitting:
    """An unfinished puzzle with the same seed is resumed."""
    setup = Setup("puzzle", rules, seed=fresh_seed() if seed is None else seed, difficulty=difficulty)
    board, answer = make_puzzle(rules, setup.seed or "", difficulty)
    rules = replace(rules, rows=min(len(board.rows) + PUZZLE_TRIES, LIMITS["rows"][1]))
    return player.resume(replace(setup, rules=rules, given=len(board.rows)), _opening(board, answer))


def try_again(player: Player, game: str, round: int, row: int) -> Sitting:
    """The same code, hidden again, with the board as it stood before a row (from 1)."""
    board, secret = board_for_review(player.open(game).table, round)
    fitting = possible_codes(board, 1)
    if not fitting or not 1 <= row <= min(len(board.rows), board.rules.rows):
        raise RuleError(f"There is no row {row} to try again.")
    return player.start(
        Setup("retry", board.rules, given=row - 1), _opening(board.first(row - 1), secret or fitting[0])
    )


def _opening(board: Board, secret: Code) -> list[Move]:
    return [Hide(secret), *(move for guess, clue in board.rows for move in (Guess(guess), Answer(*clue)))]
