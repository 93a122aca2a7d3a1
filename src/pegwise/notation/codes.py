"""Codes as people type them: 1122, [1, 1, 2, 2], RRYY, red red yellow yellow, or emoji."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import accumulate, product

from pegwise.game import Code, NotationError, RuleError, Rules
from pegwise.game.characters import characters, fold
from pegwise.game.colours import BLANK, COLOURS, TINTS, is_a_swatch, tints_named
from pegwise.game.space import code_of
from pegwise.game.symbols import PUNCTUATION, why_unreadable
from pegwise.game.word_lists import in_capitals, is_a_letter, is_a_word
from pegwise.game.words import listed, quoted


@lru_cache(maxsize=32)
def spellings(rules: Rules) -> dict[str, int]:
    """Every folded word that means exactly one colour on this board."""
    known = _colour_words(rules)
    for colour in rules.palette:
        for prefix in accumulate(characters(rules.name(colour))):
            start = fold(prefix)
            if start and not start[0].isdigit() and starting_with(start, rules) == [colour]:
                known[start] = colour
    known |= {fold(rules.symbol(colour)): colour for colour in rules.palette}
    # Only a game from database format 1 has symbols that read alike, or as nothing.
    uses = Counter(fold(rules.symbol(colour)) for colour in rules.palette)
    return {word: colour for word, colour in known.items() if word and uses[word] < 2}


def _colour_words(rules: Rules) -> dict[str, int]:
    """Where a symbol names a colour, that colour's emoji. Where the symbol is such an emoji, its name as well."""
    if not rules.symbols:
        return {sign: c for c in rules.palette for sign in fold(COLOURS[c].letter + COLOURS[c].emoji)}
    named = tints_named(rules.symbols)
    words: dict[str, int] = {}
    for tint in reversed(TINTS):
        if named.count(tint) == 1:
            colour = named.index(tint) + 1
            words |= dict.fromkeys(tint.emoji, colour)
            if is_a_swatch(rules.symbol(colour)):
                words[tint.name] = colour
    return words


def starting_with(prefix: str, rules: Rules) -> list[int]:
    return [colour for colour in rules.palette if fold(rules.name(colour)).startswith(prefix)]


@lru_cache(maxsize=32)
def run_spellings(rules: Rules) -> dict[str, int]:
    """Those that need nothing between them, as in 1122. Each is one character, though a flag or ½ folds to several."""
    known = spellings(rules)
    short = {word: colour for word, colour in known.items() if len(word) == 1}
    starts = (fold(characters(rules.symbol(colour))[0]) for colour in rules.palette)
    every = short | {start: known[start] for start in starts if start in known}
    return every if _splits_one_way(every) else short


def _splits_one_way(words: Collection[str]) -> bool:
    """Sardinas and Patterson's test: follow what is left over where one word begins another, to see if it is a word."""
    seen: set[str] = set()
    left = _endings(words, words)
    while left:
        if not left.isdisjoint(words):
            return False
        seen |= left
        left = (_endings(words, left) | _endings(left, words)) - seen
    return True


def _endings(starts: Collection[str], words: Collection[str]) -> set[str]:
    return {word.removeprefix(start) for start in starts for word in words if word.startswith(start) and word != start}


def split_run(word: str, rules: Rules) -> list[int] | None:
    """The colours that it runs together, if it is nothing else."""
    known = run_spellings(rules)
    lengths = sorted(set(map(len, known)))
    # For each place that can be reached from the start, the spelling that ends there.
    ending = {0: ""}
    for place in range(len(word)):
        if place in ending:
            spelled = (word[place : place + length] for length in lengths)
            ending |= {place + len(spelling): spelling for spelling in spelled if spelling in known}
    if len(word) not in ending:
        return None
    run, place = [], len(word)
    while place:
        run.append(known[ending[place]])
        place -= len(ending[place])
    return run[::-1]


WORD = re.compile(f"[^\\s{re.escape(PUNCTUATION)}]+")
_MARKED_UP = re.compile(r"\{([\d,]+)\}")


def write_code(code: Sequence[int], rules: Rules) -> str:
    """Its symbols joined, with commas on a board where a symbol is longer than one character."""
    return separator(rules).join(map(rules.symbol, code))


def marked_up(code: Sequence[int]) -> str:
    """A code inside a sentence, for the page or the terminal to draw as pegs."""
    return "{" + ",".join(map(str, code)) + "}"


def split_marked_up(sentence: str) -> list[str | Code]:
    """Its words, and between them the codes that are marked up."""
    parts = _MARKED_UP.split(sentence)
    return [tuple(map(int, part.split(","))) if index % 2 else part for index, part in enumerate(parts)]


def written_out(sentence: str, rules: Rules) -> str:
    """With its codes in the rules' symbols, for where pegs cannot be drawn."""
    return "".join(part if isinstance(part, str) else write_code(part, rules) for part in split_marked_up(sentence))


@lru_cache(maxsize=32)
def separator(rules: Rules) -> str:
    """Nothing, if the symbols are still one character each when they have been run together and folded."""
    if rules.words:
        return ""
    pairs = product(map(rules.symbol, rules.palette), repeat=2)
    return "" if all(len(one + other) == len(fold(one + other)) == 2 for one, other in pairs) else ","


def read_code(text: str, rules: Rules | None = None) -> Code:
    """The code that the text spells. Whether it may repeat a colour is for the rules to check."""
    if rules and rules.words is not None:
        return _read_word(text.strip(), rules)
    return code_from_words(WORD.findall(fold(text)), rules or Rules())


def _read_word(text: str, rules: Rules) -> Code:
    if not is_a_word(word := in_capitals(text)):
        raise NotationError(f"{quoted(text)} is not a word, which has only letters.")
    if rules.words and len(word) != rules.pegs:
        raise RuleError(f"The words have {rules.pegs} letters, and {quoted(word)} has {len(word)}.")
    return code_of(word)


def read_colour(text: str, rules: Rules) -> int:
    """One peg, in any of its spellings. Of words, one letter."""
    if rules.words is None:
        if fold(text) not in spellings(rules):
            raise _unknown(fold(text), rules)
        return spellings(rules)[fold(text)]
    if len(letter := in_capitals(text)) != 1 or not is_a_letter(ord(letter)):
        raise NotationError(f"{quoted(text)} is not a letter.")
    return ord(letter)


def code_from_words(words: Sequence[str], rules: Rules) -> Code:
    """Each word is one peg, or failing that a run of pegs of one character each."""
    known = spellings(rules)
    if not any(sign in spelling for spelling in known for sign in "-/"):
        words = [part for word in words for part in re.split("(?<=.)[-/]+", word) if part]
    if len(words) == rules.pegs and all(word in known for word in words):
        return tuple(known[word] for word in words)
    run = split_run("".join(words), rules)
    if run and len(run) == rules.pegs:
        return tuple(run)
    code = [colour for word in words for colour in _pegs(word, rules)]
    if len(code) != rules.pegs:
        hint = " Put commas between the pegs." if separator(rules) and len(words) == 1 else ""
        raise RuleError(f"A code has {rules.pegs} pegs, and {quoted(' '.join(words))} has {len(code)}.{hint}")
    return tuple(code)


def _pegs(word: str, rules: Rules) -> list[int]:
    known = spellings(rules)
    if word in known:
        return [known[word]]
    if run := split_run(word, rules):
        return run
    strangers = [letter for letter in characters(word) if letter not in known] or [word]
    spelled_out = word.isalpha() and (len(set(strangers)) > 1 or len(starting_with(word, rules)) > 1)
    raise _unknown(word if spelled_out else strangers[0], rules)


def _unknown(word: str, rules: Rules) -> NotationError:
    if fault := why_unreadable(rules.symbols, rules.blanks):
        return NotationError(f"This code cannot be read. {fault}")
    shown = quoted(word.upper() if len(word) == 1 else word)
    meanings = [] if word.isdigit() else starting_with(word, rules)
    if len(meanings) > 1:
        ways = [rules.name(c) if rules.symbols else f"{COLOURS[c].letter} for {rules.name(c)}" for c in meanings]
        return NotationError(f"{shown} could be {listed(map(rules.name, meanings), 'or')}. Write {listed(ways, 'or')}.")
    if word == str(BLANK) and not rules.symbols and rules.colours < 10:
        digits = "".join(map(str, range(rules.colours)))
        return NotationError(
            "There is no colour 0 on this board.",
            f"If your colours count from 0, use --symbols {digits}. If 0 is an empty slot, use --blanks.",
        )
    choices = (rules.symbol(c) if rules.symbols else f"{c} {rules.name(c)}" for c in rules.palette)
    return NotationError(f"There is no colour {shown} on this board. The colours are {listed(choices)}.")
