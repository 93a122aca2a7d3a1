"""Split the codes: find a guess that leaves few, whatever its clue."""

from random import Random

from pegwise.coach.practice.drills.dealing import RULES, any_board
from pegwise.coach.practice.drills.question import Answer, Judgement, Question, code_in
from pegwise.coach.review.report import parts_of
from pegwise.game import Board, Code
from pegwise.game.key_pegs import KeyNames
from pegwise.game.words import counted, listed
from pegwise.notation.codes import marked_up
from pegwise.solver.candidates import Candidates, possible_codes, remaining

MOST_LISTED = 6
_FIELDS = ((1, range(60, 257)), (2, range(12, 50)), (3, range(4, MOST_LISTED + 1)))
"""The rows played and the codes left: early in a game, in the middle, and near its end."""
FEWEST_PASSING, MOST_PASSING = 0.08, 0.25
"""The share of all guesses that meet the target. Thought should find one, and luck should not."""


def split_the_codes(chance: Random, keys: KeyNames) -> Question:
    board, worst, target = _position(chance, *chance.choice(_FIELDS))
    least = min(worst)
    best = [guess for guess, case in zip(RULES.guesses, worst, strict=True) if case == least]
    solution = chance.choice([guess for guess in best if board.fits(guess)] or best)

    def judge(answer: Answer) -> Judgement:
        return _judge_guess(board, code_in(answer, board), target, keys)

    left = f"{remaining(board)} codes fit."
    if remaining(board) <= MOST_LISTED:
        left = f"Only {listed(map(marked_up, possible_codes(board)))} fit."
    aim = "tells them all apart" if target == 1 else f"leaves at most {target}, whatever its clue"
    text = f"{left} Find a guess that {aim}. It need not be one of them."
    working = f"No guess has a smaller worst case than {marked_up(solution)}."
    return Question("code", text, board, judge, solution, working=working)


def _position(chance: Random, rows: int, sizes: range) -> tuple[Board, list[int], int]:
    """The board, each guess's worst case, and the target."""
    while True:
        board = any_board(chance, rows)
        if remaining(board) in sizes:
            worst = Candidates(board).worst_cases()
            target = sorted(worst)[int(FEWEST_PASSING * len(worst))]
            # Ties can let too many through, and then the next smaller figure is asked for.
            if sum(case <= target for case in worst) > MOST_PASSING * len(worst):
                target -= 1
            if target >= min(worst):
                return board, worst, target


def _judge_guess(board: Board, guess: Code, target: int, keys: KeyNames) -> Judgement:
    parts = parts_of(board, guess)
    largest = max(parts, key=lambda part: part.codes)
    if largest.codes <= target:
        text = f"It has {len(parts)} possible clues, and at worst leaves {counted(largest.codes, 'code')}."
        return Judgement("right", text, code=guess, split=parts)
    alike = f"{largest.codes} codes"
    if largest.codes <= MOST_LISTED:
        alike = listed(map(marked_up, possible_codes(board.add(guess, largest.clue))))
    text = f"It cannot tell {alike} apart: each would give {keys.clue(largest.clue)}. Get that down to {target}."
    return Judgement("wrong", text, settled=False, code=guess, split=parts)
