"""The lines around the rows: a list of the colours, a header in words that we lack, or the rest of a clue."""

import re
import unicodedata

from pegwise.game import NotationError, Rules
from pegwise.notation.clues.grammar import Said, find, holds, names, phrases_of
from pegwise.notation.clues.vocabulary import TITLE_WORDS, tokens_of
from pegwise.notation.codes import WORD, spellings, split_run
from pegwise.notation.files import cells_of
from pegwise.notation.transcript.guesses import Cut, cuts_of, guesses_in
from pegwise.notation.transcript.lines import Line
from pegwise.notation.transcript.strays import MOST_WORDS, head_of

_LABELLED_LIST = re.compile(r"[a-z ]{0,20}(colou?rs|symbols|palette)( are)?:(\W+(\w+)\b(?!.*\b\4\b)){5,}\W*")
_TWO_NAMES = re.compile(r"[^\W\d_]/[^\W\d_]|[(\[][^\W\d_]+ ?[,;/|] ?[^\W\d_]+[)\]]")
_WORD_OR_SIGN = re.compile(r"[^\W\d_]+(?:'s)?|[0-9]+|\S")


def lists_the_colours(line: str, rules: Rules, cuts: list[Cut]) -> bool:
    """It ends by naming each colour once. If it is a row too, as "r g y o b w" can be, their order must tell."""
    listing = re.sub(r"\band\b|\.$", " ", line[:200].rpartition(":")[2])
    words = re.findall(r"[^\s,;/|()\[\]{}\"']+", listing)[-len(rules.palette) :]
    colours = [spellings(rules).get(word, 0) for word in words]
    colours = colours if all(colours) else split_run(words[-1], rules) or []
    each_once = sorted(colours) == sorted(rules.palette) and len(colours) > rules.pegs
    if not each_once or "guess" in names("label", phrases_of(line)):
        return bool(_LABELLED_LIST.fullmatch(line[:200]))
    guess = cuts[0].guess if cuts else None
    if guess and guess.rest and not re.match(rf"{re.escape(guess.between)}[^\s,;/|]", guess.rest):
        return False
    in_order = colours in (sorted(colours), list(rules.palette))
    if guess and not in_order and cuts[0].said.form == "drawn":
        raise NotationError("This could be a list of the colours. Put # before it, or else a colon after its guess.")
    return in_order or not guess


def heads_bare_numbers(line: str, row: str, rules: Rules, *, at_the_top: bool) -> bool:
    """It has names in place of this row's numbers, as "Essai B N" has, and is no row with a slip in it."""
    if not any(cut.said.form == "pair" for cut in cuts_of(guesses_in(row, rules), "", rules)):
        return False
    slots = "[^0-9]+".join(str(slot + 1) for slot in range(rules.pegs))
    unnumbered = re.sub(slots, " ", line, count=1)
    words = WORD.findall(unnumbered)
    if any(word[0].isdecimal() or (len(word) > 1 and split_run(word, rules)) for word in words):
        return False
    pegs = sum(word in spellings(rules) for word in words)
    in_step = len(WORD.findall(line)) == len(WORD.findall(row)) or not head_of(line)
    return (
        in_step
        and pegs < 3
        and not holds("a_count", unnumbered)
        and may_name_the_numbers(line, row, at_the_top=at_the_top)
    )


def may_name_the_numbers(line: str, row: str, *, at_the_top: bool) -> bool:
    """A title cannot be told from a header by its words, if we do not know them. So in doubt, it is a header.

    Programs and players chatter between the rows, so it takes more there.
    """
    counts = names("key | phrase | right", phrases_of(line))
    if counts == ["black", "white"] and not re.search(r"second|last|after|reverse|swap|then|total", line):
        return False
    if _is_in_columns(line, row) or _TWO_NAMES.search(line):
        return True
    if holds("^ ((mark | sign) colon (key | phrase) (comma | stop)?)+ $", line):
        return False  # A legend speaks of signs, and not of numbers.
    if counts[:1] in (["white"], ["total"]):
        return True
    if not at_the_top:
        return _is_only_names(line)
    unknown = [word for word in names("word", phrases_of(line)) if not TITLE_WORDS.fullmatch(word)]
    half_known = counts or holds("^ label break? label break? word $", line)
    return bool(half_known and unknown) or max(_runs_of_names(line)) > 1


def is_a_header_comment(comment: str, row: str) -> bool:
    """Prose has commas and semicolons too, with a space after them."""
    return _is_only_names(comment) or _is_in_columns(re.sub(r"(?<=\w)[,;] ", " ", comment), row)


def _is_only_names(line: str) -> bool:
    """Such as "Versuch Weiß Schwarz" or "white first", with nothing in it that a sentence or a title would have."""
    words = re.sub(r"^\W*(guess|code)\b", "x", line).strip("# ")
    length = len(re.findall(r"\w+|[^\w\s,;|/]", words))
    if length < 4 and names("key", phrases_of(words))[:1] == ["white"]:
        return True
    return length <= MOST_WORDS and max(_runs_of_names(words)) >= max(3, length)


def names_its_own_numbers(cut: Cut) -> bool:
    """As in "1122 Kühe Bullen 0 1" and "1122 0 1 (weiß, schwarz)"."""
    before = re.split("[0-9]", cut.said.text)[0]
    return max(_runs_of_names(before)) > 1 or bool(_TWO_NAMES.search(f"{cut.guess.lead} {cut.said.text}"))


def may_go_on(said: Said, above: Line, line: Line) -> bool:
    """Whether the line below a clue in words may be the rest of it."""
    if said.form not in ("counted", "lone") or (len(said.parts) > 1 and not said.sentence) or "?" in line.text:
        return False
    if line.number > above.number + 1 or re.search("[0-9]{3}", line.folded) or holds("secret", line.folded):
        return False
    ends_open = re.search(r"(\w,|\b(and|but))\s*$", above.folded)
    words = re.findall(r"[^\W\d_]+", line.text)
    in_a_sentence = len(words) > 1 and (
        ends_open or words[0].islower() or find("link | spelled", tokens_of(line.folded))
    )
    return bool(in_a_sentence or holds("^ (digits word | word colon digits) $", line.folded))


def _is_in_columns(line: str, row: str) -> bool:
    delimiters = "\t|;," if "," in row else "\t|;"
    ways = [cells_of(line, delimiter) for delimiter in delimiters]
    named = [[cell for cell in cells if re.search(r"[^\d\s.:/#-]", cell) and cell != "date"] for cells in ways]
    return max(map(len, named)) > 1 or len(re.split(" {2,}", line.strip("# "))) > 2


def _runs_of_names(text: str) -> list[int]:
    """How many words that could name a count stand side by side, for each such run."""
    runs = [0]
    for word in _WORD_OR_SIGN.findall(re.sub(r"(?<! ): |=", " . ", text[:200])):
        category = unicodedata.category(word[0])
        if word.isalpha() and (TITLE_WORDS.fullmatch(word) or not holds("word | name | marks | nothing", word)):
            runs += [] if find("thing", tokens_of(word)) else [0]
        elif category[0] == "L" or category == "So":
            # Chinese and Japanese put no spaces between words.
            runs[-1] += len(word) if category == "Lo" else 1
        elif word in ".!?":
            runs.append(0)
    return runs
