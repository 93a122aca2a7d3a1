"""Facts and pegs in words. Every technique builds its sentences from these."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pegwise.coach.reasoning.notes import ColourFact, Fact, SlotFact, at_least
from pegwise.game import Rules
from pegwise.game.words import KeyNames, capitalised, listed, plural, spelled

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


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


@dataclass(frozen=True)
class Phrases:
    rules: Rules
    keys: KeyNames
    grounds: Sequence[Fact] = ()
    facts: Sequence[Fact] = ()
    brevity: int = 0
    """To shorten a sentence: at 1 the notes stand for its grounds, at 2 its argument is cut, at 3 its facts too."""
    room: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """The slots left to each colour whose limit no step has stated, since it comes from those slots."""

    def given(self, consequence: str, grounds: Sequence[Fact] | None = None) -> str:
        """A sentence: "The code has no green, so" the consequence. With no grounds, just the consequence."""
        grounds = self.grounds if grounds is None else grounds
        if not grounds:
            return f"{capitalised(consequence)}."
        if self.brevity:
            return f"By the notes, {consequence}."
        return f"{capitalised(self.recalled(grounds))}, so {consequence}."

    @property
    def so(self) -> str:
        """The closing sentence."""
        return "So the notes narrow as shown." if self.brevity > 2 else f"So {self.stated(self.facts)}."

    def recalled(self, grounds: Sequence[Fact]) -> str:
        """A limit that nobody has stated is given by its reason."""
        plain, reasons = [], []
        for fact in dict.fromkeys(grounds):
            if isinstance(fact, SlotFact) or fact.colour not in self.room or fact.most == self.rules.pegs:
                plain.append(fact)
                continue
            reasons.append(self.only_in(self.room[fact.colour], fact.colour))
            if fact.least:
                plain.append(at_least(self.rules, fact.colour, fact.least))
        return joined([self.stated(plain), *reasons] if plain else reasons)

    def only_in(self, slots: Sequence[int], colour: int) -> str:
        """As in "only slots 1 and 2 can be red"."""
        places = f"only {slots_named(slots)}" if slots else "no slot"
        return f"{places} can be {self.rules.name(colour)}"

    def stated(self, facts: Sequence[Fact]) -> str:
        unique = list(dict.fromkeys(facts))
        amounts = self._amounts([fact for fact in unique if isinstance(fact, ColourFact)])
        places = self._places([fact for fact in unique if isinstance(fact, SlotFact)])
        return joined([f"the code has {joined(amounts)}", *places] if amounts else places)

    def outcome(self, consequence: str) -> str:
        """The usual pair: what the grounds lead to, and then the facts."""
        if self.brevity < 2:
            return f"{self.given(consequence)} {self.so}"
        return f"See the notes too. {self.so}" if self.grounds else self.so

    def blacks(self, count: int) -> str:
        return f"{spelled(count)} {self.keys.black(count or 1)}"

    def key_pegs(self, count: int) -> str:
        return f"{spelled(count)} {plural('key peg', count or 1)}"

    def change(self, rise: int, amount: Callable[[int], str], noun: str) -> str:
        """From one row to another: "gains one black", "has as many blacks"."""
        if not rise:
            return f"has as many {noun}"
        return f"{'gains' if rise > 0 else 'loses'} {amount(abs(rise))}"

    def at_best(self, rise: int, amount: Callable[[int], str], *, from_the_other_row: bool = False) -> str:
        """The most that a row could gain on another, which is the most that the other could lose."""
        gain, lose = ("lose", "gain") if from_the_other_row else ("gain", "lose")
        if not rise:
            return f"it could {gain} nothing"
        return f"it could {gain} at most {amount(rise)}" if rise > 0 else f"it should {lose} at least {amount(-rise)}"

    def pegs(self, colour: int, count: int) -> str:
        """As in "one red" and "two reds". A symbol such as 7 needs a noun."""
        return f"{spelled(count)} {self._noun(colour, count)}"

    def beyond(self, base: Mapping[int, int], extra: Mapping[int, int]) -> str:
        """Pegs on top of others: "one pink, a second red and two more blues"."""
        parts = []
        for colour, count in sorted(extra.items()):
            if not base.get(colour):
                parts.append(self.pegs(colour, count))
            elif count == 1:
                article = "an" if _ORDINALS[base[colour]] == "eighth" else "a"
                parts.append(f"{article} {_ORDINALS[base[colour]]} {self._noun(colour, 1)}")
            else:
                parts.append(f"{spelled(count)} more {self._noun(colour, count)}")
        return listed(parts)

    def _noun(self, colour: int, count: int) -> str:
        name = self.rules.name(colour)
        return f"{name} {plural('peg', count)}" if self.rules.symbols and colour else plural(name, count)

    def _amounts(self, facts: list[ColourFact]) -> list[str]:
        groups: dict[str, list[str]] = defaultdict(list)
        for fact in sorted(facts, key=lambda fact: fact.colour):
            if not fact.most:
                groups["no"].append(self.rules.name(fact.colour))
            elif fact.least == fact.most:
                groups["exactly"].append(self.pegs(fact.colour, fact.most))
            elif fact.least:
                groups["at least"].append(self.pegs(fact.colour, fact.least))
            else:
                groups["at most"].append(self.pegs(fact.colour, fact.most))
        clauses = [f"no {listed(groups.pop('no'), 'or')}"] if "no" in groups else []
        if not self.rules.repeats and "at most" in groups:
            del groups["at most"]
            clauses.append("no repeats")
        return clauses + [f"{bound} {listed(pegs)}" for bound, pegs in groups.items()]

    def _places(self, facts: list[SlotFact]) -> list[str]:
        """Slots of which the same is said share a clause."""
        groups: dict[tuple[int, ...], list[int]] = defaultdict(list)
        for fact in sorted(facts, key=lambda fact: fact.slot):
            groups[fact.colours].append(fact.slot)
        clauses = []
        for colours, slots in groups.items():
            barred = [colour for colour in self.rules.palette if colour not in colours]
            subject = f"{slots_named(slots)} {'is' if len(slots) == 1 else 'are'}"
            if len(colours) <= len(barred):
                clauses.append(f"{subject} {names(self.rules, colours, 'or')}")
            else:
                clauses.append(f"{subject} not {names(self.rules, barred, 'or')}")
        return clauses
