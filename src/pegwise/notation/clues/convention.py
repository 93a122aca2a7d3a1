"""From what was said to its counts. A sign such as X or + means what the whole text shows it to mean."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from pegwise.game import Clue, NotationError, Rules
from pegwise.game.words import quoted
from pegwise.notation.clues.grammar import Said, legend_in, what_is_said
from pegwise.notation.clues.vocabulary import key_of_mark
from pegwise.notation.codes import fold

ClueOrder = Literal["black,white", "white,black", "total,black", "black,total"]
"""What two bare numbers mean."""
NO_CLUE = "This guess has no clue. If it earned nothing, write 0 0 or none."
_KEYS = ("black", "white", "total", "absent")


def not_a_clue(text: str) -> NotationError:
    if fold(text).strip(" ,;:|=")[:2] in [f"{minus}{digit}" for minus in "-−" for digit in range(10)]:
        return NotationError("A clue cannot have fewer than 0 key pegs.")
    return NotationError(
        f"{quoted(text)} is not a clue. Count the pegs in place and then the misplaced: 1 2, 1b2w or BWW."
    )


def read_clue(text: str, rules: Rules, order: ClueOrder | None = None) -> Clue:
    """A clue on its own. Whether the rules could ever give it is for the caller to check."""
    if not (said := what_is_said(fold(text))):
        raise not_a_clue(text.strip())
    return Convention([said], rules, order).clue(said)


class Convention:
    def __init__(self, clues: Sequence[Said], rules: Rules, order: ClueOrder | None) -> None:
        self.rules, self.order = rules, order
        self.names = {name for said in clues for name, _ in said.parts}
        self.signs = _meanings_of_signs(self.names)
        named = [self._numbers(said) for said in clues if said.form == "counted"]
        self.has_whites = any(said.form == "pair" for said in clues) or bool(
            self.names - {"right", "black", "absent", ""}
        )
        self.beside_black = [(each["right"], each["black"]) for each in named if each.keys() == {"right", "black"}]

    def clue(self, said: Said) -> Clue:
        if said.form == "won":
            return Clue(self.rules.pegs, 0)
        if said.form in ("pair", "lone"):
            return _settled(self._bare(said), said, self.rules.pegs)
        numbers = self._numbers(said)
        keys = [self._right(said) if name == "right" else self._key(name, said) for name in numbers]
        counts = dict(zip(keys, numbers.values(), strict=True))
        if said.form == "drawn":
            counts.pop("absent", 0)
            holes = [self._key(name, said) == "absent" for name, _ in said.parts]
            if len(holes) == self.rules.pegs and holes not in (sorted(holes), sorted(holes, reverse=True)):
                raise NotationError(f"{quoted(said.text)} marks each slot, as Wordle does. We read only counts.")
        if len(counts) < (len(said.parts) if said.form == "counted" else len(keys) - keys.count("absent")):
            raise NotationError(f"{quoted(said.text)} counts the same thing twice.")
        return _settled(counts, said, self.rules.pegs)

    def check_legend(self, text: str) -> None:
        """A text that gives its signs other meanings than ours must not be read by ours."""
        for name, meaning in legend_in(text):
            if name in self.names and self._key(name, Said("drawn", (), name)) != meaning:
                raise NotationError(
                    f"Here {quoted(name.upper())} does not mean what it usually does. "
                    "Write each clue as two numbers: in place, and then misplaced."
                )

    def _numbers(self, said: Said) -> Counter[str]:
        numbers: Counter[str] = Counter()
        for name, count in said.parts:
            numbers[name] += self.rules.pegs if count == "all" else int(count)
        return numbers

    def _bare(self, said: Said) -> dict[str, int]:
        if said.form == "pair":
            order = (self.order or "black,white").split(",")
            return {key: int(count) for key, (_, count) in zip(order, said.parts, strict=True)}
        if self._numbers(said)[""] and not self.rules.exact_clues:
            raise _one_count(f"{quoted(said.text)} is not a clue, which has two numbers.")
        return {"black": self._numbers(said)[""]}

    def _key(self, name: str, said: Said) -> str:
        if name == "b":
            return self._letter_b(said)
        key = name if name in _KEYS else key_of_mark(name) or self.signs.get(name, "absent")
        if key == "absent" and name != key and said.form == "counted":
            raise not_a_clue(said.text)
        if self.names == {"-"} and 1 < len(said.parts) < self.rules.pegs:
            raise NotationError(f"{quoted(said.text)} could be misplaced pegs, or none. Write two numbers for it.")
        return key

    def _letter_b(self, said: Said) -> str:
        """Black beside a W, and white beside an A or an S: in its own row, or else in the others."""
        own = {key_of_mark(name) if len(name) == 1 else name for name, _ in said.parts}
        if own & {"black", "white"} and said.form == "counted":
            return "black" if "white" in own else "white"
        if bool(self.names & set("ash")) != bool(self.names & set("wc")):
            return "white" if self.names & set("ash") else "black"
        if said.form == "counted" and (count := self._numbers(said)["b"]) and not self.rules.exact_clues:
            raise NotationError(
                f"{count}B could be {count} in place, or {count} misplaced as in 1A2B. "
                f"Write {count}B0W for in place, or 0A{count}B for misplaced."
            )
        return "black"

    def _right(self, said: Said) -> str:
        """The word "correct" counts the pegs in place beside "misplaced", and all of them beside "in place"."""
        numbers = self._numbers(said)
        others = {self._key(name, said) for name in numbers if name != "right"} - {"absent"}
        if others == {"white"}:
            if said.sentence and 0 < numbers.total() - numbers["right"] <= numbers["right"]:
                raise NotationError(f"{quoted(said.text)} does not say how many are in place.")
            return "black"
        if others:
            return "total" if said.sentence or others != {"black"} else self._right_beside_black(said)
        plain = not said.sentence and not self.beside_black and (self.has_whites or numbers["right"] == self.rules.pegs)
        if plain or self.rules.exact_clues or not numbers["right"]:
            return "black"
        raise _one_count(f"{quoted(said.text)} does not say whether they are in place.")

    def _right_beside_black(self, said: Said) -> str:
        """Some games count the pegs in place among the right colours, and some do not."""
        if self.order:
            return "total" if "total" in self.order else "white"
        could_be_total = all(right >= black for right, black in self.beside_black)
        could_be_white = all(right + black <= self.rules.pegs for right, black in self.beside_black)
        if could_be_total and could_be_white and any(black for _, black in self.beside_black):
            raise NotationError(
                f"In {quoted(said.text)}, the right colours may include those in place, or leave them out.",
                "If they include them, use --clue-order total,black. If not, use --clue-order white,black.",
                ("total,black", "white,black"),
            )
        return "total" if could_be_total else "white"


def _meanings_of_signs(names: set[str]) -> dict[str, str]:
    """The first two kinds that are there stand for key pegs, and the rest for empty holes."""
    if names & {"*", "+"}:
        return dict(zip([sign for sign in "*+o-" if sign in names], ("black", "white"), strict=False))
    if names & {"b", "w"}:
        return {}
    taken = {key_of_mark(name) for name in names if len(name) == 1}
    return {sign: key for sign, key in (("x", "black"), ("o", "white")) if key not in taken}


def _one_count(reason: str) -> NotationError:
    return NotationError(
        f"{reason} Does this game count only the pegs in place?", "If so, use --clues exact.", ("exact",)
    )


def _settled(counts: dict[str, int], said: Said, pegs: int) -> Clue:
    """Any counts beyond the two that are needed must agree with them."""
    black, white, total, absent = map(counts.get, _KEYS)
    if black is None and white is None and (total or absent not in (None, pegs)):
        raise NotationError(f"{quoted(said.text)} does not say how many are in place.")
    if total is not None:
        black = total - (white or 0) if black is None else black
        white = total - black if white is None else white
    clue = Clue(black or 0, white or 0)
    if min(clue) < 0 or total not in (None, sum(clue)) or absent not in (None, pegs - sum(clue)):
        raise NotationError(f"The counts in {quoted(said.text)} do not add up.")
    return clue
