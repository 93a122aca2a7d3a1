"""The marks that a player has added to some notes, and whether the rows bear them out."""

from pegwise.coach.practice.drills.dealing import RULES
from pegwise.coach.reasoning.notes import Fact, Notes, SlotFact, at_least, at_most, in_slot, not_in_slot
from pegwise.coach.reasoning.phrases import Phrases
from pegwise.game import Board, Code
from pegwise.game.key_pegs import BLACK_KEYS
from pegwise.notation.codes import marked_up
from pegwise.solver.candidates import possible_codes


def new_marks(given: Notes, notes: Notes) -> list[Fact]:
    """One for each cell that is crossed out, and for each notch that a count has moved."""
    marks: list[Fact] = []
    for colour in RULES.palette:
        marks += [at_most(colour, pegs) for pegs in range(notes.most[colour], given.most[colour])]
        marks += [at_least(RULES, colour, pegs) for pegs in range(notes.least[colour], given.least[colour], -1)]
    for slot, (before, after) in enumerate(zip(given.slots, notes.slots, strict=True), 1):
        marks += [not_in_slot(RULES, slot, colour) for colour in sorted(before - after)]
    return marks


def why_unfounded(board: Board, given: Notes, notes: Notes) -> str | None:
    """A mark is wrong if it shuts out a code that fits, and that code is the proof."""
    # A slot that was fixed is spoken of as it was marked, and not by the colours that this crossed out.
    fixed = [
        in_slot(slot, colour)
        for slot, colours in enumerate(notes.slots, 1)
        for colour in colours & given.slots[slot - 1]
        if len(colours) == 1
    ]
    codes, say = possible_codes(board), Phrases(RULES, BLACK_KEYS)
    for mark in (*fixed, *new_marks(given, notes)):
        if witness := next((code for code in codes if not mark.holds_for(code)), None):
            return (
                f"It does not follow that {say.stated([mark])}: "
                f"{marked_up(witness)} fits every row, and has {_what_it_has(say, mark, witness)}."
            )
    return None


def _what_it_has(say: Phrases, mark: Fact, code: Code) -> str:
    if isinstance(mark, SlotFact):
        return f"{RULES.name(code[mark.slot - 1])} there"
    count = code.count(mark.colour)
    return say.pegs(mark.colour, count) if count else "none"
