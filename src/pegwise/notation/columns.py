"""Rows under a header, which says where their parts are: CSV, TSV and Markdown tables."""

import re
from dataclasses import dataclass

from pegwise.game import Clue, Code, NotationError, PegwiseError, Rules
from pegwise.game.words import quoted
from pegwise.notation.clues import LetterB, is_bare_pair, read_clue
from pegwise.notation.codes import read_code
from pegwise.notation.files import cells_of
from pegwise.notation.rows import Reading

# The first role that matches a column's name is its role.
_ROLES = {
    role: re.compile(pattern)
    for role, pattern in {
        "slot": r"^(pegs?|slot|pos|position|colou?r|[psc]) ?[1-8]$",
        "white": r"\b(whites?|cows?|misplaced|wrong (place|position|slot|spot))\b|^w$",
        "black": r"\b(blacks?|reds?|bulls?|exact|(right|correct) (place|position|slot|spot))\b|^a$",
        "b": r"^b$",
        "clue": r"\b(clues?|feedback|results?|response|score|marks?|keys?|hint|answer)\b",
        "guess": r"\b(guess|guesses|code|pegs|colou?rs|attempt|try|combination|number|digits|move)\b",
    }.items()
}
_BOTH = re.compile(r"\b(black|b|bulls?|red)\b.*\b(white|w|cows?)\b|\b(white|w|cows?)\b.*\b(black|b|bulls?|red)\b")


@dataclass(frozen=True)
class Header:
    delimiter: str
    roles: tuple[str, ...]
    white_first: bool

    def columns(self, role: str) -> list[int]:
        return [index for index, own in enumerate(self.roles) if own == role]

    def holds_something(self, line: str) -> bool:
        """Whether the line has the table's columns, and anything in those that matter."""
        cells = cells_of(line, self.delimiter)
        filled = sum(bool(role and cell.strip("-: ")) for role, cell in zip(self.roles, cells, strict=False))
        return self.delimiter != " " and len(cells) >= len(self.roles) and filled >= 2

    def read(self, line: str, rules: Rules, letter_b: LetterB) -> Reading | None:
        """None if the line does not keep to the columns."""
        cells = cells_of(line, self.delimiter)
        needed = max(index for index, role in enumerate(self.roles) if role)
        if any(cells[len(self.roles) :]) or len(cells) <= needed:
            return None
        return Reading(self._guess(cells, rules), self._clue(cells, letter_b))

    def _guess(self, cells: list[str], rules: Rules) -> Code:
        """A column called "guess" may hold row numbers, so the guess is in whichever column holds a code."""
        texts = [cells[index] for index in self.columns("guess")]
        if slots := self.columns("slot"):
            texts.append(" ".join(cells[index] for index in slots))
        codes, faults = set(), []
        for text in sorted(texts, key=len):
            try:
                codes.add(rules.check_guess(read_code(text, rules)))
            except PegwiseError as fault:
                faults.append(fault)
        if len(codes) > 1:
            raise NotationError('Two columns hold a code. Call one "guess", and give the other a different name.')
        if not codes:
            raise faults[-1]
        return codes.pop()

    def _clue(self, cells: list[str], letter_b: LetterB) -> Clue:
        if "black" in self.roles and "white" in self.roles:
            return Clue(*(_count(cells[self.roles.index(key)], key) for key in ("black", "white")))
        at = self.roles.index("clue")
        text = cells[at]
        # A clue with a comma and no quotes spills into the next column.
        if self.delimiter == "," and re.fullmatch(
            r"\(?\d ?\w*,\d ?(w|b|whites?|blacks?|cows?)?\)?", both := ",".join(cells[at : at + 2])
        ):
            text = both if not is_bare_pair(both) or text.lstrip("(").isdecimal() else text
        if not text:
            raise NotationError("This guess has no clue. If it earned nothing, write 0 0 or none.")
        black, white = read_clue(text, letter_b)
        return Clue(white, black) if self.white_first and is_bare_pair(text) else Clue(black, white)


def _count(cell: str, key: str) -> int:
    if not re.fullmatch(r"'?[0-9]{1,2}", cell):
        raise NotationError(f"The {key} column holds {quoted(cell) if cell else 'nothing'}. Write a number, or 0.")
    return int(cell.lstrip("'"))


def header_in(line: str) -> Header | None:
    for delimiter in "\t|;, ":
        names = (
            [re.sub(r"[\W_]+", " ", cell).strip() for cell in cells_of(line, delimiter)] if delimiter in line else []
        )
        roles = [_role(name) for name in names]
        roles = [("white" if "black" in roles else "black") if role == "b" else role for role in roles]
        has_clue = {"black", "white"} <= set(roles) or "clue" in roles
        # Spaces also part the words of a title, and a row has numbers.
        plausible = not any(name[:1].isdecimal() for name in names) and (
            delimiter != " " or 2 * roles.count("") <= len(roles)
        )
        if plausible and not has_clue and "guess" in roles and delimiter != " " and {"black", "white"} & set(roles):
            raise NotationError('A header needs a column each for "black" and "white", or one for "clue".')
        if has_clue and plausible and {"guess", "slot"} & set(roles):
            order = re.findall(r"\b(?:(whites?|cows?|w)|blacks?|bulls?|reds?|b|a)\b", " ".join(names))
            if {"black", "white"} <= set(roles):
                roles = [role if role != "clue" else "" for role in roles]
                return Header(delimiter, tuple(roles), roles.index("white") < roles.index("black"))
            return Header(delimiter, tuple(roles), bool(order and order[0]))
    return None


def _role(name: str) -> str:
    return "clue" if _BOTH.search(name) else next((role for role, words in _ROLES.items() if words.search(name)), "")
