"""What the players agree before a game, and every check of what is legal."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from secrets import randbelow

from pegwise.game.colours import BLANK, COLOURS
from pegwise.game.errors import RuleError
from pegwise.game.scoring import EXACT, PER_SLOT, Clue, Scoring, scoring_for
from pegwise.game.space import Code, CodeSpace
from pegwise.game.symbols import checked_symbols
from pegwise.game.words import BLACK_KEYS, KeyNames, counted

LIMITS = {"pegs": (2, 8), "colours": (2, 12), "rows": (1, 30)}
MAX_CODES = 2**24


@dataclass(frozen=True)
class Rules:
    """The board and the way of counting. The default is the classic game."""

    pegs: int = 4
    colours: int = 6
    rows: int = 10
    repeats: bool = True
    """Whether the secret may repeat a colour."""
    blanks: bool = False
    distinct_guesses: bool = False
    per_slot: bool = False
    symbols: tuple[str, ...] = ()
    """The player's own names for colours 1, 2, 3 and so on."""
    exact_clues: bool = False
    """Whether a clue is only the number of pegs in place, so that white is always 0."""

    def __post_init__(self) -> None:
        for name, (least, most) in LIMITS.items():
            value = getattr(self, name)
            if not isinstance(value, int) or not least <= value <= most:
                raise RuleError(f"A board has {least} to {most} {name}, not {value!r}.")
        if not self.repeats and len(self.palette) < self.pegs:
            raise RuleError(
                f"Without repeats, {self.pegs} pegs need at least {self.pegs} colours, "
                f"and there are {len(self.palette)}."
            )
        if self.distinct_guesses and self.repeats:
            raise RuleError(
                "Distinct guesses could never match a code that repeats a colour. Turn repeats off as well."
            )
        if self.exact_clues and self.per_slot:
            raise RuleError(
                "Exact clues have no whites, so whites cannot be counted per slot. Choose one or the other."
            )
        if self.size > MAX_CODES:
            raise RuleError(
                f"This board has {self.size:,} codes, and the limit is {MAX_CODES:,}. Use fewer pegs or colours."
            )
        object.__setattr__(self, "symbols", checked_symbols(self.symbols, self.colours, self.blanks))

    @property
    def palette(self) -> range:
        """The colours in play, lowest first."""
        return range(BLANK if self.blanks else 1, self.colours + 1)

    @property
    def secrets(self) -> CodeSpace:
        """The codes that may be hidden."""
        return _space(self.pegs, self.palette, self.repeats)

    @property
    def guesses(self) -> CodeSpace:
        """The codes that may be guessed."""
        return _space(self.pegs, self.palette, not self.distinct_guesses)

    @property
    def scoring(self) -> Scoring:
        return scoring_for(per_slot=self.per_slot, exact_clues=self.exact_clues)

    @property
    def size(self) -> int:
        """How many codes the maker can choose from."""
        return self.secrets.size

    @property
    def guess_count(self) -> int:
        """How many different guesses are legal."""
        return self.guesses.size

    @property
    def is_symmetric(self) -> bool:
        """Whether all colours are alike before the first clue, and all slots. Symmetries and tables depend on it."""
        return self.secrets.interchangeable and self.guesses.interchangeable

    @property
    def slots_are_independent(self) -> bool:
        """Whether neither the clues nor the codes ever tie one slot to another."""
        return self.secrets.repeats and not self.scoring.has_whites

    @property
    def key(self) -> str:
        """The same for rules that are equally hard. Records and seeds depend on it, so it must never change."""
        values = self.pegs, self.colours, self.rows, self.repeats, self.blanks, self.distinct_guesses, self.per_slot
        key = ",".join(str(int(value)) for value in values)
        return f"{key},exact" if self.exact_clues else key

    @classmethod
    def from_key(cls, key: str, symbols: tuple[str, ...] = ()) -> "Rules":
        """Raises `ValueError` if it is not a key."""
        pegs, colours, rows, *switches = map(int, key.removesuffix(",exact").split(","))
        repeats, blanks, distinct, per_slot = map(bool, switches)
        return cls(pegs, colours, rows, repeats, blanks, distinct, per_slot, symbols, key.endswith(",exact"))

    @property
    def title(self) -> str:
        """Names the rules, for a player to read."""
        digits = PRESETS["bulls-and-cows"]
        if self.key == digits.key:
            return "Bulls and Cows"
        if self == replace(digits, repeats=True, distinct_guesses=False):
            return "Bulls and Cows, repeats"
        extras = {
            "no repeats": not self.repeats,
            "distinct guesses": self.distinct_guesses,
            "blanks": self.blanks,
            self.scoring.title: bool(self.scoring.title),
        }
        return ", ".join([self._board_name(), *(extra for extra, chosen in extras.items() if chosen)])

    def _board_name(self) -> str:
        for name, preset in PRESETS.items():
            same_size = (preset.pegs, preset.colours, preset.rows) == (self.pegs, self.colours, self.rows)
            if same_size and preset.repeats and preset.symbols in ((), self.symbols):
                return name.capitalize()
        return f"{self.pegs} pegs, {self.colours} colours, {counted(self.rows, 'row')}"

    def with_repeats(self, repeats: bool) -> "Rules":
        """Switching them on and then off again leads back to a preset whose guesses may not repeat either."""
        switched = replace(self, repeats=repeats, distinct_guesses=False)
        if repeats:
            return switched
        distinct = replace(switched, distinct_guesses=True)
        return distinct if distinct.key in {preset.key for preset in PRESETS.values()} else switched

    def with_scoring(self, scoring: Scoring) -> "Rules":
        return replace(self, per_slot=scoring is PER_SLOT, exact_clues=scoring is EXACT)

    def symbol(self, colour: int) -> str:
        """How a colour is written in a code."""
        return self.symbols[colour - 1] if self.symbols and colour != BLANK else str(colour)

    def name(self, colour: int) -> str:
        """How a colour is spoken of in a sentence."""
        return self.symbol(colour) if self.symbols and colour != BLANK else COLOURS[colour].name

    def score(self, secret: Code, guess: Code) -> Clue:
        return self.scoring.score(secret, guess)

    def clue_words(self, clue: tuple[int, int], keys: KeyNames = BLACK_KEYS) -> str:
        """How a clue is spoken of."""
        return self.scoring.words(clue, keys)

    def check_secret(self, code: Sequence[int]) -> Code:
        """The code, if the maker may hide it."""
        return self._check(code, "code", self.secrets)

    def check_guess(self, code: Sequence[int]) -> Code:
        """The code, if the breaker may play it."""
        return self._check(code, "guess", self.guesses)

    def _check(self, code: Sequence[int], what: str, space: CodeSpace) -> Code:
        if len(code) != self.pegs:
            raise RuleError(f"A {what} has {self.pegs} pegs, and this one has {len(code)}.")
        for slot, (colour, allowed) in enumerate(zip(code, space.slots, strict=True), 1):
            if colour not in self.palette:
                raise RuleError(
                    f"There is no colour {colour!r} on this board: they run from {self.palette[0]} to {self.colours}."
                )
            if colour not in allowed:
                raise RuleError(f"The {what} may not have {self.name(colour)} in slot {slot}.")
            if not space.repeats and list(code).count(colour) > 1:
                raise RuleError(f"The {what} may not repeat a colour, and {self.name(colour)} is in it more than once.")
        return tuple(int(colour) for colour in code)

    def why_impossible(self, clue: Clue, keys: KeyNames = BLACK_KEYS) -> str | None:
        """Why no guess could ever earn this clue, or None if one could."""
        return self.scoring.why_impossible(clue, self.pegs, keys)


@lru_cache(maxsize=256)
def _space(pegs: int, palette: range, repeats: bool) -> CodeSpace:
    return CodeSpace((tuple(palette),) * pegs, repeats)


def choose_secret(rules: Rules, seed: str | None = None) -> Code:
    """Choose at random, or from a seed. A seed's code is the same everywhere, and must never change."""
    if seed is None:
        return rules.secrets.code_number(randbelow(rules.size))
    digest = hashlib.sha256(f"{rules.key}:{seed}".encode(errors="replace")).digest()
    return rules.secrets.code_number(int.from_bytes(digest) % rules.size)


PRESETS = {
    "classic": Rules(),
    "mini": Rules(rows=6),
    "super": Rules(pegs=5, colours=8, rows=12),
    "bulls-and-cows": Rules(colours=10, repeats=False, distinct_guesses=True, symbols=tuple("0123456789")),
    "lock": Rules(pegs=3, colours=10, symbols=tuple("0123456789")),
}
