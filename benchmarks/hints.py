"""How many presses it takes to read the hints to their end, after three rows of simulated games."""

import gc
import random
from collections.abc import Iterator
from functools import partial
from itertools import count, islice
from statistics import median

from measure import ms, percentile, print_table, seconds
from pegwise import PRESETS, Board, Round, Rules
from pegwise.coach.hints import MOST_STEPS, reasoning_from
from pegwise.game.rules import choose_secret
from pegwise.game.words import BLACK_KEYS
from pegwise.solver.candidates import Candidates


def positions(rules: Rules, *, careful: bool) -> Iterator[Board]:
    """A careful player guesses codes that fit, and the other any code at all."""
    for seed in count():
        chance, game = random.Random(seed), Round.start(rules, seed=str(seed))
        while len(game.board.rows) < 3 and not game.over:
            fitting = Candidates(game.board).sample(1, chance)[0]
            game = game.guess(fitting if careful else choose_secret(rules, str(chance.random())))
        if not game.over:
            yield game.board


def row(preset: str, wanted: int, *, careful: bool) -> list[object]:
    boards = list(islice(positions(PRESETS[preset], careful=careful), wanted))
    times = [seconds(partial(reasoning_from, board, None, BLACK_KEYS)) for board in boards]
    steps = [len(reasoning_from(board, None, BLACK_KEYS).steps) for board in boards]
    player = "codes that fit" if careful else "any code"
    presses = [f"{median(steps) + 1:g}", max(steps) + 1, sum(each == MOST_STEPS for each in steps)]
    return [PRESETS[preset].title, player, wanted, *presses, ms(percentile(times, 0.5)), ms(max(times))]


if __name__ == "__main__":
    gc.freeze()
    print_table(
        ["Board", "Guesses", "Games", "Presses: median", "Most", "At the limit", "Time: median", "Slowest"],
        (
            row(preset, wanted, careful=careful)
            for preset, wanted in (("classic", 200), ("super", 40))
            for careful in (True, False)
        ),
    )
