"""When a guess needs no search to be proved best."""

from pegwise.game import Board, Code
from pegwise.solver.space import candidates, possible_clues, split


def names_the_code(board: Board, guess: Code) -> bool:
    """It could win, and any other clue leaves one code. No guess does better, by any of our measures."""
    codes = candidates(board)
    few = len(codes) <= possible_clues(board.rules)
    return few and board.fits(guess) and len(split(board.rules, codes, guess)) == len(codes)
