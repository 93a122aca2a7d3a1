"""Every word and sign that a written game may use, and its kind. A new wording is a new entry here."""

import re
from itertools import islice
from typing import NamedTuple

from pegwise.game.words import spelled

# Entries are parted by spaces, and _ joins the words of one. After the colon comes what they stand for.
VOCABULARY = {
    "key:black": "black blacks blk red reds bull bulls strike strikes hit hits fermi exact perfect "
    "blackpegs blackcount numblack nblack",
    "key:white": "white whites wht cow cows ball balls blow blows pico misplaced partial near nearly almost close "
    "elsewhere out_of_place out_of_position another_place another_position different_place different_position "
    "different_spot whitepegs whitecount numwhite nwhite",
    "key:total": "total",
    "key:absent": "absent empty miss misses",
    "mark:black": "r k a s h ● ⚫ ⬛ ■ ◼ • 🔴 ✓",
    "mark:white": "w c ○ ◯ ⚪ ⬜ □ ◻ ◦",
    "mark:absent": "· _",
    # What these stand for depends on the rest of the text.
    "mark": "b x o",
    "sign": "* +",
    "sign:-": "- −",
    "right:right": "right rightly correct correctly good well proper properly match matches matched matching present",
    "wrong:absent": "wrong wrongly incorrect incorrectly badly bad improperly",
    "not": "not neither isn't aren't",
    "place:black": "place places placed position positions positioned pos spot spots slot slots location locations "
    "order",
    "win": "win wins won winner solved cracked congratulations congrats congratz homerun well_done you_got_it "
    "you_guessed_it you_found i_won",
    "nothing:0": "zero no none nothing nil bagels bagel out not_one",
    "numeral:1": "one another the_other a_digit a_number a_colour a_color",
    **{f"numeral:{number}": spelled(number) for number in range(2, 9)},
    "every:all": "all",
    "thing": "digit digits number numbers numeral numerals colour colours color colors peg pegs pin pins key keys "
    "piece pieces letter letters count num (s)",
    "link": "is are was were only of_them of_which",
    "filler": "and but yet however though also in in_a at at_a on the it its it's their own of with both just each "
    "my exactly there these this in_the_code in_the_secret in_the_answer "
    "the_others_are_wrong the_rest_are_wrong \" ' ` “ ” ) ] }",
    "label:guess": "guess guesses code try attempt move combination played",
    "label:clue": "clue clues result results feedback score response reply hint mark marks",
    "label": "row turn round step tries turns moves attempts game level part puzzle page week day "
    "got gets gave gives scored scores has have contains earned earns returns says shows you we i_got that's",
    "secret": "secret solution answer picks selects code_was code_is must_be",
    "word": "ok wow",
    "comma": ", ;",
    "bar": "|",
    "colon": ": = => → ⇒ ➡ >",
    "slash": "/ &",
    "dash:-": "– —",
    "open": "( [ {",
    "hash": "#",
    "point": ". !",
}
HEDGES = re.compile(
    r"least|most|more|less|fewer|over|under|up|about|around|maybe|perhaps|possibly|probably|either|or|except|if|unless"
    r"|never|without|plus|minus|extra|lie|false"
)
"""Before a count, each of these changes what it means."""
CONTINUES = re.compile(r"or|while|whilst|whereas|plus|except|swapped|reversed")
"""A remark cannot begin with one of these, since it would be part of the clue."""
_VAGUE_ANYWHERE = (
    # A number names a digit or a slot, or gives a range: "the 2 is right", "1-2 digits are right".
    r"(the|digit|number|colou?r|peg) [0-9]+ (is|are|was|in)|[02-9] (is|was)|digits [0-9]\W+[0-9]"
    r"|[0-9]\W+[0-9] (digits?|numbers?|colou?rs?|pegs?|is|are|were)|[0-9] and [0-9] [a-z]+"
    # It does not say how many: "the other digits are misplaced", "not both in place".
    r"|the other (\w{3,}s|are|were)|(not|\w+n.t) (both|all|each|only|just)"
)
_VAGUE_AT_THE_START = (
    # It does not say that they are in the code at all, or how many they are.
    r"all( of them| of the| the)?( \w+s)?( are| were)?( in| in the| in a)?"
    r" (wrong|incorrect|not|out of).*(plac|pos|spot)"
    r"|(both|each|the \w+ is) "
    # It may only say how the guess fared.
    r"|(perfect|exact|close|near|nearly|almost|misplaced|out of place|(correct\W+)?no( win)?)\W*$"
)
VAGUE = re.compile(rf"^\D*([0-9]\D*)?\b({_VAGUE_ANYWHERE})\b|^\W*({_VAGUE_AT_THE_START})")
"""Known words that together say something other than a count. After two numbers, they are only a remark."""
TITLE_WORDS = re.compile(
    r"an?|as|at|by|for|from|i|me|our|to|vs?|versus|against|your|date|first|new|team|player|notes?|log|today"
    r"|yesterday|tomorrow|(mon|tues|wednes|thurs|fri|satur|sun)day|morning|evening|night|games|lock|riddle|mastermind"
    r"|pegwise|can|what|how|here|open|crack|find|board|classic"
)
"""With the labels and fillers above, words that are known to name no count."""
# These are known by their shape, and are tried in this order before the words.
SHAPES = {
    "figure": r"[0-9]+ (?:out )?of [0-9]+|[0-9]+\.[0-9]+|[0-9]{3,}|[0-9]+(?:st|nd|rd|th)\b",
    "digits": r"[0-9]+",
    "colon": r"-+>",
    "dash": r"(?<!\S)-(?!\S)|-(?=[^\W\d_]{2})",
    "dots": r"(?<=[\s,:;|=\[(])\.",
    "bar": r"\t",
    "newline": r"\n",
    "other": r"(?<=[^\W\d])#(?=[^\W\d])",
}
MOST_TOKENS = 100
"""The rest of a longer text is one token, which only a remark can hold."""


class Token(NamedTuple):
    kind: str
    name: str
    """What it stands for. A mark is named by itself, since its letter can tell what the other marks mean."""


_ENTRIES = {
    entry if entry == "_" else entry.replace("_", " "): heading.partition(":")[::2]
    for heading, entries in VOCABULARY.items()
    for entry in entries.split()
}
KINDS = {kind for kind, _ in _ENTRIES.values()} | {*SHAPES, "marks"}
KEYS = {entry: key for entry, (kind, key) in _ENTRIES.items() if kind in ("key", "mark") and key}
_LONG_ENTRIES = "|".join(re.escape(entry) for entry in sorted(_ENTRIES, key=len, reverse=True) if not entry.isalpha())
_TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{shape})" for kind, shape in SHAPES.items())
    + rf"|(?:{_LONG_ENTRIES})(?!(?<=\w)\w)|(?P<word>\ba(?= [^\W\d]{{3}}))|[^\W\d_]+|\S"
)
_LETTERS_AND_DIGITS = re.compile(r"(?<![^\W_])(?=[^\W_]*[0-9])(?=[^\W_]*[^\W\d_])[^\W_]+")
_ROW_OF_MARKS = re.compile("[bwxo]+|[rwxo]+|[kwxo]+|[abxo]+|[bcxo]+|[sb]+|[hb]+")


def tokens_of(text: str) -> list[Token]:
    """The text is folded. Nothing but spaces is left out: what is not in the table is a word, or some other sign."""
    found = _TOKEN.finditer(_LETTERS_AND_DIGITS.sub(_unless_misspelt, text.replace("’", "'")))
    tokens = [_token(each[0], each.lastgroup) for each in islice(found, MOST_TOKENS)]
    return [*tokens, Token("other", "…")] if any(found) else tokens


def _token(text: str, shape: str | None) -> Token:
    kind, value = (shape, "") if shape else _ENTRIES.get(text, ("", ""))
    if not kind and text.isalpha():
        kind = "marks" if _ROW_OF_MARKS.fullmatch(text) else "word"
    return Token(kind or "other", text if kind == "mark" else value or text)


def _unless_misspelt(word: re.Match[str]) -> str:
    """The digits of 1b2w and row3 are numbers. The one in "c0ws" is a slip, which must not be read at all."""
    kinds = {_token(letters, None).kind for letters in re.findall(r"[^\W\d_]+", word[0])}
    counted = kinds <= {"key", "mark", "label"} or re.fullmatch(r"[0-9]+(st|nd|rd|th|correct)", word[0])
    return word[0] if counted else "?"
