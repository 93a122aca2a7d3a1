"""A challenge as a link or as a shared result. Either holds the seed and the rules."""

import re
from contextlib import suppress
from itertools import product
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode

from pegwise.game import PRESETS, NotationError, RuleError, Rules
from pegwise.game.scoring import SCORINGS
from pegwise.game.words import quoted
from pegwise.notation.rules import read_symbols

_LINK = re.compile(r"\bchallenge\?(\S+)")
_RESULT = re.compile(r'Pegwise (?:challenge ["“](?P<seed>.+)["”]|daily (?P<day>[\d-]+)) \((?P<title>[^()]+)\):')
_KEY = re.compile(r"[0-9]{1,2}(,[0-9]{1,2}){2}(,[01]){4}(,exact)?")


class Challenge(NamedTuple):
    seed: str
    rules: Rules
    daily: bool = False


def write_link(seed: str, rules: Rules) -> str:
    """Relative to the game's own address. The seed is not last, where a chat program might trim its punctuation."""
    preset = next((name for name, each in PRESETS.items() if each == rules), None)
    symbols = {"symbols": ",".join(rules.symbols)} if rules.symbols and not preset else {}
    return "challenge?" + urlencode({"seed": seed, **symbols, "rules": preset or rules.key}, safe=",")


def read_challenge(text: str) -> Challenge | None:
    """None if it is neither a link nor a shared result."""
    if link := _LINK.search(text):
        return _from_link(link[1].rstrip(".,;!?)>"))
    if result := _RESULT.search(text):
        return Challenge(result["seed"] or result["day"], _rules_titled(result["title"]), daily=bool(result["day"]))
    return None


def _from_link(query: str) -> Challenge:
    fields = {name: values[0] for name, values in parse_qs(query).items()}
    named = fields.get("rules", "classic")
    if "seed" not in fields or not (named in PRESETS or _KEY.fullmatch(named)):
        raise NotationError("This challenge's link is damaged or cut short. Ask for it again.")
    if named in PRESETS:
        return Challenge(fields["seed"], PRESETS[named])
    return Challenge(fields["seed"], Rules.from_key(named, read_symbols(fields.get("symbols", ""))))


def _rules_titled(title: str) -> Rules:
    """Rather than take a title apart, try the few rules that could have it."""
    sizes = [(each.pegs, each.colours, each.rows, each.symbols) for each in PRESETS.values()]
    if size := re.match(r"([0-9]) pegs, ([0-9]{1,2}) colours, ([0-9]{1,2}) row", title):
        sizes = [(int(size[1]), int(size[2]), int(size[3]), ())]
    for pegs, colours, rows, symbols in sizes:
        for (repeats, blanks, distinct), scoring in product(product((True, False), repeat=3), SCORINGS.values()):
            with suppress(RuleError):
                rules = Rules(pegs, colours, rows, repeats, blanks, distinct, symbols=symbols).with_scoring(scoring)
                if rules.title == title:
                    return rules
    raise NotationError(f"{quoted(title)} names no rules that this Pegwise knows.")
