"""How quickly a drill's question is made, and an answer to it judged, in processor time."""

import gc
import time

from measure import ms, percentile, print_table
from pegwise.coach.training.drills import DRILLS, question_of
from pegwise.game.words import BLACK_KEYS

SEEDS = 2_000


def timed(drill: str, seed: str) -> tuple[float, float]:
    """To make the question, and to judge an answer, which includes making it since no question is stored."""
    start = time.thread_time()
    question = question_of(drill, seed, BLACK_KEYS)
    made = time.thread_time() - start
    question.judge(question.solution)
    return made, time.thread_time() - start


def row(drill: str) -> list[str]:
    seeds = [str(seed) for seed in range(SEEDS)]
    # A seed always takes the same work, so the quicker of two runs leaves out only the machine's own stalls.
    runs = [(timed(drill, seed), timed(drill, seed)) for seed in seeds]
    made, judged = ([min(one[part], other[part]) for one, other in runs] for part in (0, 1))
    times = [percentile(made, 0.5), percentile(made, 0.99), max(made), max(judged)]
    return [f"`{drill}`", *map(ms, times)]


if __name__ == "__main__":
    # A sweep of all that is imported would otherwise fall on some question at random.
    gc.freeze()
    print_table(["Drill", "Made: median", "99th percentile", "Slowest", "Judged: slowest"], map(row, DRILLS))
