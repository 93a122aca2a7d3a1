"""The grammar of a clue, over the kinds of token in the vocabulary. It gives what was said, and not yet its counts."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from pegwise.notation.clues.vocabulary import CONTINUES, CORRECTION, DECORATION, HEDGES, KINDS, VAGUE, Token, tokens_of

RULES = {
    "spelled": "nothing | numeral | every",
    "count": "digits | spelled",
    "amount": "digits | nothing",
    "stop": "point | dots",
    # Runs of words that say one thing. After "right", "all" only speaks of those again: "three right, all misplaced".
    "rightly": "right (comma | dash | open)? every?",
    "in_place": "(rightly+ place | place (?=comma? right)) (comma? right)?",
    "with_a_key": "rightly+ key (right | place)? | key (right | place)",
    "out_of_place": "(rightly stop?)* ((?<=right) place (?=wrong place))?"
    "((wrong | not right?) dash? place (comma? right)? | place (wrong | not right))",
    # The forms of a clue.
    "one_word": "key | mark | sign",
    "name": "one_word | phrase | place | right | wrong",
    "break": "comma | bar | colon | dash | open | newline",
    "between": "(break | slash | sign | stop | newline (word | label)+)*",
    "count_last": "name (colon | dash)? digits | name colon spelled",
    "counted": "count (name | comma phrase) (between count name)* | count_last (between count_last)*",
    "tally": "digits name (between digits name)+ | count_last (between count_last)+",
    "two_keys": "amount (one_word | right) between amount one_word | key (comma | slash)? key colon pair"
    "| (one_word | right) (colon | comma)? count between one_word (colon | comma)? count",
    "pair": "digits (comma | bar | colon | slash | dash | sign | newline)* digits",
    "listed": "key (key | comma | slash | dash)*",
    "drawn": "(mark | marks | sign | dots) (mark | marks | sign | stop | dash | comma | bar | slash)* | dash+",
    "won": "sign* win | right",
    # What may stand before it.
    "gap": "(break | label | secret | (label hash? digits | word+) colon)*",
    "bracket": "open (count | figure)? word (word | colon | count | figure)* newline",
    "ruling": "newline sign+ newline",
    "known": "break | label | secret | label hash? digits colon | wrong? stop | bracket | ruling"
    "| word colon | stop word+ label colon",
    "wordy_gap": "(known | word | other | picture | sign word)*",
    # What may follow it. Until both counts are given, a stray word or number could be the other one.
    "prose": "word | label | not | win",
    "plain": "prose | secret | marks | figure | count label | right word"
    "| comma | bar | colon | slash | dash | open | hash | stop | other | picture",
    "anything": "(plain | count | name)*",
    "end": "(comma | bar | stop | win | right stop)* (slash $)?",
    "close": "end | end hash (plain | digits digits)* | (colon | dash | open | end) win cheer",
    "cheer": "(win | label | secret | count label | right)* (stop (plain | count label | sign)* | comma | bar)?",
    "aside": "close | (dash | open | stop | bar) prose plain*",
    "remark": "end (hash anything)? | (comma | bar | stop | dash | open | slash)* (prose | other | picture | marks)"
    "(anything)"
    "| stop? (comma | bar | open)? (right | wrong) word anything"
    "| stop? (comma | bar | open) (count | figure | right) anything",
    # What a lead, or a line that is no row, must not hold.
    "a_count": "count (key | phrase | place | right | wrong) | (key | phrase) colon? count (?!label)",
}
PHRASES = {
    "out_of_place": Token("phrase", "white"),
    "with_a_key": Token("phrase", ""),
    "in_place": Token("phrase", "black"),
    "every (?=digits | numeral)": Token("filler", "all"),
    "not right": Token("wrong", "absent"),
    "right+": Token("right", "right"),
}
"""Each becomes one token before any other rule is tried. One with no name takes its key's."""
Form = Literal["pair", "counted", "lone", "drawn", "won", "unknown"]
FORMS: list[tuple[Form, str]] = [
    # A sentence, or a single count, is understood whole: a word beside it could be another count, or change this one.
    ("counted", "known* <counted> close"),
    ("lone", "known* <count> (close | end hash anything)"),
    ("won", "(?!gap (dash | dots) (plain | count)* newline) known* <won> (comma? cheer | dash cheer | hash anything)"),
    # A tally gives all there is to know, so a program's words may come before it, and a remark after it.
    ("counted", "wordy_gap <tally> aside"),
    ("counted", "wordy_gap <two_keys> remark"),
    ("pair", "wordy_gap <pair> remark"),
    ("lone", "gap <nothing> bar (prose | right numeral) (plain | spelled | right)*"),
    ("drawn", "gap <listed> aside"),
    ("drawn", "point* gap <drawn> (aside | open (digits | figure) word plain* | end hash (?!mark | sign) anything)"),
]
"""The clue is what is between < and >. The first that fits is taken."""
BARE = ("first", "second")
"""The names of numbers that have none."""
_JUST_CORRECT = re.compile(r"(^|[^\w\s]|\n|\b(that|this|it|guess|code)('s)?)\s*(is |was )?(correct|right)\b(?! \w)")
"""A win, unlike "good" or "the colours are correct"."""
_LETTERS = {kind: chr(0xC0 + place) for place, kind in enumerate(sorted(KINDS | {"phrase"}))}


class Said(NamedTuple):
    form: Form
    parts: tuple[tuple[str, str], ...]
    """Each is a name with its count."""
    text: str
    sentence: bool = False
    """It says how its counts are related: "two are right, but only one is in place"."""
    before: tuple[Token, ...] = ()
    remark: tuple[Token, ...] = ()

    @property
    def dashed(self) -> bool:
        """A dash comes before it, which could be one of its marks."""
        return Token("dash", "-") in self.before


def unknown(text: str) -> Said:
    """Words that stand where a clue would, and that only the player can read."""
    return Said("unknown", (), re.sub(r"^[\s,;:|=)\]>→–—]*(- )?|[\s,;|]+$", "", " ".join(text.split())))


@lru_cache(maxsize=256)
def what_is_said(text: str) -> Said | None:
    """None unless every token has its place in the grammar. A clue in words may have decorations around it."""
    if (said := _said_in(text)) or (plain := DECORATION.sub(" ", text)) == text:
        return said
    said = _said_in(plain)
    return (
        said if said and (said.sentence or said.form == "won" or len(said.parts) > 1) and said.form != "drawn" else None
    )


def _said_in(text: str) -> Said | None:
    if VAGUE.search(without_comment := text.partition(" #")[0]):
        return None
    if CORRECTION.search(re.sub(r"^\D*", "", without_comment)):
        return None
    tokens = phrases_of(text)
    kinds = _kinds(tokens)
    for form, expression in FORMS:
        if found := _rule(expression).fullmatch(kinds):
            start, end = found.span(1)
            if _loses_words(text, tokens[:start], tokens[end:]):
                return None
            words = tokens_of(without_comment)
            if form == "won" and not (find("win", words) or _JUST_CORRECT.search(without_comment)):
                continue
            sentence = find("link | spelled thing right | spelled right stop? $", words)
            parts, shown = _parts(form, tokens[start:end]), " ".join(text.split()).strip(" ,;:|=")
            return Said(form, parts, shown, bool(sentence), tokens[:start], tokens[end:])
    return None


def _loses_words(text: str, before: Sequence[Token], after: Sequence[Token]) -> bool:
    """Whether unknown words beside a clue may be part of it, and so cannot be left out."""
    remark = names("word | marks", [*takewhile(lambda token: token.kind != "hash", after)])
    has_a_verb = re.match(r"\D*[0-9] (\w+ )?(is|are|was|were)\b", text)
    hedged = any(HEDGES.fullmatch(word) for word in names("word", before))
    return hedged or bool(remark and (has_a_verb or CONTINUES.fullmatch(remark[0])))


def _parts(form: Form, clue: Sequence[Token]) -> tuple[tuple[str, str], ...]:
    if form == "drawn":
        return tuple((name, "1") for name in names("key", clue) or "".join(names("mark | marks | sign | dash", clue)))
    # A sign that stands between a name and a count only joins two parts: "1 black + 2 white", "black 1 + white 2".
    named = names(
        "(?<=count) name | (?<=count comma) phrase"
        if find("^ count", clue)
        else "(?!sign) name | sign (?=colon? count)",
        clue,
    )
    return tuple(zip(named if form == "counted" else BARE, names("count", clue), strict=False))


@lru_cache(maxsize=256)
def phrases_of(text: str) -> tuple[Token, ...]:
    """Its tokens without those that change no count, and with one token for each phrase."""
    tokens = [token for token in tokens_of(text) if token.kind not in ("thing", "link", "filler")]
    for expression, phrase in PHRASES.items():
        for found in reversed(list(_rule(expression).finditer(_kinds(tokens)))):
            words = slice(*found.span())
            tokens[words] = [Token(phrase.kind, phrase.name or names("key", tokens[words])[0])][
                : phrase.kind != "filler"
            ]
    # As in "1 bull (right place)".
    for found in reversed(list(_rule("key (open | dash)? phrase").finditer(_kinds(tokens)))):
        if tokens[found.start()].name == tokens[found.end() - 1].name:
            del tokens[found.start() + 1 : found.end()]
    return tuple(tokens)


def find(expression: str, tokens: Sequence[Token]) -> list[Sequence[Token]]:
    """Each run of the tokens that this piece of grammar matches."""
    return [tokens[found.start() : found.end()] for found in _rule(expression).finditer(_kinds(tokens))]


def names(expression: str, tokens: Sequence[Token]) -> list[str]:
    return [token.name for run in find(expression, tokens) for token in run]


def holds(expression: str, text: str) -> bool:
    return bool(find(expression, phrases_of(text)))


def _kinds(tokens: Sequence[Token]) -> str:
    """A letter for each token, so that a rule can be matched as a regular expression."""
    return "".join([_LETTERS[token.kind] for token in tokens])


@cache
def _rule(expression: str) -> re.Pattern[str]:
    return re.compile(_expanded(expression))


def _expanded(expression: str) -> str:
    plain = re.sub(r"<(\w+)>", r"(\1)", re.sub(r"\((?!\?)", "(?:", expression))
    expanded = re.sub("[a-z_]+", lambda name: _LETTERS.get(name[0]) or _expanded(RULES[name[0]]), plain)
    return f"(?:{expanded.replace(' ', '')})"
