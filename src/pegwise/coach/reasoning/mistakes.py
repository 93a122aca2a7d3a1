"""Marks in a player's notes that the rows do not bear out. Nothing here can see the secret."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from pegwise.coach.reasoning.notes import Notes, at_least, at_most
from pegwise.coach.reasoning.phrases import Phrases, names
from pegwise.game import Board, Rules
from pegwise.game.key_pegs import KeyNames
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
