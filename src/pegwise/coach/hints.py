"""Help with the next guess, made from the board and the player's notes alone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from pegwise.coach import Coach
from pegwise.coach.next_guess import hinted
from pegwise.coach.reasoning.explanation import conclusion
from pegwise.coach.reasoning.notes import Notes, at_least, at_most
from pegwise.coach.reasoning.path import next_inference
from pegwise.coach.reasoning.phrases import Phrases, names
from pegwise.coach.reasoning.steps import Step
from pegwise.coach.reasoning.techniques import Readings
from pegwise.coach.reasoning.wording import steps_of, where_to_look
from pegwise.game import Board, Code, ContradictionError, Rules
from pegwise.game.words import KeyNames
from pegwise.notation.codes import marked_up
from pegwise.solver.candidates import Candidates, ColourFacts

Item = TypeVar("Item")


@dataclass(frozen=True)
class Mistake:
    text: str
    mended: Notes


def first_mistake(board: Board, notes: Notes, keys: KeyNames) -> Mistake | None:
    """A mark is wrong if it shuts out any code that fits, even if that one is not the secret."""
    if notes == Notes.blank(board.rules):
        return None
    certain = Candidates(board).certainties()
    say = Phrases(board.rules, keys)
    return next(_in_counts(say, certain, notes), None) or next(_in_slots(board.rules, certain, notes), None)


def _in_counts(say: Phrases, certain: list[ColourFacts], notes: Notes) -> Iterator[Mistake]:
    blank = Notes.blank(say.rules)
    for facts in certain:
        colour = facts.colour
        if notes.most[colour] < facts.most:
            mended = replace(notes, most=_with(notes.most, colour, blank.most[colour]))
            if not notes.most[colour]:
                mended = replace(mended, slots=tuple(colours | {colour} for colours in notes.slots))
            yield Mistake(_unfounded(f"say that {say.stated([at_most(colour, notes.most[colour])])}"), mended)
        if notes.least[colour] > facts.least:
            fact = at_least(say.rules, colour, notes.least[colour])
            yield Mistake(
                _unfounded(f"say that {say.stated([fact])}"), replace(notes, least=_with(notes.least, colour, 0))
            )


def _in_slots(rules: Rules, certain: list[ColourFacts], notes: Notes) -> Iterator[Mistake]:
    allowed = frozenset(colour for colour in rules.palette if notes.most[colour])
    for slot, colours in enumerate(notes.slots):
        lost = [facts.colour for facts in certain if facts.slots[slot] and facts.colour not in colours]
        if lost and len(colours) == 1:
            claim, mended = f"say that slot {slot + 1} is {names(rules, colours)}", allowed
        elif lost:
            claim, mended = f"rule {rules.name(lost[0])} out of slot {slot + 1}", colours | {lost[0]}
        else:
            continue
        yield Mistake(_unfounded(claim), replace(notes, slots=_with(notes.slots, slot, mended)))


def _unfounded(claim: str) -> str:
    return f"Your notes {claim}, but that does not follow from the rows. Rub it out before you go on."


def _with(values: tuple[Item, ...], index: int, value: Item) -> tuple[Item, ...]:
    return (*values[:index], value, *values[index + 1 :])


@dataclass(frozen=True)
class NextStep:
    kind: Literal["mistake", "step", "end"]
    look: str
    """Where to look, for a player who would sooner find the step alone."""
    text: str
    rows: tuple[int, ...]
    step: Step | None
    notes: Notes
    """With the step put in, or the mistake rubbed out."""


@dataclass(frozen=True)
class HintedGuess:
    guess: Code
    text: str
    figures: str


def next_step(board: Board, notes: Notes | None, keys: KeyNames) -> NextStep:
    """A wrong mark, or else the easiest thing that the notes lack."""
    blank = Notes.blank(board.rules)
    if not Candidates(board).exist:
        raise ContradictionError("No code fits these clues, so there is no hint to give.")
    notes = notes.check(board.rules) if notes else blank
    if mistake := first_mistake(board, notes, keys):
        return NextStep("mistake", "", mistake.text, (), None, mistake.mended)
    known = blank.narrowed(notes.facts())
    inference = None if known.code else next_inference(Readings(board), known)
    if not inference:
        return NextStep("end", "", conclusion(board, known), (), None, known)
    (step,) = steps_of(board, [inference], keys)
    return NextStep(
        "step", where_to_look(board, step, keys), step.text if step.chain else step.in_full, step.rows, step, step.notes
    )


def hinted_guess(board: Board, coach: Coach) -> HintedGuess:
    best = hinted(board, coach.adviser)
    if board.fits(best.guess):
        return HintedGuess(best.guess, f"Try {marked_up(best.guess)}. {best.reason}", best.figures)
    aside = "It is a question, not an answer, so it sets the notes aside."
    return HintedGuess(best.guess, f"Try {marked_up(best.guess)}. {aside} {best.reason}", best.figures)
