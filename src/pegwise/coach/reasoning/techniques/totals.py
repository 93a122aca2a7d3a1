"""What the totals say about colours: one row's alone, and two rows' by their difference."""

from collections import Counter

from pegwise.coach.reasoning.findings import Finding, NumberedRow, news
from pegwise.coach.reasoning.notes import ColourFact, Fact, Notes, at_least, at_most, colours_of
from pegwise.coach.reasoning.phrases import Phrases, names, number
from pegwise.game.words import spelled


def zero(row: NumberedRow, notes: Notes) -> Finding | None:
    if any(notes.least[colour] for colour in row.colours):
        return too_many_to_pay(row, notes)
    facts = [at_most(colour, 0) for colour in row.colours if notes.most[colour]]
    if not facts:
        return None
    return Finding("zero", (row.its_total,), (), facts, lambda say: f"Row {row.number} earned nothing. {say.so}")


def full_total(row: NumberedRow, notes: Notes) -> Finding | None:
    """Not for per-slot clues, where a colour pays for all its pegs."""
    if any(notes.most[colour] < count for colour, count in row.colours.items()):
        return too_few_to_pay(row, notes)
    exact = [ColourFact(colour, row.colours[colour], row.colours[colour]) for colour in row.rules.palette]
    if not (facts := news(notes, exact)):
        return None

    def argue(say: Phrases) -> str:
        pegs = say.beyond({}, row.colours)
        return f"Every peg of row {row.number} earned a key peg. So the code is those same pegs in some order: {pegs}."

    return Finding("full total", (row.its_total,), (), facts, argue)


def one_colour_open(row: NumberedRow, notes: Notes) -> Finding | None:
    """What every other colour earns is known, so the rest of the key pegs count this one."""
    paid = {colour: row.pays[colour][notes.least[colour]] for colour in row.colours}
    unsettled = [colour for colour in row.colours if paid[colour] != row.pays[colour][notes.most[colour]]]
    if len(unsettled) != 1:
        return None
    colour = unsettled[0]
    del paid[colour]
    by_others = sum(paid.values())
    earned = row.total - by_others
    amounts = [amount for amount, pay in enumerate(row.pays[colour]) if pay == earned]
    allowed = any(notes.least[colour] <= amount <= notes.most[colour] for amount in amounts)
    if not earned or not allowed:
        return None

    def argue(say: Phrases) -> str:
        name, keys = row.rules.name(colour), say.key_pegs(row.total)
        if not paid:
            return f"Row {row.number} is all {name}, and earned {keys}. {say.so}"
        own = say.pegs(colour, row.colours[colour])
        if not by_others:
            return say.outcome(f"row {row.number}'s {keys} can come only from its {own}")
        others = say.given(f"other colours earn {spelled(by_others)} of row {row.number}'s {keys}")
        return f"{others} That leaves {spelled(earned)} for its {own}. {say.so}"

    grounds = [_paying(row, other, pay) for other, pay in paid.items()]
    return Finding("colour count", (row.its_total,), grounds, [_paying(row, colour, earned)], argue)


def _paying(row: NumberedRow, colour: int, pay: int) -> ColourFact:
    """All that is meant by a colour's earning so many key pegs."""
    amounts = [amount for amount, each in enumerate(row.pays[colour]) if each == pay]
    return ColourFact(colour, amounts[0], amounts[-1])


def too_many_to_pay(row: NumberedRow, notes: Notes) -> Finding | None:
    """The pegs that we know of earn some of the key pegs, and no colour can earn more than the rest."""
    paid = {colour: row.pays[colour][notes.least[colour]] for colour in row.colours}
    known = sum(paid.values())
    spare = row.total - known
    facts: list[Fact] = []
    if spare >= 0:
        for colour, pay in paid.items():
            if row.pays[colour][notes.most[colour]] > pay + spare:
                facts.append(at_most(colour, sum(each <= pay + spare for each in row.pays[colour]) - 1))
        if not facts:
            return None
    grounds = [at_least(row.rules, colour, row.pays[colour].index(pay)) for colour, pay in paid.items() if pay]

    def argue(say: Phrases) -> str:
        keys = say.key_pegs(row.total)
        if spare < 0:
            would = say.given(f"row {row.number} would earn at least {say.key_pegs(known)}")
            return f"{would} But it has {number(row.total)}."
        if not known:
            pegs = say.beyond({}, {colour: row.colours[colour] for colour in colours_of(say.facts)})
            return f"Row {row.number} has {pegs}, but earned only {keys}. {say.so}"
        if spare:
            left = f"{spelled(known)} of row {row.number}'s {keys} {'is' if known == 1 else 'are'} accounted for"
            return say.outcome(f"{left}, which leaves {spelled(spare)}")
        spent = f"row {row.number}'s {keys} {'is' if known == 1 else 'are'} accounted for"
        return say.outcome(f"{spent}, and its other pegs earn nothing")

    return Finding("colour count", (row.its_total,), grounds, facts, argue)


def too_few_to_pay(row: NumberedRow, notes: Notes) -> Finding | None:
    """Only so many of the row's pegs can earn anything, so few of those can be spared."""
    able = {colour: row.pays[colour][notes.most[colour]] for colour in row.colours}
    limit = sum(able.values())
    spare = limit - row.total
    facts: list[Fact] = []
    if spare >= 0:
        for colour, pay in able.items():
            if row.pays[colour][notes.least[colour]] < pay - spare:
                facts.append(at_least(row.rules, colour, sum(each < pay - spare for each in row.pays[colour])))
        if not facts:
            return None
    grounds = [at_most(colour, notes.most[colour]) for colour, pay in able.items() if pay < row.colours[colour]]

    def argue(say: Phrases) -> str:
        if spare < 0:
            most = f"at most {say.key_pegs(limit)}" if limit else "nothing"
            return f"{say.given(f'row {row.number} could earn {most}')} But it has {say.key_pegs(row.total)}."
        has = f"It has {say.key_pegs(row.total)}. {say.so}"
        if spare and len(say.facts) == 1:
            colour = colours_of(say.facts)[0]
            others = say.beyond({}, {other: pay for other, pay in able.items() if pay and other != colour})
            limited = f"its {others} can earn at most {spelled(limit - able[colour])}"
            alone = f"only its {row.rules.name(colour)} can earn any"
            return f"Row {row.number} has {say.key_pegs(row.total)}. {say.outcome(limited if others else alone)}"
        pegs = say.beyond({}, {colour: pay for colour, pay in able.items() if pay})
        if say.brevity > 1:
            pegs = f"{spelled(limit)} pegs"
        able_to = say.given(f"only {pegs} in row {row.number} can earn a key peg") if grounds else ""
        if not spare:
            return f"{able_to} {has}" if grounds else f"Every peg of row {row.number} earned a key peg. {say.so}"
        pegs = "those" if grounds else "its pegs"
        short = f"Row {row.number} has {say.key_pegs(row.total)}, so only {spelled(spare)} of {pegs} earned none."
        return f"{able_to} {short} {say.so}".lstrip()

    return Finding("colour count", (row.its_total,), grounds, facts, argue)


class ChangedColours:
    """The pegs that two rows share earn the same in both. The rise is what was added, less what was dropped."""

    def __init__(self, row: NumberedRow, other: NumberedRow) -> None:
        self.row, self.other, self.rules = row, other, row.rules
        self.rise = row.total - other.total
        self.added, self.dropped = row.colours - other.colours, other.colours - row.colours
        self.counts = tuple(each.its_total for each in sorted((row, other), key=lambda each: each.number))
        self.earns = {
            colour: [abs(ours - theirs) for ours, theirs in zip(row.pays[colour], other.pays[colour], strict=True)]
            for colour in self.added + self.dropped
        }
        """What a colour's changed pegs earn, by how many of it the code has."""

    def __call__(self, notes: Notes) -> Finding | None:
        gained = {colour: self.earns[colour][notes.most[colour]] for colour in self.added}
        lost = {colour: self.earns[colour][notes.least[colour]] for colour in self.dropped}
        spare = sum(gained.values()) - sum(lost.values()) - self.rise
        floors: list[Fact] = []
        caps: list[Fact] = []
        if spare >= 0:
            floors, caps = self._floors(notes, gained, spare), self._caps(notes, lost, spare)
            if not floors and not caps:
                return None
        grounds: list[Fact] = [at_most(each, notes.most[each]) for each in gained if gained[each] < self.added[each]]
        grounds += [at_least(self.rules, each, self.earns[each].index(pay)) for each, pay in lost.items() if pay]

        def argue(say: Phrases) -> str:
            intro, most_new, least_old = self._intro(say), sum(gained.values()), sum(lost.values())
            if spare < 0:
                return f"{intro} {say.given(say.at_best(most_new - least_old, say.key_pegs))}"
            raised, capped = (bool(set(facts) & set(say.facts)) for facts in (floors, caps))
            new = self._earned(
                self.added, "added", least_old + self.rise if raised else 0, None if raised else most_new
            )
            old = self._earned(
                self.dropped, "missing", 0 if capped else least_old, most_new - self.rise if capped else None
            )
            cause_first = [new, old] if capped else [old, new]
            return f"{intro} {say.outcome(' and '.join(filter(None, cause_first)))}"

        return Finding("colours changed", self.counts, grounds, floors + caps, argue)

    def _floors(self, notes: Notes, gained: dict[int, int], spare: int) -> list[Fact]:
        return [
            at_least(self.rules, colour, sum(each < pay - spare for each in self.earns[colour]))
            for colour, pay in gained.items()
            if self.earns[colour][notes.least[colour]] < pay - spare
        ]

    def _caps(self, notes: Notes, lost: dict[int, int], spare: int) -> list[Fact]:
        return [
            at_most(colour, sum(each <= pay + spare for each in self.earns[colour]) - 1)
            for colour, pay in lost.items()
            if self.earns[colour][notes.most[colour]] > pay + spare
        ]

    def _intro(self, say: Phrases) -> str:
        shared, change = self.row.colours & self.other.colours, say.change(self.rise, say.key_pegs, "key pegs")
        same = f"Row {self.row.number} has row {self.other.number}'s colours"
        if not self.added:
            return f"{same}, and {change}."
        if say.brevity > 1:
            return f"{same}, with a few changed, and {change}."
        added, dropped = say.beyond(shared, self.added), say.beyond(shared, self.dropped)
        return f"{same}, with {added} instead of {dropped}, and {change}."

    def _earned(self, pegs: Counter[int], which: str, least: int, most: int | None) -> str:
        """One bound or the other, if it says anything."""
        if most is None and not least:
            return ""
        subject = f"the {which} {names(self.rules, pegs)} {'earns' if len(pegs) == 1 else 'earn'}"
        if most is None:
            return f"{subject} one" if pegs.total() == 1 else f"{subject} at least {spelled(least)}"
        return f"{subject} at most {spelled(most)}" if most else f"{subject} nothing"
