"""The rules of thumb on large boards, beside other programs if they are given."""

import argparse
import json
import random
import re
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import httpx2

from measure import PEGWISE, Run, ms, percentile, print_table, run, server

REPEATS = 5
MMSTRAT_NAMES = {"knuth": "minmax", "most-parts": "parts", "entropy": "entropy"}


def ours(*options: str, **variables: str) -> Run:
    return run([*PEGWISE, "solve", "--json", *options], **variables)


def search_time(done: Run) -> float:
    return json.loads(done.output)["seconds"]


def peers(name: str, given: argparse.Namespace) -> dict[str, float]:
    """Each one's best time of three. mikemag's reports its own search time; mmstrat starts in milliseconds."""
    times = {}
    if program := dict(given.mikemag).get(name):
        path = Path(program).resolve()
        outputs = [run([str(path)], cwd=path.parent).output for _ in range(3)]
        times["mikemag"] = min(float(re.findall(r"Elapsed time ([\d.]+)s", output)[0]) for output in outputs)
    if given.mmstrat:
        command = [given.mmstrat, "-r", "p5c8r", "-s", MMSTRAT_NAMES[name], "-mt", "2", "-S"]
        times["mmstrat"] = min(run(command).seconds for _ in range(3))
    return times


def whole_strategies(given: argparse.Namespace) -> Iterator[list[str]]:
    for name in MMSTRAT_NAMES:
        solve = partial(ours, "--preset", "super", "--opener", "11223", "--strategy", name, "--threads")
        one, two = ([solve(threads) for _ in range(REPEATS)] for threads in "12")
        search, process = min(map(search_time, two)), min(done.seconds for done in two)
        others = peers(name, given)
        fastest = min(others.values(), default=None)
        yield [
            name,
            *map(ms, (min(map(search_time, one)), search, process)),
            *(ms(others[peer]) if peer in others else "–" for peer in ("mikemag", "mmstrat")),
            *(f"{fastest / own:.1f}×" if fastest else "–" for own in (search, process)),
        ]


def hint_times(rules: dict[str, int], games: int) -> Iterator[float]:
    chance = random.Random(1)
    with server() as (url, _), httpx2.Client(base_url=url, timeout=300) as client:
        for game in range(games + 1):
            view = client.post("/api/games", json={"kind": "solo", "rules": rules}).json()
            path = f"/api/games/{view['id']}"
            while view["phase"] == "guess":
                answer = client.post(f"{path}/hint", json={"version": view["version"]})
                if game:
                    yield answer.elapsed.total_seconds()
                fitting = chance.choice(client.get(f"{path}/codes").json()["codes"])
                move = {"type": "guess", "code": chance.choice([answer.json()["hint"]["guess"], fitting])}
                view = client.post(f"{path}/moves", json={"version": answer.json()["view"]["version"], "move": move})
                view = view.json()


def other_work() -> Iterator[tuple[str, str]]:
    for threads in "12":
        done = ours("--pegs", "6", "--colours", "8", "--opener", "112234", "--threads", threads)
        report = json.loads(done.output)
        work = f"6×8 Knuth from 112234 (total {report['total']:,}, worst {report['worst']}), threads: {threads}"
        yield work, f"{done.seconds:.1f} s, {done.megabytes:.0f} MB"
    for name, rules, games in [("classic", {}, 60), ("5×8", {"pegs": 5, "colours": 8}, 30)]:
        times = list(hint_times(rules, games))
        yield (
            f"A {name} hint over HTTP: median, 95th percentile",
            f"{ms(percentile(times, 0.5))}, {ms(percentile(times))}",
        )
    with tempfile.TemporaryDirectory() as empty:
        yield "A first `solve`, compiling included", f"{ours(NUMBA_CACHE_DIR=empty).seconds:.1f} s"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mmstrat", metavar="PROGRAM", help="widmaN/mastermind-strategy's program")
    parser.add_argument(
        "--mikemag",
        nargs=2,
        action="append",
        default=[],
        metavar=("STRATEGY", "PROGRAM"),
        help="mikemag/Mastermind, set to play 5×8 by this strategy",
    )
    arguments = parser.parse_args()
    ours()
    header = ["5×8", "1 thread", "2 threads", "Process", "mikemag", "mmstrat", "Search lead", "Process lead"]
    print_table(header, whole_strategies(arguments))
    print_table(["Work", "Measured"], other_work())
