"""Gives each line its role, and each row its reading. What the clues mean must wait for the whole text."""

import re
from typing import Literal, get_args

from pegwise.game import NotationError, Rules
from pegwise.game.board import MAX_ROWS
from pegwise.notation.clues.convention import ClueOrder, not_a_clue
from pegwise.notation.clues.grammar import Said, holds
from pegwise.notation.files import refuse_spreadsheet_errors
from pegwise.notation.transcript.faults import fault_in, guess_words, is_a_clue, resembles_a_row
from pegwise.notation.transcript.lines import Line, on_line, without_comment
from pegwise.notation.transcript.rows import Reading, as_we_write_it, readings_of
from pegwise.notation.transcript.spans import spans_in
from pegwise.notation.transcript.tables import Header, header_in, names_columns

Role = Literal["row", "clue", "header", "comment", "passed"]
_LIST_OF_COLOURS = re.compile(r"[a-z ]{0,20}(colou?rs|symbols|palette)( are)?:(\W+(\w+)\b(?!.*\b\4\b)){5,}\W*")


class Scan:
    def __init__(self, rules: Rules, *, order_given: bool) -> None:
        self.rules, self.order_given = rules, order_given
        self.found: list[tuple[Line, Role, Reading | None]] = []
        self.rows: list[Reading] = []
        self.header: Header | None = None

    def run(self, lines: list[Line]) -> list[tuple[Line, Role, Reading | None]]:
        while (index := len(self.found)) < len(lines):
            with on_line(lines[index].number):
                self._take(lines[index], lines[index + 1 : index + 4])
                if len(self.rows) > MAX_ROWS:
                    raise NotationError(f"A game may have at most {MAX_ROWS:,} rows.")
        if not self.rows and not self.header:
            self._refuse_unless_empty()
        return self.found

    def _refuse_unless_empty(self) -> None:
        for line, role, _ in self.found:
            with on_line(line.number):
                if role == "passed" and guess_words(line.folded):
                    raise fault_in(line.folded, self.rules)
                if role == "comment" and self.found[1:] and any(spans_in(line.folded, self.rules)):
                    raise NotationError("Every line is a comment. Take away the # before each row.")
        for line, role, _ in self.found:
            if role == "passed":
                with on_line(line.number):
                    raise NotationError("That is not a row, and nor is any other. Write a guess and then its clue.")

    def _take(self, line: Line, below: list[Line]) -> None:
        if reading := as_we_write_it(line.text, self.rules):
            self._add(line, reading)
            return
        refuse_spreadsheet_errors(line.folded)
        said = without_comment(line.folded)
        # At the top, a header may read as a row too: "1,2,3,4,black,white".
        at_the_top = not self.rows and below and below[0].folded[-1:].isdecimal()
        if (at_the_top or not said or not line.text) and self._take_header(line):
            return
        if not line.text:
            raise NotationError('A row in JSON needs a "guess", and its "black" and "white".')
        if not said or _LIST_OF_COLOURS.fullmatch(said[:200]):
            self.found.append((line, "passed" if said else "comment", None))
        elif not (self._take_row(line, below) or self._take_header(line)):
            self._pass_over(line, said, below)

    def _pass_over(self, line: Line, said: str, below: list[Line]) -> None:
        after_half_a_clue = self.found[-1:] and self.found[-1][1] == "clue" and len(self.rows[-1].said.parts) == 1
        if after_half_a_clue and holds("^ (digits word | word colon digits) $", said):
            raise not_a_clue(said)
        among_rows = bool(self.rows or self.header)
        if resembles_a_row(said, self.rules, among_rows=among_rows) and not self._is_echoed(said, below):
            raise fault_in(line.folded, self.rules)
        self.found.append((line, "passed" if re.search(r"[^\W_]", said) else "comment", None))

    def _take_header(self, line: Line) -> bool:
        """It may begin with a # over the row numbers, or be a comment above the rows."""
        commented = re.fullmatch(r"# ?((guess|code) [a-z ]+)", line.folded)
        if not (commented or without_comment(line.folded) or re.match(r'#"?\s*[\t|;,]', line.folded)):
            return False
        header = header_in(commented[1] if commented and not self.rows else line.folded, self.rules)
        if header:
            self.header = header
            self.found.append((line, "header", None))
        return header is not None

    def _take_row(self, line: Line, below: list[Line]) -> bool:
        header = None if not self.header or header_in(line.folded, self.rules) else self.header
        if header and (in_columns := header.read(line.folded, self.rules)):
            self._add(line, in_columns)
            return True
        readings, used = readings_of(line.folded, self.rules), 0
        for count, follower in enumerate(below, 1):
            if not self._is_only_a_clue(follower.folded):
                break
            joined = readings_of("\n".join(each.folded for each in (line, *below[:count])), self.rules)
            if joined and (not readings or _completes(joined[0].said, readings[0].said)):
                readings, used = joined, count
        if len({reading.guess for reading in readings}) > 1:
            raise NotationError("This row can be read in two ways. Put a colon between the guess and its clue.")
        if readings:
            self._add(line, readings[0])
            self.found += [(follower, "clue", None) for follower in below[:used]]
        return bool(readings)

    def _add(self, line: Line, reading: Reading) -> None:
        self._check_numbering(reading)
        self._check_heading(reading)
        self.rows.append(reading._replace(said=self.header.applied_to(reading.said)) if self.header else reading)
        self.found.append((line, "row", self.rows[-1]))

    def _is_only_a_clue(self, line: str) -> bool:
        # On a board of two pegs, two bare numbers spell a guess too.
        has_guess = any(spans_in(line, self.rules)) and (holds("label", line) or readings_of(line, self.rules))
        return (is_a_clue(f" {line}", self.rules) or holds("^ (gap | sign+) $", line)) and not has_guess

    def _is_echoed(self, line: str, below: list[Line]) -> bool:
        """A program may show what was typed, and then the same guess with its clue."""
        typed = [span.code for span in spans_in(line, self.rules) if span.end == len(line)]
        return any([each.guess] == typed for after in below[:1] for each in readings_of(after.folded, self.rules))

    def _check_heading(self, reading: Reading) -> None:
        if self.rows or self.header or self.order_given or reading.said.form != "pair":
            return
        for above, role, _ in self.found[-2:]:
            if role == "passed" and names_columns(above.folded):
                reason = (
                    f'We cannot tell from line {above.number} which number is which. Name them "black" and "white".'
                )
                raise NotationError(reason, "Or give their order with --clue-order.", get_args(ClueOrder))

    def _check_numbering(self, reading: Reading) -> None:
        """In "2 1 3 3 0 0", the 2 is a peg, or else the number of a row that is a peg short. Other rows tell."""
        if reading.number is None and not reading.unnumbered:
            return
        before = next((row for row in reversed(self.rows) if row.number is not None or row.unnumbered), None)
        if reading.number is None and before and before.number is not None:
            raise NotationError("The rows above are numbered, so this guess is a peg short or has no row number.")
        expected = (0, 1) if not before else (before.number + 1,) if before.number is not None else ()
        if reading.number is not None and reading.number not in expected:
            raise NotationError(
                f"This guess has a peg too many, or else {reading.number} is a row number. "
                f'Write a row number with a full stop, as "{reading.number}.".'
            )


def _completes(joined: Said, alone: Said) -> bool:
    """A further line may add a count, and may never change what was said."""
    if alone.form == "drawn":
        return set(alone.text) == {"-"} and joined.form in ("pair", "counted")
    return len(joined.parts) > len(alone.parts) and joined.parts[:1] == alone.parts[:1]
