"""The board that a text was played on, from its guesses: runs of one length, from one set of symbols."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from pegwise.game import PRESETS, NotationError, PegwiseError, Rules
from pegwise.game.characters import characters, fold
from pegwise.game.colours import BOXED_SETS
from pegwise.game.rules import TERMINAL
from pegwise.game.scoring import EXACT, USUAL
from pegwise.game.words import listed, spelled
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.clues.grammar import holds
from pegwise.notation.codes import spellings
from pegwise.notation.facts import write_fact
from pegwise.notation.transcript.guesses import guesses_in
from pegwise.notation.transcript.lines import Line, lines_of
from pegwise.notation.transcript.reader import Transcript, read_or_ask
from pegwise.notation.transcript.strays import head_of
from pegwise.notation.transcript.tables import header_in
from pegwise.notation.transcript.word_games import is_from_a_terminal

MOST_OFFERS = 3
SAMPLE, SAMPLE_LINES = 2_500, 60
_DIGITS = re.compile(r"(?<![\w./])(?:[0-9]{3,}|[0-9]([ ,\t|\[\]-]{1,3}|' ')[0-9](?:\1[0-9])+)(?!\w)")
_PICTURES = re.compile(r"(?:[\u2190-\u2bff\U0001f000-\U0001faff] ?){3,}")
_PLAYED_WITH_DIGITS = re.compile(r"[0-9] ?a ?[0-9] ?b\b|\b(bull|cow)s?\b|[0-9]b ?[0-9]c\b|🐂")
_TEN_DIGITS = tuple("0123456789")
Palette = int | tuple[str, ...]
"""A number is so many of our own colours."""
_PALETTES: list[Palette] = [
    6,
    tuple("012345"),
    8,
    _TEN_DIGITS,
    tuple("123456789"),
    tuple("01234567"),
    *BOXED_SETS.values(),
    ("up", "down", "left", "right"),
    tuple("↑↓←→"),
    ("north", "east", "south", "west"),
    *(tuple("ABCDEFGHIJ"[:letters]) for letters in (6, 8, 10)),
]


FEWEST_WORDS = 3
WORD_GAMES = {
    TERMINAL: "Words, with the letters in place: a terminal's likeness",
    Rules(shared_clues=True, words=()): "Words, with the letters in common: Jotto",
    Rules(words=()): "Words, with letters in place and misplaced",
}


@dataclass(frozen=True)
class Offer:
    title: str
    rules: Rules


def boards_for(text: str, rules: Rules, order: ClueOrder | None = None) -> list[Offer]:
    """Find the rules under which the text reads best, the likeliest first. Those in force may be among them."""
    sample = text[:SAMPLE].rpartition("\n")[0] or text[:SAMPLE] if text[SAMPLE:] else text
    sample = "\n".join(sample.split("\n")[:SAMPLE_LINES])
    if (of_words := _lists_of_words(sample, rules)) or rules.words is not None:
        return of_words or ([] if _has_rows(sample, rules) else boards_for(text, Rules(), order))
    read: dict[Rules, Transcript] = {}
    for other in dict.fromkeys(_likely_rules([line.folded for line in lines_of(sample, rules)], rules)):
        with suppress(PegwiseError):
            read[other] = read_or_ask(sample, other, order)
    best = max(map(_fit, read.values()), default=0)
    fitting = [other for other, transcript in read.items() if _fit(transcript) == best > 0]
    fitting = [other for other in fitting if other.pegs == fitting[0].pegs]
    exact = [other.with_scoring(EXACT) for other in fitting[:1] if _asks_about_exact_clues(read[other])]
    return [Offer(_title(other, rules), other) for other in [*fitting[:1], *exact, *fitting[1:]][:MOST_OFFERS]]


def _lists_of_words(text: str, rules: Rules) -> list[Offer]:
    """If the text holds a list, each way of scoring it. Each offer's own list is empty, for the text to fill."""
    try:
        transcript = read_or_ask(text, TERMINAL)
    except PegwiseError:
        # Under these rules, the refusal will name the word that is at fault.
        lengths = Counter(len(word) for word in re.findall(r"[^\W\d_]+", text))
        is_a_list = max(lengths.values(), default=0) >= max(FEWEST_WORDS + 1, 0.8 * lengths.total())
        has_pegs = rules.words is None and guesses_in(fold(text.strip().partition("\n")[0]), rules)
        return [Offer(WORD_GAMES[TERMINAL], TERMINAL)] if is_a_list and not has_pegs else []
    untried = set(transcript.rules.secrets) - {guess for guess, _ in transcript.rows}
    if is_from_a_terminal(text):
        return [Offer(WORD_GAMES[TERMINAL], TERMINAL)]
    last = Line(1, transcript.read[-1].text, fold(transcript.read[-1].text))
    is_of_pegs = rules.words is None and (guesses_in(last.folded, rules) or header_in(last, rules, among_rows=False))
    if len(untried) < FEWEST_WORDS or is_of_pegs:
        return []
    likely = rules.scoring if rules.words is not None else EXACT
    likely = USUAL if any(clue.white for _, clue in transcript.rows) else likely
    return [Offer(WORD_GAMES[each], each) for each in sorted(WORD_GAMES, key=lambda each: each.scoring is not likely)]


def _has_rows(text: str, rules: Rules) -> bool:
    with suppress(PegwiseError):
        return bool(read_or_ask(text, rules).rows)
    return False


def _fit(transcript: Transcript) -> int:
    """A point for each guess and for each possible clue, and one off for each faulty line."""
    guesses = sum(bool(line.row or (line.question and line.question.guess)) for line in transcript.read)
    clues = sum(not transcript.rules.why_impossible(clue) for _, clue in transcript.rows)
    return 2 * guesses + clues - sum(line.role == "row" for line in transcript.read)


def _asks_about_exact_clues(transcript: Transcript) -> bool:
    refusals = [question.refusal for question in transcript.questions]
    asks = any(isinstance(each, NotationError) and "exact" in each.settled_by for each in refusals)
    return asks and transcript.rules.scoring.has_whites and not any(clue.white for _, clue in transcript.rows)


def _likely_rules(lines: list[str], rules: Rules) -> Iterator[Rules]:
    text = " ".join(lines)
    if rules == Rules() and _PLAYED_WITH_DIGITS.search(text):
        yield Rules(colours=10, symbols=_TEN_DIGITS)
    yield rules
    digits = [tuple(re.findall("[0-9]", found[0])) for line in lines for found in _DIGITS.finditer(line)]
    pictures = [tuple(characters(found[0].replace(" ", ""))) for line in lines if (found := _PICTURES.search(line))]
    heads = list(dict.fromkeys(filter(None, map(_head_of_a_row, lines))))
    in_digits = [head for head in heads if "".join(head).isdecimal()]
    in_words = [head for head in heads if not re.search("[0-9]", "".join(head))]
    for runs in [in_digits, digits, pictures] if len(digits) >= len(in_words) else [in_words, pictures, digits]:
        for pegs, _ in Counter(map(len, runs)).most_common(2):
            seen = Counter(symbol for run in runs if len(run) == pegs for symbol in run)
            # Riddles use all ten digits, whichever of them the rows happen to show.
            is_a_riddle = pegs == PRESETS["lock"].pegs or re.search("digit|number", text)
            yield from _boards_with(list(seen), pegs, rules, [_TEN_DIGITS] if is_a_riddle else [])
    yield PRESETS["lock"].with_scoring(rules.scoring)


def _head_of_a_row(line: str) -> tuple[str, ...]:
    """Before a clue that is understood, anything may be the guess but a clue's own words."""
    words = head_of(line)
    if holds("label | right | place | secret | count (word | key) | ^ key $", " ".join(words)):
        return ()
    return tuple(characters(words[0]) if len(words) == 1 else words)


def _boards_with(symbols: list[str], pegs: int, rules: Rules, first: list[Palette]) -> Iterator[Rules]:
    """The first few usual boards that have these symbols, or else one that is made of them."""
    boards = (_board(pegs, palette, rules) for palette in [*first, rules.symbols or rules.colours, *_PALETTES])
    usual = list(islice((each for each in boards if each and spellings(each).keys() >= set(symbols)), MOST_OFFERS))
    own = tuple(symbol.upper() if len(symbol) == 1 else symbol for symbol in sorted(symbols))
    yield from usual or filter(None, [_board(pegs, own, rules)])


def _board(pegs: int, palette: Palette, rules: Rules) -> Rules | None:
    colours, symbols = (palette, ()) if isinstance(palette, int) else (len(palette), palette)
    with suppress(PegwiseError):
        if palette == (rules.symbols or rules.colours):
            return replace(rules, pegs=pegs)
        return Rules(pegs, colours, symbols=symbols).with_scoring(rules.scoring)
    return None


def _title(rules: Rules, before: Rules) -> str:
    exact = ["Only pegs in place are counted"][: rules.scoring is not before.scoring]
    same_board = (rules.pegs, rules.colours, rules.symbols) == (before.pegs, before.colours, before.symbols)
    return ". ".join(exact if exact and same_board else [board_in_words(rules), *exact])


def board_in_words(rules: Rules) -> str:
    pegs, symbols = spelled(rules.pegs).capitalize(), rules.symbols
    if not symbols:
        return f"{pegs} pegs, {rules.colours} colours"
    if "".join(symbols) in "0123456789 ABCDEFGHIJKL":
        return f"{pegs} {'digits' if symbols[0].isdecimal() else 'letters'}, {symbols[0]} to {symbols[-1]}"
    return f"{pegs} pegs of {listed(symbols)}"


def options_for(rules: Rules, order: ClueOrder | None) -> list[str]:
    """A list of words is taken to be in the text."""
    given: dict[tuple[str, ...], object] = {
        **(_board_options(rules) if rules.words is None else {("--preset", "terminal"): True}),
        ("--clues", rules.scoring.name): rules.scoring is not (USUAL if rules.words is None else EXACT),
        ("--no-leading-zero",): not rules.leading_zero,
        **{("--know", said): True for fact in rules.known for said in write_fact(fact, rules)},
        ("--clue-order", f"{order}"): order,
    }
    return [word for words, needed in given.items() if needed for word in words]


def _board_options(rules: Rules) -> dict[tuple[str, ...], object]:
    """Each option, and whether it is needed."""
    plain = replace(rules.with_scoring(USUAL), leading_zero=True, known=())
    preset = next((name for name, each in PRESETS.items() if each == plain), None)
    parted = "," if any(len(symbol) > 1 for symbol in rules.symbols) else ""
    return {
        ("--preset", f"{preset}"): preset and preset != "classic",
        ("--pegs", f"{rules.pegs}"): not preset and rules.pegs != Rules.pegs,
        ("--symbols", parted.join(rules.symbols)): not preset and rules.symbols,
        ("--colours", f"{rules.colours}"): not preset and not rules.symbols and rules.colours != Rules.colours,
        ("--rows", f"{rules.rows}"): not preset and rules.rows != Rules.rows,
        ("--no-repeats",): not preset and not rules.repeats,
        ("--distinct-guesses",): not preset and rules.distinct_guesses,
        ("--blanks",): rules.blanks,
    }
