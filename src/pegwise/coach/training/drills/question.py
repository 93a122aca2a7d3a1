"""One question of a drill, the codes and rows that are drawn for it, and what is said of an answer."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Literal

from pegwise.coach.reasoning.notes import Notes
from pegwise.coach.reasoning.steps import Count
from pegwise.coach.review.report import Part
from pegwise.game import Board, Clue, Code, RuleError, Rules

Answer = tuple[int, ...] | Notes


@dataclass(frozen=True)
class Judgement:
    outcome: Literal["right", "wrong", "aside", "shown"]
    """An aside neither passes nor fails: the answer was true, but not what was asked."""
    text: str
    settled: bool = True
    """The answer is out. Otherwise the player may try again."""
    rows: tuple[int, ...] = ()
    """The rows that it speaks of, from 1."""
    pegs: tuple[tuple[int, int], ...] = ()
    """The row and the slot of each peg that it speaks of."""
    counts: tuple[Count, ...] = ()
    code: Code | None = None
    """The guess that it speaks of."""
    clue: Clue | None = None
    """What the guess to be marked earns."""
    notes: Notes | None = None
    """With the step put in."""
    split: list[Part] = field(default_factory=list)


@dataclass(frozen=True)
class Question:
    asks_for: Literal["clue", "row", "code", "notes"]
    """A row is one that `secret` breaks, from 1, or 0 if it fits them all."""
    text: str
    board: Board
    judge: Callable[[Answer], Judgement]
    solution: Answer
    secret: Code | None = None
    waiting: Code | None = None
    """A guess to be marked."""
    notes: Notes | None = None
    """What is known so far."""
    working: str = ""
    """How the solution is found, if its judgement does not say."""

    def shown(self) -> Judgement:
        judgement = self.judge(self.solution)
        return replace(judgement, outcome="shown", text=f"{self.working} {judgement.text}".lstrip())


def numbers_in(answer: Answer, count: int, most: int, wanted: str) -> tuple[int, ...]:
    if isinstance(answer, Notes) or len(answer) != count or not all(0 <= number <= most for number in answer):
        raise RuleError(f"The answer to this drill is {wanted}.")
    return answer


def code_in(answer: Answer, board: Board) -> Code:
    if isinstance(answer, Notes):
        raise RuleError("The answer to this drill is a row of pegs.")
    return board.rules.check_guess(answer)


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
