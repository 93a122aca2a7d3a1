"""The habits that cost guesses. Their keys are stored with each review, so add keys and never change one."""

from dataclasses import dataclass
from typing import Literal

REVIEWER = "3"
"""Stored with each review. Change it whenever a game's costs or habits change, and stored reviews are made again."""
HabitKey = Literal["one-colour", "forgot", "ruled-out", "unmoved", "wasted", "repeat", "late", "narrow"]


@dataclass(frozen=True)
class Habit:
    name: str
    instead: str
    lesson: str
    drill: str


HABITS: dict[HabitKey, Habit] = {
    "one-colour": Habit(
        "testing too few colours at once",
        "Put two or three untried colours in each early guess.",
        "openers",
        "split",
    ),
    "forgot": Habit(
        "forgetting what a row said",
        "Check your guess against every row before you submit it.",
        "every-row",
        "fits",
    ),
    "ruled-out": Habit(
        "playing colours that were ruled out",
        "Cross a colour out as soon as it is gone, and give its slots to the others.",
        "zeros-and-swaps",
        "colour-count",
    ),
    "unmoved": Habit(
        "leaving pegs where they were",
        "Keep only as many pegs as were in place, and move the others that earned a key peg.",
        "zeros-and-swaps",
        "pegs-in-place",
    ),
    "wasted": Habit(
        "asking what you already knew",
        "Note what each row settles, and spend the next guess on what is still open.",
        "zeros-and-swaps",
        "find",
    ),
    "repeat": Habit(
        "repeating a colour when the code cannot",
        "Give each slot its own colour.",
        "every-row",
        "fits",
    ),
    "late": Habit(
        "losing count of the rows",
        "With two rows left, play the guess with the most possible clues. On the last, play a code that fits.",
        "every-row",
        "find",
    ),
    "narrow": Habit(
        "playing the first guess that comes to mind",
        "Think of two guesses, and play the one whose clue you can least predict.",
        "worst-case",
        "split",
    ),
}
