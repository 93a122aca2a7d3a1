"""Endless drills on the classic board. Their keys are stored with each tally, so add keys and never change one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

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


DRILLS = {
    "mark": Drill("Mark this guess", mark_a_guess),
    "fits": Drill("Does it fit?", does_it_fit),
    "find": Drill("Find a code that fits", find_a_fit),
    "split": Drill("Split the codes", split_the_codes),
    **{
        name.replace(" ", "-"): Drill(name.capitalize(), partial(find_the_step, name), technique=True)
        for name in RECIPES
    },
}


def question_of(drill: str, seed: str, keys: KeyNames) -> Question:
    """A seed gives the same question again, so none has to be stored to be judged."""
    return DRILLS[drill].make(Random(f"{drill} {seed}"), keys)
