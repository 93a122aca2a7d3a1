"""The subproblems that a long search has settled, kept in a file as it goes.

The file is JSON lines: the job, and then one solution on each line, with a checksum of that solution and the job.
Format 1 had no checksums. Lines are only ever added.
"""

import hashlib
import json
import logging
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from pegwise.game import PegwiseError
from pegwise.solver.packed import pack
from pegwise.solver.search.replay import replays
from pegwise.solver.search.subproblem import Solution, Subproblem
from pegwise.solver.strategy import EVERY_GUESS, NO_GUESS

FORMAT = "pegwise checkpoint 2"
READABLE_FORMATS = ("pegwise checkpoint 1", FORMAT)
CHECKSUM_DIGITS = 16
Place = tuple[int, ...]
"""The width, the packed opener, its clue's black and white, and any packed guesses to which the next was held."""
_log = logging.getLogger(__name__)


class Checkpoint:
    def __init__(self, path: Path | None, job: dict[str, Any]) -> None:
        """Goes on from the file if there is one. Any file but a checkpoint of this job is refused."""
        self.path = path
        # As it will be read back, with lists for tuples.
        self._job = json.loads(json.dumps(job))
        self._solutions: dict[Place, list[Solution]] = defaultdict(list)
        if path and path.exists() and path.stat().st_size:
            self._load(path)
        self._append()

    def widths(self) -> list[int]:
        """Those of the solutions that the file held."""
        return sorted({place[0] for place in self._solutions})

    def recall(self, problem: Subproblem) -> list[Solution]:
        """What the file held for this subproblem, but for any games that do not replay."""
        return [
            solution
            for solution in self._solutions.get(_place_of(problem), [])
            if solution.games is None
            or replays(problem.board, solution.games, problem.max_guesses, consistent=problem.consistent)
        ]

    def record(self, problem: Subproblem, solution: Solution) -> None:
        if self.path:
            games = None if solution.games is None else solution.games.tolist()
            entry = {"place": _place_of(problem), "total": solution.total, "games": games}
            self._append(entry | {"checksum": self._checksum(entry)})

    def _checksum(self, entry: dict[str, Any]) -> str:
        """It covers the job too, so that a line cannot pass in another search's file.

        Options that are off are left out, so that a release with more options reads the same sums.
        """
        job = {name: value for name, value in self._job.items() if value is not None}
        return hashlib.sha256(json.dumps([job, entry], sort_keys=True).encode()).hexdigest()[:CHECKSUM_DIGITS]

    def _append(self, *entries: dict[str, Any]) -> None:
        if self.path is None:
            return
        with self.path.open("a", encoding="ascii") as file:
            if not file.tell():
                file.write(_line({"format": FORMAT, **self._job}))
            # Starting each entry on a new line leaves one that was cut short on a line of its own.
            file.writelines("\n" + _line(entry) for entry in entries)

    def _load(self, path: Path) -> None:
        first, *lines = path.read_text("ascii", "replace").split("\n")
        self._check_header(path, first)
        for number, line in enumerate(lines, 2):
            if line and not self._take_in(line):
                _log.warning("Line %d of the checkpoint %s is damaged or cut short, so it is not used.", number, path)
        if any(place[0] == EVERY_GUESS and not saved[-1].proved for place, saved in self._solutions.items()):
            _log.warning("The checkpoint %s is from before checksums, so what it proved is checked again.", path)

    def _check_header(self, path: Path, line: str) -> None:
        if not line.startswith('{"format":"pegwise checkpoint '):
            raise PegwiseError(f"{path} is not a Pegwise checkpoint. It has not been changed.")
        instead = "It has not been changed. Choose another file, or delete that one."
        try:
            header = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise PegwiseError(f"The first line of the checkpoint {path} is damaged. {instead}") from error
        if header["format"] not in READABLE_FORMATS:
            raise PegwiseError(f"The checkpoint {path} is in a format that this Pegwise does not know. {instead}")
        if different := [name for name, value in self._job.items() if header.get(name) != value]:
            raise PegwiseError(
                f"The checkpoint {path} is for another search: it differs in its {different[0]}. {instead}"
            )

    def _take_in(self, line: str) -> bool:
        """Whether the line was sound. One with no checksum proves nothing, since a bound cannot be replayed."""
        try:
            entry = dict(json.loads(line))
            checksum = entry.pop("checksum", None)
            if checksum is not None and checksum != self._checksum(entry):
                return False
            width, *rest = map(int, entry["place"])
            games = None if entry["games"] is None else np.array(entry["games"], np.int64)
            total = entry["total"] if games is None else (games != NO_GUESS).sum()
            proved = checksum is not None and width == EVERY_GUESS
            self._solutions[width, *rest].append(Solution(int(total), games, proved))
        except (KeyError, TypeError, ValueError, OverflowError, RecursionError):
            return False
        return True


def _place_of(problem: Subproblem) -> Place:
    guess, clue = problem.board.rows[-1]
    return problem.width, pack(guess), clue.black, clue.white, *problem.guesses


def _line(entry: dict[str, Any]) -> str:
    return json.dumps(entry, separators=(",", ":"))
