"""One guess, judged by what was known before its clue. A review, a second try and practice all ask here."""

from dataclasses import dataclass
from typing import cast

from pegwise.coach import Coach
from pegwise.coach.next_guess import hinted
from pegwise.coach.reasoning.phrases import joined
from pegwise.coach.review.faults import chief_fault
from pegwise.coach.review.habits import HabitKey
from pegwise.coach.review.known import Knowledge
from pegwise.coach.review.position import Position
from pegwise.coach.review.remarks import Remark, better_idea, group_sizes, idea_of, in_time
from pegwise.coach.review.verdicts import POOR, Verdict, chance_lost, extra_guesses, verdict_by_cost, verdict_on
from pegwise.game import Board, Code
from pegwise.game.words import KeyNames
from pegwise.notation.codes import marked_up
from pegwise.solver.advice.grading import FEW_ROWS, Grade


@dataclass(frozen=True)
class Assessment:
    grade: Grade
    verdict: Verdict
    habit: HabitKey | None
    """Set just when the guess is poor."""
    remarks: list[Remark]
    """For a poor guess, the chief fault comes first."""

    @property
    def poor(self) -> bool:
        return self.verdict in POOR

    @property
    def exact(self) -> bool:
        return self.grade.exact

    @property
    def loss(self) -> float:
        return self.grade.expected - self.grade.best_expected

    @property
    def chance(self) -> float | None:
        return self.grade.chance

    @property
    def best_chance(self) -> float | None:
        return self.grade.options[0].chance

    @property
    def best_guess(self) -> Code:
        return self.grade.options[0].guess

    @property
    def harm(self) -> float:
        """The extra guesses, plus the chance of winning that was lost: a lost game counts as one guess more."""
        return extra_guesses(self.grade) + chance_lost(self.grade)


def assess(board: Board, guess: Code, coach: Coach) -> Assessment:
    """Some code must fit the board."""
    position, grade = Position(board), coach.adviser.grade(board, guess)
    verdict = verdict_on(board, grade)
    # Two estimates can disagree, and whoever took our advice must not be blamed for that.
    if verdict in POOR and _estimated(board, grade) and hinted(board, coach.adviser).guess == guess:
        verdict = "good"
    if verdict not in POOR:
        return Assessment(grade, verdict, None, [_praise(position, guess, grade, verdict)])
    habit, remarks = _criticism(position, guess, grade, coach.keys)
    return Assessment(grade, verdict, habit, remarks)


def _estimated(board: Board, grade: Grade) -> bool:
    best = grade.options[0]
    return not grade.exact or (0 < board.rows_left <= FEW_ROWS and None in (grade.chance, best.chance, best.expected))


def _praise(position: Position, guess: Code, grade: Grade, verdict: Verdict) -> Remark:
    board, left, noun = position.board, position.left, position.rules.noun
    if left <= 2 and board.fits(guess):
        text = f"It was the only {noun} left." if left == 1 else f"Two {noun}s were left, so it was a toss-up."
        return Remark("solved", text)
    best_chance = grade.options[0].chance
    if grade.chance is not None and best_chance is not None and 0 < best_chance < 1:
        return in_time(position, grade)
    if position.counted and max(position.parts(guess).values()) == 1:
        does = [f"gets a different clue from each of the {left} {noun}s"]
    else:
        does = idea_of(position, guess)[:2]
    if not board.rows and board.fits(guess):
        return Remark("sound", f"It {joined(does)}." if does else "It is a sound first guess.")
    if board.fits(guess):
        return Remark("sound", f"It {joined(['fits every row so far', *does])}.")
    question = f"It could not win, but it was {'the best' if verdict == 'best' else 'a good'} question"
    return Remark("question", f"{question}: it {joined(does)}." if does else f"{question}.")


def _criticism(position: Position, guess: Code, grade: Grade, keys: KeyNames) -> tuple[HabitKey, list[Remark]]:
    best = grade.options[0].guess
    fault = chief_fault(position, guess, best, keys)
    ruled_out = fault is not None and fault.kind == "ruled-out"
    if position.rules.words or (ruled_out and not position.rules.scoring.has_whites):
        # Words have no notes, and here the fault has named every peg that was known to be wrong.
        overlooked = None
    else:
        overlooked = Knowledge(position.board, keys).overlooked(guess, best, position.out if ruled_out else set())
    if position.left == 1:
        closing = [Remark("solved", f"Only {marked_up(best)} fitted the clues.")]
    elif chance_lost(grade) and position.board.rows_left == 1:
        closing = [in_time(position, grade)]
    else:
        figures = in_time(position, grade) if chance_lost(grade) else group_sizes(position, guess, best)
        closing = [remark for remark in (better_idea(position, guess, best), figures) if remark]
    if verdict_by_cost(grade) not in POOR and not fault:
        # It was quick enough on average, so the chance that it lost is said first.
        return "late", closing[::-1]
    remarks = [remark for remark in (fault, overlooked) if remark] + closing
    habit: HabitKey = "wasted" if overlooked else "narrow"
    if fault:
        # The kind of a fault is its habit.
        habit = cast(HabitKey, fault.kind)
    return habit, remarks or [Remark("narrow", f"The groups that {marked_up(best)} leaves are quicker to finish.")]
