"""A line that cannot be read: whether it was meant as a row, and if so what is wrong with it."""

import re
from itertools import islice

from pegwise.game import NotationError, PegwiseError, Rules
from pegwise.game.rules import LIMITS
from pegwise.game.words import quoted
from pegwise.notation.clues.convention import not_a_clue
from pegwise.notation.clues.grammar import BARE, holds, names, phrases_of, what_is_said
from pegwise.notation.codes import WORD, code_from_words, spellings, split_run
from pegwise.notation.transcript.rows import Span, guesses_in, second_row_in, spans_in

MOST_WORDS = 12
_ENDS_IN_A_CLUE = "(pair | colon (mark | marks | sign)+) end $"
_ANY_PEG = spellings(Rules(2, 12, blanks=True))
_ROW_NUMBER = re.compile(r"[-•\s|,;#(]*([0-9]{1,3} ?[.)]|[0-9]{1,2}:|[0-9]{1,2}(?=[ \t,;|]+\w{2,}\W+\w))?")


def resembles_a_row(line: str, rules: Rules, *, among_rows: bool) -> bool:
    """Whether it holds anything like a guess or a count. Titles come first, so among the rows it takes less."""
    if holds("a_count | (comma | bar) digits (comma | bar) digits end $", line) or (
        among_rows and holds(_ENDS_IN_A_CLUE, line)
    ):
        return True
    if spans := [span for span in spans_in(line, rules) if not _is_only_a_word(span)]:
        return not any(map(_is_the_secret, spans))
    if _long_runs(line, rules):
        return True
    if is_a_clue(line, rules):
        return among_rows and holds("^ (count | key | mark | marks)", line)
    # A number begins a row, unless it begins a sentence such as "256 codes remain" or "2024 championship".
    digits = 1 if among_rows else rules.pegs - 1
    if line[:digits].isdecimal() and not holds("^ (digits | figure) (word | label | secret)+ plain* $", line):
        return True
    words = guess_words(line)
    if len(words) == 1:
        return not words[0].isalpha() or len(words[0]) == rules.pegs or set(words[0]) <= _ANY_PEG.keys()
    words = words or WORD.findall(line)[: rules.pegs]
    return sum(_is_a_peg(word, rules) or word.isdecimal() for word in words) >= max(2, rules.pegs - 1)


def _is_only_a_word(span: Span) -> bool:
    """Such as "Ruby" or "my", which spell guesses."""
    return span.text.isalpha() and holds("^ (word | label (?!colon (one_word | marks)))", span.rest)


def _is_the_secret(span: Span) -> bool:
    return holds("secret (label | break)* $", span.lead) and holds("^ plain* $", span.rest)


def _long_runs(line: str, rules: Rules) -> list[str]:
    """Where the pegs are signs, too many of them together. One sign over and over is a rule across the page."""
    words = [word for word in WORD.findall(line) if not word.isalnum() and len(set(word)) > 1]
    return [word for word in words if len(split_run(word, rules) or []) > rules.pegs]


def _is_a_peg(word: str, rules: Rules) -> bool:
    return word in spellings(rules) or word in _ANY_PEG


def is_a_clue(line: str, rules: Rules) -> bool:
    """With no guess before it, not even a faulty one."""
    named = any(_is_a_peg(word, rules) for word in names("word", phrases_of(line)))
    return bool(what_is_said(line)) and not named and not holds("^ (word | marks) (count | mark | marks | key)", line)


def guess_words(line: str) -> list[str]:
    """What seems to be the guess, whatever the rules: the words before a clue, less any label."""
    if bracketed := re.search(r"\[([^\[\]]+[ ,][^\[\]]+)\]", line):
        return WORD.findall(bracketed[1])
    body = line.split(maxsplit=1)[-1] if holds("^ label", line[:20]) else line
    body = _ROW_NUMBER.sub("", body, count=1)
    words = list(islice(WORD.finditer(body), MOST_WORDS))
    for count, word in enumerate(words, 1):
        if _clue_follows(word[0], body[word.end() :]):
            before = [each[0].strip(".") for each in words[:count]]
            long_numbers = [each for each in before if len(each) > 2 and each.isdecimal()]
            return long_numbers[-1:] or before
    return []


def _clue_follows(word: str, rest: str) -> bool:
    """After a number, any clue will do. After a word, a win or a lone count other than 0 is likelier prose."""
    goes_on = rest.startswith(" and ") or holds("^ (dash | colon)? word", rest[:30])
    if goes_on or not (said := what_is_said(rest)):
        return False
    if word.isdecimal():
        return True
    if said.form == "lone":
        return said.parts == ((BARE[0], "0"),)
    return bool(said.parts)


def fault_in(line: str, rules: Rules) -> PegwiseError:
    if guess := min(guesses_in(line, rules), key=lambda span: len(span.lead), default=None):
        rest = guess.rest.strip(" \t,;:|=.)]}\"'`")
        if second_row_in(guess.rest, rules):
            return NotationError("This line holds two rows. Put each on a line of its own.")
        if rest.isdecimal():
            return NotationError("A clue has two numbers, in place and then misplaced, and this has one.")
        if not (guess.between and set(WORD.findall(rest)[:1]) & spellings(rules).keys()):
            return not_a_clue(rest)
    if is_a_clue(line, rules):
        return NotationError("This clue has no guess before it.")
    words = guess_words(line) or (_long_runs(line, rules) or WORD.findall(line))[:1]
    if len(WORD.findall(line)) > 6 and "".join(words).isalpha() and not set(words) & _ANY_PEG.keys():
        return NotationError("This line holds a count, but no guess. If it is not a row, put # before it.")
    try:
        code_from_words(words, rules)
    except PegwiseError as fault:
        return _past_the_limits(words, rules) or fault
    return NotationError(f"{quoted(line)} is not a row. Write one guess, evenly spaced, and then its clue.")


def misnumbered(number: int | None) -> NotationError:
    if number is None:
        return NotationError("The rows above are numbered, so this guess is a peg short or has no row number.")
    advice = f'Write a row number with a full stop, as "{number}.".'
    return NotationError(f"This guess has a peg too many, or else {number} is a row number. {advice}")


def _past_the_limits(words: list[str], rules: Rules) -> NotationError | None:
    if len(words) != 1:
        return None
    word, most_pegs, most_colours = words[0], LIMITS["pegs"][1], LIMITS["colours"][1]
    if word.isdecimal() and len(word) > most_pegs:
        return NotationError(f"{quoted(word)} has {len(word)} pegs, and a board has at most {most_pegs}.")
    strangers = set(word) - spellings(rules).keys()
    if word.isalpha() and len(strangers) > 1 and set(word) & set("aeiou"):
        limit = f"this game is past our limit of {most_colours} colours, and we know no word list"
        return NotationError(f"There is no colour {quoted(word)} on this board. If the guesses are words, {limit}.")
    return None
