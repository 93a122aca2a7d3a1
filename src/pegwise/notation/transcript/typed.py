"""Rows as they are typed at a prompt, one line at a time."""

from itertools import cycle, islice

from pegwise.game import Code, NotationError, Row, RuleError, Rules
from pegwise.notation.clues.convention import ClueOrder, read_clue
from pegwise.notation.clues.grammar import holds, names, phrases_of, what_is_said
from pegwise.notation.codes import write_code
from pegwise.notation.transcript.faults import is_a_clue
from pegwise.notation.transcript.lines import lines_of
from pegwise.notation.transcript.reader import read_transcript
from pegwise.notation.transcript.rows import readings_of
from pegwise.notation.transcript.tables import header_in

LINES_REMEMBERED = 20


class TypedRows:
    """Each line is read as the last of a file, so a header and the signs of earlier rows still count."""

    def __init__(self, order: ClueOrder | None = None) -> None:
        self.order = order
        self.answer: ClueOrder | None = None
        """The order that the player gave when asked. It holds until the next header."""
        self._header: list[str] = []
        self._rows: list[str] = []
        self._rules: Rules | None = None

    def read(self, text: str, rules: Rules, usual_guess: Code | None) -> Row | None:
        """A clue alone is for the usual guess. None for a header, a comment or an empty line."""
        if rules != self._rules:
            self._rules, self._rows = rules, []
        if not (lines := lines_of(text, rules)):
            return None
        line, order = lines[0].folded, self.order or self.answer
        if usual_guess and _is_a_bare_clue(line, rules) and (said := what_is_said(line)):
            if said.form != "pair" or not self._header:
                return Row(usual_guess, read_clue(line, rules, order))
            text = " ".join([write_code(usual_guess, rules), *(count for _, count in said.parts)])
        elif not readings_of(line, rules) and _leaves_the_order_open(text, rules):
            self._header, self._rows, self.answer = [text], [], None
            if line.startswith("#"):
                return None
            raise NotationError("That is not a row, so we take it for a header. Type a guess and its clue, or help.")
        return self._read_as_the_last_line(text, rules, order)

    def _read_as_the_last_line(self, text: str, rules: Rules, order: ClueOrder | None) -> Row | None:
        try:
            last = read_transcript("\n".join([*self._header, *self._rows, text]), rules, order).read[-1]
        except (NotationError, RuleError) as error:
            # The line's number counts the remembered rows, so it would mean nothing to the player.
            raise error.__cause__ or error from None
        if last.role == "header":
            self._header, self._rows, self.answer = [text], [], None
        elif last.role == "row":
            self._rows = [*self._rows, text][-LINES_REMEMBERED:]
        elif last.role != "comment":
            raise NotationError("That is not a row. Type a guess and its clue, or help.")
        return last.row


def _leaves_the_order_open(line: str, rules: Rules) -> bool:
    """Whether a file would have to ask about two bare numbers below this line."""
    guess = write_code(tuple(islice(cycle(rules.palette), rules.pegs)), rules)
    try:
        read_transcript(f"{line}\n{guess}: 0,0", rules)
    except (NotationError, RuleError) as error:
        return isinstance(error, NotationError) and "black,white" in error.settled_by
    return False


def _is_a_bare_clue(line: str, rules: Rules) -> bool:
    """A word before it could be a guess, misspelt. "Guess, white, black" is a header."""
    if "guess" in names("label", phrases_of(line)) and header_in(line, rules, among_rows=False):
        return False
    return is_a_clue(line, rules) and not holds("^ (break | label)* word", line) and not readings_of(line, rules)
