"""Help with the next guess, made from the board and the player's notes alone."""

from dataclasses import dataclass
from typing import Literal

from pegwise.coach import Coach
from pegwise.coach.next_guess import hinted
from pegwise.coach.reasoning.explanation import conclusion
from pegwise.coach.reasoning.mistakes import first_mistake
from pegwise.coach.reasoning.notes import Notes
from pegwise.coach.reasoning.path import ONE_COUNT, inferences_from, next_inference
from pegwise.coach.reasoning.steps import Step
from pegwise.coach.reasoning.techniques import Readings
from pegwise.coach.reasoning.wording import steps_of, where_to_look
from pegwise.game import Board, Code, ContradictionError
from pegwise.game.key_pegs import KeyNames
from pegwise.notation.codes import marked_up
from pegwise.solver.candidates import Candidates


@dataclass(frozen=True)
class NextStep:
    kind: Literal["mistake", "step", "end"]
    look: str
    """Where to look, for a player who would sooner find the step alone."""
    text: str
    rows: tuple[int, ...]
    step: Step | None
    notes: Notes
    """With the step put in, or the mistake rubbed out."""


@dataclass(frozen=True)
class HintLine:
    text: str
    rows: tuple[int, ...] = ()
    """The rows that it speaks of, from 1."""
    guess: Code | None = None


def next_step(board: Board, notes: Notes | None, keys: KeyNames) -> NextStep:
    """A wrong mark, or else the easiest thing that the notes lack."""
    blank = Notes.blank(board.rules)
    if not Candidates(board).exist:
        raise ContradictionError("No code fits these clues, so there is no hint to give.")
    notes = notes.check(board.rules) if notes else blank
    if mistake := first_mistake(board, notes, keys):
        return NextStep("mistake", "", mistake.text, (), None, mistake.mended)
    known = blank.narrowed(notes.facts())
    inference = None if known.code else next_inference(Readings(board), known)
    if not inference:
        return NextStep("end", "", conclusion(board, known), (), None, known)
    (step,) = steps_of(board, [inference], keys)
    return NextStep(
        "step", where_to_look(board, step, keys), step.text if step.chain else step.in_full, step.rows, step, step.notes
    )


def hint_lines(board: Board, coach: Coach) -> list[HintLine]:
    """For a player without notes: where to look for news in the last row, what follows, and last a guess."""
    if not board.rows:
        return [_guess(board, coach)]
    earlier = list(inferences_from(Readings(board.first(-1)), Notes.blank(board.rules), ONE_COUNT))
    hint = next_step(board, earlier[-1].after if earlier else None, coach.keys)
    said = [step.in_full for step in (hint.step, *hint.step.chain)] if hint.step else [hint.text]
    look = hint.look or "Look at what the rows leave."
    return [HintLine(look, hint.rows), HintLine(" ".join(said), hint.rows), _guess(board, coach)]


def _guess(board: Board, coach: Coach) -> HintLine:
    best = hinted(board, coach.adviser)
    if board.fits(best.guess):
        return HintLine(f"Try {marked_up(best.guess)}. {best.reason}", guess=best.guess)
    aside = "It is a question, not an answer, so it sets the notes aside."
    return HintLine(f"Try {marked_up(best.guess)}. {aside} {best.reason}", guess=best.guess)
