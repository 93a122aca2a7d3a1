"""Small pieces of English that messages share, and what sentences call the key pegs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pegwise.game.characters import characters, is_printable


def counted(number: int, noun: str, many: str = "") -> str:
    """As in "1 code" and "1,296 codes"."""
    return f"{number:,} {noun if number == 1 else many or noun + 's'}"


def plural(noun: str, number: int) -> str:
    return noun if number == 1 else f"{noun}s"


def guesses(number: int) -> str:
    return counted(number, "guess", "guesses")


def listed(items: Iterable[object], last: str = "and") -> str:
    """As in "1, 2 and 3"."""
    words = [str(item) for item in items]
    return f" {last} ".join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else "".join(words)


def printable(text: str) -> str:
    """The text with a question mark for each character that could redraw a terminal."""
    return text if text.isprintable() else "".join(each if is_printable(each) else "?" for each in characters(text))


def quoted(text: str) -> str:
    """Someone's own text, short and harmless enough to repeat in a message."""
    letters = characters(text[:500])
    shown = printable("".join(letters[:40]))
    return f'"{shown}{"..." if len(letters) > 40 else ""}"'


def spelled(number: int) -> str:
    """For a number of pegs, which would otherwise be taken for a colour."""
    words = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
    return words[number] if number < len(words) else str(number)


def rows_named(rows: Sequence[int]) -> str:
    """As in "row 2" and "rows 1 and 3"."""
    return f"{plural('row', len(rows))} {listed(rows)}"


def rows_spanned(rows: Sequence[int]) -> str:
    """The same, but "rows 1 to 4" for a run."""
    unbroken = len(rows) > 2 and rows[-1] - rows[0] + 1 == len(rows)
    return f"rows {rows[0]} to {rows[-1]}" if unbroken else rows_named(rows)


def capitalised(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


@dataclass(frozen=True)
class KeyNames:
    colour: str
    """Of the key peg for a peg in place."""
    in_full: bool
    """Say "key peg" too, because the colour alone could mean a peg of the code."""

    def beside(self, symbols: Iterable[str]) -> "KeyNames":
        """For a board whose colours have these names."""
        clash = {self.colour, "white"} & {symbol.casefold() for symbol in symbols}
        return replace(self, in_full=True) if clash else self

    def black(self, count: int = 1) -> str:
        """The noun for so many: "black" and "blacks", or "red key peg" and "red key pegs"."""
        return self._noun(self.colour, count)

    def white(self, count: int = 1) -> str:
        return self._noun("white", count)

    def clue(self, clue: tuple[int, int]) -> str:
        black, white = clue
        return f"{self.in_place(black)}, {white} white"

    def in_place(self, black: int) -> str:
        """A clue's first half: "2 black", or "2 red key pegs"."""
        return f"{black} {self.black(black) if self.in_full else self.colour}"

    def _noun(self, colour: str, count: int) -> str:
        return plural(f"{colour} key peg" if self.in_full else colour, count)


BLACK_KEYS = KeyNames("black", in_full=False)
RED_KEYS = KeyNames("red", in_full=True)
KEY_NAMES = {keys.colour: keys for keys in (BLACK_KEYS, RED_KEYS)}
