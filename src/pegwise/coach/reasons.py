"""Why a guess was chosen, in a sentence or two."""

from pegwise.game import Board, Code
from pegwise.game.words import counted
from pegwise.solver.space import candidates, split

ANY_CLUE = "Whatever the clue"


def promise(board: Board, guess: Code, opening: str = ANY_CLUE) -> str:
    """What the guess is sure to achieve."""
    codes = candidates(board)
    fits, worst = board.fits(guess), max(split(board.rules, codes, guess).values())
    if len(codes) == 1 and fits:
        return "It is the only code that fits."
    if len(codes) == 2 and fits:
        return "It is one of the last two codes: if not this, then the other."
    sure = "only one code remains" if worst == 1 else f"at most {counted(worst, 'code')} remain"
    return f"{opening}, {sure}." if fits else f"It cannot win, but {opening.lower()}, {sure}."
