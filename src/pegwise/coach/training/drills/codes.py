"""The drills that are answered with a clue, a row or a code: marking, fitting and splitting."""

from collections import Counter
from collections.abc import Callable
from random import Random

from pegwise.coach.reasoning.phrases import Phrases
from pegwise.coach.review.report import parts_of
from pegwise.coach.training.drills.question import (
    RULES,
    Answer,
    Judgement,
    Question,
    any_board,
    any_code,
    code_in,
    numbers_in,
    some_colours,
)
from pegwise.coach.training.lessons.exercises import (
    broken_rows,
    fits_every_row,
    marking_slip,
    row_to_mend,
    would_have_scored,
)
from pegwise.game import Board, Clue, Code, Row
from pegwise.game.marking import explain_mark, explain_payments, payments
from pegwise.game.words import KeyNames, counted, listed, rows_named
from pegwise.notation.codes import marked_up
from pegwise.solver.candidates import Candidates, codes_left, possible_codes


def _more_in_the_guess(secret: Code, guess: Code) -> bool:
    return any(0 < secret.count(colour) < guess.count(colour) for colour in guess)


def _more_in_the_code(secret: Code, guess: Code) -> bool:
    return _more_in_the_guess(guess, secret)


def _repeats_on_both_sides(secret: Code, guess: Code) -> bool:
    return any(secret.count(colour) > 1 and guess.count(colour) > 1 for colour in guess)


def _both_key_pegs(secret: Code, guess: Code) -> bool:
    return all(RULES.score(secret, guess))


_CASES: list[Callable[[Code, Code], bool]] = [
    _more_in_the_guess,
    _more_in_the_code,
    _repeats_on_both_sides,
    _both_key_pegs,
]
"""Where marking goes wrong. Each comes up as often as the others, which it would not by chance."""


def mark_a_guess(chance: Random, keys: KeyNames) -> Question:
    secret, guess = _pair(chance, chance.choice(_CASES))
    clue, explanation = RULES.score(secret, guess), explain_mark(RULES, secret, guess, keys)
    earners = tuple((1, payment.guess_slot + 1) for payment in payments(RULES, secret, guess))

    def judge(answer: Answer) -> Judgement:
        given = numbers_in(answer, 2, RULES.pegs, f"two numbers of key pegs, each from 0 to {RULES.pegs}")
        if given == clue:
            return Judgement("right", explanation, pegs=earners, clue=clue)
        slip = marking_slip(secret, guess, given, keys)
        return Judgement("wrong", f"{slip} {explanation}", pegs=earners, clue=clue)

    text = "The code is at the top. What does the guess under it earn?"
    return Question("clue", text, Board(RULES), judge, clue, secret=secret, waiting=guess)


def _pair(chance: Random, wanted: Callable[[Code, Code], bool]) -> tuple[Code, Code]:
    while True:
        colours = some_colours(chance, chance.randint(3, 5))
        secret, guess = any_code(chance, colours), any_code(chance, colours)
        if secret != guess and wanted(secret, guess):
            return secret, guess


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
    while codes_left(board) > MOST_FITS:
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


MOST_NAMED = 6
_FIELDS = ((1, range(60, 257)), (2, range(12, 50)), (3, range(4, MOST_NAMED + 1)))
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

    left = f"{codes_left(board)} codes fit."
    if codes_left(board) <= MOST_NAMED:
        left = f"Only {listed(map(marked_up, possible_codes(board)))} fit."
    aim = "tells them all apart" if target == 1 else f"leaves at most {target}, whatever its clue"
    text = f"{left} Find a guess that {aim}. It need not be one of them."
    working = f"No guess has a smaller worst case than {marked_up(solution)}."
    return Question("code", text, board, judge, solution, working=working)


def _position(chance: Random, rows: int, sizes: range) -> tuple[Board, list[int], int]:
    """The board, each guess's worst case, and the target."""
    while True:
        board = any_board(chance, rows)
        if codes_left(board) in sizes:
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
    if largest.codes <= MOST_NAMED:
        alike = listed(map(marked_up, possible_codes(board.add(guess, largest.clue))))
    text = f"It cannot tell {alike} apart: each would give {keys.clue(largest.clue)}. Get that down to {target}."
    return Judgement("wrong", text, settled=False, code=guess, split=parts)
