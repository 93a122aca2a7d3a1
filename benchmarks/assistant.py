"""How quickly the assistant answers, warm; how a long game grows; and how quickly a written one is read."""

import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path

from measure import ms, percentile, print_table, run, seconds
from pegwise import PRESETS, Board, Row, Rules, assist, read_game, write_code, write_game
from pegwise.api import assistant
from pegwise.api.games import see_game
from pegwise.api.new_games import NewAssist, start_game
from pegwise.api.route import Context
from pegwise.coach import Coach
from pegwise.play import view
from pegwise.play.player import Player
from pegwise.play.records.export import export_history
from pegwise.solver import candidates
from pegwise.solver.advice.adviser import Adviser
from pegwise.store.database import Database
from slips import spoiled_games

COACH = Coach(Adviser())
LARGEST = [Rules(8, 8), Rules(8, 11, repeats=False), Rules(7, 10, per_slot=True), Rules(6, 12, blanks=True)]


def times(rules: Rules, games: int) -> tuple[list[float], list[float]]:
    """For each position of each game, and for each game's dead end."""
    assist(read_game("1122 1 0"))
    answers, repairs = [], []
    for written, _ in list(islice(spoiled_games(rules), games)):
        candidates._remembered.clear()
        repairs.append(seconds(partial(assist, written)))
        answers += [seconds(partial(assist, written.first(rows))) for rows in range(len(written.rows))]
    return answers, repairs


def rows() -> Iterator[list[str]]:
    for name, games in (("classic", 200), ("super", 30)):
        measured = times(PRESETS[name], games)
        yield [PRESETS[name].title, *(f"{ms(percentile(each))}, {ms(max(each))}" for each in measured), ""]
    for index in range(len(LARGEST)):
        done = run([sys.executable, __file__, str(index)])
        title, *slowest = done.output.strip().split("\t")
        yield [title, *slowest, f"{done.megabytes:.0f} MB"]


def processor_seconds(work: Callable[[], object]) -> float:
    """For work on one thread, whose figure should not depend on what else is running."""
    start = time.process_time()
    work()
    return time.process_time() - start


def long_game(length: int) -> Board:
    draw, rules, secret = random.Random(length), Rules(), (4, 4, 6, 2)
    guesses = (tuple(draw.choices(range(1, 6), k=4)) for _ in range(length))
    return Board(rules, tuple(Row(guess, rules.score(secret, guess)) for guess in guesses))


def time_to_open(home: Path, game: str) -> float:
    """As a new process would, with nothing remembered."""
    candidates._remembered.clear()
    view._counts.cache_clear()
    with closing(Database(home)) as database:
        return processor_seconds(partial(see_game, Context(Player(database), COACH), game))


def growth(length: int) -> list[str]:
    """The rows are entered one at a time."""
    with tempfile.TemporaryDirectory() as home, closing(Database(Path(home))) as database:
        context = Context(Player(database), COACH)
        shown = start_game(context, NewAssist("assist"))
        for number, (guess, clue) in enumerate(long_game(length).rows, 1):
            shown = assistant.set_row(context, shown.id, shown.version, number, guess, *clue)
        opening = percentile((time_to_open(Path(home), shown.id) for _ in range(9)), 0.5)
        return [f"{length:,}", f"{len(export_history(context.player).text) / 1000:.0f} kB", ms(opening)]


def in_sentences(board: Board) -> str:
    return "".join(
        f"Guess {number}: {write_code(guess, board.rules)} -> {black} well placed, {white} misplaced\n"
        for number, (guess, (black, white)) in enumerate(board.rows, 1)
    )


def reading(length: int) -> list[str]:
    """Each text is a different game, so that nothing is remembered from the last."""
    boards = [Board(Rules(), long_game(length + extra).rows[:length]) for extra in range(9)]
    medians = (
        percentile((processor_seconds(partial(read_game, write(board))) for board in boards), 0.5)
        for write in (write_game, in_sentences)
    )
    return [f"{length:,}", *map(ms, medians)]


if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1] != "long":
        board = LARGEST[int(sys.argv[1])]
        print(board.title, *(f"{ms(percentile(each))}, {ms(max(each))}" for each in times(board, 2)), sep="\t")
        sys.exit()
    print_table(["Rows", "History", "Opening, median"], map(growth, (100, 1000)))
    print_table(["Rows", "Reading figures, median", "Reading words, median"], map(reading, (20, 100, 1000)))
    if not sys.argv[1:]:
        print_table(["Board", "Answer: 95th percentile, slowest", "Repairs: the same", "Memory"], rows())
