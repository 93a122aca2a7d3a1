"""A game of words as it is written or pasted: rows such as PLANT 3, a list, and a game terminal's screen and log."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from pegwise.game import NotationError, PegwiseError, Rules
from pegwise.game.characters import fold
from pegwise.game.rules import LIMITS
from pegwise.game.word_lists import NO_LIST, in_capitals, is_a_word
from pegwise.notation.clues.grammar import BARE, Said, unknown, what_is_said
from pegwise.notation.codes import read_code
from pegwise.notation.files import numbered_lines
from pegwise.notation.transcript.guesses import Cut, Run
from pegwise.notation.transcript.lines import LONGEST_LINE, ROW_LABEL, Line, without_comment
from pegwise.notation.transcript.scan import Entry

CELL = 12
"""A screen has so many characters after each address, and a word may run on from one address to the next."""
_CELL = re.compile(r"\b0x([0-9a-f]{4})\b\s*(?!0x[0-9a-f]{4})(\S*)", re.I)
_LIKENESS = re.compile(r"\W*(?:likeness\W*([0-9]{1,2})|([0-9]{1,2}) ?/ ?[0-9]{1,2}(?: correct)?)\W*")
_WIN = re.compile(r"\W*(exact match|password accepted|access granted)\W*")
_RESET = re.compile(r"\b(tries reset|allowance|replenished)\b")
_TRIES_LEFT = re.compile(r"([1-9]) ?attempt\(?s?\)? left|attempts remaining:?((?: ?[■█▮])+| ?[1-9])")
_NOTICE = re.compile(
    r"robco industries.*|welcome to .*|termlink protocol|enter password now|password required|entry denied|dud removed"
    r"|[0-9]* ?attempt\(?s?\)? (left|remaining).*|tries reset|^\W*(allowance( replenished)?|replenished)\W*$"
    r"|warning: lockout imminent|lockout in progress|init lockout|please wait.*|while system|is accessed"
)
_LEAD = re.compile(rf"\W*(?:(?:{ROW_LABEL})(?<![^\W\d]) *(?=[^\W\d])|[0-9]{{1,2}}\W+)?", re.I)
_NEXT_ROW = re.compile(r"(?<=[0-9])[,;]?\s+(?=[^\W\d]{2,}\W+[0-9])")
_LISTED_WORD = re.compile(r"\s*([^\W\d_]{2,})(\W+[0-9]{1,2}\)?)?\s*")
_FROM_A_TERMINAL = re.compile(r"\blikeness ?= ?[0-9]|\bentry denied\b|\b0x[0-9a-f]{4} \S.*\n.*\b0x[0-9a-f]{4} ", re.I)


class Scanned(NamedTuple):
    rules: Rules
    entries: list[Entry]


def is_from_a_terminal(text: str) -> bool:
    return bool(_FROM_A_TERMINAL.search(text[:10_000]))


def has_a_list(text: str) -> bool:
    return any(entry.role == "words" for number, line in numbered_lines(text) for entry in _entries_in(number, line))


def scan_words(text: str, rules: Rules) -> Scanned:
    """Where the rules have no list yet, the text's own words become it."""
    lines = [(number, line) for number, line in numbered_lines(text) if line.strip()]
    cells = {int(address, 16): cell for _, line in lines for address, cell in _CELL.findall(line)}
    entries = [entry for number, line in lines for entry in _entries_in(number, line)]
    _find_rows_among_the_words(entries, rules)
    _join_the_results(entries)
    if rules.words == ():
        rules = replace(rules, words=_list_in(entries, cells))
    else:
        for entry in entries:
            entry.role = "passed" if entry.role == "words" else entry.role
    for entry in entries:
        _read_the_guess(entry, rules)
    return Scanned(_with_tries_left(_with_resets(rules, entries), entries), _once_a_line(entries))


def _entries_in(number: int, line: str) -> Iterator[Entry]:
    """A screen may have its log beside it, and a log's messages may share a line."""
    beside = _CELL.sub(" ", line)
    if beside != line:
        yield Entry(Line(number, line[:LONGEST_LINE], ""), "words")
    for message in filter(str.strip, beside.split(">") if without_comment(beside.strip()) else [beside]):
        for part in map(str.strip, _parts_of(message)):
            line_of_part = Line(number, part, fold(part))
            # A terminal logs this for a stray sign.
            yield Entry(line_of_part, "comment") if part == "Error" and ">" in line else _entry_for(line_of_part)


def _parts_of(message: str) -> list[str]:
    """Several rows may share a line, and a list may have the likeness beside those words that were tried."""
    if len(message) > LONGEST_LINE:
        return [message]
    items = [_LISTED_WORD.fullmatch(item) for item in message.split(",")]
    if len(items) > 2 and all(items) and len({len(item[1]) for item in items if item}) == 1:
        return message.split(",") if re.search("[0-9]", message) else [message]
    return [message] if _row_in(without_comment(message))[1].form != "unknown" else _NEXT_ROW.split(message)


def _entry_for(line: Line) -> Entry:
    if line.text.isalpha() and not _RESET.fullmatch(line.folded):
        return Entry(line, "words")
    said = _NOTICE.sub("", without_comment(line.folded))
    if not any(map(str.isalnum, said)):
        return Entry(line, "comment")
    if result := _result_in(said):
        return Entry(line, "clue", cuts=[Cut(Run(()), result)])
    word, clue = _row_in(without_comment(line.text))
    if clue.form != "unknown" or (word and re.search("[0-9]", clue.text)):
        return Entry(line, "row", cuts=[Cut(Run((), text=word), clue)])
    return Entry(line, "words")


def _result_in(folded: str) -> Said | None:
    if found := _LIKENESS.fullmatch(folded):
        return Said("lone", ((BARE[0], found[1] or found[2]),), folded.strip())
    return Said("won", (), folded.strip()) if _WIN.fullmatch(folded) else None


def _row_in(text: str) -> tuple[str, Said]:
    """The first word, and what follows it. Words alone are a list, even if one of them is NONE or WHITE."""
    body = _LEAD.sub("", text[:LONGEST_LINE], count=1)
    word = next(iter(_words_in(body)), "")
    rest = _NOTICE.sub("", fold(body.partition(word)[2])) if word else ""
    said = _result_in(rest) or what_is_said(rest)
    is_a_list = not re.search("[0-9]", rest) and all(len(each) == len(word) for each in _words_in(rest))
    return word, said if said and not (is_a_list and not re.search("[●○■⚫⚪]", rest)) else unknown(rest)


def _words_in(text: str) -> list[str]:
    runs = groupby(text, key=lambda character: is_a_word(f"a{character}"))
    return [word for are_letters, run in runs if are_letters and is_a_word(word := "".join(run))]


def _find_rows_among_the_words(entries: list[Entry], rules: Rules) -> None:
    """The line "COT won" looks like two words of a list. It is a row if COT is listed already, unless WON is too."""
    listed = set(rules.words or ())
    for entry in entries:
        words = _words_in(without_comment(entry.line.text)) if entry.role == "words" else []
        if len(words) == 2 and in_capitals(words[0]) in listed:
            said = what_is_said(fold(words[1]))
            if said and (in_capitals(words[1]) not in listed or words[0].isupper() != words[1].isupper()):
                entry.role, entry.cuts = "row", [Cut(Run((), text=words[0]), said)]
                continue
        listed.update(map(in_capitals, words))


def _join_the_results(entries: list[Entry]) -> None:
    """In a log, a word stands alone, and its likeness comes a message or two later."""
    tried: Entry | None = None
    for entry in entries:
        if tried and entry.role == "comment" and "entry denied" in entry.line.folded:
            tried.role, tried.fault = "row", NotationError("This word was denied, but its likeness is missing.")
        if entry.role == "clue" and tried:
            said, entry.cuts = entry.cuts[0].said, []
            tried.role, tried.fault = "row", None
            tried.cuts = [Cut(Run((), text=_words_in(tried.line.text)[0]), said)]
        elif entry.role == "clue":
            entry.role, entry.cuts, entry.fault = "row", [], NotationError("This clue has no word before it.")
        if entry.line.folded and entry.role != "comment":
            tried = entry if entry.role == "words" and _is_one_word(entry.line.folded) else None


def _is_one_word(folded: str) -> bool:
    return folded.isalpha() or len(_words_in(_NOTICE.sub("", folded))) == 1


def _list_in(entries: list[Entry], cells: dict[int, str]) -> tuple[str, ...]:
    """A word that was tried belongs to the list if it stands among it, or won. Any other may be misspelt."""
    lines = [entry.line for entry in entries if entry.role == "words" and entry.line.folded]
    listed = [word for line in lines for word in _words_in(without_comment(line.text))] + _on_the_screen(cells)
    if not listed:
        raise NotationError(NO_LIST)
    length = Counter(map(len, map(in_capitals, listed))).most_common(1)[0][0]
    last_line = max((line.number for line in lines), default=0)
    tried = [
        in_capitals(guess.text)
        for entry in entries
        for guess, said in entry.cuts
        if entry.line.number <= last_line or said.form == "won" or str(length) in dict(said.parts).values()
    ]
    return (*listed, *(word for word in tried if len(word) == length))


def _on_the_screen(cells: dict[int, str]) -> list[str]:
    screen = "".join(
        cell if len(cell) == CELL and address + CELL in cells else f"{cell} " for address, cell in sorted(cells.items())
    )
    runs = [run for run in _words_in(screen) if len(run) > 1]
    length = min(Counter(map(len, runs)).most_common(), key=lambda pair: (-pair[1], pair[0]), default=(1, 0))[0]
    # Two words can meet with no sign between them.
    return [word for run in runs for word in (re.findall("." * length, run) if len(run) % length == 0 else [run])]


def _read_the_guess(entry: Entry, rules: Rules) -> None:
    try:
        entry.cuts = [Cut(Run(read_code(guess.text, rules)), said) for guess, said in entry.cuts]
    except PegwiseError as fault:
        entry.cuts, entry.fault = [], fault


def _with_resets(rules: Rules, entries: list[Entry]) -> Rules:
    """Each time that the tries are reset, the game has as many rows left as at its start."""
    resets = [at for at, entry in enumerate(entries) if entry.role == "comment" and _RESET.search(entry.line.folded)]
    used = sum(entry.role == "row" for entry in entries[: max(resets, default=0)])
    return replace(rules, rows=min(rules.rows + used, LIMITS["rows"][1])) if used else rules


def _with_tries_left(rules: Rules, entries: list[Entry]) -> Rules:
    """A screen may show that tries were used which are not in the text."""
    shown = [found for entry in entries if (found := _TRIES_LEFT.search(entry.line.folded))]
    if not shown or any(_RESET.search(entry.line.folded) for entry in entries if entry.role == "comment"):
        return rules
    left = (shown[-1][1] or shown[-1][2]).replace(" ", "")
    used = sum(entry.role == "row" for entry in entries)
    return replace(rules, rows=min(rules.rows, used + (int(left) if left.isdecimal() else len(left))))


def _once_a_line(entries: list[Entry]) -> list[Entry]:
    """Signs cut a line into pieces that mean nothing apart."""
    kept: list[Entry] = []
    for entry in entries:
        if entry.role == "row" or not kept or kept[-1].line.number != entry.line.number:
            kept.append(entry)
    return kept
