"""How much of what is certain the techniques explain."""

import random

from coach import played
from measure import print_table
from pegwise import PRESETS, Board, Rules, explain, remaining
from pegwise.game.rules import choose_secret
from pegwise.solver.candidates import Candidates

BOARDS = {
    "Classic": (PRESETS["classic"], 100),
    "Super": (PRESETS["super"], 40),
    "Bulls and Cows": (PRESETS["bulls-and-cows"], 40),
    "8×8": (Rules(8, 8, 30), 5),
    "6×12": (Rules(6, 12, 30), 5),
}


def random_puzzle(rules: Rules, seed: int) -> Board:
    """Any rows at all, until one code is left."""
    chance, board = random.Random(seed), Board(rules)
    secret = choose_secret(rules, str(seed))
    while remaining(board) > 1:
        guess = choose_secret(rules, str(chance.random()))
        if guess != secret:
            board = board.add(guess, rules.score(secret, guess))
    return board


def row(name: str, rules: Rules, count: int) -> list[str]:
    games = [played(rules, seed) for seed in range(count)]
    positions = [game.first(rows) for game in games for rows in range(1, len(game.rows))]
    cells = rules.pegs * len(rules.palette)
    certain = sum(facts.slots.count(0) for board in positions for facts in Candidates(board).certainties())
    explained = sum(cells - sum(map(len, explain(board).notes.slots)) for board in positions)
    puzzles = [random_puzzle(rules, seed) for seed in range(count)]
    solved = sum(bool(explain(board).notes.code) for board in puzzles)
    return [name, f"{explained / certain:.1%}", f"{solved} of {count}"]


if __name__ == "__main__":
    print_table(
        ["Board", "Explained", "Puzzles solved"],
        (row(name, rules, count) for name, (rules, count) in BOARDS.items()),
    )
