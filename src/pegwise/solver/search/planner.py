"""Shares a search out as subproblems, and puts their answers together.

A narrow beam comes first, so there is soon a best total to show and to beat. Wider beams follow, or the proof.
"""

import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

from pegwise.game import Board, Code, NoStrategyError, PegwiseError
from pegwise.game.words import guesses
from pegwise.solver.engine.bounds import IMPOSSIBLE
from pegwise.solver.engine.guess_pool import promising_guesses
from pegwise.solver.packed import unpack
from pegwise.solver.search.checkpoint import Checkpoint
from pegwise.solver.search.openings import Opening, OpeningPart, Piece
from pegwise.solver.search.replay import replays
from pegwise.solver.search.subproblem import Solution, Subproblem
from pegwise.solver.search.workers import POLL_SECONDS, Workers, ctrl_c_put_off, finished_of
from pegwise.solver.strategy import EVERY_GUESS, Progress, Strategy

WIDENING = 3
SCOUTED, SCOUTING_WIDTH = 2, 3
"""Before a proof, so many openers get a beam of this width. Their totals are its first bars."""
# After a round of width w, a beam drops the openers that are behind the best by more than this share / w.
STILL_IN_THE_RACE = 0.02


@dataclass(frozen=True)
class Job:
    board: Board
    width: int
    opener: Code | None
    max_guesses: int | None
    consistent: bool
    megabytes: int


class _Task(NamedTuple):
    opening: Opening
    part: OpeningPart
    piece: Piece
    width: int
    bar: int


@dataclass
class Planner:
    job: Job
    workers: Workers
    checkpoint: Checkpoint
    progress: Progress
    _best: Opening | None = None
    _running: dict[Future[Solution], _Task] = field(default_factory=dict)

    def run(self) -> Strategy:
        """Raises NoStrategyError if the search ends with no strategy that keeps within the limit on guesses."""
        board, width = self.job.board, self.job.width
        openings = [Opening(board, guess, place) for place, guess in enumerate(self._openers())]
        try:
            if width == EVERY_GUESS:
                self._scout(openings)
                self._prove(sorted(openings, key=lambda opening: opening.total))
            else:
                self._widen(openings)
        finally:
            for future in self._running:
                future.cancel()
        return self._conclude(openings)

    def _conclude(self, openings: list[Opening]) -> Strategy:
        """Nothing else calls an answer proven. That takes a proved bound on every opener, and a replay."""
        job = self.job
        proven = job.width == EVERY_GUESS and not any(map(self._could_win, openings))
        if self._best is None:
            raise NoStrategyError(_none_found(job, proven=proven), proven=proven)
        games = self._best.games()
        strategy = Strategy(job.board.rules, games, proven)
        sound = replays(job.board, games, job.max_guesses, consistent=job.consistent)
        if not sound or (proven and strategy.total != self._best.least):
            raise PegwiseError("The strategy that the search found failed its replay. This is a fault in Pegwise.")
        return strategy

    def _openers(self) -> list[Code]:
        job = self.job
        if job.opener:
            return [job.opener]
        count = None if job.width == EVERY_GUESS else max(WIDENING, job.width)
        promising = promising_guesses(job.board, to_win=job.consistent)
        return [unpack(guess, job.board.rules.pegs) for guess in promising[:count]]

    def _widen(self, openings: list[Opening]) -> None:
        width = self.job.width
        widths = sorted({max(1, width // WIDENING**step) for step in range(width.bit_length())})
        for before, now in pairwise([0, *widths]):
            # A round's time grows about as the square of its width.
            self._beam(now, openings, (before / width) ** 2, (now / width) ** 2)
            best = min(opening.total for opening in openings)
            openings = [each for each in openings if each.total <= best * (1 + STILL_IN_THE_RACE / now)]

    def _scout(self, openings: list[Opening]) -> None:
        """A proof can use whatever the checkpoint has, from a beam of any width."""
        widths = self.checkpoint.widths()
        for opening in openings:
            for part, width in product(opening.parts, widths):
                self._recall(_Task(opening, part, part.whole, width, 0))
            self._consider(opening)
        self._beam(SCOUTING_WIDTH, [each for each in openings[:SCOUTED] if self._could_win(each)], 0, 0)

    def _beam(self, width: int, openings: list[Opening], start: float, end: float) -> None:
        """Largest parts first keeps every worker busy. The progress goes from `start` to `end`."""
        waiting: deque[_Task] = deque()
        for opening in openings:
            for part in reversed(opening.parts):
                # A beam's answer can depend on its bar, so that must not depend on which worker finished first.
                task = _Task(opening, part, part.whole, width, part.total)
                if not self._recall(task) and part.least < part.total:
                    waiting.append(task)
            self._consider(opening)
        whole = sum(task.part.size**2 for task in waiting)
        while waiting or self._running:
            self._keep_busy(waiting.popleft() for _ in range(len(waiting)))
            left = sum(task.part.size**2 for task in [*waiting, *self._running.values()])
            self._report(end - (end - start) * left / whole)

    def _prove(self, openings: list[Opening]) -> None:
        """Each opener in turn. A worker with nothing left to do for one goes on to the next."""
        begun: list[Opening] = []
        waiting = deque(openings)

        def tasks() -> Iterator[_Task]:
            for opening in begun:
                yield from self._tasks_for(opening)
            while waiting:
                begun.append(self._begin(waiting.popleft()))
                yield from self._tasks_for(begun[-1])

        while waiting or begun:
            self._keep_busy(tasks())
            begun[:] = [opening for opening in begun if self._could_win(opening)]
            closed = len(openings) - len(waiting) - len(begun)
            # Each opener takes roughly half as long as the one before.
            share = _share_tried(begun[0]) if begun else 0
            self._report(1 - 0.5**closed * (1 - share / 2))

    def _begin(self, opening: Opening) -> Opening:
        for part in opening.parts:
            part.cut(opening.place, consistent=self.job.consistent)
            for piece in part.pieces:
                self._recall(_Task(opening, part, piece, EVERY_GUESS, 0))
        self._consider(opening)
        return opening

    def _bar_for(self, opening: Opening) -> int:
        return self._best.total + (opening.place < self._best.place) if self._best else IMPOSSIBLE

    def _could_win(self, opening: Opening) -> bool:
        return opening.least < self._bar_for(opening)

    def _tasks_for(self, opening: Opening) -> list[_Task]:
        """Every part's first piece comes first: it is the likeliest to move the bars of the rest."""
        tasks = [
            _Task(opening, part, piece, EVERY_GUESS, bar)
            for part, bar in opening.bars(self._bar_for(opening))
            for piece in part.pieces
            if piece.least < bar and not piece.busy
        ]
        return sorted(tasks, key=lambda task: task.piece.place)

    def _keep_busy(self, tasks: Iterator[_Task]) -> None:
        """Hand a task to each idle worker, and take in the answers that come soon."""
        capacity = self.workers.capacity()
        if not capacity and not self._running:
            time.sleep(POLL_SECONDS)
        while len(self._running) < capacity and (task := next(tasks, None)):
            task.piece.busy = True
            with ctrl_c_put_off():
                self._running[self.workers.submit(self._subproblem(task))] = task
        for future in finished_of(self._running):
            task = self._running.pop(future)
            task.piece.busy = False
            self.checkpoint.record(self._subproblem(task), future.result())
            task.part.learn(task.piece, future.result())
            self._consider(task.opening)

    def _subproblem(self, task: _Task) -> Subproblem:
        job = self.job
        limit = None if job.max_guesses is None else job.max_guesses - 1
        return Subproblem(
            task.part.board, task.piece.guesses, task.width, limit, job.consistent, task.bar, job.megabytes
        )

    def _recall(self, task: _Task) -> bool:
        """Whether the checkpoint had anything for this task."""
        saved = self.checkpoint.recall(self._subproblem(task))
        for solution in saved:
            task.part.learn(task.piece, solution)
        return bool(saved)

    def _consider(self, opening: Opening) -> None:
        if opening.total < self._bar_for(opening):
            self._best = opening

    def _report(self, share: float) -> None:
        self.progress(share, self._best.total if self._best else None)


def _none_found(job: Job, *, proven: bool) -> str:
    within = f"finds every code within {guesses(job.max_guesses or 0)}"
    if not proven:
        return f"This beam found no strategy that {within}. A wider one may, or optimal can tell."
    subject = "No consistent strategy" if job.consistent else "No strategy"
    return f"{subject} with this opener {within}." if job.opener else f"{subject} {within}."


def _share_tried(opening: Opening) -> float:
    tried = sum(part.size**2 / len(part.pieces) for part in opening.parts for piece in part.pieces if piece.least)
    return tried / sum(part.size**2 for part in opening.parts)
