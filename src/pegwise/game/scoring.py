"""Clues, and the ways of scoring a guess. Every faster scorer is tested against these."""

import operator
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pegwise.game.errors import RuleError
from pegwise.game.space import Code
from pegwise.game.words import BLACK_KEYS, KeyNames, counted

ScoringName = Literal["usual", "per-slot", "exact", "shared"]


class Clue(NamedTuple):
    """The key pegs that a guess earns."""

    black: int
    white: int

    def __str__(self) -> str:
        return BLACK_KEYS.clue(self)


def checked_clue(clue: tuple[int, int]) -> Clue:
    """Accept anything that someone might write down, whether or not a guess could earn it."""
    if len(clue) != 2:
        raise RuleError(f"A clue has two numbers, and this one has {len(clue)}.")
    if not all(count in range(100) for count in clue):
        raise RuleError("Each number of a clue is from 0 to 99.")
    black, white = clue
    return Clue(int(black), int(white))


class Scoring:
    """The usual way: a black for each peg in place, and a white for each other peg that has a match in the code."""

    name: ScoringName = "usual"
    """As in `--clues`."""
    title = ""
    """What the title of the rules says of it."""
    has_blacks = True
    """A clue counts the pegs in place."""
    has_whites = True
    """A clue counts colours, wherever they stand."""
    matches_once = True
    """Each peg of the code matches one peg of the guess at most."""

    @property
    def is_one_number(self) -> bool:
        return not (self.has_blacks and self.has_whites)

    def score(self, secret: Code, guess: Code) -> Clue:
        black = sum(map(operator.eq, secret, guess))
        total = sum([self.key_pegs(guess.count(colour), secret.count(colour)) for colour in set(guess)])
        return Clue(black, total - black)

    def key_pegs(self, played: int, held: int) -> int:
        """How many key pegs a colour gets, when the guess has `played` of it and the code has `held`."""
        return min(played, held)

    def clues(self, pegs: int) -> list[Clue]:
        """List the clues that can occur on a board of so many pegs."""
        written = (Clue(black, white) for black in range(pegs + 1) for white in range(pegs + 1 - black))
        return [clue for clue in written if not self.why_impossible(clue, pegs, BLACK_KEYS)]

    def words(self, clue: tuple[int, int], keys: KeyNames) -> str:
        return keys.clue(clue)

    def why_impossible(self, clue: Clue, pegs: int, keys: KeyNames) -> str | None:
        """Say why no guess could ever earn this clue, or return None if one could."""
        if min(clue) < 0:
            return "A clue cannot have fewer than 0 key pegs."
        if clue.white and not self.has_whites:
            return f"{keys.clue(clue)} cannot occur: these rules count only the pegs in place."
        if clue.black and clue != (pegs, 0) and not self.has_blacks:
            return f"{keys.clue(clue)} cannot occur: these rules count only what is in common, wherever it stands."
        if sum(clue) > pegs:
            return f"{self.words(clue, keys)} cannot occur: that is {sum(clue)} key pegs for {pegs} slots."
        if clue == (pegs - 1, 1) and self.matches_once:
            return (
                f"{keys.clue(clue)} cannot occur: with {counted(clue.black, 'peg')} in place, "
                "the last has no other slot to belong in."
            )
        return None


class PerSlotScoring(Scoring):
    """A white for every other slot whose colour is anywhere in the code."""

    name = "per-slot"
    title = "per-slot clues"
    matches_once = False

    def key_pegs(self, played: int, held: int) -> int:
        return played if held else 0


class ExactScoring(Scoring):
    """Only the pegs in place are counted."""

    name = "exact"
    title = "exact clues"
    has_whites = False

    def score(self, secret: Code, guess: Code) -> Clue:
        return Clue(sum(map(operator.eq, secret, guess)), 0)

    def words(self, clue: tuple[int, int], keys: KeyNames) -> str:
        """Leave the whites out, unless someone has written some down."""
        black, white = clue
        return keys.clue(clue) if white else keys.in_place(black)


class SharedScoring(Scoring):
    """Only the colours in common are counted, as whites. The code itself gets all blacks, since it wins."""

    name = "shared"
    title = "shared clues"
    has_blacks = False

    def score(self, secret: Code, guess: Code) -> Clue:
        return Clue(len(guess), 0) if secret == guess else Clue(0, sum(super().score(secret, guess)))

    def words(self, clue: tuple[int, int], keys: KeyNames) -> str:
        black, white = clue
        return keys.clue(clue) if black else f"{white} in common"


USUAL, PER_SLOT, EXACT, SHARED = Scoring(), PerSlotScoring(), ExactScoring(), SharedScoring()
SCORINGS = {scoring.name: scoring for scoring in (USUAL, PER_SLOT, EXACT, SHARED)}


def scoring_for(*, per_slot: bool, exact_clues: bool, shared_clues: bool = False) -> Scoring:
    """Find the way of scoring that the library's flags name."""
    return EXACT if exact_clues else PER_SLOT if per_slot else SHARED if shared_clues else USUAL


def score(secret: Sequence[int], guess: Sequence[int], *, per_slot: bool = False, exact_clues: bool = False) -> Clue:
    """The clue for a guess.

    With `per_slot`, every unmatched slot whose colour is anywhere in the secret earns a white.
    With `exact_clues`, only pegs in place are counted, and nothing earns a white.
    """
    if len(secret) != len(guess):
        raise RuleError(f"The secret has {len(secret)} pegs and the guess has {len(guess)}.")
    return scoring_for(per_slot=per_slot, exact_clues=exact_clues).score(tuple(secret), tuple(guess))


def slips_between(written: Clue, true: Clue) -> int:
    """One slip adds a key peg, drops one, changes one's colour, or writes the two numbers the wrong way round."""
    blacks, whites = written.black - true.black, written.white - true.white
    return 1 if written != true and written == true[::-1] else max(abs(blacks), abs(whites), abs(blacks + whites))
