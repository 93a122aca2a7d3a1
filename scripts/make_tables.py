"""Proves totals with the engine, and writes the adviser's tables again. Give names such as 4x7 to make only those."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from pegwise import PRESETS, Board, Rules
from pegwise.solver.advice import tables
from pegwise.solver.advice.grading import OPTIONS
from pegwise.solver.advice.guesses import useful_guesses
from pegwise.solver.candidates import Candidates
from pegwise.solver.engine.guess_pool import promising_guesses
from pegwise.solver.engine.searcher import Searcher
from pegwise.solver.packed import Codes, clue_table, every_code, sizes_for, unpack
from pegwise.solver.strategy import EVERY_GUESS

FOLDER = Path(__file__).parent.parent / "src/pegwise/solver/advice/tables"
CLASSIC = Rules(), Rules(repeats=False), Rules(repeats=False, distinct_guesses=True)
ROWS_PROVED = {Rules(colours=5): 2, Rules(colours=7): 2, Rules(colours=8): 1, PRESETS["bulls-and-cows"]: 2}
Entry = list[tuple[int, int]]
"""Guesses under the position's usual labels, each with its total."""


def key_of(board: Board) -> int:
    codes = Candidates(board).packed
    return tables.key_of(board.rules, codes, tables.usual_labels(board.rules, codes))


def positions_after(board: Board, larger_than: int) -> Iterator[Board]:
    for packed in promising_guesses(board):
        guess = unpack(packed, board.rules.pegs)
        parts = Candidates(board).split(guess)
        yield from (board.add(guess, clue) for clue, size in parts.items() if size > larger_than)


def large_classic_positions() -> Iterable[Board]:
    """Find a board for each key that any guesses can lead to."""
    found = {key_of(Board(rules)): Board(rules) for rules in CLASSIC}
    waiting, met = deque(found.values()), set()
    while waiting:
        for board in positions_after(waiting.popleft(), tables.SMALL):
            if (seen := (board.rules.guesses, Candidates(board).packed.tobytes())) not in met:
                met.add(seen)
                if (key := key_of(board)) not in found:
                    found[key] = board
                    waiting.append(board)
    return found.values()


def leaders_of(board: Board) -> Entry:
    """The best few kinds of guess, and all that do as well as the last of them."""
    rules, codes = board.rules, Candidates(board).packed
    searcher = _searcher(board)
    guesses = every_code(useful_guesses(rules, codes))
    split_of = dict(zip(guesses.tolist(), map(bytes, sizes_for(rules, codes, guesses)), strict=True))

    # Guesses that split differently are of different kinds, whatever guesses led here.
    untaken, splits, last = promising_guesses(board), set(), 0
    while len(untaken):
        total, best = searcher.best_among(untaken)
        if len(splits) >= OPTIONS and total > last:
            break
        untaken, splits, last = untaken[untaken != best], splits | {split_of[best]}, total

    alike = guesses[[split_of[guess] in splits for guess in guesses.tolist()]]
    return sorted(((image, total) for image, total in _totals(board, alike) if total <= last), key=lambda e: e[::-1])


def every_guess_of(board: Board) -> Entry:
    rules, codes = board.rules, Candidates(board).packed
    guesses = every_code(rules.guesses)
    clues = clue_table(rules, codes, guesses)
    return sorted(_totals(board, guesses[(clues != clues[0]).any(axis=0)]))


def _totals(board: Board, guesses: Codes) -> Entry:
    """The engine remembers each set under its usual form, so a guess's images cost little."""
    searcher = _searcher(board)
    totals = [searcher.best_among(np.array([guess], np.int64))[0] for guess in guesses]
    images = tables.usual_labels(board.rules, Candidates(board).packed).of(guesses).tolist()
    return list(zip(images, totals, strict=True))


def _searcher(board: Board) -> Searcher:
    return Searcher(board, EVERY_GUESS, np.zeros(1, np.int64), megabytes=1000)


def entries_for(rules: Rules) -> dict[int, Entry]:
    if tables.is_classic(rules):
        return {key_of(board): leaders_of(board) for board in large_classic_positions()}
    later = positions_after(Board(rules), larger_than=2) if ROWS_PROVED[rules] == 2 else ()
    return {key_of(board): every_guess_of(board) for board in (*later, Board(rules))}


def main() -> None:
    for rules in (Rules(), *ROWS_PROVED):
        file = FOLDER / str(tables.table_name(rules))
        if file.stem in sys.argv[1:] or not sys.argv[1:]:
            keys, entries = zip(*sorted(entries_for(rules).items()), strict=True)
            guesses, totals = np.concatenate(entries).T.astype(np.uint16)
            table = tables.SavedTotals(
                np.array(keys, np.uint64), np.array(list(map(len, entries)), np.uint16), guesses, totals
            )
            np.savez_compressed(file, **table._asdict())
            print(
                f"{file.name}: {len(keys):,} positions and {len(guesses):,} guesses, in {file.stat().st_size:,} bytes."
            )


if __name__ == "__main__":
    main()
