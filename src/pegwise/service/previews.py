"""How a pasted game would be read, before it replaces anything."""

import io
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from pegwise.game import Board, Code, NotationError, PegwiseError, RuleError, Rules
from pegwise.game.words import counted
from pegwise.notation.clues.convention import ClueOrder
from pegwise.notation.files import numbered_lines, read_text
from pegwise.notation.transcript.excerpt import Gap, excerpt, harmless
from pegwise.notation.transcript.offers import offers_for
from pegwise.notation.transcript.reader import MAX_TRANSCRIPT_BYTES, ReadLine, read_transcript
from pegwise.notation.transcript.scan import Role
from pegwise.play.pieces import Pieces, pieces_of
from pegwise.service.assistant import own_board
from pegwise.service.context import Context
from pegwise.solver.candidates import remaining

MOST_LINES = 120
LINES_AROUND_A_FAULT = 1


@dataclass(frozen=True)
class PreviewLine:
    number: int | None
    text: str
    role: Role | Literal["gap", "refused", "unread"]
    guess: Code | None = None
    clue: tuple[int, int] | None = None


@dataclass(frozen=True)
class OtherReading:
    title: str
    rules: Rules
    order: ClueOrder | None


@dataclass(frozen=True)
class Preview:
    title: str
    """Of the rules that it was read under."""
    pieces: Pieces
    lines: list[PreviewLine]
    summary: str = ""
    usable: bool = False
    refusal: str | None = None
    offers: list[OtherReading] = field(default_factory=list)
    """After a refusal, ways in which the whole text can be read."""


def preview_transcript(
    context: Context, game: str, text: str, rules: Rules | None = None, order: ClueOrder | None = None
) -> Preview:
    """Under the game's own rules, unless others are given."""
    old = own_board(context, game)
    rules = rules or old.rules
    try:
        transcript = read_transcript(text, rules, order)
    except (NotationError, RuleError) as error:
        return _refused(error, text, rules, order)
    lines = [_shown(line) for line in excerpt(transcript.read, MOST_LINES)]
    summary = _summary(transcript.board, old) if text.strip() else ""
    return Preview(rules.title, pieces_of(rules), lines, summary, usable=bool(transcript.rows))


def text_of_file(data: bytes) -> str:
    return read_text(io.BytesIO(data), MAX_TRANSCRIPT_BYTES)


def _shown(line: ReadLine | Gap) -> PreviewLine:
    if isinstance(line, Gap):
        return PreviewLine(None, line.text, "gap")
    if line.row:
        return PreviewLine(line.number, line.text, line.role, line.row.guess, line.row.clue)
    return PreviewLine(line.number, line.text, line.role)


def _summary(new: Board, old: Board) -> str:
    if not new.rows:
        return "There is no row here yet."
    rows = counted(len(new.rows), "row")
    if left := remaining(new):
        found = f"{rows}, leaving {counted(left, 'code')}."
    else:
        found = f"{rows}, which no code fits. Check the rules and the order, or go on to the repairs."
    return f"{found} This replaces the {counted(len(old.rows), 'row')} on the board." if old.rows else found


def _refused(error: PegwiseError, text: str, rules: Rules, order: ClueOrder | None) -> Preview:
    reason = error.reason if isinstance(error, NotationError) else str(error)
    lines = _lines_around(text, error.line) if error.line else []
    offers = [OtherReading(offer.title, offer.rules, offer.order) for offer in offers_for(text, rules, order)]
    return Preview(rules.title, pieces_of(rules), lines, refusal=reason, offers=offers)


def _lines_around(text: str, fault: int) -> list[PreviewLine]:
    near = islice(numbered_lines(text), max(0, fault - 1 - LINES_AROUND_A_FAULT), fault + LINES_AROUND_A_FAULT)
    return [
        PreviewLine(number, harmless(line), "refused" if number == fault else "unread")
        for number, line in near
        if line.strip()
    ]
