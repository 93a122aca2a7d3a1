"""Players who each have one habit, and otherwise play any code that fits. They show what a habit is worth."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from statistics import fmean

from pegwise.coach.review.habits import HabitKey
from pegwise.coach.review.position import Position
from pegwise.game import Board, Code, Rules
from pegwise.game.rules import LIMITS
from pegwise.solver.candidates import possible_codes, remaining

Breaker = Callable[[Board, Random], Code]
LAPSES = 0.5
"""How often a player slips when there is the chance to."""


def any_that_fits(board: Board, chance: Random) -> Code:
    return possible_codes(board, 1, chance.randrange(remaining(board)))[0]


def one_colour_at_a_time(board: Board, chance: Random) -> Code:
    """Fills a row with each colour in turn, until the code's colours are known."""
    position = Position(board)
    unsure = [
        colour for colour in sorted(position.untried) if position.facts[colour].least < position.facts[colour].most
    ]
    return (unsure[0],) * board.rules.pegs if unsure else any_that_fits(board, chance)


def forgetting_old_rows(board: Board, chance: Random) -> Code:
    """Minds only the last two rows."""
    return _not_played(board, lambda: any_that_fits(replace(board, rows=board.rows[-2:]), chance))


def playing_ruled_out_colours(board: Board, chance: Random) -> Code:
    """Often gives one slot to a colour that is out."""
    guess, out = list(any_that_fits(board, chance)), sorted(Position(board).out)
    if out and chance.random() < LAPSES:
        guess[chance.randrange(len(guess))] = chance.choice(out)
    return tuple(guess)


def never_moving_a_peg(board: Board, chance: Random) -> Code:
    """Picks colours that fit, but leaves each where it stood in the last row, unless that would repeat a guess."""
    fitting = any_that_fits(board, chance)
    if not board.rows:
        return fitting
    spare, kept = list(fitting), {}
    for index, colour in enumerate(board.rows[-1].guess):
        if colour in spare:
            kept[index] = spare.pop(spare.index(colour))
    guess = tuple(kept[index] if index in kept else spare.pop(0) for index in range(len(fitting)))
    return fitting if any(row.guess == guess for row in board.rows) else guess


def _not_played(board: Board, draw: Callable[[], Code]) -> Code:
    played = {row.guess for row in board.rows}
    guess = draw()
    while guess in played:
        guess = draw()
    return guess


WITH_ONE_HABIT: dict[HabitKey, Breaker] = {
    "one-colour": one_colour_at_a_time,
    "forgot": forgetting_old_rows,
    "ruled-out": playing_ruled_out_colours,
    "unmoved": never_moving_a_peg,
}


def play_out(breaker: Breaker, rules: Rules, secret: Code, chance: Random) -> Board:
    board = Board(rules)
    while board.rows_left and not board.solved:
        guess = breaker(board, chance)
        board = board.add(guess, rules.score(secret, guess))
    return board


def mean_guesses(breaker: Breaker, passes: int, seed: int = 0) -> float:
    """Against every classic code, so many times over, with rows enough to finish."""
    rules, chance = Rules(rows=LIMITS["rows"][1]), Random(seed)
    secrets = possible_codes(Board(rules)) * passes
    return fmean(len(play_out(breaker, rules, secret, chance).rows) for secret in secrets)
