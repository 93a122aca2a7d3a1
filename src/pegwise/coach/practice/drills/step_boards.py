"""Small boards on which a given technique is the next step."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from pegwise.coach.practice.drills.dealing import RULES, any_code, board_against
from pegwise.coach.practice.drills.recipes import RECIPES
from pegwise.coach.reasoning.findings import Inference
from pegwise.coach.reasoning.notes import ColourFact, Notes
from pegwise.coach.reasoning.path import ONE_COUNT, TWO_COUNTS, inferences_from, worth_noting
from pegwise.coach.reasoning.steps import Technique
from pegwise.coach.reasoning.suppositions import quick_supposition
from pegwise.coach.reasoning.techniques import Readings
from pegwise.game import Board
from pegwise.solver.candidates import possible_codes

BLANK = Notes.blank(RULES)
MOST_LINKS = 3
"""In a supposition's chain, so that it can be followed in the head."""
MOST_CEILINGS = 3
"""A longer list of "at most" is a chore to mark."""


def board_for(technique: Technique, chance: Random) -> tuple[Board, Inference]:
    """The inference is on the path that the coach itself would take, and starts from the notes to be shown."""
    while True:
        secret = any_code(chance)
        guesses = chance.choice(RECIPES[technique])(chance, secret)
        chance.shuffle(guesses)
        board = board_against(secret, guesses)
        found = [each for each in _path(board, technique) if _is_a_case_of(technique, each)]
        if found := [each for each in found if chance.random() < _share_kept(each)]:
            return board, _with_no_needless_notes(chance.choice(found))


def _path(board: Board, technique: Technique) -> Iterator[Inference]:
    """Only as far as the technique needs, since the harder steps are dearer to find."""
    readings = Readings(board)
    if technique in ("zero", "full total"):
        yield from islice(inferences_from(readings, BLANK, ONE_COUNT), 2)
    elif technique in ("one peg changed", "swap"):
        yield from inferences_from(readings, BLANK, ONE_COUNT, also=readings.small_changes)
    elif technique in ("no white", "colours changed", "two rows"):
        yield from inferences_from(readings, BLANK, TWO_COUNTS)
    elif technique == "supposition":
        path = list(inferences_from(readings, BLANK, TWO_COUNTS))
        if inference := quick_supposition(readings, path[-1].after if path else BLANK, possible_codes(board)):
            yield inference
    else:
        yield from inferences_from(readings, BLANK, ONE_COUNT)


def _is_a_case_of(technique: Technique, inference: Inference) -> bool:
    finding = inference.finding
    if finding.technique != technique or len(finding.chain) > MOST_LINKS or inference.before.code:
        return False
    return any(map(worth_noting, finding.facts))


def _share_kept(inference: Inference) -> float:
    """The plainest cases come up most, and would crowd out those that teach more."""
    finding = inference.finding
    if all(isinstance(fact, ColourFact) and not fact.least and fact.most for fact in finding.facts):
        return 0.15 if len(finding.facts) <= MOST_CEILINGS else 0
    return 0.25 if finding.technique == "pegs in place" and not finding.grounds else 1


def _with_no_needless_notes(inference: Inference) -> Inference:
    """A step that leans on nothing is shown on a blank grid."""
    if inference.finding.chain or not all(map(BLANK.shows, inference.finding.grounds)):
        return inference
    finding = inference.reading(BLANK)
    if finding and set(inference.finding.facts) <= set(finding.facts):
        return Inference.of(inference.reading, finding, BLANK)
    return inference
