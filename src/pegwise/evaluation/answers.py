"""From what a breaker returns to its guess. Text may reason first, and then the last thing like a guess counts."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from pegwise.game import Code, NotationError, PegwiseError, RuleError, Rules
from pegwise.game.characters import fold
from pegwise.game.colours import TINTS
from pegwise.game.word_lists import in_capitals
from pegwise.notation.codes import read_code, spellings, split_run

LAST_CHARACTERS = 2_000
"""No more of a long answer is searched."""
_TOKEN = re.compile(r"[0-9]+(?=[\u3000-\ud7ff])|[\u3000-\ud7ff]+|[^\W_]+(?:\.[0-9]+)?|[^\w\s]")
_BETWEEN_PEGS = re.compile(r"([ \t,;|/'\"`*()\[\]\u2010-\u2015-]|(?<=,)\s)*(and )?")
_NO_PART_OF_A_GUESS = re.compile(
    r"""(?ix) \S+:\ ([0-9]+\ (black|in\ common)|likeness\ [0-9])  # a row, repeated from the prompt
    | (?<=[0-9])\ \([a-z]+(,?\ [a-z]+)*\)  # the names of the pegs before it
    | \#[0-9]{1,2}\b
    | \b[0-9]+(,[0-9]{3})*\ (guess|code|row|tries|turn|attempt|possib|candidate)
    | \\(q?quad|[,;\ ])"""
)
_FIELD = re.compile(
    r"""(?ix) ["'] (?:(?:next|final|my|best)[_ ]?)? (?:guess|answer) ["'] \s*:\s*
    ("[^"]*" | '[^']*' | \[[^]]*\] | [0-9]+)
    | <(?:guess|answer)> ([^<]*) </
    | \\boxed \{ ([^}]*) \}"""
)
_TYPESETTING = re.compile(r"\\(?:text|math)[a-z]*\{([^{}]*)\}")
_ANNOUNCED = re.compile(r"\b(guess|answer|try|play|choose)( is| will be)?\W*$", re.IGNORECASE)
_ASIDE = re.compile(
    r"""(?ix) ( \b(not|than|instead\ of|unlike|like|e\.g\.|such\ as)\W* | \([^\W\d][^()]*
    | (\b(confidence|at\ most|leaves|out\ of) | [0-9]\ of(\ the)?)\W*  # a figure follows
    )$"""
)
_COLOUR_NAMES = {tint.name for tint in TINTS} - {"black", "white"}
"""Those two are likelier to be key pegs."""


def guess_in(answer: object, rules: Rules, played: Collection[Code | None] = ()) -> Code:
    """Raises `NotationError` or `RuleError` if it holds no legal guess."""
    if isinstance(answer, np.ndarray):
        answer = answer.tolist()
    if isinstance(answer, str):
        return rules.check_guess(_last_code(answer, rules, played))
    if not isinstance(answer, Sequence):
        raise RuleError(f"A guess is a tuple, a list, an array or a string, and this is {type(answer).__name__}.")
    if all(isinstance(peg, str) for peg in answer):
        return rules.check_guess(read_code(("" if rules.words else " ").join(answer), rules))
    if not all(np.isscalar(peg) for peg in answer):
        raise RuleError("A guess is one code, with a colour for each slot.")
    return rules.check_guess(answer)


def _last_code(text: str, rules: Rules, played: Collection[Code | None]) -> Code:
    """If the last try is no legal guess, an earlier one must not be played in its place."""
    with suppress(PegwiseError):
        return read_code(text, rules)
    end = _TYPESETTING.sub(r"\1", unicodedata.normalize("NFKC", text[-LAST_CHARACTERS:]))
    end = _NO_PART_OF_A_GUESS.sub(" ", "".join([end, *_FIELD.findall(end)][-1]))
    tries = list(_words_in(end, rules) if rules.words else _tries_in(end, rules))
    if not tries and len(text.split()) > rules.pegs:
        raise NotationError("There is no guess in it.")
    for each in reversed(tries):
        if _ASIDE.search(end, 0, each.start):
            continue
        if _ANNOUNCED.search(end, 0, each.start):
            return read_code(each.text, rules)
        if not _was_played(each.text, rules, played):
            break
    return read_code(tries[-1].text if tries else text, rules)


def _was_played(text: str, rules: Rules, played: Collection[Code | None]) -> bool:
    with suppress(PegwiseError):
        return read_code(text, rules) in played
    return False


class _Pegs(NamedTuple):
    """A word, a number or a sign that stands for some pegs, whether or not the board has them."""

    text: str
    pegs: int
    start: int
    end: int


def _words_in(text: str, rules: Rules) -> Iterator[_Pegs]:
    """Yield each word that is in the list, or in capitals and about as long, or announced as the guess."""
    for found in re.finditer(r"[^\W\d_]+", text):
        word, is_long = found[0], len(found[0]) >= max(2, rules.pegs - 1)
        stands_out = word.isupper() or _ANNOUNCED.search(text[: found.start()][-30:])
        if in_capitals(word) in (rules.words or ()) or (is_long and stands_out):
            yield _Pegs(word, len(word), *found.span())


def _tries_in(text: str, rules: Rules) -> Iterator[_Pegs]:
    """Yield each run of pegs that is long enough to be meant as a guess."""
    for run in _runs_in(text, rules):
        count = sum(each.pegs for each in run)
        counts_something = len(run) == 1 and re.match(r"%| [^\W\d]", text[run[-1].end :])
        if re.search("1, 2, 3(, [0-9])*,? and [0-9]$", text[run[0].start : run[-1].end]):
            # That is a list of slots or of colours.
            continue
        if run[-1].pegs == rules.pegs:
            # As in "Guess 3 1122", or "not 1122, 1234".
            yield run[-1]
        elif count == rules.pegs or (count >= max(2, rules.pegs - 1) and not counts_something):
            yield _Pegs(" ".join(each.text for each in run), count, run[0].start, run[-1].end)


def _runs_in(text: str, rules: Rules) -> list[list[_Pegs]]:
    runs: list[list[_Pegs]] = []
    for token in _TOKEN.finditer(text):
        if count := _pegs_in(token[0], rules):
            if not runs or not _BETWEEN_PEGS.fullmatch(text, runs[-1][-1].end, token.start()):
                runs.append([])
            runs[-1].append(_Pegs(token[0], count, *token.span()))
    return runs


def _pegs_in(token: str, rules: Rules) -> int:
    """Letters are pegs only in capitals, or "ruby" would be a guess."""
    word, known = fold(token), spellings(rules)
    if word in known and (not token.islower() or word == fold(rules.name(known[word]))):
        return 1
    if word.isdecimal() or (token.isupper() and (len(word) == rules.pegs or split_run(word, rules))):
        return len(word) if word.isdecimal() or len(set(word) - known.keys()) < 2 else 0
    return int(word in _COLOUR_NAMES)
