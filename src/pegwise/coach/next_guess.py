"""The guesses that we would play, with the reasons. Hints, the expert and the assistant all ask here."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from pegwise.game import Board, Code
from pegwise.game.words import counted
from pegwise.solver.advice.adviser import FEW_ROWS, Advice, Adviser, is_classic
from pegwise.solver.space import candidates, possible_codes, remaining, split

QUICK_SECONDS = 0.12
ANY_CLUE = "Whatever the clue"


@dataclass(frozen=True)
class Suggestion:
    aim: Literal["in-time", "best", "to-win"]
    title: str
    guess: Code
    reason: str
    exact: bool


def suggest(
    board: Board, adviser: Adviser, seconds: float = QUICK_SECONDS, opening: str = ANY_CLUE
) -> list[Suggestion]:
    """The best guess. Before it comes the best chance in time, if rows are short and that is another."""
    left = remaining(board)
    if left == 1:
        code = possible_codes(board)[0]
        return [Suggestion("best", "The code", code, promise(board, code), True)]
    advice = adviser.advise(board, seconds)
    best = Suggestion("best", "Best guess", advice.guess, _reason(board, advice, opening), advice.basis == "proof")
    if not 0 < board.rows_left <= FEW_ROWS or left <= 2:
        return [best]
    chance = adviser.best_chance(board, best.guess, seconds / 2)
    if chance.wins == left:
        odds = "any code"
    elif chance.exact:
        odds = f"{chance.wins:,} of the {left:,} codes"
    else:
        odds = f"at least {chance.wins:,} of the {left:,} codes"
    reason = f"With {counted(board.rows_left, 'row')} left, it finds {odds} in time."
    if chance.guess != best.guess:
        return [Suggestion("in-time", "Best chance in time", chance.guess, reason, chance.exact), best]
    return [replace(best, reason=f"{best.reason} {reason}")]


def hinted(board: Board, adviser: Adviser) -> Suggestion:
    """An estimate depends on the clock, so it is remembered: a review must know what was advised."""
    if is_classic(board.rules):
        return suggest(board, adviser)[0]
    given, adviser = _hints_given(board), adviser.current()
    if adviser not in given:
        given[adviser] = suggest(board, adviser)[0]
    return given[adviser]


def is_hinted(board: Board, guess: Code, adviser: Adviser) -> bool:
    """Whether it is our hint, or was before the adviser improved."""
    hints = [hinted(board, adviser), *_hints_given(board).values()]
    return any(hint.guess == guess for hint in hints)


@lru_cache(maxsize=1024)
def _hints_given(board: Board) -> dict[Adviser, Suggestion]:
    return {}


def suggest_a_winner(board: Board, adviser: Adviser) -> Suggestion:
    advice = adviser.advise(board, QUICK_SECONDS, to_win=True)
    reason = _reason(board, advice, ANY_CLUE, proved="Proved best of those")
    return Suggestion("to-win", "Best that could win", advice.guess, reason, advice.basis == "proof")


def _reason(board: Board, advice: Advice, opening: str, proved: str = "Proved best") -> str:
    promised = promise(board, advice.guess, opening)
    if remaining(board) <= 2:
        return promised
    if advice.basis == "proof":
        return f"{promised} {proved}: {advice.expected:.2f} more guesses on average."
    if advice.basis == "book":
        return f"{promised} It is from our best strategy for this board."
    return f"{promised} This is an estimate."


def promise(board: Board, guess: Code, opening: str = ANY_CLUE) -> str:
    """What the guess is sure to achieve."""
    codes = candidates(board)
    fits, worst = board.fits(guess), max(split(board.rules, codes, guess).values())
    if len(codes) == 1 and fits:
        return "It is the only code that fits."
    if len(codes) == 2 and fits:
        return "It is one of the last two codes: if not this, then the other."
    sure = "only one code remains" if worst == 1 else f"at most {counted(worst, 'code')} remain"
    return f"{opening}, {sure}." if fits else f"It cannot win, but {opening.lower()}, {sure}."
