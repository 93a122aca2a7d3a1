"""How quickly a puzzle of each grade is made, in processor time."""

import time
from collections.abc import Iterator

from measure import ms, percentile, print_table
from pegwise import PRESETS
from pegwise.coach.grades import GRADES
from pegwise.coach.puzzles import make_puzzle

SEEDS = {"classic": 100, "bulls-and-cows": 10, "super": 10}


def rows() -> Iterator[list[object]]:
    for preset, seeds in SEEDS.items():
        for wanted in GRADES:
            times, as_asked = [], 0
            for seed in range(seeds):
                start = time.process_time()
                _, _, grade = make_puzzle(PRESETS[preset], str(seed), wanted)
                times.append(time.process_time() - start)
                as_asked += grade == wanted
            yield [PRESETS[preset].title, wanted, f"{as_asked} of {seeds}", ms(percentile(times, 0.5)), ms(max(times))]


if __name__ == "__main__":
    print_table(["Board", "Grade", "Of that grade", "Median", "Slowest"], rows())
