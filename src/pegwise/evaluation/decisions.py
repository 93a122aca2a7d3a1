"""What a breaker's moves cost beside best play, and where it lost the most."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pegwise.evaluation.games import Game
from pegwise.game import Board, Code, Rules
from pegwise.game.rules import LIMITS
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.advice.best_guess import USUAL_SECONDS, is_trivially_optimal
from pegwise.solver.advice.tables import is_classic
from pegwise.solver.candidates import codes_left

LISTED = 5
SECONDS_FOR_A_CLASSIC_LOSS, SECONDS_FOR_ANY_GRADE, PAIRS_GRADED_PER_SECOND = 0.0005, 0.003, 5e7
"""What a decision is charged. No clock is read, so every machine grades the same ones."""


@dataclass(frozen=True)
class Decision:
    board: Board
    guess: Code
    games: int
    """How many played it here. Openers of one pattern, such as 1122 and 3553, count together."""
    codes: int
    """How many were still possible."""
    better: Code
    lost: float
    """Guesses, over all those games: what each would expect to lose, with best play afterwards and no row limit."""
    exact: bool


class _Played(NamedTuple):
    board: Board
    guess: Code
    games: int


def loss_of(board: Board, guess: Code | None, adviser: Adviser) -> float:
    """The guesses that a move adds on average, as a review gives it. An illegal answer wastes one."""
    return adviser.loss(board, guess) if guess else 1.0


def costs_of(games: Sequence[Game], rules: Rules, adviser: Adviser, seconds: float) -> list[tuple[float, int]]:
    """Find each game's whole loss and its number of moves, taking games at random until the effort is spent."""
    losses: dict[tuple[Board, Code | None], float] = {}
    costs: list[tuple[float, int]] = []
    for game in random.Random(0).sample(games, len(games)):
        if seconds <= 0:
            break
        moves = list(game.moves(rules))
        for move in (move for move in moves if move not in losses):
            losses[move] = loss_of(*move, adviser)
            seconds -= SECONDS_FOR_A_CLASSIC_LOSS if is_classic(rules) else _seconds_to_grade(move[0])
        costs.append((sum(map(losses.__getitem__, moves)), len(moves)))
    return costs


def costliest(
    decisions: Counter[tuple[Board, Code]], adviser: Adviser, seconds: float
) -> tuple[tuple[Decision, ...], bool]:
    """The worst few, worst first, and whether there was time to rule out all the others."""
    worst: list[Decision] = []
    spent = 0.0
    for played in _most_played_first(decisions):
        # At worst a guess wastes its row, so a decision loses at most one guess for each game.
        if len(worst) == LISTED and played.games <= worst[-1].lost:
            break
        if spent >= seconds:
            return tuple(worst), False
        if is_trivially_optimal(played.board, played.guess):
            continue
        if decision := _loss(played, adviser):
            worst = sorted([*worst, decision], key=lambda each: -each.lost)[:LISTED]
        spent += _seconds_to_grade(played.board)
    return tuple(worst), True


def _seconds_to_grade(board: Board) -> float:
    pairs = codes_left(board) * board.rules.guess_count
    return min(USUAL_SECONDS, SECONDS_FOR_ANY_GRADE + pairs / PAIRS_GRADED_PER_SECOND)


def _most_played_first(decisions: Counter[tuple[Board, Code]]) -> list[_Played]:
    """A random breaker has hundreds of openers and only a few patterns. The commonest of each stands for the rest."""
    later: list[_Played] = []
    patterns: dict[tuple[int, ...], list[_Played]] = defaultdict(list)
    for (board, guess), games in decisions.most_common():
        played = _Played(board, guess, games)
        if board.rows:
            later.append(played)
        else:
            patterns[tuple(sorted(Counter(guess).values())) if board.rules.is_symmetric else guess].append(played)
    openers = [alike[0]._replace(games=sum(each.games for each in alike)) for alike in patterns.values()]
    return sorted(openers + later, key=lambda played: -played.games)


def _loss(played: _Played, adviser: Adviser) -> Decision | None:
    board, guess, games = played
    grade = adviser.grade(_without_limit(board), guess)
    each = min(grade.expected - grade.best_expected, 1.0)
    if each <= 0:
        return None
    # Rounded, so that a whole number of guesses stays whole.
    lost = round(games * each, 6)
    return Decision(board, guess, games, codes_left(board), grade.options[0].guess, lost, grade.exact)


def _without_limit(board: Board) -> Board:
    """With a few rows left, an adviser prefers the best chance to the lowest mean. With many, or none, it does not.

    So an empty board is given the most rows, and any other so few that it has used them all.
    """
    fewest, most = LIMITS["rows"]
    return replace(board, rules=replace(board.rules, rows=fewest if board.rows else most))
