"""How quickly the coach first answers with nothing cached, and how quickly it hints and reviews once warm."""

import random
import tempfile
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

import httpx2

from measure import PEGWISE, ms, percentile, print_table, run, seconds, server
from pegwise import PRESETS, Board, Round, Rules, possible_codes, remaining, review
from pegwise.coach.next_guess import hinted
from pegwise.play.moves import Answer, Guess, Hide
from pegwise.play.player import Player
from pegwise.play.setup import solo
from pegwise.solver.advice.adviser import Adviser
from pegwise.store.database import Database

GAME = "1122 1 0\n1333 0 0\n4424 2 1\n4452 3 0\n4462 4 0\n"
FIRST_COMMANDS = {
    "`pegwise score`": (["score", "4462", "1122"], ""),
    "`pegwise review`, of five rows": (["review", "-"], GAME),
    "`pegwise assist`, after one row": (["assist", "-"], "1122 1 0\n"),
    "`pegwise play`, to a first hint's guess": (["play"], "show guess\n"),
}


def played(rules: Rules, seed: int) -> Board:
    """By someone who plays any code that fits, and one time in four any code at all."""
    chance, game = random.Random(seed), Round.start(rules, seed=str(seed))
    while not game.over:
        board = game.board if chance.random() < 0.75 else Board(rules)
        game = game.guess(possible_codes(board, 1, chance.randrange(remaining(board)))[0])
    return game.board


def statistics_times(games: int) -> list[float]:
    boards = [board for seed in range(100) if (board := played(Rules(), seed)).solved]
    with tempfile.TemporaryDirectory() as home:
        with closing(Database(Path(home))) as database, database.writing():
            for number in range(games):
                rows = boards[number % len(boards)].rows
                moves = [move for guess, clue in rows for move in (Guess(guess), Answer(*clue))]
                Player(database).start(solo(Rules()), [Hide(rows[-1].guess), *moves])
        with server(home=Path(home)) as (url, _), httpx2.Client(base_url=url) as client:
            return [client.get("/api/statistics").elapsed.total_seconds() for _ in range(11)][1:]


def first_answer(arguments: list[str], stdin: str) -> float:
    with tempfile.TemporaryDirectory() as empty:
        return run([*PEGWISE, *arguments], stdin, PEGWISE_HOME=empty).seconds


def first_answers() -> Iterator[list[str]]:
    """Taken in turns, so that a drift in the machine's speed falls on all alike."""
    rounds = [[first_answer(*command) for command in FIRST_COMMANDS.values()] for _ in range(9)]
    medians = [percentile(times, 0.5) for times in zip(*rounds, strict=True)]
    for name, median in zip(FIRST_COMMANDS, medians, strict=True):
        yield [name, ms(median), f"{median / medians[0]:.1f}×"]


def hint_times(games: int) -> list[float]:
    boards = [played(Rules(), seed) for seed in range(1000, 1000 + games)]
    positions = [board.first(rows) for board in boards for rows in range(len(board.rows))]
    return [seconds(partial(hinted, position, Adviser())) for position in positions]


def review_times(preset: str, games: int) -> list[float]:
    review(played(PRESETS[preset], -1))
    return [seconds(partial(review, played(PRESETS[preset], seed))) for seed in range(games)]


def warm_answers() -> Iterator[list[str]]:
    work = {
        "A classic hint's guess, at every row of 200 games": partial(hint_times, 200),
        "A whole classic game reviewed, over 200 games": partial(review_times, "classic", 200),
        "A whole Mini game reviewed, over 200 games": partial(review_times, "mini", 200),
        "A whole 5×8 game reviewed, over 20 games": partial(review_times, "super", 20),
        "Statistics over 10,000 games, over HTTP": partial(statistics_times, 10_000),
    }
    for name, measure in work.items():
        times = measure()
        yield [name, ms(percentile(times, 0.5)), ms(percentile(times)), ms(max(times))]


if __name__ == "__main__":
    print_table(["With nothing cached", "Median of nine", "Beside `score`"], first_answers())
    print_table(["Warm", "Median", "95th percentile", "Slowest"], warm_answers())
