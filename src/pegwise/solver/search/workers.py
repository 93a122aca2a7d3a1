"""Whatever settles a search's subproblems, and waiting for it in such a way that Ctrl-C is noticed and safe."""

import signal
from collections.abc import Collection, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext
from threading import current_thread, main_thread
from typing import Protocol, TypeVar

import numpy as np

from pegwise.solver.engine.searcher import forget_proofs
from pegwise.solver.search.subproblem import Solution, Subproblem, settle

T = TypeVar("T")
# Ctrl-C is noticed only between waits.
POLL_SECONDS = 0.2


@contextmanager
def ctrl_c_put_off() -> Iterator[None]:
    """Inside `concurrent.futures`, Ctrl-C can leave a lock held, for which the workers would wait for ever."""
    usual, pressed = signal.getsignal(signal.SIGINT), list[int]()
    if current_thread() is not main_thread() or not callable(usual):
        yield
        return
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
        if pressed:
            usual(signal.SIGINT, None)


def finished_of(futures: Collection[Future[T]]) -> set[Future[T]]:
    """Those that are done, after a short wait for the first."""
    with ctrl_c_put_off():
        return wait(futures, POLL_SECONDS, FIRST_COMPLETED).done


def results_of(futures: Iterable[Future[T]]) -> Iterator[T]:
    for future in futures:
        while not finished_of([future]):
            pass
        yield future.result()


class Workers(Protocol):
    def capacity(self) -> int:
        """How many subproblems can be worked on at once, just now."""

    def submit(self, problem: Subproblem) -> Future[Solution]: ...


class _Pool:
    def __init__(self, executor: Executor, size: int) -> None:
        self.executor, self.size, self.stop = executor, size, np.zeros(1, np.int64)

    def capacity(self) -> int:
        return self.size

    def submit(self, problem: Subproblem) -> Future[Solution]:
        threads = isinstance(self.executor, ThreadPoolExecutor)
        own = problem.on_one_of(self.size) if threads else problem.with_share_of_memory(self.size)
        return self.executor.submit(settle, own, self.stop)


@contextmanager
def pool(executor: Executor | None, size: int) -> Iterator[Workers]:
    """The executor, or else so many threads. They stop when the block ends."""
    try:
        with nullcontext(executor) if executor else ThreadPoolExecutor(size) as running:
            workers = _Pool(running, size)
            try:
                yield workers
            finally:
                workers.stop[0] = 1
    finally:
        forget_proofs()
