"""Help with the next guess, made from the board and the player's notes alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pegwise.coach import Coach
from pegwise.coach.next_guess import hinted
from pegwise.coach.reasoning.explanation import SHOWN_CODES, conclusion
from pegwise.coach.reasoning.notes import Notes, at_least, at_most
from pegwise.coach.reasoning.path import quickest_path
from pegwise.coach.reasoning.phrases import Phrases, names
from pegwise.coach.reasoning.steps import Step
from pegwise.coach.reasoning.techniques import Readings
from pegwise.coach.reasoning.wording import steps_of, where_to_look
from pegwise.game import Board, Code, ContradictionError, RuleError
from pegwise.game.facts import ColourFact, SlotFact
from pegwise.game.words import KeyNames
from pegwise.notation.codes import marked_up
from pegwise.solver.candidates import Candidates, ColourFacts, codes_left

MOST_STEPS = 12
"""What is certain beyond these is given without its reasons."""
MOST_STEPS_IN_A_PUZZLE = 30


@dataclass(frozen=True)
class WrongMark:
    text: str
    line: Literal["least", "most"] | int
    """One of a colour's counts, or a slot, from 1."""
    colour: int
    """In a slot, a colour that the mark shuts out."""


@dataclass(frozen=True)
class HintedStep:
    step: Step
    look: str
    """Where to look, for a player who would sooner find the step alone."""


@dataclass(frozen=True)
class Reasoning:
    steps: list[HintedStep]
    ending: str
    certain: Notes
    """All that holds for every code that fits."""


@dataclass(frozen=True)
class HintedGuess:
    guess: Code
    text: str
    figures: str


def first_wrong_mark(board: Board, notes: Notes, keys: KeyNames) -> WrongMark | None:
    """A mark is wrong if it shuts out any code that fits, even if that one is not the secret."""
    return next(_wrong_marks(Phrases(board.rules, keys), _certainties(board), notes.check(board.rules)), None)


def _wrong_marks(say: Phrases, certain: list[ColourFacts], notes: Notes) -> Iterator[WrongMark]:
    rules = say.rules
    for facts in certain:
        colour = facts.colour
        if notes.most[colour] < facts.most:
            yield WrongMark(_unfounded(f"say that {say.stated([at_most(colour, notes.most[colour])])}"), "most", colour)
        if notes.least[colour] > facts.least:
            claim = say.stated([at_least(rules, colour, notes.least[colour])])
            yield WrongMark(_unfounded(f"say that {claim}"), "least", colour)
    for slot, colours in enumerate(notes.slots, 1):
        for facts in certain:
            if facts.slots[slot - 1] and facts.colour not in colours:
                crossed = f"rule {rules.name(facts.colour)} out of slot {slot}"
                claim = f"say that slot {slot} is {names(rules, colours)}" if len(colours) == 1 else crossed
                yield WrongMark(_unfounded(claim), slot, facts.colour)


def _unfounded(claim: str) -> str:
    return f"Your notes {claim}, but that does not follow from the rows."


def _certainties(board: Board) -> list[ColourFacts]:
    if board.rules.words:
        raise RuleError("A list of words has no notes. The assistant says why each word is out.")
    if not Candidates(board).exist:
        raise ContradictionError("No code fits these clues, so there is no hint to give.")
    return Candidates(board).certainties()


def reasoning_from(board: Board, notes: Notes | None, keys: KeyNames, *, to_the_code: bool = False) -> Reasoning:
    """The steps from some true notes, and then all that is certain. In a puzzle they go on `to_the_code`.

    Otherwise a few codes are quicker to look at than any supposition, and one supposition is enough.
    """
    facts, blank = _certainties(board), Notes.blank(board.rules)
    slots = [SlotFact(at + 1, tuple(each.colour for each in facts if each.slots[at])) for at in range(board.rules.pegs)]
    certain = blank.narrowed([*slots, *(ColourFact(each.colour, each.least, each.most) for each in facts)])
    known = blank.narrowed(notes.check(board.rules).facts()) if notes else blank
    if not all(map(certain.shows, known.facts())):
        raise RuleError("These notes do not follow from the rows.")
    few = codes_left(board) <= SHOWN_CODES
    suppositions, most = (MOST_STEPS_IN_A_PUZZLE,) * 2 if to_the_code else (0 if few else 1, MOST_STEPS)
    path = quickest_path(Readings(board), known, suppositions, most) if known != certain else []
    steps = [HintedStep(step, where_to_look(board, step, keys)) for step in steps_of(board, path, keys)]
    return Reasoning(steps, _ending(board, certain), certain)


def _ending(board: Board, certain: Notes) -> str:
    if not board.rows or codes_left(board) <= SHOWN_CODES:
        return conclusion(board, certain)
    if certain == Notes.blank(board.rules):
        return "Nothing is certain yet. It will take another guess to learn more."
    return "The notes now show all that is certain. It will take another guess to learn more."


def hinted_guess(board: Board, coach: Coach) -> HintedGuess:
    best = hinted(board, coach.adviser)
    if board.fits(best.guess):
        return HintedGuess(best.guess, f"Try {marked_up(best.guess)}. {best.reason}", best.figures)
    aside = "It is a question, not an answer, so it sets the notes aside."
    return HintedGuess(best.guess, f"Try {marked_up(best.guess)}. {aside} {best.reason}", best.figures)
