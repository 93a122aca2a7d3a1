"""What the techniques read, and what they find. Most findings are never shown, so their words are made on demand."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from pegwise.coach.reasoning.notes import Fact, Notes
from pegwise.coach.reasoning.phrases import Phrases
from pegwise.coach.reasoning.steps import Count, Technique
from pegwise.game import Row, Rules


class NumberedRow:
    def __init__(self, rules: Rules, number: int, row: Row) -> None:
        self.rules, self.number = rules, number
        self.black, self.total = row.clue.black, sum(row.clue)
        self.slots = dict(enumerate(row.guess, 1))
        self.colours = Counter(row.guess)
        self.its_blacks, self.its_total = Count(number, "black"), Count(number, "total")
        amounts = range(rules.pegs + 1)
        key_pegs = rules.scoring.key_pegs
        self.pays = {colour: [key_pegs(self.colours[colour], held) for held in amounts] for colour in rules.palette}
        """The key pegs that a colour earns here, by how many of it the code has."""

    def slots_changed_from(self, other: "NumberedRow") -> list[int]:
        return [slot for slot, colour in self.slots.items() if colour != other.slots[slot]]


@dataclass(frozen=True)
class Finding:
    technique: Technique
    counts: tuple[Count, ...]
    grounds: Sequence[Fact]
    facts: Sequence[Fact]
    """Empty in a contradiction."""
    argue: Callable[[Phrases], str]
    suppose: Fact | None = None
    chain: Sequence["Inference"] = ()


Reading = Callable[[Notes], Finding | None]
"""One technique, on certain rows. It finds something that the notes lack, or a contradiction, or nothing."""


@dataclass(frozen=True)
class Inference:
    reading: Reading
    finding: Finding
    before: Notes
    after: Notes

    @classmethod
    def of(cls, reading: Reading, finding: Finding, notes: Notes) -> "Inference":
        return cls(reading, finding, notes, notes.narrowed(finding.facts))

    @property
    def clashes(self) -> bool:
        return not self.finding.facts


def news(notes: Notes, facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if not notes.shows(fact)]
