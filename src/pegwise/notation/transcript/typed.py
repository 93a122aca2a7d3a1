"""Rows as they are typed at a prompt, one line at a time."""

from pegwise.game import Code, NotationError, Row, RuleError, Rules
from pegwise.notation.clues.convention import ClueOrder, read_clue
from pegwise.notation.clues.grammar import holds
from pegwise.notation.transcript.faults import is_a_clue
from pegwise.notation.transcript.lines import lines_of
from pegwise.notation.transcript.reader import read_transcript
from pegwise.notation.transcript.rows import readings_of

LINES_REMEMBERED = 20


class TypedRows:
    """Each line is read as the last of a file, so a header and the signs of earlier rows still count."""

    def __init__(self, order: ClueOrder | None = None) -> None:
        self.order = order
        self._header: list[str] = []
        self._rows: list[str] = []
        self._rules: Rules | None = None

    def read(self, text: str, rules: Rules, usual_guess: Code | None) -> Row | None:
        """A clue alone is for the usual guess. None for a header, a comment or an empty line."""
        if rules != self._rules:
            self._rules, self._rows = rules, []
        lines = lines_of(text, rules)
        if not lines:
            return None
        if usual_guess and _is_a_bare_clue(lines[0].folded, rules):
            return Row(usual_guess, read_clue(lines[0].folded, rules, self.order))
        try:
            last = read_transcript("\n".join([*self._header, *self._rows, text]), rules, self.order).read[-1]
        except (NotationError, RuleError) as error:
            # The line's number counts the remembered rows, so it would mean nothing to the player.
            raise error.__cause__ or error from None
        if last.role == "header":
            self._header, self._rows = [text], []
        elif last.role == "row":
            self._rows = [*self._rows, text][-LINES_REMEMBERED:]
        elif last.role != "comment":
            raise NotationError("That is not a row. Type a guess and its clue, or help.")
        return last.row


def _is_a_bare_clue(line: str, rules: Rules) -> bool:
    """A word before it could be a guess, misspelt."""
    return is_a_clue(line, rules) and not holds("^ (break | label)* word", line) and not readings_of(line, rules)
