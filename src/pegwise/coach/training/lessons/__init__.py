"""The lessons, in order. Every figure in them is worked out from the position."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Condition

from cachetools import LRUCache, cached

from pegwise.coach import Coach
from pegwise.coach.training.lessons import choosing, clues
from pegwise.coach.training.lessons.exercises import Feedback, Page
from pegwise.game import RuleError


@dataclass(frozen=True)
class Lesson:
    title: str
    pages: Callable[[Coach], list[Page]]
    drill: str
    """The one that it ends in."""
    exercise: bool = False


LESSONS = {
    "reading": Lesson("Reading a clue", clues.reading, "mark"),
    "a-whole-game": Lesson("A whole game", clues.whole_game, "colour-count"),
    "openers": Lesson("Openers", choosing.openers, "split"),
    "zeros-and-swaps": Lesson("Zeros, totals and swaps", clues.zeros_and_swaps, "swap"),
    "every-row": Lesson("Checking every row", clues.every_row, "find"),
    "worst-case": Lesson("The smallest worst case", choosing.smallest_worst_case, "split"),
    "information": Lesson("Information", choosing.information, "split"),
    "counting-twice": Lesson("Counting a peg twice", clues.counting_twice, "mark", exercise=True),
    "keys-as-slots": Lesson("Reading key pegs as slots", clues.keys_as_slots, "pegs-in-place", exercise=True),
    "forgetting": Lesson("Forgetting an old clue", clues.forgetting, "fits", exercise=True),
}


@cached(LRUCache[object, tuple[Page, ...]](64), condition=Condition())
def pages_of(lesson: str, coach: Coach) -> tuple[Page, ...]:
    """When a class opens a lesson together, one request makes it, and the others wait for that."""
    return tuple(LESSONS[lesson].pages(coach))


def judge_answer(lesson: str, index: int, answer: tuple[int, ...], coach: Coach) -> Feedback:
    pages = pages_of(lesson, coach)
    page = pages[index] if index < len(pages) else None
    if page is None or page.judge is None:
        raise RuleError("That page asks no question.")
    return page.judge(page.board, answer if page.waiting else page.board.rules.check_guess(answer), coach.keys)
