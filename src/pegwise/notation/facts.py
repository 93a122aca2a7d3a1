"""What is known of a code, as people type it: "slot 2 is red or blue", "no 5", "at most 1 red"."""

import re
from contextlib import suppress

from pegwise.game import NotationError, Rules
from pegwise.game.facts import ColourFact, Fact, SlotFact
from pegwise.game.words import quoted, spelled
from pegwise.notation.codes import read_colour

_NUMBERS = {spelled(number): number for number in range(1, 10)}
_NUMBER = f"([0-9]{{1,3}}|{'|'.join(_NUMBERS)})"
_IN_A_SLOT = re.compile(rf"(?:slot|position|peg) ?{_NUMBER} (?:is (not |neither )?|(isn.t ))(?:either )?(.+)", re.I)
_AMOUNT = re.compile(rf"(at least|at most|exactly) {_NUMBER} (\S+)(?: pegs?)?", re.I)
_NONE = re.compile(r"no (.+?)(?: pegs?)?", re.I)
_BETWEEN_COLOURS = re.compile(r",? n?or |, ?", re.I)
_FORMS = '"slot 2 is red", "slot 2 is red or blue", "slot 2 is not red", "no red", "at least 2 red" or "at most 1 red"'


def read_facts(text: str, rules: Rules) -> list[Fact]:
    """Read one statement. "No red or blue" is two facts."""
    said = " ".join(text.split())
    if found := _IN_A_SLOT.fullmatch(said):
        named = set(_colours(found[4], rules))
        colours = set(rules.palette) - named if found[2] or found[3] else named
        return [SlotFact(_number(found[1]), tuple(sorted(colours)))]
    if found := _AMOUNT.fullmatch(said):
        bound, pegs = found[1].lower(), _number(found[2])
        least, most = 0 if bound == "at most" else pegs, rules.pegs if bound == "at least" else pegs
        return [ColourFact(_colour(found[3], rules), least, most)]
    if found := _NONE.fullmatch(said):
        return [ColourFact(colour, 0, 0) for colour in _colours(found[1], rules)]
    raise NotationError(f"{quoted(text)} is not a fact that we can read. Write it like {_FORMS}.")


def write_fact(fact: Fact, rules: Rules) -> list[str]:
    """The statements that read back as it."""
    if isinstance(fact, SlotFact):
        colours = " or ".join(map(rules.symbol, fact.colours or rules.palette))
        return [f"slot {fact.slot} is {colours if fact.colours else f'not {colours}'}"]
    bounds = [f"at least {fact.least}"] if fact.least > 0 else []
    if fact.most < rules.pegs:
        bounds.append(f"at most {fact.most}")
    return [f"{bound} {rules.symbol(fact.colour)}" for bound in bounds]


def _number(text: str) -> int:
    return _NUMBERS.get(text.lower()) or int(text)


def _colours(text: str, rules: Rules) -> list[int]:
    return [_colour(word, rules) for word in _BETWEEN_COLOURS.split(text)]


def _colour(word: str, rules: Rules) -> int:
    """It may be a plural, or end the sentence."""
    for written in (word, re.sub(r"(?<=.)('?s)?\.?$", "", word, count=1)):
        with suppress(NotationError):
            return read_colour(written, rules)
    return read_colour(word, rules)
