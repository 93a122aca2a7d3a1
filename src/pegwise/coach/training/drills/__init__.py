"""Endless drills on the classic board. Their keys are stored with each tally, so add keys and never change one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from pegwise.coach.reasoning.steps import Technique
from pegwise.coach.training.drills.codes import does_it_fit, find_a_fit, mark_a_guess, split_the_codes
from pegwise.coach.training.drills.question import Question
from pegwise.coach.training.drills.step_boards import RECIPES
from pegwise.coach.training.drills.steps import find_the_step
from pegwise.game.words import KeyNames


@dataclass(frozen=True)
class Drill:
    title: str
    make: Callable[[Random, KeyNames], Question]
    technique: bool = False


_TITLES: dict[Technique, str] = {
    "zero": "Use a row that got nothing",
    "full total": "Use a row where every peg scored",
    "colour count": "Count one colour",
    "pegs in place": "Find which pegs are in place",
    "only place": "Find a colour's only place",
    "no room left": "Count the pegs still missing",
    "one peg changed": "Compare rows that differ by one peg",
    "swap": "Compare rows with two pegs swapped",
    "no white": "Use a row with no white",
    "colours changed": "Compare rows with a colour changed",
    "two rows": "Put two rows together",
    "supposition": "Try a guess in your head",
}
DRILLS = {
    "mark": Drill("Mark this guess", mark_a_guess),
    "fits": Drill("Does it fit?", does_it_fit),
    "find": Drill("Find a code that fits", find_a_fit),
    "split": Drill("Split the codes", split_the_codes),
    **{name.replace(" ", "-"): Drill(_TITLES[name], partial(find_the_step, name), technique=True) for name in RECIPES},
}


def question_of(drill: str, seed: str, keys: KeyNames) -> Question:
    """A seed gives the same question again, so none has to be stored to be judged."""
    return DRILLS[drill].make(Random(f"{drill} {seed}"), keys)
