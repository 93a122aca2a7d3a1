"""What could have been worked out before a guess, by the techniques of the hints."""

from functools import lru_cache

from pegwise.coach.reasoning.findings import Inference, news
from pegwise.coach.reasoning.notes import Notes, at_least, at_most, in_slot, not_in_slot
from pegwise.coach.reasoning.path import TWO_COUNTS, inferences_from, path_to
from pegwise.coach.reasoning.phrases import Phrases
from pegwise.coach.reasoning.techniques import Readings
from pegwise.coach.reasoning.wording import steps_of
from pegwise.coach.review.remarks import Remark, grounds_named
from pegwise.game import Board, Code, Rules
from pegwise.game.facts import ColourFact, Fact
from pegwise.game.words import KeyNames, capitalised

MOST_FACTS = 2
MOST_ROWS_READ = 20
"""Nobody holds more in mind, and a review of a very long game must not grow with the square of its rows."""


class Knowledge:
    def __init__(self, board: Board, keys: KeyNames) -> None:
        self.board, self.rules, self.keys = board.first(MOST_ROWS_READ), board.rules, keys
        self.readings, self.path = _reasoned(self.board)
        self.notes = self.path[-1].after if self.path else Notes.blank(self.rules)

    def overlooked(self, guess: Code, best: Code, said: set[int]) -> Remark | None:
        """What the guess goes against, and the best guess minds. `said` are colours already known to be out."""
        facts = [fact for fact in _against(self.rules, self.notes, guess) if fact.holds_for(best)]
        unsaid = [fact for fact in facts if not (isinstance(fact, ColourFact) and fact.colour in said)]
        return self._remark(unsaid[:MOST_FACTS])

    def _remark(self, facts: list[Fact]) -> Remark | None:
        chosen = news(Notes.blank(self.rules), facts)
        if not chosen:
            return None
        steps = steps_of(self.board, path_to(self.readings, self.path, chosen), self.keys)
        rows = tuple(sorted({row for step in steps for row in step.rows}))
        stated = Phrases(self.rules, self.keys).stated(chosen)
        grounds = grounds_named(rows, known=bool(self.rules.known))
        text = f"{capitalised(grounds)} had already shown that {stated}."
        return Remark("known", text, rows, tuple(step.in_full for step in steps))


@lru_cache(maxsize=64)
def _reasoned(board: Board) -> tuple[Readings, list[Inference]]:
    readings = Readings(board)
    return readings, list(inferences_from(readings, Notes.blank(board.rules), TWO_COUNTS))


def _amount(rules: Rules, notes: Notes, colour: int) -> ColourFact:
    least, most = notes.least[colour], notes.most[colour]
    return ColourFact(colour, least, most) if least == most else at_least(rules, colour, least)


def _against(rules: Rules, notes: Notes, guess: Code) -> list[Fact]:
    """The facts in the notes that the guess goes against, colours before places, and none said twice."""
    missing = [colour for colour in rules.palette if guess.count(colour) < notes.least[colour]]
    surplus = [colour for colour in rules.palette if guess.count(colour) > notes.most[colour]]
    facts: list[Fact] = [at_most(colour, 0) for colour in surplus if not notes.most[colour]]
    facts += [_amount(rules, notes, colour) for colour in missing if not notes.slots_fixed_to(colour)]
    for slot, (colour, held) in enumerate(zip(guess, notes.slots, strict=True), 1):
        if colour not in held and len(held) == 1:
            facts.append(in_slot(slot, min(held)))
        elif colour not in held and notes.most[colour]:
            facts.append(not_in_slot(rules, slot, colour))
    return facts + [at_most(colour, notes.most[colour]) for colour in surplus if notes.most[colour]]
