"""How quickly the assistant answers, warm."""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice

from measure import ms, percentile, print_table, run, seconds
from pegwise import PRESETS, Rules, assist, read_game
from pegwise.solver import space
from slips import spoiled_games

LARGEST = [Rules(8, 8), Rules(8, 11, repeats=False), Rules(7, 10, per_slot=True), Rules(6, 12, blanks=True)]


def times(rules: Rules, games: int) -> tuple[list[float], list[float]]:
    """For each position of each game, and for each game's dead end."""
    assist(read_game("1122 1 0"))
    answers, repairs = [], []
    for written, _ in list(islice(spoiled_games(rules), games)):
        space._after.clear()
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


if __name__ == "__main__":
    if sys.argv[1:]:
        board = LARGEST[int(sys.argv[1])]
        print(board.title, *(f"{ms(percentile(each))}, {ms(max(each))}" for each in times(board, 2)), sep="\t")
    else:
        print_table(["Board", "Answer: 95th percentile, slowest", "Repairs: the same", "Memory"], rows())
