"""The codes that still fit a board. Everything outside the solver asks here, and never sees how they are held."""

import math
import random
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import islice
from threading import Lock
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from pegwise.game import Board, Clue, Code, Row, Rules
from pegwise.game.errors import NotSettledError
from pegwise.game.facts import Fact
from pegwise.game.scoring import slips_between
from pegwise.game.words import counted
from pegwise.solver.conditions import Tally, of_row, other_than
from pegwise.solver.evidence import Evidence
from pegwise.solver.growth import Growth
from pegwise.solver.packed import (
    Codes,
    Spread,
    chunks,
    clues_for,
    count_by_clue,
    every_code,
    narrow,
    sizes_for,
    slots_of,
    unpack,
    unpack_clue,
)
from pegwise.solver.survey import (
    FEW,
    MOST_COUNTED,
    MOST_LISTED,
    SOUND_SAMPLE,
    STARTS,
    Survey,
    formula_for,
    grown_in_pieces,
    survey,
)

CACHE_BYTES = 20 << 20
MOST_AS_BITS = 6_000
CONFLICTS_FOR_CERTAINTIES = 100_000
_remembered = LRUCache[Board, Survey](CACHE_BYTES, getsizeof=lambda found: found.codes.nbytes + 4096)
_lock = Lock()
Grounds = tuple[tuple[int, ...], tuple[Fact, ...]]
"""Rows, and known facts."""


@dataclass(frozen=True)
class ColourFacts:
    colour: int
    slots: list[int]
    """For each slot, how many of the codes have this colour there. From a sample, only a 0 is exact."""
    least: int
    most: int


class CodeCount(NamedTuple):
    """How many codes fit, as it is shown."""

    remaining: int | None
    """None unless it is exact."""
    about: int | None = None
    """Then an estimate, if there is a sound one."""

    def bits_since(self, earlier: "CodeCount") -> float | None:
        """The information in the clue between the two counts, if both have a figure."""
        before, after = (count.about if count.remaining is None else count.remaining for count in (earlier, self))
        return None if before is None or after is None else max(0.0, bits(before, after))

    def in_words(self, noun: str = "code") -> str:
        if self.remaining is not None:
            return counted(self.remaining, noun)
        return f"about {counted(self.about, noun)}" if self.about else f"an unknown number of {noun}s"


class Candidates:
    """Recent boards' codes are remembered, so a new row costs one pass. Rows and slots count from 1.

    On a large board only a sample may be known, which may even be empty. Then it is not `complete`.
    """

    def __init__(self, board: Board) -> None:
        self.board, self.rules = board, board.rules
        self._is_everything = not (board.rows or self.rules.known) and self.is_always_counted
        self._is_unheld = self._is_everything and self.rules.size > MOST_LISTED
        """Millions of codes are gone through when they are asked about, and never kept."""

    @cached_property
    def _survey(self) -> Survey:
        board = self.board
        with _lock:
            found, earlier = _remembered.get(board), board.rows and _remembered.get(board.first(-1))
        if found is None:
            found = self._narrowed(earlier, board.rows[-1]) if earlier and self._suffices(earlier) else survey(board)
            found.codes.flags.writeable = False
            with _lock, suppress(ValueError):
                # It refuses what is larger than the whole cache.
                _remembered[board] = found
        return found

    def _suffices(self, earlier: Survey) -> bool:
        """Whether to narrow it gives just what a new survey would, so that the cache changes no answer."""
        return earlier.complete and (self.is_always_counted or len(earlier.codes) <= FEW)

    def _narrowed(self, earlier: Survey, row: Row) -> Survey:
        return Survey(narrow(self.rules, earlier.codes, [of_row(self.rules.scoring, row)]))

    @property
    def packed(self) -> Codes:
        """For the solver's own use. Lowest first."""
        return self._survey.codes

    @cached_property
    def held(self) -> Codes:
        """The same, unless they are too many to keep: then a fair sample."""
        return Growth(self.rules.secrets, []).sample(STARTS[0]).codes if self._is_unheld else self.packed

    @property
    def is_always_counted(self) -> bool:
        """Under these rules, whatever the rows. Then no search can give up."""
        return self.rules.size <= MOST_COUNTED

    @property
    def all_held(self) -> bool:
        return self.complete and not self._is_unheld

    @property
    def complete(self) -> bool:
        return self._is_everything or self._survey.complete

    @property
    def size(self) -> int:
        """How many there are, if they are complete. Otherwise a rough figure over `FEW`. Show `count` instead."""
        if self._is_everything:
            return self.rules.size
        return len(self.packed) if self.complete else max(self._survey.estimate or 0, FEW + 1)

    @property
    def count(self) -> CodeCount:
        return CodeCount(self.size) if self._is_everything else _count_in(self._survey, self.rules.size)

    @property
    def exist(self) -> bool:
        """False only if it is proved that none does."""
        return self.size > 0

    @property
    def settled(self) -> bool:
        """A code has been found, or it is proved that there is none."""
        return self.complete or len(self.packed) > 0

    def lowest(self, limit: int | None = None, offset: int = 0) -> list[Code]:
        """Of those that have been found."""
        if self._is_everything:
            return list(islice(islice(self.rules.secrets, offset, None), limit))
        return list(zip(*slots_of(self.packed[offset:][:limit], self.rules.pegs).tolist(), strict=True))

    def sample(self, count: int, chance: random.Random) -> list[Code]:
        """Draw so many different codes at random, or all that have been found if those are fewer."""
        return [unpack(code, self.rules.pegs) for code in self.packed_sample(count, chance).tolist()]

    def packed_sample(self, count: int, chance: random.Random) -> Codes:
        """For the solver's own use."""
        sample: Codes = self.held[chance.sample(range(len(self.held)), min(count, len(self.held)))]
        return sample

    def _pieces(self) -> Iterable[Codes]:
        return grown_in_pieces(self.board) if self._is_unheld else chunks(self.packed)

    def after(self, row: Row) -> "Candidates":
        """Add a row without remembering the result, which suits a caller who tries many."""
        if row in self.board.rows:
            return self
        later = Candidates(Board(self.rules, (*self.board.rows, row)))
        narrows = not self._is_unheld and self._suffices(self._survey)
        later._survey = self._narrowed(self._survey, row) if narrows else survey(later.board)
        return later

    def split(self, guess: Code) -> dict[Clue, int]:
        """Count the codes that would give each clue, lowest clue first. From a sample, rare clues may be missing."""
        if not self.settled:
            raise NotSettledError
        parts = count_by_clue(self.rules, self._pieces(), guess)
        return {clue: self._scaled(size) for clue, size in parts.items()}

    def _scaled(self, found: int) -> int:
        return found if self.complete else -(-found * self.size // len(self.packed))

    def worst_cases(self) -> list[int]:
        """For every legal guess, lowest first, the most codes that it could leave."""
        worst: list[int] = sizes_for(self.rules, self.packed, every_code(self.rules.guesses)).max(axis=1).tolist()
        return worst

    def certainties(self) -> list[ColourFacts]:
        """Find where each colour can be, and how many of it there can be. Some code must fit."""
        rules = self.rules
        slots = {colour: np.zeros(rules.pegs, np.int64) for colour in rules.palette}
        least, most = dict.fromkeys(slots, rules.pegs), dict.fromkeys(slots, 0)
        for chunk in filter(len, self._pieces()):
            spread = Spread(rules, chunk)
            for colour in slots:
                slots[colour] += [np.count_nonzero(slot == colour) for slot in spread.slots]
                least[colour] = min(least[colour], int(spread.held(colour).min()))
                most[colour] = max(most[colour], int(spread.held(colour).max()))
        seen = [ColourFacts(colour, slots[colour].tolist(), least[colour], most[colour]) for colour in slots]
        return seen if self.complete else self._widened(seen)

    def _widened(self, seen: list[ColourFacts]) -> list[ColourFacts]:
        """What a sample lacks is ruled out only if the solver proves that."""
        if not self.settled:
            raise NotSettledError
        formula = formula_for(self.board, CONFLICTS_FOR_CERTAINTIES)

        def may_be(statement: int) -> bool:
            with suppress(NotSettledError):
                return bool(formula.find(statement))
            return True

        widened = []
        for facts in seen:
            colour, least, most = facts.colour, facts.least, facts.most
            while least and may_be(-formula.at_least(colour, least)):
                least -= 1
            while most < self.rules.secrets.most_of(colour) and may_be(formula.at_least(colour, most + 1)):
                most += 1
            slots = [self._scaled(n) or int(may_be(formula.pegs[at, colour])) for at, n in enumerate(facts.slots)]
            widened.append(ColourFacts(colour, slots, least, most))
        return widened

    def any_has(self, pegs: Mapping[int, int]) -> bool:
        """Whether some code that has been found has all these colours, each in its slot."""
        tally = Tally(len(pegs), len(pegs), tuple((slot - 1, colour) for slot, colour in pegs.items()))
        return any(Spread(self.rules, chunk).meets([tally]).any() for chunk in self._pieces())

    def clash(self) -> Grounds:
        """Find the fewest rows and known facts that cannot all be true. No code must fit."""
        return self._grounds(Evidence(self.board).fewest())

    def _grounds(self, numbers: tuple[int, ...]) -> Grounds:
        return _rows(numbers), tuple(self.rules.known[-1 - number] for number in reversed(numbers) if number < 0)

    def ruling_out(self, pegs: Collection[tuple[int, int]]) -> Grounds:
        """Find the fewest rows and known facts that rule out every one of these pegs. Each is a slot and a colour."""
        any_of_them = Tally(1, self.rules.pegs, tuple((slot - 1, colour) for slot, colour in pegs))
        return self._grounds(Evidence(self.board, any_of_them).fewest())

    def needed_rows(self) -> tuple[Row, ...]:
        """Drop rows, from the last, for as long as the rest leave the same one code."""
        kept = Evidence(self.board, other_than(self.lowest(1)[0])).needed()
        return tuple(self.board.rows[row - 1] for row in _rows(kept))

    def other_clues(self, rows: Iterable[int]) -> Iterator[tuple[int, Clue, int, CodeCount]]:
        """Yield each of these rows with each clue for it that some codes would fit, and their `size` and `count`."""
        for row in rows:
            others = Candidates(replace(self.board, rows=self.board.rows[: row - 1] + self.board.rows[row:]))
            if not others.settled:
                return
            for clue, size, count in others._each_clue(self.board.rows[row - 1]):
                yield row, clue, size, count

    def _each_clue(self, written: Row) -> Iterator[tuple[Clue, int, CodeCount]]:
        """A sample may hold too few codes of a clue, or none. If that is one slip from the written one, look again."""
        found = count_by_clue(self.rules, self._pieces(), written.guess)
        # The solver tops a small sample up to one more than a few, with codes that are not random.
        is_fair = self.complete or len(self.packed) > FEW + 1
        for clue in sorted(self.rules.scoring.clues(self.rules.pegs)):
            sampled = found.get(clue, 0)
            is_sound = self.complete or sampled >= SOUND_SAMPLE
            if not is_sound and slips_between(written.clue, clue) == 1:
                mended = self.after(Row(written.guess, clue))
                if mended.exist and mended.settled:
                    yield clue, mended.size, mended.count
            elif sampled:
                size = self._scaled(sampled)
                shown = size if is_sound and is_fair else None
                yield clue, size, _count_of(shown, self.rules.size, exact=self.complete)


def _rows(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple(number for number in numbers if number > 0)


def _count_in(found: Survey, codes_in_all: int) -> CodeCount:
    return _count_of(len(found.codes) if found.complete else found.estimate, codes_in_all, exact=found.complete)


def _count_of(number: int | None, codes_in_all: int, *, exact: bool) -> CodeCount:
    """On a large board, no count over `FEW` is called exact, so that which ones are does not depend on luck."""
    if exact and (codes_in_all <= MOST_COUNTED or (number or 0) <= FEW):
        return CodeCount(number)
    return CodeCount(None, number and round(number, 2 - len(str(number))))


class RunningCount:
    """Follows one game, and counts its codes in about a microsecond a row where the board is small."""

    def __init__(self, rules: Rules) -> None:
        self._codes = (1 << rules.size) - 1 if rules.size <= MOST_AS_BITS and not rules.known else None

    def count_after(self, board: Board) -> int | None:
        """The board has one more row than the last that it was given."""
        if self._codes is None:
            return remaining(board)
        guess, clue = board.rows[-1]
        self._codes &= _bits_by_clue(board.rules, guess)[clue]
        return self._codes.bit_count()


@lru_cache(maxsize=6_000)
def _bits_by_clue(rules: Rules, guess: Code) -> dict[Clue, int]:
    """For each clue, an integer with a bit for each code that gives it."""
    clues = clues_for(rules, every_code(rules.secrets), guess)
    numbers = np.flatnonzero(np.bincount(clues))
    flags = np.packbits(clues == numbers[:, None].astype(np.uint8), axis=1, bitorder="little")
    return {
        unpack_clue(clue): int.from_bytes(row.tobytes(), "little")
        for clue, row in zip(numbers.tolist(), flags, strict=True)
    }


def codes_left(board: Board) -> int:
    """As `Candidates.size`: right for telling none, one or a few from more, but not for showing."""
    return Candidates(board).size


def count_of(board: Board) -> CodeCount:
    return Candidates(board).count


def quick_count_of(board: Board) -> CodeCount:
    """For the earlier rows of a game, where a count is not worth a search."""
    return count_of(board) if board.rules.size <= MOST_COUNTED else _count_without_a_search(board)


@lru_cache(maxsize=256)
def _count_without_a_search(board: Board) -> CodeCount:
    return _count_in(survey(board, search=False), board.rules.size)


def remaining(board: Board) -> int | None:
    """How many codes are still possible. On a board of over 2**24 codes, it is None while more than 1,000 may be."""
    return count_of(board).remaining


def possible_codes(board: Board, limit: int | None = None, offset: int = 0) -> list[Code]:
    """The codes still possible, lowest first. While `remaining` is None, these may be only some of them."""
    return Candidates(board).lowest(limit, offset)


def bits(before: int, after: int) -> float:
    """The information in a clue: one bit halves the field."""
    return math.log2(before / after) if after else 0.0
