"""The lines of a written game, without what only decorates them. JSON becomes the lines of a table."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any, NamedTuple

from pegwise.game import NotationError, PegwiseError, RuleError, Rules
from pegwise.game.board import MAX_ROWS
from pegwise.game.characters import fold
from pegwise.notation.files import numbered_lines

LONGEST_LINE = 2_000
MOST_LINES = 5 * MAX_ROWS
MOST_WORDING = 25_000
TOO_MUCH = f"There is over {MOST_WORDING // 1000} kB here that is not rows or comments. Paste only the game."
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_LONG_COMMENT = re.compile(r"( # \D.{60}).*")
_FENCE = re.compile(r"^```\w*", re.MULTILINE)
_EMPHASIS = re.compile(r"(?<!\*)(\*\*?)(?=[^*]*[^\W_o])([^*\s](?:[^*]*[^*\s])?)\1(?!\*)")
_STRUCK_OUT = re.compile(r"(?<!\S)~~\w[^~]*(?<=[\w.)])~~")
_BULLET = re.compile(r"^\s*([*•+>$▪▶►◆]|##+) +(?=[^\W\d_]{2}|[0-9])")
_MARKUP = re.compile(r"`|</?[a-z]{1,6}[1-6]? ?/?>|(?<!\w)_(?=[a-z]{2})|(?<=[a-z]{2})_(?!\w)")
_AND_A_LAST_PEG = re.compile(r"([0-9], [0-9]),? and (?=[0-9] ?[:-])")
_SPEAKER = re.compile(r".{1,40}\b(today|yesterday) at [0-9:]+( [ap]m)?\s*", re.IGNORECASE)
"""The line that a chat program puts above each message."""
_DATE_OR_TIME = re.compile(
    r"(?<![0-9])(?:(?:19|20)\d\d([-/.])[01]?[1-9]0?\1[0-3]?\d|\d\d?([-/.])\d\d?\2(?:19|20)\d\d"
    r"|\d\d?:[0-5]\d(?::[0-5]\d(?:[.,]\d+)?)?)(?![0-9])"
)
# A few signs are a clue on a line of their own, and not a rule across the page.
_RULING = re.compile(r"(?! *([-+] ?){1,16}$)[-\s,;|\"=:+\u2500-\u257f]*")
_BARS_AND_CONTROLS = dict.fromkeys(map(ord, "│┃║"), "|") | dict.fromkeys([*range(9), *range(11, 32)], " ")
_GUESS_KEY = re.compile(r"\w*guess|code|attempt|pegs", re.IGNORECASE)


_ROW_WORD = r"(?:guess|try|attempt|move|turn|round|row|clue|hint|step)"
ROW_LABEL = (
    rf"{_ROW_WORD}\b ?(?:no\.? ?|# ?)?(?:[0-9]{{1,2}}\b(?=\W*[^\s\w]) ?)?[-:.)=]?"
    r"|#?[0-9]{1,3} ?[.)](?![0-9])|[0-9]{1,2}(?::|- (?=[a-z]))"
)
"""As in "Guess #3:" or "3."."""


class Line(NamedTuple):
    number: int
    text: str
    """As it was written, for showing. Empty for a header made of JSON's keys."""
    folded: str


def on_line(number: int, error: PegwiseError) -> PegwiseError:
    """The same refusal, naming a line. Its cause is the one without the number."""
    placed: PegwiseError = RuleError(f"Line {number}: {error}")
    if isinstance(error, NotationError):
        placed = NotationError(f"Line {number}: {error.reason}", error.remedy, error.settled_by)
    placed.line, placed.__cause__ = number, error
    return placed


def without_comment(line: str) -> str:
    """The # of "#3", a row's number, begins no comment."""
    return re.sub(
        r"^#(?![0-9]{1,2}\b|[0-9]{3}\W+\w{3,}\W).*|\s#(?![0-9]| +[0-9]{1,2}\b ?([:.)-]| guess)).*", "", line
    ).rstrip(" ")


def has_words(text: str) -> bool:
    """Or numbers, or signs that could be key pegs: anything but punctuation."""
    return bool(re.search(r"[^\s.,;:|=()\[\]{}\"'!?_<>]", text))


def lines_of(text: str, rules: Rules) -> list[Line]:
    """Those that are not blank. A date or a time is read as just that, so that it is never taken for a guess."""
    if records := list(_json_lines(_FENCE.sub("", text), 1)):
        return records
    lines: list[Line] = []
    seen: set[str] = set()
    wording = 0
    # A riddle that was copied from a program is all comments.
    if re.search("correct|right", text[:2000]) and not re.search(r"^[^#\n]", text, re.MULTILINE):
        text = re.sub(r"^#+", " ", text, flags=re.MULTILINE)
    own = fold("".join(rules.symbols))
    plainer = {sign: plain for sign, plain in _BARS_AND_CONTROLS.items() if chr(sign) not in own}
    for number, written in numbered_lines(_TERMINAL_CODE.sub("", text)):
        if "{" in written and (records := list(_json_lines(_as_json_list(written), number))):
            lines += records
        elif not (_RULING.fullmatch(written) or _SPEAKER.fullmatch(written)):
            folded = fold(_shortened(_LONG_COMMENT.sub(r"\1", written))).translate(plainer)
            folded = folded if "*" in rules.symbols else _EMPHASIS.sub(r"\2", folded)
            folded = folded if "~" in rules.symbols else _STRUCK_OUT.sub("", folded)
            folded = _AND_A_LAST_PEG.sub(r"\1, ", _BULLET.sub("", _MARKUP.sub("", folded)))
            lines.append(Line(number, _shortened(written), _DATE_OR_TIME.sub("date", folded).strip(" ")))
        if len(lines) > MOST_LINES:
            raise on_line(number, NotationError(f"A game may have at most {MAX_ROWS:,} rows, on {MOST_LINES:,} lines."))
        if lines and lines[-1].number == number and (wording := wording + _new_wording(lines[-1], seen)) > MOST_WORDING:
            raise on_line(number, NotationError(TOO_MUCH))
    return _with_pegs_joined(lines, rules)


def _new_wording(line: Line, seen: set[str]) -> int:
    """What the line adds to the reader's work, in characters. Rows that differ only in their numbers add little."""
    text = re.sub("[0-9]+", "0", without_comment(line.folded), count=12)
    is_new = text not in seen
    seen.add(text)
    return 6 * bool(text) + (len(text) + 2 * len(re.findall("[1-9]", text)) if is_new else max(0, len(text) - 100))


def _with_pegs_joined(lines: list[Line], rules: Rules) -> list[Line]:
    """A guess that was copied from a page may have each digit on a line of its own, above its clue in words."""
    joined: list[Line] = []
    for are_digits, group in groupby(lines, key=lambda line: len(line.folded) == 1 and line.folded.isdecimal()):
        run = list(group)
        guess = " ".join(line.folded for line in run)
        joined += [Line(run[0].number, guess, guess)] if are_digits and len(run) == rules.pegs > 2 else run
    return joined


def _shortened(line: str) -> str:
    """The mark at its end can be read only as part of a remark."""
    return f"{line[:LONGEST_LINE]} ¶" if line[LONGEST_LINE:].strip(" \t,;") else line[:LONGEST_LINE]


def _as_json_list(line: str) -> str:
    """A line may hold any part of a list of objects, with or without its brackets and a last comma."""
    objects = line.strip(" \t,[]")
    return f"[{objects}]"


def _json_lines(text: str, number: int) -> Iterator[Line]:
    records, offset = [], 0
    with suppress(ValueError, RecursionError):
        records = list(_records(json.loads(text)))
    for record in records:
        if key := re.compile(re.escape(json.dumps(next(iter(record)))) + r"\s*:").search(text, offset):
            number, offset = number + text.count("\n", offset, key.end()), key.end()
        cells = (" ".join(map(str, value)) if isinstance(value, list) else str(value) for value in record.values())
        names = "\t".join(re.sub("(?<=[a-z])(?=[A-Z])", " ", key) for key in record)
        row = "\t".join(" ".join(cell.split())[:200] for cell in cells)
        yield Line(number, "", fold(_shortened(names)))
        yield Line(number, _shortened(json.dumps(record, ensure_ascii=False)), fold(_shortened(row)))


def _records(value: Any) -> Iterator[dict[str, Any]]:
    """The innermost objects that hold a guess, each with the objects inside it flattened."""
    inner = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    if nested := [record for each in inner for record in _records(each)]:
        yield from nested
    elif isinstance(value, dict) and any(map(_GUESS_KEY.fullmatch, value)):
        groups = [each if isinstance(each, dict) and each else {key: each} for key, each in value.items()]
        yield {key: each for group in groups for key, each in group.items()}
