"""Gives each line its role, and each row its readings. Which reading holds must wait for the whole text."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, takewhile
from typing import Literal, NamedTuple, get_args

from pegwise.game import NotationError, Rules
from pegwise.game.board import MAX_ROWS
from pegwise.game.words import quoted
from pegwise.notation.clues.convention import ClueOrder, not_a_clue
from pegwise.notation.clues.grammar import holds
from pegwise.notation.files import refuse_spreadsheet_errors
from pegwise.notation.transcript import headings
from pegwise.notation.transcript.faults import fault_in, guess_words, is_a_clue, resembles_a_row
from pegwise.notation.transcript.lines import Line, on_line, without_comment
from pegwise.notation.transcript.rows import Reading, as_we_write_it, readings_of, spans_in
from pegwise.notation.transcript.tables import Header, header_in

Role = Literal["row", "clue", "header", "comment", "passed"]


class Found(NamedTuple):
    line: Line
    role: Role
    readings: Sequence[Reading] = ()
    lists_colours: bool = False


class Scan:
    def __init__(self, lines: list[Line], rules: Rules, order: ClueOrder | None) -> None:
        self.rules = rules
        self.found: list[Found] = []
        self.rows: list[Found] = []
        self.header: Header | None = None
        self.half_known: set[Line] = set()
        """Headers with a clue that runs on into a column whose name we do not know."""
        while (index := len(self.found)) < len(lines):
            with on_line(lines[index].number):
                self.found += self._take(lines[index], lines[index + 1 : index + 4])
        if not self.rows:
            self._refuse_unless_empty()
        elif not order:
            self._refuse_unless_the_order_is_plain()

    def _take(self, line: Line, below: list[Line]) -> list[Found]:
        """The line, and any below it that hold its clue."""
        if ours := as_we_write_it(line.text, self.rules):
            return [self._row(line, ours)]
        refuse_spreadsheet_errors(line.folded)
        readings, clue_lines = self._readings(line, below)
        # At the top, a header may read as a row too: "1,2,3,4,black,white".
        at_the_top = not self.rows and below and below[0].folded[-1:].isdecimal()
        if (at_the_top or not readings) and (header := header_in(line.folded, self.rules, among_rows=bool(self.rows))):
            self.header = header
            return [Found(line, "header")]
        if not line.text:
            raise NotationError('A row in JSON needs a "guess", and its "black" and "white".')
        said = without_comment(line.folded)
        if headings.lists_the_colours(said, self.rules, [] if clue_lines else readings):
            return [Found(line, "passed", lists_colours=True)]
        if said and not (readings and self.rows) and self._heads_bare_numbers(line, below):
            self._refuse_the_rest_of_a_clue(line)
            self.header = None
        elif said:
            if in_columns := self.header and self.header.read(line.folded, self.rules):
                return [self._row(line, in_columns)]
            if readings and self.header and not self.header.clue_may_spill:
                self.half_known.add(next(found.line for found in reversed(self.found) if found.role == "header"))
            if readings:
                return [self._row(line, readings), *(Found(each, "clue") for each in clue_lines)]
            self._refuse_the_rest_of_a_clue(line)
            self._refuse_unless_prose(said, below)
        return [Found(line, "passed" if re.search(r"[^\W_]", said) else "comment")]

    def _readings(self, line: Line, below: list[Line]) -> tuple[list[Reading], list[Line]]:
        """Over as many lines as will read. The grammar lets a further line add a count, and never change one."""
        readings, used = readings_of(line.folded, self.rules), 0
        followers = takewhile(self._is_only_a_clue, below if any(spans_in(line.folded, self.rules)) else [])
        for count, _ in enumerate(followers, 1):
            joined = readings_of("\n".join(each.folded for each in (line, *below[:count])), self.rules)
            if joined and (not readings or joined[0].guess.lead == readings[0].guess.lead):
                readings, used = joined, count
        return readings, below[:used]

    def _is_only_a_clue(self, line: Line) -> bool:
        # Two bare numbers or BBBB can spell a guess too.
        text, of_a_row = line.folded, "label | digits anything digits anything digits"
        has_guess = any(spans_in(text, self.rules)) and (holds(of_a_row, text) or readings_of(text, self.rules))
        return not has_guess and (is_a_clue(f" {text}", self.rules) or holds("^ (gap | sign+) $", text))

    def _row(self, line: Line, readings: list[Reading]) -> Found:
        if len(self.rows) == MAX_ROWS:
            raise NotationError(f"A game may have at most {MAX_ROWS:,} rows.")
        if self.header:
            readings = [Reading(guess, self.header.applied_to(said)) for guess, said in readings]
        self.rows.append(Found(line, "row", readings))
        return self.rows[-1]

    def _heads_bare_numbers(self, line: Line, below: list[Line]) -> bool:
        """An unknown header can look like a faulty row, as "Essai B N" and "1 2 3 4 Weiß Schwarz" do."""
        row = below[0].folded if below else ""
        over_numbers = any(said.form == "pair" for _, said in readings_of(row, self.rules))
        return over_numbers and headings.could_head(line.folded, row, self.rules, at_the_top=not self.rows)

    def _refuse_unless_the_order_is_plain(self) -> None:
        """Two bare numbers are black and then white only if nothing in the text may say otherwise."""
        if not (bare := [row for row in self.rows if row.readings[0].said.form == "pair"]):
            return
        unclear = [line for line, _, readings, _ in bare if headings.names_its_own_numbers(readings[0])]
        if line := next(chain(self._unknown_headings(bare[0].line.folded), unclear), None):
            with on_line(line.number):
                raise NotationError(
                    f"We cannot tell from {quoted(' '.join((line.text or line.folded).split()))} "
                    "which of a clue's two numbers is which.",
                    'Name their columns "black" and "white", or give their order with --clue-order.',
                    get_args(ClueOrder),
                )

    def _unknown_headings(self, row: str) -> Iterator[Line]:
        top = self.found.index(self.rows[0])
        titles = max((index for index, found in enumerate(self.found[:top]) if found.role == "header"), default=0)
        stacked = ""
        for index, (line, role, _, lists_colours) in enumerate(self.found):
            text, at_the_top = line.folded, titles <= index < top
            if role == "header":
                unknown = line in self.half_known
            elif role in ("row", "clue") or lists_colours:
                unknown = False
            elif text.startswith("#"):
                unknown = at_the_top and headings.is_a_header_comment(text, row)
            else:
                # A table that was copied from a page may have each name on a line of its own.
                stacked = f"{stacked} {text}" if at_the_top and " " not in text else ""
                unknown = headings.may_name_the_numbers(stacked.strip() or text, row, at_the_top=at_the_top)
            if unknown:
                yield line

    def _refuse_the_rest_of_a_clue(self, line: Line) -> None:
        if self.found and (above := self.found[-1]).role in ("row", "clue"):
            said = self.rows[-1].readings[0].said
            half_read = above.role == "clue" and len(said.parts) == 1
            if half_read and holds("^ (digits word | word colon digits) $", without_comment(line.folded)):
                raise not_a_clue(line.folded)
            is_next = line.number == above.line.number + 1 and not any(spans_in(line.folded, self.rules))
            if is_next and headings.may_go_on(said, above.line.text, line.text):
                raise NotationError("This line may be part of the clue above it. If it is not, put # before it.")

    def _refuse_unless_prose(self, line: str, below: list[Line]) -> None:
        if resembles_a_row(line, self.rules, among_rows=bool(self.rows or self.header)):
            # A program may show what was typed, and then the same guess with its clue.
            typed = {span.code for span in spans_in(line, self.rules) if not span.rest}
            if not (below and any(guess.code in typed for guess, _ in readings_of(below[0].folded, self.rules))):
                raise fault_in(line, self.rules)

    def _refuse_unless_empty(self) -> None:
        # A header shows that the text is an empty table, and one comment alone is no game.
        may_hide_rows = len(self.found) > 1 and not self.header
        for line, role, *_ in self.found:
            with on_line(line.number):
                if role == "passed" and guess_words(line.folded):
                    raise fault_in(line.folded, self.rules)
                if role == "comment" and may_hide_rows and any(spans_in(line.folded, self.rules)):
                    raise NotationError("Every line is a comment. Take away the # before each row.")
        if (passed := [line for line, role, *_ in self.found if role == "passed"]) and not self.header:
            with on_line(passed[0].number):
                raise NotationError("That is not a row, and nor is any other. Write a guess and then its clue.")
