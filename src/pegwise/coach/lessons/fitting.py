"""The lesson on finding a code that fits: colours from the totals, places from the blacks, and a check."""

from dataclasses import replace

from pegwise.coach import Coach
from pegwise.coach.lessons.exercises import (
    Feedback,
    Judge,
    Page,
    board_of,
    fits_every_row,
    leaves_at_most,
    marking,
    worst_case,
    wrong_totals,
)
from pegwise.game import Board, Code
from pegwise.game.key_pegs import KeyNames
from pegwise.game.words import counted, listed
from pegwise.notation.codes import marked_up, read_code
from pegwise.solver.candidates import possible_codes

ROWS = ("1122", "1344", "3526")
CODE, NEAR_MISS = "3632", "3623"


def every_row(coach: Coach) -> list[Page]:
    board = board_of(CODE, *ROWS)
    return [*_the_method(board, coach.keys), *_when_to_break_it(board)]


def _the_method(board: Board, keys: KeyNames) -> list[Page]:
    totals, fresh = listed(sum(clue) for _, clue in board.rows), board_of("5144", "1123", "4456", "2415")
    code, near_miss, (last_guess, last_clue) = read_code(CODE), read_code(NEAR_MISS), board.rows[-1]
    return [
        Page(
            f"To find a code that fits, settle its colours first, from each row's total of key pegs: {totals}. Keep "
            "three pegs of row 3, which has most, and choose a fourth so that rows 1 and 2 get one each. Play them "
            "in any order.",
            board,
            judge=_gives_every_total,
            solution=tuple(sorted(code)),
        ),
        Page(
            f"Then find places, from the {keys.black(2)}. Take {marked_up(tuple(sorted(code)))}. Yellow earns row 1's "
            f"{keys.black()}, so it is in slot 3 or 4. Row 2 has none, so slot 2 is not green. Play them in an order "
            f"that gives row 3 one {keys.black()}.",
            board,
            judge=_in_some_order(code),
            solution=code,
        ),
        replace(
            marking(
                "Last, check: take your code for the secret, and mark every row against it. The code at the top "
                f"passes rows 1 and 2. Row 3 earned {keys.clue(last_clue)}. What would it earn now?",
                near_miss,
                last_guess,
            ),
            board=board.first(2),
        ),
        Page(
            f"So {marked_up(near_miss)} fails. If a row's total is right, as that one was, move pegs. If it is wrong, "
            "change a colour. Now try these rows: colours, then places, then check.",
            fresh,
            judge=fits_every_row,
            solution=possible_codes(fresh)[0],
        ),
    ]


def _gives_every_total(board: Board, guess: Code, keys: KeyNames) -> Feedback:
    if wrong := wrong_totals(board, guess):
        asked, clue = board.rows[wrong[0] - 1]
        would = counted(sum(board.rules.score(guess, asked)), "key peg")
        text = f"In any order, those would give row {wrong[0]} {would}, not {sum(clue)}. Change a colour."
        return Feedback(False, text)
    return Feedback(True, "Those pegs give every row its total.")


def _in_some_order(code: Code) -> Judge:
    def judge(board: Board, guess: Code, keys: KeyNames) -> Feedback:
        if sorted(guess) != sorted(code) and not board.fits(guess):
            return Feedback(False, f"Keep to {marked_up(tuple(sorted(code)))}, and change only their order.")
        return fits_every_row(board, guess, keys)

    return judge


def _when_to_break_it(board: Board) -> list[Page]:
    codes, question = possible_codes(board), read_code("1462")
    return [
        Page(
            f"Back to the first rows, which {listed(map(marked_up, codes))} all fit. Play the best of them and you "
            f"may still have {min(worst_case(board, code) for code in codes)} left. A guess that cannot win can tell "
            "them all apart. Find one.",
            board,
            judge=leaves_at_most(1),
            solution=question,
        ),
        Page(
            f"After {marked_up(question)} the next guess is sure to win. Break the rule of checking every row only on "
            "purpose: when the codes left are so alike that trying them one by one is slow.",
            board,
        ),
    ]
