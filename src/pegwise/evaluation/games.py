"""Playing a breaker against each secret."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np

from pegwise.game import Board, Code, NotationError, PegwiseError, RuleError, Rules
from pegwise.game.rules import choose_secret
from pegwise.game.words import quoted
from pegwise.notation.codes import read_code, write_code

Breaker = Callable[[Board], object]
"""Returns a code: a sequence or an array of colours, or text."""


class NoGuessError(Exception):
    """A breaker's turn gave nothing to play. The message is a clause, to follow the game and the row."""


class BreakerError(PegwiseError):
    """A breaker failed on `board`, in the game against `secret`. If it raised an exception, that is the cause."""

    board: Board
    secret: Code


@dataclass
class Games:
    rules: Rules
    seed: str | None
    """Of the sample. None if every secret was played."""
    lengths: Counter[int] = field(default_factory=Counter)
    """How many games were won on each row."""
    unsolved: int = 0
    decisions: Counter[tuple[Board, Code]] = field(default_factory=Counter)
    """How many games played each guess in each position."""


def play_games(
    breaker: Breaker, rules: Rules, sample: int | None, seed: str, progress: Callable[[float], None]
) -> Games:
    """The breaker may be random, so it is asked on every row of every game."""
    if sample is not None and sample < 1:
        raise RuleError(f"A sample has 1 secret or more, not {sample}.")
    wanted = min(sample or rules.size, rules.size)
    sampled = wanted < rules.size
    games = Games(rules, seed if sampled else None)
    for number, secret in enumerate(_sample(rules, wanted, seed) if sampled else rules.secrets, 1):
        board = Board(rules)
        while board.rows_left and not board.solved:
            try:
                guess = _ask(breaker, board)
            except NoGuessError as fault:
                raise _located(fault, number, secret, board) from fault.__cause__
            games.decisions[board, guess] += 1
            board = board.add(guess, rules.score(secret, guess))
        if board.solved:
            games.lengths[len(board.rows)] += 1
        else:
            games.unsolved += 1
        progress(number / wanted)
    return games


def _sample(rules: Rules, wanted: int, seed: str) -> Iterable[Code]:
    """No secret comes twice, and a seed gives the same ones whatever the row limit."""
    any_rows, draws = replace(rules, rows=1), count()
    chosen: dict[Code, None] = {}
    while len(chosen) < wanted:
        chosen[choose_secret(any_rows, f"{seed}:{next(draws)}")] = None
    return chosen


def _ask(breaker: Breaker, board: Board) -> Code:
    try:
        answer = breaker(board)
    except NoGuessError:
        raise
    except (Exception, SystemExit) as error:
        raise NoGuessError(f"the breaker raised {error!r}.") from error
    try:
        return board.rules.check_guess(_colours(answer, board.rules))
    except (NotationError, RuleError) as refusal:
        raise NoGuessError(f"the breaker's answer, {quoted(str(answer))}, is not a legal guess. {refusal}") from None


def _colours(answer: object, rules: Rules) -> Sequence[int]:
    if isinstance(answer, np.ndarray):
        answer = answer.tolist()
    if isinstance(answer, str):
        return read_code(answer, rules)
    if not isinstance(answer, Sequence):
        raise RuleError(f"A guess is a tuple, a list, an array or a string, and this is {type(answer).__name__}.")
    if all(isinstance(peg, str) for peg in answer):
        return read_code(" ".join(answer), rules)
    if not all(np.isscalar(peg) for peg in answer):
        raise RuleError("A guess is one code, with a colour for each slot.")
    return answer


def _located(fault: NoGuessError, number: int, secret: Code, board: Board) -> BreakerError:
    rules = board.rules
    lines = [f"Game {number:,} (secret {write_code(secret, rules)}), row {len(board.rows) + 1}: {fault}"]
    for row, (guess, clue) in enumerate(board.rows, 1):
        lines.append(f"  Row {row} was {write_code(guess, rules)}: {rules.clue_words(clue)}.")
    error = BreakerError("\n".join(lines))
    error.board, error.secret = board, secret
    return error
