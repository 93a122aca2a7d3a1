"""How many guesses the adviser's choice loses against the engine's proof, in positions of 8 to 500 codes."""

import random
import sys
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from statistics import mean

import numpy as np

from measure import ms, percentile, print_table, seconds
from pegwise import PRESETS, Board, Round, Rules, advise, remaining
from pegwise.solver.candidates import Candidates
from pegwise.solver.engine.searcher import Searcher
from pegwise.solver.packed import pack
from pegwise.solver.strategy import EVERY_GUESS

SIZES = range(8, 501)


def positions(rules: Rules) -> Iterator[Board]:
    """From seeded games, by someone who plays any code that fits."""
    for seed in count():
        chance, game = random.Random(seed), Round.start(rules, seed=str(seed))
        while not game.over:
            if remaining(game.board) in SIZES:
                yield game.board
            game = game.guess(Candidates(game.board).sample(1, chance)[0])


def loss(board: Board) -> float:
    """In guesses a game, if play is the best afterwards."""
    searcher = Searcher(board, EVERY_GUESS, np.zeros(1, np.int64), megabytes=1000)
    total = searcher.best_among(np.array([pack(advise(board).guess)], np.int64))[0]
    least = searcher.best_among(np.empty(0, np.int64), bar=total)[0]
    return max(0, total - least) / remaining(board)


def row(preset: str, wanted: int) -> list[object]:
    boards = list(islice(positions(PRESETS[preset]), wanted))
    times = [seconds(partial(advise, board)) for board in boards]
    proved = sum(advise(board).basis == "proof" for board in boards)
    losses = list(map(loss, boards))
    return [PRESETS[preset].title, wanted, proved, f"{mean(losses):.4f}", f"{max(losses):.3f}", ms(percentile(times))]


if __name__ == "__main__":
    wanted = int(sys.argv[1]) if sys.argv[1:] else 60
    header = ["Board", "Positions", "Proved", "Mean loss", "Worst loss", "Time, 95th percentile"]
    print_table(header, (row(preset, wanted) for preset in ("bulls-and-cows", "super")))
