"""Other rules, or another order of the two numbers, under which a refused text can be read whole."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from pegwise.game import PRESETS, NotationError, PegwiseError, Rules
from pegwise.game.colours import BOXED_SETS
from pegwise.game.scoring import EXACT, USUAL
from pegwise.game.words import listed, spelled
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.transcript.faults import guess_words
from pegwise.notation.transcript.lines import lines_of
from pegwise.notation.transcript.reader import read_transcript
from pegwise.notation.transcript.rows import guesses_in

MOST_OFFERS = 3
SAMPLE = 3_000
_TEN_DIGITS = tuple("0123456789")
_PALETTES: list[int | tuple[str, ...]] = [
    6,
    tuple("012345"),
    8,
    tuple("01234567"),
    tuple("123456789"),
    _TEN_DIGITS,
    *BOXED_SETS.values(),
    ("up", "down", "left", "right"),
    tuple("↑↓←→"),
    ("north", "east", "south", "west"),
    tuple("ABCDEF"),
    tuple("ABCDEFGH"),
    tuple("ABCDEFGHIJ"),
]
"""A number is so many of our own colours."""
ORDERS: dict[ClueOrder, str] = {
    "black,white": "In place, then misplaced",
    "white,black": "Misplaced, then in place",
    "total,black": "The total, then in place",
    "black,total": "In place, then the total",
}


@dataclass(frozen=True)
class Offer:
    title: str
    rules: Rules
    order: ClueOrder | None
    options: list[str]
    """The command-line words for these rules and this order."""


def offers_for(text: str, rules: Rules, order: ClueOrder | None = None) -> list[Offer]:
    """Likeliest first."""
    # A text may be long, so it is read whole only under rules that find a guess near its start.
    sample = [line.folded for line in lines_of(text[:SAMPLE], rules)]
    hopeful = (other for other in dict.fromkeys(_other_rules(sample, rules)) if _finds_a_guess(sample, other))
    ways: list[tuple[Rules, ClueOrder | None]] = []
    for other in hopeful:
        ways += [way for way in _ways_to_read(text, other, order) if way != (rules, order)]
        # A question of order is put with all its answers, and on one board.
        if len(ways) >= MOST_OFFERS or any(new_order != order for _, new_order in ways):
            break
    return [
        Offer(_title(other, rules, None if order else new_order), other, new_order, options_for(other, new_order))
        for other, new_order in ways
    ]


def _finds_a_guess(sample: list[str], rules: Rules) -> bool:
    return any(guesses_in(line, rules) for line in sample)


def _other_rules(sample: list[str], rules: Rules) -> Iterator[Rules]:
    yield rules
    sizes = Counter(len(words[0]) if len(words) == 1 else len(words) for line in sample if (words := guess_words(line)))
    for pegs in dict.fromkeys([*(size for size, _ in sizes.most_common(2)), rules.pegs]):
        # Riddles use all ten digits, whichever of them the rows happen to show.
        riddle = pegs == PRESETS["lock"].pegs or re.search(r"digit|number|bull|cow", " ".join(sample))
        first = [_TEN_DIGITS] if riddle else []
        for palette in [*first, rules.symbols or rules.colours, *_PALETTES]:
            with suppress(PegwiseError):
                yield _with_palette(rules, pegs, palette)


def _with_palette(rules: Rules, pegs: int, palette: int | tuple[str, ...]) -> Rules:
    if palette == (rules.symbols or rules.colours):
        return replace(rules, pegs=pegs)
    colours, symbols = (palette, ()) if isinstance(palette, int) else (len(palette), palette)
    return Rules(pegs, colours, symbols=symbols).with_scoring(rules.scoring)


def _ways_to_read(text: str, rules: Rules, order: ClueOrder | None) -> list[tuple[Rules, ClueOrder | None]]:
    """The refusal says what else is worth trying."""
    try:
        return [(rules, order)] if read_transcript(text, rules, order).rows else []
    except PegwiseError as refusal:
        choices = refusal.settled_by if isinstance(refusal, NotationError) else ()
    if "exact" in choices and rules.scoring.has_whites:
        return _ways_to_read(text, rules.with_scoring(EXACT), order)
    orders = [] if order else orders_among(choices)
    return [way for each in orders for way in _ways_to_read(text, rules, each)]


def orders_among(choices: tuple[str, ...]) -> list[ClueOrder]:
    return [order for choice in choices for order in ORDERS if order == choice]


def _title(rules: Rules, before: Rules, order: ClueOrder | None) -> str:
    changes = []
    if (rules.pegs, rules.colours, rules.symbols) != (before.pegs, before.colours, before.symbols):
        changes.append(_board_in_words(rules))
    if rules.scoring is not before.scoring:
        changes.append("Only pegs in place are counted")
    if order:
        changes.append(ORDERS[order])
    return ". ".join(changes)


def _board_in_words(rules: Rules) -> str:
    pegs, symbols = spelled(rules.pegs).capitalize(), rules.symbols
    if not symbols:
        return f"{pegs} pegs, {rules.colours} colours"
    if all(symbol.isalnum() and len(symbol) == 1 for symbol in symbols):
        return f"{pegs} {'digits' if symbols[0].isdecimal() else 'letters'}, {symbols[0]} to {symbols[-1]}"
    return f"{pegs} pegs of {listed(symbols)}"


def options_for(rules: Rules, order: ClueOrder | None) -> list[str]:
    plain = rules.with_scoring(USUAL)
    preset = next((name for name, each in PRESETS.items() if each == plain), None)
    parted = "," if any(len(symbol) > 1 for symbol in rules.symbols) else ""
    given = {
        ("--preset", f"{preset}"): preset and preset != "classic",
        ("--pegs", f"{rules.pegs}"): not preset and rules.pegs != Rules.pegs,
        ("--symbols", parted.join(rules.symbols)): not preset and rules.symbols,
        ("--colours", f"{rules.colours}"): not preset and not rules.symbols and rules.colours != Rules.colours,
        ("--rows", f"{rules.rows}"): not preset and rules.rows != Rules.rows,
        ("--no-repeats",): not preset and not rules.repeats,
        ("--distinct-guesses",): not preset and rules.distinct_guesses,
        ("--blanks",): rules.blanks,
        ("--clues", rules.scoring.name): rules.scoring is not USUAL,
        ("--clue-order", f"{order}"): order,
    }
    return [word for words, needed in given.items() if needed for word in words]
