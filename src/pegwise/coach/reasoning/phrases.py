"""Facts and pegs in words. Every technique builds its sentences from these."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pegwise.coach.reasoning.notes import at_least
from pegwise.game import Rules
from pegwise.game.facts import ColourFact, Fact, SlotFact
from pegwise.game.words import KeyNames, listed, plural, spelled

LONGEST_SENTENCE = 22
"""In words."""
_LONGEST_LIST = 5
_ORDINALS: tuple[str, ...] = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
)
_ORDINALS += tuple(f"{nth}th" for nth in range(11, 17))


def names(rules: Rules, colours: Iterable[int], last: str = "and") -> str:
    return listed(map(rules.name, sorted(set(colours))), last)


def slots_named(slots: Sequence[int], last: str = "and") -> str:
    """As in "slots 1 and 2" and "slot 1 or 2"."""
    return f"{plural('slot', len(slots) if last == 'and' else 1)} {listed(slots, last)}"


def number(count: int) -> str:
    """Standing alone: "none", "two"."""
    return spelled(count) if count else "none"


def joined(clauses: Sequence[str]) -> str:
    """For clauses that may hold lists of their own."""
    if len(clauses) < 2:
        return "".join(clauses)
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}"


def told(*sentences: str) -> str:
    """One after another, leaving out any that is empty."""
    return " ".join(filter(None, sentences))


def in_sentences(opening: str, clauses: Sequence[str]) -> str:
    """The clauses after an opening such as "So", going on in further sentences where one would be too long."""
    fitting = len(clauses)
    while fitting > 1 and len(f"{opening} {joined(clauses[:fitting])}".split()) > LONGEST_SENTENCE:
        fitting -= 1
    rest = in_sentences("Also,", clauses[fitting:]) if clauses[fitting:] else ""
    return told(f"{opening} {joined(clauses[:fitting])}.", rest)


@dataclass(frozen=True)
class Phrases:
    """A step says what the rows show, then what is known already, then what that means, and last what follows."""

    rules: Rules
    keys: KeyNames
    grounds: Sequence[Fact] = ()
    facts: Sequence[Fact] = ()
    brevity: int = 0
    """To shorten a step: at 1 the notes stand for its grounds, at 2 its argument is cut, at 3 its facts too."""
    room: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """The slots left to each colour whose limit no step has stated, since it comes from those slots."""
    supposing: bool = False
    """Its grounds may hold only because of what has been supposed."""

    def known(self, grounds: Sequence[Fact] | None = None) -> str:
        """What the step leans on: "You know that the code has no green." With no grounds, nothing."""
        clauses = self._recalled(self.grounds if grounds is None else grounds)
        if not clauses:
            return ""
        return (
            "See the notes."
            if self.brevity
            else in_sentences("By now," if self.supposing else "You know that", clauses)
        )

    @property
    def so(self) -> str:
        """The closing sentence."""
        return "So the notes narrow as shown." if self.brevity > 2 else in_sentences("So", self._clauses(self.facts))

    def step(self, seen: str, *meaning: str, grounds: Sequence[Fact] | None = None) -> str:
        """The four parts in order. A contradiction has no last."""
        argument = meaning if self.brevity < 2 or not self.facts else ()
        return told(seen, self.known(grounds), *argument, self.so if self.facts else "")

    def _recalled(self, grounds: Sequence[Fact]) -> list[str]:
        """A limit that nobody has stated is given by its reason."""
        plain, reasons = [], []
        for fact in dict.fromkeys(grounds):
            if isinstance(fact, SlotFact) or fact.colour not in self.room or fact.most == self.rules.pegs:
                plain.append(fact)
                continue
            reasons.append(self.only_in(self.room[fact.colour], fact.colour))
            if fact.least:
                plain.append(at_least(self.rules, fact.colour, fact.least))
        return [*self._clauses(plain), *reasons]

    def only_in(self, slots: Sequence[int], colour: int) -> str:
        """As in "only slots 1 and 2 can be red"."""
        places = f"only {slots_named(slots)}" if slots else "no slot"
        return f"{places} can be {self.rules.name(colour)}"

    def stated(self, facts: Sequence[Fact]) -> str:
        return joined(self._clauses(facts))

    def _clauses(self, facts: Sequence[Fact]) -> list[str]:
        unique = list(dict.fromkeys(facts))
        amounts = self._amounts([fact for fact in unique if isinstance(fact, ColourFact)])
        together = [joined(amounts)] if amounts and len(joined(amounts).split()) < LONGEST_SENTENCE - 6 else amounts
        places = self._places([fact for fact in unique if isinstance(fact, SlotFact)])
        return [*(f"the code has {amount}" for amount in together), *places]

    def blacks(self, count: int) -> str:
        return f"{spelled(count)} {self.keys.black(count or 1)}"

    def key_pegs(self, count: int) -> str:
        return f"{spelled(count)} {plural('key peg', count)}"

    def pegs(self, colour: int, count: int) -> str:
        """As in "one red" and "two reds". A symbol such as 7 needs a noun."""
        return f"{spelled(count)} {self._noun(colour, count)}"

    def beyond(self, base: Mapping[int, int], extra: Mapping[int, int], *, owned: bool = False) -> str:
        """Pegs on top of others: "one pink, a second red and two more blues". After "row 3's", they are `owned`."""
        parts = []
        for colour, count in sorted(extra.items()):
            noun, under = self._noun(colour, count), base.get(colour, 0)
            if count > 1:
                parts.append(f"{spelled(count)} more {noun}" if under else self.pegs(colour, count))
            elif under:
                article = "" if owned else "an " if _ORDINALS[under] in ("eighth", "11th") else "a "
                parts.append(f"{article}{_ORDINALS[under]} {noun}")
            else:
                parts.append(noun if owned else self.pegs(colour, count))
        return listed(parts) if len(parts) <= _LONGEST_LIST - 1 else f"{spelled(sum(extra.values()))} particular pegs"

    def _noun(self, colour: int, count: int) -> str:
        name = self.rules.name(colour)
        return (
            f"{name} {plural('peg', count)}"
            if (self.rules.symbols or self.rules.words) and colour
            else plural(name, count)
        )

    def _amounts(self, facts: list[ColourFact]) -> list[str]:
        groups: dict[str, list[str]] = defaultdict(list)
        for fact in sorted(facts, key=lambda fact: fact.colour):
            if not fact.most:
                groups["no"].append(self.rules.name(fact.colour))
            elif fact.least == fact.most:
                groups["exactly"].append(self.pegs(fact.colour, fact.most))
            elif fact.least:
                groups["at least"].append(self.pegs(fact.colour, fact.least))
                if fact.most < self.rules.secrets.most_of(fact.colour) and fact in self.rules.known:
                    groups["at most"].append(self.pegs(fact.colour, fact.most))
            else:
                groups["at most"].append(self.pegs(fact.colour, fact.most))
        clauses = [f"no {listed(groups.pop('no'), 'or')}"] if "no" in groups else []
        if not self.rules.repeats and "at most" in groups:
            del groups["at most"]
            clauses.append("no repeats")
        return clauses + [
            f"{bound} {listed(pegs[start : start + _LONGEST_LIST])}"
            for bound, pegs in groups.items()
            for start in range(0, len(pegs), _LONGEST_LIST)
        ]

    def _places(self, facts: list[SlotFact]) -> list[str]:
        """Slots of which the same is said share a clause."""
        groups: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for fact in sorted(facts, key=lambda fact: fact.slot):
            groups[fact.colours].append(fact.slot)
        clauses = []
        for colours, slots in groups.items():
            barred = [colour for colour in self.rules.palette if colour not in colours]
            subject = f"{slots_named(slots)} {'is' if len(slots) == 1 else 'are'}"
            if not colours:
                clauses.append(f"{slots_named(slots)} can be no colour")
            elif len(colours) <= len(barred) or not barred:
                clauses.append(f"{subject} {names(self.rules, colours, 'or')}")
            else:
                clauses.append(f"{subject} not {names(self.rules, barred, 'or')}")
        return clauses
