"""The whole of the reasoning that a board allows, and how hard it is."""

from dataclasses import dataclass
from functools import lru_cache

from pegwise.coach.reasoning.findings import Inference
from pegwise.coach.reasoning.notes import Notes
from pegwise.coach.reasoning.path import ONE_COUNT, SUPPOSITIONS, TWO_COUNTS, inferences_from, whole_path
from pegwise.coach.reasoning.steps import Count, Step
from pegwise.coach.reasoning.suppositions import chain_length
from pegwise.coach.reasoning.techniques import Readings
from pegwise.coach.reasoning.wording import steps_of
from pegwise.game import Board, Code
from pegwise.game.words import BLACK_KEYS, KeyNames, counted, listed
from pegwise.notation.codes import marked_up, write_code
from pegwise.solver.candidates import Candidates, possible_codes

SHOWN_CODES = 4
SHOWN_WORDS = 8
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
    if board.rules.words:
        return _by_striking_out(board, keys)
    path = _whole_path(board)
    steps = steps_of(board, path, keys)
    notes = path[-1].after if path else Notes.blank(board.rules)
    if path and path[-1].clashes:
        return Explanation(steps, _nothing_fits(board), notes, fits=False, board=board)
    if notes.code and not board.fits(notes.code):
        # Under shared clues, a row with every colour right may still not be the code.
        ending = f"That leaves only {marked_up(notes.code)}, which did not win. {_nothing_fits(board)}"
        return Explanation(steps, ending, notes, fits=False, board=board)
    if not notes.code and not Candidates(board).exist:
        unproved = "No code fits these rows, but there is no short way to show it."
        return Explanation((), unproved, Notes.blank(board.rules), fits=False, board=board)
    return Explanation(steps, conclusion(board, notes), notes, fits=True, board=board)


def _nothing_fits(board: Board) -> str:
    wrong = "some row, clue or known fact" if board.rules.known else "some row or clue"
    return f"So no {board.rules.noun} fits: {wrong if board.rows else 'some known fact'} is wrong."


@lru_cache(maxsize=4)
def _whole_path(board: Board) -> list[Inference]:
    """A puzzle is graded by it, and then explained."""
    return whole_path(Readings(board))


def _by_striking_out(board: Board, keys: KeyNames) -> Explanation:
    """With a list of words, each row is one step. The notes hold only the letters that each slot can have."""
    rules, steps = board.rules, []
    left = possible_codes(board.first(0))
    for number, (guess, clue) in enumerate(board.rows, 1):
        before, left = len(left), [word for word in left if rules.score(word, guess) == clue]
        named = [write_code(word, rules) for word in left] if 0 < len(left) <= SHOWN_WORDS else []
        kept = f"only {listed(named)}" if named else f"{len(left):,}" if left else "none"
        text = f"{write_code(guess, rules)} got {rules.clue_words(clue, keys)}. "
        text += f"Of {counted(before, 'word')}, {kept} would give it that."
        if len(left) < before:
            counts = (Count(number, "total" if rules.scoring.has_whites else "black"),)
            steps.append(Step("word list", text, text, counts, (), (), (), _letters_of(left)))
    ending = f"That leaves {counted(len(left), 'word')}." if left else _nothing_fits(board)
    if len(left) == 1:
        ending = f"So the word is {marked_up(left[0])}."
    return Explanation(tuple(steps), ending, _letters_of(left), fits=bool(left), board=board)


def _letters_of(words: list[Code]) -> Notes:
    return Notes(tuple(map(frozenset, zip(*words, strict=True))), (), ())


def conclusion(board: Board, notes: Notes) -> str:
    """What there is to say once the techniques have run out. Some code must fit."""
    if notes.code:
        return f"Every slot is settled. The code is {marked_up(notes.code)}."
    if not (board.rows or board.rules.known):
        return "There is nothing to work out until a row is played."
    codes = possible_codes(board, SHOWN_CODES + 1)
    if len(codes) > SHOWN_CODES or not Candidates(board).complete:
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
    path = _whole_path(board) if at_most >= SUPPOSITIONS else []
    if not path or path[-1].clashes or not path[-1].after.code:
        return None
    chains = [chain_length(inference.finding.chain) for inference in path if inference.finding.chain]
    grade = 3 if len(chains) == 1 and chains[0] <= SHORT_CHAIN else 4
    return grade if grade <= at_most else None
