"""What the blacks say about slots: one row's alone, and two rows' by their difference or their sum."""

from collections.abc import Callable
from functools import partial

from pegwise.coach.reasoning.findings import Finding, NumberedRow, news
from pegwise.coach.reasoning.notes import Fact, Notes, SlotFact, at_most, in_slot, not_in_slot, why_not_in_slot
from pegwise.coach.reasoning.phrases import Phrases, joined, names, number, slots_named
from pegwise.coach.reasoning.steps import Technique
from pegwise.game import Clue
from pegwise.game.words import spelled


def blacks_accounted_for(row: NumberedRow, notes: Notes) -> Finding | None:
    possible = [slot for slot, colour in row.slots.items() if colour in notes.slots[slot - 1]]
    sure = [slot for slot in possible if len(notes.slots[slot - 1]) == 1]
    if len(sure) == len(possible) == row.black:
        return None
    if len(sure) >= row.black:
        return _all_known(row, sure, possible)
    if len(possible) <= row.black:
        return _no_others(row, notes, possible)
    return None


def _all_known(row: NumberedRow, sure: list[int], possible: list[int]) -> Finding:
    too_many = len(sure) > row.black
    grounds = [in_slot(slot, row.slots[slot]) for slot in sure[: row.black + 1]]
    facts = [not_in_slot(row.rules, slot, row.slots[slot]) for slot in possible if slot not in sure]

    def argue(say: Phrases) -> str:
        if too_many:
            return say.given(f"row {row.number} would earn {say.blacks(len(grounds))}") + _has(row)
        if not sure:
            return f"Row {row.number} has no {say.keys.black()}, so none of its pegs is in place. {say.so}"
        known = f"row {row.number}'s {say.blacks(row.black)} {'is' if row.black == 1 else 'are'} accounted for"
        return say.outcome(f"{known}, and its other pegs are out of place")

    return Finding("pegs in place", (row.its_blacks,), grounds, () if too_many else facts, argue)


def _no_others(row: NumberedRow, notes: Notes, possible: list[int]) -> Finding:
    too_few = len(possible) < row.black
    out = [slot for slot in row.slots if slot not in possible]
    grounds = [why_not_in_slot(row.rules, notes, slot, row.slots[slot]) for slot in out]
    facts = news(notes, (in_slot(slot, row.slots[slot]) for slot in possible))

    def argue(say: Phrases) -> str:
        if too_few:
            limit = f"at most {say.blacks(len(possible))}" if possible else say.blacks(0)
            return say.given(f"row {row.number} could earn {limit}") + _has(row)
        if not out:
            return f"Every peg of row {row.number} is in place, so it is the code."
        return say.outcome(f"row {row.number}'s {say.blacks(row.black)} can come only from {slots_named(possible)}")

    return Finding("pegs in place", (row.its_blacks,), grounds, () if too_few else facts, argue)


def _has(row: NumberedRow) -> str:
    return f" But it has {number(row.black)}."


def no_white(row: NumberedRow, notes: Notes) -> Finding | None:
    """A peg that is out of place would earn a white if its colour stood in any other slot."""
    strays = {colour: [slot for slot in notes.slots_for(colour) if row.slots[slot] != colour] for colour in row.colours}
    loose = [colour for colour in row.colours if strays[colour]]

    def confined(colours: list[int], grounds: list[Fact], argue: Callable[[Phrases], str]) -> Finding:
        facts = [not_in_slot(row.rules, slot, colour) for colour in colours for slot in strays[colour]]
        return Finding("no white", (row.its_blacks, row.its_total), grounds, facts, argue)

    scarce = [colour for colour in loose if notes.most[colour] <= row.colours[colour]]
    if len(scarce) > 1 and not row.rules.repeats:
        return confined(scarce, [], partial(_each_in_place_or_out, row, scarce))
    if scarce:
        colour = scarce[0]
        return confined([colour], [at_most(colour, notes.most[colour])], partial(_too_few_for_both, row, colour))
    for colour in loose:
        if row.colours[colour] > row.black:
            return confined([colour], [], partial(_more_pegs_than_blacks, row, colour))
        for slot, played in row.slots.items():
            if played == colour and colour not in notes.slots[slot - 1]:
                grounds = [why_not_in_slot(row.rules, notes, slot, colour)]
                return confined([colour], grounds, partial(_known_out_of_place, row, slot))
    return None


def _each_in_place_or_out(row: NumberedRow, colours: list[int], say: Phrases) -> str:
    each = f"each of {names(row.rules, colours)}"
    return (
        f"Row {row.number} has no {say.keys.white()}, and the code has no repeats. "
        f"So {each} is either just where row {row.number} has it, or not in the code."
    )


def _too_few_for_both(row: NumberedRow, colour: int, say: Phrases) -> str:
    name = row.rules.name(colour)
    stray = f"if {_strays(say)} were {name}, row {row.number} would earn a {say.keys.white()} for it"
    return f"{say.given(stray)} The row has no {say.keys.white()}. {say.so}"


def _more_pegs_than_blacks(row: NumberedRow, colour: int, say: Phrases) -> str:
    pegs, blacks = say.pegs(colour, row.colours[colour]), say.blacks(row.black)
    return f"Row {row.number} has {pegs} but only {blacks}, so one is out of place. {_would_earn(colour, say)}"


def _known_out_of_place(row: NumberedRow, slot: int, say: Phrases) -> str:
    peg = f"row {row.number}'s {row.rules.name(row.slots[slot])} in slot {slot}"
    return f"{say.given(f'{peg} is out of place')} {_would_earn(row.slots[slot], say)}"


def _would_earn(colour: int, say: Phrases) -> str:
    case = f"if {_strays(say)} were {say.rules.name(colour)}"
    return f"It would earn a {say.keys.white()} {case}, but the row has none. {say.so}"


def _strays(say: Phrases) -> str:
    return slots_named([fact.slot for fact in say.facts if isinstance(fact, SlotFact)], "or")


def impossible_clue(row: NumberedRow, _: Notes) -> Finding:
    def argue(say: Phrases) -> str:
        return f"In row {row.number}, {row.rules.why_impossible(Clue(row.black, row.total - row.black), say.keys)}"

    return Finding("pegs in place", (row.its_blacks, row.its_total), (), (), argue)


class ChangedSlots:
    """Only the slots in which two rows differ can give one a lead over the other."""

    def __init__(self, row: NumberedRow, other: NumberedRow) -> None:
        self.row, self.other, self.rules = row, other, row.rules
        self.lead = row.black - other.black
        self.slots = row.slots_changed_from(other)
        self.earlier, self.later = sorted((row, other), key=lambda each: each.number)
        self.counts = (self.earlier.its_blacks, self.later.its_blacks)
        self.technique: Technique = "one peg changed" if len(self.slots) == 1 else "two rows"
        if len(self.slots) == 2 and row.colours == other.colours:
            self.technique = "swap"

    def __call__(self, notes: Notes) -> Finding | None:
        row, other = self.row, self.other
        gains = [slot for slot in self.slots if row.slots[slot] in notes.slots[slot - 1]]
        losses = [slot for slot in self.slots if notes.slots[slot - 1] == {other.slots[slot]}]
        spare = len(gains) - len(losses) - self.lead
        if spare > 1:
            return None
        facts = news(notes, self._facts(gains, losses, spare))
        if spare >= 0 and not facts:
            return None
        closed = [slot for slot in self.slots if slot not in gains + losses]
        grounds = [why_not_in_slot(self.rules, notes, slot, row.slots[slot]) for slot in closed]
        grounds += [in_slot(slot, other.slots[slot]) for slot in losses]

        def argue(say: Phrases) -> str:
            intro = self._intro(say)
            if spare < 0:
                limit = say.at_best(len(gains) - len(losses), say.blacks, from_the_other_row=row is self.earlier)
                return f"{intro} {say.given(limit)}"
            if not grounds and (not spare or len(self.slots) == 1):
                return f"{intro} {say.so}"
            if spare:
                where = "either" if len(gains) == len(self.slots) == 2 else slots_named(gains, "or")
                left = f"only {spelled(len(gains) - 1)}" if len(gains) > 1 else "none"
                consequence = (
                    f"if row {other.number} were right in {where}, row {row.number} could earn {left} there: too few"
                )
            else:
                most = f"at most {spelled(len(gains))}" if gains else "none"
                consequence = (
                    f"row {row.number} earns {most} there, and row {other.number} must earn {number(len(losses))}"
                )
            return f"{intro} {say.outcome(consequence)}"

        return Finding(self.technique, self.counts, grounds, facts, argue)

    def _facts(self, gains: list[int], losses: list[int], spare: int) -> list[Fact]:
        ours, theirs = self.row.slots, self.other.slots
        if spare < 0:
            return []
        if spare == 0:
            barred = [not_in_slot(self.rules, slot, theirs[slot]) for slot in self.slots if slot not in gains + losses]
            return [*(in_slot(slot, ours[slot]) for slot in gains), *barred]
        if len(self.slots) == 1:
            return [not_in_slot(self.rules, slot, ours[slot], theirs[slot]) for slot in gains]
        return [not_in_slot(self.rules, slot, theirs[slot]) for slot in gains]

    def _intro(self, say: Phrases) -> str:
        """Told in the order of play, whichever row has the lead."""
        verb = "swaps" if self.technique == "swap" else "changes only"
        change = f"{verb} {slots_named(self.slots)} of" if self.slots else "repeats"
        rise = self.later.black - self.earlier.black
        result = say.change(rise, say.blacks, say.keys.black(2))
        return f"Row {self.later.number} {change} row {self.earlier.number}, and {result}."


def blacks_between_them(one: NumberedRow, other: NumberedRow, notes: Notes) -> Finding | None:
    """A slot gives two rows one black between them, or two where they agree. Here they need all that they can get."""
    rules, together = one.rules, one.black + other.black
    offered = {slot: {colour, other.slots[slot]} for slot, colour in one.slots.items()}
    able = [slot for slot, colours in offered.items() if colours & notes.slots[slot - 1]]
    agreed = [slot for slot in able if len(offered[slot]) == 1]
    most = len(able) + len(agreed)
    if most > together:
        return None
    facts = news(notes, (SlotFact(slot, tuple(sorted(offered[slot]))) for slot in able)) if most == together else []
    if most == together and not facts:
        return None

    def argue(say: Phrases) -> str:
        intro = f"Rows {one.number} and {other.number} have {say.blacks(together)} between them."
        apart = [slot for slot in able if slot not in agreed]
        sources = []
        if apart:
            sources.append(f"one in {_each_of(apart)}, where they differ")
        if agreed:
            sources.append(f"two in {_each_of(agreed)}")
        source = f"they can earn only {joined(sources)}" if able else "they can earn none"
        return f"{intro} {say.given(source)} {say.so if facts else 'That is too few.'}"

    grounds = [not_in_slot(rules, slot, *colours) for slot, colours in offered.items() if slot not in able]
    return Finding("two rows", (one.its_blacks, other.its_blacks), grounds, facts, argue)


def _each_of(slots: list[int]) -> str:
    return f"each of {slots_named(slots)}" if len(slots) > 1 else slots_named(slots)
