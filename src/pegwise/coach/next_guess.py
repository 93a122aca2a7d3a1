"""The guesses that we would play, with the reasons, and why a guess cannot win."""

from dataclasses import dataclass, replace
from typing import Literal

from pegwise.game import Board, Code
from pegwise.game.words import KeyNames, counted
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.advice.best_guess import Advice
from pegwise.solver.advice.grading import FEW_ROWS
from pegwise.solver.candidates import Candidates, possible_codes, remaining

ANY_CLUE = "Whatever the clue"
Aim = Literal["in-time", "best", "to-win"]


@dataclass(frozen=True)
class Suggestion:
    aim: Aim
    title: str
    guess: Code
    reason: str
    exact: bool
    figures: str = ""
    """For a player who has asked to see them."""


def suggest(board: Board, adviser: Adviser, opening: str = ANY_CLUE) -> list[Suggestion]:
    """The best guess. Before it comes the best chance in time, if rows are short and that is another."""
    left = remaining(board)
    if left == 1:
        code = possible_codes(board)[0]
        return [Suggestion("best", "The code", code, promise(board, code), True)]
    advice = adviser.advise(board)
    best = _suggestion("best", "Best guess", board, advice, opening)
    if not 0 < board.rows_left <= FEW_ROWS or left <= 2:
        return [best]
    chance = adviser.best_chance(board)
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
    """The one guess that a hint gives."""
    return suggest(board, adviser)[0]


def suggest_a_winner(board: Board, adviser: Adviser) -> Suggestion:
    return _suggestion("to-win", "Best that could win", board, adviser.advise(board, to_win=True), ANY_CLUE)


def _suggestion(aim: Aim, title: str, board: Board, advice: Advice, opening: str) -> Suggestion:
    plain = Suggestion(aim, title, advice.guess, promise(board, advice.guess, opening), advice.basis == "proof")
    if remaining(board) <= 2:
        return plain
    if advice.basis == "proof":
        among = " of those" if aim == "to-win" else ""
        return replace(plain, figures=f"Proved best{among}: {advice.expected:.2f} more guesses on average.")
    if advice.basis == "book":
        return replace(plain, figures="It is from our best strategy for this board.")
    return replace(plain, reason=f"{plain.reason} This is an estimate.")


def promise(board: Board, guess: Code, opening: str = ANY_CLUE) -> str:
    """What the guess is sure to achieve."""
    candidates = Candidates(board)
    fits, worst = board.fits(guess), max(candidates.split(guess).values())
    if candidates.count == 1 and fits:
        return "It is the only code that fits."
    if candidates.count == 2 and fits:
        return "It is one of the last two codes: if not this, then the other."
    sure = "only one code remains" if worst == 1 else f"at most {counted(worst, 'code')} remain"
    return f"{opening}, {sure}." if fits else f"It cannot win, but {opening.lower()}, {sure}."


@dataclass(frozen=True)
class Objection:
    text: str
    row: int | None = None
    """The row that it contradicts, from 1."""


def objection_to(board: Board, guess: Code, keys: KeyNames) -> Objection | None:
    index = board.contradiction(guess)
    if index is not None:
        asked, clue = board.rows[index]
        would, did = (board.rules.clue_words(each, keys) for each in (board.rules.score(guess, asked), clue))
        return Objection(f"against it, row {index + 1} would have scored {would}, not {did}.", index + 1)
    return None if board.fits(guess) else Objection("it repeats a colour, and the code does not.")
