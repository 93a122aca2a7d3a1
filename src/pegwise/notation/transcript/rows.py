"""The ways to read a line as a row: a lead such as "Guess 3:", then a guess, and then a clue with any remark."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pegwise.game import Code, PegwiseError, Rules
from pegwise.notation.clues.grammar import BARE, Said, find, holds, phrases_of, what_is_said
from pegwise.notation.codes import read_code, run_spellings, spellings, write_code
from pegwise.notation.transcript.lines import without_comment

MOST_SPANS = 32
_DASH = re.compile(r"(^[-*•]|(?<=[0-9]) -) $")
_AROUND_A_NUMBER = ' \t|,;"-/'
_GAP = r"""([ \t,;|/"'-]+?)"""
_EVENLY = [{between} for between in ("", ",", ";", "|", "\t", "-", " - ", "/")]


class Span(NamedTuple):
    """A place in a line that spells a guess, whether or not it is meant as one."""

    code: Code
    lead: str = ""
    text: str = ""
    rest: str = ""
    between: str = ""
    """What parts its pegs."""

    @property
    def spaced_digits(self) -> bool:
        return bool(self.between) and self.text[0].isdecimal()

    @property
    def runs_on(self) -> bool:
        """The lead ends in a number, parted from the guess just as the pegs are from each other."""
        return bool(self.between and re.search(f"[0-9]{re.escape(self.between)}$", re.sub(" +", " ", self.lead)))

    @property
    def number(self) -> int | None:
        """A row number that looks like one more peg."""
        number = self.lead.strip(_AROUND_A_NUMBER)
        return int(number) if number.isdecimal() and self.runs_on and self.spaced_digits else None


class Reading(NamedTuple):
    guess: Span
    said: Said

    @property
    def layout(self) -> tuple[str, str]:
        form = self.said.form
        return re.sub("[0-9]+", "0", self.guess.lead), form if form in ("pair", "counted") else "drawn"

    @property
    def straddles_columns(self) -> bool:
        """In "1,10 2 0,54" one mark would part both the pegs and the columns, so the 1 may be the row's number."""
        guess, said = self
        two_cells = len(guess.code) == 2 and guess.spaced_digits and guess.between.strip(" ") and not guess.lead
        one_more_column = find("^ (comma | bar) (digits | figure) (?!word)", said.remark)
        return bool(two_cells and one_more_column and re.match(r" +[^ ,;|]", guess.rest))

    def doubts(self, rules: Rules) -> tuple[int, ...]:
        """The gravest first."""
        guess, said = self
        return (
            any(count.isdecimal() and int(count) > rules.pegs for _, count in said.parts),
            guess.text in spellings(rules),  # With twelve colours, 12 is likelier one peg than two.
            guess.rest.startswith(("+", "-")),  # In "3 1-1 b:0 w:0", the -1 is no count.
            _is_half_a_pair(said, guess, rules),  # "6 4 3 1:1" is not row 6.
            len(find("digits", said.remark)) + len(find("digits", phrases_of(guess.lead))[1:]),
            guess.number is not None and holds("^ key $", guess.rest),  # Nor is "6 4 3 1 2 black".
        )


def as_we_write_it(text: str, rules: Rules) -> list[Reading]:
    """Our own form reads back whatever the symbols are, even if they look like emphasis, a date or a header."""
    if row := re.fullmatch(r"(\S+) ([0-9]) ([0-9])", text):
        with suppress(PegwiseError):
            if write_code(code := read_code(row[1], rules), rules) == row[1]:
                return [Reading(Span(code), Said("pair", ((BARE[0], row[2]), (BARE[1], row[3])), text[-3:]))]
    return []


@lru_cache(maxsize=8)
def readings_of(line: str, rules: Rules) -> list[Reading]:
    """The likeliest first. If the row goes on over further lines, the guess is in the first."""
    found = [Reading(span, said) for span in guesses_in(line, rules) if (said := _clue_after(span, rules))]
    return sorted(found, key=lambda reading: reading.doubts(rules)) if len(found) > 1 else found


def _clue_after(guess: Span, rules: Rules) -> Said | None:
    said = what_is_said(guess.rest)
    # "My game" and "(54 left)" can spell a guess, and must not take the next line for its clue.
    prose = (guess.text.isalpha() or guess.lead.endswith("(")) and holds("^ (word | label) newline", guess.rest)
    if not said or prose or second_row_in(guess.rest, rules) or _is_inside_a_sentence(guess, said):
        return None
    # After spaced pegs, a clue must not borrow the last of them, nor lend its first number to a short guess.
    joined = guess.between and re.match(r" +\w" if guess.between == " " else re.escape(guess.between), guess.rest)
    third_number = said.form == "pair" and find("^ (comma | bar | open)? (digits | figure)", said.remark)
    return None if joined and (third_number or _is_half_a_pair(said, guess, rules)) else said


def _is_inside_a_sentence(guess: Span, said: Said) -> bool:
    """As in "Nothing in 738 is correct", where the words before the guess belong to its clue."""
    runs_on = (said.form == "won" or said.sentence) and re.match(r"\W? [^\W\d]", guess.rest)
    return bool(runs_on) and holds("(word | (?<!label) spelled | not) (label | open)* $", guess.lead)


def _is_half_a_pair(said: Said, guess: Span, rules: Rules) -> bool:
    return said.form == "lone" and holds("^ gap digits", guess.rest) and rules.scoring.has_whites


def second_row_in(rest: str, rules: Rules) -> bool:
    words = [span for span in spans_in(rest.partition("#")[0], rules) if not span.between and rules.pegs > 2]
    return any(what_is_said(span.lead) and what_is_said(span.rest) for span in words[:3])


def guesses_in(line: str, rules: Rules) -> list[Span]:
    """The spans before which there is only a lead."""
    last = len(without_comment(line.partition("\n")[0]))
    return [span for span in spans_in(line, rules) if len(span.lead + span.text) <= last and _has_a_lead(span, rules)]


def _has_a_lead(span: Span, rules: Rules) -> bool:
    lead = span.lead
    second = any(_is_meant(each, rules) for each in spans_in(lead, rules)) and not holds("secret | hash figure", lead)
    # A bullet or a dash is no peg, even where it is one of the symbols.
    pegs = [peg for peg in _patterns(rules)[0].finditer(_DASH.sub("", lead)) if not peg[0].isdecimal()]
    one_more_peg = pegs and not lead[pegs[-1].end() :].strip(" ,;|\t/-")
    if second or one_more_peg or holds("a_count | digits comma? digits | hash $", lead):
        return False
    if span.runs_on:
        return lead.strip(_AROUND_A_NUMBER).isdecimal() or holds("(label | hash) digits (comma | bar)? $", lead)
    # Where nothing marks the guess off, a word before it could be its first peg, misspelt.
    return not (span.between == " " and re.match(r" +\w", span.rest) and (pegs or holds("word $", lead)))


def _is_meant(span: Span, rules: Rules) -> bool:
    """In a lead, a row's number or a word such as "my" can spell a guess too."""
    plain = span.between or (rules.pegs > 2 and not span.text.isalpha())
    return bool(plain or holds("spelled | one_word | marks", span.rest)) and not span.rest.startswith((".", ")"))


def spans_in(line: str, rules: Rules) -> Iterator[Span]:
    known = spellings(rules)
    for found in (each for pattern in _patterns(rules)[1] for each in islice(pattern.finditer(line), MOST_SPANS)):
        pegs, gaps = found.groups()[1::2], [re.sub(" +", " ", gap) for gap in found.groups()[2::2]]
        between = {gap if gap == " - " else gap.strip(" \"'") for gap in gaps}
        even = between in _EVENLY or (between == {"", ","} and not pegs[0].isdecimal())
        # Nobody mixes our colours' numbers with their names, so 1b is a count.
        if even and (rules.symbols or len({peg.isdecimal() for peg in pegs if known[peg]}) < 2):
            code = tuple(known[peg] for peg in pegs)
            yield Span(code, line[: found.start()], found[1], line[found.end(1) :], gaps[0])


@lru_cache(maxsize=32)
def _patterns(rules: Rules) -> tuple[re.Pattern[str], list[re.Pattern[str]]]:
    """For a peg that is a word of its own, and for guesses: run together or apart, and perhaps overlapping."""
    known = sorted(spellings(rules), key=len, reverse=True)
    edge = "|".join([r"[^\W_]", *(re.escape(peg) for peg in known if len(peg) == 1 and not peg.isalnum())])
    start, end = f"(?<!{edge})", rf"(?!{edge}|\.[0-9]|(?<=-)>)"
    peg = f"{start}({'|'.join(map(re.escape, known))}){end}"
    short = f"({'|'.join(map(re.escape, run_spellings(rules))) or '(?!)'})"
    guesses = (start + "()".join([short] * rules.pegs) + end, _GAP.join([peg] * rules.pegs))
    return re.compile(peg), [re.compile(f"(?=({guess}))") for guess in guesses]
