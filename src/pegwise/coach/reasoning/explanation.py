"""The whole of the reasoning that a board allows, and how hard it is."""

from dataclasses import dataclass

from pegwise.coach.reasoning.notes import Notes
from pegwise.coach.reasoning.path import ONE_COUNT, SUPPOSITIONS, TWO_COUNTS, inferences_from, whole_path
from pegwise.coach.reasoning.steps import Step
from pegwise.coach.reasoning.suppositions import chain_length
from pegwise.coach.reasoning.techniques import Readings
from pegwise.coach.reasoning.wording import steps_of
from pegwise.game import Board
from pegwise.game.words import BLACK_KEYS, KeyNames, listed
from pegwise.notation.codes import marked_up
from pegwise.solver.candidates import Candidates, possible_codes

SHOWN_CODES = 4
SHORT_CHAIN = 2


@dataclass(frozen=True)
class Explanation:
    steps: tuple[Step, ...]
    conclusion: str
    notes: Notes
    """As they stand after the last step."""
    fits: bool
    """Whether any code does."""
    board: Board

    def _repr_html_(self) -> str:
        # Only a notebook should wait for the templates to load.
        from pegwise.coach.notebook import draw

        return draw("explanation.html", self.board.rules, explanation=self)


def explain(board: Board, keys: KeyNames = BLACK_KEYS) -> Explanation:
    """The path to the code, or to what is certain, or to a contradiction."""
    path = whole_path(Readings(board))
    steps = steps_of(board, path, keys)
    notes = path[-1].after if path else Notes.blank(board.rules)
    if path and path[-1].clashes:
        return Explanation(steps, "So no code fits: some row or clue is wrong.", notes, fits=False, board=board)
    if not notes.code and not Candidates(board).exist:
        unproved = "No code fits these rows, but there is no short way to show it."
        return Explanation((), unproved, Notes.blank(board.rules), fits=False, board=board)
    return Explanation(steps, conclusion(board, notes), notes, fits=True, board=board)


def conclusion(board: Board, notes: Notes) -> str:
    """What there is to say once the techniques have run out. Some code must fit."""
    if notes.code:
        return f"Every slot is settled. The code is {marked_up(notes.code)}."
    if not board.rows:
        return "There is nothing to work out until a row is played."
    codes = possible_codes(board, SHOWN_CODES + 1)
    if len(codes) > SHOWN_CODES:
        return "The rows settle nothing more that is easy to see."
    if len(codes) == 1:
        return f"No short argument goes further. Only {marked_up(codes[0])} fits every row."
    return f"Only {listed(map(marked_up, codes))} fit every row. It will take a guess to tell them apart."


def grade_of(board: Board, at_most: int = 4) -> int | None:
    """What it takes to reach the code: 1, one count at a time; 2, two; 3, one short supposition; 4, more."""
    readings = Readings(board)
    for hardest in (ONE_COUNT, TWO_COUNTS)[:at_most]:
        path = list(inferences_from(readings, Notes.blank(board.rules), hardest))
        if path and path[-1].after.code and not path[-1].clashes:
            return hardest
    path = whole_path(readings) if at_most >= SUPPOSITIONS else []
    if not path or path[-1].clashes or not path[-1].after.code:
        return None
    chains = [chain_length(inference.finding.chain) for inference in path if inference.finding.chain]
    grade = 3 if len(chains) == 1 and chains[0] <= SHORT_CHAIN else 4
    return grade if grade <= at_most else None
