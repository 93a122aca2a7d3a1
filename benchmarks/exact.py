"""Proofs, beside other programs' if they are given."""

import argparse
import json
import tempfile
from collections.abc import Iterable, Iterator
from statistics import median_low
from typing import NamedTuple

from measure import PEGWISE, ms, print_table, run

BOARDS = {
    "4×6": [],
    "4×7": ["--colours", "7"],
    "4×8": ["--colours", "8"],
    "Bulls and Cows": ["--preset", "bulls-and-cows"],
    "4×9": ["--colours", "9"],
}
LONG_BOARDS = {"4×10": ["--colours", "10"], "5×6": ["--pegs", "5"]}
MMSTRAT_RULES = {"4×6": "p4c6r", "4×7": "p4c7r"}
RUNS = 7


class Proof(NamedTuple):
    total: int
    search: float
    process: float
    megabytes: float


def prove(options: list[str], threads: int) -> Proof:
    arguments = ["solve", "--strategy", "optimal", "--json", "--threads", str(threads), *options]
    with tempfile.TemporaryDirectory() as home:
        done = run([*PEGWISE, *arguments], PEGWISE_HOME=home)
    report = json.loads(done.output)
    return Proof(report["total"], report["seconds"], done.seconds, done.megabytes)


def middle(proofs: Iterable[Proof]) -> Proof:
    return Proof(*map(median_low, zip(*proofs, strict=True)))


def on_each_core() -> Iterator[list[str]]:
    """One thread and two take turns, so that the machine's drift falls on both."""
    for name, options in BOARDS.items():
        turns = [(prove(options, 1), prove(options, 2)) for _ in range(RUNS)]
        one, two = map(middle, zip(*turns, strict=True))
        gain = f"{one.search / two.search:.2f}×"
        yield [name, ms(one.search), ms(two.search), gain, ms(two.process), f"{two.megabytes:.0f} MB"]


def beside_mmstrat(program: str) -> Iterator[list[str]]:
    for name, rules in MMSTRAT_RULES.items():
        ours = middle(prove(BOARDS[name], 2) for _ in range(RUNS))
        peer = run([program, "-r", rules, "-s", "optimal", "-mt", "2", "-S"]).seconds
        leads = [f"{peer / time:.1f}×" for time in (ours.search, ours.process)]
        yield [name, ms(ours.search), ms(ours.process), ms(peer), *leads]


def long_proofs() -> Iterator[list[str]]:
    for name, options in LONG_BOARDS.items():
        proof = prove(options, 2)
        yield [name, f"{proof.total:,}", f"{proof.search:.1f} s", f"{proof.megabytes:.0f} MB"]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mmstrat", metavar="PROGRAM", help="widmaN/mastermind-strategy's program")
    parser.add_argument("--long", action="store_true", help="also prove 4×10 and 5×6")
    peers = parser.parse_args()
    prove([], 1)
    print_table(["Board", "Search, 1 thread", "Search, 2 threads", "Gain", "Process", "Memory"], on_each_core())
    if peers.mmstrat:
        header = ["Board", "Search", "Process", "mmstrat", "Search lead", "Process lead"]
        print_table(header, beside_mmstrat(peers.mmstrat))
    if peers.long:
        print_table(["Board", "Total", "Search", "Memory"], long_proofs())
