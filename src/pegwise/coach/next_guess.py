"""The guesses that we would play, with the reasons, and why a guess cannot win."""

from dataclasses import dataclass, replace
from typing import Literal

from pegwise.coach.reasoning.phrases import Phrases
from pegwise.game import Board, Code, Rules
from pegwise.game.words import KeyNames, counted
from pegwise.solver.advice.adviser import Adviser
from pegwise.solver.advice.best_guess import Advice
from pegwise.solver.advice.grading import FEW_ROWS
from pegwise.solver.candidates import Candidates, codes_left, possible_codes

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
    left = codes_left(board)
    if left == 1:
        code = possible_codes(board)[0]
        return [Suggestion("best", f"The {board.rules.noun}", code, promise(board, code), True)]
    advice = adviser.advise(board)
    best = _suggestion("best", "Best guess", board, advice, opening)
    if not 0 < board.rows_left <= FEW_ROWS or left <= 2 or not Candidates(board).complete:
        return [best]
    chance, noun = adviser.best_chance(board), board.rules.noun
    if chance.wins == left:
        odds = f"any {noun}"
    elif chance.exact:
        odds = f"{chance.wins:,} of the {left:,} {noun}s"
    else:
        odds = f"at least {chance.wins:,} of the {left:,} {noun}s"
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
    if codes_left(board) <= 2:
        return plain
    if advice.basis == "proof":
        among = " of those" if aim == "to-win" else weighed_guesses(board.rules)
        return replace(plain, figures=f"Proved best{among}: {advice.expected:.2f} more guesses on average.")
    if advice.basis == "book":
        return replace(plain, figures="It is from our best strategy for this board.")
    return replace(plain, reason=f"{plain.reason} This is an estimate.")


def weighed_guesses(rules: Rules) -> str:
    """Words to follow "best" or "no guess", where the solver weighs fewer guesses than a player may make."""
    if rules.words:
        return " in the list"
    return "" if rules.leading_zero else " without a leading zero"


def promise(board: Board, guess: Code, opening: str = ANY_CLUE) -> str:
    """What the guess is sure to achieve."""
    candidates, noun = Candidates(board), board.rules.noun
    if not candidates.settled:
        return "It asks about what the later rows leave open."
    fits, worst = board.fits(guess), max(candidates.split(guess).values())
    if candidates.size == 1 and fits:
        return f"It is the only {noun} that fits."
    if candidates.size == 2 and fits:
        return f"It is one of the last two {noun}s: if not this, then the other."
    sure = f"only one {noun} remains" if worst == 1 else f"at most {counted(worst, noun)} remain"
    if not candidates.complete:
        sure = f"no more than about {worst / candidates.size:.0%} of the codes should remain"
    return f"{opening}, {sure}." if fits else f"It cannot win, but {opening.lower()}, {sure}."


@dataclass(frozen=True)
class Objection:
    text: str
    row: int | None = None
    """The row that it contradicts, from 1."""
    repeats: bool = False
    """All that is wrong with it is that it repeats a colour."""


def objection_to(board: Board, guess: Code, keys: KeyNames) -> Objection | None:
    index = board.contradiction(guess)
    if index is not None:
        asked, clue = board.rows[index]
        would, did = (board.rules.clue_words(each, keys) for each in (board.rules.score(guess, asked), clue))
        return Objection(f"against it, row {index + 1} would have scored {would}, not {did}.", index + 1)
    if board.fits(guess):
        return None
    if board.rules.words and guess not in board.rules.secrets:
        return Objection("it is not in the list.")
    if broken := [fact for fact in board.rules.known if not fact.holds_for(guess)]:
        return Objection(f"it was known that {Phrases(board.rules, keys).stated(broken[:1])}.")
    if guess[0] not in board.rules.secrets.slots[0]:
        return Objection("it begins with 0, and the code does not.")
    return Objection("it repeats a colour, and the code does not.", repeats=True)
