"""What can be known of a code, short of the code itself."""

from dataclasses import dataclass

from pegwise.game.space import Code


@dataclass(frozen=True)
class SlotFact:
    """The slot, counted from 1, holds one of these colours."""

    slot: int
    colours: tuple[int, ...]

    def holds_for(self, code: Code) -> bool:
        return code[self.slot - 1] in self.colours


@dataclass(frozen=True)
class ColourFact:
    """The code has from `least` to `most` pegs of this colour."""

    colour: int
    least: int
    most: int

    def holds_for(self, code: Code) -> bool:
        return self.least <= code.count(self.colour) <= self.most


Fact = SlotFact | ColourFact

FACTS_ARE_FOR_THE_ASSISTANT = "Known facts are for a game played elsewhere. Use them in the assistant."
