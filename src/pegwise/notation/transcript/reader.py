"""A whole game as people write it down. One reader serves files, pasted text and the prompt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pegwise.game import Board, NotationError, Rules
from pegwise.game.board import Row
from pegwise.game.words import counted, listed
from pegwise.notation.clues.convention import ClueOrder, Convention
from pegwise.notation.codes import write_code
from pegwise.notation.files import size_in_words
from pegwise.notation.transcript.faults import misnumbered
from pegwise.notation.transcript.lines import lines_of, on_line
from pegwise.notation.transcript.rows import Reading
from pegwise.notation.transcript.scan import Found, Role, Scan

MAX_TRANSCRIPT_BYTES = 1_000_000


@dataclass(frozen=True)
class ReadLine:
    """What became of a line. A `clue` belongs to the row above it."""

    number: int
    text: str
    role: Role
    row: Row | None = None


@dataclass(frozen=True)
class Transcript:
    rules: Rules
    read: list[ReadLine]
    """Every line that is not blank or a mere rule."""

    @property
    def rows(self) -> list[Row]:
        return [line.row for line in self.read if line.row]

    @property
    def lines(self) -> list[int]:
        """The line of each row."""
        return [line.number for line in self.read if line.row]

    @property
    def board(self) -> Board:
        return Board(self.rules, tuple(self.rows))

    @property
    def remark(self) -> str | None:
        """So that nothing is skipped in silence."""
        passed = [line.number for line in self.read if line.role == "passed"]
        if len(passed) < 2:
            return f"Line {passed[0]} held no row, so it was passed over." if passed else None
        shown = [*passed[:8], "others"] if len(passed) > 8 else passed
        return f"Lines {listed(shown)} held no row, so they were passed over."


def read_transcript(text: str, rules: Rules, order: ClueOrder | None = None) -> Transcript:
    """Each line is read, passed over if it holds nothing like a guess or a count, or else refused with its number."""
    if len(text) > MAX_TRANSCRIPT_BYTES:
        raise NotationError(f"The input is larger than the limit of {size_in_words(MAX_TRANSCRIPT_BYTES)}.")
    scan = Scan(lines_of(text, rules), rules, order)
    chosen = list(_one_layout(scan.rows, rules))
    convention = Convention([said for _, said in chosen], rules, order)
    read, readings = [], iter(chosen)
    for line, role, *_ in scan.found:
        with on_line(line.number):
            if role in ("passed", "comment"):
                convention.check_legend(line.folded)
            reading = next(readings) if role == "row" else None
            row = Row(rules.check_guess(reading.guess.code), convention.clue(reading.said)) if reading else None
        if line.text:
            read.append(ReadLine(line.number, line.text, role, row))
    return Transcript(rules, read)


def _one_layout(rows: list[Found], rules: Rules) -> Iterator[Reading]:
    """Of two readings, a row takes the one laid out like a row with only one, or else the less doubtful."""
    layouts = {row.readings[0].layout for row in rows if len(row.readings) == 1}
    # In "2 1 3 3 0 0", the 2 is a peg, or else the number of a row that is a peg short. The rows above tell.
    expected: list[int | None] = [None, 0, 1]
    for line, _, readings, _ in rows:
        best, *others = [reading for reading in readings if reading.layout in layouts] or readings
        guess = best.guess
        rivals = [other for other in others if other.guess.code != guess.code]
        with on_line(line.number):
            if best.straddles_columns or any(rival.doubts(rules) == best.doubts(rules) for rival in rivals):
                raise NotationError("This row can be read in two ways. Put a colon between the guess and its clue.")
            if guess.number is not None or (guess.spaced_digits and not guess.lead.strip(" \t|,;")):
                if guess.number not in expected:
                    raise misnumbered(guess.number)
                expected = [None if guess.number is None else guess.number + 1]
        yield best


def read_game(text: str, rules: Rules | None = None) -> Board:
    """The board that the text describes: a row on each line, in any of the usual notations."""
    return read_transcript(text, rules or Rules()).board


def write_game(board: Board) -> str:
    return "".join(f"{write_code(guess, board.rules)} {clue.black} {clue.white}\n" for guess, clue in board.rows)


LONGEST_LINE = 200
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_JOINERS = "\u200c\u200d"


@dataclass(frozen=True)
class Gap:
    """Lines that are left out of an excerpt."""

    lines: int
    rows: int

    @property
    def text(self) -> str:
        if self.rows == self.lines:
            return counted(self.rows, "more row")
        return f"{counted(self.lines, 'more line')}, with {counted(self.rows, 'row')}"


def excerpt(read: list[ReadLine], most: int) -> list[ReadLine | Gap]:
    """Of more than `most` lines: the first, the last, and the first few that were passed over."""
    each = most // 3
    passed = [index for index, line in enumerate(read) if line.role == "passed"]
    kept = range(len(read))
    wanted = {*kept} if len(read) <= most else {*kept[:each], *kept[-each:], *passed[:each]}
    shown: list[ReadLine | Gap] = []
    following = 0
    for index in sorted(wanted):
        if left_out := read[following:index]:
            shown.append(Gap(len(left_out), sum(line.row is not None for line in left_out)))
        shown.append(replace(read[index], text=harmless(read[index].text)))
        following = index + 1
    return shown


def harmless(line: str) -> str:
    text = " ".join(_COLOUR_CODE.sub("", line).split())
    shown = "".join(letter if letter.isprintable() or letter in _JOINERS else "?" for letter in text[:LONGEST_LINE])
    return f"{shown}..." if len(text) > LONGEST_LINE else shown
