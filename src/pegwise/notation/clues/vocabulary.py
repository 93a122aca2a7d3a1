"""Every word and sign that a written game may use, and its kind. A new wording is a new entry here."""

import re
from itertools import islice
from typing import NamedTuple

from pegwise.game.words import spelled

# Entries are parted by spaces, and _ joins the words of one. After the colon comes what they stand for.
VOCABULARY = {
    "key:black": "black blacks blk red reds bull bulls strike strikes hit hits fermi fermis exact exacts perfect dead "
    "killed blackpegs blackcount numblack nblack",
    "key:white": "white whites wht cow cows ball balls blow blows pico picos misplaced displaced partial partials "
    "partially near nearly almost close inexact injured wounded pseudo-hit pseudo-hits pseudohit pseudohits near-hit "
    "near-hits near_hit near_hits near_miss near_misses near-miss near-misses whitepegs whitecount numwhite nwhite",
    "key:total": "total in_common shared",
    "key:absent": "absent empty miss misses",
    "mark:black": "r k a s h ● ⚫ ⬛ ■ ◼ • 🔴 ✓ 🎯 🐂",
    "mark:white": "w c ○ ◯ ⚪ ⬜ □ ◻ ◦ 🐄 🐮",
    "mark:absent": "· _ ▫",
    # What these stand for depends on the rest of the text.
    "mark": "b x o",
    "sign": "* +",
    "sign:-": "- −",
    "right:right": "right rightly correct correctly good well proper properly match matches matched matching present "
    "perfectly in_the_code in_the_secret in_the_answer in_the_combination in_the_number in_the_solution "
    "in_the_password in_the_secret_code in_the_secret_number included used",
    "wrong:absent": "wrong wrongly incorrect incorrectly badly bad improperly",
    "not": "not neither isn't aren't",
    "place:black": "place places placed position positions positioned pos spot spots slot slots location locations "
    "order placement placing positioning located space spaces hole holes column columns box boxes index sequence",
    "win": "win wins won winner solved cracked congratulations congrats congratz homerun well_done you_got_it "
    "you_guessed_it you_found_it you_found_the i_won you_guessed_right you_guessed_correctly you_did_it got_it bingo "
    "unlocked",
    "nothing:0": "zero no none nothing nil nada zilch bagels bagel out not_one not_a_single",
    "numeral:1": "one another the_other a_digit a_number a_colour a_color",
    **{f"numeral:{number}": spelled(number) for number in range(2, 9)},
    "every:all": "all everything every",
    "thing": "digit digits number numbers numeral numerals colour colours color colors peg pegs pin pins key keys "
    "piece pieces letter letters count num (s) (es) item items symbol symbols value values ones marker markers "
    "element elements",
    "link": "is are was were only of_them of_which",
    "filler": "and but yet however though also in in_a at at_a on the it its it's their own of with both just each & "
    "they them they're my your an exactly there these those this already detected locked nope from of_the_code "
    "of_the_combination sits sit lies stands put still anyway at_all the_others_are_wrong the_rest_are_wrong \" ' ` “ "
    "” ) ] }",
    "label:guess": "guess guesses guessed code try tried attempt move combination played",
    "label:clue": "clue clues result results feedback score response reply hint mark marks",
    "label": "row turn round step tries turns moves attempts game level part puzzle page week day got gets gave gives "
    "scored scores has have contains earned earns returns says shows you we i_got that's that i found",
    "secret": "secret solution answer picks selects code_was code_is must_be ans password_is combination_is number_was",
    "word": "ok wow",
    "comma": ", ;",
    "bar": "|",
    "colon": ": = <= => → ⇒ ➡ >",
    "slash": "/",
    "dash:-": "– —",
    "open": "( [ {",
    "hash": "#",
    "point": ". !",
}
_COUNT = r"(?:[0-9]|one|two|three|four|no)"
_PLACE = "(?:place|position|spot|slot)"
REWORDINGS = {
    # Spelling and punctuation.
    r"(?<=[a-z])(_|-(?=placed|position))(?=[a-z])": " ",
    r"\b(nothing|one|everything)'s\b": r"\1 is",
    r"\b(corect|corrrect|currect)\b": "correct",
    r"\b(postion|positon|postition|possition)": "position",
    r"\b(numer|numbre|nubmer)(s?)\b": r"number\2",
    r"(?<=[a-z])(\.\s+(?=(its?|they|both|but|and|however|neither)\b)|\n(?=(and|but|in|is|are|placed?)\b))": ", ",
    r"(?<=correct) ?\+ ?(?=[a-z])": " and ",
    # Counts.
    rf"\b({_COUNT}) (nos\b\.?|no\.)": r"\1 numbers",
    r"\b(a )?single (?=digit|number)(?<!not a single )|\ban? (?=(bull|cow|black|white|strike|ball)\b)": "one ",
    r"\b(?:no|neither) (\w+s) (?:n?or|and) (\w+s)\b": r"0 \1 0 \2",
    r"\b([a-z]{3,}) ?[x×] ?(?=[0-9]\b)": r"\1: ",
    r"\b([0-9]) ?[x×] (?=[a-z]{3})": r"\1 ",
    r"\bhow many ([a-z ]+)\?": r"\1:",
    rf"\b({_COUNT}) (?:others?|more)\b( that)?": r"\1",
    r"(,| and) the (other( \w+)?|others|rest|third|remaining \w+)( \w+s)? (is|are) (wrong|incorrect)\W*$": "",
    # Places.
    r"\b(appears?|occurs?|exists?|found|belongs?|part) (in|of|to) (the|my)\b": "in the",
    r"\b(in|on) (place|position)\b(?! [0-9])|\b(in|at) the same (place|position|spot)s?"
    r"|\bwhere (it|they) (belongs?|should be|goe?s?)\b": "well placed",
    r"\b((belongs?|goe?s?|placed|located) )?(elsewhere|somewhere else|out of (place|position|order))": "wrongly placed",
    rf"\b((belongs?|goe?s?) )?(in|at|on) (another|(some )?other|(a )?different) (?={_PLACE})": "in the wrong ",
    r"\b(placed|positioned) (?=(in|at) the (right|correct|wrong))": "",
    r"^\W*\[\]\W*$": "none",
    # These mean the misplaced only after the pegs in place have been counted.
    rf"((?:exact|{_PLACE}).*?)\b(?:correct |right )?(?:colou?r|digit|number)s?[ -](?:only|match(?:es)?)\b(?! [a-z])": (
        r"\1 misplaced"
    ),
    rf"(correct.*{_PLACE}\W+(?:and |but )?(?:one|two|the other))(?: is| are)? ?(?:not|n't)\W*$": r"\1 misplaced",
}
"""Other ways of saying what the vocabulary has words for. They are applied in order."""
HEDGES = re.compile(
    r"least|most|more|less|fewer|over|under|up|about|around|maybe|perhaps|possibly|probably|either|or|except|if|unless"
    r"|never|without|plus|minus|extra|lie|false"
)
"""Before a count, each of these changes what it means."""
REJECTION = re.compile(
    r"invalid|illegal|rejected|\berror\b|not (a )?(valid|allowed|legal)|already (guessed|tried)"
    r"|please \w+ (a valid|only|exactly|[0-9])"
    r"|(must|should|can ?not|can't|may not|do not|don't) (be|have|contain|not|repeat|use)\b.*try again"
    r"|(repeat|duplicate)\w*.*(allowed|again)|(must|needs? to) (all )?be (exactly )?([0-9]|unique|different|distinct)"
)
"""How a program refuses a guess."""
_PICTURE = r"[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]"
_OF_A_CLUE = "bull|cow|black|white|right|wrong|correct|plac|position|else|other|second|third|last|except|too|also|not"
_OF_A_REMARK = r"this|that|hmm*|wow|nice|lucky|yay|oops|ugh|easy|finally|getting|start|so far|guess|help\w*"
_DECORATIONS = (
    rf"^[\s:=>→–—-]*{_PICTURE}{{1,2}}(?= ?\w)|(?<=[a-z.!)]) ?{_PICTURE}{{1,2}}\s*$",
    rf"\(((i|we|my)\b|(?![^()]*({_OF_A_CLUE}))[^()]*\b({_OF_A_REMARK})\b)[^()]*\)\W*$",
    rf"(?<=[a-z][.!]) (?:(?!.*({_OF_A_CLUE}|\b({_COUNT}|none|both|all)\b))[a-z][^\n]*|[^.\n]*\?)$",
    r"^\s*\?|\W+(clue|hint|guess) #?[0-9]+:?\s*$",
)
DECORATION = re.compile("|".join(_DECORATIONS))
"""Around words: an emoji, a remark in brackets or last sentence that is no part of a clue, or the next row's label."""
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
CORRECTION = re.compile(r"\b(actually|i meant?|correction|oops|sorry|wait|should be|make that)\b\W+(\w+\W+){0,2}\d")
"""A remark that takes back the clue before it."""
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
KINDS = {kind for kind, _ in _ENTRIES.values()} | {*SHAPES, "marks", "picture"}
KEYS = {entry: key for entry, (kind, key) in _ENTRIES.items() if kind in ("key", "mark") and key}
_LONG_ENTRIES = "|".join(re.escape(entry) for entry in sorted(_ENTRIES, key=len, reverse=True) if not entry.isalpha())
_TOKEN = re.compile(
    "|".join(f"(?P<{kind}>{shape})" for kind, shape in SHAPES.items())
    + rf"|(?:{_LONG_ENTRIES})(?!(?<=\w)\w)|(?P<word>\ba(?= [^\W\d]{{3}}))|[^\W\d_]+|\S"
)
_REWORDINGS = [(re.compile(wording), plain) for wording, plain in REWORDINGS.items()]
_LETTERS_AND_DIGITS = re.compile(r"(?<![^\W_])(?=[^\W_]*[0-9])(?=[^\W_]*[^\W\d_])[^\W_]+")
_ROW_OF_MARKS = re.compile("[bwxo]+|[rwxo]+|[kwxo]+|[abxo]+|[bcxo]+|[sb]+|[hb]+")


def tokens_of(text: str) -> list[Token]:
    """The text is folded. Nothing but spaces is left out: what is not in the table is a word, or some other sign."""
    found = _TOKEN.finditer(_LETTERS_AND_DIGITS.sub(_unless_misspelt, _reworded(text.replace("’", "'"))))
    tokens = [_token(each[0], each.lastgroup) for each in islice(found, MOST_TOKENS)]
    return [*tokens, Token("other", "…")] if any(found) else tokens


def _reworded(text: str) -> str:
    for wording, plain in _REWORDINGS if re.search("[a-z]{3}", text) else ():
        text = wording.sub(plain, text)
    return text


def _token(text: str, shape: str | None) -> Token:
    kind, value = (shape, "") if shape else _ENTRIES.get(text, ("", ""))
    if not kind and text.isalpha():
        kind = "marks" if _ROW_OF_MARKS.fullmatch(text) else "word"
    return Token(
        kind or ("picture" if re.match(_PICTURE, text) else "other"), text if kind == "mark" else value or text
    )


def _unless_misspelt(word: re.Match[str]) -> str:
    """The digits of 1b2w and row3 are numbers. The one in "c0ws" is a slip, which must not be read at all."""
    kinds = {_token(letters, None).kind for letters in re.findall(r"[^\W\d_]+", word[0])}
    counted = kinds <= {"key", "mark", "label"} or re.fullmatch(r"[0-9]+(st|nd|rd|th|correct)", word[0])
    return word[0] if counted else "?"
