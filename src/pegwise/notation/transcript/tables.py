"""Rows under a header, which says where their parts are: CSV, TSV and Markdown tables."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pegwise.game import Code, NotationError, PegwiseError, Rules
from pegwise.game.words import quoted
from pegwise.notation.clues.convention import NO_CLUE, not_a_clue
from pegwise.notation.clues.grammar import Said, holds, meaning_of, what_is_said
from pegwise.notation.clues.vocabulary import UNSAID, tokens_of
from pegwise.notation.codes import read_code
from pegwise.notation.files import cells_of
from pegwise.notation.transcript.rows import Reading
from pegwise.notation.transcript.spans import spans_in

_WORDS, _LETTERS = {"black", "white", "total", "right"}, set("abchsw●○⚫⚪")
_SLOT = re.compile(r"(pegs?|slot|pos|position|colou?r|digit|[psc]) ?[1-8]")
_ASIDE = re.compile(r"\W*(|.|no|row|turn|round|step|notes?|comments?|left|remaining|date|time)\W*")


class Header(NamedTuple):
    delimiter: str
    roles: tuple[str, ...]
    """For each column: guess, slot, clue, what it counts, or nothing."""
    counts: tuple[str, ...]
    """What a row's numbers count, in order, if it says."""

    def read(self, line: str, rules: Rules) -> Reading | None:
        """None if the line does not keep to the columns."""
        cells = [cell.partition(" #")[0].strip() for cell in cells_of(line.removeprefix("- "), self.delimiter)]
        by_role = list(zip(self.roles, cells, strict=False))
        numbers = [(role, cell.lstrip("'")) for role, cell in by_role if role in self.counts]
        fitting = not any(cells[len(self.roles) :]) and not any(self.roles[len(cells) :])
        numeric = numbers and all(cell.isdecimal() for _, cell in numbers)
        if not (fitting and {"guess", "slot"} & set(self.roles)) or (self.delimiter == " " and not numeric):
            return None
        guess = _guess(by_role, rules)
        if "clue" in self.roles:
            return Reading(guess, _clue(cells[self.roles.index("clue") :]))
        for role, cell in numbers:
            if not re.fullmatch("[0-9]{1,2}", cell):
                raise NotationError(f"The {role} column holds {quoted(cell) if cell else 'nothing'}. Write a number.")
        return Reading(guess, Said("counted", tuple(numbers), ", ".join(f"{cell} {role}" for role, cell in numbers)))

    def applied_to(self, said: Said) -> Said:
        if said.form == "lone" and said.text[:1].isdecimal() and len(self.counts) > 1:
            raise NotationError("This row has one number, and the header names two.")
        if said.form != "pair" or len(self.counts) < 2:
            return said
        numbers = (count for _, count in said.parts)
        return said._replace(form="counted", parts=tuple(zip(self.counts, numbers, strict=False)))


def header_in(line: str, rules: Rules) -> Header | None:
    """Columns that are aligned with spaces may have spaces in their names too."""
    ways = [(each, cells_of(line, each)) for each in "\t|;," if each in line]
    if not any(spans_in(line, rules)):
        ways.append((" ", re.split(" {2,}", line.strip())))
        ways.append((" ", [] if holds("(right | wrong) place", line) else line.split()))
    return next(filter(None, (_header(names, delimiter, rules) for delimiter, names in ways if len(names) > 1)), None)


def names_columns(line: str) -> bool:
    """For a line that is no header that we understand: whether it could change what two numbers mean."""
    cells = max((cells_of(line, delimiter) for delimiter in "\t|;,"), key=len)
    if not cells[1:] and holds("^ label (word | key) (word | key) $", line):
        return _role(line.split()[0]) == "guess"
    if sum(map(bool, cells)) > 2 and any(map(_role, cells)):
        return True
    said = [token.value or token.kind for token in tokens_of(line) if token.kind in ("key", "right", "wrong")]
    return len(said) > 1 and said[0] in ("white", "total", "wrong")


def _header(names: Sequence[str], delimiter: str, rules: Rules) -> Header | None:
    roles = [_role(name) for name in names]
    counting = _WORDS if _WORDS & set(roles) else _LETTERS
    roles = [role if role in {"guess", "slot", "clue", *counting} else "" for role in roles]
    others = [name for name, role in zip(names, roles, strict=True) if not role]
    if [name for name in others if name[:1].isdecimal()] not in ([], [str(slot + 1) for slot in range(rules.pegs)]):
        return None
    has_guess, counts = bool({"guess", "slot"} & set(roles)), tuple(role for role in roles if role in counting)
    # Extra columns are welcome in a table. Between spaces, they are likelier the words of a title.
    if not all(map(_ASIDE.fullmatch, others)) and (delimiter == " " or not has_guess):
        return None
    if len(set(counts)) == len(counts) > 1 or (has_guess and counts and rules.exact_clues):
        return Header(delimiter, tuple("" if role == "clue" else role for role in roles), counts)
    if has_guess and "clue" in roles:
        return Header(delimiter, tuple(roles), _order_in(names[roles.index("clue")]))
    if has_guess and counts and delimiter != " ":
        reason = 'A header needs a column each for "black" and "white", or one for "clue".'
        raise NotationError(reason, "If this game counts only the pegs in place, use --clues exact.", ("exact",))
    return None


def _role(name: str) -> str:
    """A column's whole name must be understood, so that "best guess" and "red team" are not taken for ours."""
    every = tokens_of(name := re.sub(r"^no\.? of |^n[_ ]|[_#*%]+", " ", name).strip())
    tokens = [token for token in every if token.kind not in (*UNSAID, "open", "dash", "stop", "colon")]
    said = " ".join(token.value or token.text for token in tokens)
    if _SLOT.fullmatch(name):
        return "slot"
    if said in ("clue", "answer") or _order_in(name) or (not said and "key" in name):
        return "clue"
    if said in ("guess", "guess 0") or (not said and any(token.kind == "thing" for token in every)):
        return "guess"
    return meaning_of(tokens) or ""


def _order_in(name: str) -> tuple[str, ...]:
    """As in "Clue (white/black)"."""
    tokens = [token for token in tokens_of(name) if token.kind not in (*UNSAID, "open", "slash", "comma", "sign")]
    counts = tuple(meaning_of([token]) or "" for token in tokens if token.value != "clue")
    return counts if len(counts) == len(set(counts) & (_WORDS - {"right"} | _LETTERS)) == 2 else ()


def _guess(by_role: list[tuple[str, str]], rules: Rules) -> Code:
    """A column called "guess" may hold row numbers, so the guess is in whichever column holds a code."""
    texts = [cell for role, cell in by_role if role == "guess"]
    if slots := [cell for role, cell in by_role if role == "slot"]:
        texts.append(" ".join(slots))
    codes, faults = set(), []
    for text in sorted(texts, key=len):
        try:
            codes.add(read_code(text, rules))
        except PegwiseError as fault:
            faults.append(fault)
    if len(codes) > 1:
        raise NotationError('Two columns could hold the guess. Call the other one "secret" or "notes".')
    if not codes:
        raise faults[-1]
    return codes.pop()


def _clue(cells: list[str]) -> Said:
    """Half of a clue can spill into the next column."""
    said, both = what_is_said(f" {cells[0]}"), what_is_said(" ".join(cells[:2]))
    if said and both and said.form != "drawn" and len(said.parts) == 1 < len(both.parts):
        return both
    if not said:
        raise not_a_clue(cells[0]) if cells[0] else NotationError(NO_CLUE)
    return said
