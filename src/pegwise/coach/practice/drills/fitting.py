"""Does this code fit, and find any code that does."""

from collections import Counter
from random import Random

from pegwise.coach.lessons.exercises import broken_rows, fits_every_row, row_to_mend, would_have_scored
from pegwise.coach.practice.drills.dealing import RULES, any_board
from pegwise.coach.practice.drills.question import Answer, Judgement, Question, code_in, numbers_in
from pegwise.coach.reasoning.phrases import Phrases
from pegwise.game import Board, Clue, Code, Row
from pegwise.game.key_pegs import KeyNames
from pegwise.game.marking import explain_payments, payments
from pegwise.game.words import listed, rows_named
from pegwise.notation.codes import marked_up
from pegwise.solver.candidates import Candidates, remaining

SHARE_THAT_FIT = 0.35
SHARE_BREAKING_MORE = 0.25
"""Of the codes that do not fit, those that are free to break a second row."""
MOST_FITS = 16
"""With more codes than this, one could be found without thought."""
_ONE_KEY_PEG_OFF = ((0, 1), (0, -1), (1, -1), (-1, 1), (1, 0), (-1, 0))


def does_it_fit(chance: Random, keys: KeyNames) -> Question:
    board = any_board(chance, chance.randint(3, 4))
    (code,) = Candidates(board).sample(1, chance)
    if chance.random() > SHARE_THAT_FIT:
        while not (code := _near_miss(chance, board)):
            board = any_board(chance, len(board.rows))
    broken = broken_rows(board, code)

    def judge(answer: Answer) -> Judgement:
        rows = len(board.rows)
        (row,) = numbers_in(answer, 1, rows, f"a row from 1 to {rows}, or 0 if the code fits")
        return _judge_row(board, code, row, keys)

    text = "Could the code at the top be the secret? Mark each row against it, and name one that comes out wrong."
    return Question("row", text, board, judge, (broken[0] if broken else 0,), secret=code)


def _near_miss(chance: Random, board: Board) -> Code:
    """A code that is one key peg off in one row. Empty if there is none such."""
    others = list(board.rows)
    guess, (black, white) = others.pop(chance.randrange(len(others)))
    if chance.random() < SHARE_BREAKING_MORE:
        others.pop(chance.randrange(len(others)))
    more_black, more_white = chance.choice(_ONE_KEY_PEG_OFF)
    clue = Clue(black + more_black, white + more_white)
    if min(clue) < 0 or clue.black == RULES.pegs:
        return ()
    return next(iter(Candidates(Board(RULES, (*others, Row(guess, clue)))).sample(1, chance)), ())


def _judge_row(board: Board, code: Code, row: int, keys: KeyNames) -> Judgement:
    broken = broken_rows(board, code)
    if not row and not broken:
        return Judgement("right", "It fits: against it, every row would have scored just what it did.")
    # A wrong answer is shown the marking of the row that it got wrong.
    marked = row or broken[0]
    guess, clue = board.rows[marked - 1]
    earners = tuple((marked, payment.guess_slot + 1) for payment in payments(RULES, code, guess))
    how = explain_payments(RULES, code, guess)
    if row in broken:
        others = [other for other in broken if other != row]
        also = f" It breaks {rows_named(others)} too." if others else ""
        return Judgement("right", would_have_scored(board, code, row, keys) + also, rows=(row,), pegs=earners)
    if row:
        truth = f"It breaks {rows_named(broken)}" if broken else "It fits every row"
        text = f"Not quite. {truth}. Row {row} would have scored {keys.clue(clue)}, as it did. {how}"
    else:
        text = f"It does not fit. {would_have_scored(board, code, marked, keys)} {how}"
    return Judgement("wrong", text, rows=tuple(sorted({marked, *broken})), pegs=earners)


def find_a_fit(chance: Random, keys: KeyNames) -> Question:
    rows = chance.choice((2, 3, 3, 4))
    board = any_board(chance, rows)
    while remaining(board) > MOST_FITS:
        board = any_board(chance, rows)
    (solution,) = Candidates(board).sample(1, chance)

    def judge(answer: Answer) -> Judgement:
        code = code_in(answer, board)
        text = fits_every_row(board, code, keys).text
        if row := row_to_mend(board, code):
            return Judgement("wrong", text, settled=False, rows=(row,), code=code)
        return Judgement("right", text, code=code)

    text = f"Play a code that fits every row. Take its colours from the totals, and its order from the {keys.black(2)}."
    return Question("code", text, board, judge, solution, working=_method(board, solution, keys))


def _method(board: Board, code: Code, keys: KeyNames) -> str:
    pegs = Phrases(RULES, keys).beyond({}, Counter(code))
    totals, blacks = listed(sum(clue) for _, clue in board.rows), listed(clue.black for _, clue in board.rows)
    return (
        f"The totals are {totals}, which {pegs} would give. "
        f"The {keys.black(2)} are {blacks}, which the order {marked_up(code)} would give."
    )
