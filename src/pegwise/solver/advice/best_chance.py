"""With few rows left, the guesses that win in time against the most codes."""

from dataclasses import replace

from pegwise.game import Board, Code
from pegwise.solver.advice.adviser import OPTIONS, Chance, Option
from pegwise.solver.advice.backend import Backend
from pegwise.solver.advice.cheapest import cheapest
from pegwise.solver.advice.lookahead import Lookahead
from pegwise.solver.space import candidates, possible_codes, remaining, split


def chance_of(backend: Backend, board: Board, guess: Code) -> Chance:
    if board.rows_left == 1:
        return Chance(guess, int(board.fits(guess)), True)
    if board.rows_left > 2 and backend.can_weigh_every_guess(board):
        return Lookahead(backend, board).chance_of(guess)
    # With two rows, each part yields one win. With more, that is all that is known.
    wins = len(split(board.rules, candidates(board), guess))
    return Chance(guess, wins, board.rows_left == 2 or wins == remaining(board))


def best_chance(backend: Backend, board: Board, preferred: Code, seconds: float) -> Chance:
    own = chance_of(backend, board, preferred)
    if own.wins == remaining(board):
        return own
    rivals, proved = _surest(backend, board, seconds)
    if not rivals:
        return replace(own, exact=False)
    rival, wins = rivals[0]
    return Chance(preferred, own.wins, proved) if own.wins >= wins else Chance(rival.guess, wins, proved)


def options_in_time(backend: Backend, board: Board, cheap: list[Option], seconds: float) -> list[Option]:
    """The best guesses for the rows left, given those with the lowest mean. A tie in chance goes to the lower mean."""
    left = remaining(board)
    found = [(option, chance_of(backend, board, option.guess).wins) for option in cheap]
    proved = all(wins == left for _, wins in found)
    if not proved:
        rivals, proved = _surest(backend, board, seconds)
        found += [(rival, wins) for rival, wins in rivals if all(rival.guess != option.guess for option in cheap)]
    found.sort(key=lambda pair: -pair[1])
    return [replace(option, chance=wins / left if proved or wins == left else None) for option, wins in found if wins]


def _surest(backend: Backend, board: Board, seconds: float) -> tuple[list[tuple[Option, int]], bool]:
    """The best few with their wins, and whether it is proved that no other finds more."""
    if board.rows_left == 1:
        return [(Option(code), 1) for code in possible_codes(board, OPTIONS)], True
    if backend.can_weigh_every_guess(board):
        lookahead = Lookahead(backend, board)
        leaders = lookahead.leaders(OPTIONS)
        found: list[tuple[Option, int]] = []
        for wins in sorted(set(leaders.values()), reverse=True):
            tied = [guess for guess in leaders if leaders[guess] == wins]
            found += [(option, wins) for option in cheapest(backend, board, seconds, OPTIONS - len(found), tied)]
        return found, lookahead.finished
    if board.rows_left > 2:
        return [], False
    guess, estimate = backend.by_rule_of_thumb(board, "most-parts", seconds)
    return [(Option(guess), chance_of(backend, board, guess).wins)], not estimate
